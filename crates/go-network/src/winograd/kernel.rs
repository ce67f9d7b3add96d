//! A 3×3 kernel's matrices, one for each frequency. They are 49 where the kernel has nine, and
//! making them anew for each batch is much quicker than fetching them from memory as floats.

use std::ops::Range;

use aligned_vec::AVec;
use pulp::{Arch, Simd, WithSimd};

use super::{FACTORS, PATCH, Spectra, weigh};

pub(super) const TAPS: usize = 9;
/// A wide kernel is taken this many outputs at a time, so that its matrices stay in the cache.
const BAND: usize = 64;
/// The matrix product has a routine for this many outputs at once, so they are not split.
const WIDEST_BAND: usize = 96;

pub(super) fn bands(outputs: usize) -> impl Iterator<Item = Range<usize>> {
    let width = if outputs <= WIDEST_BAND { outputs } else { BAND };
    (0..outputs).step_by(width).map(move |first| first..outputs.min(first + width))
}

/// Puts nine matrices with these outputs in the order in which they are read: by band, then by
/// input, then by tap.
pub(super) fn arrange(matrices: &[f32], outputs: usize) -> AVec<f32> {
    let matrix_len = matrices.len() / TAPS;
    let mut arranged = AVec::with_capacity(0, matrices.len());
    for band in bands(outputs) {
        for column in (0..matrix_len).step_by(outputs) {
            for matrix in matrices.chunks_exact(matrix_len) {
                arranged.extend_from_slice(&matrix[column..][band.clone()]);
            }
        }
    }
    arranged
}

/// One frequency's matrix, from nine that are not arranged.
pub(super) fn matrix_of(frequency: usize, matrices: &[f32]) -> Vec<f32> {
    let mut sums = vec![0.0; matrices.len() / TAPS];
    for (tap, matrix) in matrices.chunks_exact(sums.len()).enumerate() {
        let factor = FACTORS[frequency / PATCH][tap / 3] * FACTORS[frequency % PATCH][tap % 3];
        for (sum, weight) in sums.iter_mut().zip(matrix) {
            *sum += factor * weight;
        }
    }
    sums
}

/// Makes the matrices of one row of frequencies, from one band of an arranged kernel.
pub(super) fn expand(band: &[f32], row: usize, matrices: &mut Spectra) {
    Arch::new().dispatch(Expand { band, row, matrices });
}

struct Expand<'a, 'b> {
    band: &'a [f32],
    row: usize,
    matrices: &'a mut Spectra<'b>,
}

impl WithSimd for Expand<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let [vectors, step] = self.matrices.vectors::<S>();
        let matrices = S::as_mut_simd_f32s(self.matrices.values).0;
        let down = FACTORS[self.row];
        let columns = S::as_simd_f32s(self.band).0.chunks_exact(TAPS * vectors);
        for (column, taps) in columns.enumerate() {
            for vector in 0..vectors {
                let mut line = [simd.splat_f32s(0.0); 3];
                for (across, value) in line.iter_mut().enumerate() {
                    let taps = &taps[across * vectors + vector..];
                    *value = weigh(simd, down, [taps[0], taps[3 * vectors], taps[6 * vectors]]);
                }
                let slots = &mut matrices[column * vectors + vector..];
                for frequency in 0..PATCH {
                    slots[frequency * step] = weigh(simd, FACTORS[frequency], line);
                }
            }
        }
    }
}
