//! A learner's rank, estimated from their results, and the game that would be even for them.

use go_core::{Color, Handicap, Outcome, Placement, Record, Rules, Score, Size, Terms};
use go_engine::{Level, Rank};
use serde::{Deserialize, Serialize};

use crate::{Moment, Training};

/// How much one rank changes the logarithm of the odds of winning, as on the engine's own ladder.
const ODDS_A_RANK: f32 = 0.45;
/// What moving first is worth, in points. A handicap stone is worth twice that.
const FIRST_MOVE: f32 = 7.0;
/// No estimate falls further below the weakest rank than this.
const LEAST: f32 = -9.0;
/// Someone with no results is taken to need a little help against the weakest rank.
const NEWCOMER: Strength = Strength(-2.0);
/// So many results come before an estimate is settled. A win among them raises it to near the loser's rank.
const EARLY_RESULTS: usize = 4;
/// The ladder that results are now won on.
const LADDER: u8 = 1;
/// Places on the first ladder, in ranks above its 25 kyu, and the strengths that matches gave them.
/// A result does not say what board it was on, so these lie between those of 9×9 and of 19×19.
const FIRST_LADDER: [(f32, f32); 7] =
    [(-5.0, 0.0), (0.0, 3.0), (6.0, 11.0), (12.0, 20.0), (17.0, 27.0), (22.0, 32.0), (29.0, 37.0)];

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
    /// The strength for which it would have been even, in hundredths of a rank on its ladder.
    pub opposition: i32,
    /// The ranks that it was played against: 0 for the first ladder's, and 1 for today's.
    #[serde(skip_serializing_if = "is_first")]
    pub ladder: u8,
    /// Whether the learner won.
    pub won: bool,
}

fn is_first(ladder: &u8) -> bool {
    *ladder == 0
}

/// What a learner has said that their rank is. Their estimate goes on from there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StatedRank {
    /// How many ranks it is above 30 kyu.
    pub steps: u8,
    /// When they said so.
    pub time: Moment,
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

    /// Takes in the result that follows `count` others. The first moves the estimate by up to
    /// `first_step` ranks, and late ones by a fifth of that.
    pub(crate) fn learn(&mut self, other: Strength, has_won: bool, count: usize, first_step: f32) {
        let expected = 1.0 / (1.0 + (ODDS_A_RANK * (other.0 - self.0)).exp());
        let step = first_step * (4.0 / (4.0 + count as f32)).max(0.2);
        self.0 = (self.0 + step * (f32::from(u8::from(has_won)) - expected)).max(LEAST);
    }
}

impl Training {
    /// The estimate of the learner's strength at the start, and after each game.
    pub fn strengths(&self) -> Vec<Strength> {
        let mut own = NEWCOMER;
        let mut count = 0;
        let mut history = Vec::new();
        let before_statement = self
            .games
            .iter()
            .take_while(|game| self.stated.is_some_and(|it| game.time <= it.time))
            .count();
        for played in 0..=self.games.len() {
            if let Some(stated) = self.stated.filter(|_| played == before_statement) {
                (own, count) = (Strength(stated.steps.into()), EARLY_RESULTS);
            }
            history.push(own);
            let Some(game) = self.games.get(played) else { break };
            own.learn(game.strength(), game.won, count, 8.0);
            if game.won && count < EARLY_RESULTS {
                own.0 = own.0.max(game.strength().0 - 2.0);
            }
            count += 1;
        }
        history
    }

    /// The present estimate, unless they have neither played nor said what their rank is.
    pub fn strength(&self) -> Option<Strength> {
        self.strengths().pop().filter(|_| self.stated.is_some() || !self.games.is_empty())
    }

    /// Sets the estimate, which later games then move.
    pub fn state_rank(&mut self, rank: Rank, time: Moment) {
        self.stated = Some(StatedRank { steps: rank.steps(), time });
    }

    /// The game to play next on these terms. Stones make up for what lies beyond the ends of the
    /// ladder. Without them colours alternate, unless there is no komi to make that fair.
    pub fn even_game(&self, terms: &Terms) -> EvenGame {
        let mut own = self.strength().unwrap_or(NEWCOMER);
        // Losses alone say little of someone who began with a strong opponent, so try half-way down.
        let is_unplaced = self.stated.is_none() && self.games.iter().all(|it| !it.won);
        if let Some(last) = self.games.last().filter(|it| is_unplaced && it.strength().0 > 4.0) {
            own.0 = last.strength().0 / 2.0 - 2.0;
        }
        let stone = ranks_a_stone(terms.size);
        let has_komi = terms.rules.default_komi(Handicap::NONE) > Score::ZERO;
        let opponent = Strength(own.0 + if has_komi { 0.0 } else { stone / 2.0 }).rank();
        let gap = Strength::of(opponent).0 - own.0;
        let stones = (gap.abs() / stone + 0.5).round() as u16;
        let handicap = Handicap(stones).min(Handicap::largest(terms.size, Placement::Fixed));
        if handicap.0 >= 2 && gap.abs() > 1.0 {
            return EvenGame {
                opponent,
                handicap,
                side: if gap > 0.0 { Color::Black } else { Color::White },
            };
        }
        let alternates = has_komi && own.0 >= 0.0;
        let side = if alternates { Color::BOTH[self.games.len() % 2] } else { Color::Black };
        EvenGame { opponent, handicap: Handicap::NONE, side }
    }
}

impl EvenGame {
    /// Capture Go has no estimate, so a win leads to the next level and a loss to the one before.
    pub fn after_capture_go(opponent: Rank, side: Color, has_won: bool) -> Option<EvenGame> {
        let mut ranks = Level::ALL.iter().map(|it| it.rank());
        let opponent = if has_won {
            ranks.find(|&it| it > opponent)
        } else {
            ranks.rfind(|&it| it < opponent)
        };
        Some(EvenGame { opponent: opponent?, handicap: Handicap::NONE, side })
    }

    /// `usual` with this handicap, and the komi that goes with it.
    pub fn terms(self, usual: &Terms) -> Terms {
        let mut terms = usual.clone();
        terms.komi = None;
        terms.handicap = self.handicap;
        terms.placement = Placement::Fixed;
        terms
    }
}

impl RatedGame {
    /// Its opposition on today's ladder.
    fn strength(&self) -> Strength {
        let place = self.opposition as f32 / 100.0;
        if !is_first(&self.ladder) {
            return Strength(place);
        }
        let above =
            FIRST_LADDER.partition_point(|it| it.0 < place).clamp(1, FIRST_LADDER.len() - 1);
        let ((from, low), (to, high)) = (FIRST_LADDER[above - 1], FIRST_LADDER[above]);
        let within = place.clamp(from, to);
        Strength(low + (high - low) * (within - from) / (to - from) + place - within)
    }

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
        Some(RatedGame {
            name,
            time: Moment::now(),
            opposition,
            ladder: LADDER,
            won: winner == side,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms(size: Size, rules: Rules) -> Terms {
        let mut terms = Terms::default();
        (terms.size, terms.rules) = (size, rules);
        terms
    }

    fn game(opposition: i32, ladder: u8, won: bool) -> RatedGame {
        RatedGame { opposition, ladder, won, ..RatedGame::default() }
    }

    fn rank_after(games: &[RatedGame]) -> String {
        let training = Training { games: games.into(), ..Training::default() };
        training.strength().unwrap().rank().to_string()
    }

    #[test]
    fn even_games_find_a_learners_rank_with_komi_or_without() {
        for usual in [terms(Size::FULL, Rules::Chinese), terms(Size::SMALL, Rules::Basic)] {
            for truth in [-4.0, 4.0, 15.0, 31.0] {
                let mut training = Training::default();
                for _ in 0..36 {
                    let game = training.even_game(&usual);
                    let mut record = game.terms(&usual).record().unwrap();
                    record.describe(go_core::Detail::Outcome("B+R".parse().ok()));
                    let rated = RatedGame::new(
                        String::new(),
                        &record,
                        game.side,
                        Strength::of(game.opponent),
                    )
                    .unwrap();
                    training
                        .games
                        .push(RatedGame { won: truth * 100.0 > rated.opposition as f32, ..rated });
                }
                let estimate = training.strength().unwrap();
                assert!((estimate.0 - truth).abs() < 2.5, "{truth}: {estimate:?}");
            }
        }
    }

    #[test]
    fn a_first_win_against_a_strong_opponent_is_believed() {
        assert_eq!(rank_after(&[game(2500, LADDER, true)]), "7k");
    }

    #[test]
    fn a_stated_rank_replaces_earlier_results_and_later_ones_move_it() {
        let mut training = Training { games: vec![game(0, LADDER, false)], ..Training::default() };
        training.state_rank(Rank::kyu(8), Moment(1));
        assert_eq!(training.strength(), Some(Strength::of(Rank::kyu(8))));
        training.games.push(RatedGame { time: Moment(2), ..game(2200, LADDER, true) });
        assert_eq!(training.strength().unwrap().rank(), Rank::kyu(6));
    }

    #[test]
    fn results_on_the_first_ladder_count_for_what_those_opponents_were_worth() {
        let level_with = |place: f32| {
            let games: Vec<_> =
                (0..60).map(|it| game((100.0 * place) as i32, 0, it % 2 == 0)).collect();
            rank_after(&games)
        };
        for (place, steps) in FIRST_LADDER {
            assert_eq!(level_with(place), Strength(steps).rank().to_string());
        }
        assert_eq!(game(-800, 0, true).strength(), Strength(FIRST_LADDER[0].1 - 3.0));
    }

    #[test]
    fn stones_are_given_only_beyond_the_ladder() {
        let next = |games: &[RatedGame], size, rules| {
            let training = Training { games: games.into(), ..Training::default() };
            let EvenGame { opponent, handicap, side } = training.even_game(&terms(size, rules));
            format!("{opponent} {handicap} {}", side.letter())
        };
        assert_eq!(next(&[], Size::SMALL, Rules::Basic), "30k 0 B");
        assert_eq!(next(&[game(-200, LADDER, false)], Size::SMALL, Rules::Basic), "30k 2 B");
        assert_eq!(next(&[game(2000, LADDER, true)], Size::FULL, Rules::Chinese), "12k 0 W");
        assert_eq!(next(&[game(2000, LADDER, true)], Size::SMALL, Rules::Basic), "10k 0 B");
        assert_eq!(next(&[game(2400, LADDER, false)], Size::FULL, Rules::Chinese), "20k 0 W");
        assert_eq!(next(&[game(4260, LADDER, true)], Size::FULL, Rules::Chinese), "9d 3 W");
    }

    #[test]
    fn capture_go_climbs_the_levels() {
        let after =
            |rank, has_won| Some(EvenGame::after_capture_go(rank, Color::Black, has_won)?.opponent);
        assert_eq!(after(Rank::WEAKEST, true), Some(Level::Two.rank()));
        assert_eq!(after(Rank::kyu(15), false), Some(Level::Two.rank()));
        assert_eq!((after(Rank::WEAKEST, false), after(Rank::STRONGEST, true)), (None, None));
    }
}
