//! Layers that take a few numbers for a whole board.

use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};

use crate::file::{NetworkFile, Result};

pub(crate) struct Linear {
    inputs: usize,
    pub(crate) outputs: usize,
    weights: Vec<f32>,
    biases: Vec<f32>,
}

impl Linear {
    pub(crate) fn read(file: &mut NetworkFile, inputs: usize) -> Result<Linear> {
        file.skip(1)?;
        file.expect_dimension(inputs)?;
        let outputs = file.dimension()?;
        file.reserve(inputs as u64 * outputs as u64)?;
        let weights = file.weights(inputs * outputs)?;
        Ok(Linear { inputs, outputs, weights, biases: vec![0.0; outputs] })
    }

    pub(crate) fn read_with_biases(file: &mut NetworkFile, inputs: usize) -> Result<Linear> {
        let linear = Linear::read(file, inputs)?;
        file.skip(1)?;
        file.expect_dimension(linear.outputs)?;
        Ok(Linear { biases: file.weights(linear.outputs)?, ..linear })
    }

    /// Takes the inputs of one board after another, and gives their outputs likewise.
    pub(crate) fn run(&self, input: &[f32]) -> Vec<f32> {
        let boards = input.len() / self.inputs;
        let mut output = self.biases.repeat(boards);
        matmul(
            MatMut::from_column_major_slice_mut(&mut output, self.outputs, boards),
            Accum::Add,
            MatRef::from_column_major_slice(&self.weights, self.outputs, self.inputs),
            MatRef::from_column_major_slice(input, self.inputs, boards),
            1.0,
            Par::Seq,
        );
        output
    }
}
