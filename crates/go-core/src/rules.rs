use std::{fmt, str::FromStr};

use crate::{Handicap, Score};

/// A set of rules. It is written `basic`, `chinese`, `japanese`, `korean`, `aga`, `new-zealand` or
/// `capture`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rules {
    /// The Chinese rules as a first course teaches them, with no komi and the simple ko rule: a
    /// move may not bring back the position of two moves before.
    #[default]
    Basic,
    /// The Chinese rules as servers apply them: a move may not bring back any earlier position.
    Chinese,
    /// Capture Go: the basic rules, but the first capture wins. With none, the game is counted.
    Capture,
    /// Territory and prisoners are counted. A long cycle may end the game with no result.
    Japanese,
    /// The same as the Japanese rules, in all that a program can tell apart.
    Korean,
    /// The American Go Association's rules, which count as the French and British ones do. A move
    /// may not bring back an earlier position with the same player to move.
    Aga,
    /// The same ko rule as the AGA's, and a chain may fill its own last liberty.
    NewZealand,
}

/// What a count adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// Living stones, and the points that they surround.
    Area,
    /// Surrounded points outside a seki, and prisoners.
    Territory,
}

/// Which earlier positions a move may not bring back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KoRule {
    /// That of two moves before.
    Simple,
    /// Any.
    Positional,
    /// Any that had the same player to move.
    Situational,
}

impl Rules {
    /// Every set of rules, in the order in which to offer them.
    pub const ALL: &[Rules] = {
        use Rules::*;
        &[Basic, Chinese, Japanese, Korean, Aga, NewZealand, Capture]
    };

    /// The name that command lines and settings use.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Basic => "basic",
            Rules::Chinese => "chinese",
            Rules::Capture => "capture",
            Rules::Japanese => "japanese",
            Rules::Korean => "korean",
            Rules::Aga => "aga",
            Rules::NewZealand => "new-zealand",
        }
    }

    /// How a game is counted.
    pub const fn scoring(self) -> Scoring {
        match self {
            Rules::Japanese | Rules::Korean => Scoring::Territory,
            _ => Scoring::Area,
        }
    }

    /// The komi unless the players choose another.
    pub fn default_komi(self, handicap: Handicap) -> Score {
        Score::from_hundredths(match self {
            Rules::Basic | Rules::Capture => 0,
            Rules::NewZealand if handicap != Handicap::NONE => 0,
            _ if handicap != Handicap::NONE => 50,
            Rules::Japanese | Rules::Korean => 650,
            Rules::NewZealand => 700,
            Rules::Chinese | Rules::Aga => 750,
        })
    }

    /// The points that White gets in the count for Black's handicap stones.
    pub fn compensation(self, handicap: Handicap) -> Score {
        Score::points(i32::from(match self {
            Rules::Basic | Rules::Chinese | Rules::Capture => handicap.stones(),
            Rules::Aga => handicap.stones().saturating_sub(1),
            Rules::Japanese | Rules::Korean | Rules::NewZealand => 0,
        }))
    }

    /// Whether a move may leave its own chain with no liberty. The chain is then captured.
    pub const fn allows_suicide(self) -> bool {
        matches!(self, Rules::NewZealand)
    }

    /// Which earlier positions a move may not bring back.
    pub fn ko_rule(self) -> KoRule {
        match self {
            Rules::Basic | Rules::Capture | Rules::Japanese | Rules::Korean => KoRule::Simple,
            Rules::Chinese => KoRule::Positional,
            Rules::Aga | Rules::NewZealand => KoRule::Situational,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

unit_error! {
    /// The error for text that names no rules.
    ParseRulesError: "the rules are one of {}",
    Rules::ALL.iter().map(|rules| rules.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    /// Reads a [name](Rules::name), in any letter case.
    fn from_str(text: &str) -> Result<Rules, ParseRulesError> {
        let named = Rules::ALL.iter().find(|rules| rules.name().eq_ignore_ascii_case(text));
        named.copied().ok_or(ParseRulesError)
    }
}
