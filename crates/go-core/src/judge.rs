use crate::{Action, BoxError, Color, Later, Point, PointSet, Request, Score, Size};

/// Something that can evaluate a position. Like a [`Player`](crate::Player), it may be slow.
pub trait Judge: Send {
    /// Evaluates the position in `request`, for the side to move there.
    ///
    /// # Errors
    ///
    /// If the position cannot be evaluated, as when an outside engine has died.
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError>;

    /// The stones that cannot be saved, if the game ends here.
    ///
    /// # Errors
    ///
    /// If the position cannot be evaluated, as when an outside engine has died.
    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError>;

    /// What a session calls. Only a judge that must not block its thread, as in a browser, need implement it.
    fn judge_later<'a>(&'a mut self, request: &'a Request) -> Later<'a, Judgement> {
        Box::pin(async { self.judge(request) })
    }

    /// What a count calls. Only a judge that must not block, or that can tell which stones are
    /// unsettled, need implement it.
    fn fates<'a>(&'a mut self, request: &'a Request) -> Later<'a, Fates> {
        Box::pin(async { Ok(Fates { dead: self.dead_stones(request)?, ..Fates::default() }) })
    }
}

/// The stones that are not plainly alive, if a game ends here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fates {
    /// They die even if their owner moves first.
    pub dead: PointSet,
    /// They die only if the opponent moves first, and so are a reason to play on.
    pub unsettled: PointSet,
}

/// A [`Judge`]'s evaluation of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// By how much Black is expected to win, komi included.
    pub lead: Score,
    /// Who is expected to end up with each point.
    pub ownership: Ownership,
    /// The moves that the judge considered, the best first.
    pub candidates: Vec<Candidate>,
}

impl Judgement {
    /// Creates a judgement from Black's lead, the ownership and the candidate moves.
    pub fn new(lead: Score, ownership: Ownership, candidates: Vec<Candidate>) -> Judgement {
        Judgement { lead, ownership, candidates }
    }

    /// The best candidate, and those others that were searched enough for their figures to be shown.
    pub fn worthy_candidates(&self) -> impl Iterator<Item = &Candidate> + Clone {
        let least = self.candidates.first().map_or(0, |best| (best.effort / 100).max(2));
        let others = self.candidates.iter().skip(1).filter(move |it| it.effort >= least);
        self.candidates.first().into_iter().chain(others)
    }
}

/// A move that a [`Judge`] has looked into.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move, and the play that is expected to follow it.
    pub line: Vec<Action>,
    /// Black's expected lead after the move.
    pub lead: Score,
    /// How much search the move received, relative to the other candidates.
    pub effort: u32,
    /// Black's chance of winning after the move, if the judge says.
    pub win_rate: Option<Chance>,
    /// How likely the judge thought the move before any search, if it says.
    pub prior: Option<Chance>,
}

impl Candidate {
    /// Creates a candidate for the first move of `line`.
    pub fn new(line: Vec<Action>, lead: Score, effort: u32) -> Candidate {
        Candidate { line, lead, effort, win_rate: None, prior: None }
    }

    /// The candidate move, which is the first of its line.
    pub fn action(&self) -> Action {
        self.line.first().copied().unwrap_or(Action::Pass)
    }
}

/// A probability, to a hundredth of a percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u16);

impl Chance {
    const STEPS: f32 = 10_000.0;

    /// The chance nearest to `share`, where 1 is certainty.
    pub fn new(share: f32) -> Chance {
        Chance((share.clamp(0.0, 1.0) * Chance::STEPS).round() as u16)
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.0) / Chance::STEPS
    }
}

/// How likely each point of a board is to end up as each player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ownership {
    size: Size,
    /// Each point's share in hundredths, row by row from the top.
    shares: Box<[i8]>,
}

impl Ownership {
    /// Calls `share` row by row from the top, for values from -1 (surely White's) to 1 (Black's).
    pub fn from_fn(size: Size, mut share: impl FnMut(Point) -> f32) -> Ownership {
        let hundredths = |point| (share(point).clamp(-1.0, 1.0) * 100.0).round() as i8;
        Ownership { size, shares: size.rows().flatten().map(hundredths).collect() }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How surely a side gets these points on average, from -1 (never) to 1 (always).
    pub fn hold(&self, points: PointSet, side: Color) -> f32 {
        let (width, top) = (usize::from(self.size.width()), self.size.height() - 1);
        let mut blacks = 0.0;
        for point in (points & PointSet::all(self.size)).iter() {
            let index = usize::from(top - point.row()) * width + usize::from(point.column());
            blacks += f32::from(self.shares[index]) / 100.0;
        }
        let mean = blacks / points.len().max(1) as f32;
        if side == Color::Black { mean } else { -mean }
    }

    /// Each point that is more likely one player's, with that player and a confidence from 0 to 1.
    pub fn iter(&self) -> impl Iterator<Item = (Point, Color, f32)> {
        let leaning =
            self.size.rows().flatten().zip(&self.shares).filter(|&(_, &share)| share != 0);
        leaning.map(|(point, &share)| {
            let owner = if share > 0 { Color::Black } else { Color::White };
            (point, owner, f32::from(share.abs()) / 100.0)
        })
    }
}
