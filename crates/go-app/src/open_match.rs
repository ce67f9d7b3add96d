use std::{
    io,
    path::{Path, PathBuf},
};

use go_core::{Color, Edit, Judge, NodeId, Outcome, Timeline};
use go_library::{GameFile, GameNumber, LearnerId, Library, RecordingFile, Warning};
use go_session::{Command, Event, Match, Recorder, Refusal, SaveFailure, View, Wake};
use go_tutor::{Coach, EvenGame};
use web_time::Instant;

use crate::{Invitation, Lineup, Place, lineup::Players};

/// The properties of a record's root that say whom it counts for, how many hints were followed and
/// moves taken back, and that some of its moves were not made by its present players.
const OWNER: &str = "WQL";
const HELP: &str = "WQH";
const MIXED: &str = "WQM";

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
    pub(crate) invitation: Option<Invitation>,
    pub(crate) is_rematch_agreed: bool,
    /// Whether its result is in its players' progress, or is no news.
    pub(crate) is_result_noted: bool,
    /// The game that its result has led to.
    pub(crate) next_game: Option<EvenGame>,
    /// The rank that its winner has reached with it, for the first time.
    pub(crate) new_rank: Option<(Color, crate::Rank)>,
    /// The learner whom it counts for, with their name, if one person here plays it.
    pub(crate) owner: Option<(LearnerId, String)>,
    /// What its result has been given to their progress as.
    pub(crate) credited_as: Option<String>,
    /// Whether the person at this machine can see it.
    is_seen: bool,
    pub(crate) wake: Wake,
}

impl OpenMatch {
    pub(crate) fn new(
        timeline: Timeline,
        file: RecordingFile,
        library: &Library,
        lineup: Lineup,
        Players(mut players): Players,
        judge: impl Fn() -> Box<dyn Judge>,
        wake: Wake,
    ) -> OpenMatch {
        let path = file.path().to_owned();
        let mut game =
            Match::new(timeline, Box::new(FileRecorder(file, library.clone())), wake.clone());
        game.set_judge(judge());
        for color in Color::BOTH {
            game.seat(color, players[color].take().map(|(player, _)| player));
        }
        let mut coach = Coach::new(judge(), wake.clone());
        coach.set_pupils(lineup.humans());
        if let Some([help]) = game.timeline().record()[NodeId::ROOT].property(HELP) {
            coach.set_help_given(help.parse().unwrap_or(0));
        }
        OpenMatch {
            is_result_noted: game.view().details().outcome().is_some(),
            next_game: None,
            new_rank: None,
            owner: None,
            credited_as: None,
            game,
            lineup,
            coach,
            has_lost_player: false,
            path,
            last_event: None,
            warnings: Vec::new(),
            invitation: None,
            is_rematch_agreed: false,
            is_seen: true,
            wake,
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

    /// The game as it stands.
    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// The game so far.
    pub fn timeline(&self) -> &Timeline {
        self.game.timeline()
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
    pub fn next_game(&self) -> Option<EvenGame> {
        self.next_game.filter(|_| self.outcome().is_some())
    }

    /// The side of the one person here who plays it.
    pub(crate) fn learners_side(&self) -> Option<Color> {
        let people = self.lineup.people();
        Color::BOTH.into_iter().find(|&side| people[side] && !people[!side])
    }

    pub(crate) fn recorded_owner(&self) -> Option<LearnerId> {
        self.timeline().record()[NodeId::ROOT].property(OWNER)?.first()?.parse().ok()
    }

    /// Returns whose it was.
    pub(crate) fn set_owner(&mut self, owner: (LearnerId, String)) -> Option<(LearnerId, String)> {
        // Once it is over, its recording may have passed to its replay.
        if self.outcome().is_none() {
            self.game.keep_property(OWNER, vec![owner.0.to_string()]);
        }
        self.owner.replace(owner)
    }

    /// Notes for good that some of its moves were not made by its present players.
    pub(crate) fn mark_as_mixed(&mut self) {
        self.game.keep_property(MIXED, vec![String::new()]);
    }

    /// Whether its result says how strong its players are.
    pub(crate) fn is_own_work(&self) -> bool {
        !self.coach.has_helped_much()
            && self.timeline().record()[NodeId::ROOT].property(MIXED).is_none()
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
    pub(crate) fn move_to(&mut self, file: RecordingFile, library: &Library) -> PathBuf {
        let old = std::mem::replace(&mut self.path, file.path().to_owned());
        self.game.set_recorder(Box::new(FileRecorder(file, library.clone())));
        self.keep_links();
        self.show_guests(&[]);
        old
    }

    /// Whom the person at this machine speaks for.
    pub(crate) fn hosts_place(&self) -> Place {
        let seat = Color::BOTH.into_iter().find(|&it| self.lineup.people()[it]);
        match self.invitation {
            Some(_) => seat.map_or(Place::Watcher, Place::Seat),
            None => Place::Board,
        }
    }

    pub(crate) fn send(&mut self, command: Command, now: Instant) -> Vec<Event> {
        let events = match self.hosts_place() {
            Place::Board => self.game.send(command, now),
            Place::Seat(side) => self.send_from(side, command, now),
            Place::Watcher => vec![Event::Refused(Refusal::NotAPlayer)],
        };
        self.take_note_of(&events, now);
        self.show_guests(&events);
        events
    }

    /// The clocks stop while the game is not seen, so that nobody loses on a clock they cannot read.
    /// With a friend they run on once they have started, or the host could stop them at will.
    pub(crate) fn poll(&mut self, is_seen: bool, now: Instant) -> Vec<Event> {
        let has_ticked = self.game.deadline().is_some_and(|due| due <= now);
        let was_waiting = self.is_waiting_to_start();
        self.is_seen = is_seen;
        let mut events = self.hold_clocks(now);
        events.extend(self.game.poll(now));
        self.take_note_of(&events, now);
        if has_ticked || !events.is_empty() || was_waiting != self.is_waiting_to_start() {
            self.show_guests(&events);
        }
        events
    }

    /// Returns whether the coach has something new to say.
    pub(crate) fn poll_coach(&mut self) -> bool {
        let has_advice = self.coach.poll();
        if has_advice {
            self.show_guests(&[]);
        }
        has_advice
    }

    pub(crate) fn take_note_of(&mut self, events: &[Event], now: Instant) {
        if events.iter().any(|event| matches!(event, Event::PlayerFailed(..))) {
            self.has_lost_player = true;
            self.mark_as_mixed();
        }
        let help = self.coach.help_given();
        self.coach.watch(events, &self.game.view());
        if self.coach.help_given() != help {
            self.game.keep_property(HELP, vec![self.coach.help_given().to_string()]);
        }
        let of_game = events.iter().rfind(|it| !matches!(it, Event::SaveFailed(_) | Event::Saved));
        self.last_event = of_game.cloned().or(self.last_event.take());
        if events.contains(&Event::RematchAgreed) {
            self.is_rematch_agreed = true;
            self.wake.call();
        }
        if let Some(invitation) = &mut self.invitation {
            invitation.note_moves(events);
            // Any time that has passed was taken in just now, so holding the clocks ends no game.
            self.hold_clocks(now);
        }
    }

    /// Whether its players have yet to be at the board together.
    pub(crate) fn is_waiting_to_start(&self) -> bool {
        self.invitation.as_ref().is_some_and(|it| !it.has_started())
    }

    fn hold_clocks(&mut self, now: Instant) -> Vec<Event> {
        let is_host_missing = !self.is_seen && self.learners_side().is_some();
        let has_clocks = self.game.view().clocks().is_some();
        let should_hold = match &mut self.invitation {
            Some(invitation) => !invitation.start_if_all_are_here(has_clocks, is_host_missing),
            None => !self.is_seen,
        };
        self.game.hold_clocks(should_hold, now)
    }
}

/// It tells the library of a failure, so that a host hears of it with any other.
struct FileRecorder(RecordingFile, Library);

impl Drop for FileRecorder {
    fn drop(&mut self) {
        self.1.outbox().report(self.0.path(), None);
    }
}

impl Recorder for FileRecorder {
    fn record(&mut self, edit: &Edit, timeline: &Timeline) {
        self.0.append(edit, timeline);
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.0.flush();
        self.1.outbox().report(self.0.path(), flushed.as_ref().err());
        flushed
    }
}
