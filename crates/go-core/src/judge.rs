use crate::{Action, BoxError, Color, Point, PointSet, Request, Score, Size};

/// Something that can tell how a game stands. Like a [`Player`](crate::Player), it may take its time.
pub trait Judge: Send {
    /// Looks at the position, with the side to move that the request gives.
    ///
    /// # Errors
    ///
    /// If it cannot, as when an outside engine has died.
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError>;

    /// The stones that cannot be saved, if the game ends here.
    ///
    /// # Errors
    ///
    /// As [`Judge::judge`].
    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError>;
}

/// What a [`Judge`] makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// By how much Black is expected to win, komi included.
    pub lead: Score,
    /// Who is expected to end up with each point.
    pub ownership: Ownership,
    /// The moves worth a thought, the best first.
    pub candidates: Vec<Candidate>,
}

impl Judgement {
    /// A judgement from its parts.
    pub fn new(lead: Score, ownership: Ownership, candidates: Vec<Candidate>) -> Judgement {
        Judgement { lead, ownership, candidates }
    }
}

/// A move that a [`Judge`] has looked into.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move, and the play that is expected to follow it.
    pub line: Vec<Action>,
    /// Black's lead after it.
    pub lead: Score,
    /// How much thought it was given, beside the others.
    pub effort: u32,
}

impl Candidate {
    /// A candidate from its parts.
    pub fn new(line: Vec<Action>, lead: Score, effort: u32) -> Candidate {
        Candidate { line, lead, effort }
    }

    /// The move itself.
    pub fn action(&self) -> Action {
        self.line.first().copied().unwrap_or(Action::Pass)
    }
}

/// How surely each point of a board is one player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ownership {
    size: Size,
    /// In hundredths, row by row from the top.
    shares: Box<[i8]>,
}

impl Ownership {
    /// `share` runs from -1, surely White's, to 1, surely Black's. It is asked row by row from the top.
    pub fn from_fn(size: Size, mut share: impl FnMut(Point) -> f32) -> Ownership {
        let hundredths = |point| (share(point).clamp(-1.0, 1.0) * 100.0).round() as i8;
        Ownership { size, shares: size.rows().flatten().map(hundredths).collect() }
    }

    /// The board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Each point that leans to a player, with how far, from 0 to 1.
    pub fn iter(&self) -> impl Iterator<Item = (Point, Color, f32)> {
        let leaning =
            self.size.rows().flatten().zip(&self.shares).filter(|&(_, &share)| share != 0);
        leaning.map(|(point, &share)| {
            (
                point,
                if share > 0 { Color::Black } else { Color::White },
                f32::from(share.abs()) / 100.0,
            )
        })
    }
}
