//! Finds the playout weights that are equal under rotation or reflection.

use crate::weights::PLAYOUT_WEIGHTS;

/// Where each of the eight directions goes.
const TURN: [usize; 8] = [1, 2, 3, 0, 5, 6, 7, 4];
const MIRROR: [usize; 8] = [0, 3, 2, 1, 7, 6, 5, 4];

/// For each weight, the lowest index of any weight that is symmetric to it.
pub(super) fn representatives() -> Vec<usize> {
    let moved = |index: usize, by: [usize; 8]| {
        let table = index >> 16;
        let ring = index & 0xffff;
        let ring = (0..8).fold(0, |new, from| new | (ring >> (2 * from) & 3) << (2 * by[from]));
        match table {
            1..=8 => (1 + by[table - 1]) << 16 | ring,
            9 | 10 => table << 16 | ring,
            _ => index,
        }
    };
    let turns =
        |index| std::iter::successors(Some(index), move |&it| Some(moved(it, TURN))).take(4);
    (0..PLAYOUT_WEIGHTS)
        .map(|index| turns(index).chain(turns(moved(index, MIRROR))).min().unwrap_or(index))
        .collect()
}
