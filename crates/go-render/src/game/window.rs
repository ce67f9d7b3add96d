//! Bevy's own plugins as the game wants them, and the window's size and icon.

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    ecs::{schedule::SingleThreadedExecutor, system::NonSendMarker},
    log::{DEFAULT_FILTER, Level, LogPlugin},
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{Monitor, WindowMode, WindowResizeConstraints},
    winit::{WINIT_WINDOWS, WinitPlugin},
};

use super::graphics::GraphicsPlugin;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let (width, height) =
        app.world().resource::<Controller>().settings().window.unwrap_or((1280, 800));
    let window = Window {
        title: "Weiqi".into(),
        name: Some("weiqi".into()),
        resolution: (width.into(), height.into()).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 420.0,
            min_height: 420.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        // Closing is an action, since it may lose a game that is not saved.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: format!("{DEFAULT_FILTER},rfd=off,sctk_adwaita=off"),
            ..default()
        })
        .set(WinitPlugin { run_on_any_thread: cfg!(test) })
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(GraphicsPlugin)
        // It would show each change a frame late, and a sleeping window has no next frame.
        .disable::<PipelinedRenderingPlugin>()
        // It only sets a flag, which a sleeping window would not see.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    app.add_plugins(plugins)
        // These systems are all small: handing them between threads takes longer than running them.
        .edit_schedule(Update, |update| _ = update.set_executor(SingleThreadedExecutor::new()))
        .add_systems(Startup, (fit_screen, set_icon))
        .add_observer(remember_size);
}

fn remember_size(update: On<Updated>, window: Single<&Window>, mut app: ResMut<Controller>) {
    if update.is_quitting && window.mode == WindowMode::Windowed {
        app.change_settings(|it| it.window = Some((window.width() as u16, window.height() as u16)));
    }
}

/// For X11 and Windows. Wayland takes the icon from the desktop entry.
fn set_icon(window: Single<Entity, With<Window>>, _on_the_main_thread: NonSendMarker) {
    let image = crate::art::decode(go_assets::sprites::ICON);
    let side = image.width();
    let icon =
        image.data.and_then(|pixels| winit::window::Icon::from_rgba(pixels, side, side).ok());
    WINIT_WINDOWS
        .with_borrow(|windows| _ = windows.get_window(*window).map(|it| it.set_window_icon(icon)));
}

fn fit_screen(mut window: Single<&mut Window>, monitors: Query<&Monitor>, app: Res<Controller>) {
    let logical =
        |monitor: &Monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let largest = monitors
        .iter()
        .map(logical)
        .max_by(|a, b| a.element_product().total_cmp(&b.element_product()));
    let is_chosen = app.settings().window.is_some();
    if let Some(size) = largest.and_then(|screen| fitted(window.size(), is_chosen, screen)) {
        window.resolution.set(size.x, size.y);
    }
}

/// Another size for a window that is too large for its screen, or that nobody chose and would be lost on it.
fn fitted(window: Vec2, is_chosen: bool, screen: Vec2) -> Option<Vec2> {
    let growth = (screen * 0.7 / window).min_element();
    match window.cmpgt(screen).any() {
        true => Some(window.min(screen * 0.88)),
        false => (!is_chosen && growth > 1.0).then(|| (window * growth).round()),
    }
}

#[test]
fn the_first_window_suits_a_small_screen_and_a_huge_one() {
    let on = |width, height, is_chosen| {
        fitted(Vec2::new(1280.0, 800.0), is_chosen, Vec2::new(width, height))
    };
    assert_eq!(on(1000.0, 600.0, true), Some(Vec2::new(880.0, 528.0)));
    assert_eq!(on(1920.0, 1080.0, false), None);
    assert_eq!(on(3840.0, 2160.0, false), Some(Vec2::new(2419.0, 1512.0)));
    assert_eq!(on(3840.0, 2160.0, true), None);
}
