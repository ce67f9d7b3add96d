//! Matches and replays, driven as a front end drives them.

use std::{
    io,
    sync::{Arc, Mutex, mpsc},
    time::{Duration, Instant},
};

use go_core::*;
use go_session::*;

/// A recorder whose disk can be filled.
#[derive(Clone, Default)]
struct Disk(Arc<Mutex<DiskState>>);

#[derive(Default)]
struct DiskState {
    noted: Vec<Edit>,
    written: Vec<Edit>,
    is_full: bool,
}

impl Recorder for Disk {
    fn record(&mut self, edit: &Edit, _: &Timeline) {
        self.0.lock().unwrap().noted.push(edit.clone());
    }

    fn flush(&mut self) -> io::Result<()> {
        let disk = &mut *self.0.lock().unwrap();
        if disk.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        disk.written.append(&mut disk.noted);
        Ok(())
    }
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn reopen(record: &Record) -> Match {
    Match::new(Timeline::new(record.clone()), Box::new(Unrecorded), Wake::default())
}

fn start(change: impl FnOnce(&mut Terms)) -> Match {
    let mut terms = Terms::default();
    change(&mut terms);
    reopen(&terms.record().unwrap())
}

/// Sends each word, and returns the events of the last.
fn send(game: &mut Match, words: &str) -> Vec<Event> {
    let command = |word: &str| match word.split_once(':') {
        Some(("dead", name)) => Command::Mark(point(name), Fate::Dead),
        Some((_, name)) => Command::Mark(point(name), Fate::Alive),
        None => match word {
            "pass" => Command::Pass,
            "undo" => Command::Undo,
            "resign" => Command::Resign,
            "draw" => Command::AcceptDraw,
            "accept" => Command::AcceptCount,
            "resume" => Command::Resume,
            name => Command::Place(point(name)),
        },
    };
    words.split(' ').fold(Vec::new(), |_, word| game.send(command(word), Instant::now()))
}

fn after(words: &str) -> Match {
    let mut game = start(|_| {});
    send(&mut game, words);
    game
}

fn over(result: &str) -> Phase {
    Phase::Over(result.parse().unwrap())
}

#[test]
fn each_script_reaches_its_phase() {
    let cycle = "b1 a2 c2 b2 d1 j9 a1 c1 b1 pass a1 c1 b1";
    for (script, phase) in [
        ("e5 pass", Phase::Playing),
        ("e5 pass pass", Phase::Counting),
        ("e5 pass pass undo", Phase::Playing),
        ("e5 pass pass resume pass", Phase::Playing),
        ("e5 pass pass resume pass pass", Phase::Counting),
        ("e5 undo e5 resign", over("B+R")),
        ("e5 a1 pass pass dead:a1 accept", over("B+81")),
        ("e5 a1 pass pass dead:a1 alive:a1 accept", over("Draw")),
        ("e5 a1 pass pass dead:a1 resume pass pass accept", over("Draw")),
        (cycle, Phase::DrawOffered),
        (&format!("{cycle} e5"), Phase::Playing),
        (&format!("{cycle} draw"), over("Draw")),
    ] {
        let game = after(script);
        assert_eq!(game.view().phase(), phase, "{script}");
        assert_eq!(reopen(game.timeline().record()).view().phase(), phase, "{script}, reopened");
    }
}

#[test]
fn a_command_out_of_place_is_refused_and_changes_nothing() {
    for (script, word, refusal) in [
        ("e5 undo", "undo", Refusal::NothingToUndo),
        ("e5", "e5", Refusal::Illegal(IllegalMove::Occupied { point: point("e5") })),
        ("e5", "accept", Refusal::NotCounting),
        ("e5", "resume", Refusal::NotCounting),
        ("e5", "dead:e5", Refusal::NotCounting),
        ("e5", "draw", Refusal::NoDrawOffered),
        ("pass pass", "e5", Refusal::Counting),
        ("pass pass", "dead:e5", Refusal::NoStone(point("e5"))),
        ("resign", "undo", Refusal::Over),
    ] {
        let mut game = after(script);
        let before = game.timeline().record().clone();
        assert_eq!(send(&mut game, word), [Event::Refused(refusal)]);
        assert_eq!(game.timeline().record(), &before);
    }
}

#[test]
fn a_count_that_a_crash_left_without_a_result_reopens_and_can_be_dropped() {
    let mut record = after("e5 a1 pass pass dead:a1 accept").timeline().record().clone();
    record.describe(Detail::Outcome(None));
    let mut game = reopen(&record);
    assert_eq!(game.view().count().unwrap().dead(), point("a1").into());
    send(&mut game, "resume resign");
    assert_eq!(reopen(game.timeline().record()).view().count(), None);
}

#[test]
fn play_resumes_with_the_player_who_passed_first() {
    assert_eq!(after("e5 pass pass resume").view().position().to_move(), Color::White);
}

#[test]
fn an_undone_capture_can_be_played_again_under_superko() {
    let mut game = start(|terms| terms.rules = Rules::Chinese);
    let played = send(&mut game, "a2 a1 b1");
    assert!(matches!(&played[..], [Event::Played(step)] if step.captured == point("a1").into()));
    assert_eq!(send(&mut game, "undo b1"), played);
}

#[test]
fn two_handicap_stones_and_two_passes_win_by_78_and_a_half() {
    let mut game = start(|terms| (terms.rules, terms.handicap) = (Rules::Chinese, Handicap(2)));
    assert!(!game.view().can_undo());
    send(&mut game, "pass pass accept");
    assert_eq!(game.view().phase(), over("B+78.5"));
}

#[test]
fn black_places_a_free_handicap_and_white_starts() {
    let mut game =
        start(|terms| (terms.handicap, terms.placement) = (Handicap(3), Placement::Free));
    assert_eq!(send(&mut game, "a2 pass"), [Event::Refused(Refusal::HandicapFirst)]);
    assert_eq!(send(&mut game, "e5 undo"), [Event::HandicapRemoved(point("e5"))]);
    let mut game = reopen(game.timeline().record());
    assert_eq!(game.view().phase(), Phase::PlacingHandicap(2));
    let events = send(&mut game, "b1 a1 e5");
    assert!(matches!(&events[..], [Event::Played(step)] if step.play.to_string() == "W E5"));
    assert_eq!(game.view().position().board().stones(Color::Black).to_string(), "A1, A2, B1");
}

#[test]
fn a_full_disk_is_told_before_the_move_and_nothing_is_lost_when_it_clears() {
    let disk = Disk::default();
    let mut game = start(|_| {});
    let now = Instant::now();
    game.set_recorder(Box::new(disk.clone()));
    send(&mut game, "e5");
    assert_eq!((disk.0.lock().unwrap().written.len(), game.deadline()), (1, None));

    disk.0.lock().unwrap().is_full = true;
    assert!(matches!(game.send(Command::Pass, now)[..], [Event::SaveFailed(_), Event::Played(_)]));
    assert!(matches!(game.send(Command::Undo, now)[..], [Event::Undone(_)]));
    assert_eq!(game.view().save_failure().unwrap().kind, io::ErrorKind::StorageFull);
    assert_eq!(game.deadline(), Some(now + Duration::from_secs(10)));

    disk.0.lock().unwrap().is_full = false;
    assert_eq!(game.poll(now), [Event::Saved]);
    assert_eq!((disk.0.lock().unwrap().written.len(), game.deadline()), (3, None));
}

/// Says what the test tells it to, when it is told.
struct Puppet(mpsc::Receiver<&'static str>);

impl Player for Puppet {
    fn choose(&mut self, _: &Request) -> Result<Reply, BoxError> {
        Ok(Reply::Act(Action::Place(self.0.recv()?.parse()?)))
    }
}

/// A match against a puppet, and a function that has the puppet reply and waits for the wake-up.
fn against_puppet() -> (Match, impl Fn(&'static str)) {
    let (strings, moves) = mpsc::channel();
    let (wake, woken) = mpsc::channel();
    let timeline = Timeline::new(Terms::default().record().unwrap());
    let mut game =
        Match::new(timeline, Box::new(Unrecorded), Wake::new(move || wake.send(()).unwrap_or(())));
    game.seat(Color::White, Some(Box::new(Puppet(moves))));
    (game, move |word| {
        strings.send(word).unwrap();
        woken.recv().unwrap();
    })
}

#[test]
fn the_computer_replies_after_a_wake_up_and_undo_returns_to_the_person() {
    let (mut game, reply) = against_puppet();
    assert_eq!(send(&mut game, "e5 d4"), [Event::Refused(Refusal::NotYourTurn)]);
    reply("c3");
    assert!(matches!(game.poll(Instant::now())[..], [Event::Played(_)]));
    assert!(matches!(
        send(&mut game, "undo")[..],
        [Event::Undone(_), Event::Undone(_), Event::UndoneTogether(..)]
    ));
    assert_eq!(game.view().position(), &Position::empty(Size::SMALL));
    assert_eq!(send(&mut game, "e5 resign"), [Event::Ended("W+R".parse().unwrap())]);
}

#[test]
fn a_reply_for_an_outdated_position_is_dropped() {
    let (mut game, reply) = against_puppet();
    send(&mut game, "e5 undo");
    reply("c3");
    assert_eq!(game.poll(Instant::now()), []);
    assert_eq!(game.view().number(), MoveNumber::START);
}

#[test]
fn an_illegal_reply_is_reported_and_a_person_takes_over() {
    let (mut game, reply) = against_puppet();
    send(&mut game, "e5");
    reply("e5");
    let [Event::PlayerFailed(Color::White, cause)] = &game.poll(Instant::now())[..] else {
        panic!("White went on")
    };
    assert_eq!(cause.to_string(), "E5 is occupied");
    assert_eq!(game.view().phase(), Phase::Playing);
}

#[test]
fn a_replay_steps_jumps_and_ends_on_the_agreed_count() {
    let game = after("a2 a1 b1 j9 pass pass dead:j9 accept");
    let mut replay = Replay::new(game.timeline().clone());
    assert_eq!(replay.seek(Seek::Back), Event::Jumped(MoveNumber::START));
    assert_eq!(
        replay.seek(Seek::To(MoveNumber(7))),
        Event::Refused(Refusal::NoSuchMove { last: MoveNumber(6) })
    );
    replay.seek(Seek::To(MoveNumber(2)));
    let Event::Played(capture) = replay.seek(Seek::Next) else { panic!("no move was played") };
    assert_eq!(capture.captured, point("a1").into());
    assert_eq!(replay.seek(Seek::Back), Event::Undone(capture));
    assert_eq!((replay.view().phase(), replay.view().count()), (Phase::Replaying, None));

    replay.seek(Seek::End);
    assert_eq!(replay.view().phase(), over("B+81"));
    assert_eq!(replay.view().count().unwrap().dead(), point("j9").into());
}
