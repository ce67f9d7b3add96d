use go_core::{Color, Handicap, Outcome, Placement, Score, Size, Victory};
use go_engine::Level;
use go_words::Language;

use crate::messages::Messages;

/// A handicap larger than this is not suggested.
const MOST_STONES: Handicap = Handicap(5);

/// The computer's level and Black's handicap in a person's game against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenge {
    /// The computer's level.
    pub level: Level,
    /// Black's handicap.
    pub handicap: Handicap,
}

impl Challenge {
    /// A game at this level and handicap.
    pub fn new(level: Level, handicap: Handicap) -> Challenge {
        Challenge { level, handicap }
    }

    /// What the person who had `side` should try after this one: a harder game after a win, and an
    /// easier one after a clear loss. In a new handicap game they take Black. `None` if this one
    /// suits them, or nothing is harder or easier.
    pub fn after(self, outcome: Outcome, side: Color, size: Size) -> Option<Challenge> {
        let Outcome::Win(winner, victory) = outcome else { return None };
        let (stones, rank) =
            (self.handicap.stones(), Level::ALL.partition_point(|&it| it < self.level));
        let at = |rank: usize| Some(Challenge { level: *Level::ALL.get(rank)?, ..self });
        let with = |stones| Challenge { handicap: Handicap(stones), ..self };
        let is_close = matches!(victory, Victory::Points(margin) if margin <= Score::points((size.area() / 12).into()));
        let has_room =
            Handicap(stones.max(1)) < MOST_STONES.min(Handicap::largest(size, Placement::Fixed));
        match (winner == side, side) {
            (true, Color::Black) if stones > 0 => {
                Some(with(if stones > 2 { stones - 1 } else { 0 }))
            }
            (true, _) => at(rank + 1),
            (false, _) if is_close => None,
            (false, Color::White) if stones > 0 => Some(with(0)),
            (false, _) if has_room => Some(with(stones.max(1) + 1)),
            (false, _) => at(rank.checked_sub(1)?),
        }
    }

    /// "Level 2, with 3 handicap stones".
    pub fn in_words(self, language: Language) -> String {
        language.challenge(&self.level.to_string(), self.handicap.stones().into())
    }
}
