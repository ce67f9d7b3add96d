//! The real game, with a plugin that makes captured stones throw sparks.

use std::f32::consts::TAU;

use bevy::{prelude::*, window::RequestRedraw};
use go_render::{ChainCaptured, Grid, WeiqiPlugin, WeiqiSystems};

const SPARKS_A_STONE: usize = 14;
const SECONDS: f32 = 0.9;
/// The board and its stones lie between 0 and 10.
const ABOVE_THE_STONES: f32 = 11.0;

#[derive(Component)]
struct Spark {
    velocity: Vec2,
    life: Timer,
}

fn main() {
    App::new().add_plugins((WeiqiPlugin::default(), sparks_plugin)).run();
}

fn sparks_plugin(app: &mut App) {
    app.add_systems(Update, (spawn_sparks, move_sparks).chain().in_set(WeiqiSystems::Draw));
}

fn spawn_sparks(
    mut commands: Commands,
    mut captures: MessageReader<ChainCaptured>,
    grids: Query<&Grid>,
) {
    for capture in captures.read() {
        let Ok(grid) = grids.get(capture.board) else { continue };
        for point in capture.stones.iter() {
            for index in 0..SPARKS_A_STONE {
                let direction = Vec2::from_angle(TAU * index as f32 / SPARKS_A_STONE as f32);
                let speed = grid.spacing() * (1.6 + (index % 3) as f32 * 0.6);
                commands.spawn((
                    Spark {
                        velocity: direction * speed,
                        life: Timer::from_seconds(SECONDS, TimerMode::Once),
                    },
                    Sprite::from_color(
                        Color::srgb(1.0, 0.35, 0.05),
                        Vec2::new(0.2, 0.06) * grid.spacing(),
                    ),
                    Transform::from_translation(grid.translation(point).extend(ABOVE_THE_STONES))
                        .with_rotation(Quat::from_rotation_z(direction.to_angle())),
                    ChildOf(capture.board),
                ));
            }
        }
    }
}

fn move_sparks(
    mut commands: Commands,
    time: Res<Time>,
    sparks: Query<(Entity, &mut Spark, &mut Transform, &mut Sprite)>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for (entity, mut spark, mut transform, mut sprite) in sparks {
        let left = spark.life.tick(time.delta()).fraction_remaining();
        transform.translation += (spark.velocity * left * time.delta_secs()).extend(0.0);
        sprite.color.set_alpha(left.sqrt());
        if spark.life.is_finished() {
            commands.entity(entity).despawn();
        }
        // The window sleeps unless something asks for the next frame.
        redraws.write(RequestRedraw);
    }
}
