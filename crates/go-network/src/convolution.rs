//! Convolutions of 1×1 and 3×3 points.

use aligned_vec::AVec;
use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};

use crate::{
    file::{NetworkError, NetworkFile, Result},
    planes::{Planes, Workspace, padded},
    quantised::{Matrix, Multiplier, Room},
    winograd,
};

/// A convolution's weights as the file has them: for each point of the kernel, row by row, a
/// matrix with a column for each input. Here both of its sides are padded.
pub(crate) struct Kernel {
    pub(crate) side: usize,
    pub(crate) outputs: usize,
    pub(crate) weights: AVec<f32>,
}

impl Kernel {
    pub(crate) fn read(file: &mut NetworkFile, inputs: usize) -> Result<Kernel> {
        file.skip(1)?;
        let side = file.dimension()?;
        if file.dimension()? != side || !matches!(side, 1 | 3 | 5) {
            return Err(NetworkError::Unsupported("a convolution of an unusual shape"));
        }
        file.expect_dimension(inputs)?;
        let outputs = file.dimension()?;
        if [file.dimension()?, file.dimension()?] != [1, 1] {
            return Err(NetworkError::Unsupported("a dilated convolution"));
        }
        Kernel::read_weights(file, side, inputs, outputs)
    }

    fn read_weights(
        file: &mut NetworkFile,
        side: usize,
        inputs: usize,
        outputs: usize,
    ) -> Result<Kernel> {
        file.reserve((side * side) as u64 * padded(inputs) as u64 * padded(outputs) as u64)?;

        let stored = file.weights(side * side * inputs * outputs)?;
        let matrix_len = padded(inputs) * padded(outputs);
        let mut weights = AVec::new(0);
        weights.resize(side * side * matrix_len, 0.0);
        for (index, column) in stored.chunks_exact(outputs).enumerate() {
            let start = index / inputs * matrix_len + index % inputs * padded(outputs);
            weights[start..][..outputs].copy_from_slice(column);
        }
        Ok(Kernel { side, outputs, weights })
    }
}

/// Rounded, a 3×3 kernel takes nearly three times the memory. With more weights at each of its
/// points than this, fetching them would take longer than the whole numbers save.
const LARGEST_ROUNDED: usize = 192 * 192;

pub(crate) struct Convolution {
    outputs: usize,
    weights: Weights,
}

enum Weights {
    Matrix(AVec<f32>),
    RoundedMatrix(Matrix),
    Winograd(winograd::Weights),
}

impl Convolution {
    pub(crate) fn read(file: &mut NetworkFile, inputs: usize) -> Result<Convolution> {
        let kernel = Kernel::read(file, inputs)?;
        if kernel.side > 3 {
            return Err(NetworkError::Unsupported("a 5×5 convolution after the first layer"));
        }
        Ok(Convolution::new(kernel, inputs, file.multiplier))
    }

    /// A matrix that is applied to each point is a convolution of 1×1.
    pub(crate) fn read_matrix(
        file: &mut NetworkFile,
        inputs: usize,
        outputs: usize,
    ) -> Result<Convolution> {
        file.skip(1)?;
        file.expect_dimension(inputs)?;
        file.expect_dimension(outputs)?;
        Ok(Convolution::new(
            Kernel::read_weights(file, 1, inputs, outputs)?,
            inputs,
            file.multiplier,
        ))
    }

    fn new(
        Kernel { side, outputs, weights }: Kernel,
        inputs: usize,
        multiplier: Option<Multiplier>,
    ) -> Convolution {
        let stride = padded(outputs);
        let can_round = side == 1 || inputs * outputs <= LARGEST_ROUNDED;
        let weights = match (side, multiplier.filter(|_| can_round)) {
            (1, None) => Weights::Matrix(weights),
            (1, Some(multiplier)) => {
                Weights::RoundedMatrix(Matrix::new(multiplier, &weights, stride))
            }
            (_, multiplier) => {
                Weights::Winograd(winograd::Weights::new(&weights, stride, multiplier))
            }
        };
        Convolution { outputs, weights }
    }

    pub(crate) fn outputs(&self) -> usize {
        self.outputs
    }

    pub(crate) fn run(&self, input: &Planes, workspace: &mut Workspace) -> Planes {
        let mut output = workspace.planes(self.outputs);
        self.write(input, &mut output, Accum::Replace, workspace);
        output
    }

    pub(crate) fn add_to(&self, output: &mut Planes, input: &Planes, workspace: &mut Workspace) {
        self.write(input, output, Accum::Add, workspace);
    }

    fn write(&self, input: &Planes, output: &mut Planes, accum: Accum, workspace: &mut Workspace) {
        let inputs = input.stride();
        let outputs = output.stride();
        let points = input.len() / inputs;
        match &self.weights {
            Weights::Winograd(weights) => {
                winograd::convolve(weights, input, output, accum, workspace)
            }
            Weights::RoundedMatrix(matrix) => {
                matrix.multiply(input, output, accum, &mut Room::new())
            }
            Weights::Matrix(weights) => matmul(
                MatMut::from_column_major_slice_mut(output, outputs, points),
                accum,
                MatRef::from_column_major_slice(weights, outputs, inputs),
                MatRef::from_column_major_slice(input, inputs, points),
                1.0,
                Par::Seq,
            ),
        }
    }
}
