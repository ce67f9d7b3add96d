//! A beginner's mistakes, and the ataris that they overlook.

use std::collections::BTreeSet;

use go_core::{Action, Color, Game, Judgement, Point, PointSet, Request, Rules};
use go_engine::Fight;

use super::{
    Advice,
    advice::{Escape, Topic},
    chains_beside, count_of,
};

/// A chase that crosses this many lines both ways is called a ladder.
const LADDER: usize = 3;

/// The ownership above which a point is settled, and so is no reason to play on.
const SETTLED: f32 = 0.6;

fn liberties(game: &Game, chain: &PointSet) -> PointSet {
    game.position().board().liberties(chain)
}

/// Whether the side to move can take a chain on its last liberty, and not lose more for it at once.
fn is_worth_taking(game: &Game, chain: &PointSet) -> bool {
    let last = liberties(game, chain);
    let mut game = game.clone();
    let Some(point) = last.iter().next().filter(|_| last.len() == 1) else { return false };
    let Ok(captured) = game.play(Action::Place(point)) else { return false };
    let captor = game.position().board().chain(point);
    let is_snapback = liberties(&game, &captor).len() == 1 && captor.len() > captured.len();
    game.rules() == Rules::Capture || !is_snapback
}

/// The largest chain of the mover's that the stone on `point` has just put in atari.
pub(super) fn atari(game: &Game, point: Point) -> Option<Advice> {
    let pupil = game.position().to_move();
    let mut ignored = game.clone();
    ignored.play(Action::Pass).ok()?;
    let chains = chains_beside(game, point, pupil).into_iter();
    let stones = chains.filter(|it| is_worth_taking(&ignored, it)).max_by_key(PointSet::len)?;
    let points = liberties(game, &stones);
    let mut fight = Fight::ladder(game.position().board(), stones.iter().next()?)?;
    let winner = fight.winner(game);
    let capture = fight.best_move(game).point().filter(|&it| !points.contains(it));
    let escape = match (winner, capture) {
        (Some(winner), Some(point)) if winner == pupil => Escape::ByCapturing(point),
        // In Capture Go, giving the stones up loses at once, so it is never advised.
        (Some(winner), None) if winner != pupil && game.rules() != Rules::Capture => Escape::None,
        _ => Escape::Unsaid,
    };
    Some(Advice { topic: Topic::Atari(escape), pupil, stones, points })
}

/// What is wrong with the stone that has just been played on `point`.
pub(super) fn in_move(game: &Game, point: Point, captured: PointSet) -> Option<Advice> {
    if !captured.is_empty() {
        return None;
    }
    let pupil = game.position().to_move().opponent();
    let mut before = game.clone();
    before.undo();
    let stones = game.position().board().chain(point);
    let was_in_atari =
        chains_beside(&before, point, pupil).iter().any(|it| liberties(&before, it).len() == 1);
    let advice = |topic, points| Advice { topic, pupil, stones, points };
    if was_in_atari && game.rules() == Rules::Capture {
        return None;
    }
    if !was_in_atari && is_eye(&before, point, pupil) {
        return Some(Advice { stones: PointSet::EMPTY, ..advice(Topic::FilledEye, point.into()) });
    }
    if opens_on_the_edge(&before, point) {
        return Some(advice(Topic::FirstLine, PointSet::EMPTY));
    }
    if is_worth_taking(game, &stones) {
        return Some(advice(Topic::SelfAtari(point), liberties(game, &stones)));
    }
    if !was_in_atari || liberties(game, &stones).len() != 2 {
        return None;
    }
    let path = chase(game, point)?;
    let lines = |line: fn(Point) -> u8| path.iter().map(line).collect::<BTreeSet<_>>().len();
    let is_ladder = lines(Point::row).min(lines(Point::column)) >= LADDER;
    Some(advice(Topic::Chased { is_ladder }, path))
}

/// Whether a stone is on the first line of a nearly empty board, with no other near it.
fn opens_on_the_edge(before: &Game, point: Point) -> bool {
    let board = before.position().board();
    let side = board.size().width().min(board.size().height());
    side >= 7
        && board.size().neighbors(point).count() < 4
        && board.occupied().len() <= u32::from(board.size().area()) / 8
        && board.occupied().iter().all(|it| it.distance(point) > 2)
}

/// A point with one side's stones all around it, and too few of the other's at its corners to cut them.
fn is_eye(game: &Game, point: Point, owner: Color) -> bool {
    let board = game.position().board();
    let size = game.position().board().size();
    let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter_map(|(across, up)| {
        size.point(point.column().checked_add_signed(across)?, point.row().checked_add_signed(up)?)
    });
    let is_enclosed = |it| size.neighbors(it).all(|it| board.get(it) == Some(owner));
    let corners: Vec<bool> =
        corners.map(|it| board.get(it).map_or(is_enclosed(it), |it| it == owner)).collect();
    is_enclosed(point)
        && corners.iter().filter(|&&is_held| !is_held).count() <= usize::from(corners.len() == 4)
}

/// The points of the chase in which the side to move captures the chain on `stone`, if it does.
fn chase(game: &Game, stone: Point) -> Option<PointSet> {
    let mut fight = Fight::ladder(game.position().board(), stone)?;
    let mut game = game.clone();
    fight.winner(&game).filter(|&winner| winner == game.position().to_move())?;
    let mut path = PointSet::EMPTY;
    let size = game.position().board().size();
    // Only the start of the chase is shown, which is enough to tell its direction.
    for _ in 0..size.width().min(12) {
        let Action::Place(point) = fight.best_move(&game) else { break };
        game.play(Action::Place(point)).ok()?;
        path.insert(point);
    }
    Some(path)
}

/// What the side to move would leave undone by passing.
pub(super) fn in_pass(request: &Request, judgement: &Judgement) -> Option<Advice> {
    judgement.candidates.first()?.action().point()?;
    let game = &request.game;
    let pupil = request.game.position().to_move();
    let count = count_of(request, judgement);
    let is_safe = |&point: &Point| {
        let mut game = game.clone();
        game.play(Action::Place(point)).is_ok()
            && liberties(&game, &game.position().board().chain(point)).len() > 1
    };
    let advice = |topic, points| Advice { topic, pupil, stones: PointSet::EMPTY, points };
    let settled = judgement.ownership.iter().filter(|&(_, _, share)| share > SETTLED).count();
    if settled * 2 < game.position().board().size().area().into() {
        return Some(advice(Topic::EarlyPass, PointSet::EMPTY));
    }
    if let Some(point) = count.open_borders().iter().next() {
        return Some(advice(Topic::OpenBorder, point.into()));
    }
    let neutral: PointSet = count.unfilled().iter().filter(is_safe).collect();
    (!neutral.is_empty()).then(|| advice(Topic::NeutralLeft, neutral))
}
