//! The review: a graph of the score and the costliest moves under the board, and what each side lost.

use go_tutor::Review;

use super::analysis::figure;
use crate::{board::square, dialogs::EngineRole, prelude::*};

/// The most bars that the graph has. A longer game shows the highest and lowest lead of each stretch.
const BARS: usize = 480;
/// The lead that reaches the graph's edge is a multiple of this, in points.
const REACH_STEP: f32 = 10.0;
const AXIS_WIDTH: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Window, review)
        .add_card(Slot::Panel, average_losses)
        .add_observer(seek_to_pointer);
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

fn review(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let open = app.shown_replay()?;
    let review = open.review()?;
    let words = app.language();
    let node = open.replay().view().node();
    // They change too often to be clicked while the review runs.
    let costliest = review.costliest().into_iter().filter(|_| review.is_complete());
    let mistakes: Vec<_> = costliest
        .map(|mistake| {
            let target = review.line().node_after(mistake.number);
            let button = TextButton::new(
                app.wording().mistake(&mistake),
                UserAction::Seek(Seek::Node(target)),
            );
            let face =
                [stone(mistake.play.color, 14.0), line(Type::LABEL.sized(13.0), mistake.number)];
            button
                .on(target == node)
                .showing(face)
                .height(30.0)
                .with(|node| node.max_width = px(70))
        })
        .collect();
    let state = match review.is_complete() {
        _ if open.review_failure().is_some() => words.review_failed(),
        true if mistakes.is_empty() => words.review_clean(),
        true => words.review_costliest(),
        false => words.review_running(),
    };
    let judge =
        TextButton::new(words.review_judge(), Intent::Ask(Dialog::Engine(EngineRole::Judge)));
    let foot = row(6.0)
        .child(row(6.0).sharing().child(line(Type::SMALL, state)).child(mistakes))
        .child(judge.compact().height(30.0));
    let size = layout.graph.size() - Vec2::new(2.0 * GAP + AXIS_WIDTH, 56.0);
    let caption =
        open.reviewer().map(|name| shortened(&app.wording().judged_by(name), size.x / 12.0));
    let graph = graph(review, review.number_at(node), caption, size);
    Some(card(6.0).padded(GAP, 10.0).at(layout.graph).child(graph).child(foot))
}

/// The analysis takes its place, since the panel has no room for both.
fn average_losses(app: Res<Controller>) -> Option<Widget> {
    let open = app.shown_replay().filter(|open| !open.is_analysing())?;
    let (title, [stages, black, white]) =
        app.wording().average_losses(open.review().filter(|it| it.is_complete())?);
    let cells = |first: Widget, style, figures: [String; 3]| {
        row(0.0).height(19.0).child(first.width(136.0)).child(figures.map(|it| figure(style, it)))
    };
    let of_side = |(side, losses)| {
        let name = line(Type::BODY.sized(14.0), app.wording().side(side));
        cells(row(6.0).child(stone(side, 12.0)).child(name), Type::BODY.sized(14.0), losses)
    };
    Some(
        card(0.0)
            .padded(20.0, 10.0)
            .child(cells(row(0.0).child(line(Type::SMALL, title)), Type::SMALL, stages))
            .child([(Side::Black, black), (Side::White, white)].map(of_side)),
    )
}

/// Black's lead rises in black from the middle, and White's falls in white.
fn graph(
    review: &Review,
    shown: Option<MoveNumber>,
    caption: Option<String>,
    size: Vec2,
) -> Widget {
    let places = review.last_move().0 + 1;
    let leads: Vec<f32> = review.leads().map(|lead| f64::from(lead) as f32).collect();
    let most = leads.iter().fold(REACH_STEP, |most, lead| most.max(lead.abs()));
    let reach = (most / REACH_STEP).ceil() * REACH_STEP;
    let x = |place: f32| size.x * place / places as f32;
    let middle = size.y / 2.0;
    let outline = review.outline(BARS);
    let ends = outline.iter().skip(1).map(|it| it.0.0).chain([leads.len()]);
    let bar = |(&(MoveNumber(number), _), end): (&(MoveNumber, _), usize)| {
        let lead = leads[number];
        let area = Rect::new(
            x(number as f32),
            middle,
            x(end as f32),
            middle * (1.0 - 0.94 * lead / reach),
        );
        row(0.0).at(area).filled(Paint::Fixed(ink::of(if lead > 0.0 {
            Side::Black
        } else {
            Side::White
        })))
    };
    let center = |number: MoveNumber| Vec2::new(x(number.0 as f32 + 0.5), middle);
    let cursor = shown.map(|it| {
        row(0.0).at(Rect::from_center_size(center(it), size.with_x(2.0))).filled(Paint::Accent)
    });
    let dot = |number| {
        row(0.0).at(square(center(number), 9.0)).rounded(5.0).filled(Paint::Fixed(ink::ALERT))
    };
    let corner = |words| {
        let words = line(Type::SMALL.sized(11.0).painted(Paint::Text), words);
        row(0.0).at(Rect::new(6.0, 1.0, size.x, 16.0)).child(words)
    };
    let plot = block(size.x, size.y)
        .filled(Paint::Graph)
        .sensing(Pad::Graph)
        .child(outline.iter().zip(ends).map(bar))
        .child(caption.map(corner))
        .child(cursor)
        .child(review.costliest().into_iter().map(|mistake| dot(mistake.number)));
    let edge = |side| {
        row(3.0).child(stone(side, 12.0)).child(line(Type::SMALL.sized(12.0), format!("+{reach}")))
    };
    let axis = column(0.0).width(AXIS_WIDTH).height(size.y).justified(JustifyContent::SpaceBetween);
    row(0.0).child(axis.child(Side::BOTH.map(edge))).child(plot)
}
