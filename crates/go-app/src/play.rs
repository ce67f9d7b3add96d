//! The match: starting one, resuming one, and waiting for its engines.

mod inviting;

use std::{
    mem,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use go_core::{
    ByColor, Cancellation, Color, Detail, Edit, Field, Handicap, NodeId, Record, Terms, Timeline,
};
use go_library::{GameFile, GameNumber, Library, Listing, RecordingFile};
use go_session::Unrecorded;
use go_tutor::{Coaching, EvenGame};

use crate::{
    Effort, Error, Gateway, Lineup, OpenMatch, OpenReplay, Seat, Settings,
    lineup::{AddedOpponent, Players, request_for},
    open_replay::is_same_file,
    shell::Shell,
    worker::Worker,
};

/// A match that has been left behind this many others is no longer offered.
const OFFERED_AMONG: usize = 50;

#[derive(Debug, Default)]
pub(crate) struct Play {
    pub(crate) open: Option<OpenMatch>,
    pub(crate) pending: Option<PendingMatch>,
    pub(crate) added: Vec<AddedOpponent>,
    pub(crate) gateway: Option<Arc<dyn Gateway>>,
    /// The second person in the next game between two people.
    pub(crate) opponent_name: String,
    /// Whether the person plays someone in another app.
    pub(crate) is_playing_elsewhere: bool,
    /// It is read from the disk when it is first needed.
    pub(crate) resumable: OnceLock<Option<Listing>>,
}

/// The game of a match that is about to begin.
#[derive(Clone, Debug)]
pub(crate) enum GameSource {
    /// A game to record at the path, or else in the library.
    New(Box<Record>, Option<PathBuf>),
    /// A game for the players of the open match, which takes its guests along.
    Rematch(Box<Record>),
    /// A recording, with its game if that could be read.
    Resumed(PathBuf, Option<Box<Record>>),
}

/// A match whose players are ready.
pub(crate) struct ReadyMatch {
    pub(crate) source: GameSource,
    lineup: Lineup,
    players: Players,
}

/// A match that waits for its outside engines to start.
#[derive(Debug)]
pub(crate) struct PendingMatch {
    source: GameSource,
    lineup: Lineup,
    players: Worker<Result<Players, Error>>,
    cancellation: Cancellation,
    /// Whether the person has already agreed to lose the open match.
    may_drop_unsaved: bool,
}

impl Drop for PendingMatch {
    fn drop(&mut self) {
        // The engine must have ended before the program does.
        self.cancellation.cancel();
        self.players.await_end();
    }
}

impl Play {
    /// The latest unfinished match that has a move in it, if it is a recent one.
    pub(crate) fn resumable(&self, library: &Library) -> Option<&Listing> {
        let has_begun = |listing: &Listing| listing.summary.as_ref().is_ok_and(|it| it.moves.0 > 0);
        self.resumable.get_or_init(|| library.unfinished(OFFERED_AMONG).find(has_begun)).as_ref()
    }

    /// Whether closing the match would lose a stone or a move.
    pub(crate) fn is_at_risk(&self) -> bool {
        let Some(open) = &self.open else { return false };
        let record = open.timeline().record();
        open.unsaved().is_some()
            && (record.newest() != NodeId::ROOT || !record.start().board().occupied().is_empty())
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.outcome().is_none())
    }

    /// A match that is over gives its recording up to its replay, since only one may write it.
    pub(crate) fn hand_recording_to(&mut self, replay: &OpenReplay) {
        if let Some(open) = &mut self.open
            && replay.has_open(&open.path)
            && open.outcome().is_some()
            && open.unsaved().is_none()
        {
            open.game.set_recorder(Box::new(Unrecorded));
        }
    }

    /// A recording, and who goes on with it. There is none if it is the open match.
    pub(crate) fn resumption(
        &self,
        path: Option<&Path>,
        named: &ByColor<Option<Seat>>,
        effort: Effort,
        library: &Library,
    ) -> Result<Option<(GameSource, Lineup)>, Error> {
        let last = || Some(library.unfinished(usize::MAX).next()?.path);
        let path = path.map(Path::to_owned).or_else(last).ok_or(Error::NothingToResume)?;
        let stays_open = |open: &OpenMatch| !open.has_lost_player || open.unsaved().is_some();
        if self.open.as_ref().is_some_and(|it| is_same_file(&it.path, &path) && stays_open(it)) {
            return Ok(None);
        }
        let mut lineup = Lineup { effort, ..Lineup::default() };
        // A file that cannot be read is reported when it is opened for writing.
        let game = GameFile::open(&path, GameNumber::FIRST).ok();
        let record = game.map(|it| Box::new(it.timeline.record().clone()));
        // Friends may come back to a finished game, to see how it ended or to play again.
        let needs_players = |record: &&Record| {
            let is_friends = |color| Seat::recorded(record, color) == Some(Seat::Friend);
            record.details().outcome().is_none()
                || self.gateway.is_some() && Color::BOTH.into_iter().any(is_friends)
        };
        if let Some(record) = record.as_deref().filter(needs_players) {
            for color in Color::BOTH {
                let seat = named[color].clone().or_else(|| Seat::recorded(record, color));
                lineup.seats[color] =
                    seat.ok_or_else(|| Error::NeedsEngine { path: path.clone(), color })?;
            }
        }
        Ok(Some((GameSource::Resumed(path, record), lineup)))
    }

    pub(crate) fn rematch(&self) -> Result<(GameSource, Lineup), Error> {
        let open = self.open.as_ref().ok_or(Error::NoGame)?;
        let mut terms = Terms::of(open.game.timeline().record());
        let mut lineup = open.lineup.clone();
        lineup.effort.seed = lineup.effort.seed.map(|seed| seed.wrapping_add(1));
        if terms.handicap == Handicap::NONE {
            mem::swap(&mut terms.names.black, &mut terms.names.white);
            mem::swap(&mut lineup.seats.black, &mut lineup.seats.white);
        }
        Ok((GameSource::Rematch(todays_game(&terms)?), lineup))
    }

    /// The game to try next and its terms, which are otherwise those of the open match.
    pub(crate) fn next_game(&self) -> Option<(EvenGame, Terms)> {
        let open = self.open.as_ref()?;
        let game = open.next_game()?;
        let mut terms = game.terms(&Terms::of(open.game.timeline().record()));
        let names = mem::take(&mut terms.names);
        terms.names[game.side] = if open.lineup.people().black { names.black } else { names.white };
        Some((game, terms))
    }

    /// The pending match once its engines are ready, or why it cannot be opened.
    pub(crate) fn poll_pending(&mut self) -> Option<Result<ReadyMatch, Error>> {
        let players = self.pending.as_mut()?.players.next_report().ok()?;
        let pending = self.pending.take()?;
        // The open match could be played on while the engine started.
        if self.is_at_risk() && !pending.may_drop_unsaved {
            return Some(Err(Error::Unsaved));
        }
        let (source, lineup) = (pending.source.clone(), pending.lineup.clone());
        Some(players.map(|players| ReadyMatch { source, lineup, players }))
    }

    /// Gathers the players of a match. If they have to be waited for, it is pending instead.
    pub(crate) fn prepare(
        &mut self,
        source: GameSource,
        lineup: Lineup,
        shell: &Shell,
    ) -> Result<Option<ReadyMatch>, Error> {
        self.pending = None;
        // Two engines at once may not fit where one did.
        if let Some(open) = self.open.as_mut().filter(|open| open.outcome().is_some()) {
            for color in Color::BOTH {
                open.game.seat(color, None);
            }
        }
        let (GameSource::New(record, _)
        | GameSource::Rematch(record)
        | GameSource::Resumed(_, Some(record))) = &source
        else {
            let players = Players(ByColor::from_fn(|_| None));
            return Ok(Some(ReadyMatch { source, lineup, players }));
        };
        let request = request_for(record);
        let wording = shell.wording();
        if shell.is_plain() || !lineup.has_outside_engine() {
            let players = lineup.gather(&request, &shell.engines, &self.added, wording)?;
            return Ok(Some(ReadyMatch { source, lineup, players }));
        }
        let cancellation = request.cancellation.clone();
        let awaited = lineup.clone();
        let engines = shell.engines.clone();
        let added = self.added.clone();
        let players = Worker::start(shell.wake(), move |report| {
            let _ = report(awaited.gather(&request, &engines, &added, wording));
        });
        let may_drop_unsaved = self.is_at_risk();
        self.pending =
            Some(PendingMatch { source, lineup, players, cancellation, may_drop_unsaved });
        Ok(None)
    }

    pub(crate) fn open_match(
        &mut self,
        ready: ReadyMatch,
        settings: &Settings,
        shell: &Shell,
    ) -> Result<(), Error> {
        let ReadyMatch { source, lineup, players } = ready;
        // The door comes first, so that a port in use leaves no empty recording behind.
        let invited = match &source {
            GameSource::New(..) => self.invite(&lineup, None, shell)?,
            GameSource::Rematch(record) => self.take_guests(record),
            GameSource::Resumed(path, _) => self.invite(&lineup, Some(path), shell)?,
        };
        let with_players = |record: &Record| {
            let mut record = record.clone();
            for detail in lineup.details(&players, &record) {
                record.describe(detail);
            }
            Timeline::new(record)
        };
        let mut is_mixed = false;
        let (file, timeline, warnings) = match &source {
            GameSource::Rematch(record) => {
                let timeline = with_players(record);
                (shell.library.record(&timeline), timeline, Vec::new())
            }
            GameSource::New(record, path) => {
                is_mixed = record.main_nodes().any(|id| record[id].play().is_some());
                let timeline = with_players(record);
                let file = match path {
                    Some(path) => RecordingFile::create(path, &timeline)?,
                    None => shell.library.record(&timeline),
                };
                (file, timeline, Vec::new())
            }
            GameSource::Resumed(path, _) => {
                self.open.take_if(|open| is_same_file(&open.path, path));
                let (mut file, mut game) = RecordingFile::resume(path)?;
                let is_open = game.timeline.record().details().outcome().is_none();
                is_mixed = is_open && lineup.changes_players_of(game.timeline.record());
                let details = lineup.details(&players, game.timeline.record());
                for edit in details.into_iter().map(Edit::Describe) {
                    if is_open && game.timeline.apply(edit.clone()).is_ok() {
                        file.append(&edit, &game.timeline);
                    }
                }
                (file, game.timeline, game.warnings)
            }
        };
        shell.library.remember(file.path());
        let judge = || shell.judge(&Seat::Person, Effort::default());
        let mut open =
            OpenMatch::new(timeline, file, &shell.library, lineup, players, judge, shell.wake());
        open.warnings = warnings;
        if is_mixed {
            open.mark_as_mixed();
        }
        open.coach.set_coaching(match open.lineup.humans() {
            _ if open.lineup.is_two_people() => settings.coaching_together,
            ByColor { black: true, white: true } => Coaching::default(),
            _ => settings.coaching,
        });
        open.game.set_pause(shell.move_delay());
        if shell.engines.are_pooled() {
            open.game.stop_timing_the_computer();
        }
        if let Some(invitation) = invited {
            open.let_in(invitation);
        }
        self.open = Some(open);
        Ok(())
    }
}

pub(crate) fn todays_game(terms: &Terms) -> Result<Box<Record>, Error> {
    let mut record = terms.record()?;
    record.describe(Detail::Text(Field::Date, go_library::today()));
    Ok(Box::new(record))
}
