//! Fights that are read to their end, with no playouts and no chance.

mod enclosed;
mod open;

use std::cmp::Reverse;

use go_core::{Action, Color, Game, Point, PointSet};

use self::enclosed::Arena;
use crate::{
    board::Board,
    vertex::{Cell, Vertex},
};

/// Moves that are no atari, and only threaten a ladder, that a hunter may need in the open.
const QUIET_MOVES: u8 = 3;
/// Positions that one question may visit: for a ladder, about a millisecond's worth.
const LADDER_BUDGET: u32 = 1_000;
const BUDGET: u32 = 200_000;
/// No line is longer.
const DEPTH: u16 = 160;

/// The fight over one chain, which its opponent tries to capture.
///
/// ```
/// use go_core::{Board, Color, Game, Position, Rules};
/// use go_engine::Fight;
///
/// let board: Board = ". . . . . . .
///                     X X X X X . .
///                     O O O O X . .
///                     . . . O X . .".parse()?;
/// let mut fight = Fight::over(&board, "A2".parse()?).unwrap();
/// for first in Color::BOTH {
///     let game = Game::new(Position::new(board.clone(), first), Rules::Basic);
///     assert_eq!(fight.winner(&game), Some(first));
///     assert_eq!(fight.best_move(&game).point(), Some("B1".parse()?));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fight {
    prey: Vertex,
    hunted: Color,
    ground: Ground,
}

#[derive(Clone, Debug)]
enum Ground {
    Ladder,
    Open,
    Enclosed(Arena),
}

/// What becomes of the prey. The better for the hunter is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    /// Within so many moves.
    Caught(u16),
    Unread,
    Safe,
}

impl Fate {
    fn a_move_earlier(self) -> Fate {
        if let Fate::Caught(moves) = self { Fate::Caught(moves + 1) } else { self }
    }
}

/// One question about a fight.
struct Reader {
    prey: Vertex,
    hunted: Color,
    /// This side may retake a ko at once, as if it had threats without end.
    ko_winner: Option<Color>,
    budget: u32,
    /// The points that were played on in the capture that is being proved.
    trace: PointSet,
    spare: Vec<Box<Board>>,
}

impl Reader {
    /// Looks at the position after a move or a pass, if the move is legal.
    fn after(
        &mut self,
        board: &Board,
        vertex: Vertex,
        look: impl FnOnce(&mut Reader, &Board) -> Fate,
    ) -> Option<Fate> {
        if vertex != Vertex::PASS && !(board.cell(vertex) == Cell::Empty && board.is_legal(vertex))
        {
            return None;
        }
        let mut next = self.spare.pop().unwrap_or_else(|| board.boxed());
        next.copy_from(board);
        next.play(vertex);
        self.trace.extend(vertex.point());
        self.admit(&mut next);
        let fate = look(self, &next);
        self.spare.push(next);
        Some(fate)
    }

    fn admit(&mut self, board: &mut Board) {
        self.budget = self.budget.saturating_sub(1);
        if Some(board.turn.mover) == self.ko_winner {
            board.turn.ko = Vertex::PASS;
        }
    }

    /// The fate that needs no reading, or can have none.
    fn evident(&self, board: &Board, depth: u16) -> Option<Fate> {
        match board.cell(self.prey) == Cell::of(self.hunted) {
            false => Some(Fate::Caught(0)),
            true => (depth >= DEPTH || self.budget == 0).then_some(Fate::Unread),
        }
    }
}

/// The fate after the best of the mover's moves, which are read only until one will do.
fn best_of(fates: impl Iterator<Item = Fate>, is_hunting: bool) -> Fate {
    let mut best = if is_hunting { Fate::Safe } else { Fate::Caught(1) };
    for fate in fates {
        best = if is_hunting { best.min(fate) } else { best.max(fate) };
        if matches!(best, Fate::Caught(_)) == is_hunting {
            break;
        }
    }
    best.a_move_earlier()
}

/// A chain's liberties, and the most that it could have after one more stone.
fn room_of(board: &Board, stone: Vertex, color: Color) -> (usize, usize) {
    let liberties = board.liberties::<8>(stone);
    let grown = liberties.iter().map(|&it| board.liberties_after::<8>(it, color).len());
    (liberties.len(), grown.max().unwrap_or(0))
}

impl Fight {
    /// The fight over the chain on `stone`, if there is one.
    ///
    /// If the chain is shut in, with small spaces only, every move in them is read. In the open it
    /// has got away once no move of the hunter's puts it in atari or threatens a ladder.
    pub fn over(board: &go_core::Board, stone: Point) -> Option<Fight> {
        let ground = Arena::around(board, stone).map_or(Ground::Open, Ground::Enclosed);
        Some(Fight { ground, ..Fight::ladder(board, stone)? })
    }

    /// The same, where the hunter may only ever give atari. This is quick on any board.
    pub fn ladder(board: &go_core::Board, stone: Point) -> Option<Fight> {
        Some(Fight { prey: Vertex::of(stone), hunted: board.get(stone)?, ground: Ground::Ladder })
    }

    /// Who wins the fight over a chain whoever starts, if play stays in `area`, but for the hunter's
    /// filling of its `outside` liberties. Nobody has a ko threat, so a bent four in the corner dies.
    pub(crate) fn settled(
        stones: &go_core::Board,
        stone: Point,
        area: PointSet,
        outside: PointSet,
    ) -> Option<Color> {
        let arena = Arena::of(area - stones.chain(stone), outside)?;
        let mut fight = Fight { ground: Ground::Enclosed(arena), ..Fight::ladder(stones, stone)? };
        let mut winner = |first| match fight.read(&Board::new(stones, first), None) {
            Fate::Caught(_) => Some(fight.hunted.opponent()),
            Fate::Safe => Some(fight.hunted),
            Fate::Unread => None,
        };
        winner(Color::Black).filter(|&it| Some(it) == winner(Color::White))
    }

    /// Who wins it in the position of `game`: the chain's owner by keeping it, even in seki.
    /// `None` if that hangs on a ko, or is too much to read.
    pub fn winner(&mut self, game: &Game) -> Option<Color> {
        let board = Board::of(game);
        let hunter = self.hunted.opponent();
        match self.read(&board, Some(self.hunted)) {
            Fate::Caught(_) => Some(hunter),
            Fate::Safe => (self.read(&board, Some(hunter)) == Fate::Safe).then_some(self.hunted),
            Fate::Unread => None,
        }
    }

    /// A natural move that wins it for the side to move, or else holds out for longest.
    pub fn best_move(&mut self, game: &Game) -> Action {
        let board = Board::of(game);
        let prey = self.prey;
        if board.cell(prey) != Cell::of(self.hunted) {
            return Action::Pass;
        }
        let mover = board.turn.mover;
        let is_hunting = board.turn.mover != self.hunted;
        let moves = match &self.ground {
            Ground::Enclosed(arena) => arena.moves(&board).collect(),
            Ground::Ladder if is_hunting => board.liberties::<2>(prey).to_vec(),
            _ => open::moves_near(&board, prey),
        };
        let legal = moves.into_iter().filter(|&vertex| board.is_legal(vertex));
        let rated: Vec<_> = legal
            .map(|vertex| {
                let mut next = board.clone();
                next.play(vertex);
                let fate = self.read(&next, Some(mover.opponent()));
                let room = if fate == Fate::Caught(0) {
                    (0, 0)
                } else {
                    room_of(&next, prey, self.hunted)
                };
                (fate, (next.empties().len(), room), vertex)
            })
            .collect();
        let best = match is_hunting {
            true => rated
                .iter()
                .min_by_key(|&&(fate, (empties, room), _)| (fate, Reverse(empties), room)),
            // Moves that only put off the end are no defence to show.
            false => rated.iter().max_by_key(|&&(fate, gains, vertex)| {
                (
                    fate.max(Fate::Caught(DEPTH)),
                    open::is_direct_defence(&board, prey, vertex),
                    gains,
                    fate,
                )
            }),
        };
        best.and_then(|it| it.2.point()).map_or(Action::Pass, Action::Place)
    }

    fn read(&mut self, board: &Board, ko_winner: Option<Color>) -> Fate {
        let budget = if matches!(self.ground, Ground::Ladder) { LADDER_BUDGET } else { BUDGET };
        let mut reader = Reader {
            prey: self.prey,
            hunted: self.hunted,
            ko_winner,
            budget,
            trace: PointSet::EMPTY,
            spare: Vec::new(),
        };
        let mut board = board.clone();
        reader.admit(&mut board);
        match &mut self.ground {
            Ground::Ladder => open::read(&mut reader, &board, 0, 0),
            Ground::Open => open::read(&mut reader, &board, QUIET_MOVES, 0),
            Ground::Enclosed(arena) => arena.read(&mut reader, &board, 0),
        }
    }
}
