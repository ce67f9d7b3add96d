use go_core::Color;

use crate::vertex::Cell;

/// The eight cells around a vertex, two bits each, in the order of `DIRECTIONS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ring(pub(crate) u16);

const LOW_BITS: u16 = 0x5555;
const SIDES: u16 = 0x0055;
const CORNERS: u16 = 0x5500;

impl Ring {
    /// The ring with its colours swapped if need be, so that the mover's stones are black.
    pub(crate) fn seen_by(self, mover: Color) -> Ring {
        match mover {
            Color::Black => self,
            Color::White => Ring((self.0 & LOW_BITS) << 1 | (self.0 >> 1) & LOW_BITS),
        }
    }

    /// The same ring for all that differ only by a turn or a mirror.
    pub(crate) fn upright(self) -> Ring {
        let [sides, corners] = self.0.to_le_bytes();
        // Reversed, the cells run the other way round, and each corner is one place further on.
        let reversed = |cells: u8| {
            let bits = cells.reverse_bits();
            (bits & 0x55) << 1 | (bits >> 1) & 0x55
        };
        let mut least = u16::MAX;
        for images in [[sides, corners], [reversed(sides).rotate_left(2), reversed(corners)]] {
            for turn in 0..4 {
                least = least.min(u16::from_le_bytes(images.map(|it| it.rotate_left(2 * turn))));
            }
        }
        Ring(least)
    }

    /// The low bit of each cell that is `cell`.
    fn matching(self, cell: Cell) -> u16 {
        let same = !(self.0 ^ (LOW_BITS * cell as u16));
        same & (same >> 1) & LOW_BITS
    }

    /// How many of the four neighbours are `cell`.
    pub(crate) fn sides(self, cell: Cell) -> u16 {
        let bits = self.matching(cell) & SIDES;
        let pairs = bits + (bits >> 4);
        (pairs & 3) + (pairs >> 2 & 3)
    }

    /// The cells that are `cell`, as indices of `DIRECTIONS`.
    pub(crate) fn directions(self, cell: Cell) -> impl Iterator<Item = usize> {
        let mut bits = self.matching(cell);
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as usize / 2 % 8);
            bits &= bits.wrapping_sub(1);
            index
        })
    }

    /// The ring with its four corners replaced by the border, so that only the sides match.
    pub(crate) fn cross(self) -> Ring {
        Ring(self.0 | 0xff00)
    }

    pub(crate) fn touches(self, cell: Cell) -> bool {
        self.matching(cell) & SIDES != 0
    }

    /// Whether each neighbour is a stone of this colour, or the border.
    pub(crate) fn is_enclosed_by(self, color: Color) -> bool {
        let bits = SIDES * Cell::of(color) as u16;
        self.0 & bits == bits
    }

    /// Whether the vertex is enclosed, with too few opposing corners to make the eye false.
    pub(crate) fn is_eye_of(self, color: Color) -> bool {
        self.is_enclosed_by(color) && {
            let opposing = self.matching(Cell::of(color.opponent())) & CORNERS;
            opposing == 0 || opposing.is_power_of_two() && !self.touches(Cell::Border)
        }
    }
}

#[test]
fn a_shape_is_the_same_from_every_side() {
    let upright = |rows: &str| {
        let board = super::Board::new(&rows.replace(' ', "\n").parse().unwrap(), Color::Black);
        board.ring(crate::vertex::Vertex::of("b2".parse().unwrap())).upright()
    };
    for image in [".XO ... ...", "... X.. O..", "... ... OX.", "..O ..X ..."] {
        assert_eq!(upright(image), upright("OX. ... ..."));
    }
    assert_ne!(upright(".X. ... O.."), upright("OX. ... ..."));
}
