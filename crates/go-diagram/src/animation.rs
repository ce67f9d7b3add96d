//! A game as a GIF: which stones are shown when.

mod film;
mod palette;
mod screen;

use std::{ops::ControlFlow, time::Duration};

use go_core::{Color, MoveNumber, Point};
use go_motion::{BoardAnimation, Pose, Spot};

use self::{
    film::Film,
    palette::Palette,
    screen::{Screen, Sprite, Stamp},
};
use crate::{Diagram, drawing, messages::Messages, sheet::Sheet, svg::Piece};

const FRAME: Duration = Duration::from_millis(50);
/// How long a position stands still, once its stones have.
const REST: Duration = Duration::from_millis(350);
const FIRST_REST: Duration = Duration::from_millis(800);
const LAST_REST: Duration = Duration::from_secs(4);

/// How far an animation has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves that are drawn.
    pub done: usize,
    /// The moves that there are.
    pub total: usize,
}

pub(crate) fn gif(
    diagram: &Diagram<'_>,
    first: MoveNumber,
    mut report: impl FnMut(Progress) -> ControlFlow<()>,
) -> Option<Vec<u8>> {
    let record = diagram.timeline.record();
    let sheet = Sheet::new(diagram, true);
    let (start, nodes) = diagram.nodes_from(first);
    let mut position = diagram.timeline.position(start);
    let mut number = first.previous();
    let mut stage = BoardAnimation::new(&position).with_effect(diagram.effect.clone());
    let mut now = Duration::ZERO;
    let mut screen = Screen::new(diagram, &sheet);
    let mut film = Film::new(screen.picture(), Palette::of(&screen.sample()));
    let caption = |number, result| match number {
        MoveNumber::START => drawing::caption("", result),
        _ => drawing::caption(&diagram.style.language.diagram_move(number), result),
    };

    screen.write(&caption(number, None));
    film.add(screen.show(sprites(&stage.poses(now), None, &sheet)), FIRST_REST);
    let mut last = None;
    for node in nodes.iter().map(|&id| &record[id]) {
        node.apply_to(&mut position);
        // Set-up comes in with the next move, so that the moves alone bound the length.
        let Some(play) = node.play() else { continue };
        (number, last) = (number.next(), play.action.point());
        stage.show(&position, last, now);
        screen.write(&caption(number, None));
        loop {
            now += FRAME;
            let is_moving = stage.is_moving(now);
            let frame = screen.show(sprites(&stage.poses(now), last, &sheet));
            film.add(frame, if is_moving { FRAME } else { REST });
            if !is_moving {
                break;
            }
        }
        let skipped = first.previous().0;
        report(Progress { done: number.0 - skipped, total: diagram.number().0 - skipped })
            .continue_value()?;
    }
    screen.write(&caption(number, diagram.result()));
    film.add(
        screen.show(sprites(&BoardAnimation::new(&position).poses(now), last, &sheet)),
        LAST_REST,
    );
    Some(film.finish())
}

/// From the bottom up: shadows, stones at rest, and then each stone in the air over its shadow.
fn sprites(poses: &[Pose], last: Option<Point>, sheet: &Sheet) -> Vec<Sprite> {
    let is_shown =
        |pose: &&Pose| !matches!(pose.from, Spot::Board(point) if !sheet.window.contains(point));
    let mut low = Vec::new();
    let mut high = Vec::new();
    let mut over = Vec::new();
    for pose in poses.iter().filter(is_shown) {
        let disc = pose.disc(|spot| sheet.locate(spot));
        let (shadow, darkness) = pose.shadow(disc);
        let is_lifted = pose.lift > 0.0 || matches!(pose.from, Spot::Lid { .. });
        let shadow = Sprite { stamp: Stamp::Piece(Piece::Shadow), disc: shadow, opacity: darkness };
        if is_lifted { &mut over } else { &mut low }.push(shadow);

        let layer = if is_lifted { &mut over } else { &mut high };
        let mut add = |stamp, opacity| layer.push(Sprite { stamp, disc, opacity });
        add(Stamp::Piece(Piece::Stone(pose.color)), pose.opacity);
        if pose.alarm > 0.0 {
            add(Stamp::Alarm, pose.alarm);
        } else if pose.from == pose.to && Some(pose.to) == last.map(Spot::Board) {
            add(Stamp::Ring(Color::opponent(pose.color)), pose.opacity);
        }
    }
    [low, high, over].concat()
}
