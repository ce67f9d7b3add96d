//! A position with a teacher's answers.

use go_core::{Color, Size};

use crate::{Evaluation, Inputs, inputs::index_of};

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

/// One of the eight ways to turn and mirror a board.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    swaps_sides: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Symmetry {
    /// Any of the eight, with equal chances.
    pub fn random(rng: &mut fastrand::Rng) -> Symmetry {
        Symmetry { swaps_sides: rng.bool(), flips_rows: rng.bool(), flips_columns: rng.bool() }
    }
}

impl Sample {
    /// `evaluation` must be of these inputs.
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
        let mut turned = self.clone();
        let width = usize::from(self.size().width());
        let height = usize::from(self.size().height());
        if symmetry.swaps_sides {
            let swapped = Size::new(self.size().height(), self.size().width());
            turned.inputs.size = swapped.expect("both sides have the same limits");
        }
        for from in 0..width * height {
            let row = if symmetry.flips_rows { height - 1 - from / width } else { from / width };
            let column =
                if symmetry.flips_columns { width - 1 - from % width } else { from % width };
            let to =
                if symmetry.swaps_sides { column * height + row } else { row * width + column };
            turned.inputs.points[to] = self.inputs.points[from];
            turned.policy[to] = self.policy[from];
            turned.ownership[to] = self.ownership[from];
        }
        turned
    }
}
