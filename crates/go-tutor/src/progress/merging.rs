//! Carrying changes from one copy of a learner's progress to another, which may have changes of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::Progress;

impl Progress {
    /// Makes in this progress whatever changes lead from `before` to `after`. Doing so twice changes
    /// nothing more.
    pub fn apply_changes(&mut self, before: &Progress, after: &Progress) {
        change_set(&mut self.done, &before.done, &after.done);
        change_set(&mut self.missed, &before.missed, &after.missed);
        let (own, before, after) = (&mut self.training, &before.training, &after.training);
        let mut cards = after.cards.clone();
        for (name, card) in &mut cards {
            let is_same_answer = own.revisions.get(name) == after.revisions.get(name);
            if let Some(other) =
                own.cards.get(name).filter(|it| is_same_answer && it.tries > card.tries)
            {
                *card = *other;
            }
        }
        change_map(&mut own.cards, &before.cards, &cards);
        change_map(&mut own.problems, &before.problems, &after.problems);
        change_map(&mut own.unstudied, &before.unstudied, &after.unstudied);
        change_map(&mut own.revisions, &before.revisions, &after.revisions);
        change_set(&mut own.aliases, &before.aliases, &after.aliases);
        own.games.retain(|game| after.games.contains(game) || !before.games.contains(game));
        for game in &after.games {
            if !before.games.contains(game) && !own.games.contains(game) {
                own.games.push(game.clone());
            }
        }
        let is_latest = own.stated == before.stated
            || own.stated.map(|it| it.time) <= after.stated.map(|it| it.time);
        if before.stated != after.stated && is_latest {
            own.stated = after.stated;
        }
        if before.sitting != after.sitting {
            own.sitting.clone_from(&after.sitting);
        }
    }

    /// Adds all that another record of the same person has.
    pub fn absorb(&mut self, other: &Progress) {
        self.apply_changes(&Progress::default(), other);
        self.training.games.sort_by_key(|game| game.time);
    }

    /// Adds what another device's copy has, but leaves whatever is as new here.
    pub fn import(&mut self, other: &Progress) {
        let own = std::mem::replace(self, other.clone());
        let tries = |of: &Progress, name: &str| of.training.cards.get(name).map(|it| it.tries);
        self.missed
            .retain(|name| !own.done.contains(name) || tries(other, name) > tries(&own, name));
        let has_studied = |game: &String| {
            own.training.games.iter().any(|it| it.name == *game)
                || own.training.problems.keys().any(|it| crate::is_mistake_of(it, game))
        };
        self.training.unstudied.retain(|game, _| !has_studied(game));
        self.training.games.retain(|game| !own.training.games.contains(game));
        self.absorb(&own);
        self.missed
            .retain(|name| other.missed.contains(name) || tries(other, name) <= tries(&own, name));
    }
}

fn change_set(own: &mut BTreeSet<String>, before: &BTreeSet<String>, after: &BTreeSet<String>) {
    own.retain(|name| after.contains(name) || !before.contains(name));
    own.extend(after.difference(before).cloned());
}

fn change_map<T: Clone + PartialEq>(
    own: &mut BTreeMap<String, T>,
    before: &BTreeMap<String, T>,
    after: &BTreeMap<String, T>,
) {
    own.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
    for (name, value) in after {
        if before.get(name) != Some(value) {
            own.insert(name.clone(), value.clone());
        }
    }
}

#[test]
fn an_older_copy_brings_back_no_miss_and_a_newer_one_takes_it_away() {
    let mut older = Progress::default();
    older.missed.insert("nets/first".into());
    older.training.review("nets/first", false, crate::Moment(0));
    let mut newer = older.clone();
    newer.done = std::mem::take(&mut newer.missed);
    newer.training.review("nets/first", true, crate::Moment(1 << 20));
    for (mut own, other) in [(older.clone(), &newer), (newer.clone(), &older)] {
        own.import(other);
        assert_eq!(own, newer);
    }
}
