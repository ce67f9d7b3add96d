use std::{fmt, str::FromStr};

use crate::{ByColor, Color, Point, PointSet, Size};

/// Stones on a grid.
///
/// It is written and read as rows from the top, in `X` (black), `O` (white) and `.`:
///
/// ```
/// let board: go_core::Board = ". X O
///                              . X .".parse()?;
/// let chain = board.chain("B1".parse()?);
/// assert_eq!(chain.to_string(), "B1, B2");
/// assert_eq!(board.liberties(&chain).to_string(), "A1, A2, C1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stones: ByColor<PointSet>,
}

impl Board {
    /// A board with no stones.
    pub fn empty(size: Size) -> Board {
        Board { size, stones: ByColor::default() }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point.
    pub fn get(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.stones[color].contains(point))
    }

    /// Puts a stone on a point or clears it, capturing nothing. A point off the board is ignored.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        self.stones.black.remove(point);
        self.stones.white.remove(point);
        if let Some(color) = stone.filter(|_| self.size.contains(point)) {
            self.stones[color].insert(point);
        }
    }

    /// All the stones of one colour.
    pub fn stones(&self, color: Color) -> PointSet {
        self.stones[color]
    }

    /// The points with a stone.
    pub fn occupied(&self) -> PointSet {
        self.stones.black | self.stones.white
    }

    /// The points with no stone.
    pub fn vacant(&self) -> PointSet {
        PointSet::all(self.size) - self.occupied()
    }

    /// The chain that the stone on `point` belongs to. It is empty if the point has no stone.
    pub fn chain(&self, point: Point) -> PointSet {
        self.get(point).map_or(PointSet::EMPTY, |color| self.stones[color].region(point))
    }

    /// The empty points next to these stones.
    pub fn liberties(&self, chain: &PointSet) -> PointSet {
        chain.touching(&self.vacant())
    }

    pub(crate) fn clear(&mut self, points: &PointSet) {
        self.stones.black -= *points;
        self.stones.white -= *points;
    }

    /// Puts a stone down and removes the opposing chains that it leaves with no liberty.
    /// Its own chain stays, even with none.
    pub(crate) fn place(&mut self, point: Point, color: Color) -> PointSet {
        self.set(point, Some(color));
        let mut captured = PointSet::EMPTY;
        for neighbor in self.size.neighbors(point) {
            if self.stones[color.opponent()].contains(neighbor)
                && let Some(chain) = self.chain_without_liberty(neighbor)
            {
                self.stones[color.opponent()] -= chain;
                captured |= chain;
            }
        }
        captured
    }

    pub(crate) fn chain_without_liberty(&self, point: Point) -> Option<PointSet> {
        // Most stones have a liberty of their own, which spares finding the chain.
        if self.size.neighbors(point).any(|neighbor| self.get(neighbor).is_none()) {
            return None;
        }
        // The search ends at the first liberty, so a long chain seldom costs more than a short one.
        let stones = self.stones[self.get(point)?];
        let vacant = self.vacant();
        let mut chain = PointSet::from(point);
        let passable = stones | vacant;
        loop {
            let grown = chain.touching(&passable);
            if !(grown & vacant).is_empty() {
                return None;
            }
            if grown == chain {
                return Some(chain);
            }
            chain = grown;
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.size.rows() {
            for point in row {
                f.write_str(match self.get(point) {
                    Some(Color::Black) => "X",
                    Some(Color::White) => "O",
                    None => ".",
                })?;
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

unit_error! {
    /// The error for text that is not a valid diagram of a board.
    ParseBoardError: "a board is 2 to 25 equal rows, each of 2 to 25 of `X`, `O` and `.`"
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Board, ParseBoardError> {
        let rows: Vec<String> =
            text.trim().lines().map(|row| row.split_whitespace().collect()).collect();
        let side = |lines: usize| u8::try_from(lines).unwrap_or(0);
        let width = rows.first().map_or(0, String::len);
        let size = Size::new(side(width), side(rows.len())).map_err(|_| ParseBoardError)?;
        if rows.iter().any(|row| row.len() != width) {
            return Err(ParseBoardError);
        }
        let mut board = Board::empty(size);
        for (point, symbol) in size.rows().flatten().zip(rows.concat().chars()) {
            match symbol {
                'X' => board.set(point, Some(Color::Black)),
                'O' => board.set(point, Some(Color::White)),
                '.' => {}
                _ => return Err(ParseBoardError),
            }
        }
        Ok(board)
    }
}
