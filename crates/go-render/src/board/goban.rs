//! The position on a board, and the motion that leads to it.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::RequestRedraw};
use go_app::Animation;
use go_core::{Color as Side, Point, PointSet, Position};
use go_motion::{ArcToLid, BoardAnimation, CaptureEffect, Fill, Pose};

use super::{Grid, HoveredPoint};

/// Longer than any motion.
const AGE: Duration = Duration::from_secs(3600);
/// A change is shown as moves if it could be a move and its reply. A larger one is a jump.
const MOST_MOVES: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StonePlaced>()
        .add_message::<ChainCaptured>()
        .add_message::<RequestRedraw>()
        // Time passes first, so that a motion that starts in this frame is seen from its start.
        .add_systems(PreUpdate, advance_time);
}

/// A board that shows a position, centred on its `Transform`. Its wood, lids and [`Stone`]s are
/// children of this entity, at a `z` from 0 to 10.
///
/// [`Stone`]: crate::Stone
#[derive(Component, Debug)]
#[require(BoardStyle, Grid, HoveredPoint, Transform, Visibility)]
pub struct Goban {
    position: Position,
    effect: Arc<dyn CaptureEffect>,
    animation: BoardAnimation,
    now: Duration,
    is_moving: bool,
    /// What is yet to be told in messages.
    placed: Vec<(Side, Point)>,
    captured: Vec<(Side, PointSet)>,
    pub(crate) poses: Vec<Pose>,
    /// These are drawn faint.
    pub(crate) dead: PointSet,
    /// The count that takes prisoners out of the lids, and how far it has got.
    pub(crate) fill: Option<(Fill, Duration)>,
}

/// How a [`Goban`] looks. It can be changed at any time.
#[derive(Component, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoardStyle {
    /// The room that the wood may fill, in world units. The two lids lie to the right of it.
    pub size: Vec2,

    /// Whether the board has letters and numbers.
    pub shows_coordinates: bool,
    /// How fast the stones move.
    pub animation: Animation,
}

/// A move has put a stone on a board. Jumps and moves that are taken back write no message.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StonePlaced {
    /// The entity of the [`Goban`].
    pub board: Entity,
    /// The stone's colour.
    pub color: Side,
    /// Where it was put.
    pub point: Point,
}

/// A move has captured a chain. Its stones shudder for a moment, and then fly to the lid.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChainCaptured {
    /// The entity of the [`Goban`].
    pub board: Entity,
    /// The colour of the stones that were captured.
    pub color: Side,
    /// Where they stood.
    pub stones: PointSet,
}

impl BoardStyle {
    /// The usual look, in this much room.
    pub fn sized(size: Vec2) -> BoardStyle {
        BoardStyle { size, shows_coordinates: true, animation: Animation::Normal }
    }
}

impl Default for BoardStyle {
    fn default() -> BoardStyle {
        BoardStyle::sized(Vec2::splat(600.0))
    }
}

impl Goban {
    /// A board at rest in `position`.
    pub fn new(position: &Position) -> Goban {
        Goban {
            position: position.clone(),
            effect: Arc::new(ArcToLid),
            animation: BoardAnimation::new(position),
            now: Duration::ZERO,
            is_moving: false,
            placed: Vec::new(),
            captured: Vec::new(),
            poses: Vec::new(),
            dead: PointSet::EMPTY,
            fill: None,
        }
    }

    /// Returns this board with another way for captured stones to leave it.
    pub fn with_effect(self, effect: Arc<dyn CaptureEffect>) -> Goban {
        Goban { animation: self.animation.with_effect(Arc::clone(&effect)), effect, ..self }
    }

    /// The position that it shows, or is on its way to.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether a stone was still moving when the board was last drawn.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// Moves the stones to `position`, which may have another size and may come at any moment.
    /// If a move leads there, or taking one back does, its captures fly to or from the lid.
    pub fn show(&mut self, position: &Position) {
        let before = std::mem::replace(&mut self.position, position.clone());
        let played = moves_between(&before, position);
        let taken_back = moves_between(position, &before);
        let size = position.board().size();
        let had = before.board().occupied();
        let has = position.board().occupied();
        let changed = (had - has) | (has - had);
        let has_captured = |point: &Point| size.neighbors(*point).any(|it| changed.contains(it));
        let moves = played | taken_back;
        let cause = moves.iter().find(has_captured).or(moves.iter().next());
        self.animation.show(position, cause, self.now);

        for color in Side::BOTH.into_iter().filter(|_| !played.is_empty()) {
            let stones = position.board().stones(color);
            self.placed.extend((played & stones).iter().map(|point| (color, point)));
            let mut lost = before.board().stones(color) - stones;
            while let Some(point) = lost.iter().next() {
                let chain = before.board().chain(point) & lost;
                self.captured.push((color, chain));
                lost -= chain;
            }
        }
    }

    /// Shows `position` at once, with no motion.
    pub fn jump_to(&mut self, position: &Position) {
        self.position = position.clone();
        self.animation = BoardAnimation::new(position).with_effect(Arc::clone(&self.effect));
    }
}

/// The points of the few moves that lead from one position to the other, if any do.
fn moves_between(before: &Position, after: &Position) -> PointSet {
    let gained = |color| after.board().stones(color) - before.board().stones(color);
    let is_accounted_for = |color: Side| {
        let lost = before.board().stones(color) - after.board().stones(color);
        before.captures(!color) + lost.len() <= after.captures(!color)
    };
    let moves = gained(Side::Black) | gained(Side::White);
    let is_play = before.board().size() == after.board().size()
        && moves.len() <= MOST_MOVES
        && Side::BOTH.into_iter().all(is_accounted_for);
    if is_play { moves } else { PointSet::EMPTY }
}

fn advance_time(time: Res<Time>, boards: Query<(&mut Goban, &BoardStyle)>) {
    for (mut goban, style) in boards {
        let rate = style.animation.rate().unwrap_or(1.0);
        goban.bypass_change_detection().now += time.delta().mul_f32(rate);
    }
}

pub(super) fn animate(
    boards: Query<(Entity, &mut Goban, &BoardStyle)>,
    mut placements: MessageWriter<StonePlaced>,
    mut captures: MessageWriter<ChainCaptured>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for (board, goban, style) in boards {
        if !goban.is_changed() && !goban.is_moving {
            continue;
        }
        let goban = goban.into_inner();
        if style.animation.rate().is_none() {
            goban.now += AGE;
        }
        goban.poses = goban.animation.poses(goban.now);
        if let Some((fill, now)) = &goban.fill {
            fill.move_prisoners(&mut goban.poses, *now);
        }
        goban.is_moving = goban.animation.is_moving(goban.now);
        redraws.write_batch(goban.is_moving.then_some(RequestRedraw));
        for (color, point) in goban.placed.drain(..) {
            placements.write(StonePlaced { board, color, point });
        }
        for (color, stones) in goban.captured.drain(..) {
            captures.write(ChainCaptured { board, color, stones });
        }
    }
}
