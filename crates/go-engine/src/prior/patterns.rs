//! The stones around a move, in diamonds of growing size, hashed so that symmetries match.

use std::sync::LazyLock;

use crate::{
    board::Board,
    vertex::{Cell, Grid, STRIDE, Vertex},
};

/// The distance that each size of pattern reaches.
const REACHES: [u8; 7] = [3, 4, 5, 6, 7, 8, 10];
/// Up to this size, a pattern tells one, two and more liberties apart, and has a second key that
/// includes the last move.
const DETAILED: usize = 3;
const RADIUS: i16 = 5;
/// Room for the widest pattern beyond the first row.
const PADDING: i16 = 8 * STRIDE;

/// The states of a cell: empty, the border, the mover's stone with one, two or more liberties, the
/// opponent's stone with as many, and the last move.
const STATES: usize = 9;
const LAST_MOVE: usize = 8;

/// A hash for each of the eight symmetries.
type Lanes = [u32; 8];

struct PatternCell {
    shift: i16,
    hashes: [Lanes; STATES],
}

/// For each size, the vertices that it adds.
static PATTERN_CELLS: LazyLock<[Vec<PatternCell>; REACHES.len()]> = LazyLock::new(|| {
    let offsets = || (-RADIUS..=RADIUS).flat_map(|x| (-RADIUS..=RADIUS).map(move |y| (x, y)));
    std::array::from_fn(|size| {
        let inner = size.checked_sub(1).map_or(0, |it| REACHES[it]);
        let is_added = |&(x, y): &(i16, i16)| {
            (inner + 1..=REACHES[size])
                .contains(&((x.abs() + y.abs() + x.abs().max(y.abs())) as u8))
        };
        let pattern_cell = |(x, y): (i16, i16)| {
            let images = [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)];
            let hashes = std::array::from_fn(|state| {
                let is_near = size == 0;
                let state = match state {
                    2..=4 if !is_near => 4,
                    5..=7 if !is_near => 7,
                    _ => state,
                };
                images.map(|(x, y)| {
                    mix((((x + 8) * 16 + y + 8) as usize * STATES + state) as u64) as u32
                })
            });
            PatternCell { shift: y * STRIDE + x, hashes }
        };
        offsets().filter(is_added).map(pattern_cell).collect()
    })
});

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value ^ value >> 32
}

fn key(lanes: Lanes) -> u64 {
    mix(lanes.iter().fold(0, |sum: u64, &lane| sum.wrapping_add(u64::from(lane).pow(2))))
}

fn add(lanes: &mut Lanes, other: &Lanes) {
    lanes.iter_mut().zip(other).for_each(|(lane, other)| *lane = lane.wrapping_add(*other));
}

/// The pattern state of every cell of a position, padded so that no pattern runs off it.
pub(crate) struct PatternBoard {
    states: [u8; 2048],
    last: Vertex,
}

impl PatternBoard {
    /// `liberties` holds the number of each chain's liberties, at the chain's head.
    pub(crate) fn new(board: &Board, liberties: &Grid<u8>) -> PatternBoard {
        let mut states = [1; 2048];
        let own = Cell::of(board.turn.mover);
        for vertex in board.vertices() {
            states[vertex.shifted(PADDING).number() as usize] = match board.cell(vertex) {
                Cell::Empty => 0,
                stone => liberties[board.head(vertex)].min(3) + if stone == own { 1 } else { 4 },
            };
        }
        PatternBoard { states, last: board.turn.last }
    }

    /// Offers the keys around a vertex from the smallest up, until `take` refuses a plain one.
    pub(crate) fn keys(&self, vertex: Vertex, mut take: impl FnMut(u64) -> bool) {
        let center = vertex.shifted(PADDING);
        let mut lanes = [0; 8];
        let mut last = None;
        let last_shift = self.last.number() as i16 - vertex.number() as i16;
        for (size, pattern_cells) in PATTERN_CELLS.iter().enumerate() {
            for pattern_cell in pattern_cells {
                let state =
                    self.states[center.shifted(pattern_cell.shift).number() as usize % 2048];
                add(&mut lanes, &pattern_cell.hashes[usize::from(state % 8)]);
            }
            if !take(key(lanes)) {
                return;
            }
            if size < DETAILED
                && self.last != Vertex::PASS
                && vertex.distance(self.last) <= REACHES[size]
            {
                last = last.or_else(|| {
                    pattern_cells.iter().find(|pattern_cell| pattern_cell.shift == last_shift)
                });
                let mut marked = lanes;
                last.inspect(|pattern_cell| add(&mut marked, &pattern_cell.hashes[LAST_MOVE]));
                take(key(marked));
            }
        }
    }
}
