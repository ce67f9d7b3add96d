//! An entity for each stone: on the board, in flight or in a lid.

use bevy::{platform::collections::HashMap, prelude::*};
use go_core::{Color as Side, Point};
use go_motion::{Disc, Pose, Spot};

use super::{Goban, Grid, Shape, ink, square};
use crate::art::{Art, Picture};

const DEAD_OPACITY: f32 = 0.42;

/// A stone, with a `Sprite` and a `Transform`. It is a child of its [`Goban`], and stays the same
/// entity from the move that places it until it lies in a lid.
#[derive(Component, Clone, Copy, Debug)]
pub struct Stone {
    pose: Pose,
    shadow: Entity,
}

impl Stone {
    /// Its colour.
    pub fn color(&self) -> Side {
        self.pose.color
    }

    /// The point that it is on or is dropping onto; `None` once it has been captured.
    pub fn point(&self) -> Option<Point> {
        match self.pose.to {
            Spot::Board(point) => Some(point),
            Spot::Lid { .. } => None,
        }
    }

    /// Where it is in its motion.
    pub fn pose(&self) -> Pose {
        self.pose
    }
}

pub(super) fn move_stones(
    mut commands: Commands,
    mut art: Art,
    boards: Query<(Entity, &Goban, Ref<Grid>), Or<(Changed<Goban>, Changed<Grid>)>>,
    stones: Query<(Entity, &Stone, &ChildOf)>,
) {
    for (board, goban, grid) in boards {
        let path = |pose: &Pose| (pose.color, pose.from, pose.to);
        let own = stones.iter().filter(|(.., parent)| parent.parent() == board);
        let mut unclaimed: HashMap<_, Vec<_>> = HashMap::new();
        for (entity, stone, _) in own {
            unclaimed.entry(path(&stone.pose)).or_default().push((entity, *stone));
        }
        let claim = |pose| unclaimed.get_mut(&path(pose)).and_then(Vec::pop);
        let unchanged: Vec<_> = goban.poses.iter().map(claim).collect();
        let mut unclaimed: Vec<_> = unclaimed.into_values().flatten().collect();

        for (mut pose, known) in goban.poses.iter().copied().zip(unchanged) {
            if matches!(pose.from, Spot::Board(point) if goban.dead.contains(point)) {
                pose.opacity = DEAD_OPACITY;
            }
            // A stone that takes off or lands has a new path, which shares an end with its old one.
            let known = known.or_else(|| {
                let index = unclaimed.iter().position(|(_, it)| share_an_end(&it.pose, &pose))?;
                Some(unclaimed.swap_remove(index))
            });
            if known.is_some_and(|(_, stone)| stone.pose == pose) && !grid.is_changed() {
                continue;
            }
            let (own, of_shadow) = sprites(&pose, &grid, &mut art);
            if let Some((entity, Stone { shadow, .. })) = known {
                commands.entity(shadow).insert(of_shadow);
                commands.entity(entity).insert((own, Stone { pose, shadow }));
            } else {
                let shadow = commands.spawn(of_shadow).id();
                commands.spawn((ChildOf(board), own, Stone { pose, shadow })).add_child(shadow);
            }
        }
        for (entity, _) in unclaimed {
            commands.entity(entity).despawn();
        }
    }
}

fn share_an_end(old: &Pose, new: &Pose) -> bool {
    old.color == new.color && (old.from == new.from || old.to == new.to)
}

type Placed = (Sprite, Transform);

/// The stone, and its shadow relative to it.
fn sprites(pose: &Pose, grid: &Grid, art: &mut Art) -> (Placed, Placed) {
    let (picture, color) = look(pose);
    let (height, shadow_depth) = match (pose.from, picture) {
        (Spot::Lid { slot, .. }, _) => (7.0 + slot as f32 / 100.0, 0.005),
        _ if pose.progress > 0.0 => (8.1 + pose.progress, 0.0001),
        _ if pose.lift > 0.0 => (3.0, 0.1),
        // All shadows lie under all resting stones, and stones that look alike are drawn in one call.
        (_, Picture::WhiteStone(grain)) => (2.1 + grain as f32 / 100.0, 1.0),
        _ => (2.0, 1.0),
    };
    let mut sprite = |picture, color, disc: Disc| {
        let custom_size = Some(Vec2::splat(disc.diameter / grid.scale_factor));
        Sprite { image: art.image(picture), color, custom_size, ..default() }
    };
    let disc = grid.disc(pose);
    let (shadow, opacity) = pose.shadow(disc);
    let center = grid.to_local(disc.center.into());
    let offset = grid.to_local(shadow.center.into()) - center;
    (
        (sprite(picture, color, disc), Transform::from_translation(center.extend(height))),
        (
            sprite(Picture::Shadow, Color::WHITE.with_alpha(opacity), shadow),
            Transform::from_translation(offset.extend(-shadow_depth)),
        ),
    )
}

fn look(pose: &Pose) -> (Picture, Color) {
    let grain = match pose.from {
        Spot::Board(point) => point.column() + 2 * point.row() + point.column() / 2,
        Spot::Lid { .. } => 0,
    };
    // Blending is linear, which makes a faint black stone look fainter and a white one stronger.
    let opacity = match pose.color {
        Side::Black => 1.0 - (1.0 - pose.opacity).powf(1.8),
        Side::White => pose.opacity,
    };
    (Picture::stone(pose.color, grain.into()), Color::WHITE.with_alpha(opacity))
}

/// The picture of a stone that is not on the board, such as the one under the pointer.
pub(crate) fn ghost(pose: &Pose, grid: &Grid) -> Shape {
    let (picture, color) = look(pose);
    let disc = grid.disc(pose);
    Shape::Image { picture, area: square(disc.center.into(), disc.diameter), color }
}

/// A ring around the stone, and a bar across each line from it that an opposing stone blocks.
pub(crate) fn without_liberty(pose: &Pose, goban: &Goban, grid: &Grid) -> Vec<Shape> {
    let disc = grid.disc(pose);
    let color = ink::ALERT.with_alpha(pose.alarm);
    let mut shapes =
        vec![Shape::ring(disc.center.into(), disc.diameter * 1.02, grid.stroke(0.05), color)];
    if let Spot::Board(point) = pose.from {
        let is_blocked = |&next: &Point| goban.position().board().get(next) == Some(!pose.color);
        let from = grid.center(point);
        for to in grid.size.neighbors(point).filter(is_blocked).map(|it| grid.center(it)) {
            let size = if from.x == to.x { Vec2::new(0.4, 0.11) } else { Vec2::new(0.11, 0.4) };
            let area = Rect::from_center_size(from.lerp(to, 0.66), size * grid.cell);
            shapes.push(Shape::block(area, grid.cell, color));
        }
    }
    shapes
}
