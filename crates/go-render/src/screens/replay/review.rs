//! The review: a graph of the score and the costliest moves under the board, and a table of figures.

use go_app::{Block, CostlyMove, Purpose, ReviewSummary};
use go_core::Score;

use crate::{board::square, prelude::*};

/// The most bars that the graph has. A longer game shows the highest and lowest lead of each stretch.
const BARS: usize = 480;
/// An analysis always has this many rows, so that nothing under it jumps while the judge thinks.
const ROWS: usize = 3;
const ROW_HEIGHT: f32 = 19.0;
const AXIS_WIDTH: f32 = 50.0;
const MOST_BESIDE_HEADING: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Window, review).add_card(Slot::Panel, figures).add_observer(seek_to_pointer);
}

fn seek_to_pointer(intent: On<Intent>, mut actions: Actions) {
    if let Intent::Gesture(Pad::Graph, gesture) = *intent.event()
        && let Some(at) = gesture.held_at()
        && let Some(review) = actions.app.shown_replay().and_then(|open| open.review())
    {
        let number = MoveNumber((at.x * (review.last_move().0 + 1) as f32) as usize);
        let node = review.line().node_after(number.min(review.last_move()));
        actions.act(UserAction::Seek(Seek::Node(node)));
    }
}

fn review(app: Res<Controller>, page: Res<Described>, layout: Res<Layout>) -> Option<Widget> {
    let Some(Block::Review(review)) = page.panel.iter().find(|it| matches!(it, Block::Review(_)))
    else {
        return None;
    };
    let button = |CostlyMove { number, color, cost, offer }: &CostlyMove| {
        let face = [
            stone(*color, 14.0),
            line(Type::LABEL.sized(13.0), number),
            line(Type::SMALL.sized(11.0), cost),
        ];
        let button = TextButton::from(offer.clone()).on(review.shown == Some(*number));
        button.showing(face).height(30.0).with(|node| node.max_width = px(92))
    };
    // The moves need the room of a longer heading, and many of them that of any.
    let state = match review.costliest.len() {
        0 => Some(review.state.clone()),
        1..=MOST_BESIDE_HEADING => Some(app.language().review_costliest()),
        _ => None,
    };
    let state = row(6.0).sharing().child(state.map(|it| line(Type::SMALL, it)));
    let judge = TextButton::new(app.language().review_judge(), Purpose::Judge);
    let foot = row(6.0)
        .child(state.child(review.costliest.iter().map(button)))
        .child(judge.compact().height(30.0));
    let size = layout.graph.size() - Vec2::new(2.0 * GAP + AXIS_WIDTH, 56.0);
    Some(card(6.0).padded(GAP, 10.0).at(layout.graph).child(graph(review, size)).child(foot))
}

/// A replay's table, in little room.
fn figures(app: Res<Controller>, page: Res<Described>) -> Option<Widget> {
    let (height, most) = match app.shown_replay()?.is_analysing() {
        true => (ROW_HEIGHT * (1 + ROWS) as f32, ROWS),
        false => (0.0, usize::MAX),
    };
    let Some(Block::Table(table)) = page.panel.iter().find(|it| matches!(it, Block::Table(_)))
    else {
        return None;
    };
    let cells = |cells: &[String], side: Option<Side>, style| {
        let name = row(6.0)
            .width(136.0)
            .child(side.map(|it| stone(it, 12.0)))
            .child(line(style, &cells[0]));
        let figure =
            |words| row(0.0).sharing().justified(JustifyContent::End).child(line(style, words));
        row(0.0).height(ROW_HEIGHT).child(name).child(cells[1..].iter().map(figure))
    };
    let rows = table.rows.iter().take(most).map(|it| {
        let row = cells(&it.cells, it.stone, Type::BODY.sized(14.0));
        match &it.action {
            Some(action) => row.pressable(&it.cells[0], Intent::Act(action.clone())),
            None => row,
        }
    });
    let head = cells(&table.head, None, Type::SMALL);
    let whole = column(0.0).with(|it| it.min_height = px(height)).child(head).child(rows);
    Some(card(0.0).padded(20.0, 10.0).child(whole))
}

/// Black's lead rises in black from the middle, and White's falls in white.
fn graph(review: &ReviewSummary, size: Vec2) -> Widget {
    let places = review.positions;
    let reach = f64::from(review.reach) as f32;
    let x = |place: f32| size.x * place / places as f32;
    let middle = size.y / 2.0;
    let outline = review.outline(BARS);
    let ends = outline.iter().skip(1).map(|it| it.0.0).chain([review.leads.len()]);
    let bar = |(&(MoveNumber(number), lead), end): (&(MoveNumber, Score), usize)| {
        let top = middle * (1.0 - 0.94 * f64::from(lead) as f32 / reach);
        let area = Rect::new(x(number as f32), middle, x(end as f32), top);
        let leader = if lead > Score::ZERO { Side::Black } else { Side::White };
        row(0.0).at(area).filled(Paint::Fixed(ink::of(leader)))
    };
    let center = |number: MoveNumber| Vec2::new(x(number.0 as f32 + 0.5), middle);
    let cursor = review.shown.map(|it| {
        row(0.0).at(Rect::from_center_size(center(it), size.with_x(2.0))).filled(Paint::Accent)
    });
    let dot = |number| {
        row(0.0).at(square(center(number), 9.0)).rounded(5.0).filled(Paint::Fixed(ink::ALERT))
    };
    let judge =
        line(Type::SMALL.sized(11.0).painted(Paint::Text), shortened(&review.judge, size.x / 12.0));
    let judge = (!review.judge.is_empty()).then_some(judge);
    let plot = block(size.x, size.y)
        .filled(Paint::Graph)
        .sensing(Pad::Graph)
        .child(outline.iter().zip(ends).map(bar))
        .child(row(0.0).at(Rect::new(6.0, 1.0, size.x, 16.0)).child(judge))
        .child(cursor)
        .child(review.costliest.iter().map(|mistake| dot(mistake.number)));
    let edge = |side| {
        row(3.0).child(stone(side, 12.0)).child(line(Type::SMALL.sized(12.0), format!("+{reach}")))
    };
    let axis = column(0.0).width(AXIS_WIDTH).height(size.y).justified(JustifyContent::SpaceBetween);
    row(0.0).child(axis.child(Side::BOTH.map(edge))).child(plot)
}
