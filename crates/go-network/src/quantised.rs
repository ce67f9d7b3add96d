//! Matrix products in 16-bit whole numbers, of which a vector register holds twice as many.
//!
//! Each row of weights and each column of inputs is scaled to the same length before it is rounded.
//! By the Cauchy–Schwarz inequality, no sum of their products then overflows 32 bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "wasm32")), allow(dead_code))]
mod product;
#[cfg(target_arch = "wasm32")]
mod wasm;

use aligned_vec::AVec;
use faer::Accum;

use crate::planes::LANES;

/// The length of a rounded row or column, with room to spare for the rounding.
const LENGTH: f32 = 32_000.0;

/// The order of sixteen inputs once the processor has packed them.
const PACKED: [usize; LANES] = [0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15];

/// Instructions that multiply pairs of whole numbers and add them up.
#[derive(Clone, Copy)]
pub(crate) enum Multiplier {
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
    #[cfg(target_arch = "wasm32")]
    Wasm(pulp::wasm::Simd128),
}

impl Multiplier {
    /// With AVX-512, products of floats are as fast.
    pub(crate) fn if_faster() -> Option<Multiplier> {
        // A module cannot ask for these. A browser that lacks them refuses it whole.
        #[cfg(target_arch = "wasm32")]
        pulp::wasm::enable_simd128();
        match pulp::Arch::new() {
            #[cfg(target_arch = "x86_64")]
            pulp::Arch::V3(simd) => Some(Multiplier::Avx2(simd)),
            #[cfg(target_arch = "wasm32")]
            pulp::Arch::Simd128(simd) => Some(Multiplier::Wasm(simd)),
            _ => None,
        }
    }
}

/// The values of two inputs, or their weights for one output.
type Pair = [i16; 2];

pub(crate) struct Matrix {
    multiplier: Multiplier,
    inputs: usize,
    /// For each sixteen outputs, all the inputs.
    weights: AVec<[Pair; LANES]>,
    /// What 1 stands for in each output's weights.
    units: Vec<f32>,
}

impl Matrix {
    /// `weights` has a column of `outputs` for each input. Both sides are padded.
    pub(crate) fn new(multiplier: Multiplier, weights: &[f32], outputs: usize) -> Matrix {
        let inputs = weights.len() / outputs;
        let mut squares = vec![f32::MIN_POSITIVE; outputs];
        for column in weights.chunks_exact(outputs) {
            for (sum, weight) in squares.iter_mut().zip(column) {
                *sum += weight * weight;
            }
        }
        let units: Vec<f32> = squares.iter().map(|sum| sum.sqrt() / LENGTH).collect();
        let mut rounded = AVec::with_capacity(0, weights.len() / 2 / LANES);
        for (block, units) in units.as_chunks::<LANES>().0.iter().enumerate() {
            let scales = units.map(f32::recip);
            for pair in (0..inputs).step_by(2) {
                let mut pairs = [[0; 2]; LANES];
                for half in 0..2 {
                    let input = pair / LANES * LANES + PACKED[pair % LANES + half];
                    let weights = &weights[input * outputs + block * LANES..][..LANES];
                    for lane in 0..LANES {
                        pairs[lane][half] = round(weights[lane] * scales[lane]);
                    }
                }
                rounded.push(pairs);
            }
        }
        Matrix { multiplier, inputs, weights: rounded, units }
    }

    /// Takes a column of inputs after another, and gives their outputs likewise.
    pub(crate) fn multiply(
        &self,
        input: &[f32],
        output: &mut [f32],
        accum: Accum,
        room: &mut Room,
    ) {
        match self.multiplier {
            #[cfg(target_arch = "x86_64")]
            Multiplier::Avx2(instructions) => pulp::Simd::vectorize(
                instructions,
                product::Product { instructions, matrix: self, input, output, accum, room },
            ),
            #[cfg(target_arch = "wasm32")]
            Multiplier::Wasm(instructions) => pulp::Simd::vectorize(
                instructions,
                product::Product { instructions, matrix: self, input, output, accum, room },
            ),
        }
    }
}

/// Where columns of inputs are rounded.
pub(crate) type Room = Vec<Pair>;

/// The standard library's rounding is a call, which keeps a loop from being vectorised.
fn round(value: f32) -> i16 {
    (value + crate::norm::ROUNDER).to_bits() as i16
}

#[cfg(all(test, target_arch = "x86_64"))]
#[test]
fn products_are_near_the_exact_ones_at_any_scale_and_never_overflow() {
    let Some(simd) = pulp::x86::V3::try_new() else { return };
    let (inputs, outputs) = (48, 32);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut weights: Vec<f32> = (0..inputs * outputs).map(|_| rng.f32() - 0.5).collect();
    weights.iter_mut().skip(1).step_by(outputs).for_each(|it| *it = 0.0);
    // One column is in line with the first row, which makes the largest sum that there can be.
    let mut input: Vec<f32> = weights.iter().copied().step_by(outputs).collect();
    for scale in [0.0, 1e-6, 1.0, 300.0, 1e6] {
        input.extend((0..inputs).map(|_| scale * (rng.f32() - 0.5)));
    }
    let matrix = Matrix::new(Multiplier::Avx2(simd), &weights, outputs);
    let mut output = vec![7.0; input.len() / inputs * outputs];
    for accum in [Accum::Replace, Accum::Add] {
        matrix.multiply(&input, &mut output, accum, &mut Room::new());
    }
    for (column, results) in input.chunks(inputs).zip(output.chunks(outputs)) {
        let length = column.iter().map(|it| it * it).sum::<f32>().sqrt();
        for (row, twice) in results.iter().enumerate() {
            let once: f32 =
                column.iter().zip(weights[row..].iter().step_by(outputs)).map(|(a, b)| a * b).sum();
            assert!((twice - 2.0 * once).abs() <= 3e-4 * length, "{twice} for {once}");
        }
    }
}
