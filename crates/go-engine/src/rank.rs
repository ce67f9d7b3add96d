//! The one scale of strength: the ranks, five of which are also called levels.

use std::{fmt, str::FromStr};

const KYU_RANKS: u8 = 30;
const DAN_RANKS: u8 = 9;

/// An estimate of how well someone plays, as clubs give it. It is written `30k` to `1k`, and then
/// `1d` to `9d`. A stronger rank is greater.
///
/// ```
/// use go_engine::Rank;
///
/// let rank: Rank = "12 kyu".parse()?;
/// assert_eq!(rank.stronger_by(13).to_string(), "2d");
/// # Ok::<(), go_engine::ParseRankError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

/// The error for text that is not a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the ranks run from {} to {}", Rank::WEAKEST, Rank::STRONGEST)]
#[non_exhaustive]
pub struct ParseRankError;

impl Rank {
    /// 30 kyu, the gentlest opponent.
    pub const WEAKEST: Rank = Rank(0);
    /// 9 dan, the engine's full search.
    pub const STRONGEST: Rank = Rank::dan(DAN_RANKS);

    /// So many kyu, or the nearest rank that there is.
    pub const fn kyu(number: u8) -> Rank {
        Rank(KYU_RANKS.saturating_sub(number))
    }

    pub(crate) const fn dan(number: u8) -> Rank {
        Rank(KYU_RANKS + number - 1)
    }

    /// Every rank, from the weakest.
    pub fn all() -> impl DoubleEndedIterator<Item = Rank> + Clone {
        (Rank::WEAKEST.0..=Rank::STRONGEST.0).map(Rank)
    }

    /// The rank that is so many steps above this one, or below it, as far as there are ranks.
    pub fn stronger_by(self, steps: i8) -> Rank {
        Rank(self.0.saturating_add_signed(steps)).min(Rank::STRONGEST)
    }

    /// How many ranks lie below this one.
    pub fn steps(self) -> u8 {
        self.0
    }

    /// Whether it is counted in dan, and not in kyu.
    pub fn is_dan(self) -> bool {
        self.0 >= KYU_RANKS
    }

    /// How many kyu or dan it is.
    pub fn number(self) -> u8 {
        if self.is_dan() { self.0 - KYU_RANKS + 1 } else { KYU_RANKS - self.0 }
    }

    /// The level that names this rank, if one does.
    pub fn level(self) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.rank() == self)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number(), if self.is_dan() { 'd' } else { 'k' })
    }
}

impl FromStr for Rank {
    type Err = ParseRankError;

    fn from_str(text: &str) -> Result<Rank, ParseRankError> {
        let text = text.to_ascii_lowercase().replace([' ', '-'], "");
        let short = text.replace("kyu", "k").replace("dan", "d");
        Rank::all().find(|rank| rank.to_string() == short).ok_or(ParseRankError)
    }
}

/// A name for one of five ranks. It is written `1` to `5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 30 kyu, which plays so as to lose to someone who has just learned the rules.
    One,
    /// 20 kyu.
    Two,
    /// 12 kyu.
    Three,
    /// 5 kyu.
    Four,
    /// 9 dan, which searches for two seconds on all cores.
    Five,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Level] = &[Level::One, Level::Two, Level::Three, Level::Four, Level::Five];

    /// From 1 to 5.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The rank that it names.
    pub fn rank(self) -> Rank {
        match self {
            Level::One => Rank::WEAKEST,
            Level::Two => Rank::kyu(20),
            Level::Three => Rank::kyu(12),
            Level::Four => Rank::kyu(5),
            Level::Five => Rank::STRONGEST,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The error for text that is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels run from 1 to {}", Level::ALL.len())]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        Level::ALL.iter().copied().find(|level| level.to_string() == text).ok_or(ParseLevelError)
    }
}

#[test]
fn ranks_are_read_as_people_write_them() {
    let read = |text: &str| text.parse::<Rank>().ok().map(|it| it.to_string());
    let ranks = ["30K", "1 kyu", "1-dan", "9d"].map(|it| read(it).unwrap());
    assert_eq!(ranks, ["30k", "1k", "1d", "9d"]);
    assert!(["0k", "31k", "10d", "12", "k", ""].into_iter().all(|it| read(it).is_none()));
}
