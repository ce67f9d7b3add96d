//! What was learned from professional games, as it lies in the file. Nothing is unpacked.
//!
//! A move's strength is the sum of the weights of its features, and the logarithm of its odds.

/// A playout's weights, one signed byte each.
pub(crate) const QUICK: usize = 1 << 20;
/// A byte's worth of those, in a natural logarithm.
pub(crate) const QUICK_UNIT: f32 = 1.0 / 12.0;
/// The search's weights, two signed bytes each: those of the numbered features, then the patterns'.
pub(crate) const NUMBERED: usize = 1 << 12;
pub(crate) const SLOTS: usize = 1 << 19;
pub(crate) const CAREFUL_UNIT: f32 = 1.0 / 1024.0;

/// The quick weights, the careful ones, and two bytes of each pattern's key.
pub(crate) const LENGTH: usize = QUICK + 2 * (NUMBERED + SLOTS) + 2 * SLOTS;

#[derive(Clone, Copy)]
pub(crate) struct Weights<'a> {
    quick: &'a [u8; QUICK],
    careful: &'a [[u8; 2]],
    pub(crate) keys: Keys<'a>,
}

/// Where one of a playout's weights is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quick(pub(crate) usize);

/// Where one of the search's is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Careful(pub(crate) usize);

impl<'a> Weights<'a> {
    pub(crate) fn learned() -> Weights<'static> {
        Weights::of(go_assets::PATTERNS)
    }

    pub(crate) fn of(file: &'a [u8]) -> Weights<'a> {
        assert_eq!(file.len(), LENGTH, "the weights are of another layout");
        let (quick, rest) = file.split_first_chunk().expect("the length has been checked");
        let (careful, keys) = rest.as_chunks().0.split_at(NUMBERED + SLOTS);
        Weights { quick, careful, keys: Keys(keys) }
    }

    pub(crate) fn quick(self, feature: Quick) -> i32 {
        (self.quick[feature.0 % QUICK] as i8).into()
    }

    pub(crate) fn careful(self, feature: Careful) -> f32 {
        f32::from(i16::from_le_bytes(self.careful[feature.0])) * CAREFUL_UNIT
    }
}

/// The patterns that have a weight: a hash table with linear probing, in which zero is a free slot.
#[derive(Clone, Copy)]
pub(crate) struct Keys<'a>(pub(crate) &'a [[u8; 2]]);

impl Keys<'_> {
    pub(crate) fn find(self, key: u64) -> Option<Careful> {
        let (slot, check) = self.probe(key);
        (self.0[slot] == check).then_some(Careful(NUMBERED + slot))
    }

    /// The slot that holds a key or would take it, and what is kept of the key there.
    pub(crate) fn probe(self, key: u64) -> (usize, [u8; 2]) {
        let mut slot = (key >> 40) as usize % SLOTS;
        let check = ((key >> 24) as u16).max(1).to_le_bytes();
        while self.0[slot] != check && self.0[slot] != [0, 0] {
            slot = (slot + 1) % SLOTS;
        }
        (slot, check)
    }
}
