//! The real window, directed by a test, with a clock that only the test moves.
//!
//! A process can open only one event loop, so the tests take turns with one window.

use std::{
    path::{Path, PathBuf},
    sync::{
        LazyLock, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

use bevy::{
    picking::input::PointerInputSettings,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    text::{FontCx, TextLayoutInfo},
    time::TimeUpdateStrategy,
    ui_widgets::ScrollArea,
    window::WindowEvent,
    winit::WinitSettings,
};
use fontique::{Collection, CollectionOptions};
use go_app::{Language, Library};
use go_core::Terms;
use tempfile::TempDir;

use super::compare::{self, Photo};
use crate::{BoardSystems, WeiqiPlugin, prelude::*, screens::ReplayPanel};

const PATIENCE: Duration = Duration::from_secs(120);

type Direction = Box<dyn FnOnce(&mut World) + Send>;

/// The window runs one frame for each direction, and waits between them.
static WINDOW: LazyLock<Mutex<Sender<Direction>>> = LazyLock::new(|| {
    let (directions, received) = mpsc::channel::<Direction>();
    let received = Mutex::new(received);
    let take_direction = move |world: &mut World| {
        // The display's pointer lies wherever it was left, and a growing window would hear it move.
        world.resource_mut::<bevy::prelude::Messages<WindowEvent>>().clear();
        world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        received.lock().unwrap().recv().unwrap()(world);
    };
    thread::spawn(move || {
        App::new()
            .add_plugins(WeiqiPlugin::new(go_app::App::new(
                Library::at("unused"),
                Language::ENGLISH,
            )))
            .insert_resource(without_system_fonts())
            .insert_resource(WinitSettings::continuous())
            .insert_resource(Time::<Virtual>::from_max_delta(PATIENCE))
            .insert_resource(PointerInputSettings {
                is_touch_enabled: false,
                is_mouse_enabled: false,
            })
            .add_systems(Update, take_direction.before(BoardSystems::Input))
            .run();
    });
    Mutex::new(directions)
});

/// Each machine has other fonts, and some letters would be drawn in those.
fn without_system_fonts() -> FontCx {
    let mut fonts = FontCx::default();
    fonts.collection = Collection::new(CollectionOptions { system_fonts: false, ..default() });
    fonts
}

pub(super) struct Studio {
    directions: MutexGuard<'static, Sender<Direction>>,
    folder: TempDir,
}

impl Studio {
    /// The first screen, with an empty library.
    pub(super) fn new(language: Language) -> Studio {
        Studio::prepared(language, |home| home.into(), |_, _| {})
    }

    /// A game between two people.
    pub(super) fn playing(language: Language, change: impl FnOnce(&mut Terms)) -> Studio {
        let mut terms = Terms::default();
        change(&mut terms);
        let start = |app: &mut go_app::App, home: &Path| {
            app.start(&terms, &default(), Some(&home.join("game.weiqi"))).unwrap()
        };
        Studio::prepared(language, |home| home.into(), start)
    }

    /// `library` is given an empty folder, and says where the library is.
    pub(super) fn prepared(
        language: Language,
        library: impl FnOnce(&Path) -> PathBuf,
        prepare: impl FnOnce(&mut go_app::App, &Path),
    ) -> Studio {
        let directions = WINDOW.lock().unwrap_or_else(PoisonError::into_inner);
        let studio = Studio { directions, folder: tempfile::tempdir().unwrap() };
        let mut app = go_app::App::new(Library::at(library(studio.folder.path())), language);
        prepare(&mut app, studio.folder.path());
        studio.act([Intent::TurnForm(0), UserAction::Cancel.into()]);
        studio.in_frame(|world| {
            world.insert_resource(Scene(go_app::Scene::new(&app)));
            world.insert_resource(Controller::new(app));
            world.insert_resource(Fields::default());
            world.insert_resource(ReplayPanel::default());
        });
        studio.act([UserAction::Cancel]).wait(9000);
        studio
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

    /// Returns when no other thread is at work, and a lesson's moves have played themselves.
    pub(super) fn act(&self, intents: impl IntoIterator<Item: Into<Intent>>) -> &Studio {
        let intents: Vec<Intent> = intents.into_iter().map(Into::into).collect();
        self.in_frame(|world| assert!(world.write_message_batch(intents).is_some()));
        let hurry = |world: &mut World| {
            while let Some(due) =
                world.resource::<Controller>().shown_lesson().and_then(|it| it.deadline())
            {
                let update = world.resource_mut::<Controller>().poll(due);
                world.trigger(Updated(update));
                world.flush();
            }
            world.resource::<Controller>().is_busy()
        };
        while self.in_frame(hurry) {}
        self
    }

    pub(super) fn wait(&self, milliseconds: u64) -> &Studio {
        let time = TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds));
        self.in_frame(|world| world.insert_resource(time));
        self.in_frame(|_| ());
        self
    }

    /// Takes pictures until two in a row are the same and have the size that was asked for.
    pub(super) fn shoot(&self, (width, height, scale): (u32, u32, f32)) -> Photo {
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
            let photo =
                (0..100).find_map(|_| self.in_frame(|_| Some(())).and(delivered.try_recv().ok()));
            match photo {
                Some(photo)
                    if last.as_ref() == Some(&photo)
                        && photo.size == UVec2::new(width, height)
                        && !photo.is_blank() =>
                {
                    return photo;
                }
                photo => last = photo,
            }
        }
        panic!("the window never came to rest at {width}×{height}");
    }

    /// Compares the window with its accepted picture. No word in it may be cut off.
    pub(super) fn assert_picture(&self, name: &str, window: (u32, u32, f32)) {
        compare::assert_matches(name, &self.shoot(window));
        // Only a narrow window has to scroll.
        self.assert_nothing_is_clipped(name, window.0 < 1024);
    }

    pub(super) fn assert_nothing_is_clipped(&self, name: &str, may_scroll: bool) {
        assert_eq!(
            self.in_frame(move |world| clipped(world, may_scroll)),
            Vec::<String>::new(),
            "in {name}"
        );
    }
}

/// The texts that overflow anything that they are in, or would have to be scrolled to.
fn clipped(world: &mut World, may_scroll: bool) -> Vec<String> {
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo)>();
    let area = |entity| {
        let (node, place) =
            world.get::<ComputedNode>(entity).zip(world.get::<UiGlobalTransform>(entity))?;
        Some(Rect::from_center_size(place.translation, node.size))
    };
    let has_edges = |&entity: &Entity| {
        world.get::<Node>(entity).is_some_and(|it| !it.overflow.is_visible())
            || world.get::<BackgroundColor>(entity).is_some_and(|it| !it.0.is_fully_transparent())
    };
    let overflows = |&(entity, _, layout): &(Entity, &Text, &TextLayoutInfo)| {
        let Some(own) = area(entity).filter(|it| !it.is_empty()) else { return false };
        let words = Rect::from_corners(own.min, own.min + layout.size * layout.scale_factor);
        // The tree of variations is meant to run on past its edges.
        let ancestors =
            std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.0));
        let is_in_tree = ancestors.clone().any(|it| world.get::<Pad>(it) == Some(&Pad::Tree));
        let ancestors = ancestors.take_while(|&it| {
            !is_in_tree && (!may_scroll || world.get::<ScrollArea>(it).is_none())
        });
        ancestors
            .filter(has_edges)
            .filter_map(area)
            .any(|it| it.inflate(1.5).union(words) != it.inflate(1.5))
    };
    texts.iter(world).filter(overflows).map(|(_, text, _)| text.0.clone()).collect()
}
