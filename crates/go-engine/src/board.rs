//! The board that fights are read on. It knows simple ko, and cannot take a move back.

mod chain;
mod liberties;
mod ring;

use std::iter;

use go_core::{Action, Color, Game, IllegalMove, Size};

pub(crate) use self::{chain::Chain, ring::Ring};
use crate::vertex::{Cell, DIRECTIONS, Grid, Vertex};

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) turn: Turn,
    size: Size,
    cells: Grid<Cell>,
    rings: Grid<Ring>,
    /// For each stone, its chain's head: the stone at which the chain's data is kept.
    heads: Grid<Vertex>,
    /// Links each chain's stones in a circle.
    next: Grid<Vertex>,
    chains: Grid<Chain>,
    empties: Vec<Vertex>,
    /// Where each empty vertex is in `empties`.
    places: Grid<u16>,
}

/// Whose move it is, and what came just before.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) mover: Color,
    pub(crate) ko: Vertex,
    pub(crate) last: Vertex,
    pub(crate) before_last: Vertex,
}

impl Board {
    /// Copies a board without history. Stones with no liberty, as a file may set up, are removed.
    pub(crate) fn new(stones: &go_core::Board, mover: Color) -> Board {
        let turn = Turn { mover, ko: Vertex::PASS, last: Vertex::PASS, before_last: Vertex::PASS };
        let mut board = Board {
            turn,
            size: stones.size(),
            cells: Grid::filled(Cell::Border),
            rings: Grid::filled(Ring(u16::MAX)),
            heads: Grid::filled(Vertex::PASS),
            next: Grid::filled(Vertex::PASS),
            chains: Grid::filled(Chain::default()),
            empties: Vec::with_capacity(stones.size().area().into()),
            places: Grid::filled(0),
        };
        stones.size().rows().flatten().for_each(|point| board.vacate(Vertex::of(point)));
        for (point, color) in stones.occupied().iter().filter_map(|it| Some((it, stones.get(it)?)))
        {
            if !stones.liberties(&stones.chain(point)).is_empty() {
                board.turn.mover = color;
                board.play(Vertex::of(point));
            }
        }
        board.turn = turn;
        board
    }

    pub(crate) fn of(game: &Game) -> Board {
        let mut board = Board::new(game.position().board(), game.position().to_move());
        let mut moves =
            game.moves().rev().map(|it| it.action.point().map_or(Vertex::PASS, Vertex::of));
        board.turn.last = moves.next().unwrap_or_default();
        board.turn.before_last = moves.next().unwrap_or_default();
        if !board.cell(board.turn.last).is_stone() {
            board.turn.last = Vertex::PASS;
        }
        let is_ko = |vertex: &Vertex| {
            let check = |point| game.check(Action::Place(point));
            matches!(vertex.point().map(check), Some(Err(IllegalMove::Ko { .. })))
        };
        board.turn.ko = board.turn.last.neighbors().into_iter().find(is_ko).unwrap_or_default();
        board
    }

    /// A copy on the heap, so that it takes no stack space in a recursive search.
    #[inline(never)]
    pub(crate) fn boxed(&self) -> Box<Board> {
        Box::new(self.clone())
    }

    /// Overwrites this board with `other`, which must be of the same size.
    pub(crate) fn copy_from(&mut self, other: &Board) {
        self.turn = other.turn;
        self.cells.copy_from(&other.cells, self.size);
        self.rings.copy_from(&other.rings, self.size);
        self.heads.copy_from(&other.heads, self.size);
        self.next.copy_from(&other.next, self.size);
        self.chains.copy_from(&other.chains, self.size);
        self.places.copy_from(&other.places, self.size);
        self.empties.clone_from(&other.empties);
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn vertices(&self) -> impl Iterator<Item = Vertex> + use<> {
        self.size.rows().flatten().map(Vertex::of)
    }

    pub(crate) fn cell(&self, vertex: Vertex) -> Cell {
        self.cells[vertex]
    }

    pub(crate) fn ring(&self, vertex: Vertex) -> Ring {
        self.rings[vertex]
    }

    /// The neighbours that are `cell`, found without a branch for each of the four.
    pub(crate) fn beside(
        &self,
        vertex: Vertex,
        cell: Cell,
    ) -> impl Iterator<Item = Vertex> + use<> {
        self.ring(vertex)
            .cross()
            .directions(cell)
            .map(move |index| vertex.shifted(DIRECTIONS[index]))
    }

    pub(crate) fn empties(&self) -> &[Vertex] {
        &self.empties
    }

    /// The stone that identifies a chain. It is the same for all the stones of that chain.
    pub(crate) fn head(&self, stone: Vertex) -> Vertex {
        self.heads[stone]
    }

    pub(crate) fn chain(&self, stone: Vertex) -> &Chain {
        &self.chains[self.heads[stone]]
    }

    pub(crate) fn stones(&self, stone: Vertex) -> impl Iterator<Item = Vertex> {
        iter::successors(Some(stone), move |&it| Some(self.next[it]).filter(|&next| next != stone))
    }

    /// Whether the mover may play on an empty vertex.
    pub(crate) fn is_legal(&self, vertex: Vertex) -> bool {
        let own = Cell::of(self.turn.mover);
        let gives_life = |neighbor| {
            self.cell(neighbor).is_stone()
                && (self.cell(neighbor) == own) != self.chain(neighbor).is_in_atari()
        };
        self.ring(vertex).touches(Cell::Empty)
            || vertex != self.turn.ko && vertex.neighbors().into_iter().any(gives_life)
    }

    /// Makes a legal move, or passes.
    pub(crate) fn play(&mut self, vertex: Vertex) {
        let Turn { mover, last, .. } = self.turn;
        self.turn =
            Turn { mover: mover.opponent(), ko: Vertex::PASS, last: vertex, before_last: last };
        if vertex == Vertex::PASS {
            return;
        }
        let own = Cell::of(mover);
        let ring = self.ring(vertex);
        let empties = self.empties.len();
        self.occupy(vertex, own);
        let mut chain = Chain::default();
        chain.stones = 1;
        for &side in &DIRECTIONS[..4] {
            chain.gain_if(self.cells.near(vertex, side) == Cell::Empty, vertex.shifted(side));
        }
        self.heads[vertex] = vertex;
        self.next[vertex] = vertex;
        self.chains[vertex] = chain;
        for friend in self.beside(vertex, own) {
            self.chains[self.heads[friend]].lose(vertex);
            self.join(self.heads[friend], self.heads[vertex]);
        }
        for enemy in self.beside(vertex, own.opposite()) {
            let head = self.heads[enemy];
            self.chains[head].lose(vertex);
            if self.chains[head].contacts() == 0 {
                self.capture(head);
            }
        }
        if self.empties.len() == empties && ring.is_enclosed_by(mover.opponent()) {
            self.turn.ko = self.empties[empties - 1];
        }
    }

    /// The owner of a vertex on a finished board: 1 for Black, -1 for White and 0 for nobody.
    pub(crate) fn owner(&self, vertex: Vertex) -> i32 {
        let has = |cell| match self.cell(vertex) {
            Cell::Empty => self.ring(vertex).touches(cell),
            stone => stone == cell,
        };
        i32::from(has(Cell::Black)) - i32::from(has(Cell::White))
    }

    fn set(&mut self, vertex: Vertex, cell: Cell) {
        let change = self.cells[vertex] as u16 ^ cell as u16;
        self.cells[vertex] = cell;
        for (index, direction) in DIRECTIONS.into_iter().enumerate() {
            self.rings.near_mut(vertex, direction).0 ^= change << (2 * (index ^ 2));
        }
    }

    fn occupy(&mut self, vertex: Vertex, stone: Cell) {
        self.set(vertex, stone);
        let place = self.places[vertex];
        self.places[self.empties[self.empties.len() - 1]] = place;
        self.empties.swap_remove(place.into());
    }

    fn vacate(&mut self, vertex: Vertex) {
        self.set(vertex, Cell::Empty);
        self.places[vertex] = self.empties.len() as u16;
        self.empties.push(vertex);
    }

    fn join(&mut self, a: Vertex, b: Vertex) {
        if a == b {
            return;
        }
        let (kept, lost) =
            if self.chains[a].stones >= self.chains[b].stones { (a, b) } else { (b, a) };
        let absorbed = self.chains[lost];
        let mut stone = lost;
        self.chains[kept].absorb(absorbed);
        for _ in 0..absorbed.stones {
            self.heads[stone] = kept;
            stone = self.next[stone];
        }
        (self.next[kept], self.next[lost]) = (self.next[lost], self.next[kept]);
    }

    fn capture(&mut self, head: Vertex) {
        let victim = self.cells[head];
        let stones = self.chains[head].stones;
        let mut stone = head;
        for _ in 0..stones {
            self.vacate(stone);
            for &side in &DIRECTIONS[..4] {
                self.chains[self.heads.near(stone, side)]
                    .gain_if(self.cells.near(stone, side) == victim.opposite(), stone);
            }
            stone = self.next[stone];
        }
    }
}

#[cfg(test)]
mod tests {
    use go_core::{Position, Rules};

    use super::*;

    #[test]
    fn it_agrees_with_the_checked_board_all_through_random_games() {
        for (seed, size) in
            ["2", "3x7", "5", "9", "25x4", "25"].into_iter().cycle().take(24).enumerate()
        {
            let mut game = Game::new(Position::empty(size.parse().unwrap()), Rules::Basic);
            let mut board = Board::of(&game);
            let mut rng = fastrand::Rng::with_seed(seed as u64);
            for turn in 0..400 {
                let is_legal = |it: &Vertex| game.check(Action::Place(it.point().unwrap())).is_ok();
                let legal: Vec<Vertex> = board.vertices().filter(is_legal).collect();
                for copy in
                    [&board, &Board::of(&game)].into_iter().take(1 + usize::from(turn % 7 == 0))
                {
                    let is_legal = |&it: &Vertex| copy.cell(it) == Cell::Empty && copy.is_legal(it);
                    assert_eq!(copy.vertices().filter(is_legal).collect::<Vec<_>>(), legal);
                }
                let vertex = rng.choice(legal).unwrap_or_default();
                game.play(vertex.point().map_or(Action::Pass, Action::Place)).unwrap();
                let foreseen = vertex
                    .point()
                    .map(|_| board.liberties_after::<4>(vertex, board.turn.mover).len());
                board.play(vertex);
                assert_same(&board, game.position().board());
                assert_eq!(foreseen, vertex.point().map(|_| board.liberties::<4>(vertex).len()));
            }
        }
    }

    fn assert_same(board: &Board, stones: &go_core::Board) {
        for point in stones.size().rows().flatten() {
            let vertex = Vertex::of(point);
            assert_eq!(board.cell(vertex), stones.get(point).map_or(Cell::Empty, Cell::of));
            let empty_sides = stones.size().neighbors(point).filter(|&it| stones.get(it).is_none());
            assert_eq!(usize::from(board.ring(vertex).sides(Cell::Empty)), empty_sides.count());
            if board.cell(vertex).is_stone() && board.head(vertex) == vertex {
                let chain = stones.chain(point);
                let liberties = stones.liberties(&stones.chain(point));
                assert_eq!(
                    board.stones(vertex).filter_map(Vertex::point).collect::<go_core::PointSet>(),
                    chain
                );
                assert_eq!(board.chain(vertex).is_in_atari(), liberties.len() == 1);
                assert_eq!(board.liberties::<4>(vertex).len() as u32, liberties.len().min(4));
            }
        }
    }
}
