use crate::{
    Board, ByColor, Color, Details, Outcome, Point, PointSet, Position, Rules, Score, Scoring, seki,
};

/// A neutral region with more points than this, some of them not between the two colours, is taken
/// for somebody's area with a gap in its border.
const LARGEST_NEUTRAL_POCKET: u32 = 3;

/// The count of a board, by area or by territory, once its dead stones have left it.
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
    rules: Rules,
    living: Board,
    captures: ByColor<u32>,
    /// The eyes of groups in seki, where they count for nobody.
    seki_eyes: PointSet,
    forced_connections: PointSet,
    dead: ByColor<PointSet>,
    surrounded: ByColor<PointSet>,
    komi: Score,
    compensation: Score,
}

/// One player's share of the count, item by item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Which of the items are in the total.
    pub scoring: Scoring,
    /// Living stones, which count by area.
    pub stones: u32,
    /// Empty points that only this player's living stones surround.
    pub points: u32,
    /// The opponent's stones that were captured or are dead, which count by territory.
    pub prisoners: u32,
    /// White's komi; zero for Black.
    pub komi: Score,
    /// White's points for Black's handicap stones; zero for Black.
    pub compensation: Score,
}

impl Tally {
    /// The player's total score: stones or prisoners, points, komi and compensation.
    pub fn total(&self) -> Score {
        let stones = if self.scoring == Scoring::Area { self.stones } else { self.prisoners };
        let points = self.points.saturating_add(stones).try_into().unwrap_or(i32::MAX);
        Score::points(points) + self.komi + self.compensation
    }
}

impl Count {
    /// Counts `board` by area, without the stones in `dead`, with the komi and handicap of `details`.
    /// A board does not tell what was captured, so for the game's own rules see [`Count::of`].
    pub fn new(board: &Board, dead: PointSet, details: &Details) -> Count {
        let rules = Some(details.counting_rules()).filter(|it| it.scoring() == Scoring::Area);
        let position = Position::new(board.clone(), Color::Black);
        Count::under(rules.unwrap_or(Rules::Chinese), &position, dead, details)
    }

    /// Counts `position` without the stones in `dead`, by the [rules](Details::counting_rules), komi
    /// and handicap of `details`.
    pub fn of(position: &Position, dead: PointSet, details: &Details) -> Count {
        Count::under(details.counting_rules(), position, dead, details)
    }

    /// Counts as [`Count::of`] does, but by `rules`, whichever the game was played under.
    pub fn under(rules: Rules, position: &Position, dead: PointSet, details: &Details) -> Count {
        let board = position.board();
        let mut living = board.clone();
        living.clear(&dead);
        let surrounded = surrounded_in(&living);
        let (seki_eyes, forced_connections) = match rules.scoring() {
            Scoring::Area => (PointSet::EMPTY, PointSet::EMPTY),
            Scoring::Territory => {
                let groups = seki::groups(&living, &surrounded, dead).into_iter();
                let in_seki = groups.fold(PointSet::EMPTY, |all, group| all | group);
                let eyes = in_seki & (surrounded.black | surrounded.white);
                (eyes, forced_connections(&living, &surrounded) - eyes)
            }
        };
        Count {
            rules,
            living,
            captures: ByColor::from_fn(|color| position.captures(color)),
            seki_eyes,
            forced_connections,
            dead: ByColor::from_fn(|color| dead & board.stones(color)),
            surrounded: ByColor::from_fn(|color| {
                surrounded[color] - seki_eyes - forced_connections
            }),
            komi: details.komi().unwrap_or_default(),
            compensation: rules.compensation(details.handicap()),
        }
    }

    /// The rules that it follows.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The eyes of groups in seki, which count for nobody by territory. There are none in an area count.
    pub fn seki_eyes(&self) -> PointSet {
        self.seki_eyes
    }

    /// The living stones that are in seki, under any rules. A group with an open border is not.
    pub fn seki_stones(&self) -> PointSet {
        let open = self.open_regions();
        let groups = seki::groups(&self.living, &surrounded_in(&self.living), self.dead());
        let closed = groups.into_iter().filter(|group| (*group & open).is_empty());
        closed.fold(PointSet::EMPTY, |all, group| all | group) & self.living.occupied()
    }

    /// The false eyes that their owner would have to fill once the neutral points are filled. They
    /// count for nobody by territory, and there are none in an area count.
    pub fn forced_connections(&self) -> PointSet {
        self.forced_connections
    }

    /// The dead stones, which were removed before counting.
    pub fn dead(&self) -> PointSet {
        self.dead.black | self.dead.white
    }

    /// One player's dead stones.
    pub fn dead_of(&self, color: Color) -> PointSet {
        self.dead[color]
    }

    /// `position`, which was counted, once its dead stones have gone to the lids.
    pub fn without_dead(&self, position: &Position) -> Position {
        let captures = ByColor::from_fn(|color| self.tally(color).prisoners);
        Position::new(self.living.clone(), position.to_move()).with_captures(captures)
    }

    /// One player's living stones.
    pub fn stones(&self, color: Color) -> PointSet {
        self.living.stones(color)
    }

    /// The points that only one player's stones surround, those under dead stones included, but not
    /// [those in a seki](Count::seki_eyes) or [forced connections](Count::forced_connections).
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
        (self.neutral() - self.seki_eyes)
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
    /// points of a seki, where either player would put their own chain in atari. By territory,
    /// no neutral point is worth a move.
    pub fn unfilled(&self) -> PointSet {
        if self.rules.scoring() == Scoring::Territory {
            return PointSet::EMPTY;
        }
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
            scoring: self.rules.scoring(),
            stones: self.stones(color).len(),
            prisoners: self.captures[color].saturating_add(self.dead[!color].len()),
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

/// The empty regions that touch the stones of only one player.
fn surrounded_in(living: &Board) -> ByColor<PointSet> {
    let mut surrounded = ByColor::<PointSet>::default();
    for region in living.vacant().regions() {
        let touches = |color| !region.touching(&living.stones(color)).is_empty();
        match (touches(Color::Black), touches(Color::White)) {
            (true, false) => surrounded.black |= region,
            (false, true) => surrounded.white |= region,
            _ => {}
        }
    }
    surrounded
}

/// Stones that touch only one point of their territory, even by way of every neutral point, end up
/// in atari. If other stones touch that point too, it is where they must connect.
fn forced_connections(living: &Board, surrounded: &ByColor<PointSet>) -> PointSet {
    let neutral = living.vacant() - surrounded.black - surrounded.white;
    let of = |color| {
        let stones = living.stones(color);
        (stones | neutral).regions().filter_map(move |group| {
            let last = group.touching(&surrounded[color]);
            (last.len() == 1 && !last.touching(&(stones - group)).is_empty()).then_some(last)
        })
    };
    Color::BOTH.into_iter().flat_map(of).fold(PointSet::EMPTY, |all, point| all | point)
}
