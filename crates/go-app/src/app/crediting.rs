//! Whose game a match is, and what its result adds to their progress.

use go_core::{Color, Line};
use go_engine::Engine;
use go_formats::write_sgf;
use go_library::LearnerId;
use go_tutor::{Moment, RatedGame, Training};

use super::App;
use crate::{Learner, OpenMatch, Seat};

/// A shorter game has nothing to learn from.
const FEWEST_MOVES: usize = 10;
/// Of the games that wait to be studied, only the latest are kept.
const MOST_UNSTUDIED: usize = 3;

impl App {
    /// A sentence that says whom the match on the screen counts for, unless nobody here has a name.
    /// [`UserAction::ChooseLearner`](crate::UserAction::ChooseLearner) changes that, even after the end.
    pub fn whose_game(&self) -> Option<String> {
        let (_, name) = self.shown_match()?.owner.as_ref()?;
        if !name.is_empty() {
            Some(self.language.game_counts_for(name))
        } else if self.other_learners().is_empty() {
            None
        } else {
            Some(self.language.game_counts_for(&self.language.class_nameless()))
        }
    }

    /// A match that has just been opened is the learner's, unless its recording says whose it is.
    pub(super) fn find_owner_of_game(&mut self) {
        let Some(open) = self.open_match.as_ref().filter(|it| it.learners_side().is_some()) else {
            return;
        };
        if open.outcome().is_some() {
            return;
        }
        if let Some(id) = open.recorded_owner().filter(|id| id != self.current_learner().id()) {
            self.seat_learner(Learner::read(&self.library, id, ""));
        }
        self.credit_game_to_learner();
    }

    pub(super) fn credit_game_to_learner(&mut self) {
        let Some(side) = self.open_match.as_ref().and_then(OpenMatch::learners_side) else {
            return;
        };
        let learner = self.current_learner();
        let owner = (learner.id().clone(), learner.name().to_owned());
        let Some(open) = &mut self.open_match else { return };
        let credited = open.credited_as.clone();
        if open.outcome().is_some() && credited.is_none() {
            return;
        }
        if let Some(((earlier, _), name)) = open.set_owner(owner).zip(credited) {
            let name = name + "-" + &side.letter().to_string();
            self.with_training_of(earlier, |training, _| {
                training.games.retain(|game| game.name != name);
                training.unstudied.remove(&name);
                training.problems.retain(|problem, _| !go_tutor::is_mistake_of(problem, &name));
            });
            self.credit_result();
        }
    }

    /// Adds a match that has just ended to the progress of those who played it.
    pub(super) fn note_result(&mut self) {
        let Some(open) = self.open_match.as_mut().filter(|it| it.outcome().is_some()) else {
            return;
        };
        if !std::mem::replace(&mut open.is_result_noted, true) {
            open.credited_as = Some(Moment::now().0.to_string());
            self.credit_result();
        }
    }

    fn credit_result(&mut self) {
        for side in Color::BOTH {
            let Some(open) = &self.open_match else { return };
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
            self.with_training_of(learner, |training, open| add_result(training, open, side));
        }
    }

    fn with_training_of(&mut self, id: LearnerId, change: impl FnOnce(&mut Training, &OpenMatch)) {
        let Some(open) = &self.open_match else { return };
        let mut other = None;
        let learner = match self.learner.get_mut() {
            Some(current) if *current.id() == id => current,
            _ => other.insert(Learner::read(&self.library, id, "")),
        };
        change(&mut learner.progress.training, open);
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
        game.moves().len() >= FEWEST_MOVES && Engine::suits_a_network(&game)
    }
}

fn add_result(training: &mut Training, open: &OpenMatch, side: Color) {
    if !open.is_worth_studying() {
        return;
    }
    let record = open.timeline().record();
    let name = format!("{}-{}", open.credited_as.as_deref().unwrap_or_default(), side.letter());
    if let Some(opponent) = open.lineup.seats[side.opponent()].strength()
        && open.is_own_work()
    {
        training.games.extend(RatedGame::new(name.clone(), record, side, opponent));
    }
    training.unstudied.insert(name, write_sgf(&record.up_to(Line::main(record).end())));
    while training.unstudied.len() > MOST_UNSTUDIED {
        training.unstudied.pop_first();
    }
}
