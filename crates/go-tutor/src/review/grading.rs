//! What each move of a review lost, and how much that matters.

use std::cmp::Reverse;

use go_core::{Action, ByColor, Color, Move, MoveNumber, Score};

use super::Review;

/// How many of the costliest moves are named, for each player.
const NAMED: usize = 3;

/// A move that lost points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's number.
    pub number: MoveNumber,
    /// The move.
    pub play: Move,
    /// How many points the move lost.
    pub cost: Score,
    /// The move that the judge would have played.
    pub better: Action,
}

/// How good a move was, from the best to the worst. A larger board allows a larger loss for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The judge would have played it too.
    Best,
    /// It lost next to nothing.
    Good,
    /// It seems to have lost a little, but too little to be sure of.
    Inaccuracy,
    /// It is a [`Mistake`].
    Mistake,
    /// It is a [`Mistake`] that could decide the game.
    Blunder,
}

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Until a seventh of the board has been played on: 51 moves on 19×19.
    Opening,
    /// Until three sevenths have: move 154.
    Middle,
    /// The rest.
    End,
}

impl Stage {
    /// All three, in order.
    pub const ALL: [Stage; 3] = [Stage::Opening, Stage::Middle, Stage::End];
}

impl Review {
    /// How many points a move lost against the judge's choice, once both sides of it are judged.
    pub fn loss(&self, number: MoveNumber) -> Option<Score> {
        let play = self.play(number)?;
        let before = self.judgement(number.previous())?;
        let fall = |to: Score| match play.color {
            Color::Black => before.lead - to,
            Color::White => to - before.lead,
        };
        let cost = fall(self.judgement(number)?.lead);
        let best = before.candidates.first()?;
        // A judge that sees late what was already true would blame whichever move came between.
        // If it had looked into this move and thought as well of it, that is what has happened.
        let expected = before.candidates.iter().find(|it| it.action() == play.action);
        let expected = expected.filter(|it| it.effort.saturating_mul(3) >= best.effort);
        let trusted = expected.map(|it| fall(it.lead)).filter(|&it| it < self.noise());
        let loss = trusted.map_or(cost, |trusted| trusted.min(cost));
        Some(if best.action() == play.action { Score::ZERO } else { loss.max(Score::ZERO) })
    }

    /// A move's grade. In a thorough review, a costly one has none until it has had a second look.
    pub fn grade(&self, number: MoveNumber) -> Option<Grade> {
        let halves_of_noise = 2 * self.loss(number)?.hundredths() / self.noise().hundredths();
        match halves_of_noise {
            _ if self.better_than(number)? == self.play(number)?.action => Some(Grade::Best),
            0 => Some(Grade::Good),
            1 => Some(Grade::Inaccuracy),
            _ if !self.is_sure_of(number) => None,
            2..5 => Some(Grade::Mistake),
            _ => Some(Grade::Blunder),
        }
    }

    /// What the judge would have played instead of a move, which may be that very move.
    pub fn better_than(&self, number: MoveNumber) -> Option<Action> {
        Some(self.judgement(number.previous())?.candidates.first()?.action())
    }

    /// The mistake at a move, if it lost enough to mention and the judge knew a better move.
    pub fn mistake(&self, number: MoveNumber) -> Option<Mistake> {
        self.suspect(number).filter(|_| self.is_sure_of(number))
    }

    /// Each player's three costliest mistakes, in the order in which they were made.
    pub fn costliest(&self) -> Vec<Mistake> {
        let mut named = costliest_of(self.suspects().filter(|it| self.is_sure_of(it.number)));
        named.sort_by_key(|mistake| mistake.number);
        named
    }

    /// What a player's judged moves lost on average in one part of the game, if it has any.
    pub fn average_loss(&self, color: Color, stage: Stage) -> Option<Score> {
        let set_up = self.record.start().board().occupied().len() as usize;
        let area = usize::from(self.record.size().area());
        let stage_of = |number: MoveNumber| match (7 * (set_up + number.0)).div_ceil(area) {
            ..=1 => Stage::Opening,
            2..=3 => Stage::Middle,
            _ => Stage::End,
        };
        let own = self.judged_moves().filter(|&it| {
            stage_of(it) == stage && self.play(it).is_some_and(|play| play.color == color)
        });
        let losses: Vec<i64> =
            own.filter_map(|it| Some(self.loss(it)?.hundredths().into())).collect();
        let mean = losses.iter().sum::<i64>().checked_div(losses.len() as i64)?;
        Some(Score::from_hundredths(mean as i32))
    }

    /// The moves that seem costly, however briefly they have been looked at.
    pub(super) fn suspects(&self) -> impl Iterator<Item = Mistake> {
        self.judged_moves().filter_map(|number| self.suspect(number))
    }

    fn suspect(&self, number: MoveNumber) -> Option<Mistake> {
        let cost = self.loss(number).filter(|&loss| loss >= self.noise())?;
        Some(Mistake { number, play: self.play(number)?, cost, better: self.better_than(number)? })
    }

    fn judged_moves(&self) -> impl Iterator<Item = MoveNumber> + use<> {
        (1..self.judgements.len()).map(MoveNumber)
    }

    /// The smallest loss that counts. A smaller one may be only noise in the judge's estimate.
    fn noise(&self) -> Score {
        Score::points(2 + i32::from(self.record.size().area()) / 100)
    }
}

/// Each player's three costliest, the costliest first.
pub(super) fn costliest_of(mistakes: impl IntoIterator<Item = Mistake>) -> Vec<Mistake> {
    let mut all: Vec<Mistake> = mistakes.into_iter().collect();
    all.sort_by_key(|mistake| Reverse(mistake.cost));
    let mut counts = ByColor::<usize>::default();
    all.retain(|mistake| {
        counts[mistake.play.color] += 1;
        counts[mistake.play.color] <= NAMED
    });
    all
}
