#![doc = include_str!("../README.md")]
// Nearly every signature of a Bevy system trips this lint.
#![allow(clippy::type_complexity)]

mod art;
mod board;
mod controller;
mod dialogs;
mod game;
mod intent;
mod layout;
mod overlays;
#[cfg(test)]
mod pictures;
mod prelude;
mod screens;
#[cfg(test)]
mod tests;
mod typefaces;
mod ui;

pub use bevy;
pub use board::{
    BoardLook, BoardPlugin, BoardStyle, BoardSystems, ChainCaptured, Goban, Grid, PointClicked,
    Stone, StonePlaced,
};
pub use controller::{Act, Controller, WeiqiSystems};
pub use game::{WeiqiPlugin, has_graphics_driver};
pub use go_app::{self, go_tutor};
pub use go_core;
pub use go_motion;
pub use go_session;
pub use layout::GameBoard;

pub use typefaces::find_fonts;
pub use ui::Theme;

/// Opens the window on whatever `app` has open, and returns when it is closed.
///
/// # Panics
///
/// If it is not called on the main thread, or there is no display or no
/// [graphics driver](has_graphics_driver).
pub fn run(mut app: go_app::App) {
    app.play_overture();
    bevy::app::App::new().add_plugins(WeiqiPlugin::new(app)).run();
}
