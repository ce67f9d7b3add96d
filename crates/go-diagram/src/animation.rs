//! Animates a game as a GIF, deciding which stones are shown when.

mod compositor;
mod gif_writer;
mod palette;

use std::{ops::ControlFlow, time::Duration};

use go_core::{Color, MoveNumber, Point};
use go_motion::{BoardAnimation, Pose, Spot};

use self::{
    compositor::{Compositor, Sprite, SpriteKind},
    gif_writer::GifWriter,
    palette::Palette,
};
use crate::{Diagram, drawing, layout::Layout, svg::Piece};

const FRAME: Duration = Duration::from_millis(50);
/// How long a position is held after its stones have stopped moving.
const REST: Duration = Duration::from_millis(350);
const FIRST_REST: Duration = Duration::from_millis(800);
const LAST_REST: Duration = Duration::from_secs(4);

/// How far an animation has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many moves have been drawn.
    pub done: usize,
    /// How many moves there are to draw.
    pub total: usize,
}

pub(crate) fn gif(
    diagram: &Diagram<'_>,
    first: MoveNumber,
    mut report: impl FnMut(Progress) -> ControlFlow<()>,
) -> Option<Vec<u8>> {
    let record = diagram.timeline.record();
    let layout = Layout::new(diagram, true);
    let (start, nodes) = diagram.nodes_from(first);
    let mut position = diagram.timeline.position(start);
    let mut number = first.previous();
    let mut animation = BoardAnimation::new(&position).with_effect(diagram.effect.clone());
    let mut now = Duration::ZERO;
    let mut compositor = Compositor::new(diagram, &layout);
    let mut gif_writer = GifWriter::new(compositor.picture(), Palette::of(&compositor.sample()));
    let caption = |number, result| match number {
        MoveNumber::START => drawing::caption("", result),
        _ => drawing::caption(&diagram.style.language.diagram_move(number), result),
    };

    compositor.write(&caption(number, None));
    gif_writer.add(compositor.show(sprites(&animation.poses(now), None, &layout)), FIRST_REST);
    let mut last = None;
    for node in nodes.iter().map(|&id| &record[id]) {
        node.apply_to(&mut position);
        // Set-up comes in with the next move, so that the moves alone bound the length.
        let Some(play) = node.play() else { continue };
        number = number.next();
        last = play.action.point();
        animation.show(&position, last, now);
        compositor.write(&caption(number, None));
        loop {
            now += FRAME;
            let is_moving = animation.is_moving(now);
            let frame = compositor.show(sprites(&animation.poses(now), last, &layout));
            gif_writer.add(frame, if is_moving { FRAME } else { REST });
            if !is_moving {
                break;
            }
        }
        let skipped = first.previous().0;
        report(Progress { done: number.0 - skipped, total: diagram.number().0 - skipped })
            .continue_value()?;
    }
    compositor.write(&caption(number, diagram.result()));
    gif_writer.add(
        compositor.show(sprites(&BoardAnimation::new(&position).poses(now), last, &layout)),
        LAST_REST,
    );
    Some(gif_writer.finish())
}

/// The sprites in drawing order: shadows, resting stones, then each lifted stone over its shadow.
fn sprites(poses: &[Pose], last: Option<Point>, layout: &Layout) -> Vec<Sprite> {
    let is_shown =
        |pose: &&Pose| !matches!(pose.from, Spot::Board(point) if !layout.visible.contains(point));
    let mut low = Vec::new();
    let mut high = Vec::new();
    let mut over = Vec::new();
    for pose in poses.iter().filter(is_shown) {
        let disc = pose.disc(|spot| layout.locate(spot));
        let (shadow, darkness) = pose.shadow(disc);
        let is_lifted = pose.lift > 0.0 || matches!(pose.from, Spot::Lid { .. });
        let shadow =
            Sprite { kind: SpriteKind::Piece(Piece::Shadow), disc: shadow, opacity: darkness };
        if is_lifted { &mut over } else { &mut low }.push(shadow);

        let layer = if is_lifted { &mut over } else { &mut high };
        let mut add = |kind, opacity| layer.push(Sprite { kind, disc, opacity });
        add(SpriteKind::Piece(Piece::Stone(pose.color)), pose.opacity);
        if pose.alarm > 0.0 {
            add(SpriteKind::Alarm, pose.alarm);
        } else if pose.from == pose.to && Some(pose.to) == last.map(Spot::Board) {
            add(SpriteKind::Ring(Color::opponent(pose.color)), pose.opacity);
        }
    }
    [low, high, over].concat()
}
