//! The cards of the replay screen.

pub(super) mod commentary;
pub(super) mod review;
pub(super) mod tools;
pub(super) mod transport;
pub(super) mod tree;

use super::card::Source;
use crate::layout::GAP;

/// The height under the players, in units.
fn room(source: &Source<'_>) -> f32 {
    source.layout.panel.max.y - source.layout.players.white.max.y - GAP
}

/// The review's graph takes the place of the tree, but in a low window gives it back for the tools.
fn shows_graph(source: &Source<'_>) -> bool {
    source.model.app.review().is_some()
        && (!source.model.studying.shows_tools || room(source) > 520.0)
}
