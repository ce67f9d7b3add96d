//! The gradient of a 3×3 kernel, with as few products as the convolution itself takes.

use std::array;

use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};
use pulp::{Arch, Simd, WithSimd};

use super::{FREQUENCIES, NODES, PATCH, Spread, TILE, Tile, add_times, tap_factor, tiles};
use crate::planes::{Planes, Workspace};

/// Adds the gradient of each frequency's matrix, given that of the convolution's output.
pub(crate) fn add(sums: &mut [f32], input: &Planes, gradient: &Planes, workspace: &mut Workspace) {
    let inputs = input.stride();
    let outputs = gradient.stride();
    let tiles: Vec<Tile> = tiles(workspace.size, workspace.boards).collect();
    let area = tiles.len() / workspace.boards * FREQUENCIES;
    let mut spectra = workspace.planes_of(area, inputs);
    let mut products = workspace.planes_of(area, outputs);
    Arch::new().dispatch(Spread { tiles: &tiles, input, spectra: &mut spectra });
    Arch::new().dispatch(Scatter { tiles: &tiles, gradient, products: &mut products });
    for (frequency, sums) in sums.chunks_exact_mut(inputs * outputs).enumerate() {
        let columns = |planes, rows: usize| {
            let values: &[f32] = planes;
            let values = &values[frequency * rows..];
            MatRef::from_column_major_slice_with_stride(
                values,
                rows,
                tiles.len(),
                FREQUENCIES * rows,
            )
        };
        matmul(
            MatMut::from_column_major_slice_mut(sums, outputs, inputs),
            Accum::Add,
            columns(&products, outputs),
            columns(&spectra, inputs).transpose(),
            1.0,
            Par::Seq,
        );
    }
    workspace.recycle(products);
    workspace.recycle(spectra);
}

/// Turns the gradients of the frequencies into those of the kernel's nine matrices.
pub(crate) fn of_kernel(sums: &[f32]) -> Vec<f32> {
    let matrix_len = sums.len() / FREQUENCIES;
    let mut kernel = vec![0.0; 9 * matrix_len];
    let factors = faer::Mat::from_fn(FREQUENCIES, 9, tap_factor);
    matmul(
        MatMut::from_column_major_slice_mut(&mut kernel, matrix_len, 9),
        Accum::Replace,
        MatRef::from_column_major_slice(sums, matrix_len, FREQUENCIES),
        &factors,
        1.0,
        Par::Seq,
    );
    kernel
}

/// The transpose of gathering.
struct Scatter<'a> {
    tiles: &'a [Tile],
    gradient: &'a Planes,
    products: &'a mut [f32],
}

impl WithSimd for Scatter<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let vectors = self.gradient.stride() / S::F32_LANES;
        let gradient = S::as_simd_f32s(self.gradient).0;
        let products = S::as_mut_simd_f32s(self.products).0.chunks_exact_mut(FREQUENCIES * vectors);
        let zero = simd.splat_f32s(0.0);
        let mut across = [[zero; PATCH]; TILE];
        for (tile, product) in self.tiles.iter().zip(products) {
            for vector in 0..vectors {
                for (transformed, row) in across.iter_mut().zip(&tile.rows[1..]) {
                    let mut line = [zero; TILE];
                    for (value, &column) in line.iter_mut().zip(&tile.columns[1..]) {
                        if let Some((row, column)) = row.zip(column) {
                            *value = gradient[(row + column) * vectors + vector];
                        }
                    }
                    *transformed = scatter_line(simd, line);
                }
                for column in 0..PATCH {
                    let down = scatter_line(simd, array::from_fn(|row| across[row][column]));
                    for (row, value) in down.into_iter().enumerate() {
                        product[(row * PATCH + column) * vectors + vector] = value;
                    }
                }
            }
        }
    }
}

/// Evaluates the line, as a polynomial, at each node.
#[inline(always)]
fn scatter_line<S: Simd>(simd: S, line: [S::f32s; TILE]) -> [S::f32s; PATCH] {
    let mut values = [line[TILE - 1]; PATCH];
    values[0] = line[0];
    for (value, &node) in values.iter_mut().zip(&NODES).skip(1) {
        for &coefficient in line[..TILE - 1].iter().rev() {
            *value = add_times(simd, coefficient, node, *value);
        }
    }
    values
}
