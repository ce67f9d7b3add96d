//! Clicks and touches on a board.
//!
//! Bevy's picking looks at one place a frame. The window's own events are read instead, so that each
//! of several quick clicks lands where it was made.

use bevy::{
    input::touch::TouchPhase,
    picking::hover::HoverMap,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use go_core::Point;

use super::{BoardSystems, Grid};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PointClicked>()
        .add_systems(Update, follow_pointer.in_set(BoardSystems::Input));
}

/// A point of a board in the primary window has been clicked or tapped, with no UI node in the way.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PointClicked {
    /// The entity of the [`Goban`](crate::Goban).
    pub board: Entity,
    /// The point, which may have a stone on it.
    pub point: Point,
}

/// The point under the mouse.
#[derive(Component, Default, PartialEq)]
pub(crate) struct HoveredPoint(pub(crate) Option<Point>);

fn follow_pointer(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    cameras: Query<(&Camera, &GlobalTransform), With<Camera2d>>,
    boards: Query<(Entity, &Grid, &GlobalTransform, &InheritedVisibility, &mut HoveredPoint)>,
    (hovered, nodes): (Option<Res<HoverMap>>, Query<(&ComputedNode, &UiGlobalTransform)>),
    mut events: MessageReader<WindowEvent>,
    mut clicks: MessageWriter<PointClicked>,
    mut mouse: Local<Option<Vec2>>,
) {
    let (primary, window) = *window;
    let mut presses = Vec::new();
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(it) => *mouse = (it.window == primary).then_some(it.position),
            WindowEvent::CursorLeft(_) => *mouse = None,
            WindowEvent::MouseButtonInput(it)
                if it.button == MouseButton::Left && it.state.is_pressed() =>
            {
                presses.extend(*mouse)
            }
            WindowEvent::TouchInput(it)
                if it.phase == TouchPhase::Ended && it.window == primary =>
            {
                presses.push(it.position)
            }
            _ => {}
        }
    }
    let is_covered = |position: Vec2| {
        let hits = hovered.iter().flat_map(|map| map.values()).flat_map(|hits| hits.keys());
        let pixel = position * window.scale_factor();
        nodes.iter_many(hits).any(|(node, transform)| node.contains_point(*transform, pixel))
    };
    let cameras = cameras.iter().filter(|(camera, _)| camera.is_active);
    let Some((camera, viewpoint)) = cameras.max_by_key(|(camera, _)| camera.order) else { return };
    for (board, grid, transform, visibility, mut hovered) in boards {
        let point_at = |position: Vec2| {
            let world = camera.viewport_to_world_2d(viewpoint, position).ok()?;
            let local = transform.affine().inverse().transform_point3(world.extend(0.0));
            grid.point_at(local.truncate()).filter(|_| visibility.get() && !is_covered(position))
        };
        hovered.set_if_neq(HoveredPoint(mouse.and_then(point_at)));
        let points = presses.iter().copied().filter_map(point_at);
        clicks.write_batch(points.map(|point| PointClicked { board, point }));
    }
}
