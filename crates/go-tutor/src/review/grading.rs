//! What each move of a review lost, and how much that matters.

use go_core::{Action, Color, Move, MoveNumber, Score};

use super::{Extent, Review};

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
    /// The other moves that are part of it. Only one of the [costliest](Review::costliest) has any.
    pub extent: Extent,
    /// Whether its player led before it, and was behind after it.
    pub lost_lead: bool,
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
        let fall = |to: Score| (before.lead - to).for_side(play.color);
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

    /// The part of the game that a move is in.
    pub fn stage_of(&self, number: MoveNumber) -> Stage {
        let set_up = self.record.start().board().occupied().len() as usize;
        match (7 * (set_up + number.0)).div_ceil(self.record.size().area().into()) {
            ..=1 => Stage::Opening,
            2..=3 => Stage::Middle,
            _ => Stage::End,
        }
    }

    /// What a player's judged moves lost on average in one part of the game, if it has any.
    pub fn average_loss(&self, color: Color, stage: Stage) -> Option<Score> {
        mean(self.losses(color, stage))
    }

    pub(crate) fn losses(&self, color: Color, stage: Stage) -> impl Iterator<Item = Score> {
        let is_own = move |&it: &MoveNumber| {
            self.play(it).is_some_and(|play| play.color == color) && self.stage_of(it) == stage
        };
        self.judged_moves().filter(is_own).filter_map(|it| self.loss(it))
    }

    /// A move that seems costly, however briefly it has been looked at.
    pub(super) fn suspect(&self, number: MoveNumber) -> Option<Mistake> {
        self.slip(number).filter(|it| it.cost >= self.noise())
    }

    /// A move that seems to have lost something, which matters only if others around it did too.
    pub(super) fn slip(&self, number: MoveNumber) -> Option<Mistake> {
        let cost =
            self.loss(number).filter(|loss| 3 * loss.hundredths() >= self.noise().hundredths())?;
        let play = self.play(number)?;
        let lead = |at| Some(self.judgement(at)?.lead.for_side(play.color));
        let lost_lead =
            lead(number.previous())? >= Score::points(1) && lead(number)? <= Score::points(-1);
        Some(Mistake {
            number,
            play,
            cost,
            better: self.better_than(number)?,
            extent: Extent::Single,
            lost_lead,
        })
    }

    pub(super) fn judged_moves(&self) -> impl Iterator<Item = MoveNumber> + use<> {
        (self.first.0 + 1..self.first.0 + self.judgements.len()).map(MoveNumber)
    }

    /// The smallest loss that counts. A smaller one may be only noise in the judge's estimate.
    pub(super) fn noise(&self) -> Score {
        Score::points(2 + i32::from(self.record.size().area()) / 100)
    }
}

pub(crate) fn mean(scores: impl IntoIterator<Item = Score>) -> Option<Score> {
    let (sum, count) = scores
        .into_iter()
        .fold((0_i64, 0), |(sum, count), it| (sum + i64::from(it.hundredths()), count + 1));
    Some(Score::from_hundredths(sum.checked_div(count)? as i32))
}
