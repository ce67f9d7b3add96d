//! Weiqi's window: every screen of a [`go_app::App`], drawn and animated by Bevy, with sound.
//!
//! ```
//! use go_app::{App, Language, Library};
//!
//! # let folder = tempfile::tempdir()?;
//! let mut app = App::new(Library::at(folder.path()), Language::English);
//! app.start_usual_game()?;
//! # if false { // It would wait for a person to close it.
//! go_render::run(app);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each frame runs the same steps: input becomes intents, intents change the model, and the board
//! and the panel are described from the model and redrawn where the description has changed.

// Nearly every signature of a Bevy system trips this lint.
#![allow(clippy::type_complexity)]

mod art;
mod board;
mod canvas;
mod choice;
mod desktop;
mod focus;
mod input;
mod intent;
mod layout;
mod messages;
mod model;
mod pacing;
mod palette;
mod panel;
#[cfg(test)]
mod pictures;
#[cfg(feature = "rehearsal")]
#[doc(hidden)]
pub mod rehearsal;
mod shell;
mod sound;
mod typed;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

/// Opens the window on whatever `app` has open, and returns when it is closed.
///
/// # Panics
///
/// If it is not called on the main thread, or there is no display or no graphics driver.
pub fn run(app: go_app::App) {
    window(app).run();
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Measure,
    Listen,
    Act,
    Describe,
    Draw,
}

fn window(model: go_app::App) -> App {
    let mut app = App::new();
    app.insert_resource(model::Model::new(model))
        .add_plugins(shell::plugin)
        // These systems are all small: handing them between threads takes longer than running them.
        .edit_schedule(Update, |update| {
            update.set_executor(SingleThreadedExecutor::new());
        })
        .configure_sets(
            Update,
            (Step::Measure, Step::Listen, Step::Act, Step::Describe, Step::Draw).chain(),
        )
        .add_plugins((art::plugin, layout::plugin, pacing::plugin, input::plugin, intent::plugin))
        .add_plugins((
            desktop::plugin,
            canvas::plugin,
            board::plugin,
            panel::plugin,
            focus::plugin,
            sound::plugin,
        ));
    app
}
