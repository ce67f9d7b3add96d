//! What the search keeps of a network's answer.

use go_core::{Action, Color, Focus, Game, PointSet, Score, Size};
use go_network::{Evaluation, Inputs};

use crate::{
    owners::{Owners, sign},
    vertex::Vertex,
};

/// In a fight, the chance that a pass is given, and the power that the other moves' chances are
/// raised to. The move that solves a problem is seldom the one that comes to mind.
const FIGHT_PASS: f32 = 0.02;
const FIGHT_POWER: f32 = 0.25;
/// Beyond so many points of its stakes, more matters less and less.
const WIDEST_SPREAD: f32 = 16.0;

/// How a game stands, from Black's side.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    pub(super) win_rate: f32,
    /// In points, komi included.
    pub(super) lead: f32,
}

#[derive(Debug)]
pub(super) struct Estimate {
    pub(super) value: Value,
    /// The likeliest first.
    pub(super) moves: Box<[(Action, f32)]>,
    /// Black's share of each point, row by row from the top, in steps of `1 / i8::MAX`.
    shares: Box<[i8]>,
}

impl Estimate {
    /// Its moves other than the pass.
    pub(super) fn points(&self) -> impl Iterator<Item = (Vertex, f32)> {
        self.moves.iter().filter_map(|&(action, prior)| Some((Vertex::of(action.point()?), prior)))
    }

    /// The mean of one or more evaluations of a position, with only its likeliest moves.
    pub(super) fn mean(
        evaluations: &[Evaluation],
        most_moves: usize,
        focus: Option<Focus>,
    ) -> Estimate {
        let weight = 1.0 / evaluations.len() as f32;
        let mut value = Value::default();
        let mut moves: Vec<_> = evaluations[0].policy().map(|(action, _)| (action, 0.0)).collect();
        let mut shares: Vec<f32> = evaluations[0].ownership().map(|_| 0.0).collect();
        for evaluation in evaluations {
            value.win_rate += weight * evaluation.win_rate();
            value.lead += weight * evaluation.lead();
            for ((_, sum), (_, chance)) in moves.iter_mut().zip(evaluation.policy()) {
                *sum += weight * chance;
            }
            for (sum, (_, share)) in shares.iter_mut().zip(evaluation.ownership()) {
                *sum += weight * share;
            }
        }
        if let Some(Focus::Fight { area, stakes }) = focus {
            confine(&mut moves, area);
            let points = evaluations[0].ownership().map(|it| it.0).zip(&shares);
            value.lead = points.filter(|it| stakes.contains(it.0)).map(|it| it.1).sum();
        }
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let in_steps = |share: f32| (share * f32::from(i8::MAX)).round() as i8;
        Estimate {
            value,
            moves: moves.into_iter().take(most_moves).collect(),
            shares: shares.into_iter().map(in_steps).collect(),
        }
    }
}

fn confine(moves: &mut Vec<(Action, f32)>, area: PointSet) {
    moves.retain(|it| it.0.point().is_some_and(|point| area.contains(point)));
    moves.iter_mut().for_each(|it| it.1 = it.1.max(f32::MIN_POSITIVE).powf(FIGHT_POWER));
    let total: f32 = moves.iter().map(|it| it.1).sum();
    moves.iter_mut().for_each(|it| it.1 *= (1.0 - FIGHT_PASS) / total);
    moves.push((Action::Pass, FIGHT_PASS));
}

/// A network is not taught what follows two passes, so it is then shown just the stones.
pub(super) fn inputs_of(game: &Game, komi: Score) -> Inputs {
    match game.trailing_passes() {
        0 | 1 => Inputs::new(game, komi),
        _ => Inputs::new(&Game::new(game.position().clone(), game.rules()), komi),
    }
}

/// The mean ownership of estimates whose weights add up to 1.
pub(super) fn owners(size: Size, estimates: &[(&Estimate, f32)]) -> Owners {
    let mut indices = 0..;
    Owners::from_fn(size, |_| {
        let index = indices.next().unwrap_or_default();
        let parts = estimates.iter().map(|(it, weight)| weight * f32::from(it.shares[index]));
        parts.sum::<f32>() / f32::from(i8::MAX)
    })
}

/// What the search tries to raise: the chance of winning, and the lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Utility {
    win_weight: f32,
    lead_weight: f32,
    expected_lead: f32,
    /// Points further than this from the expected lead count for less and less.
    spread: f32,
}

impl Utility {
    /// The lead counts for more when the win is not in doubt, so that play stays natural to the end.
    pub(super) fn for_winning(size: Size, expected: Value) -> Utility {
        let certainty = (2.0 * expected.win_rate - 1.0).powi(2);
        Utility {
            win_weight: 1.0,
            lead_weight: 0.3 + 0.5 * certainty,
            expected_lead: expected.lead,
            spread: 0.75 * f32::from(size.area()).sqrt(),
        }
    }

    /// Playing only to win gives a poor estimate of the lead.
    pub(super) fn for_points(size: Size, expected: Value) -> Utility {
        Utility { win_weight: 0.5, lead_weight: 0.8, ..Utility::for_winning(size, expected) }
    }

    /// Only the stakes count, whoever wins the game.
    pub(super) fn for_stakes(stakes: PointSet, expected: Value) -> Utility {
        let spread = (stakes.len() as f32).clamp(1.0, WIDEST_SPREAD);
        Utility { win_weight: 0.0, lead_weight: 1.0, expected_lead: expected.lead, spread }
    }

    pub(super) fn of(&self, value: Value, color: Color) -> f32 {
        let surprise = (value.lead - self.expected_lead) / self.spread;
        let for_lead = self.lead_weight * surprise / (1.0 + surprise * surprise).sqrt();
        sign(color) * (self.win_weight * (2.0 * value.win_rate - 1.0) + for_lead)
    }
}
