use crate::vertex::Vertex;

/// A chain's pseudo-liberties: each liberty counted once for every stone that it touches. They can
/// be updated without a search, and their sums still show when all are the same point.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chain {
    pub(crate) stones: u16,
    /// From the lowest bits: the count of those contacts, the sum of their numbers, and the sum of the
    /// squares. A board has 1,200 contacts at most, each with a number below 1,024.
    sums: u64,
}

const SUM_SHIFT: u32 = 11;
const SQUARES_SHIFT: u32 = 32;

/// What one contact with each vertex adds to the sums.
static CONTACTS: [u64; 1024] = {
    let mut all = [0; 1024];
    let mut number = 0;
    while number < 1024 {
        all[number as usize] = 1 | number << SUM_SHIFT | (number * number) << SQUARES_SHIFT;
        number += 1;
    }
    all
};

fn contact(liberty: Vertex) -> u64 {
    CONTACTS[liberty.number() as usize % CONTACTS.len()]
}

impl Chain {
    /// Adds a liberty if `is_gained`, using arithmetic because the branch cannot be predicted.
    pub(super) fn gain_if(&mut self, is_gained: bool, liberty: Vertex) {
        self.sums += std::hint::select_unpredictable(is_gained, contact(liberty), 0);
    }

    pub(super) fn lose(&mut self, liberty: Vertex) {
        self.sums -= contact(liberty);
    }

    pub(super) fn absorb(&mut self, other: Chain) {
        self.stones += other.stones;
        self.sums += other.sums;
    }

    pub(super) fn contacts(&self) -> u32 {
        self.sums as u32 % (1 << SUM_SHIFT)
    }

    fn sum(&self) -> u32 {
        self.sums as u32 >> SUM_SHIFT
    }

    pub(crate) fn is_in_atari(&self) -> bool {
        u64::from(self.contacts()) * (self.sums >> SQUARES_SHIFT) == u64::from(self.sum()).pow(2)
    }

    /// The chain's only liberty. The result is meaningless unless the chain is in atari.
    pub(crate) fn last_liberty(&self) -> Vertex {
        Vertex::numbered(self.sum() / self.contacts().max(1))
    }
}
