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

fn fit_screen(mut window: Single<&mut Window>, monitors: Query<&Monitor>) {
    let logical =
        |monitor: &Monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let largest = monitors
        .iter()
        .map(logical)
        .max_by(|a, b| a.element_product().total_cmp(&b.element_product()));
    if let Some(screen) = largest.filter(|screen| window.size().cmpgt(*screen).any()) {
        let size = window.size().min(screen * 0.88);
        window.resolution.set(size.x, size.y);
    }
}
