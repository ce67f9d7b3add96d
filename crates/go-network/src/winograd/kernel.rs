//! A 3×3 kernel's matrices, one for each frequency. They are 49 where the kernel has nine, and
//! making them anew for each batch is much quicker than fetching them from memory.

use std::{array, ops::Range};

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
pub(crate) fn arrange(matrices: &[f32], outputs: usize) -> AVec<f32> {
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
                let tap = |row: usize, across: usize| taps[(3 * row + across) * vectors + vector];
                let line: [_; 3] =
                    array::from_fn(|it| weigh(simd, down, [tap(0, it), tap(1, it), tap(2, it)]));
                let slots = &mut matrices[column * vectors + vector..];
                for frequency in 0..PATCH {
                    slots[frequency * step] = weigh(simd, FACTORS[frequency], line);
                }
            }
        }
    }
}
