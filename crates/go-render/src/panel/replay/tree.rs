//! The tree of variations. Only the part that is in sight is ever drawn.

use bevy::{prelude::*, ui::RelativeCursorPosition};
use go_core::NodeId;
use go_session::{Cell, Replay, Seek, TreeNode};

use crate::{
    Step,
    art::Picture,
    canvas::{Canvas, Shape, square},
    input::notches,
    intent::Intent,
    layout::Layout,
    model::Model,
    palette,
    panel::{
        card::{Card, Source},
        widgets::Ui,
    },
};

/// From one node to the next, in units.
const PITCH: f32 = 38.0;
const STONE: f32 = 0.74;
/// Around the rows that are shown, in cells: too little for any of the next row to show.
const RIM: f32 = 0.1;
/// A pointer that moves further than this, in cells, drags the tree and clicks nothing.
const SLIP: f32 = 0.15;

pub(in crate::panel) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_tree.in_set(Step::Describe));
}

/// Its height. What it shows is painted apart, so that a drag outlives any change.
#[derive(PartialEq)]
pub(in crate::panel) struct Variations(f32);

/// The part of the tree that is in sight. Lengths are in cells.
#[derive(Component, Default)]
struct Porthole {
    /// The top left corner.
    corner: Vec2,
    size: Vec2,
    /// The node at which the person moved it by hand. At any other, it follows the replay.
    moved_at: Option<NodeId>,
    dragged: f32,
}

impl Card for Variations {
    fn describe(source: &Source<'_>) -> Option<Variations> {
        let studying = &source.model.studying;
        let replay = source.model.app.replaying().filter(|_| !super::shows_graph(source))?;
        // What is left for this card and the comment, which needs a few lines at least.
        let spare = super::room(source) - if studying.shows_tools { 270.0 } else { 210.0 };
        let fitting = if spare > 270.0 {
            3
        } else if spare > if studying.shows_tools { 150.0 } else { 200.0 } {
            2
        } else {
            1
        };
        let rows = replay.tree().extent().row.min(fitting);
        (spare > 120.0).then_some(Variations(rows as f32 * PITCH + 2.0 * RIM * PITCH))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let frame = Node {
            height: px(self.0),
            padding: UiRect::axes(px(8), px(0)),
            border_radius: BorderRadius::all(px(14)),
            ..default()
        };
        ui.nest((frame, BackgroundColor(palette::card())), |ui| {
            let node = Node { flex_grow: 1.0, overflow: Overflow::clip(), ..default() };
            ui.add((
                Porthole::default(),
                node,
                RelativeCursorPosition::default(),
                children![Canvas::default()],
            ))
            .observe(|press: On<Pointer<Press>>, mut portholes: Query<&mut Porthole>| {
                if let Ok(mut porthole) = portholes.get_mut(press.entity) {
                    porthole.dragged = 0.0;
                }
            })
            .observe(drag)
            .observe(scroll)
            .observe(click);
        });
    }
}

impl Porthole {
    fn shift(&mut self, by: Vec2, model: &Model) {
        (self.corner, self.moved_at) = (self.corner + by, model.app.view().map(|view| view.node()));
    }

    fn follow(&mut self, replay: &Replay) {
        let tree = replay.tree();
        let node = replay.view().node();
        self.moved_at.take_if(|moved_at| *moved_at != node);
        if let Some(cell) = tree.cell_of(node).filter(|_| self.moved_at.is_none()) {
            // Rows change only when they must, since the main line is the landmark.
            let lowest = cell.row as f32 + 1.0 + RIM - self.size.y;
            self.corner =
                Vec2::new(middle(cell).x - self.size.x / 2.0, lowest.min(cell.row as f32 - RIM));
        }
        let margin = Vec2::splat(RIM);
        let farthest = middle(tree.extent()) - 0.5 + margin - self.size;
        self.corner = self.corner.min(farthest).max(-margin);
    }
}

fn middle(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32, cell.row as f32) + 0.5
}

fn drag(
    drag: On<Pointer<Drag>>,
    (model, scale): (Res<Model>, Res<UiScale>),
    mut porthole: Single<&mut Porthole>,
) {
    let by = drag.delta / scale.0 / PITCH;
    porthole.dragged += by.length();
    porthole.shift(-by, &model);
}

/// A wheel that turns only one way runs along a tree that has no rows out of sight.
fn scroll(scroll: On<Pointer<Scroll>>, model: Res<Model>, mut porthole: Single<&mut Porthole>) {
    let by = notches(scroll.unit, scroll.x, scroll.y);
    let rows = model.app.replaying().map_or(0, |replay| replay.tree().extent().row);
    let is_flat = rows as f32 <= porthole.size.y;
    porthole.shift(if is_flat { Vec2::X * 2.0 * by.element_sum() } else { by }, &model);
}

fn click(
    _: On<Pointer<Click>>,
    model: Res<Model>,
    porthole: Single<(&Porthole, &RelativeCursorPosition)>,
    mut intents: MessageWriter<Intent>,
) {
    let (porthole, pointer) = *porthole;
    let Some((replay, place)) = model.app.replaying().zip(pointer.normalized) else { return };
    let cell = (porthole.corner + (place + 0.5) * porthole.size).as_uvec2();
    let knot = replay.tree().within(cell.x, cell.y..cell.y + 1).first();
    intents.write_batch(
        knot.filter(|_| porthole.dragged < SLIP).map(|it| Intent::Seek(Seek::Node(it.node))),
    );
}

fn paint_tree(
    (model, layout): (Res<Model>, Res<Layout>),
    porthole: Single<(&mut Porthole, &ComputedNode, &Children)>,
    mut canvases: Query<&mut Canvas>,
) {
    let (mut porthole, node, children) = porthole.into_inner();
    let pitch = (PITCH * layout.unit).round();
    let Some((replay, mut canvas)) = model.app.replaying().zip(canvases.get_mut(children[0]).ok())
    else {
        return;
    };
    porthole.size = node.size / pitch;
    porthole.follow(replay);
    canvas.set_if_neq(Canvas(Painter { replay, porthole: &porthole, pitch }.paint()));
}

struct Painter<'a> {
    replay: &'a Replay,
    porthole: &'a Porthole,
    /// In pixels.
    pitch: f32,
}

impl Painter<'_> {
    fn center(&self, cell: Cell) -> Vec2 {
        ((middle(cell) - self.porthole.corner) * self.pitch).round()
    }

    fn paint(&self) -> Vec<Shape> {
        let tree = self.replay.tree();
        let Porthole { corner, size, .. } = self.porthole;
        let first = corner.as_uvec2();
        let end = (corner + size).ceil().as_uvec2();
        let mut ways = Vec::new();
        let mut knots = Vec::new();
        for column in first.x..=end.x {
            let seen = tree.within(column, first.y..end.y);
            // The way to the first node below may start in sight.
            let below = tree.within(column, end.y..u32::MAX).first();
            seen.iter().chain(below).for_each(|knot| self.way_to(knot, &mut ways));
            seen.iter().filter(|_| column < end.x).for_each(|knot| self.knot(knot, &mut knots));
        }
        // Ways share their upright parts, where the followed one must show.
        ways.sort_by_key(
            |way| matches!(way, Shape::Block { color, .. } if *color == palette::text()),
        );
        [ways, knots].concat()
    }

    fn way_to(&self, knot: &TreeNode, shapes: &mut Vec<Shape>) {
        let parent = self.replay.timeline().record()[knot.node].parent();
        let Some(above) = parent.and_then(|id| self.replay.tree().cell_of(id)) else { return };
        let is_followed = self.replay.line().number_at(knot.node).is_some();
        let color = if is_followed { palette::text() } else { palette::disabled_text() };
        let from = self.center(above);
        let to = self.center(knot.cell);
        let turn = if from.y == to.y { to } else { from.with_y(to.y - self.pitch) };
        let sight = Rect::from_corners(Vec2::ZERO, self.porthole.size * self.pitch);
        let straight = Rect::from_corners(from, turn).inflate((self.pitch / 38.0).round().max(1.0));
        shapes.push(Shape::Block { area: straight.intersect(sight), radius: 0.0, color });
        if turn != to && turn.y < sight.max.y {
            shapes.push(Shape::Stamp {
                picture: Picture::Slope,
                area: Rect::from_corners(turn, to),
                color,
            });
        }
    }

    fn knot(&self, knot: &TreeNode, shapes: &mut Vec<Shape>) {
        let node = &self.replay.timeline().record()[knot.node];
        let center = self.center(knot.cell);
        let even = |share: f32| (self.pitch * share / 2.0).round() * 2.0;
        if knot.node == self.replay.view().node() {
            shapes.push(Shape::disc(center, even(0.96), palette::card()));
            shapes.push(Shape::ring(center, even(0.96), self.pitch / 19.0, palette::accent()));
        }
        match node.play() {
            Some(play) => {
                let picture = Picture::stone(play.color, 0);
                let number = knot.number.to_string();
                shapes.push(Shape::Stamp {
                    picture,
                    area: square(center, even(STONE)),
                    color: Color::WHITE,
                });
                let size = self.pitch * (0.95 / number.len() as f32).min(0.31);
                shapes.push(Shape::Word {
                    center,
                    text: number,
                    size,
                    color: palette::ink(play.color.opponent()),
                });
            }
            None => shapes.push(Shape::Block {
                area: square(center, even(0.46)),
                radius: self.pitch * 0.08,
                color: palette::board(go_app::Wood::Kaya),
            }),
        }
        if !node.comment().is_empty() || !node.marks().is_empty() {
            let corner = center + Vec2::new(0.3, -0.3) * self.pitch;
            shapes.push(Shape::disc(corner.round(), even(0.2), palette::note()));
        }
    }
}
