//! The gradient of a 3×3 kernel, with as few products as the convolution itself takes.

use std::array;

use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};
use pulp::{Arch, Simd, WithSimd};

use super::{FREQUENCIES, NODES, PATCH, Spectra, Spread, TILE, Tile, add_times, tap_factor, tiles};
use crate::planes::{Planes, Workspace};

/// Adds the gradient of each frequency's matrix, given that of the convolution's output.
pub(crate) fn add(sums: &mut [f32], input: &Planes, gradient: &Planes, workspace: &mut Workspace) {
    let inputs = input.stride();
    let outputs = gradient.stride();
    let tiles: Vec<Tile> = tiles(workspace.size, workspace.boards).collect();
    let [mut spectra, mut products] = Spectra::pair(workspace, tiles.len(), [input, gradient]);
    Arch::new().dispatch(Spread { tiles: &tiles, input, spectra: &mut spectra });
    Arch::new().dispatch(Scatter { tiles: &tiles, gradient, products: &mut products });
    for (frequency, sums) in sums.chunks_exact_mut(inputs * outputs).enumerate() {
        matmul(
            MatMut::from_column_major_slice_mut(sums, outputs, inputs),
            Accum::Add,
            products.matrix(frequency),
            spectra.matrix(frequency).transpose(),
            1.0,
            Par::Seq,
        );
    }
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
