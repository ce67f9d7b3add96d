use std::{fmt, str::FromStr};

use crate::Level;

const KYU_RANKS: u8 = 25;

/// An estimate of how well someone plays, as clubs give it. It is written `25k` to `1k`, and then
/// `1d` to `5d`. A stronger rank is greater.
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
    /// 25 kyu.
    pub const WEAKEST: Rank = Rank(0);
    /// The engine's best.
    pub const STRONGEST: Rank = Rank(KYU_RANKS + 4);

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

    /// The nearest level, which stands in for this rank in a game that no network can judge.
    pub(crate) fn level(self) -> Level {
        let gap = |level: &Level| level.rank_steps().abs_diff(self.0 as i8);
        Level::ALL.iter().copied().min_by_key(gap).unwrap_or(Level::Five)
    }
}

impl Level {
    /// How many ranks it plays above 25 kyu. `docs/dev/benchmarks.md` has the matches.
    pub fn rank_steps(self) -> i8 {
        match self {
            Level::One => -5,
            Level::Two => 6,
            Level::Three => 14,
            Level::Four => 19,
            Level::Five => Rank::STRONGEST.0 as i8,
        }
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

#[test]
fn ranks_are_read_as_people_write_them() {
    let read = |text: &str| text.parse::<Rank>().ok().map(|it| it.to_string());
    let ranks = ["25K", "1 kyu", "1-dan", "5d"].map(|it| read(it).unwrap());
    assert_eq!(ranks, ["25k", "1k", "1d", "5d"]);
    assert!(["0k", "26k", "6d", "12", "k", ""].into_iter().all(|it| read(it).is_none()));
}
