//! What the trainer needs.

use go_core::{Game, Point, PointSet, Request, Size};

pub use crate::habits::{
    UNIT,
    cues::{Cue, Cues},
    skill,
};
use crate::{
    Engine, Rank,
    board::Board,
    habits::{self, cues::Scene},
    manner::Habit,
};

/// How natural each move looks to someone who reads nothing. The chances add up to 1.
pub fn first_impressions(game: &Game) -> Vec<(Point, f32)> {
    let moves = habits::at_a_glance(&Board::of(game));
    moves.into_iter().filter_map(|(vertex, chance)| Some((vertex.point()?, chance))).collect()
}

/// The moves that a person might make, each with all its cues.
pub fn cues(engine: &mut Engine, request: &Request) -> Vec<(Point, Cues)> {
    let board = Board::of(&request.game);
    let glance = futures_lite::future::block_on(engine.neural.glance(request, &board));
    let scene = Scene::new(&board, glance.ok().map(|it| it.1));
    scene.moves().filter_map(|vertex| Some((vertex.point()?, scene.cues(vertex)))).collect()
}

/// How likely each kyu rank is to choose one of `answers`, if it keeps to `area`. A move that a rank
/// makes out of mercy is no answer. A problem is as local as a game on 9×9, so the ranks
/// have their habits of that board on any other too.
pub fn chances_of(
    answers: PointSet,
    area: PointSet,
    engine: &mut Engine,
    request: &Request,
) -> Vec<(Rank, f32)> {
    let board = Board::of(&request.game);
    let glance = futures_lite::future::block_on(engine.neural.glance(request, &board));
    let [plain, informed] = [None, glance.ok().map(|it| it.1)].map(|it| Scene::new(&board, it));
    let chance = |rank: Rank| {
        let habit = Habit::of(rank, Size::SMALL).filter(|_| !rank.is_dan())?;
        let moves = habit.chances(if habit.insight == 0.0 { &plain } else { &informed });
        let share = |points: PointSet| -> f32 {
            let is_among = |point: Option<Point>| point.is_some_and(|it| points.contains(it));
            moves.iter().filter(|it| is_among(it.0.point())).map(|it| it.1).sum()
        };
        Some((rank, (1.0 - habit.mercy) * share(answers) / share(area | answers)))
    };
    Rank::all().filter_map(chance).collect()
}
