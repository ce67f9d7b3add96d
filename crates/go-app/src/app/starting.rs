//! Starting a match: from the settings, from a learner's results or from a replay.

use std::path::Path;

use go_core::{ByColor, Color, Detail, Field, NodeId, Note, Rules, Terms};
use go_engine::{Level, Rank};
use go_library::Listing;

use super::App;
use crate::{
    Effort, Error, Lineup, Screen, Seat, Setting,
    play::{GameSource, ReadyMatch, todays_game},
};

impl App {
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
        let Some((source, lineup)) =
            self.play.resumption(path, named, effort, &self.shell.library)?
        else {
            self.show(Screen::Play);
            return Ok(());
        };
        self.begin(source, lineup)
    }

    /// The latest unfinished match that had a move in it when this screen was opened, if it is a
    /// recent one.
    pub fn unfinished(&self) -> Option<&Listing> {
        self.play.resumable(self.library())
    }

    /// Whether a match is waiting for an outside engine to start.
    pub fn is_awaiting_engine(&self) -> bool {
        self.play.pending.is_some()
    }

    /// The opponent in the next game. Level 1 stands in for one that this program lacks.
    pub fn next_opponent(&self) -> Seat {
        match &self.settings().opponent {
            Seat::Added(name) if self.play.added.iter().all(|it| it.name != *name) => {
                Seat::Level(Level::One)
            }
            Seat::Friend if !self.can_invite() => Seat::Level(Level::One),
            seat => seat.clone(),
        }
    }

    /// The next game in two lines: who plays, and on what terms.
    pub(super) fn describe_next_game(&self) -> [String; 2] {
        let wording = self.wording();
        let players = match self.next_opponent() {
            Seat::Person => self.language().next_game_together(),
            Seat::Friend => self.language().next_game_with_friend(self.settings().side),
            seat => {
                let opponent = wording.choice(Setting::Opponent, &seat.to_string());
                self.language().next_game_against(self.settings().side, &opponent)
            }
        };
        let terms = self.next_terms().record().map(|it| wording.terms(it.size(), it.details()));
        [players, terms.unwrap_or_default()]
    }

    pub(super) fn start_game(&mut self, opponent: Seat) -> Result<(), Error> {
        let mut terms = self.next_terms();
        let side = self.settings().side;
        let lineup = Lineup::against(opponent, side);
        terms.names[side] = self.settings().name.clone();
        if lineup.is_two_people() {
            terms.names[side.opponent()] = self.play.opponent_name.clone();
        }
        self.start(&terms, &lineup, None)
    }

    fn learners_name(&self) -> String {
        self.school.known_name().unwrap_or(&self.settings().name).to_owned()
    }

    pub(super) fn start_beginners_game(&mut self, rules: Rules) -> Result<(), Error> {
        let mut terms = Terms::default();
        terms.rules = rules;
        terms.names.black = self.learners_name();
        self.start(&terms, &Lineup::against(Seat::Level(Level::One), Color::Black), None)
    }

    /// It follows the match that is shown, or else has the terms of the settings.
    pub(super) fn start_even_game(&mut self) -> Result<(), Error> {
        let following = self.play.next_game().filter(|_| self.screen() == Screen::Play);
        let (game, terms) = following.unwrap_or_else(|| {
            let (game, mut terms) = self.school.even_game(&self.settings().terms);
            terms.names[game.side] = self.learners_name();
            (game, terms)
        });
        self.start(&terms, &Lineup::against(Seat::at(game.opponent), game.side), None)
    }

    /// On the New game screen, a built-in opponent follows the rank.
    pub(super) fn state_rank(&mut self, rank: Rank) {
        self.school.state_rank(rank, self.play.open.as_mut());
        if self.screen != Screen::NewGame {
            self.show(Screen::Progress);
        } else if self.next_opponent().rank().is_some() {
            self.preferences.change(|it| it.opponent = Seat::at(rank), &mut self.shell);
        }
    }

    /// The person takes the side to move, against the level that played this game
    /// if one did. The moves that led to the position are the new game's first.
    pub(super) fn start_from_replay(&mut self) -> Result<(), Error> {
        let replay = &self.shown_replay().ok_or(Error::NoGame)?.replay;
        let mut record = replay.timeline().record().up_to(replay.view().node());
        let mut seats = Color::BOTH.into_iter().filter_map(|it| Seat::recorded(&record, it));
        let opponent = seats.find(|seat| seat.rank().is_some()).unwrap_or(self.next_opponent());
        let lineup = Lineup::against(opponent, replay.view().position().to_move());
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
            for note in blanks {
                record.annotate(id, note).ok();
            }
        }
        self.begin(GameSource::New(Box::new(record), None), lineup)
    }

    pub(super) fn start_rematch(&mut self) -> Result<(), Error> {
        let (source, lineup) = self.play.rematch()?;
        self.begin(source, lineup)
    }

    fn begin(&mut self, source: GameSource, lineup: Lineup) -> Result<(), Error> {
        match self.play.prepare(source, lineup, &self.shell)? {
            Some(ready) => self.open_match(ready),
            None => Ok(()),
        }
    }

    /// Puts a match in the place of the open one, and shows it.
    pub(super) fn open_match(&mut self, ready: ReadyMatch) -> Result<(), Error> {
        self.note_result();
        if let GameSource::Resumed(path, _) = &ready.source {
            self.studies.open.take_if(|it| it.recording() == Some(path) && it.unsaved().is_none());
        }
        if let Err(error) = self.play.open_match(ready, &self.preferences.settings, &self.shell) {
            self.leave_empty_screen();
            return Err(error);
        }
        self.studies.overlay = None;
        if self.play.forbids_aids() {
            self.studies.put_judges_away();
        }
        self.show(Screen::Play);
        if let Some(open) = &mut self.play.open {
            self.school.find_owner_of(open);
        }
        Ok(())
    }

    /// An outside engine that has started once is kept in the settings, for another time.
    pub(super) fn remember_engines(&mut self) {
        let Some(open) = &self.play.open else { return };
        for color in Color::BOTH {
            if let Seat::Outside(command) = &open.lineup.seats[color] {
                self.preferences.set(Setting::Engines, command, &mut self.shell).ok();
            }
        }
    }

    pub(super) fn note_result(&mut self) {
        if let Some(open) = &mut self.play.open {
            self.school.note_result(open);
        }
    }
}
