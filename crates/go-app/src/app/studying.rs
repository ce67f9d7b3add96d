//! The replay screen.

use std::{path::Path, time::Instant};

use go_core::{Color, Detail, Field, NodeId, Note, Record, Size, Timeline};
use go_library::{Format, GameNumber, Kind, Original, Warning};
use go_session::{Event, Replay, SaveFailure, Seek, Speed, Study, Unrecorded};

use super::{App, Screen, playing::Opening};
use crate::{
    Error, Export, Exporting, Lineup, Opened,
    desk::{OpenReplay, is_same_file},
};

impl App {
    /// Replays a game from a file. Work on a study or a finished match of the library's is added to
    /// its recording; work on anything else starts a new study there.
    pub fn replay(&mut self, opened: Opened) {
        self.desk = Some(OpenReplay::new(opened, &self.library));
        self.show(Screen::Replay);
    }

    /// Replays the match as it stands, if there is one.
    pub fn replay_match(&mut self) {
        let Some(table) = &self.table else { return };
        let mut opened = Opened::of(table.game.timeline().clone());
        opened.original = Some(Original::at(&table.path, GameNumber::FIRST));
        self.replay(opened);
        if let Some(desk) = &mut self.desk {
            desk.mirrors_match = true;
        }
    }

    /// Opens an empty board to set up a position on.
    pub fn new_study(&mut self, size: Size) {
        let mut record = Record::new(size);
        record.describe(Detail::Text(Field::Date, go_library::today()));
        self.replay(Opened::of(Timeline::new(record)));
    }

    /// The replay, if it is on the screen.
    pub fn replaying(&self) -> Option<&Replay> {
        self.shown_desk().map(|desk| &desk.replay)
    }

    /// Seeks in the replay, if it is on the screen.
    pub fn seek(&mut self, seek: Seek) -> Option<Event> {
        Some(self.working_desk()?.replay.seek(seek))
    }

    /// Has the replay play by itself, or pauses it if it does.
    pub fn toggle_autoplay(&mut self, now: Instant) -> Option<Event> {
        let replay = &mut self.working_desk()?.replay;
        if !replay.is_playing() {
            return Some(replay.play(now));
        }
        replay.pause();
        None
    }

    /// Sets how fast it plays.
    pub fn set_speed(&mut self, speed: Speed) {
        if let Some(desk) = &mut self.desk {
            desk.replay.set_speed(speed);
        }
    }

    /// Changes the game in the replay, if it is on the screen.
    pub fn study(&mut self, study: Study, now: Instant) -> Vec<Event> {
        let Some(desk) = self.desk.as_mut().filter(|_| self.screen == Screen::Replay) else {
            return Vec::new();
        };
        // The moves that were really played stay as they were.
        let is_match =
            desk.file().is_some_and(|file| self.library.kind_of(file) == Some(Kind::Match));
        if is_match && desk.replay.cuts_main_line(&study) {
            desk.branch_off(&self.library);
        }
        // A match that is over gives up its recording, which only one may write.
        if let Some(table) = self.table.as_mut().filter(|table| desk.has_open(&table.path))
            && table.game.view().details().outcome().is_some()
            && table.game.view().save_failure().is_none()
        {
            table.game.set_recorder(Box::new(Unrecorded));
        }
        let events = desk.replay.study(study, now);
        (desk.warnings, desk.latest) = (Vec::new(), events.last().cloned());
        desk.reviewing.take_if(|it| !it.review.is_of(desk.replay.timeline().record()));
        // Its own copy of the game is then out of date.
        self.table
            .take_if(|table| desk.recording().is_some_and(|it| is_same_file(it, &table.path)));
        events
    }

    /// The answer to the last change in the replay on the screen, until it moves.
    pub fn last_change(&self) -> Option<&Event> {
        self.shown_desk()?.latest.as_ref()
    }

    /// Where work on the replay is kept, once there is any.
    pub fn study_path(&self) -> Option<&Path> {
        self.desk.as_ref()?.recording()
    }

    /// Why that work is not saved, whichever screen is open.
    pub fn study_failure(&self) -> Option<&SaveFailure> {
        self.desk.as_ref()?.replay.view().save_failure()
    }

    /// The file outside the library that the replay came from.
    pub fn original(&self) -> Option<&Original> {
        self.desk
            .as_ref()
            .filter(|desk| desk.is_from_outside && !desk.mirrors_match)?
            .original
            .as_ref()
    }

    /// How many games that file has.
    pub fn games_in_original(&self) -> usize {
        self.original().and(self.desk.as_ref()).map_or(0, |desk| desk.games)
    }

    /// Saves the replay's game over the one that it came from.
    ///
    /// # Errors
    ///
    /// As [`Original::replace`], or if it came from no file.
    pub fn save_over(&mut self) -> Result<(), Error> {
        let desk = self.desk.as_mut().ok_or(Error::NoGame)?;
        let copy = desk.original.as_mut().ok_or(Error::NoGame)?.replace(desk.replay.timeline())?;
        desk.warnings.extend(copy.map(Warning::BackedUp));
        self.shelf.is_stale = true;
        Ok(())
    }

    /// Starts a match from the position in the replay. The moves that led there are its first.
    ///
    /// # Errors
    ///
    /// If no replay is on the screen, or an outside engine cannot play the game.
    pub fn play_from_here(&mut self, lineup: &Lineup) -> Result<(), Error> {
        let replay = self.replaying().ok_or(Error::NoGame)?;
        let mut record = replay.timeline().record().up_to(replay.view().node());
        let players = Color::BOTH.into_iter().flat_map(|it| [Field::Name(it), Field::Rank(it)]);
        for field in players.chain([Field::Event, Field::Place, Field::Title, Field::Result]) {
            record.describe(Detail::Text(field, String::new()));
        }
        record.describe(Detail::Text(Field::Date, go_library::today()));
        record.describe(Detail::Outcome(None));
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
        self.begin(Opening::New(Box::new(record), None), lineup.clone())
    }

    /// The game on the screen as SGF.
    pub fn sgf(&self) -> Option<String> {
        String::from_utf8(Format::Sgf.encode(self.shown_timeline()?)).ok()
    }

    /// Starts to export the game on the screen, if it has the node to end with. The front end is woken
    /// as it goes on.
    pub fn export(&self, export: Export) -> Option<Exporting> {
        let timeline = self.shown_timeline().filter(|it| export.last <= it.record().newest())?;
        Some(Exporting::start(
            Export { effect: self.effect.clone(), ..export },
            timeline.clone(),
            self.wake(),
        ))
    }

    fn shown_timeline(&self) -> Option<&Timeline> {
        let table = self.table.as_ref().filter(|_| self.screen == Screen::Play);
        self.replaying().map(Replay::timeline).or(table.map(|table| table.game.timeline()))
    }

    pub(super) fn shown_desk(&self) -> Option<&OpenReplay> {
        self.desk.as_ref().filter(|_| self.screen == Screen::Replay)
    }

    /// The desk on the screen, cleared of old news.
    fn working_desk(&mut self) -> Option<&mut OpenReplay> {
        let desk = self.desk.as_mut().filter(|_| self.screen == Screen::Replay)?;
        (desk.warnings, desk.latest) = (Vec::new(), None);
        Some(desk)
    }
}
