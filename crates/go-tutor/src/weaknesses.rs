//! What one player keeps getting wrong, over many games.

use std::cmp::Reverse;

use go_core::{Board, Color, Score};

use crate::{Cause, Mistake, Reason, Review, Stage, review::mean};

/// With fewer games than this, the earlier ones and the later ones say nothing of a trend.
const FEWEST_FOR_TREND: usize = 6;

/// What a review has found in one side's play.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// What each move lost, by [`Stage`].
    losses: [Vec<Score>; 3],
    mistakes: Vec<Example>,
}

/// One mistake out of many games.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// The mistake.
    pub mistake: Mistake,
    /// Why it is one, if that is proved.
    pub reason: Option<Reason>,
    /// When it was made.
    pub stage: Stage,
    /// The stones after it.
    pub board: Board,
}

/// All the mistakes that have one cause.
#[derive(Clone, Debug)]
pub struct Weakness<'a> {
    /// The cause, or none for the mistakes that have no reason.
    pub cause: Option<Cause>,
    /// What they cost in a game, on average.
    pub cost: Score,
    /// The same in the earlier half of the games and in the later, if there are enough.
    pub trend: Option<[Score; 2]>,
    /// Each with the number of its game, from 0, and the costliest first.
    pub examples: Vec<(usize, &'a Example)>,
}

/// The findings of many games, the earliest first.
#[derive(Clone, Debug)]
pub struct Weaknesses<'a>(pub Vec<&'a Findings>);

impl Findings {
    /// Those of a complete review.
    pub fn of(review: &Review, side: Color) -> Findings {
        let example = |mistake: Mistake| Example {
            reason: review.reason(mistake.number).copied(),
            stage: review.stage_of(mistake.number),
            board: review.game_after(mistake.number).position().board().clone(),
            mistake,
        };
        Findings {
            losses: Stage::ALL.map(|stage| review.losses(side, stage).collect()),
            mistakes: review.mistakes_of(side).into_iter().map(example).collect(),
        }
    }

    /// What a move lost on average.
    pub fn average_loss(&self) -> Option<Score> {
        mean(self.losses.iter().flatten().copied())
    }

    fn cost_of(&self, cause: Option<Cause>) -> Score {
        let alike = self.mistakes.iter().filter(|it| it.cause() == cause);
        alike.fold(Score::ZERO, |sum, it| sum + it.mistake.cost)
    }
}

impl Example {
    fn cause(&self) -> Option<Cause> {
        self.reason.map(|it| it.cause)
    }
}

impl<'a> Weaknesses<'a> {
    /// What a move lost on average in one part of the game.
    pub fn average_loss(&self, stage: Stage) -> Option<Score> {
        loss_in(&self.0, stage)
    }

    /// The same in the earlier half of the games and in the later, if there are enough.
    pub fn trend_in(&self, stage: Stage) -> Option<[Score; 2]> {
        self.trend(|games| loss_in(games, stage))
    }

    /// How many mistakes were made in one part of the game.
    pub fn mistakes_in(&self, stage: Stage) -> usize {
        self.examples().filter(|it| it.1.stage == stage).count()
    }

    /// The costliest cause comes first, and the mistakes that have none come last.
    pub fn by_cause(&self) -> Vec<Weakness<'a>> {
        let mut all = Vec::new();
        for cause in Cause::ALL.map(Some).into_iter().chain([None]) {
            let cost = |games: &[&Findings]| mean(games.iter().map(|it| it.cost_of(cause)));
            let mut examples: Vec<_> = self.examples().filter(|it| it.1.cause() == cause).collect();
            examples.sort_by_key(|it| Reverse(it.1.mistake.cost));
            if !examples.is_empty() {
                let (cost, trend) = (cost(&self.0).unwrap_or_default(), self.trend(cost));
                all.push(Weakness { cause, cost, trend, examples });
            }
        }
        all.sort_by_key(|it| (it.cause.is_none(), Reverse(it.cost)));
        all
    }

    fn examples(&self) -> impl Iterator<Item = (usize, &'a Example)> {
        let games = self.0.iter().enumerate();
        games.flat_map(|(game, it)| it.mistakes.iter().map(move |example| (game, example)))
    }

    fn trend(&self, measure: impl Fn(&[&Findings]) -> Option<Score>) -> Option<[Score; 2]> {
        let (earlier, later) = self.0.split_at(self.0.len() / 2);
        Some([measure(earlier)?, measure(later)?]).filter(|_| self.0.len() >= FEWEST_FOR_TREND)
    }
}

fn loss_in(games: &[&Findings], stage: Stage) -> Option<Score> {
    mean(games.iter().flat_map(|it| it.losses[stage as usize].iter().copied()))
}
