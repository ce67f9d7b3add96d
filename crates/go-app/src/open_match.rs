use std::{
    io,
    path::{Path, PathBuf},
    time::Instant,
};

use go_core::{Color, Edit, Judge, Outcome, Timeline};
use go_library::{GameFile, GameNumber, RecordingFile, Warning};
use go_session::{Command, Event, Match, Recorder, SaveFailure, Wake};
use go_tutor::{Aid, Challenge, Coach};

use crate::{Lineup, Seat, lineup::Players};

/// A match, with its players, its coach and its recording.
#[derive(Debug)]
pub struct OpenMatch {
    pub(crate) game: Match,
    pub(crate) lineup: Lineup,
    pub(crate) coach: Coach,
    /// Whether a computer player has failed, and left its side to the people.
    pub(crate) has_lost_player: bool,
    pub(crate) path: PathBuf,
    /// The last thing that happened in the game, as opposed to its file.
    pub(crate) last_event: Option<Event>,
    pub(crate) warnings: Vec<Warning>,
    /// Whether its clocks were stopped only because they could not be seen.
    is_paused_unseen: bool,
}

impl OpenMatch {
    pub(crate) fn new(
        timeline: Timeline,
        file: RecordingFile,
        lineup: Lineup,
        Players(mut players): Players,
        judge: impl Fn() -> Box<dyn Judge>,
        wake: Wake,
    ) -> OpenMatch {
        let path = file.path().to_owned();
        let mut game = Match::new(timeline, Box::new(FileRecorder(file)), wake.clone());
        game.set_judge(judge());
        for color in Color::BOTH {
            game.seat(color, players[color].take().map(|(player, _)| player));
        }
        let mut coach = Coach::new(judge(), wake);
        coach.set_pupils(lineup.people());
        OpenMatch {
            game,
            lineup,
            coach,
            has_lost_player: false,
            path,
            last_event: None,
            warnings: Vec::new(),
            is_paused_unseen: false,
        }
    }

    /// Who plays it.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// Where it is recorded, or is meant to be.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its coach.
    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    /// Its coach, to take advice from or to change for this match alone.
    pub fn coach_mut(&mut self) -> &mut Coach {
        &mut self.coach
    }

    /// The game to try next, once a person's match against the built-in engine is over.
    pub fn next_challenge(&self) -> Option<Challenge> {
        let outcome = self.outcome().filter(|_| self.coach.coaching().has(Aid::Remarks))?;
        let side = Color::BOTH.into_iter().find(|&it| self.lineup.people()[it])?;
        let Seat::Level(level) = self.lineup.seats[side.opponent()] else { return None };
        let record = self.game.timeline().record();
        let played = Challenge::new(level, record.details().handicap(), side);
        played.after(outcome, record.size(), record.details().rules().unwrap_or_default())
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game.timeline().record().details().outcome()
    }

    pub(crate) fn unsaved(&self) -> Option<(&Path, &SaveFailure)> {
        Some((&self.path, self.game.view().save_failure()?))
    }

    /// Once the match is over, a review may have been added to its recording.
    pub(crate) fn latest_timeline(&self) -> Timeline {
        let is_filed = self.outcome().is_some() && self.unsaved().is_none();
        let filed = is_filed.then(|| GameFile::open(&self.path, GameNumber::FIRST).ok()).flatten();
        let is_same_game = |file: &GameFile| {
            let played = self.game.timeline().record();
            file.warnings.is_empty() && file.timeline.record().details() == played.details()
        };
        filed.filter(is_same_game).map_or_else(|| self.game.timeline().clone(), |it| it.timeline)
    }

    /// Returns where the recording was.
    pub(crate) fn move_to(&mut self, file: RecordingFile) -> PathBuf {
        let old = std::mem::replace(&mut self.path, file.path().to_owned());
        self.game.set_recorder(Box::new(FileRecorder(file)));
        old
    }

    pub(crate) fn send(&mut self, command: Command, now: Instant) -> Vec<Event> {
        let events = self.game.send(command, now);
        self.take_note_of(events)
    }

    /// The clocks stop while the game is not seen, so that nobody loses on a clock they cannot read.
    pub(crate) fn poll(&mut self, is_seen: bool, now: Instant) -> Vec<Event> {
        let view = self.game.view();
        let mut events = Vec::new();
        let is_running = view.clocks().is_some() && !view.is_paused() && self.outcome().is_none();
        if is_seen && self.is_paused_unseen || !is_seen && is_running {
            self.is_paused_unseen = !is_seen;
            events = self.game.send(Command::Pause(!is_seen), now);
            events.retain(|it| !matches!(it, Event::Paused(_) | Event::Refused(_)));
        }
        events.extend(self.game.poll(now));
        self.take_note_of(events)
    }

    fn take_note_of(&mut self, events: Vec<Event>) -> Vec<Event> {
        self.has_lost_player |= events.iter().any(|event| matches!(event, Event::PlayerFailed(..)));
        self.coach.watch(&events, &self.game.view());
        let of_game = events.iter().rfind(|it| !matches!(it, Event::SaveFailed(_) | Event::Saved));
        self.last_event = of_game.cloned().or(self.last_event.take());
        events
    }
}

struct FileRecorder(RecordingFile);

impl Recorder for FileRecorder {
    fn record(&mut self, edit: &Edit, timeline: &Timeline) {
        self.0.append(edit, timeline);
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
