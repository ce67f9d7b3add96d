//! Stones on the board, in the air and in the lids, and the marks that follow them.

use bevy::prelude::*;
use go_app::Screen;
use go_core::{Count, PointSet};
use go_motion::{Pose, Spot};

use super::Subject;
use crate::{art::Picture, canvas::Shape, layout::Layout, palette};

/// A stone's diameter, in cells.
pub(super) const STONE: f32 = 0.985;
/// A stone's diameter in a lid, as a share of the lid's.
const LID_STONE: f32 = 0.235;
const DEAD_OPACITY: f32 = 0.42;
const GHOST_OPACITY: f32 = 0.45;

/// A pose, in pixels.
pub(super) struct Placed {
    picture: Picture,
    pub(super) center: Vec2,
    pub(super) side: f32,
    lift: f32,
    opacity: f32,
}

impl Placed {
    pub(super) fn new(pose: &Pose, layout: &Layout) -> Placed {
        let grid = &layout.grid;
        let locate = |spot: Spot| {
            let scatter = Vec2::from(spot.scatter()) * Vec2::new(1.0, -1.0);
            match spot {
                Spot::Board(point) => (grid.center(point) + scatter * grid.cell, grid.cell * STONE),
                Spot::Lid { captor, .. } => {
                    let (center, diameter) = layout.lid(captor);
                    (center + scatter * diameter * 0.3, diameter * LID_STONE)
                }
            }
        };
        let ((from, from_side), (to, to_side)) = (locate(pose.from), locate(pose.to));
        let side = from_side.lerp(to_side, pose.progress.powi(2)) * (1.0 + 0.28 * pose.lift);
        let ground = from.lerp(to, pose.progress) + Vec2::X * pose.sway * grid.cell;
        // The longer the way, the higher the arc, as far as the window has room.
        let rise = (0.16 * from.distance(to) + 0.2 * grid.cell)
            .min(from.y.midpoint(to.y) - side / 2.0)
            .max(0.0);
        let cut = match pose.from {
            Spot::Board(point) => point.column() + 2 * point.row() + point.column() / 2,
            Spot::Lid { .. } => 0,
        };
        Placed {
            picture: Picture::stone(pose.color, cut),
            center: ground - Vec2::Y * rise * pose.lift,
            side,
            lift: pose.lift,
            opacity: pose.opacity,
        }
    }

    pub(super) fn stone(&self) -> Shape {
        // Blending is linear, which makes a faint black stone look fainter and a white one stronger.
        let opacity = match self.picture {
            Picture::Slate => 1.0 - (1.0 - self.opacity).powf(1.8),
            _ => self.opacity,
        };
        Shape::Sprite { picture: self.picture, center: self.center, side: self.side, opacity }
    }

    fn shadow(&self) -> Shape {
        Shape::Sprite {
            picture: Picture::Shadow,
            center: self.center
                + Vec2::new(0.05 + 0.14 * self.lift, 0.085 + 0.3 * self.lift) * self.side,
            side: self.side * (1.3 + 0.15 * self.lift),
            opacity: (0.8 - 0.42 * self.lift) * self.opacity.powi(4),
        }
    }
}

fn is_on_board(pose: &Pose) -> bool {
    matches!(pose.from, Spot::Board(_)) && pose.progress == 0.0
}

pub(super) fn paint_board(subject: &Subject<'_>) -> Vec<Shape> {
    let dead =
        subject.model.app.view().and_then(|view| view.count()).map_or(PointSet::EMPTY, Count::dead);
    let place = |pose: &Pose| {
        let is_dead = matches!(pose.from, Spot::Board(point) if dead.contains(point));
        let placed = Placed::new(pose, subject.layout);
        Placed { opacity: if is_dead { DEAD_OPACITY } else { placed.opacity }, ..placed }
    };
    let (mut resting, lifted): (Vec<_>, Vec<_>) = subject
        .poses
        .iter()
        .filter(|pose| is_on_board(pose))
        .map(place)
        .partition(|it| it.lift == 0.0);
    // Neighbours in the list that share a picture are drawn in one call.
    resting.sort_by_key(|placed| placed.picture);
    // All shadows lie under all stones, as the light would have it.
    let lying = resting.iter().map(Placed::shadow).chain(resting.iter().map(Placed::stone));
    lying.chain(lifted.iter().flat_map(|placed| [placed.shadow(), placed.stone()])).collect()
}

/// The lids, and the stones that are in them or on their way: all that is drawn over the panel.
pub(super) fn paint_air(subject: &Subject<'_>) -> Vec<Shape> {
    if subject.model.app.screen() == Screen::NewGame {
        return Vec::new();
    }
    let lids = go_core::Color::BOTH.map(|captor| {
        let (center, side) = subject.layout.lid(captor);
        Shape::Sprite { picture: Picture::Lid, center, side, opacity: 1.0 }
    });
    let stones = subject
        .poses
        .iter()
        .filter(|pose| !is_on_board(pose))
        .map(|pose| Placed::new(pose, subject.layout));
    lids.into_iter().chain(stones.flat_map(|placed| [placed.shadow(), placed.stone()])).collect()
}

/// The ring on the last move, the alarm on stones that are being captured, and the ghost stone.
pub(super) fn paint_marks(subject: &Subject<'_>) -> Vec<Shape> {
    let (model, layout) = (subject.model, subject.layout);
    let mut shapes: Vec<Shape> = subject
        .poses
        .iter()
        .filter(|pose| pose.alarm > 0.0)
        .flat_map(|pose| without_liberty(pose, subject))
        .collect();

    let last = model
        .app
        .view()
        .filter(|view| view.count().is_none())
        .and_then(|view| view.last_step()?.play.action.point());
    let is_last = |pose: &&Pose| Some(pose.to) == last.map(Spot::Board) && pose.from == pose.to;
    shapes.extend(subject.poses.iter().rfind(is_last).map(|pose| {
        let placed = Placed::new(pose, layout);
        Shape::ring(
            placed.center,
            placed.side * 0.5,
            (placed.side * 0.05).max(2.0),
            palette::ink(pose.color.opponent()),
        )
    }));

    let is_refused =
        |point| model.scene.refusal.is_some_and(|(illegal, _)| illegal.point() == point);
    if let Some(point) =
        subject.hovered.filter(|&point| model.takes_stone(point) && !is_refused(point))
    {
        let ghost = Placed::new(&Pose::resting(model.color_to_place(), Spot::Board(point)), layout);
        shapes.push(
            Placed { center: layout.grid.center(point), opacity: GHOST_OPACITY, ..ghost }.stone(),
        );
    }
    shapes
}

/// A ring around the stone, and a bar across each line from it that an opposing stone blocks.
pub(super) fn without_liberty(pose: &Pose, subject: &Subject<'_>) -> Vec<Shape> {
    let (grid, board) = (&subject.layout.grid, subject.model.scene.position().board());
    let (placed, color) =
        (Placed::new(pose, subject.layout), palette::BOARD_ALERT.with_alpha(pose.alarm));
    let mut shapes =
        vec![Shape::ring(placed.center, placed.side * 1.02, (grid.cell * 0.05).max(2.0), color)];
    if let Spot::Board(point) = pose.from {
        let blockers = grid
            .size
            .neighbors(point)
            .filter(|&neighbor| board.get(neighbor) == Some(pose.color.opponent()));
        shapes.extend(blockers.map(|blocker| {
            let (from, to) = (grid.center(point), grid.center(blocker));
            let size = if from.x == to.x { Vec2::new(0.4, 0.11) } else { Vec2::new(0.11, 0.4) };
            Shape::Block {
                area: Rect::from_center_size(from.lerp(to, 0.66), size * grid.cell),
                radius: grid.cell,
                color,
            }
        }));
    }
    shapes
}
