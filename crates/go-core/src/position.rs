use crate::{Board, ByColor, Color, Move, Point, PointSet, Setup, Size};

/// A board, whose turn it is, and how many stones each player has captured.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    board: Board,
    to_move: Color,
    captures: ByColor<u32>,
}

impl Position {
    /// The start of an even game.
    pub fn empty(size: Size) -> Position {
        Position::new(Board::empty(size), Color::Black)
    }

    /// A position in which nothing has been captured.
    pub fn new(board: Board, to_move: Color) -> Position {
        Position { board, to_move, captures: ByColor::default() }
    }

    /// Returns this position, with this many stones captured by each player.
    pub fn with_captures(self, captures: ByColor<u32>) -> Position {
        Position { captures, ..self }
    }

    /// The board with its stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// How many stones `captor` has captured.
    pub fn captures(&self, captor: Color) -> u32 {
        self.captures[captor]
    }

    /// Makes a move as a record has it, legal or not, and returns the stones that it captures.
    ///
    /// A stone replaces any that was on its point. A suicide removes its own chain, which counts as
    /// captured by the opponent. For checked play, see [`Game::play`](crate::Game::play).
    pub fn force(&mut self, play: Move) -> PointSet {
        let (captured, suicide) = self.advance(play);
        if let Some(chain) = suicide {
            self.give_up(play.color, &chain);
        }
        captured
    }

    /// Takes off a chain that has filled its own last liberty.
    pub(crate) fn give_up(&mut self, owner: Color, chain: &PointSet) {
        self.board.clear(chain);
        self.credit(owner.opponent(), chain);
    }

    /// Returns the captured stones, and the mover's chain if it is left with no liberty.
    pub(crate) fn advance(&mut self, play: Move) -> (PointSet, Option<PointSet>) {
        self.to_move = play.color.opponent();
        let Some(point) = play.action.point() else { return (PointSet::EMPTY, None) };
        let captured = self.board.place(point, play.color);
        if captured.is_empty() {
            return (captured, self.board.chain_without_liberty(point));
        }
        self.credit(play.color, &captured);
        (captured, None)
    }

    /// The stones that [`Position::force`] would take off the board.
    pub(crate) fn removed_by(&self, play: Move) -> Box<[Point]> {
        let (captured, suicide) = self.clone().advance(play);
        let removed = suicide.unwrap_or(captured);
        if removed.is_empty() { Box::default() } else { removed.iter().collect() }
    }

    /// Does what [`Position::force`] does, but faster, given the stones that the move removes.
    pub(crate) fn repeat(&mut self, play: Move, removed: &[Point]) {
        self.to_move = play.color.opponent();
        let Some(point) = play.action.point() else { return };
        self.board.set(point, Some(play.color));
        removed.iter().for_each(|&stone| self.board.set(stone, None));
        let captor =
            if self.board.get(point).is_some() { play.color } else { play.color.opponent() };
        self.captures[captor] = self.captures[captor].saturating_add(removed.len() as u32);
    }

    pub(crate) fn arrange(&mut self, setup: &Setup) {
        self.board.clear(&setup.cleared());
        for color in Color::BOTH {
            setup.stones(color).iter().for_each(|point| self.board.set(point, Some(color)));
        }
        self.to_move = setup.to_move().unwrap_or(self.to_move);
    }

    fn credit(&mut self, captor: Color, stones: &PointSet) {
        self.captures[captor] = self.captures[captor].saturating_add(stones.len());
    }
}
