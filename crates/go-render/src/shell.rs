//! Bevy itself: the window, the camera, and the plugins that are left out.

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::NonSendMarker,
    input_focus::tab_navigation::TabNavigationPlugin,
    log::{DEFAULT_FILTER, Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{Monitor, WindowResizeConstraints},
    winit::{WINIT_WINDOWS, WinitPlugin},
};

use crate::{Step, model::Model, palette};

pub(crate) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Model>().app.settings();
    let (width, height) = settings.window.unwrap_or((1280, 800));
    palette::set_theme(settings.theme);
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
        // Closing is an intent, since it may lose a game that is not saved.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: format!("{DEFAULT_FILTER},rfd=off"),
            ..default()
        })
        .set(WinitPlugin { run_on_any_thread: cfg!(test) })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show each change a frame late, and a sleeping window has no next frame.
        .disable::<PipelinedRenderingPlugin>()
        // It only sets a flag, which a sleeping window would not see.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    app.add_plugins((plugins, TabNavigationPlugin))
        .add_systems(Startup, (fit_screen, set_icon))
        .add_systems(Update, paint_background.in_set(Step::Draw));
    app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn paint_background(mut color: ResMut<ClearColor>) {
    color.0 = palette::background();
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

fn fit_screen(mut window: Single<&mut Window>, monitors: Query<&Monitor>, model: Res<Model>) {
    let logical =
        |monitor: &Monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let largest = monitors
        .iter()
        .map(logical)
        .max_by(|a, b| a.element_product().total_cmp(&b.element_product()));
    let is_chosen = model.app.settings().window.is_some();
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
