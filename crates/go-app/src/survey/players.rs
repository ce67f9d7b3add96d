//! Whose games a list has.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashSet},
    path::PathBuf,
};

use go_core::{Color, Details, Field, MoveNumber, Rules};
use go_library::{GameNumber, Listing, Summary};

use super::Survey;
use crate::{GameList, Seat, Wording};

/// A shorter game has nothing to learn from.
const FEWEST_MOVES: MoveNumber = MoveNumber(10);

/// One of a player's games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SurveyedGame {
    /// Its file.
    pub path: PathBuf,
    /// Its place there.
    pub number: GameNumber,
    /// The side that they played.
    pub side: Color,
    /// Its players, and its date if it has one, on a line each.
    pub caption: String,
    /// What its review and its problems are kept under.
    pub(crate) name: String,
}

impl Survey {
    /// Everyone who has a game in the list, with how many, the most first. A person who played the
    /// computer without giving a name has an empty one.
    pub fn players(&self) -> Vec<(&str, usize)> {
        let mut counts = BTreeMap::<String, (&str, usize)>::new();
        for (_, summary) in worth_reviewing(&self.list) {
            for name in Color::BOTH.into_iter().filter_map(|it| person(&summary.details, it)) {
                counts.entry(name.to_lowercase()).or_insert((name, 0)).1 += 1;
            }
        }
        let mut players: Vec<_> = counts.into_values().collect();
        players.sort_by_key(|it| Reverse(it.1));
        players
    }
}

pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

/// A game that the list has twice is taken once.
pub(super) fn games_of(
    names: &BTreeSet<String>,
    list: &GameList,
    wording: Wording,
) -> Vec<SurveyedGame> {
    let mut dated = Vec::new();
    let mut known = HashSet::new();
    for (listing, summary) in worth_reviewing(list) {
        let is_theirs = |&side: &Color| {
            person(&summary.details, side)
                .is_some_and(|name| names.iter().any(|it| is_same_name(it, name)))
        };
        let Some(side) = Color::BOTH.into_iter().find(is_theirs) else { continue };
        let name = format!("{}-{}", summary.identity(), side.letter());
        let date = summary.details.text(Field::Date).unwrap_or_default();
        let caption = format!("{}\n{}", wording.summary(listing).title, go_words::printable(date))
            .trim()
            .into();
        if known.insert(name.clone()) {
            dated.push((
                date,
                SurveyedGame {
                    path: listing.path.clone(),
                    number: listing.game,
                    side,
                    caption,
                    name,
                },
            ));
        }
    }
    // The library is listed from the latest game back.
    if list.sources().is_empty() {
        dated.reverse();
    }
    dated.sort_by_key(|it| it.0);
    dated.into_iter().map(|it| it.1).collect()
}

fn worth_reviewing(list: &GameList) -> impl Iterator<Item = (&Listing, &Summary)> {
    let read = list.listings().iter().filter_map(|it| Some((it, it.summary.as_ref().ok()?)));
    read.filter(|(listing, summary)| {
        !listing.is_unfinished()
            && summary.moves >= FEWEST_MOVES
            && summary.details.rules() != Some(Rules::Capture)
    })
}

/// The name of the person who played a side.
fn person(details: &Details, side: Color) -> Option<&str> {
    let is_seated_person = |side| {
        details
            .text(Field::Seat(side))
            .map(|it| it.parse().is_ok_and(|it: Seat| it == Seat::Person))
    };
    match (is_seated_person(side), is_seated_person(!side)) {
        (Some(false), _) => None,
        (Some(true), Some(false)) => Some(details.name(side).unwrap_or_default()),
        _ => details.name(side),
    }
}
