//! What the game draws on its board besides the stones.

mod celebration;
mod count;
mod guidance;
mod judgement;
mod notes;
mod refusal;
mod signs;

use bevy::platform::collections::HashMap;
use go_motion::{Pose, Spot};

use crate::{
    Goban, Grid,
    board::{HoveredPoint, Marks, Shape},
    prelude::*,
    screens::ReplayPanel,
};

pub(crate) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let board = world
        .query_filtered::<Entity, With<GameBoard>>()
        .single(world)
        .expect("the game has a board");
    let painters: [Painter; 9] = [
        notes::numbers,
        notes::marks,
        guidance::last_move_and_ghost,
        signs::paint,
        judgement::paint,
        guidance::paint,
        count::paint,
        refusal::paint,
        celebration::paint,
    ];
    // Above the stones on the board, and under the lids.
    for (index, painter) in painters.into_iter().enumerate() {
        world.spawn((
            Overlay(painter),
            Marks::at_height(4.3 + 0.25 * index as f32),
            ChildOf(board),
        ));
    }
    app.add_systems(Update, paint_overlays.in_set(WeiqiSystems::Draw));
}

/// Adds the shapes of one layer, from the bottom up.
type Painter = fn(&Subject, &mut Vec<Shape>);

#[derive(Component)]
struct Overlay(Painter);

/// What the painters paint from.
struct Subject<'a> {
    app: &'a Controller,
    marks: &'a [go_app::BoardMark],
    scene: &'a Scene,
    goban: &'a Goban,
    grid: &'a Grid,
    shows_numbers: bool,
    /// The keyboard's cursor, unless a dialog is open.
    cursor: Option<Point>,
    /// That, or else the point under the mouse.
    pointed: Option<Point>,
}

impl Subject<'_> {
    /// The middle of each stone that rests on a point or is falling onto it.
    fn stone_centers(&self) -> HashMap<Point, Vec2> {
        let place = |pose: &Pose| match pose.to {
            Spot::Board(point) => Some((point, self.grid.disc(pose).center.into())),
            Spot::Lid { .. } => None,
        };
        self.goban.poses.iter().filter_map(place).collect()
    }
}

fn paint_overlays(
    (app, page, scene): (Res<Controller>, Res<Described>, Res<Scene>),
    (dialog, replay): (Res<OpenDialog>, Res<ReplayPanel>),
    board: Single<(&Goban, &Grid, &HoveredPoint), With<GameBoard>>,
    overlays: Query<(&Overlay, &mut Marks)>,
) {
    let (goban, grid, hovered) = *board;
    let (cursor, hovered) =
        if dialog.is_asking(&app) { (None, None) } else { (app.cursor(), hovered.0) };
    let pointed = cursor.or(hovered).filter(|&point| grid.size.contains(point));
    let shows_numbers = replay.shows_numbers && app.screen() == Screen::Replay;
    let subject = Subject {
        app: &app,
        marks: &page.marks,
        scene: &scene,
        goban,
        grid,
        shows_numbers,
        cursor,
        pointed,
    };
    for (overlay, mut marks) in overlays {
        let mut shapes = Vec::new();
        overlay.0(&subject, &mut shapes);
        marks.set_if_neq(Marks(shapes));
    }
}
