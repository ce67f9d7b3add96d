//! Estimates of positions that have been seen, by this search or an earlier one.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use go_core::{Color, Focus, Game, Score};
use go_network::Symmetry;

use super::estimate::Estimate;

/// An estimate takes about a kilobyte.
const SLOTS: usize = 1 << 16;

/// Stands for a position, its terms and the last move. A network sees earlier moves too, but they
/// change its answer little.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(u64);

impl Key {
    pub(super) fn of(game: &Game, komi: Score, focus: Option<Focus>, seed: u64) -> Key {
        let position = game.position();
        let mut hasher = DefaultHasher::new();
        (seed, game.rules().name(), komi.hundredths()).hash(&mut hasher);
        (position.board(), position.to_move()).hash(&mut hasher);
        Color::BOTH.map(|color| position.captures(color)).hash(&mut hasher);
        (game.moves().next_back(), game.trailing_passes()).hash(&mut hasher);
        if let Some(fight @ Focus::Fight { .. }) = focus {
            fight.hash(&mut hasher);
        }
        Key(hasher.finish())
    }

    /// Seeing each position from another side keeps a network's quirks from adding up.
    pub(super) fn symmetry(self) -> Symmetry {
        Symmetry::all()[(self.0 >> 61) as usize]
    }

    fn slot(self) -> usize {
        self.0 as usize % SLOTS
    }
}

/// A new estimate takes the place of whichever had its slot.
#[derive(Default)]
pub(super) struct Cache(Vec<Option<(Key, Arc<Estimate>)>>);

impl Cache {
    pub(super) fn get(&self, key: Key) -> Option<Arc<Estimate>> {
        let (found, estimate) = self.0.get(key.slot())?.as_ref()?;
        (*found == key).then(|| Arc::clone(estimate))
    }

    pub(super) fn put(&mut self, key: Key, estimate: Arc<Estimate>) {
        self.0.resize(SLOTS, None);
        self.0[key.slot()] = Some((key, estimate));
    }
}
