use crate::vertex::Vertex;

/// A chain's liberties, each counted once for every stone that it touches. That needs no search to
/// keep up, and the sums still tell when they are all the same point.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chain {
    pub(crate) stones: u16,
    pub(super) contacts: u16,
    sum: u32,
    sum_of_squares: u32,
}

impl Chain {
    /// Arithmetic is cheaper than a branch that cannot be predicted.
    pub(super) fn gain_if(&mut self, is_gained: bool, liberty: Vertex) {
        let number = u32::from(is_gained) * liberty.number();
        self.contacts += u16::from(is_gained);
        self.sum += number;
        self.sum_of_squares += number * number;
    }

    pub(super) fn lose(&mut self, liberty: Vertex) {
        self.contacts -= 1;
        self.sum -= liberty.number();
        self.sum_of_squares -= liberty.number().pow(2);
    }

    pub(super) fn absorb(&mut self, other: Chain) {
        self.stones += other.stones;
        self.contacts += other.contacts;
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
    }

    pub(crate) fn is_in_atari(&self) -> bool {
        u64::from(self.contacts) * u64::from(self.sum_of_squares) == u64::from(self.sum).pow(2)
    }

    /// Only for a chain in atari.
    pub(crate) fn last_liberty(&self) -> Vertex {
        Vertex::numbered(self.sum / u32::from(self.contacts.max(1)))
    }
}
