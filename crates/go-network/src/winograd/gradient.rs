//! The gradient of a 3×3 kernel, with as few products as the convolution itself takes.

use std::array;

use faer::{Accum, Par, linalg::matmul::matmul};
use pulp::{Arch, Simd, WithSimd};

use super::{FACTORS, NODES, PATCH, Spectra, Spread, TAPS, TILE, Tile, add_times, tiles};
use crate::planes::{Planes, Workspace};

/// Adds the gradients of the kernel's nine matrices, given that of the convolution's output.
pub(crate) fn add(sums: &mut [f32], input: &Planes, gradient: &Planes, workspace: &mut Workspace) {
    let tiles: Vec<Tile> = tiles(workspace.size, workspace.boards).collect();
    let (mut spectra, mut products, room) = Spectra::room(workspace, tiles.len(), input, gradient);
    Arch::new().dispatch(Spread { tiles: &tiles, input, spectra: &mut spectra });
    Arch::new().dispatch(Scatter { tiles: &tiles, gradient, products: &mut products });
    let mut matrices =
        Spectra { values: room, channels: gradient.stride(), columns: input.stride() };
    for row in 0..PATCH {
        for (column, frequency) in (row * PATCH..).take(PATCH).enumerate() {
            let product = products.matrix(frequency);
            let spectrum = spectra.matrix(frequency).transpose();
            matmul(matrices.matrix_mut(column), Accum::Replace, product, spectrum, 1.0, Par::Seq);
        }
        Arch::new().dispatch(Fold { matrices: &matrices, row, sums });
    }
}

/// The transpose of expanding a kernel.
struct Fold<'a> {
    matrices: &'a Spectra<'a>,
    row: usize,
    sums: &'a mut [f32],
}

impl WithSimd for Fold<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let [_, step] = self.matrices.vectors::<S>();
        let matrices = S::as_simd_f32s(self.matrices.values).0;
        let sums = S::as_mut_simd_f32s(self.sums).0;
        let matrix_len = sums.len() / TAPS;
        let down = FACTORS[self.row];
        for slot in 0..matrix_len {
            let mut line = [simd.splat_f32s(0.0); 3];
            for (frequency, factors) in FACTORS.into_iter().enumerate() {
                let value = matrices[frequency * step + slot];
                line = array::from_fn(|it| add_times(simd, line[it], factors[it], value));
            }
            for tap in 0..TAPS {
                let sum = &mut sums[tap * matrix_len + slot];
                *sum = add_times(simd, *sum, down[tap / 3], line[tap % 3]);
            }
        }
    }
}

/// The transpose of gathering.
struct Scatter<'a, 'b> {
    tiles: &'a [Tile],
    gradient: &'a Planes,
    products: &'a mut Spectra<'b>,
}

impl WithSimd for Scatter<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let [vectors, step] = self.products.vectors::<S>();
        let gradient = S::as_simd_f32s(self.gradient).0;
        let products = S::as_mut_simd_f32s(self.products.values).0;
        let zero = simd.splat_f32s(0.0);
        let mut across = [[zero; PATCH]; TILE];
        for (index, tile) in self.tiles.iter().enumerate() {
            for vector in 0..vectors {
                for (transformed, row) in across.iter_mut().zip(&tile.rows[1..]) {
                    let at = |column: usize| {
                        gradient.get((row + tile.columns[column + 1]) * vectors + vector)
                    };
                    *transformed =
                        scatter_line(simd, array::from_fn(|it| at(it).copied().unwrap_or(zero)));
                }
                let product = &mut products[index * vectors + vector..];
                for column in 0..PATCH {
                    let down = scatter_line(simd, array::from_fn(|row| across[row][column]));
                    for row in 0..PATCH {
                        product[(row * PATCH + column) * step] = down[row];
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
