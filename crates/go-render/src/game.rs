//! The whole game as a plugin, and the parts of it that no screen owns.

mod desktop;
mod graphics;
mod input;
mod pacing;
mod scene;
pub(crate) mod sound;
mod window;

use std::sync::Mutex;

use bevy::prelude::*;
use go_app::{Language, Library, Settings};

pub use self::graphics::has_graphics_driver;
use crate::{
    BoardPlugin, BoardSystems,
    board::DrawMarks,
    controller::{self, Controller, Follow, WeiqiSystems},
    dialogs, layout, overlays, screens, ui,
};

/// The whole game: its board, screens, dialogs, keys and sound.
///
/// It also adds Bevy's `DefaultPlugins`, set up for a window that sleeps while nothing moves, unless
/// the app has them already. A system that animates something must write `RequestRedraw` for as
/// long as it does.
#[derive(Debug)]
pub struct WeiqiPlugin(Mutex<Option<go_app::App>>);

impl WeiqiPlugin {
    /// The game, showing whatever `app` has open.
    pub fn new(app: go_app::App) -> WeiqiPlugin {
        WeiqiPlugin(Mutex::new(Some(app)))
    }
}

impl Default for WeiqiPlugin {
    /// The game with the user's own library and language, as the `weiqi` program opens it.
    fn default() -> WeiqiPlugin {
        let library = Library::of_user();
        let language = Settings::of(&library).language.unwrap_or_else(Language::of_system);
        WeiqiPlugin::new(go_app::App::new(library, language))
    }
}

impl Plugin for WeiqiPlugin {
    fn build(&self, app: &mut App) {
        let taken = self.0.lock().ok().and_then(|mut controller| controller.take());
        app.insert_resource(Controller::new(taken.expect("a plugin is built only once")));
        if !app.is_plugin_added::<WindowPlugin>() {
            app.add_plugins((crate::typefaces::use_found_fonts, window::plugin, pacing::plugin));
        }
        if !app.is_plugin_added::<BoardPlugin>() {
            app.add_plugins(BoardPlugin);
        }
        let sets = (BoardSystems::Input, WeiqiSystems::Input, WeiqiSystems::Act);
        app.configure_sets(
            Update,
            (sets.chain(), Follow, BoardSystems::Animate, WeiqiSystems::Draw, DrawMarks).chain(),
        )
        .add_plugins((controller::plugin, input::plugin, layout::plugin))
        .add_plugins((scene::plugin, desktop::plugin, sound::plugin))
        .add_plugins((
            ui::plugin,
            overlays::plugin,
            screens::plugin,
            crate::typefaces::plugin,
            dialogs::plugin,
        ));
    }
}
