//! Starting and resuming matches.

use std::{
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use go_core::{
    ByColor, Cancellation, Color, Detail, Edit, Field, Handicap, NodeId, Note, Player, Record,
    Rules, Terms, Timeline,
};
use go_engine::Level;
use go_library::{GameFile, GameNumber, RecordingFile};

use super::{App, FrontEndKind, Screen};
use crate::{
    Effort, Error, Lineup, OpenMatch, Seat,
    lineup::{AddedOpponent, Players, request_for},
    open_replay::is_same_file,
    worker::Worker,
};

/// The game of a match that is about to begin.
#[derive(Debug)]
enum GameSource {
    /// A game to record at the path, or else in the library.
    New(Box<Record>, Option<PathBuf>),
    /// A game for the players of the open match, which takes its guests along.
    Rematch(Box<Record>),
    /// A recording, with its game if that could be read.
    Resumed(PathBuf, Option<Box<Record>>),
}

/// A match that waits for its outside engines to start.
#[derive(Debug)]
pub(super) struct PendingMatch {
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

impl App {
    /// Offers another opponent, under a name that people will see and recordings will keep. `make` is
    /// called for each side of each match that it plays. Every front end then lists it.
    pub fn add_opponent<P: Player + 'static>(
        &mut self,
        name: &str,
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Seat {
        let name = go_words::printable(name).trim().to_owned();
        self.added.retain(|it| it.name != name);
        self.added
            .push(AddedOpponent { name: name.clone(), make: Arc::new(move || Box::new(make())) });
        Seat::Added(name)
    }

    /// The names of the opponents that have been added, oldest first.
    pub fn added_opponents(&self) -> impl Iterator<Item = &str> {
        self.added.iter().map(|it| it.name.as_str())
    }

    /// Starts a match, recorded to `path` or else in the library. It replaces the open one unasked.
    ///
    /// # Errors
    ///
    /// If the terms are out of range, `path` exists, or an outside engine cannot play the game.
    pub fn start(
        &mut self,
        terms: &Terms,
        lineup: &Lineup,
        path: Option<&Path>,
    ) -> Result<(), Error> {
        self.begin(GameSource::New(todays_game(terms)?, path.map(Path::to_owned)), lineup.clone())
    }

    /// Goes on with the recording at `path`, or else the last unfinished one. Each side is played
    /// by whom `named` gives, or else as before.
    ///
    /// # Errors
    ///
    /// If there is no such recording, or it cannot be opened for writing by this program alone; or
    /// if an outside engine played a side that is not named, since no file may choose a command.
    pub fn resume(
        &mut self,
        path: Option<&Path>,
        named: &ByColor<Option<Seat>>,
        effort: Effort,
    ) -> Result<(), Error> {
        let last = || Some(self.library.unfinished(usize::MAX).next()?.path);
        let path = path.map(Path::to_owned).or_else(last).ok_or(Error::NothingToResume)?;
        let stays_open = |open: &OpenMatch| !open.has_lost_player || open.unsaved().is_some();
        if self
            .open_match
            .as_ref()
            .is_some_and(|it| is_same_file(&it.path, &path) && stays_open(it))
        {
            self.show(Screen::Play);
            return Ok(());
        }
        let mut lineup = Lineup { effort, ..Lineup::default() };
        // A file that cannot be read is reported when it is opened for writing.
        let game = GameFile::open(&path, GameNumber::FIRST).ok();
        let record = game.map(|it| Box::new(it.timeline.record().clone()));
        // Friends may come back to a finished game, to see how it ended or to play again.
        let needs_players = |record: &&Record| {
            let is_friends = |color| Seat::recorded(record, color) == Some(Seat::Friend);
            record.details().outcome().is_none()
                || self.can_invite() && Color::BOTH.into_iter().any(is_friends)
        };
        if let Some(record) = record.as_deref().filter(needs_players) {
            for color in Color::BOTH {
                let seat = named[color].clone().or_else(|| Seat::recorded(record, color));
                lineup.seats[color] =
                    seat.ok_or_else(|| Error::NeedsEngine { path: path.clone(), color })?;
            }
        }
        self.begin(GameSource::Resumed(path, record), lineup)
    }

    /// Whether a match is waiting for an outside engine to start.
    pub fn is_awaiting_engine(&self) -> bool {
        self.pending_match.is_some()
    }

    /// The match, whichever screen is open. A plain front end takes the coach's advice from it.
    pub fn open_match_mut(&mut self) -> Option<&mut OpenMatch> {
        self.open_match.as_mut()
    }

    pub(super) fn match_mut(&mut self) -> Result<&mut OpenMatch, Error> {
        let open = self.open_match.as_mut().filter(|_| self.screen == Screen::Play);
        open.ok_or(Error::OnlyOn(Screen::Play))
    }

    pub(super) fn start_game(&mut self, opponent: Seat) -> Result<(), Error> {
        let mut terms = self.next_terms();
        let side = self.settings.side;
        let lineup = Lineup::against(opponent, side);
        terms.names[side] = self.settings.name.clone();
        if lineup.is_two_people() {
            terms.names[side.opponent()] = self.opponent_name.clone();
        }
        self.start(&terms, &lineup, None)
    }

    pub(super) fn start_beginners_game(&mut self, rules: Rules) -> Result<(), Error> {
        let mut terms = Terms::default();
        let learner = self.learner.get().map(|it| it.name()).filter(|it| !it.is_empty());
        terms.rules = rules;
        terms.names.black = learner.unwrap_or(&self.settings.name).to_owned();
        self.start(&terms, &Lineup::against(Seat::Level(Level::One), Color::Black), None)
    }

    pub(super) fn start_rematch(&mut self) -> Result<(), Error> {
        let open = self.open_match.as_ref().ok_or(Error::NoGame)?;
        let mut terms = Terms::of(open.game.timeline().record());
        let mut lineup = open.lineup.clone();
        lineup.effort.seed = lineup.effort.seed.map(|seed| seed.wrapping_add(1));
        if terms.handicap == Handicap::NONE {
            mem::swap(&mut terms.names.black, &mut terms.names.white);
            mem::swap(&mut lineup.seats.black, &mut lineup.seats.white);
        }
        self.begin(GameSource::Rematch(todays_game(&terms)?), lineup)
    }

    pub(super) fn start_challenge(&mut self) -> Result<(), Error> {
        let open = self.open_match.as_ref().ok_or(Error::NoGame)?;
        let challenge = open.next_challenge().ok_or(Error::NoGame)?;
        let mut terms = Terms::of(open.game.timeline().record());
        let names = mem::take(&mut terms.names);
        terms.names[challenge.side] =
            if open.lineup.people().black { names.black } else { names.white };
        if terms.handicap != challenge.handicap {
            terms.handicap = challenge.handicap;
            terms.komi = None;
        }
        terms.fit_handicap();
        self.start(&terms, &Lineup::against(Seat::Level(challenge.level), challenge.side), None)
    }

    /// With no lineup, the person takes the side to move, against the level that played this game
    /// if one did. The moves that led to the position are the new game's first.
    pub(super) fn start_from_replay(&mut self, lineup: Option<Lineup>) -> Result<(), Error> {
        let replay = &self.shown_replay().ok_or(Error::NoGame)?.replay;
        let mut record = replay.timeline().record().up_to(replay.view().node());
        let lineup = lineup.unwrap_or_else(|| {
            let mut seats = Color::BOTH
                .into_iter()
                .filter_map(|it| Seat::recorded(replay.timeline().record(), it));
            let level = seats.find(|seat| seat.strength().is_some());
            Lineup::against(
                level.unwrap_or(self.next_opponent()),
                replay.view().position().to_move(),
            )
        });
        let players = Color::BOTH.into_iter().flat_map(|it| [Field::Name(it), Field::Rank(it)]);
        for field in players.chain([Field::Event, Field::Place, Field::Title, Field::Result]) {
            record.describe(Detail::Text(field, String::new()));
        }
        record.describe(Detail::Text(Field::Date, go_library::today()));
        record.describe(Detail::Outcome(None));
        // A match has to know its rules, and the count would follow these.
        record.describe(Detail::Rules(Some(record.details().counting_rules())));
        record.describe(Detail::Text(Field::Rules, String::new()));
        record.describe(Detail::TimeControl(None));
        // What was said of the old game, such as its clock or its count, is not true of the new.
        for id in (0..=record.newest().0).map(NodeId) {
            let blanks = [
                Note::Comment(String::new()),
                Note::Marks(Vec::new()),
                Note::Territory(None),
                Note::Timing(None),
                Note::Properties(Vec::new()),
            ];
            blanks.into_iter().try_for_each(|note| record.annotate(id, note)).ok();
        }
        self.begin(GameSource::New(Box::new(record), None), lineup)
    }

    /// Begins the pending match once its engines are ready, and then says how that went.
    pub(super) fn poll_pending_match(&mut self) -> Option<Result<(), Error>> {
        let players = self.pending_match.as_mut()?.players.next_report().ok()?;
        let pending = self.pending_match.take()?;
        // The open match could be played on while the engine started.
        if self.match_is_at_risk() && !pending.may_drop_unsaved {
            return Some(Err(Error::Unsaved));
        }
        let begun =
            players.and_then(|it| self.open_game(&pending.source, pending.lineup.clone(), it));
        Some(begun.map(|()| self.remember_engines()))
    }

    fn begin(&mut self, source: GameSource, lineup: Lineup) -> Result<(), Error> {
        // Two engines at once may not fit where one did.
        if let Some(open) = self.open_match.as_mut().filter(|open| open.outcome().is_some()) {
            Color::BOTH.into_iter().for_each(|color| open.game.seat(color, None));
        }
        let (GameSource::New(record, _)
        | GameSource::Rematch(record)
        | GameSource::Resumed(_, Some(record))) = &source
        else {
            return self.open_game(&source, lineup, Players(ByColor::from_fn(|_| None)));
        };
        let request = request_for(record);
        let wording = self.wording();
        if self.front_end == FrontEndKind::Plain || !lineup.has_outside_engine() {
            let players = lineup.gather(&request, &self.engines, &self.added, wording)?;
            return self.open_game(&source, lineup, players);
        }
        let cancellation = request.cancellation.clone();
        let awaited = lineup.clone();
        let engines = self.engines.clone();
        let added = self.added.clone();
        let players = Worker::start(self.wake(), move |report| {
            let _ = report(awaited.gather(&request, &engines, &added, wording));
        });
        let may_drop_unsaved = self.match_is_at_risk();
        self.pending_match =
            Some(PendingMatch { source, lineup, players, cancellation, may_drop_unsaved });
        Ok(())
    }

    fn open_game(
        &mut self,
        source: &GameSource,
        lineup: Lineup,
        players: Players,
    ) -> Result<(), Error> {
        self.note_result();
        // The door comes first, so that a port in use leaves no empty recording behind.
        let invited = match source {
            GameSource::New(..) => self.invite(&lineup, None)?,
            GameSource::Rematch(record) => self.take_guests(record),
            GameSource::Resumed(path, _) => self.invite(&lineup, Some(path))?,
        };
        let with_players = |record: &Record| {
            let mut record = record.clone();
            lineup.details(&players, &record).into_iter().for_each(|it| record.describe(it));
            Timeline::new(record)
        };
        let mut is_mixed = matches!(source, GameSource::New(record, _) if record.main_nodes().any(|id| record[id].play().is_some()));
        let (file, timeline, warnings) = match source {
            GameSource::Rematch(record) => {
                let timeline = with_players(record);
                (self.library.record(&timeline), timeline, Vec::new())
            }
            GameSource::New(record, path) => {
                let timeline = with_players(record);
                let file = match path {
                    Some(path) => RecordingFile::create(path, &timeline)?,
                    None => self.library.record(&timeline),
                };
                (file, timeline, Vec::new())
            }
            GameSource::Resumed(path, _) => {
                self.open_replay
                    .take_if(|it| it.recording() == Some(path) && it.unsaved().is_none());
                self.open_match.take_if(|open| is_same_file(&open.path, path));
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
        self.library.remember(file.path());
        let judge = || self.judge(&Seat::Person, Effort::default());
        let mut open =
            OpenMatch::new(timeline, file, &self.library, lineup, players, judge, self.wake());
        open.warnings = warnings;
        if is_mixed {
            open.mark_as_mixed();
        }
        open.coach.set_coaching(self.coaching_for(&open.lineup));
        open.game.set_pause(self.move_delay);
        if self.engines.are_pooled() {
            open.game.stop_timing_the_computer();
        }
        invited.into_iter().for_each(|invitation| open.let_in(invitation));
        self.open_match = Some(open);
        self.overlay = None;
        if self.forbids_aids() {
            self.put_judges_away();
        }
        self.show(Screen::Play);
        self.find_owner_of_game();
        Ok(())
    }
}

fn todays_game(terms: &Terms) -> Result<Box<Record>, Error> {
    let mut record = terms.record()?;
    record.describe(Detail::Text(Field::Date, go_library::today()));
    Ok(Box::new(record))
}
