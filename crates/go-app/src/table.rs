use std::{io, path::PathBuf, time::Instant};

use go_core::{Color, Edit, Timeline};
use go_engine::Level;
use go_library::{RecordingFile, Warning};
use go_session::{Command, Event, Match, Recorder, Wake};
use go_tutor::{Coach, Coaching};

use crate::{Effort, Lineup, lineup::Players};

/// A match with its recording.
#[derive(Debug)]
pub(crate) struct OpenMatch {
    pub(crate) game: Match,
    pub(crate) lineup: Lineup,
    pub(crate) coach: Coach,
    /// Whether one of the lineup has failed, and left its side to the people.
    pub(crate) has_lost_player: bool,
    pub(crate) path: PathBuf,
    /// The last thing that happened in the game, as opposed to its file.
    pub(crate) latest: Option<Event>,
    pub(crate) warnings: Vec<Warning>,
    /// Whether its clocks were stopped only because another screen was opened.
    is_left: bool,
}

impl OpenMatch {
    /// With two people, and a coach that says nothing.
    pub(crate) fn new(
        timeline: Timeline,
        file: RecordingFile,
        wake: Wake,
        warnings: Vec<Warning>,
    ) -> OpenMatch {
        let path = file.path().to_owned();
        let judge = || Box::new(Effort::default().engine(Level::Five));
        let mut game = Match::new(timeline, Box::new(OnDisk(file)), wake.clone());
        game.set_judge(judge());
        let lineup = Lineup::default();
        let coach = Coach::new(judge(), wake);
        OpenMatch {
            game,
            lineup,
            coach,
            has_lost_player: false,
            path,
            latest: None,
            warnings,
            is_left: false,
        }
    }

    pub(crate) fn seat(
        &mut self,
        lineup: Lineup,
        Players(mut players): Players,
        coaching: Coaching,
    ) {
        for color in Color::BOTH {
            self.game.seat(color, players[color].take().map(|(player, _)| player));
        }
        self.coach.set_pupils(lineup.people());
        self.coach.set_coaching(coaching);
        self.lineup = lineup;
    }

    /// Returns where the recording was.
    pub(crate) fn move_to(&mut self, file: RecordingFile) -> PathBuf {
        let old = std::mem::replace(&mut self.path, file.path().to_owned());
        self.game.set_recorder(Box::new(OnDisk(file)));
        old
    }

    /// Nobody loses on a clock that they cannot see.
    pub(crate) fn poll(&mut self, is_shown: bool, now: Instant) -> Vec<Event> {
        let view = self.game.view();
        let mut events = Vec::new();
        let is_running =
            view.clocks().is_some() && !view.is_paused() && view.details().outcome().is_none();
        let is_change = if is_shown { self.is_left } else { is_running };
        if is_change {
            self.is_left = !is_shown;
            events = self.game.send(Command::Pause(self.is_left), now);
            events.retain(|it| !matches!(it, Event::Paused(_) | Event::Refused(_)));
        }
        events.extend(self.game.poll(now));
        self.note(events)
    }

    pub(crate) fn note(&mut self, events: Vec<Event>) -> Vec<Event> {
        self.has_lost_player |= events.iter().any(|event| matches!(event, Event::PlayerFailed(..)));
        self.coach.watch(&events, &self.game.view());
        let of_game =
            events.iter().rfind(|event| !matches!(event, Event::SaveFailed(_) | Event::Saved));
        self.latest = of_game.cloned().or(self.latest.take());
        events
    }
}

struct OnDisk(RecordingFile);

impl Recorder for OnDisk {
    fn record(&mut self, edit: &Edit, timeline: &Timeline) {
        self.0.append(edit, timeline);
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
