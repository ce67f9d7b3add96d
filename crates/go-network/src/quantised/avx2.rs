//! AVX2's instructions for the whole-number product.

use std::{arch::x86_64::_MM_HINT_T0, array, ptr};

use pulp::{Simd, cast, f32x8, i16x16, x86::V3};

use super::{
    Pair,
    product::{COLUMNS, Instructions},
};
use crate::planes::LANES;

impl Instructions for V3 {
    #[inline(always)]
    fn round(self, values: [f32; LANES], scale: f32) -> [Pair; LANES / 2] {
        let [low, high]: [f32x8; 2] = cast(values);
        let scale = self.splat_f32x8(scale);
        let low = self.avx._mm256_cvtps_epi32(cast(self.mul_f32x8(low, scale)));
        let high = self.avx._mm256_cvtps_epi32(cast(self.mul_f32x8(high, scale)));
        cast(self.avx2._mm256_packs_epi32(low, high))
    }

    #[inline(always)]
    fn sum_products(self, weights: &[[Pair; LANES]], columns: &[Pair]) -> [[f32; LANES]; COLUMNS] {
        /// How many steps before they are needed the weights are fetched from memory.
        const AHEAD: usize = 48;
        let columns: [&[Pair]; COLUMNS] =
            array::from_fn(|it| &columns[it * weights.len()..][..weights.len()]);
        let mut sums = [[self.splat_i32x8(0); 2]; COLUMNS];
        for pair in 0..weights.len() {
            self.sse._mm_prefetch::<_MM_HINT_T0>(
                ptr::from_ref(&weights[pair]).wrapping_add(AHEAD).cast(),
            );
            let weights: [i16x16; 2] = cast(weights[pair]);
            for column in 0..COLUMNS {
                let inputs = cast(self.splat_i32x8(cast(columns[column][pair])));
                for half in 0..2 {
                    let products =
                        self.multiply_wrapping_add_adjacent_i16x16(weights[half], inputs);
                    sums[column][half] = self.add_i32s(sums[column][half], products);
                }
            }
        }
        let mut floats = [[self.splat_f32x8(0.0); 2]; COLUMNS];
        for column in 0..COLUMNS {
            for half in 0..2 {
                floats[column][half] = self.convert_i32x8_to_f32x8(sums[column][half]);
            }
        }
        cast(floats)
    }
}
