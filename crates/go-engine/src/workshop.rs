//! What the trainer needs.

use go_core::{Game, Point, Request};

pub use crate::habits::{
    UNIT,
    cues::{Cue, Cues},
    skill,
};
use crate::{
    Engine,
    board::Board,
    habits::{self, cues::Scene},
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
