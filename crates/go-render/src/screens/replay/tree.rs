//! The tree of variations. Only the part that is in sight is ever drawn.

use go_app::Marking;
use go_core::NodeId;
use go_session::{Cell, Replay, TreeNode};

use super::ReplayPanel;
use crate::{board::square, prelude::*, ui::widget::picture};

/// From one node to the next, in units.
const PITCH: f32 = 38.0;
/// Around the rows that are shown, in cells: too little for any of the next row to show.
const RIM: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TreeView>().add_card(Slot::Foot, tree).add_observer(use_tree);
}

/// The part of the tree that is in sight. Lengths are in cells.
#[derive(Resource, Default)]
struct TreeView {
    top_left: Vec2,
    size: Vec2,
    /// The node at which the person moved it by hand. At any other, it follows the replay.
    moved_at: Option<NodeId>,
    pressed_at: Vec2,
}

fn middle(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32, cell.row as f32) + 0.5
}

fn use_tree(intent: On<Intent>, mut actions: Actions, mut view: ResMut<TreeView>) {
    let (&Intent::Gesture(Pad::Tree, gesture), Some(open)) =
        (intent.event(), actions.app.shown_replay())
    else {
        return;
    };
    let replay = open.replay();
    let is_flat = replay.tree().extent().row as f32 <= view.size.y;
    let shift = match gesture {
        Gesture::Press(at) => return view.pressed_at = at,
        Gesture::Drag { by, .. } => -by * view.size,
        // A wheel that turns only one way runs along a tree that has no rows out of sight.
        Gesture::Scroll(by) if is_flat => Vec2::X * 2.0 * by.element_sum(),
        Gesture::Scroll(by) => by,
        Gesture::Release(at) => {
            let cell = (view.top_left + at * view.size).as_uvec2();
            let clicked =
                replay.tree().within(cell.x, cell.y..cell.y + 1).first().map(|it| it.node);
            if let Some(node) = clicked
                && Gesture::is_click(view.pressed_at, at)
            {
                actions.act(UserAction::Seek(Seek::Node(node)));
            }
            return;
        }
    };
    view.top_left += shift;
    view.moved_at = Some(replay.view().node());
}

fn tree(
    app: Res<Controller>,
    layout: Res<Layout>,
    panel: Res<ReplayPanel>,
    mut view: ResMut<TreeView>,
) -> Option<Widget> {
    let replay = app.shown_replay()?.replay();
    // The controls and a few lines of comment come first.
    let spare = layout.panel.height() - if panel.shows_tools { 450.0 } else { 385.0 };
    let rows = (replay.tree().extent().row as f32).min((spare / PITCH).floor()).min(4.0);
    if rows < 1.0 {
        return None;
    }
    view.size = Vec2::new((layout.panel.width() - 16.0) / PITCH, rows + 2.0 * RIM);
    view.follow(replay);
    let first = view.top_left.as_uvec2();
    let end = (view.top_left + view.size).ceil().as_uvec2();
    let mut links: Vec<&TreeNode> = Vec::new();
    let mut nodes = Vec::new();
    for column in first.x..=end.x {
        let seen = replay.tree().within(column, first.y..end.y);
        // The link to the first node below may start in sight.
        let below = replay.tree().within(column, end.y..u32::MAX).first();
        links.extend(seen.iter().chain(below));
        if column < end.x {
            nodes.extend(seen.iter());
        }
    }
    // Links share their upright parts, where the followed one must be on top.
    links.sort_by_key(|it| replay.line().number_at(it.node).is_some());
    let sheet = block(view.size.x * PITCH, view.size.y * PITCH)
        .clipping()
        .sensing(Pad::Tree)
        .child(
            Widget::default()
                .at(Rect::default())
                .child(links.into_iter().filter_map(|it| view.link(replay, it)).flatten()),
        )
        .child(nodes.into_iter().map(|it| view.node(replay, it)));
    Some(card(0.0).padded(8.0, 0.0).child(sheet))
}

impl TreeView {
    fn follow(&mut self, replay: &Replay) {
        let node = replay.view().node();
        self.moved_at.take_if(|moved_at| *moved_at != node);
        if self.moved_at.is_none()
            && let Some(cell) = replay.tree().cell_of(node)
        {
            // Rows change only when they must, since the main line is the landmark.
            let lowest = cell.row as f32 + 1.0 + RIM - self.size.y;
            self.top_left =
                Vec2::new(middle(cell).x - self.size.x / 2.0, lowest.min(cell.row as f32 - RIM));
        }
        let farthest = middle(replay.tree().extent()) - 0.5 + RIM - self.size;
        self.top_left = self.top_left.min(farthest).max(Vec2::splat(-RIM));
    }

    fn center(&self, cell: Cell) -> Vec2 {
        (middle(cell) - self.top_left) * PITCH
    }

    /// The line from a node's parent: straight, or down and then aslant.
    fn link(&self, replay: &Replay, to: &TreeNode) -> Option<Vec<Widget>> {
        let from =
            self.center(replay.tree().cell_of(replay.timeline().record()[to.node].parent()?)?);
        let is_followed = replay.line().number_at(to.node).is_some();
        let paint = if is_followed { Paint::Text } else { Paint::DisabledText };
        let to = self.center(to.cell);
        let turn = if from.y == to.y { to } else { from.with_y(to.y - PITCH) };
        let sight = Rect::from_corners(Vec2::ZERO, self.size * PITCH);
        let straight =
            row(0.0).at(Rect::from_corners(from, turn).inflate(1.0).intersect(sight)).filled(paint);
        let mut parts = vec![straight];
        if turn != to && turn.y < sight.max.y {
            parts.push(picture(Picture::Slope, paint, PITCH).at(Rect::from_corners(turn, to)));
        }
        Some(parts)
    }

    fn node(&self, replay: &Replay, shown: &TreeNode) -> Widget {
        let node = &replay.timeline().record()[shown.node];
        let face = match node.play() {
            Some(play) => {
                let size =
                    (PITCH * (0.95 / shown.number.to_string().len() as f32).min(0.31)).round();
                let number = line(
                    Type::HEADING.sized(size).painted(Paint::Fixed(ink::of(!play.color))),
                    shown.number,
                );
                stone(play.color, 28.0).child(number)
            }
            None => block(18.0, 18.0).rounded(3.0).filled(Paint::Fixed(ink::WOOD)),
        };
        let has_notes = !node.comment().is_empty() || !node.marks().is_empty();
        let dot = has_notes
            .then(|| row(0.0).at(Rect::new(24.0, 0.0, 32.0, 8.0)).rounded(4.0).filled(Paint::Note));
        let dot = node.play().and(Marking::of(node.comment())).map(badge).or(dot);
        let is_shown = shown.node == replay.view().node();
        let (fill, ring) = if is_shown { (Paint::Card, Paint::Accent) } else { default() };
        let frame = block(0.0, 0.0).at(square(self.center(shown.cell), 36.0)).rounded(18.0);
        frame.filled(fill).bordered(2.0, ring).child(face).child(dot)
    }
}

/// A circle or a cross, as books of problems have them, so that it is not told by colour alone.
fn badge(marking: Marking) -> Widget {
    let sign = match marking {
        Marking::Right => block(12.0, 12.0).rounded(6.0).bordered(3.0, Paint::GoodText),
        Marking::Wrong => picture(Picture::Cross, Paint::Alert, 16.0),
    };
    block(0.0, 0.0)
        .at(Rect::new(19.0, -3.0, 35.0, 13.0))
        .rounded(8.0)
        .filled(Paint::Card)
        .child(sign)
}
