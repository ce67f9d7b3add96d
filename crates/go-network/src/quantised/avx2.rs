//! The whole-number product in AVX2's instructions.

use std::{arch::x86_64::_MM_HINT_T0, array, ptr};

use faer::Accum;
use pulp::{NullaryFnOnce, Simd, cast, f32x8, i16x16, i32x8, x86::V3};

use super::{LENGTH, Matrix, Pair, Room};
use crate::planes::LANES;

/// The columns that are rounded together, and so stay in the nearest cache.
const ROUNDED_AT_ONCE: usize = 32;
/// The columns whose sums fit in the registers.
const COLUMNS: usize = 4;

pub(super) struct Product<'a> {
    pub(super) simd: V3,
    pub(super) matrix: &'a Matrix,
    pub(super) input: &'a [f32],
    pub(super) output: &'a mut [f32],
    pub(super) accum: Accum,
    pub(super) room: &'a mut Room,
}

impl NullaryFnOnce for Product<'_> {
    type Output = ();

    #[inline(always)]
    fn call(self) {
        let Product { simd, matrix, input, output, accum, room } = self;
        let (pairs, blocks) = (matrix.inputs / 2, matrix.units.len() / LANES);
        room.resize(room.len().max(ROUNDED_AT_ONCE * pairs), [0; 2]);
        let inputs = input.chunks(ROUNDED_AT_ONCE * matrix.inputs);
        let outputs = output.as_chunks_mut::<LANES>().0.chunks_mut(ROUNDED_AT_ONCE * blocks);
        for (input, output) in inputs.zip(outputs) {
            let column_units = round_columns(simd, input, matrix.inputs, room);
            let groups = (output.len() / blocks).div_ceil(COLUMNS);
            for (block, weights) in matrix.weights.chunks_exact(pairs).enumerate() {
                let units: [f32x8; 2] = cast(matrix.units.as_chunks::<LANES>().0[block]);
                for (group, columns) in room.chunks_exact(COLUMNS * pairs).take(groups).enumerate()
                {
                    let sums = sum_products(simd, weights, columns);
                    for (column, sums) in (group * COLUMNS..).zip(sums) {
                        let Some(slot) = output.get_mut(column * blocks + block) else { break };
                        let column_unit = simd.splat_f32x8(column_units[column % ROUNDED_AT_ONCE]);
                        let mut values: [f32x8; 2] =
                            cast(if accum == Accum::Add { *slot } else { [0.0; LANES] });
                        for half in 0..2 {
                            let unit = simd.mul_f32x8(units[half], column_unit);
                            let sum = simd.convert_i32x8_to_f32x8(sums[half]);
                            values[half] = simd.mul_add_f32x8(sum, unit, values[half]);
                        }
                        *slot = cast(values);
                    }
                }
            }
        }
    }
}

/// Returns what 1 stands for in each column.
#[inline(always)]
fn round_columns(simd: V3, input: &[f32], len: usize, room: &mut [Pair]) -> [f32; ROUNDED_AT_ONCE] {
    let columns = input.as_chunks::<LANES>().0.chunks_exact(len / LANES);
    let mut squares = [1.0; ROUNDED_AT_ONCE];
    for (square, column) in squares.iter_mut().zip(columns.clone()) {
        let mut sums = [simd.splat_f32x8(f32::MIN_POSITIVE); 2];
        for &values in column {
            let values: [f32x8; 2] = cast(values);
            for half in 0..2 {
                sums[half] = simd.mul_add_f32x8(values[half], values[half], sums[half]);
            }
        }
        *square = simd.reduce_sum_f32s(simd.add_f32x8(sums[0], sums[1]));
    }
    let mut units = squares;
    let mut scales = squares;
    for (unit, scale) in units.iter_mut().zip(&mut scales) {
        *unit = unit.sqrt() * LENGTH.recip();
        *scale = unit.recip();
    }
    let rounded = room.as_chunks_mut::<{ LANES / 2 }>().0.chunks_exact_mut(len / LANES);
    for ((rounded, column), scale) in rounded.zip(columns).zip(scales) {
        let scale = simd.splat_f32x8(scale);
        for (rounded, &values) in rounded.iter_mut().zip(column) {
            let [low, high]: [f32x8; 2] = cast(values);
            let low = simd.avx._mm256_cvtps_epi32(cast(simd.mul_f32x8(low, scale)));
            let high = simd.avx._mm256_cvtps_epi32(cast(simd.mul_f32x8(high, scale)));
            *rounded = cast(simd.avx2._mm256_packs_epi32(low, high));
        }
    }
    units
}

/// Sixteen outputs of each column. Most of a network's time is spent here.
#[inline(always)]
fn sum_products(simd: V3, weights: &[[Pair; LANES]], columns: &[Pair]) -> [[i32x8; 2]; COLUMNS] {
    /// How many steps before they are needed the weights are fetched from memory.
    const AHEAD: usize = 48;
    let columns: [&[Pair]; COLUMNS] =
        array::from_fn(|it| &columns[it * weights.len()..][..weights.len()]);
    let mut sums = [[simd.splat_i32x8(0); 2]; COLUMNS];
    for pair in 0..weights.len() {
        simd.sse
            ._mm_prefetch::<_MM_HINT_T0>(ptr::from_ref(&weights[pair]).wrapping_add(AHEAD).cast());
        let weights: [i16x16; 2] = cast(weights[pair]);
        for column in 0..COLUMNS {
            let inputs = cast(simd.splat_i32x8(cast(columns[column][pair])));
            for half in 0..2 {
                let products = simd.multiply_wrapping_add_adjacent_i16x16(weights[half], inputs);
                sums[column][half] = simd.add_i32s(sums[column][half], products);
            }
        }
    }
    sums
}
