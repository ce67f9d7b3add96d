use go_core::{Color, Handicap, Outcome, Placement, Rules, Score, Size, Victory};
use go_engine::Level;
use go_words::Language;

/// A handicap larger than this is not suggested.
const MOST_STONES: Handicap = Handicap(5);

/// A person's game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenge {
    /// The computer's level.
    pub level: Level,
    /// Black's handicap.
    pub handicap: Handicap,
    /// The person's colour.
    pub side: Color,
}

impl Challenge {
    /// A game at this level and handicap, in which the person has `side`.
    pub fn new(level: Level, handicap: Handicap, side: Color) -> Challenge {
        Challenge { level, handicap, side }
    }

    /// The game to try after this one: harder after a win, and easier after a clear loss. It is
    /// `None` if this one suits the player, or if nothing is harder or easier.
    pub fn after(self, outcome: Outcome, size: Size, rules: Rules) -> Option<Challenge> {
        let Outcome::Win(winner, victory) = outcome else { return None };
        let stones = self.handicap.stones();
        let rank = Level::ALL.partition_point(|&it| it < self.level);
        let at = |rank: usize| Some(Challenge { level: *Level::ALL.get(rank)?, ..self });
        let with = |stones| Challenge { handicap: Handicap(stones), side: Color::Black, ..self };
        let is_close = matches!(victory, Victory::Points(margin) if margin <= Score::points((size.area() / 12).into()));
        // In Capture Go a handicap is no help, since it only adds stones that can be captured.
        let has_room = rules != Rules::Capture
            && Handicap(stones.max(1)) < MOST_STONES.min(Handicap::largest(size, Placement::Fixed));
        match (winner == self.side, self.side) {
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

    /// Describes the game, as in "Level 2, with 3 handicap stones".
    pub fn in_words(self, language: Language) -> String {
        language.challenge(&self.level.to_string(), self.handicap.stones().into())
    }
}
