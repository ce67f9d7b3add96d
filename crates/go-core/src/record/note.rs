use crate::{ByColor, Color, Details, Point, PointSet, Timing};

/// Something that a node holds beside its move. A node has one note of each kind at most, and an
/// empty one is the same as none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Stones put down or taken away before the node's move.
    Setup(Box<Setup>),
    /// A comment.
    Comment(String),
    /// Marks and labels.
    Marks(Vec<Mark>),
    /// A count, as [`Count::territory`](crate::Count::territory) gives it.
    Territory(Option<Box<ByColor<PointSet>>>),
    /// The time that the node's move took, and the time left after it.
    Timing(Option<Timing>),
    /// Properties of a game file that are kept without being understood.
    Properties(Vec<Property>),
    /// Details that hold only for the lines through this node, as when one file has two games that
    /// begin alike. A handicap here has no effect on whose turn it is.
    Details(Option<Box<Details>>),
}

impl Note {
    pub(super) fn points(&self) -> PointSet {
        match self {
            Note::Setup(setup) => setup.stones.black | setup.stones.white | setup.cleared,
            Note::Marks(marks) => marks.iter().map(|mark| mark.point).collect(),
            Note::Territory(Some(territory)) => territory.black | territory.white,
            _ => PointSet::EMPTY,
        }
    }
}

/// A change to the board outside of play, such as handicap stones or a problem's position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    stones: ByColor<PointSet>,
    cleared: PointSet,
    to_move: Option<Color>,
}

impl Setup {
    /// Puts stones of one colour on `points`, or clears them. The latest call for a point wins.
    pub fn put(&mut self, points: PointSet, stone: Option<Color>) {
        self.leave_alone(points);
        *stone.map_or(&mut self.cleared, |color| &mut self.stones[color]) |= points;
    }

    /// Removes `points` from this set-up, so that it no longer changes them.
    pub fn leave_alone(&mut self, points: PointSet) {
        self.stones.black -= points;
        self.stones.white -= points;
        self.cleared -= points;
    }

    /// Says whose turn it is afterwards; `None` leaves the turn alone.
    pub fn set_to_move(&mut self, color: Option<Color>) {
        self.to_move = color;
    }

    /// The stones of one colour that are put down.
    pub fn stones(&self, color: Color) -> PointSet {
        self.stones[color]
    }

    /// The points that are cleared.
    pub fn cleared(&self) -> PointSet {
        self.cleared
    }

    /// Whether it says what stands on every point, so that nothing of the position before remains.
    pub fn covers(&self, size: crate::Size) -> bool {
        self.cleared | self.stones(Color::Black) | self.stones(Color::White) == PointSet::all(size)
    }

    /// Whose turn it is afterwards, if the set-up says.
    pub fn to_move(&self) -> Option<Color> {
        self.to_move
    }
}

/// Something drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    /// What is drawn.
    pub symbol: Symbol,
    /// The point that it is drawn on.
    pub point: Point,
}

/// What a [`Mark`] looks like.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    /// A circle.
    Circle,
    /// A square.
    Square,
    /// A triangle.
    Triangle,
    /// A diagonal cross.
    Cross,
    /// A letter, a number or a short word.
    Label(String),
}

/// A named list of values from a game file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    /// The name, such as `GB`.
    pub name: String,
    /// The values, spelled as in SGF: what they mean is unknown, so their escapes are kept.
    pub values: Vec<String>,
}
