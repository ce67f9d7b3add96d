//! Moves as a beginner makes them: close to the last stones, eager for atari, and with no plan.

use fastrand::Rng;
use go_core::{Action, Game, Point, PointSet};

/// A legal move, unless the habit that was drawn has none to offer.
pub(super) fn choose(game: &Game, rng: &mut Rng) -> Option<Action> {
    let board = game.position().board();
    let color = game.position().to_move();
    let vacant = board.vacant();
    let all = PointSet::all(board.size());
    let stone = |ago| Some(PointSet::from(game.moves().rev().nth(ago)?.action.point()?));
    let around = |stone: PointSet| stone.touching(&all).touching(&all) | stone.touching(&all);
    let short_of_breath = |color, most| {
        let liberties = board.stones(color).regions().map(|chain| board.liberties(&chain));
        liberties.filter(|it| it.len() <= most).fold(PointSet::EMPTY, |all, it| all | it)
    };
    let choices = match rng.u8(..100) {
        0..15 => stone(0)?.touching(&vacant),
        15..37 => around(stone(0)?),
        37..52 => stone(1)?.touching(&vacant),
        52..62 => around(stone(1)?),
        62..74 => short_of_breath(!color, 2),
        74..82 => short_of_breath(color, 1),
        82..90 => board.stones(color).touching(&vacant),
        90..92 if vacant.len() < all.len() / 2 => return Some(Action::Pass),
        _ => vacant,
    };
    let fills_eye = |&point: &Point| {
        board.size().neighbors(point).all(|neighbor| board.get(neighbor) == Some(color))
    };
    let spares_eyes = rng.u8(..10) > 0;
    let points: Vec<Point> =
        (choices & vacant).iter().filter(|it| !(spares_eyes && fills_eye(it))).collect();
    rng.choice(points).map(Action::Place).filter(|&action| game.check(action).is_ok())
}
