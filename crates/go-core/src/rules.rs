use crate::{Handicap, Score};

/// A preset of the Chinese rules. All forbid suicide and count area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Rules {
    /// The simple ko rule: a move may not bring back the position of two moves before.
    #[default]
    Basic,
    /// As on KGS and OGS: a move may not bring back any earlier position (positional superko).
    Chinese,
    /// Capture Go: the basic rules, but the first capture wins. With none, the game is counted.
    Capture,
}

impl Rules {
    /// The komi unless the players choose another.
    pub fn default_komi(self, handicap: Handicap) -> Score {
        match self {
            Rules::Basic | Rules::Capture => Score::ZERO,
            Rules::Chinese if handicap == Handicap::NONE => Score::from_hundredths(750),
            Rules::Chinese => Score::from_hundredths(50),
        }
    }
}
