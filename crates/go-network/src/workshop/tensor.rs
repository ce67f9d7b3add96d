//! Weights that learn, and the two rules by which they do.

use aligned_vec::AVec;
use faer::{Accum, Mat, MatRef, Par, linalg::matmul::matmul};

use crate::{
    convolution::{Convolution, Kernel},
    planes::padded,
};

const MOMENTUM: f32 = 0.95;
const WEIGHT_DECAY: f32 = 0.1;
/// Muon's steps are scaled to the size that Adam's usually have, so that one rate suits both.
const TYPICAL_STEP: f32 = 0.2;
const OUTPUT_RATE: f32 = 0.2;
/// About how many of the last steps the averaged weights are of.
const AVERAGED_STEPS: i32 = 250;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A convolution inside the network, which learns by Muon.
    Hidden,
    /// One that reads the inputs. It learns by Adam.
    Input,
    /// One that gives an output. It learns by Adam, and slowly, since each step moves the answers.
    Output,
    /// One number for each channel, which learns by Adam too.
    Channels,
}

/// Laid out as a [`Kernel`] is. With the role `Channels` it has one unpadded input.
pub(super) struct Tensor {
    role: Role,
    pub(super) side: usize,
    inputs: usize,
    pub(super) outputs: usize,
    pub(super) values: Vec<f32>,
    /// The values wander about the best ones, to which their average is much nearer.
    pub(super) averages: Vec<f32>,
    mean_gradient: Vec<f32>,
    mean_square: Vec<f32>,
    /// The convolution, and the one that carries gradients back through it.
    convolutions: Option<[Convolution; 2]>,
}

impl Tensor {
    pub(super) fn new(role: Role, side: usize, inputs: usize, outputs: usize) -> Tensor {
        let columns = if role == Role::Channels { 1 } else { side * side * padded(inputs) };
        let zeros = vec![0.0; columns * padded(outputs)];
        Tensor {
            role,
            side,
            inputs,
            outputs,
            values: zeros.clone(),
            averages: zeros.clone(),
            mean_gradient: zeros.clone(),
            mean_square: zeros,
            convolutions: None,
        }
    }

    /// Where the weights are, without the padding, in the order that a file has them.
    pub(super) fn slots(&self) -> impl Iterator<Item = usize> + use<> {
        let Tensor { side, inputs, outputs, .. } = *self;
        (0..side * side * inputs).flat_map(move |column| {
            let start = (column / inputs * padded(inputs) + column % inputs) * padded(outputs);
            start..start + outputs
        })
    }

    /// Sets the weights, in the order that a file has them.
    pub(super) fn fill(&mut self, values: impl IntoIterator<Item = f32>) {
        self.slots().zip(values).for_each(|(slot, value)| self.values[slot] = value);
        self.averages.clone_from(&self.values);
        self.prepare();
    }

    /// Must follow each change of the values.
    pub(super) fn prepare(&mut self) {
        if self.role == Role::Channels {
            return;
        }
        let Tensor { side, inputs, outputs, .. } = *self;
        let mut mirrored = AVec::new(0);
        for matrix in self.values.rchunks_exact(padded(inputs) * padded(outputs)) {
            for output in 0..padded(outputs) {
                matrix[output..].iter().step_by(padded(outputs)).for_each(|&it| mirrored.push(it));
            }
        }
        let forward = Kernel { side, outputs, weights: AVec::from_slice(0, &self.values) };
        let backward = Kernel { side, outputs: inputs, weights: mirrored };
        self.convolutions = Some([forward, backward].map(Convolution::new));
    }

    pub(super) fn forward(&self) -> &Convolution {
        &self.convolutions.as_ref().expect("the tensor is a prepared kernel")[0]
    }

    pub(super) fn backward(&self) -> &Convolution {
        &self.convolutions.as_ref().expect("the tensor is a prepared kernel")[1]
    }

    /// `step` counts from 1.
    pub(super) fn update(&mut self, gradient: &[f32], rate: f32, step: i32) {
        let changes = match self.role {
            Role::Hidden => self.muon(gradient),
            Role::Input | Role::Output | Role::Channels => self.adam(gradient, step),
        };
        let decay = if self.role == Role::Hidden { WEIGHT_DECAY } else { 0.0 };
        let rate = if self.role == Role::Output { OUTPUT_RATE * rate } else { rate };
        let share = 1.0 / (1 + step / 4).min(AVERAGED_STEPS) as f32;
        for ((value, average), change) in
            self.values.iter_mut().zip(&mut self.averages).zip(changes)
        {
            *value -= rate * (change + decay * *value);
            *average += share * (*value - *average);
        }
        self.prepare();
    }

    fn adam(&mut self, gradient: &[f32], step: i32) -> Vec<f32> {
        const SHORT: f32 = 0.9;
        const LONG: f32 = 0.99;
        let correction = (1.0 - LONG.powi(step)).sqrt() / (1.0 - SHORT.powi(step));
        let moments = self.mean_gradient.iter_mut().zip(&mut self.mean_square);
        let changes = moments.zip(gradient).map(|((mean, square), gradient)| {
            *mean = SHORT * *mean + (1.0 - SHORT) * gradient;
            *square = LONG * *square + (1.0 - LONG) * gradient * gradient;
            // A channel that has died would otherwise decay into denormal numbers, which are slow.
            if *square < 1e-24 {
                *mean = 0.0;
                *square = 0.0;
            }
            correction * *mean / (square.sqrt() + 1e-8)
        });
        changes.collect()
    }

    /// Moves as far along each singular direction of the gradient, by Newton–Schulz iteration.
    fn muon(&mut self, gradient: &[f32]) -> Vec<f32> {
        let ahead = self.mean_gradient.iter_mut().zip(gradient).map(|(mean, gradient)| {
            *mean = if mean.abs() < 1e-12 { *gradient } else { MOMENTUM * *mean + gradient };
            gradient + MOMENTUM * *mean
        });
        let ahead: Vec<f32> = ahead.collect();
        let rows = padded(self.outputs);
        let columns = ahead.len() / rows;
        let matrix = MatRef::from_column_major_slice(&ahead, rows, columns);
        let mut matrix = matrix * faer::Scale(1.0 / (matrix.norm_l2() + 1e-12));
        let mut gram = Mat::zeros(rows, rows);
        for _ in 0..5 {
            matmul(&mut gram, Accum::Replace, &matrix, matrix.transpose(), 1.0, Par::Seq);
            let mut factor = &gram * faer::Scale(-4.775);
            matmul(&mut factor, Accum::Add, &gram, &gram, 2.0315, Par::Seq);
            let mut next = &matrix * faer::Scale(3.4445);
            matmul(&mut next, Accum::Add, &factor, &matrix, 1.0, Par::Seq);
            matrix = next;
        }
        let scale = TYPICAL_STEP * (rows.max(columns) as f32).sqrt();
        (0..columns).flat_map(|column| matrix.col_as_slice(column)).map(|it| it * scale).collect()
    }
}
