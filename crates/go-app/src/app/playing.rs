//! Starting and resuming matches.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use go_core::{
    ByColor, Cancellation, Color, Detail, Edit, Field, Handicap, Player, Record, Terms, Timeline,
};
use go_library::{GameFile, GameNumber, RecordingFile};

use super::{App, Screen};
use crate::{
    Effort, Error, Lineup, Seat,
    desk::is_same_file,
    lineup::{Added, Players, request_for},
    table::OpenMatch,
    worker::Worker,
};

/// The game of a match that is about to begin.
#[derive(Debug)]
pub(super) enum Opening {
    /// To be recorded at the path, or else in the library.
    New(Box<Record>, Option<PathBuf>),
    /// With the game as it was read, if it could be.
    Resumed(PathBuf, Option<Box<Record>>),
}

/// A match that waits for its outside engines.
#[derive(Debug)]
pub(super) struct PendingMatch {
    opening: Opening,
    lineup: Lineup,
    players: Worker<Result<Players, Error>>,
    cancellation: Cancellation,
}

impl Drop for PendingMatch {
    fn drop(&mut self) {
        // The engine must have ended before the program does.
        self.cancellation.cancel();
        self.players.await_end();
    }
}

impl App {
    /// Suits the app to a front end that draws: a computer's move waits for `pause`, so that the
    /// one before can be seen, and nothing waits for an outside engine to start: how that went
    /// comes in an [`Update`](crate::Update).
    pub fn animate(&mut self, pause: Duration) {
        self.pause = Some(pause);
        if let Some(table) = &mut self.table {
            table.game.set_pause(pause);
        }
        if let Some(class) = &mut self.class {
            class.sitting.set_pause(pause);
        }
    }

    /// Offers another opponent, under a name that people will see and recordings will keep. `make` is
    /// called for each side of each match that it plays. Every front end then lists it.
    pub fn add_opponent<P: Player + 'static>(
        &mut self,
        name: &str,
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Seat {
        let name = go_words::printable(name).trim().to_owned();
        self.added.retain(|it| it.name != name);
        self.added.push(Added { name: name.clone(), make: Arc::new(move || Box::new(make())) });
        Seat::Added(name)
    }

    /// The names of those opponents, oldest first.
    pub fn added_opponents(&self) -> impl Iterator<Item = &str> {
        self.added.iter().map(|it| it.name.as_str())
    }

    /// Starts a match, recorded to `path` or else in the library.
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
        let mut record = terms.record()?;
        record.describe(Detail::Text(Field::Date, go_library::today()));
        self.begin(Opening::New(Box::new(record), path.map(Path::to_owned)), lineup.clone())
    }

    /// Starts a match like the open one. In an even game the players swap colours.
    ///
    /// # Errors
    ///
    /// If no match is open, or the new one cannot be started.
    pub fn rematch(&mut self) -> Result<(), Error> {
        let table = self.table.as_ref().ok_or(Error::NoGame)?;
        let mut terms = Terms::of(table.game.timeline().record());
        let mut lineup = table.lineup.clone();
        lineup.effort.seed = lineup.effort.seed.map(|seed| seed.wrapping_add(1));
        if terms.handicap == Handicap::NONE {
            std::mem::swap(&mut terms.names.black, &mut terms.names.white);
            std::mem::swap(&mut lineup.seats.black, &mut lineup.seats.white);
        }
        self.start(&terms, &lineup, None)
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
        let is_well = |table: &OpenMatch| {
            !table.has_lost_player || table.game.view().save_failure().is_some()
        };
        if self.table.as_ref().is_some_and(|it| is_same_file(&it.path, &path) && is_well(it)) {
            self.show(Screen::Play);
            return Ok(());
        }
        let mut lineup = Lineup { effort, ..Lineup::default() };
        // What cannot be read is reported when it is opened for writing.
        let record = GameFile::open(&path, GameNumber::FIRST)
            .ok()
            .map(|it| Box::new(it.timeline.record().clone()));
        if let Some(record) = &record {
            for color in Color::BOTH.into_iter().filter(|_| record.details().outcome().is_none()) {
                let seat = named[color].clone().or_else(|| Seat::recorded(record, color));
                lineup.seats[color] =
                    seat.ok_or_else(|| Error::NeedsEngine { path: path.clone(), color })?;
            }
        }
        self.begin(Opening::Resumed(path, record), lineup)
    }

    /// Who plays the open match.
    pub fn lineup(&self) -> Option<&Lineup> {
        self.table.as_ref().map(|table| &table.lineup)
    }

    /// Whether a match is waiting for an outside engine to start.
    pub fn is_awaiting_engine(&self) -> bool {
        self.arrival.is_some()
    }

    /// Stops waiting for it.
    pub fn stop_awaiting_engine(&mut self) {
        self.arrival = None;
    }

    /// Begins that match once its engines are ready, and then says how that went.
    pub(super) fn poll_arrival(&mut self) -> Option<Result<(), Error>> {
        let players = self.arrival.as_mut()?.players.next_report().ok()?;
        let arrival = self.arrival.take()?;
        Some(
            players.and_then(|players| {
                self.sit_down(&arrival.opening, arrival.lineup.clone(), players)
            }),
        )
    }

    pub(super) fn begin(&mut self, opening: Opening, lineup: Lineup) -> Result<(), Error> {
        // Two engines at once may not fit where one did.
        if let Some(table) =
            self.table.as_mut().filter(|it| it.game.view().details().outcome().is_some())
        {
            Color::BOTH.into_iter().for_each(|color| table.game.seat(color, None));
        }
        let request = match &opening {
            Opening::New(record, _) | Opening::Resumed(_, Some(record)) => request_for(record),
            Opening::Resumed(_, None) => {
                return self.sit_down(&opening, lineup, Players(ByColor::from_fn(|_| None)));
            }
        };
        let wording = self.wording();
        let cancellation = request.cancellation.clone();
        if self.pause.is_some() && lineup.has_outside_engine() {
            let awaited = lineup.clone();
            let added = self.added.clone();
            let players = Worker::start(self.wake(), move |report| {
                let _ = report(awaited.gather(&request, &added, wording));
            });
            self.arrival = Some(PendingMatch { opening, lineup, players, cancellation });
            return Ok(());
        }
        let players = lineup.gather(&request, &self.added, wording)?;
        self.sit_down(&opening, lineup, players)
    }

    fn sit_down(
        &mut self,
        opening: &Opening,
        lineup: Lineup,
        players: Players,
    ) -> Result<(), Error> {
        let (file, timeline, warnings) = match opening {
            Opening::New(record, path) => {
                let mut record = Record::clone(record);
                lineup
                    .details(&players, &record)
                    .into_iter()
                    .for_each(|detail| record.describe(detail));
                let timeline = Timeline::new(record);
                let file = match path {
                    Some(path) => RecordingFile::create(path, &timeline)?,
                    None => self.library.record(&timeline),
                };
                (file, timeline, Vec::new())
            }
            Opening::Resumed(path, _) => {
                self.desk.take_if(|it| {
                    it.recording() == Some(path) && it.replay.view().save_failure().is_none()
                });
                self.table.take_if(|table| is_same_file(&table.path, path));
                let (mut file, mut game) = RecordingFile::resume(path)?;
                let is_open = game.timeline.record().details().outcome().is_none();
                for edit in
                    lineup.details(&players, game.timeline.record()).into_iter().map(Edit::Describe)
                {
                    if is_open && game.timeline.apply(edit.clone()).is_ok() {
                        file.append(&edit, &game.timeline);
                    }
                }
                (file, game.timeline, game.warnings)
            }
        };
        self.library.remember(file.path());
        let coaching = self.coaching_for(&lineup);
        let mut table = OpenMatch::new(timeline, file, self.wake(), warnings);
        table.seat(lineup, players, coaching);
        table.game.set_pause(self.pause.unwrap_or_default());
        (self.table, self.overlay) = (Some(table), None);
        self.show(Screen::Play);
        Ok(())
    }
}
