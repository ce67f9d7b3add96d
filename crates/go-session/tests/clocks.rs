//! Matches and replays under a clock that the test moves.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use go_core::*;
use go_session::*;

struct TimedMatch(Match, Instant);

impl TimedMatch {
    fn of(timeline: Timeline) -> TimedMatch {
        let mut timed =
            TimedMatch(Match::new(timeline, Box::new(Unrecorded), Wake::default()), Instant::now());
        timed.0.poll(timed.1);
        timed
    }

    fn new(control: &str) -> TimedMatch {
        let mut terms = Terms::default();
        terms.time_control = control.parse().ok();
        TimedMatch::of(Timeline::new(terms.record().unwrap()))
    }

    /// A number is so many seconds going by, unseen.
    fn run(&mut self, words: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for word in words.split(' ') {
            let command = match (word, word.parse()) {
                (_, Ok(seconds)) => {
                    self.1 += Duration::from_secs(seconds);
                    continue;
                }
                ("pass", _) => Command::Pass,
                ("undo", _) => Command::Undo,
                ("resume", _) => Command::Resume,
                ("pause" | "go", _) => Command::Pause(word == "pause"),
                _ => Command::Place(word.parse().unwrap()),
            };
            events.extend(self.0.send(command, self.1));
        }
        events.extend(self.0.poll(self.1));
        events
    }

    fn dials(&self) -> String {
        self.0.view().clocks().map(|it| format!("{}, {}", it.black, it.white)).unwrap()
    }
}

#[test]
fn under_each_clock_the_game_ends_at_the_very_second_with_a_wake_up_each_second_before() {
    for (control, opening, seconds, warnings) in [
        ("1m", "20 e5 5 d5", 40, 1),
        ("1m+10s", "20 e5 5 d5", 50, 1),
        ("1m+2x30s", "80 e5 5 d5", 60, 2),
        ("1m+2/1m", "80 e5 5 d5", 40, 1),
    ] {
        let mut timed = TimedMatch::new(control);
        timed.run(opening);
        let start = timed.1;
        let mut events = Vec::new();
        let mut wakes = 0;
        while let Some(due) = timed.0.deadline() {
            timed.1 = due;
            wakes += 1;
            events.extend(timed.0.poll(due));
        }
        assert_eq!((timed.1 - start, wakes), (Duration::from_secs(seconds), seconds), "{control}");
        assert_eq!(events.pop(), Some(Event::Ended("W+T".parse().unwrap())));
        assert_eq!(events, vec![Event::TimeShort(Color::Black); warnings], "{control}");
    }
}

#[test]
fn a_move_that_comes_too_late_is_not_played() {
    let mut timed = TimedMatch::new("1m");
    assert_eq!(timed.run("e5 60 d5").pop(), Some(Event::Ended("B+T".parse().unwrap())));
    assert_eq!((timed.0.view().number(), timed.dials()), (MoveNumber(1), "1:00, 0:00".into()));
}

#[test]
fn no_time_passes_in_a_pause_or_a_count_and_an_undo_or_a_crash_goes_back_to_the_last_move() {
    let mut timed = TimedMatch::new("1m");
    timed.run("5 pause 999");
    assert_eq!((timed.dials(), timed.0.deadline()), ("0:55, 1:00".into(), None));
    timed.run("go 5 pause 999 e5 7 pass 1 pass 999 resume 3");
    assert_eq!(timed.dials(), "0:49, 0:50");
    assert_eq!(TimedMatch::of(timed.0.timeline().clone()).dials(), "0:49, 0:53");
    timed.run("undo undo");
    assert_eq!(timed.dials(), "0:50, 1:00");
    assert_eq!(TimedMatch::new("none").run("pause"), [Event::Refused(Refusal::NoClock)]);
}

struct Reporter(mpsc::Sender<Request>);

impl Player for Reporter {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        self.0.send(request.clone())?;
        Ok(Reply::Act(Action::Pass))
    }
}

#[test]
fn the_computer_is_told_its_clock_and_is_not_charged_for_the_pause_before_its_move() {
    let mut timed = TimedMatch::new("5s");
    let (sender, requests) = mpsc::channel();
    timed.0.seat(Color::White, Some(Box::new(Reporter(sender))));
    timed.0.set_pause(Duration::from_secs(9));
    timed.run("e5 10");
    let request = requests.recv().unwrap();
    assert!(
        request.clock.unwrap().to_string() == "0:05"
            && request.time_limit < Some(Duration::from_secs(1))
    );
    while timed.0.view().phase() == Phase::Thinking {
        timed.0.poll(timed.1);
    }
    assert_eq!(timed.dials(), "0:05, 0:04");
}

#[test]
fn a_replay_keeps_the_real_pace_and_shows_the_clocks() {
    let mut timed = TimedMatch::new("1m+10s");
    timed.run("3 e5 20 d5 7 e4");
    let mut replay = Replay::new(timed.0.timeline().clone());
    replay.set_speed(Speed::Real);
    replay.play(timed.1);
    let mut times = Vec::new();
    while let Some(due) = replay.deadline() {
        replay.poll(due);
        times.push((due - timed.1).as_secs());
    }
    assert_eq!(
        (times, replay.view().clocks().unwrap().white.to_string()),
        (vec![20, 27], "0:50".into())
    );
}
