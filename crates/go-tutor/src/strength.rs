//! A learner's rank, estimated from their results, and the game that would be even for them.

use go_core::{Color, Handicap, Outcome, Placement, Record, Rules, Score, Size, Terms};
use go_engine::Rank;
use serde::{Deserialize, Serialize};

use crate::Moment;

/// How much one rank changes the logarithm of the odds of winning, as on the engine's own ladder.
const ODDS_A_RANK: f32 = 0.45;
/// What moving first is worth, in points. A handicap stone is worth twice that.
const FIRST_MOVE: f32 = 7.0;
/// No estimate falls further below the weakest rank than this.
const LEAST: f32 = -14.0;

/// How strong someone is, in ranks above the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Strength(pub f32);

/// A game against the built-in engine that the learner played unaided.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RatedGame {
    /// What tells it from any other game.
    pub name: String,
    /// When it ended.
    pub time: Moment,
    /// The strength for which it would have been even, in hundredths of a rank.
    pub opposition: i32,
    /// Whether the learner won.
    pub won: bool,
}

/// A game that the learner should win as often as not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EvenGame {
    /// The computer's rank.
    pub opponent: Rank,
    /// Black's handicap.
    pub handicap: Handicap,
    /// The learner's colour.
    pub side: Color,
}

/// On 19×19 a handicap stone is a rank. It counts for more on a smaller board.
fn ranks_a_stone(size: Size) -> f32 {
    f32::from(Size::FULL.area()) / f32::from(size.area())
}

impl Strength {
    /// That of a rank.
    pub fn of(rank: Rank) -> Strength {
        Strength(rank.steps().into())
    }

    /// The nearest rank that there is.
    pub fn rank(self) -> Rank {
        Rank::WEAKEST.stronger_by(self.0.round() as i8)
    }

    /// The estimate after each result, each of which is against some strength. Early ones move it
    /// by up to `first_step` ranks, and late ones by a fifth of that.
    pub(crate) fn history(
        results: impl Iterator<Item = (Strength, bool)>,
        first_step: f32,
    ) -> impl Iterator<Item = Strength> {
        results.zip(0..).scan(Strength::default(), move |own, ((other, has_won), count)| {
            let expected = 1.0 / (1.0 + (ODDS_A_RANK * (other.0 - own.0)).exp());
            let step = first_step * (4.0 / (4.0 + count as f32)).max(0.2);
            own.0 = (own.0 + step * (f32::from(u8::from(has_won)) - expected)).max(LEAST);
            Some(*own)
        })
    }

    /// The estimate after each of these games.
    pub fn after_each(games: &[RatedGame]) -> Vec<Strength> {
        let results = games.iter().map(|it| (Strength(it.opposition as f32 / 100.0), it.won));
        Strength::history(results, 8.0).collect()
    }

    /// Stones make up for what lies beyond the ends of the ladder. Without them, colours alternate.
    pub fn even_game(self, size: Size, games_played: usize) -> EvenGame {
        let opponent = self.rank();
        let gap = Strength::of(opponent).0 - self.0;
        let stones = (gap.abs() / ranks_a_stone(size) + 0.5).round() as u16;
        let handicap = Handicap(stones).min(Handicap::largest(size, Placement::Fixed));
        if handicap.0 < 2 {
            let is_below_ladder = opponent == Rank::WEAKEST && gap > 0.0;
            let side = if is_below_ladder { Color::Black } else { Color::BOTH[games_played % 2] };
            return EvenGame { opponent, handicap: Handicap::NONE, side };
        }
        EvenGame { opponent, handicap, side: if gap > 0.0 { Color::Black } else { Color::White } }
    }
}

impl EvenGame {
    /// `usual` with this handicap, and with rules that have a komi.
    pub fn terms(self, usual: &Terms) -> Terms {
        let mut terms = usual.clone();
        if matches!(terms.rules, Rules::Basic | Rules::Capture) {
            terms.rules = Rules::Chinese;
        }
        terms.komi = None;
        terms.handicap = self.handicap;
        terms.placement = Placement::Fixed;
        terms
    }
}

impl RatedGame {
    /// There is none for a game with no winner, for Capture Go, or from a position that was set up.
    pub fn new(
        name: String,
        record: &Record,
        side: Color,
        opponent: Strength,
    ) -> Option<RatedGame> {
        let details = record.details();
        let Outcome::Win(winner, _) = details.outcome()? else { return None };
        let stones = details.handicap().stones();
        let is_set_up = record.start().board().occupied().len() > u32::from(stones);
        if is_set_up || details.rules() == Some(Rules::Capture) {
            return None;
        }
        let komi = f64::from(details.komi().unwrap_or(Score::ZERO)) as f32;
        let black_stones = f32::from(stones.max(1)) - 0.5 - komi / (2.0 * FIRST_MOVE);
        let head_start = black_stones
            * ranks_a_stone(record.size())
            * if side == Color::Black { 1.0 } else { -1.0 };
        let opposition = (100.0 * (opponent.0 - head_start)) as i32;
        Some(RatedGame { name, time: Moment::now(), opposition, won: winner == side })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_games_find_a_learners_rank() {
        for truth in [-6.0, 4.0, 15.0, 26.0] {
            let mut games: Vec<RatedGame> = Vec::new();
            let estimate =
                |games: &[RatedGame]| Strength::after_each(games).pop().unwrap_or_default();
            for number in 0..30 {
                let game = estimate(&games).even_game(Size::FULL, number);
                let mut record = game.terms(&terms(Size::FULL)).record().unwrap();
                record.describe(go_core::Detail::Outcome("B+R".parse().ok()));
                let rated =
                    RatedGame::new(String::new(), &record, game.side, Strength::of(game.opponent))
                        .unwrap();
                games.push(RatedGame { won: truth * 100.0 > rated.opposition as f32, ..rated });
            }
            assert!((estimate(&games).0 - truth).abs() < 2.0, "{truth}: {:?}", estimate(&games));
        }
    }

    fn terms(size: Size) -> Terms {
        let mut terms = Terms::default();
        terms.size = size;
        terms
    }

    #[test]
    fn stones_are_given_only_beyond_the_ladder() {
        let game = |strength, size| {
            let EvenGame { opponent, handicap, side } = Strength(strength).even_game(size, 1);
            format!("{opponent} {handicap} {}", side.letter())
        };
        assert_eq!(game(-8.0, Size::SMALL), "25k 2 B");
        assert_eq!(game(-4.4, Size::FULL), "25k 5 B");
        assert_eq!(game(13.2, Size::FULL), "12k 0 W");
        assert_eq!(game(31.6, Size::FULL), "5d 3 W");
    }
}
