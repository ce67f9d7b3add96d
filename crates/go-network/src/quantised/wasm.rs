//! WebAssembly's instructions for the whole-number product.

use std::arch::wasm32::{
    f32x4_add, f32x4_convert_i32x4, f32x4_mul, f32x4_splat, i16x8_shuffle, i32x4_add,
    i32x4_dot_i16x8, i32x4_splat, v128,
};

use pulp::{cast, wasm::Simd128};

use super::{
    Pair,
    product::{COLUMNS, Instructions},
};
use crate::{norm::ROUNDER, planes::LANES};

/// A processor may have only sixteen registers, which hold the sums of this many columns.
const AT_ONCE: usize = 2;

impl Instructions for Simd128 {
    #[inline(always)]
    fn round(self, values: [f32; LANES], scale: f32) -> [Pair; LANES / 2] {
        let mut values: [v128; 4] = cast(values);
        for value in &mut values {
            *value = f32x4_add(f32x4_mul(*value, f32x4_splat(scale)), f32x4_splat(ROUNDER));
        }
        cast([
            i16x8_shuffle::<0, 2, 4, 6, 8, 10, 12, 14>(values[0], values[2]),
            i16x8_shuffle::<0, 2, 4, 6, 8, 10, 12, 14>(values[1], values[3]),
        ])
    }

    #[inline(always)]
    fn sum_products(self, weights: &[[Pair; LANES]], columns: &[Pair]) -> [[f32; LANES]; COLUMNS] {
        let mut floats = [[[f32x4_splat(0.0); 4]; AT_ONCE]; COLUMNS / AT_ONCE];
        for (floats, columns) in
            floats.iter_mut().zip(columns.chunks_exact(AT_ONCE * weights.len()))
        {
            let (first, second) = columns.split_at(weights.len());
            let mut sums = [[i32x4_splat(0); 4]; AT_ONCE];
            for ((&weights, &first), &second) in weights.iter().zip(first).zip(second) {
                let weights: [v128; 4] = cast(weights);
                let inputs = [i32x4_splat(cast(first)), i32x4_splat(cast(second))];
                for part in 0..4 {
                    for column in 0..AT_ONCE {
                        let products = i32x4_dot_i16x8(weights[part], inputs[column]);
                        sums[column][part] = i32x4_add(sums[column][part], products);
                    }
                }
            }
            for column in 0..AT_ONCE {
                for part in 0..4 {
                    floats[column][part] = f32x4_convert_i32x4(sums[column][part]);
                }
            }
        }
        cast(floats)
    }
}
