//! The baseline for the window's figures: Bevy as it comes, showing one warm colour.

use bevy::{prelude::*, winit::WinitSettings};

fn main() {
    let window = Window { resolution: (1280, 800).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(ClearColor(Color::srgb(0.9, 0.7, 0.4)))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
        })
        .add_systems(Update, sleep_once_drawn)
        .run();
}

/// A window that sleeps from the start does so before its shaders are ready, and stays black.
fn sleep_once_drawn(time: Res<Time<Real>>, mut settings: ResMut<WinitSettings>) {
    if time.elapsed_secs() > 2.0 {
        *settings = WinitSettings::desktop_app();
    }
}
