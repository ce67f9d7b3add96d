//! Capture Go, which the first capture wins.

use fastrand::Rng;
use go_core::Game;

use crate::{
    Level, Rank,
    board::Board,
    habits,
    vertex::{Cell, Vertex},
};

/// How many positions the choice of one move may visit.
const BUDGET: u32 = 150_000;
/// How many of the likeliest moves the upper levels try as a quiet step towards a capture.
const QUIET_MOVES: usize = 12;

/// A rank reads as far as the level at or below it.
pub(crate) fn choose(game: &Game, rank: Rank, rng: &mut Rng) -> Vertex {
    let level = Level::ALL.iter().copied().rfind(|it| it.rank() <= rank).unwrap_or(Level::One);
    let board = &Board::of(game);
    let mut moves = habits::at_a_glance(board);
    moves.retain(|it| game.is_new(it.0.action()));
    if let Some(capture) =
        ataris_of(board, opposing(board)).find(|it| moves.iter().any(|legal| legal.0 == *it))
    {
        return capture;
    }
    // How many ataris in a row this level reads, in attack and in defence.
    let (attack, defence) = match level {
        Level::One => (0, 0),
        Level::Two => (0, 1),
        Level::Three => (2, 2),
        _ => (40, 40),
    };
    let mut reader = Reader { budget: BUDGET };
    // Level 1 overlooks an atari now and then, as a beginner's opponent should.
    let is_careless = level == Level::One && rng.u8(..3) == 0;
    let is_plausible =
        |vertex| !board.is_self_atari(vertex, board.turn.mover) && !board.fills_eye(vertex);
    let mut plausible: Vec<_> = moves.iter().copied().filter(|it| is_plausible(it.0)).collect();
    if is_careless {
        plausible.retain(|it| !board.is_last_liberty(it.0));
        return habits::draw(&mut plausible, 1.0, rng).unwrap_or(Vertex::PASS);
    }
    if let Some(winning) =
        plausible.iter().find(|it| attack > 0 && reader.is_lost(&after(board, it.0), attack - 1))
    {
        return winning.0;
    }
    // If every move loses, read less deeply to find the moves that lose latest.
    for foresight in [defence, defence.min(1), 0] {
        let mut safe: Vec<_> = plausible
            .iter()
            .copied()
            .filter(|it| !reader.is_won(&after(board, it.0), foresight))
            .collect();
        if level == Level::Five {
            let net =
                safe.iter().take(QUIET_MOVES).find(|it| reader.has_no_defence(&after(board, it.0)));
            if let Some(net) = net {
                return net.0;
            }
        }
        if level >= Level::Four {
            safe.truncate(2);
        }
        if let Some(vertex) = habits::draw(&mut safe, 1.0, rng) {
            return vertex;
        }
    }
    Vertex::PASS
}

fn opposing(board: &Board) -> Cell {
    Cell::of(board.turn.mover.opponent())
}

fn heads(board: &Board, stones: Cell) -> impl Iterator<Item = Vertex> {
    board.vertices().filter(move |&it| board.cell(it) == stones && board.head(it) == it)
}

/// The last liberties of one side's chains.
fn ataris_of(board: &Board, stones: Cell) -> impl Iterator<Item = Vertex> {
    heads(board, stones)
        .map(|it| board.chain(it))
        .filter(|it| it.is_in_atari())
        .map(|it| it.last_liberty())
}

fn after(board: &Board, vertex: Vertex) -> Box<Board> {
    let mut next = board.boxed();
    next.play(vertex);
    next
}

struct Reader {
    budget: u32,
}

impl Reader {
    /// Whether the mover can force a capture with at most `ataris` ataris.
    fn is_won(&mut self, board: &Board, ataris: u8) -> bool {
        self.budget = self.budget.saturating_sub(1);
        if ataris_of(board, opposing(board)).next().is_some() {
            return true;
        }
        let forced = ataris_of(board, opposing(board).opposite()).next();
        let tries =
            heads(board, opposing(board)).filter_map(|it| board.two_liberties(it)).flatten();
        let mut tries =
            tries.filter(|&it| forced.is_none_or(|run| run == it) && board.is_legal(it));
        ataris > 0 && self.budget > 0 && tries.any(|it| self.is_lost(&after(board, it), ataris - 1))
    }

    /// Whether the mover is in atari, and cannot put off a capture for long.
    fn is_lost(&mut self, board: &Board, ataris: u8) -> bool {
        let Some(run) = ataris_of(board, opposing(board).opposite()).next() else { return false };
        ataris_of(board, opposing(board)).next().is_none()
            && (!board.is_legal(run) || self.is_won(&after(board, run), ataris))
    }

    fn has_no_defence(&mut self, board: &Board) -> bool {
        let moves = board.empties().iter().copied().filter(|&it| board.is_legal(it));
        ataris_of(board, opposing(board)).next().is_none()
            && [Vertex::PASS].into_iter().chain(moves).all(|it| self.is_won(&after(board, it), 40))
    }
}
