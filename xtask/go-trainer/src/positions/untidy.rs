//! Makes positions untidy in ways that learners do and strong players do not.

use fastrand::Rng;
use go_core::{Action, Board, Color, Game, Move, Point, PointSet, Rules};

/// The first `moves` of a game, with this chance at each of a stray stone before it.
pub(super) fn with_stray_stones(
    recorded: &Game,
    moves: usize,
    rules: Rules,
    chance: f32,
    rng: &mut Rng,
) -> Game {
    let mut game = Game::new(recorded.start().clone(), rules);
    // A stray stone must not be in the way of the game's own.
    let played: PointSet =
        recorded.moves().take(moves).filter_map(|it| it.action.point()).collect();
    let free: Vec<Point> = (recorded.start().board().vacant() - played).iter().collect();
    for play in recorded.moves().take(moves) {
        if let Some(&point) = rng.choice(&free).filter(|_| rng.f32() < chance) {
            _ = game
                .force(Move { color: Color::BOTH[rng.usize(..2)], action: Action::Place(point) });
        }
        _ = game.force(play);
    }
    game
}

/// A finished board with more stones, or with a group that has lost its life.
pub(super) fn ending(board: Board, rng: &mut Rng) -> Board {
    if rng.u8(..5) > 0 { strewn(board, rng) } else { with_eyes_filled(board, rng) }
}

/// Adds stones beside others, which shrinks the eye spaces and puts opposing stones into them.
fn strewn(mut board: Board, rng: &mut Rng) -> Board {
    let vacant: Vec<_> = board.vacant().iter().collect();
    for _ in 0..rng.usize(vacant.len() / 2..=2 * vacant.len()) {
        let Some(&point) = rng.choice(&vacant).filter(|&&it| board.get(it).is_none()) else {
            continue;
        };
        let near: Vec<_> = board.size().neighbors(point).filter_map(|it| board.get(it)).collect();
        let color = match rng.choice(&near) {
            _ if near.len() == board.size().neighbors(point).count() => continue,
            Some(&color) if rng.u8(..6) > 0 => color,
            _ => Color::BOTH[rng.usize(..2)],
        };
        add_unless_in_atari(&mut board, point, color);
    }
    board
}

/// Fills a group's own ground until a few points are left, together or apart, which may be no life.
/// In games a large group nearly always lives, and a student would learn to look no further.
fn with_eyes_filled(mut board: Board, rng: &mut Rng) -> Board {
    let stones: Vec<Point> = board.occupied().iter().collect();
    let Some((&stone, color)) = rng.choice(&stones).and_then(|it| Some((it, board.get(*it)?)))
    else {
        return board;
    };
    let own = board.stones(color);
    let opposing = board.stones(color.opponent());
    let eyes = board.vacant().regions().filter(|space| space.touching(&opposing).is_empty());
    let Some(group) =
        eyes.fold(own, |all, space| all | space).regions().find(|it| it.contains(stone))
    else {
        return board;
    };
    let mut ground: Vec<Point> = (group - own).iter().collect();
    rng.shuffle(&mut ground);
    if let Some(&eye) = ground.first().filter(|_| rng.u8(..3) > 0) {
        ground.sort_by_key(|it| it.column().abs_diff(eye.column()) + it.row().abs_diff(eye.row()));
    }
    for point in ground.into_iter().skip(rng.usize(..=5)) {
        add_unless_in_atari(&mut board, point, color);
    }
    board
}

fn add_unless_in_atari(board: &mut Board, point: Point, color: Color) {
    board.set(point, Some(color));
    let mut stones =
        board.size().neighbors(point).chain([point]).filter(|&it| board.get(it).is_some());
    if stones.any(|it| board.liberties(&board.chain(it)).len() < 2) {
        board.set(point, None);
    }
}
