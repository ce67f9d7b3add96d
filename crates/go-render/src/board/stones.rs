//! Stones on the board, in the air and in the lids, and the marks that follow them.

use bevy::prelude::*;
use go_core::{Count, PointSet};
use go_motion::{Disc, Pose, Spot};

use super::Subject;
use crate::{art::Picture, canvas::Shape, layout::Layout, palette};

const DEAD_OPACITY: f32 = 0.42;
const GHOST_OPACITY: f32 = 0.45;

/// A pose, in pixels.
pub(super) struct Placed {
    picture: Picture,
    pub(super) center: Vec2,
    pub(super) side: f32,
    lift: f32,
    opacity: f32,
    shadow: (Disc, f32),
}

impl Placed {
    pub(super) fn new(pose: &Pose, layout: &Layout) -> Placed {
        let disc = pose.disc(|spot| {
            let (center, diameter) = match spot {
                Spot::Board(point) => (layout.grid.center(point), layout.grid.cell),
                Spot::Lid { captor, .. } => layout.lid(captor),
            };
            Disc { center: center.into(), diameter }
        });
        let cut = match pose.from {
            Spot::Board(point) => point.column() + 2 * point.row() + point.column() / 2,
            Spot::Lid { .. } => 0,
        };
        Placed {
            picture: Picture::stone(pose.color, cut),
            center: disc.center.into(),
            side: disc.diameter,
            shadow: pose.shadow(disc),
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
        let (Disc { center, diameter }, opacity) = self.shadow;
        Shape::Sprite { picture: Picture::Shadow, center: center.into(), side: diameter, opacity }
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
        let mut pose = *pose;
        pose.opacity = if is_dead { DEAD_OPACITY } else { pose.opacity };
        Placed::new(&pose, subject.layout)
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
    if subject.model.app.view().is_none() {
        return Vec::new();
    }
    // A lesson has a lid only once there is something to put in it.
    let has_lid = |&captor: &_| {
        !subject.model.is_learning() || subject.model.scene.position().captures(captor) > 0
    };
    let lids = go_core::Color::BOTH.into_iter().filter(has_lid).map(|captor| {
        let (center, side) = subject.layout.lid(captor);
        Shape::Sprite { picture: Picture::Lid, center, side, opacity: 1.0 }
    });
    let stones = subject
        .poses
        .iter()
        .filter(|pose| !is_on_board(pose))
        .map(|pose| Placed::new(pose, subject.layout));
    lids.chain(stones.flat_map(|placed| [placed.shadow(), placed.stone()])).collect()
}

/// The ring on the last move, the alarm on stones that are being captured, and the ghost stone.
pub(super) fn paint_marks(subject: &Subject<'_>) -> Vec<Shape> {
    let model = subject.model;
    let layout = subject.layout;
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
        .and_then(|view| view.last_step()?.play.action.point())
        .filter(|&point| !super::notes::covers(model, point));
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

    let is_refused = |point| model.scene.refused().is_some_and(|it| it.reason.point() == point);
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
    let grid = &subject.layout.grid;
    let board = subject.model.scene.position().board();
    let placed = Placed::new(pose, subject.layout);
    let color = palette::BOARD_ALERT.with_alpha(pose.alarm);
    let mut shapes =
        vec![Shape::ring(placed.center, placed.side * 1.02, (grid.cell * 0.05).max(2.0), color)];
    if let Spot::Board(point) = pose.from {
        let blockers = grid
            .size
            .neighbors(point)
            .filter(|&neighbor| board.get(neighbor) == Some(pose.color.opponent()));
        shapes.extend(blockers.map(|blocker| {
            let from = grid.center(point);
            let to = grid.center(blocker);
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
