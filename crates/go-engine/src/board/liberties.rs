//! True liberties, found by walking a chain only until there are enough of them.

use arrayvec::ArrayVec;
use go_core::Color;

use super::Board;
use crate::vertex::{Cell, Vertex};

/// Adds `vertex` to the list unless it is there already, and returns whether the list is full.
fn note<const N: usize>(found: &mut ArrayVec<Vertex, N>, vertex: Vertex) -> bool {
    if found.iter().all(|&it| it != vertex) {
        found.push(vertex);
    }
    found.is_full()
}

impl Board {
    /// A chain's liberties, but no more than `N`.
    pub(crate) fn liberties<const N: usize>(&self, stone: Vertex) -> ArrayVec<Vertex, N> {
        let mut found = ArrayVec::new();
        self.gather(stone, Vertex::PASS, &mut found);
        found
    }

    /// Both liberties of a chain that has just two.
    pub(crate) fn two_liberties(&self, stone: Vertex) -> Option<[Vertex; 2]> {
        // Two points touch eight stones at most, so a chain with more contacts has more liberties.
        let found = (self.chain(stone).contacts() <= 8 && self.ring(stone).sides(Cell::Empty) < 3)
            .then(|| self.liberties::<3>(stone))?;
        found.as_slice().try_into().ok()
    }

    /// Up to `N` liberties of the chain that a stone on an empty vertex would be part of.
    pub(crate) fn liberties_after<const N: usize>(
        &self,
        vertex: Vertex,
        color: Color,
    ) -> ArrayVec<Vertex, N> {
        let own = Cell::of(color);
        let mut found = ArrayVec::new();
        found.extend(self.beside(vertex, Cell::Empty).take(N));
        if found.is_full() {
            return found;
        }
        let mut joined = [Vertex::PASS; 4];
        for (index, head) in self.beside(vertex, own).map(|it| self.head(it)).enumerate() {
            if joined.iter().all(|&it| it != head)
                && !self.chain(head).is_in_atari()
                && self.gather(head, vertex, &mut found)
            {
                return found;
            }
            joined[index % 4] = head;
        }
        let captured =
            self.beside(vertex, own.opposite()).filter(|&it| self.chain(it).is_in_atari());
        let is_joined =
            |it: Vertex| it == vertex || self.cell(it) == own && joined.contains(&self.head(it));
        for target in captured {
            if self.stones(target).any(|freed| {
                freed.neighbors().into_iter().any(is_joined) && note(&mut found, freed)
            }) {
                break;
            }
        }
        found
    }

    /// Whether `vertex` is the last liberty of a chain of either colour.
    pub(crate) fn is_last_liberty(&self, vertex: Vertex) -> bool {
        let is_in_atari = |it| self.cell(it).is_stone() & self.chain(it).is_in_atari();
        vertex.neighbors().into_iter().fold(false, |found, it| found | is_in_atari(it))
    }

    /// Whether `vertex` is an eye of the mover's, and no chain in atari needs to connect there.
    pub(crate) fn fills_eye(&self, vertex: Vertex) -> bool {
        self.ring(vertex).is_eye_of(self.turn.mover) && !self.is_last_liberty(vertex)
    }

    pub(crate) fn is_self_atari(&self, vertex: Vertex, color: Color) -> bool {
        self.ring(vertex).sides(Cell::Empty) < 2
            && !self.liberties_after::<2>(vertex, color).is_full()
    }

    /// The opposing chains that touch a chain, by their heads, but no more than `N`.
    pub(crate) fn enemies<const N: usize>(&self, stone: Vertex) -> ArrayVec<Vertex, N> {
        let enemy = self.cell(stone).opposite();
        let mut found = ArrayVec::new();
        self.stones(stone)
            .any(|stone| self.beside(stone, enemy).any(|it| note(&mut found, self.head(it))));
        found
    }

    fn gather<const N: usize>(
        &self,
        stone: Vertex,
        except: Vertex,
        found: &mut ArrayVec<Vertex, N>,
    ) -> bool {
        self.stones(stone)
            .any(|stone| self.beside(stone, Cell::Empty).any(|it| it != except && note(found, it)))
    }
}
