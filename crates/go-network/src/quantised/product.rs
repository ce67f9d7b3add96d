//! The whole-number product, for any set of instructions.

use faer::Accum;
use pulp::{Simd, WithSimd};

use super::{LENGTH, Matrix, Pair, Room};
use crate::planes::LANES;

/// The columns that are rounded together, and so stay in the nearest cache.
const ROUNDED_AT_ONCE: usize = 32;
/// The columns whose sums are made together.
pub(super) const COLUMNS: usize = 4;

/// The steps for which `pulp` has no portable form.
pub(super) trait Instructions: Simd {
    /// Rounds the values times `scale`, in the order of [`PACKED`](super::PACKED).
    fn round(self, values: [f32; LANES], scale: f32) -> [Pair; LANES / 2];

    /// Sixteen outputs of each column. Most of a network's time is spent here.
    fn sum_products(self, weights: &[[Pair; LANES]], columns: &[Pair]) -> [[f32; LANES]; COLUMNS];
}

pub(super) struct Product<'a, I> {
    pub(super) instructions: I,
    pub(super) matrix: &'a Matrix,
    pub(super) input: &'a [f32],
    pub(super) output: &'a mut [f32],
    pub(super) accum: Accum,
    pub(super) room: &'a mut Room,
}

impl<I: Instructions> WithSimd for Product<'_, I> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let Product { instructions: simd, matrix, input, output, accum, room } = self;
        let (pairs, blocks) = (matrix.inputs / 2, matrix.units.len() / LANES);
        room.resize(room.len().max(ROUNDED_AT_ONCE * pairs), [0; 2]);
        let inputs = input.chunks(ROUNDED_AT_ONCE * matrix.inputs);
        let outputs = output.as_chunks_mut::<LANES>().0.chunks_mut(ROUNDED_AT_ONCE * blocks);
        for (input, output) in inputs.zip(outputs) {
            let column_units = round_columns(simd, input, matrix.inputs, room);
            let groups = (output.len() / blocks).div_ceil(COLUMNS);
            for (block, weights) in matrix.weights.chunks_exact(pairs).enumerate() {
                let units = I::as_simd_f32s(&matrix.units.as_chunks::<LANES>().0[block]).0;
                for (group, columns) in room.chunks_exact(COLUMNS * pairs).take(groups).enumerate()
                {
                    let sums = simd.sum_products(weights, columns);
                    for offset in 0..COLUMNS {
                        let column = group * COLUMNS + offset;
                        let Some(slot) = output.get_mut(column * blocks + block) else { break };
                        let column_unit = simd.splat_f32s(column_units[column % ROUNDED_AT_ONCE]);
                        let sums = I::as_simd_f32s(&sums[offset]).0;
                        for (part, value) in I::as_mut_simd_f32s(slot).0.iter_mut().enumerate() {
                            let unit = simd.mul_f32s(units[part], column_unit);
                            let before =
                                if accum == Accum::Add { *value } else { simd.splat_f32s(0.0) };
                            *value = simd.mul_add_e_f32s(sums[part], unit, before);
                        }
                    }
                }
            }
        }
    }
}

/// Returns what 1 stands for in each column.
#[inline(always)]
fn round_columns<I: Instructions>(
    simd: I,
    input: &[f32],
    len: usize,
    room: &mut [Pair],
) -> [f32; ROUNDED_AT_ONCE] {
    let mut squares = [1.0; ROUNDED_AT_ONCE];
    for (square, column) in squares.iter_mut().zip(input.chunks_exact(len)) {
        let mut sums = [simd.splat_f32s(f32::MIN_POSITIVE); 2];
        for values in I::as_simd_f32s(column).0.as_chunks::<2>().0 {
            for half in 0..2 {
                sums[half] = simd.mul_add_e_f32s(values[half], values[half], sums[half]);
            }
        }
        *square = simd.reduce_sum_f32s(simd.add_f32s(sums[0], sums[1]));
    }
    let mut units = squares;
    let mut scales = squares;
    for (unit, scale) in units.iter_mut().zip(&mut scales) {
        *unit = unit.sqrt() * LENGTH.recip();
        *scale = unit.recip();
    }
    let columns = input.as_chunks::<LANES>().0.chunks_exact(len / LANES);
    let rounded = room.as_chunks_mut::<{ LANES / 2 }>().0.chunks_exact_mut(len / LANES);
    for ((rounded, column), scale) in rounded.zip(columns).zip(scales) {
        for (rounded, &values) in rounded.iter_mut().zip(column) {
            *rounded = simd.round(values, scale);
        }
    }
    units
}
