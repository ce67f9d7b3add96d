use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Card, Moment};
use crate::RatedGame;

/// What practice and games have added to a learner's progress. `docs/learning.md` gives its form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    /// Each problem that has been tried.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub cards: BTreeMap<String, Card>,
    /// The SGF of those that the course lacks: their own mistakes, and a teacher's that they missed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub problems: BTreeMap<String, String>,
    /// The SGF of games whose mistakes are still to be found. A name ends in their side's letter.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub unstudied: BTreeMap<String, String>,
    /// In the order in which they were played, whatever the clock said.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<RatedGame>,
}

impl Training {
    pub(crate) fn review(&mut self, name: &str, is_solved: bool, now: Moment) {
        let mut new = Card::default();
        new.order = self.cards.len() as u32;
        self.cards.entry(name.into()).or_insert(new).review(is_solved, now);
    }

    /// Adds what has changed since `saved` to `stored`, which another program may have changed too.
    pub fn merge_into(&self, saved: &Training, stored: &mut Training) {
        for (name, &card) in &self.cards {
            let other = stored.cards.entry(name.clone()).or_insert(card);
            if other.tries < card.tries {
                *other = card;
            }
        }
        stored.problems.extend(self.problems.clone());
        stored
            .unstudied
            .retain(|it, _| self.unstudied.contains_key(it) || !saved.unstudied.contains_key(it));
        let added = self.unstudied.iter().filter(|(name, _)| !saved.unstudied.contains_key(*name));
        stored.unstudied.extend(added.map(|(name, sgf)| (name.clone(), sgf.clone())));
        let lacking: Vec<_> =
            self.games.iter().filter(|it| !stored.games.contains(it)).cloned().collect();
        stored.games.extend(lacking);
    }
}
