//! Winograd's F(5×5, 3×3): 49 products for a tile of 25 points, where the plain way takes 225.
//!
//! Tiles of five cover 9 and 19 lines with only one line to spare, which tiles of four do not.

mod kernel;

use std::array;

use aligned_vec::AVec;
use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};
use go_core::Size;
use pulp::{Arch, Simd, WithSimd};

use self::kernel::TAPS;
use crate::{
    planes::{Planes, Workspace, padded},
    quantised::{Matrix, Multiplier, Room},
};

const TILE: usize = 5;
/// A tile with the line around it that the kernel reaches.
const PATCH: usize = TILE + 2;
const FREQUENCIES: usize = PATCH * PATCH;
/// Where the polynomials are evaluated, besides infinity. Small values keep rounding errors small.
const NODES: [f32; PATCH - 1] = [0.0, 1.0, -1.0, 2.0, -2.0, 0.5];

/// How much each of a kernel's three taps along a line adds to each frequency: the node's powers,
/// over the product of its distances to the other nodes.
const FACTORS: [[f32; 3]; PATCH] = [
    powers(NODES[0], -2.0),
    powers(NODES[1], -3.0),
    powers(NODES[2], 9.0),
    powers(NODES[3], 36.0),
    powers(NODES[4], -60.0),
    powers(NODES[5], 45.0 / 32.0),
    [0.0, 0.0, 1.0],
];

const fn powers(node: f32, divisor: f32) -> [f32; 3] {
    [1.0 / divisor, node / divisor, node * node / divisor]
}

/// A 3×3 kernel, ready for one way of multiplying.
pub(crate) enum Weights {
    /// Its nine matrices, [arranged](kernel::arrange).
    Exact(AVec<f32>),
    /// A matrix for each frequency.
    Rounded(Vec<Matrix>),
}

impl Weights {
    pub(crate) fn new(taps: &[f32], outputs: usize, multiplier: Option<Multiplier>) -> Weights {
        let Some(multiplier) = multiplier else {
            return Weights::Exact(kernel::arrange(taps, outputs));
        };
        let rounded =
            |frequency| Matrix::new(multiplier, &kernel::matrix_of(frequency, taps), outputs);
        Weights::Rounded((0..FREQUENCIES).map(rounded).collect())
    }
}

pub(crate) fn convolve(
    weights: &Weights,
    input: &Planes,
    output: &mut Planes,
    accum: Accum,
    workspace: &mut Workspace,
) {
    let tiles: Vec<Tile> = tiles(workspace.size, workspace.boards).collect();
    let (mut spectra, mut products, room) = Spectra::room(workspace, tiles.len(), input, output);
    Arch::new().dispatch(Spread { tiles: &tiles, input, spectra: &mut spectra });
    match weights {
        Weights::Exact(taps) => multiply_exactly(taps, &spectra, &mut products, room),
        Weights::Rounded(matrices) => {
            let room = &mut Room::new();
            for (frequency, matrix) in matrices.iter().enumerate() {
                matrix.multiply(
                    spectra.of(frequency),
                    products.of_mut(frequency),
                    Accum::Replace,
                    room,
                );
            }
        }
    }
    Arch::new().dispatch(Gather { tiles: &tiles, products: &products, output, accum });
}

fn multiply_exactly(
    mut weights: &[f32],
    spectra: &Spectra,
    products: &mut Spectra,
    room: &mut [f32],
) {
    let inputs = spectra.channels;
    for band in kernel::bands(products.channels) {
        let (taps, later) = weights.split_at(TAPS * inputs * band.len());
        weights = later;
        let mut matrices = Spectra { values: room, channels: band.len(), columns: inputs };
        for row in 0..PATCH {
            kernel::expand(taps, row, &mut matrices);
            for (column, frequency) in (row * PATCH..).take(PATCH).enumerate() {
                let product = products.matrix_mut(frequency).subrows_mut(band.start, band.len());
                let spectrum = spectra.matrix(frequency);
                matmul(product, Accum::Replace, matrices.matrix(column), spectrum, 1.0, Par::Seq);
            }
        }
    }
}

/// For each frequency, a matrix with a column of channels for each tile, or for each input.
struct Spectra<'a> {
    values: &'a mut [f32],
    channels: usize,
    columns: usize,
}

impl<'a> Spectra<'a> {
    /// Room for the spectra of two planes, and for a row of the matrices that lead from one to the
    /// other. It is always the same memory, which so stays in the cache.
    fn room(
        workspace: &'a mut Workspace,
        tiles: usize,
        input: &Planes,
        output: &Planes,
    ) -> (Spectra<'a>, Spectra<'a>, &'a mut [f32]) {
        let [inputs, outputs] = [input, output].map(Planes::stride);
        let len = |channels| FREQUENCIES * Spectra::step(channels, tiles);
        let all = len(inputs) + len(outputs) + PATCH * Spectra::step(outputs, inputs);
        let (first, rest) = workspace.scratch(all).split_at_mut(len(inputs));
        let (second, rest) = rest.split_at_mut(len(outputs));
        let spectra = |values, channels| Spectra { values, channels, columns: tiles };
        (spectra(first, inputs), spectra(second, outputs), rest)
    }

    /// How far apart two frequencies are. A power of two would put them all in one set of the cache.
    fn step(channels: usize, columns: usize) -> usize {
        channels * columns + padded(1)
    }

    fn of(&self, frequency: usize) -> &[f32] {
        let start = frequency * Spectra::step(self.channels, self.columns);
        &self.values[start..][..self.channels * self.columns]
    }

    fn of_mut(&mut self, frequency: usize) -> &mut [f32] {
        let start = frequency * Spectra::step(self.channels, self.columns);
        &mut self.values[start..][..self.channels * self.columns]
    }

    fn matrix(&self, frequency: usize) -> MatRef<'_, f32> {
        MatRef::from_column_major_slice(self.of(frequency), self.channels, self.columns)
    }

    fn matrix_mut(&mut self, frequency: usize) -> MatMut<'_, f32> {
        let Spectra { channels, columns, .. } = *self;
        MatMut::from_column_major_slice_mut(self.of_mut(frequency), channels, columns)
    }

    /// The vectors in a column, and those from one frequency to the next.
    fn vectors<S: Simd>(&self) -> [usize; 2] {
        [self.channels, Spectra::step(self.channels, self.columns)].map(|it| it / S::F32_LANES)
    }
}

/// An index with this as a part is beyond any planes, so one check finds the edge of the board too.
const OFF_BOARD: usize = usize::MAX >> 16;

/// For each row and column of a tile's patch, its part of a point's index.
struct Tile {
    rows: [usize; PATCH],
    columns: [usize; PATCH],
}

fn tiles(size: Size, boards: usize) -> impl Iterator<Item = Tile> {
    let width = usize::from(size.width());
    let height = usize::from(size.height());
    let patches = |lines: usize| {
        (0..lines).step_by(TILE).map(move |first| {
            array::from_fn::<_, PATCH, _>(|step| {
                (first + step).checked_sub(1).filter(|&line| line < lines)
            })
        })
    };
    (0..boards).flat_map(move |board| {
        patches(height).flat_map(move |rows| {
            let rows = rows.map(|row| row.map_or(OFF_BOARD, |it| (board * height + it) * width));
            patches(width).map(move |columns| Tile {
                rows,
                columns: columns.map(|it| it.unwrap_or(OFF_BOARD)),
            })
        })
    })
}

struct Spread<'a, 'b> {
    tiles: &'a [Tile],
    input: &'a Planes,
    spectra: &'a mut Spectra<'b>,
}

impl WithSimd for Spread<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let [vectors, step] = self.spectra.vectors::<S>();
        let input = S::as_simd_f32s(self.input).0;
        let spectra = S::as_mut_simd_f32s(self.spectra.values).0;
        let zero = simd.splat_f32s(0.0);
        let mut across = [[zero; PATCH]; PATCH];
        for (index, tile) in self.tiles.iter().enumerate() {
            for vector in 0..vectors {
                for (transformed, row) in across.iter_mut().zip(tile.rows) {
                    let mut line = [zero; PATCH];
                    for (value, column) in line.iter_mut().zip(tile.columns) {
                        *value = *input.get((row + column) * vectors + vector).unwrap_or(&zero);
                    }
                    *transformed = spread_line(simd, line);
                }
                let spectrum = &mut spectra[index * vectors + vector..];
                for column in 0..PATCH {
                    let down = spread_line(simd, column_of(&across, column));
                    for row in 0..PATCH {
                        spectrum[(row * PATCH + column) * step] = down[row];
                    }
                }
            }
        }
    }
}

struct Gather<'a> {
    tiles: &'a [Tile],
    products: &'a Spectra<'a>,
    output: &'a mut [f32],
    accum: Accum,
}

impl WithSimd for Gather<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let [vectors, step] = self.products.vectors::<S>();
        let products = S::as_simd_f32s(self.products.values).0;
        let output = S::as_mut_simd_f32s(self.output).0;
        let mut down = [[simd.splat_f32s(0.0); TILE]; PATCH];
        for (index, tile) in self.tiles.iter().enumerate() {
            for vector in 0..vectors {
                let product = &products[index * vectors + vector..];
                for (column, transformed) in down.iter_mut().enumerate() {
                    let mut line = [product[0]; PATCH];
                    for (row, value) in line.iter_mut().enumerate() {
                        *value = product[(row * PATCH + column) * step];
                    }
                    *transformed = gather_line(simd, line);
                }
                for (row, start) in tile.rows[1..=TILE].iter().enumerate() {
                    let line = gather_line(simd, column_of(&down, row));
                    for (column, value) in line.into_iter().enumerate() {
                        let point = start + tile.columns[column + 1];
                        let Some(slot) = output.get_mut(point * vectors + vector) else { break };
                        *slot = match self.accum {
                            Accum::Replace => value,
                            Accum::Add => simd.add_f32s(*slot, value),
                        };
                    }
                }
            }
        }
    }
}

/// `array::from_fn` is not always inlined, and is then compiled without the vector instructions.
#[inline(always)]
fn column_of<T: Copy, const N: usize>(rows: &[[T; N]; PATCH], column: usize) -> [T; PATCH] {
    let mut line = [rows[0][column]; PATCH];
    for (value, row) in line.iter_mut().zip(rows) {
        *value = row[column];
    }
    line
}

#[inline(always)]
fn add_times<S: Simd>(simd: S, sum: S::f32s, factor: f32, value: S::f32s) -> S::f32s {
    simd.mul_add_e_f32s(simd.splat_f32s(factor), value, sum)
}

#[inline(always)]
fn weigh<S: Simd>(simd: S, factors: [f32; 3], line: [S::f32s; 3]) -> S::f32s {
    let first = simd.mul_f32s(simd.splat_f32s(factors[0]), line[0]);
    add_times(simd, add_times(simd, first, factors[1], line[1]), factors[2], line[2])
}

/// Each result weighs the line by the polynomial whose roots are all the other nodes.
#[inline(always)]
fn spread_line<S: Simd>(simd: S, line: [S::f32s; PATCH]) -> [S::f32s; PATCH] {
    // All but one of those polynomials have the factor x − ½.
    let mut halved = [line[0]; PATCH - 1];
    for (step, value) in halved.iter_mut().enumerate() {
        *value = add_times(simd, line[step + 1], -0.5, line[step]);
    }
    let even_for_one = add_times(simd, halved[4], -4.0, halved[2]);
    let odd_for_one = add_times(simd, halved[3], -4.0, halved[1]);
    let even_for_two = simd.sub_f32s(halved[4], halved[2]);
    let odd_for_two = simd.sub_f32s(halved[3], halved[1]);
    [
        add_times(simd, add_times(simd, halved[4], -5.0, halved[2]), 4.0, halved[0]),
        simd.add_f32s(even_for_one, odd_for_one),
        simd.sub_f32s(even_for_one, odd_for_one),
        add_times(simd, even_for_two, 2.0, odd_for_two),
        add_times(simd, even_for_two, -2.0, odd_for_two),
        add_times(simd, add_times(simd, line[5], -5.0, line[3]), 4.0, line[1]),
        add_times(simd, add_times(simd, halved[5], -5.0, halved[3]), 4.0, halved[1]),
    ]
}

/// Each result weighs the line by one power of the nodes.
#[inline(always)]
fn gather_line<S: Simd>(simd: S, line: [S::f32s; PATCH]) -> [S::f32s; TILE] {
    let [zero, one, minus_one, two, minus_two, half, infinity] = line;
    let even_ones = simd.add_f32s(one, minus_one);
    let odd_ones = simd.sub_f32s(one, minus_one);
    let even_twos = simd.add_f32s(two, minus_two);
    let odd_twos = simd.sub_f32s(two, minus_two);
    let highest = add_times(simd, add_times(simd, even_ones, 16.0, even_twos), 0.0625, half);
    [
        simd.add_f32s(simd.add_f32s(even_ones, even_twos), simd.add_f32s(zero, half)),
        add_times(simd, add_times(simd, odd_ones, 2.0, odd_twos), 0.5, half),
        add_times(simd, add_times(simd, even_ones, 4.0, even_twos), 0.25, half),
        add_times(simd, add_times(simd, odd_ones, 8.0, odd_twos), 0.125, half),
        simd.add_f32s(highest, infinity),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    const INPUTS: usize = 16;
    /// Enough for two bands, of which the second is narrower.
    const OUTPUTS: usize = 112;

    /// One output of one point, straight from the definition.
    fn convolve_plainly(weights: &[f32], board: &[f32], size: Size, slot: usize) -> f32 {
        let width = isize::from(size.width());
        let point = (slot / OUTPUTS) as isize;
        let mut sum = 0.0;
        for (tap, matrix) in (0..).zip(weights.chunks(INPUTS * OUTPUTS)) {
            let row = point / width + tap / 3 - 1;
            let column = point % width + tap % 3 - 1;
            if (0..isize::from(size.height())).contains(&row) && (0..width).contains(&column) {
                let values = &board[(row * width + column) as usize * INPUTS..];
                let weights = matrix.iter().skip(slot % OUTPUTS).step_by(OUTPUTS);
                sum += weights.zip(values).map(|(weight, value)| weight * value).sum::<f32>();
            }
        }
        sum
    }

    #[test]
    fn tiles_give_what_the_plain_convolution_gives_on_any_board() {
        let mut rng = fastrand::Rng::with_seed(1);
        let weights: Vec<f32> = (0..9 * INPUTS * OUTPUTS).map(|_| rng.f32() - 0.5).collect();
        let kernel = Weights::new(&weights, OUTPUTS, None);
        let spare = &mut Default::default();
        for (width, height) in [(2, 2), (5, 6), (9, 9), (11, 4), (19, 19), (25, 3)] {
            let size = Size::new(width, height).unwrap();
            let workspace = &mut Workspace { size, boards: 2, spare };
            let mut input = workspace.planes(INPUTS);
            input.fill_with(|| rng.f32() - 0.5);
            let mut output = workspace.planes(OUTPUTS);
            output.fill(7.0);
            convolve(&kernel, &input, &mut output, Accum::Replace, workspace);
            convolve(&kernel, &input, &mut output, Accum::Add, workspace);
            for (board, twice) in input.chunks(input.len() / 2).zip(output.chunks(output.len() / 2))
            {
                for (slot, twice) in twice.iter().enumerate() {
                    let once = convolve_plainly(&weights, board, size, slot);
                    assert!((twice - 2.0 * once).abs() < 2e-4, "{size}: {twice} for {once}");
                }
            }
        }
    }
}
