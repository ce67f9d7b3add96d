use crate::{Board, ByColor, Color, Details, Outcome, Point, PointSet, Score};

/// A neutral region with more points than this, some of them not between the two colours, is taken
/// for somebody's area with a gap in its border.
const LARGEST_NEUTRAL_POCKET: u32 = 3;

/// The area count of a board, once its dead stones have left it.
///
/// ```
/// use go_core::{Board, Color, Count, Details, PointSet};
///
/// let seki: Board = ". X . O .
///                    X X X O O".parse()?;
/// let count = Count::new(&seki, PointSet::EMPTY, &Details::default());
/// assert_eq!(count.tally(Color::Black).total().to_string(), "5");
/// assert_eq!(count.neutral().to_string(), "C2");
/// assert_eq!(count.outcome().to_string(), "B+1");
/// # Ok::<(), go_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    living: Board,
    dead: ByColor<PointSet>,
    surrounded: ByColor<PointSet>,
    komi: Score,
    compensation: Score,
}

/// One player's share of the count, item by item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Living stones.
    pub stones: u32,
    /// Empty points that only this player's living stones surround.
    pub points: u32,
    /// White's komi; zero for Black.
    pub komi: Score,
    /// White's points for Black's handicap stones; zero for Black.
    pub compensation: Score,
}

impl Tally {
    /// The player's total score: stones, points, komi and compensation.
    pub fn total(&self) -> Score {
        Score::points((self.stones + self.points) as i32) + self.komi + self.compensation
    }
}

impl Count {
    /// Counts `board` without the stones in `dead`, with the komi and handicap of `details`.
    pub fn new(board: &Board, dead: PointSet, details: &Details) -> Count {
        let mut living = board.clone();
        living.clear(&dead);
        let mut surrounded = ByColor::<PointSet>::default();
        for region in living.vacant().regions() {
            let touches = |color| !region.touching(&living.stones(color)).is_empty();
            match (touches(Color::Black), touches(Color::White)) {
                (true, false) => surrounded.black |= region,
                (false, true) => surrounded.white |= region,
                _ => {}
            }
        }
        Count {
            living,
            dead: ByColor::from_fn(|color| dead & board.stones(color)),
            surrounded,
            komi: details.komi().unwrap_or_default(),
            compensation: details.handicap().compensation(),
        }
    }

    /// The dead stones, which were removed before counting.
    pub fn dead(&self) -> PointSet {
        self.dead.black | self.dead.white
    }

    /// One player's living stones.
    pub fn stones(&self, color: Color) -> PointSet {
        self.living.stones(color)
    }

    /// The points that only one player's stones surround, those under dead stones included.
    pub fn surrounded(&self, color: Color) -> PointSet {
        self.surrounded[color]
    }

    /// What a record keeps of this count: each player's surrounded points and the opponent's dead
    /// stones. [`Node::dead_stones`](crate::Node::dead_stones) reads it back.
    pub fn territory(&self) -> ByColor<PointSet> {
        ByColor::from_fn(|color| self.surrounded[color] | self.dead[color.opponent()])
    }

    /// The empty points that count for nobody.
    pub fn neutral(&self) -> PointSet {
        self.living.vacant() - self.surrounded.black - self.surrounded.white
    }

    /// The points of large neutral regions, which would be territory if a border were closed.
    pub fn open_regions(&self) -> PointSet {
        let between = |region: &PointSet| {
            self.stones(Color::Black).touching(region) & self.stones(Color::White).touching(region)
        };
        self.neutral()
            .regions()
            .filter(|region| region.len() > LARGEST_NEUTRAL_POCKET && between(region) != *region)
            .fold(PointSet::EMPTY, |open, region| open | region)
    }

    /// One point near each open region's gap: a point next to the colour that touches it least.
    pub fn open_borders(&self) -> PointSet {
        let trouble = |region: PointSet| {
            let contacts = Color::BOTH.map(|color| self.stones(color).touching(&region));
            contacts.into_iter().min_by_key(PointSet::len)?.iter().next()
        };
        self.open_regions().regions().filter_map(trouble).collect()
    }

    /// The neutral points outside open regions that are still worth a move. This leaves out the
    /// points of a seki, where either player would put their own chain in atari.
    pub fn unfilled(&self) -> PointSet {
        let is_safe = |point: Point, color| {
            let mut board = self.living.clone();
            !board.place(point, color).is_empty() || board.liberties(&board.chain(point)).len() > 1
        };
        let pockets = self.neutral() - self.open_regions();
        pockets
            .iter()
            .filter(|&point| Color::BOTH.into_iter().any(|color| is_safe(point, color)))
            .collect()
    }

    /// One player's share of the count, item by item.
    pub fn tally(&self, color: Color) -> Tally {
        let (komi, compensation) = match color {
            Color::Black => (Score::ZERO, Score::ZERO),
            Color::White => (self.komi, self.compensation),
        };
        Tally {
            stones: self.stones(color).len(),
            points: self.surrounded[color].len(),
            komi,
            compensation,
        }
    }

    /// Who wins, and by how much.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_totals(self.tally(Color::Black).total(), self.tally(Color::White).total())
    }
}
