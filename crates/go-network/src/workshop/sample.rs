//! A position with a teacher's answers.

use go_core::{Color, Size};

use crate::{Evaluation, Inputs, Symmetry, inputs::index_of};

/// A position and what a teacher said of it, for the player to move.
#[derive(Clone, Debug)]
pub struct Sample {
    pub(super) inputs: Inputs,
    /// Each point's chance of being played, and then the pass's. Illegal moves have none.
    pub(super) policy: Vec<Option<f32>>,
    pub(super) win_rate: f32,
    pub(super) lead: f32,
    pub(super) ownership: Vec<f32>,
}

impl Sample {
    /// `evaluation` must be of these inputs, which must not be turned.
    pub fn new(inputs: Inputs, evaluation: &Evaluation) -> Sample {
        let area = inputs.points.len();
        let mut policy = vec![None; area + 1];
        for (action, chance) in evaluation.policy() {
            policy[action.point().map_or(area, |it| index_of(it, inputs.size))] = Some(chance);
        }
        let sign = if inputs.to_move == Color::Black { 1.0 } else { -1.0 };
        Sample {
            inputs,
            policy,
            win_rate: 0.5 + sign * (evaluation.win_rate() - 0.5),
            lead: sign * evaluation.lead(),
            ownership: evaluation.ownership().map(|(_, share)| sign * share).collect(),
        }
    }

    /// The size of its board.
    pub fn size(&self) -> Size {
        self.inputs.size
    }

    /// The same position seen from another side, which is as good as a new one to a network.
    pub fn turned(&self, symmetry: Symmetry) -> Sample {
        let size = self.size();
        Sample {
            inputs: self.inputs.clone().seen_through(symmetry),
            policy: symmetry.turn(&self.policy, size),
            ownership: symmetry.turn(&self.ownership, size),
            ..*self
        }
    }
}
