//! The rules, as examples on small boards and as properties against a slow, obvious board.

mod clocks;
mod counting;
mod notation;
mod obvious;
mod record;
mod rules;
#[cfg(feature = "serde")]
mod serialization;

use go_core::{Action, Point, PointSet};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(names: &str) -> PointSet {
    names.split_whitespace().map(point).collect()
}

fn action(word: &str) -> Action {
    if word == "pass" { Action::Pass } else { Action::Place(point(word)) }
}
