//! Fights that are read to their end, with no playouts and no chance.

mod enclosed;
mod open;

use std::cmp::Reverse;

use go_core::{Action, Color, Game, Point, PointSet};

use self::enclosed::EnclosedArea;
use crate::{
    board::Board,
    vertex::{Cell, Vertex},
};

/// How many moves that threaten a ladder, but give no atari, the attacker may use in the open.
const QUIET_MOVES: u8 = 3;
/// How many positions one reading may visit. For a ladder, it is about a millisecond's worth.
const LADDER_BUDGET: u32 = 1_000;
const BUDGET: u32 = 200_000;
/// The most moves in any line that is read.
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
    target: Vertex,
    defender: Color,
    mode: ReadingMode,
    budget: u32,
}

#[derive(Clone, Debug)]
enum ReadingMode {
    Ladder,
    Open,
    Enclosed(EnclosedArea),
    /// The same at the end of a game, where a cycle saves the chain.
    Final(EnclosedArea),
}

/// What becomes of the target chain, ordered so that less is better for the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    /// The chain is captured within this many moves.
    Caught(u16),
    Unread,
    Safe,
}

impl Fate {
    fn a_move_earlier(self) -> Fate {
        if let Fate::Caught(moves) = self { Fate::Caught(moves + 1) } else { self }
    }
}

/// A move that [`Fight::best_move`] may choose, with what it leaves.
struct Candidate {
    vertex: Vertex,
    next: Board,
    /// There are more after a capture.
    empties: usize,
    room: (usize, usize),
}

/// The state of one reading of a fight.
struct Reader {
    target: Vertex,
    defender: Color,
    /// The side that may retake a ko at once, as if it had unlimited threats.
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

    /// The fate of the target if it is already captured, or if the reading has hit its limits.
    fn evident(&self, board: &Board, depth: u16) -> Option<Fate> {
        match board.cell(self.target) == Cell::of(self.defender) {
            false => Some(Fate::Caught(0)),
            true => (depth >= DEPTH || self.budget == 0).then_some(Fate::Unread),
        }
    }
}

/// The fate after the mover's best move. Moves are read only until one succeeds.
fn best_of(fates: impl Iterator<Item = Fate>, is_attacking: bool) -> Fate {
    let mut best = if is_attacking { Fate::Safe } else { Fate::Caught(1) };
    for fate in fates {
        best = if is_attacking { best.min(fate) } else { best.max(fate) };
        if matches!(best, Fate::Caught(_)) == is_attacking {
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
    /// has escaped once no move of the attacker's puts it in atari or threatens a ladder.
    pub fn over(board: &go_core::Board, stone: Point) -> Option<Fight> {
        let mode =
            EnclosedArea::around(board, stone).map_or(ReadingMode::Open, ReadingMode::Enclosed);
        Fight::read_by(mode, board, stone)
    }

    /// The fight over the chain on `stone`, in which every attack must be an atari. It is fast.
    pub fn ladder(board: &go_core::Board, stone: Point) -> Option<Fight> {
        Some(Fight {
            target: Vertex::of(stone),
            defender: board.get(stone)?,
            mode: ReadingMode::Ladder,
            budget: LADDER_BUDGET,
        })
    }

    fn read_by(mode: ReadingMode, board: &go_core::Board, stone: Point) -> Option<Fight> {
        Some(Fight { mode, budget: BUDGET, ..Fight::ladder(board, stone)? })
    }

    /// Who wins the fight over a chain, whoever starts. Play stays in `area`, but the attacker may
    /// fill the `outside` liberties. Nobody has a ko threat, so a bent four in the corner dies.
    pub(crate) fn settled(
        stones: &go_core::Board,
        stone: Point,
        area: PointSet,
        outside: PointSet,
    ) -> Option<Color> {
        let enclosure = EnclosedArea::of(area - stones.chain(stone), outside)?;
        let mut fight = Fight::read_by(ReadingMode::Final(enclosure), stones, stone)?;
        let mut winner = |first| match fight.read(&Board::new(stones, first), None) {
            Fate::Caught(_) => Some(fight.defender.opponent()),
            Fate::Safe => Some(fight.defender),
            Fate::Unread => None,
        };
        winner(Color::Black).filter(|&it| Some(it) == winner(Color::White))
    }

    /// Whether `winner` is proved to win the fight over a chain when `first` starts, with
    /// all play in `area`. The chain's owner must do so even if the attacker wins every ko.
    pub(crate) fn is_won_by(
        winner: Color,
        first: Color,
        stones: &go_core::Board,
        stone: Point,
        area: PointSet,
    ) -> bool {
        let enclosure = EnclosedArea::of(area - stones.chain(stone), PointSet::EMPTY);
        let fight = enclosure.and_then(|it| Fight::read_by(ReadingMode::Final(it), stones, stone));
        fight.is_some_and(|mut fight| {
            let board = Board::new(stones, first);
            match winner == fight.defender {
                true => fight.read(&board, Some(winner.opponent())) == Fate::Safe,
                false => matches!(fight.read(&board, None), Fate::Caught(_)),
            }
        })
    }

    /// Who wins the fight in the position of `game`. The chain's owner wins by keeping it, even in
    /// seki. `None` means that it depends on a ko, or is too large to read.
    pub fn winner(&mut self, game: &Game) -> Option<Color> {
        let board = Board::of(game);
        let attacker = self.defender.opponent();
        match self.read(&board, Some(self.defender)) {
            Fate::Caught(_) => Some(attacker),
            Fate::Safe => {
                (self.read(&board, Some(attacker)) == Fate::Safe).then_some(self.defender)
            }
            Fate::Unread => None,
        }
    }

    /// Whether the fight in the position of `game` goes to whoever wins a ko.
    pub fn depends_on_ko(&mut self, game: &Game) -> bool {
        let board = Board::of(game);
        self.read(&board, Some(self.defender)) == Fate::Safe
            && matches!(self.read(&board, Some(self.defender.opponent())), Fate::Caught(_))
    }

    /// A natural move that wins the fight for the side to move, or else holds out longest.
    pub fn best_move(&mut self, game: &Game) -> Action {
        let board = Board::of(game);
        let target = self.target;
        if board.cell(target) != Cell::of(self.defender) {
            return Action::Pass;
        }
        let is_attacking = board.turn.mover != self.defender;
        let moves = match &self.mode {
            ReadingMode::Enclosed(enclosure) => enclosure.moves(&board).collect(),
            ReadingMode::Ladder if is_attacking => board.liberties::<2>(target).to_vec(),
            _ => open::moves_near(&board, target),
        };
        let legal = moves.into_iter().filter(|&vertex| board.is_legal(vertex));
        let candidates = legal.map(|vertex| self.candidate(&board, vertex)).collect();
        let best = match is_attacking {
            true => self.best_attack(candidates),
            false => self.best_defence(&board, candidates),
        };
        best.and_then(Vertex::point).map_or(Action::Pass, Action::Place)
    }

    fn candidate(&self, board: &Board, vertex: Vertex) -> Candidate {
        let mut next = board.clone();
        next.play(vertex);
        let is_captured = next.cell(self.target) != Cell::of(self.defender);
        let room = if is_captured { (0, 0) } else { room_of(&next, self.target, self.defender) };
        Candidate { vertex, empties: next.empties().len(), room, next }
    }

    /// The simplest capture is the one to show, and proving that the other moves fail costs far more.
    fn best_attack(&mut self, candidates: Vec<Candidate>) -> Option<Vertex> {
        let least = if matches!(self.mode, ReadingMode::Open) { 0 } else { QUIET_MOVES };
        let mut best = None;
        for quiet in least..=QUIET_MOVES {
            let rated = candidates
                .iter()
                .map(|it| (self.read_with(quiet, &it.next, Some(self.defender)), it));
            best = rated.min_by_key(|&(fate, it)| (fate, Reverse(it.empties), it.room));
            if matches!(best, Some((Fate::Caught(_), _))) {
                break;
            }
        }
        best.map(|(_, it)| it.vertex)
    }

    /// The most natural moves are read first, since the first that escapes will do.
    fn best_defence(&mut self, board: &Board, mut candidates: Vec<Candidate>) -> Option<Vertex> {
        let target = self.target;
        let naturalness = |it: &Candidate| {
            (open::is_direct_defence(board, target, it.vertex), it.empties, it.room)
        };
        candidates.sort_by_cached_key(naturalness);
        let mut rated = Vec::new();
        for candidate in candidates.iter().rev() {
            match self.read(&candidate.next, Some(self.defender.opponent())) {
                Fate::Safe => return Some(candidate.vertex),
                fate => rated.push((fate, candidate)),
            }
        }
        // A move that only delays the capture is not worth showing as a defence.
        let best = rated
            .into_iter()
            .rev()
            .max_by_key(|&(fate, it)| (fate.max(Fate::Caught(DEPTH)), naturalness(it), fate));
        best.map(|(_, it)| it.vertex)
    }

    /// Whether the chain is shut in, so that every move that could matter is read.
    pub fn is_enclosed(&self) -> bool {
        matches!(self.mode, ReadingMode::Enclosed(_))
    }

    /// Has it give up on any reading of more positions than this.
    pub fn within(self, budget: u32) -> Fight {
        Fight { budget, ..self }
    }

    fn read(&mut self, board: &Board, ko_winner: Option<Color>) -> Fate {
        self.read_with(QUIET_MOVES, board, ko_winner)
    }

    /// Only a fight in the open has a use for `quiet` moves.
    fn read_with(&mut self, quiet: u8, board: &Board, ko_winner: Option<Color>) -> Fate {
        let mut reader = Reader {
            target: self.target,
            defender: self.defender,
            ko_winner,
            budget: self.budget,
            trace: PointSet::EMPTY,
            spare: Vec::new(),
        };
        let mut board = board.clone();
        reader.admit(&mut board);
        match &mut self.mode {
            ReadingMode::Ladder => open::read(&mut reader, &board, 0, 0),
            ReadingMode::Open => open::read(&mut reader, &board, quiet, 0),
            ReadingMode::Enclosed(enclosure) => enclosure.read(&mut reader, &board, 0),
            ReadingMode::Final(enclosure) => enclosure.read_with_cycles(&mut reader, &board),
        }
    }
}
