//! The first layer, which turns a position's inputs into channels.

use pulp::{Arch, Simd, WithSimd};

use crate::{
    Inputs,
    convolution::Kernel,
    file::{NetworkFile, Result, expect_channels},
    inputs::{GLOBALS, PLANES},
    linear::Linear,
    planes::{Planes, Workspace, padded},
};

pub(crate) struct Stem {
    kernel: Kernel,
    globals: Linear,
}

impl Stem {
    pub(crate) fn read(file: &mut NetworkFile) -> Result<Stem> {
        let kernel = Kernel::read(file, PLANES)?;
        let globals = Linear::read(file, GLOBALS)?;
        expect_channels(globals.outputs, kernel.outputs)?;
        Ok(Stem { kernel, globals })
    }

    pub(crate) fn outputs(&self) -> usize {
        self.kernel.outputs
    }

    pub(crate) fn run(&self, batch: &[Inputs], workspace: &mut Workspace) -> Planes {
        let mut output = workspace.zeros(self.outputs());
        let board_len = output.len() / batch.len();
        for (inputs, board) in batch.iter().zip(output.chunks_exact_mut(board_len)) {
            Arch::new().dispatch(AddColumns { kernel: &self.kernel, inputs, board });
        }
        let globals: Vec<f32> = batch.iter().flat_map(|inputs| inputs.globals).collect();
        output.add_biases(&self.globals.run(&globals));
        output
    }
}

/// A point has two or three of its 22 inputs set, so adding their weights beats a matrix product.
struct AddColumns<'a> {
    kernel: &'a Kernel,
    inputs: &'a Inputs,
    board: &'a mut [f32],
}

impl WithSimd for AddColumns<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let width = usize::from(self.inputs.size.width());
        let height = usize::from(self.inputs.size.height());
        let side = self.kernel.side;
        let reach = side / 2;
        let vectors = padded(self.kernel.outputs) / S::F32_LANES;
        let weights = S::as_simd_f32s(&self.kernel.weights).0;
        let points = S::as_mut_simd_f32s(self.board).0.chunks_exact_mut(vectors);
        for (point, sums) in points.enumerate() {
            let row = point / width;
            let column = point % width;
            for near_row in row.saturating_sub(reach)..height.min(row + reach + 1) {
                for near_column in column.saturating_sub(reach)..width.min(column + reach + 1) {
                    let tap = (near_row + reach - row) * side + near_column + reach - column;
                    for plane in self.inputs.points[near_row * width + near_column].indices() {
                        let weights = &weights[(tap * padded(PLANES) + plane) * vectors..];
                        for (sum, &weight) in sums.iter_mut().zip(weights) {
                            *sum = simd.add_f32s(*sum, weight);
                        }
                    }
                }
            }
        }
    }
}
