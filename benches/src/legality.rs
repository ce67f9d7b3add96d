//! Replaying games with every move checked for suicide, ko and superko.

use anyhow::{Result, ensure};
use go_core::{Action, Color, Game, Point, Position, Rules, Size};
use goban::rules::{CHINESE, GobanSizes, Move, game::Game as GobanGame};

use crate::{
    figure::{Figure, Target},
    games, stopwatch,
};

const GAMES: u64 = 50;
const MOVES: usize = 250;

fn ours(points: &[Point]) -> Option<(u32, u32)> {
    let mut game = Game::new(Position::empty(Size::FULL), Rules::Chinese);
    for &point in points {
        game.play(Action::Place(point)).ok()?;
    }
    Some((game.position().captures(Color::Black), game.position().captures(Color::White)))
}

fn gobans(points: &[Point]) -> Option<(u32, u32)> {
    let mut game = GobanGame::new(GobanSizes::Nineteen, CHINESE);
    for point in points {
        game.try_play(Move::Play(point.row(), point.column())).ok()?;
    }
    Some(game.prisoners())
}

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let points =
        |seed| games::game(seed, MOVES).moves().filter_map(|play| play.action.point()).collect();
    let games: Vec<Vec<Point>> = (0..GAMES).map(points).collect();
    let all = |replay: fn(&[Point]) -> Option<(u32, u32)>| {
        games.iter().map(|game| replay(game)).collect::<Option<Vec<_>>>()
    };
    let captures = all(ours);
    ensure!(captures.is_some() && captures == all(gobans), "the two boards disagree");
    let captured: u32 = captures.iter().flatten().map(|(black, white)| black + white).sum();
    println!("{GAMES} games of {MOVES} moves, with {captured} captured stones");

    let per_move = 1e9 / (GAMES as f64 * MOVES as f64);
    Ok(vec![Figure {
        what: "Replaying 19×19 games, a move",
        unit: "ns",
        ours: stopwatch::time("legality-weiqi", || all(ours))? * per_move,
        baseline: ("goban", stopwatch::time("legality-goban", || all(gobans))? * per_move),
        target: Target::TimesFaster(3.0),
    }])
}
