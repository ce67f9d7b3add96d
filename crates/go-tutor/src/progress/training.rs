use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Card, Moment};
use crate::{RatedGame, Sitting, StatedRank};

/// What practice and games have added to a learner's progress. `docs/reference/stored-formats.md` gives its form.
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
    /// The rank that they last said was theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stated: Option<StatedRank>,
    /// For homework whose answer has been corrected, the revision that their results are of.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub revisions: BTreeMap<String, u32>,
    /// The names that they have in game files.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub aliases: BTreeSet<String>,
    /// Where they last were in a lesson or in practice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sitting: Option<Sitting>,
}

impl Training {
    pub(crate) fn review(&mut self, name: &str, is_solved: bool, now: Moment) {
        let mut new = Card::default();
        new.order = self.cards.len() as u32;
        self.cards.entry(name.into()).or_insert(new).review(is_solved, now);
    }
}
