//! The weights learned from professional games. They are read in place, without unpacking.
//!
//! A move's strength is the sum of the weights of its features, and the logarithm of its odds.

/// The number of playout weights, which are one signed byte each.
pub(crate) const PLAYOUT_WEIGHTS: usize = 1 << 20;
/// The log-odds that one unit of a playout weight stands for.
pub(crate) const PLAYOUT_UNIT: f32 = 1.0 / 12.0;
/// The search's weights are two signed bytes each: these numbered features, then the patterns.
pub(crate) const NUMBERED: usize = 1 << 12;
pub(crate) const SLOTS: usize = 1 << 19;
pub(crate) const SEARCH_UNIT: f32 = 1.0 / 1024.0;

/// The file's length: playout weights, search weights, and two bytes of each pattern's key.
pub(crate) const LENGTH: usize = PLAYOUT_WEIGHTS + 2 * (NUMBERED + SLOTS) + 2 * SLOTS;

#[derive(Clone, Copy)]
pub(crate) struct Weights<'a> {
    playout_weights: &'a [u8; PLAYOUT_WEIGHTS],
    search_weights: &'a [[u8; 2]],
    pub(crate) keys: Keys<'a>,
}

/// The index of a playout weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayoutFeature(pub(crate) usize);

/// The index of a search weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchFeature(pub(crate) usize);

impl<'a> Weights<'a> {
    pub(crate) fn learned() -> Weights<'static> {
        Weights::of(go_assets::PATTERNS)
    }

    pub(crate) fn of(file: &'a [u8]) -> Weights<'a> {
        assert_eq!(file.len(), LENGTH, "the weights are of another layout");
        let (playout_weights, rest) =
            file.split_first_chunk().expect("the length has been checked");
        let (search_weights, keys) = rest.as_chunks().0.split_at(NUMBERED + SLOTS);
        Weights { playout_weights, search_weights, keys: Keys(keys) }
    }

    pub(crate) fn playout_weight(self, feature: PlayoutFeature) -> i32 {
        (self.playout_weights[feature.0 % PLAYOUT_WEIGHTS] as i8).into()
    }

    pub(crate) fn search_weight(self, feature: SearchFeature) -> f32 {
        f32::from(i16::from_le_bytes(self.search_weights[feature.0])) * SEARCH_UNIT
    }
}

/// The patterns that have a weight: a hash table with linear probing, in which zero is a free slot.
#[derive(Clone, Copy)]
pub(crate) struct Keys<'a>(pub(crate) &'a [[u8; 2]]);

impl Keys<'_> {
    pub(crate) fn find(self, key: u64) -> Option<SearchFeature> {
        let (slot, check) = self.probe(key);
        (self.0[slot] == check).then_some(SearchFeature(NUMBERED + slot))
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
