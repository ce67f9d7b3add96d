//! The board, painted in layers.

mod count;
mod goban;
mod guidance;
mod judgement;
mod notes;
mod refusal;
mod stones;

pub(crate) use notes::symbol;

use bevy::prelude::*;

use crate::{
    Step,
    canvas::{Canvas, Shape},
    input::Pointer,
    layout::Layout,
    model::Model,
};

pub(crate) fn plugin(app: &mut App) {
    // The panel is at 0.
    let layers: [(i32, Painter); 10] = [
        (-9, goban::paint),
        (-8, stones::paint_board),
        (-7, notes::paint_numbers),
        (-6, notes::paint_marks),
        (-5, stones::paint_marks),
        (-4, judgement::paint),
        (-3, guidance::paint),
        (-2, count::paint),
        (-1, refusal::paint),
        (1, stones::paint_air),
    ];
    for (height, painter) in layers {
        app.world_mut().spawn((Canvas::default(), GlobalZIndex(height), Layer(painter)));
    }
    app.add_systems(Update, paint_layers.in_set(Step::Describe));
}

type Painter = fn(&Subject<'_>) -> Vec<Shape>;

#[derive(Component)]
struct Layer(Painter);

/// What the painters paint from.
struct Subject<'a> {
    model: &'a Model,
    layout: &'a Layout,
    /// Every stone, those at rest first.
    poses: Vec<go_motion::Pose>,
    hovered: Option<go_core::Point>,
}

fn paint_layers(
    model: Res<Model>,
    layout: Res<Layout>,
    pointer: Res<Pointer>,
    mut layers: Query<(&Layer, &mut Canvas)>,
) {
    let hovered = model.aim.or(pointer.point(&layout)).filter(|_| model.question.is_none());
    let subject = Subject { model: &model, layout: &layout, poses: model.scene.poses(), hovered };
    let has_board = model.has_board();
    for (layer, mut canvas) in &mut layers {
        canvas.set_if_neq(Canvas(if has_board { layer.0(&subject) } else { Vec::new() }));
    }
}
