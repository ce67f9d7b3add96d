//! A board for any Bevy app. Nothing in this module knows of the rest of the game.

mod goban;
mod grid;
pub(crate) mod ink;
mod marks;
mod pointer;
mod stones;
mod surface;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use self::{
    goban::{BoardStyle, ChainCaptured, Goban, StonePlaced},
    grid::Grid,
    pointer::PointClicked,
    stones::Stone,
};
pub(crate) use self::{
    grid::BoardArea,
    marks::{DrawMarks, Marks, Shape, square},
    pointer::HoveredPoint,
    stones::{ghost, without_liberty},
};

pub use crate::art::BoardLook;

/// Draws and animates every [`Goban`], and writes [`PointClicked`], [`StonePlaced`] and
/// [`ChainCaptured`]. The app needs Bevy's `DefaultPlugins` and a `Camera2d`.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardPlugin;

/// The work of [`BoardPlugin`] in `Update`, in order. A system that answers a click with
/// [`Goban::show`] belongs between the two.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardSystems {
    /// Writes [`PointClicked`].
    Input,
    /// Updates each [`Grid`], moves the [`Stone`]s, and writes [`StonePlaced`] and [`ChainCaptured`].
    Animate,
}

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<crate::art::ArtCache>()
            .init_resource::<BoardLook>()
            .add_systems(
                Update,
                crate::art::redraw_for_theme
                    .run_if(resource_changed::<BoardLook>)
                    .in_set(BoardSystems::Animate),
            )
            .configure_sets(Update, (BoardSystems::Input, BoardSystems::Animate, DrawMarks).chain())
            .add_plugins((goban::plugin, pointer::plugin, marks::plugin))
            .add_observer(surface::add_layers)
            .add_systems(PreStartup, crate::art::set_default_font)
            .add_systems(
                Update,
                (grid::fit_grids, goban::animate, stones::move_stones, surface::paint_layers)
                    .chain()
                    .in_set(BoardSystems::Animate),
            );
    }
}
