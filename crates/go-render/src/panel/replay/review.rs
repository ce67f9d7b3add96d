//! The review: a graph of the score, with the costliest moves under it.

use bevy::{prelude::*, ui::RelativeCursorPosition};
use go_core::{Color as Side, MoveNumber};
use go_session::Seek;

use crate::{
    Step,
    canvas::{Canvas, Shape},
    intent::Intent,
    layout::Layout,
    messages::Messages,
    model::{Model, Question},
    palette,
    panel::{
        card::{Card, Source},
        widgets::{Emphasis, Key, Type, Ui, centered, column, row, share},
    },
};

/// The most bars that the graph has.
const BARS: usize = 130;
/// The lead that reaches the graph's edge is a multiple of this, in points.
const REACH_STEP: f32 = 10.0;

pub(in crate::panel) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_graph.in_set(Step::Describe));
}

fn part_of_card(radius: BorderRadius, padding: UiRect) -> impl Bundle {
    (Node { border_radius: radius, padding, ..row(6.0) }, BackgroundColor(palette::card()))
}

/// Its height. What it shows is painted apart, so that a drag outlives any change.
#[derive(PartialEq)]
pub(in crate::panel) struct Graph(f32);

#[derive(Component)]
struct Plot;

/// The label of one of its edges.
#[derive(Component)]
struct Reach;

impl Card for Graph {
    fn describe(source: &Source<'_>) -> Option<Graph> {
        super::shows_graph(source)
            .then(|| Graph(if super::room(source) > 500.0 { 70.0 } else { 40.0 }))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(
            part_of_card(BorderRadius::top(px(14)), UiRect::new(px(16), px(16), px(10), px(4))),
            |ui| {
                let height = px(self.0);
                let justify_content = JustifyContent::SpaceBetween;
                ui.nest(Node { height, justify_content, ..column(0.0) }, |ui| {
                    for side in Side::BOTH {
                        ui.nest(row(3.0), |ui| {
                            ui.stone(side, 12.0);
                            ui.line(Type::small().sized(12.0), "").insert(Reach);
                        });
                    }
                });
                let node = Node { flex_grow: 1.0, height, ..default() };
                ui.add((
                    Plot,
                    node,
                    RelativeCursorPosition::default(),
                    BackgroundColor(palette::graph()),
                    children![Canvas::default()],
                ))
                .observe(seek_to_pointer::<Press>)
                .observe(seek_to_pointer::<Drag>);
            },
        );
    }
}

fn seek_to_pointer<E: std::fmt::Debug + Clone + Reflect>(
    _: On<Pointer<E>>,
    model: Res<Model>,
    pointer: Single<&RelativeCursorPosition, With<Plot>>,
    mut intents: MessageWriter<Intent>,
) {
    if let Some((review, place)) = model.app.review().zip(pointer.normalized) {
        let number = MoveNumber(((place.x + 0.5) * (review.last_move().0 + 1) as f32) as usize);
        intents.write(Intent::Seek(Seek::Node(
            review.line().node_after(number.min(review.last_move())),
        )));
    }
}

/// Black's lead rises in black from the middle, and White's falls in white.
fn paint_graph(
    (model, layout): (Res<Model>, Res<Layout>),
    plot: Single<(&ComputedNode, &Children), With<Plot>>,
    mut canvases: Query<&mut Canvas>,
    labels: Query<&mut Text, With<Reach>>,
) {
    let Some((review, mut canvas)) = model.app.review().zip(canvases.get_mut(plot.1[0]).ok())
    else {
        return;
    };
    let size = plot.0.size;
    let places = review.last_move().0 + 1;
    let leads: Vec<f32> = review.leads().map(|lead| f64::from(lead) as f32).collect();
    let most = leads.iter().fold(REACH_STEP, |most, lead| most.max(lead.abs()));
    let reach = (most / REACH_STEP).ceil() * REACH_STEP;
    for mut label in labels {
        label.set_if_neq(Text::new(format!("+{reach}")));
    }
    let x = |place: f32| (size.x * place / places as f32).round();
    let middle = (size.y / 2.0).round();
    let block = |area, color| Shape::Block { area, radius: 0.0, color };

    let step = places.div_ceil(BARS);
    let bar = |(number, &lead): (usize, &f32)| {
        let right = x((number + step).min(places) as f32);
        let end = (middle * (1.0 - 0.94 * lead / reach)).round();
        block(
            Rect::new(x(number as f32), middle, right, end),
            palette::ink(if lead > 0.0 { Side::Black } else { Side::White }),
        )
    };
    let mut shapes: Vec<Shape> = leads.iter().enumerate().step_by(step).map(bar).collect();
    if let Some(number) = model.app.view().and_then(|view| review.number_at(view.node())) {
        let at = x(number.0 as f32 + 0.5);
        let half = layout.unit.round().max(1.0);
        shapes.push(block(Rect::new(at - half, 0.0, at + half, size.y), palette::accent()));
    }
    for mistake in review.costliest() {
        shapes.push(Shape::disc(
            Vec2::new(x(mistake.number.0 as f32 + 0.5), middle),
            8.0 * layout.unit,
            palette::BOARD_ALERT,
        ));
    }
    canvas.set_if_neq(Canvas(shapes));
}

#[derive(PartialEq)]
pub(in crate::panel) struct Mistakes {
    moves: Vec<(Side, Key)>,
    words: Option<String>,
    judge: Key,
}

impl Card for Mistakes {
    const JOINS_ABOVE: bool = true;

    fn describe(source: &Source<'_>) -> Option<Mistakes> {
        let app = &source.model.app;
        let language = source.model.app.language();
        let review = app.review().filter(|_| super::shows_graph(source))?;
        let node = app.view()?.node();
        let key = |number: MoveNumber| {
            let target = review.line().node_after(number);
            Key::new(number.to_string(), Intent::Seek(Seek::Node(target))).lit_if(target == node)
        };
        // They change too often to be clicked while the review runs.
        let costliest = review.costliest().into_iter().filter(|_| review.is_complete());
        let moves: Vec<_> = costliest.map(|it| (it.play.color, key(it.number))).collect();
        let words = match review.is_complete() {
            _ if app.review_failure().is_some() => Some(language.review_failed()),
            true => moves.is_empty().then(|| language.review_clean()),
            false => Some(language.review_running()),
        };
        Some(Mistakes { moves, words, judge: Key::new("…".into(), Intent::Ask(Question::Judge)) })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(
            part_of_card(BorderRadius::bottom(px(14)), UiRect::new(px(16), px(16), px(4), px(10))),
            |ui| {
                ui.nest(share(row(4.0)), |ui| {
                    if let Some(words) = &self.words {
                        ui.line(Type::small(), words);
                    }
                    for (color, key) in &self.moves {
                        let is_lit = key.emphasis == Emphasis::Lit;
                        ui.option(is_lit, key.intent.clone(), |ui| {
                            ui.stone(*color, 14.0);
                            ui.line(Type::label().sized(13.0), format!(" {}", key.label));
                        });
                    }
                });
                ui.key(centered(px(34), 34.0), &self.judge);
            },
        );
    }
}
