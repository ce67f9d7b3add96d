//! Whose game a match is, and what its result adds to their progress.

use go_core::{Color, Line, NodeId, Note, Outcome, Property, Record, Rules, Terms};
use go_formats::write_sgf;
use go_library::LearnerId;
use go_tutor::{EvenGame, Moment, RatedGame, Strength, Training};
use go_words::Language;

use super::School;
use crate::{Learner, OpenMatch, Seat};

/// A shorter game has nothing to learn from.
const FEWEST_MOVES: usize = 10;
/// Of the games that wait to be studied, only the latest are kept.
const MOST_UNSTUDIED: usize = 3;
/// The property of such a game that says which side the learner played.
const LEARNERS_SIDE: &str = "WQS";

impl School {
    pub(crate) fn whose_game(&self, open: &OpenMatch, words: Language) -> Option<String> {
        match open.owner.as_ref()?.1.as_str() {
            "" if self.other_learners().is_empty() => None,
            "" => Some(words.game_counts_for(&words.class_nameless())),
            name => Some(words.game_counts_for(name)),
        }
    }

    /// A match that has just been opened is the learner's, unless its recording says whose it is.
    pub(crate) fn find_owner_of(&mut self, open: &mut OpenMatch) {
        if open.learners_side().is_none() || open.outcome().is_some() {
            return;
        }
        if let Some(id) = open.recorded_owner().filter(|id| id != self.current_learner().id()) {
            self.seat_learner(Learner::read(&self.library, id, ""));
        }
        self.credit_to_learner(open);
    }

    pub(super) fn credit_to_learner(&mut self, open: &mut OpenMatch) {
        let Some(side) = open.learners_side() else { return };
        if open.outcome().is_some() && open.credited_as.is_none() {
            return;
        }
        let learner = self.current_learner();
        if let Some((earlier, _)) =
            open.set_owner((learner.id().clone(), learner.name().to_owned()))
            && open.credited_as.is_some()
        {
            let name = credited_name(open, side);
            self.with_training_of(earlier, |training| {
                training.games.retain(|game| game.name != name);
                training.unstudied.remove(&name);
                training.problems.retain(|problem, _| !go_tutor::is_mistake_of(problem, &name));
            });
            self.credit_result(open);
        }
    }

    /// Adds a match that has just ended to the progress of those who played it.
    pub(crate) fn note_result(&mut self, open: &mut OpenMatch) {
        if open.outcome().is_some() && !std::mem::replace(&mut open.is_result_noted, true) {
            open.credited_as = Some(Moment::now().0.to_string());
            self.credit_result(open);
            if open.next_game.is_some() {
                open.show_guests(&[]);
            }
        }
    }

    fn credit_result(&mut self, open: &mut OpenMatch) {
        for side in Color::BOTH {
            let name = open.view().details().name(side).unwrap_or_default();
            let learner = match (&open.lineup.seats[side], &open.owner) {
                (Seat::Person, Some((owner, _))) => owner.clone(),
                // Of two people at one board, the learner is the one who has their name.
                (Seat::Person, None)
                    if !name.is_empty()
                        && self.current_learner().name().to_lowercase() == name.to_lowercase() =>
                {
                    self.current_learner().id().clone()
                }
                (Seat::Friend, _) if self.library.is_club() && !name.is_empty() => {
                    let holder = open.invitation().and_then(|it| it.tokens().seats()[side]?.holder);
                    let Some(browser) = holder else { continue };
                    let mut visitor = Learner::visitor(&self.library, browser, name);
                    add_result(&mut visitor.progress.training, open, side);
                    visitor.save_changes();
                    continue;
                }
                _ => continue,
            };
            self.with_training_of(learner, |training| add_result(training, open, side));
        }
    }

    /// Sets the present learner's estimate, and with it the game that is to follow a finished match.
    pub(crate) fn state_rank(&mut self, rank: go_engine::Rank, open: Option<&mut OpenMatch>) {
        self.with_training_of(self.current_learner().id().clone(), |training| {
            training.state_rank(rank, Moment::now());
            if let Some(open) = open.filter(|it| it.outcome().is_some())
                && let Some(side) = open.learners_side()
            {
                open.next_game = game_after(open, side, training);
            }
        });
    }

    pub(crate) fn with_training_of(&mut self, id: LearnerId, change: impl FnOnce(&mut Training)) {
        let mut other = None;
        let learner = match self.learner.get_mut() {
            Some(current) if *current.id() == id => current,
            _ => other.insert(Learner::read(&self.library, id, "")),
        };
        change(&mut learner.progress.training);
        learner.save_changes();
        // Whoever is at the screen stays the one who learned last.
        if other.is_some()
            && let Some(current) = self.learner.get_mut().filter(|it| it.is_sound())
        {
            current.save();
        }
    }
}

impl OpenMatch {
    /// Whether it is a game whose mistakes could be made into problems.
    pub fn is_worth_studying(&self) -> bool {
        let game = self.view().request().game;
        game.moves().len() >= FEWEST_MOVES && game.rules() != Rules::Capture
    }
}

/// Two people may both be credited with one game, and may later be merged into one.
fn credited_name(open: &OpenMatch, side: Color) -> String {
    format!("{}-{}", open.credited_as.as_deref().unwrap_or_default(), side.letter())
}

fn add_result(training: &mut Training, open: &mut OpenMatch, side: Color) {
    let best = training.strengths().into_iter().map(Strength::rank).max();
    add_game(training, open, side);
    let rank = training.strength().map(Strength::rank);
    if let Some((rank, best)) = rank.zip(best)
        && rank > best
    {
        open.new_rank = Some((side, rank));
    }
    open.next_game = game_after(open, side, training);
}

fn game_after(open: &OpenMatch, side: Color, training: &Training) -> Option<EvenGame> {
    let opponent = open.lineup.seats[side.opponent()].rank()?;
    let terms = Terms::of(open.timeline().record());
    match open.outcome() {
        Some(Outcome::Win(winner, _)) if terms.rules == Rules::Capture => {
            EvenGame::after_capture_go(opponent, side, winner == side)
        }
        _ if terms.rules == Rules::Capture => None,
        // Any game that could be suggested to a newcomer would be easier than one that they won with help.
        Some(Outcome::Win(winner, _)) if winner == side && training.strength().is_none() => None,
        _ => Some(training.even_game(&terms)),
    }
}

fn add_game(training: &mut Training, open: &OpenMatch, side: Color) {
    if !open.is_worth_studying() {
        return;
    }
    let record = open.timeline().record();
    let name = credited_name(open, side);
    if let Some(opponent) = open.lineup.seats[side.opponent()].rank()
        && open.is_own_work()
    {
        training.games.extend(RatedGame::new(name.clone(), record, side, Strength::of(opponent)));
    }
    let mut game = record.up_to(Line::main(record).end());
    let property = Property { name: LEARNERS_SIDE.into(), values: vec![side.letter().into()] };
    game.annotate(NodeId::ROOT, Note::Properties(vec![property])).ok();
    training.unstudied.insert(name, write_sgf(&game));
    while training.unstudied.len() > MOST_UNSTUDIED {
        training.unstudied.pop_first();
    }
}

/// The side that the learner played in a game that waits to be studied under this name.
pub(super) fn side_to_study(game: &Record, name: &str) -> Color {
    // Progress that was stored without the property has the side only at the end of the name.
    let said = game[NodeId::ROOT]
        .property(LEARNERS_SIDE)
        .and_then(<[String]>::first)
        .map_or(name, String::as_str);
    if said.ends_with(Color::White.letter()) { Color::White } else { Color::Black }
}

#[test]
fn a_stored_side_comes_before_that_of_an_older_name() {
    let side = |sgf: &str, name| {
        let games = go_formats::Collection::read(sgf.as_bytes()).unwrap();
        side_to_study(&games.games().next().unwrap().unwrap().record, name)
    };
    let sides = [
        side("(;WQS[B])", "17-W"),
        side("(;WQS[W])", "17"),
        side("(;SZ[9])", "17-W"),
        side("(;SZ[9])", "17-B"),
    ];
    assert_eq!(sides, [Color::Black, Color::White, Color::White, Color::Black]);
}
