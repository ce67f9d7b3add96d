//! The real window, directed from another thread, with a clock that only the director moves.

use std::{
    panic,
    path::Path,
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use bevy::{
    picking::input::PointerInputSettings,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::WindowEvent,
    winit::WinitSettings,
};
use go_core::Terms;
use go_library::Library;
use go_session::Command;
use go_words::Language;
use tempfile::TempDir;

use super::compare::Photo;
use crate::{Step, intent::Intent, model::Model, pacing::Ticking};

const PATIENCE: Duration = Duration::from_secs(120);

type Direction = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
struct Directions(Mutex<Receiver<Direction>>);

pub(super) struct Studio {
    directions: Sender<Direction>,
    folder: TempDir,
}

pub(super) fn clicks(words: &str) -> Vec<Intent> {
    words
        .split(' ')
        .map(|word| word.parse().map_or(Intent::Send(Command::Pass), Intent::Click))
        .collect()
}

impl Studio {
    pub(super) fn open(direct: fn(&Studio)) {
        let (directions, received) = mpsc::channel();
        let folder = tempfile::tempdir().unwrap();
        let mut app =
            crate::window(go_app::App::new(Library::at(folder.path()), Language::English));
        app.world_mut().remove_resource::<Ticking>();
        app.insert_resource(WinitSettings::continuous())
            .insert_resource(Directions(Mutex::new(received)))
            .insert_resource(PointerInputSettings {
                is_touch_enabled: false,
                is_mouse_enabled: false,
            })
            .add_systems(Update, ignore_the_display.before(Step::Listen))
            .add_systems(Update, take_direction.after(Step::Listen).before(Step::Act));
        let director = thread::spawn(move || direct(&Studio { directions, folder }));
        app.run();
        director.join().unwrap_or_else(|failure| panic::resume_unwind(failure));
    }

    /// Runs `direction` in the next frame.
    pub(super) fn in_frame<T: Send + 'static>(
        &self,
        direction: impl FnOnce(&mut World) -> T + Send + 'static,
    ) -> T {
        let (answer, answered) = mpsc::channel();
        self.directions
            .send(Box::new(move |world| answer.send(direction(world)).unwrap()))
            .unwrap();
        answered.recv_timeout(PATIENCE).unwrap()
    }

    /// Starts afresh, on the first screen or in a game that is recorded to the given file.
    pub(super) fn reset(&self, language: Language, game: Option<(&Terms, &Path)>) -> &Studio {
        let mut app = go_app::App::new(Library::at(self.new_folder()), language);
        game.inspect(|(terms, path)| app.start(terms, &Default::default(), Some(path)).unwrap());
        self.in_frame(|world| world.insert_resource(Model::new(app)));
        self
    }

    /// The same, on the first screen with a library that is given.
    pub(super) fn reset_in(&self, language: Language, home: &Path) {
        let app = go_app::App::new(Library::at(home), language);
        self.in_frame(|world| world.insert_resource(Model::new(app)));
    }

    pub(super) fn start(&self, language: Language, change: impl FnOnce(&mut Terms)) -> &Studio {
        let mut terms = Terms::default();
        change(&mut terms);
        self.reset(language, Some((&terms, &self.new_folder().join("game.weiqi"))))
    }

    pub(super) fn new_folder(&self) -> std::path::PathBuf {
        tempfile::tempdir_in(&self.folder).unwrap().keep()
    }

    pub(super) fn act(&self, intents: impl IntoIterator<Item = Intent>) -> &Studio {
        let intents: Vec<Intent> = intents.into_iter().collect();
        self.in_frame(|world| assert!(world.write_message_batch(intents).is_some()));
        while self.in_frame(|world| world.resource_mut::<Model>().hurry()) {}
        self
    }

    /// Reviews the replay with fixed playouts, so that it comes out the same each time.
    pub(super) fn review(&self) -> &Studio {
        let mut effort = go_app::Effort::default();
        (effort.playouts, effort.threads, effort.seed) =
            (Some(300), Some(std::num::NonZeroUsize::MIN), Some(1));
        self.in_frame(move |world| {
            let app = &mut world.resource_mut::<Model>().app;
            app.start_review(&go_app::Seat::Level(go_app::Level::Five), effort);
            app.poll(std::time::Instant::now());
        });
        self.act([])
    }

    pub(super) fn wait(&self, milliseconds: u64) -> &Studio {
        self.in_frame(move |world| {
            world.resource_mut::<Model>().advance(Duration::from_millis(milliseconds))
        });
        self
    }

    /// Takes pictures until two in a row are the same and have the size that was asked for.
    pub(super) fn shoot(&self, width: u32, height: u32, scale: f32) -> Photo {
        let mut last = None;
        for _ in 0..100 {
            let (deliver, delivered) = mpsc::channel();
            self.in_frame(move |world| {
                let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
                window.position = WindowPosition::At(IVec2::ZERO);
                window.resolution.set_scale_factor_override(Some(scale));
                window.resolution.set_physical_resolution(width, height);
                let develop = move |shot: On<ScreenshotCaptured>| {
                    deliver.send(Photo::of(&shot.image)).unwrap()
                };
                world.spawn(Screenshot::primary_window()).observe(develop);
            });
            let photo = delivered.recv_timeout(PATIENCE).unwrap();
            if last.as_ref() == Some(&photo)
                && photo.size == UVec2::new(width, height)
                && !photo.is_blank()
            {
                return photo;
            }
            last = Some(photo);
        }
        panic!("the window never came to rest at {width}×{height}");
    }
}

/// Its pointer lies wherever it was left, and a window that grows beneath it would hear it move.
fn ignore_the_display(mut events: ResMut<Messages<WindowEvent>>) {
    events.clear();
}

fn take_direction(world: &mut World) {
    let direction = world.resource::<Directions>().0.lock().unwrap().try_recv();
    match direction {
        Ok(direction) => direction(world),
        Err(mpsc::TryRecvError::Empty) => {}
        Err(mpsc::TryRecvError::Disconnected) => drop(world.write_message(AppExit::Success)),
    }
}
