//! Which mistakes a review names: each once, and above all those that decided the game.

use std::cmp::Reverse;

use go_core::{ByColor, Color, MoveNumber, Score};

use super::{Mistake, Review};

/// How many are named for each player, with a grave one besides, or for one who is alone in view.
const NAMED: usize = 3;
const NAMED_IF_GRAVE: usize = 4;
const NAMED_ALONE: usize = 6;
/// A move that is missed again within so many moves is the same oversight. So is one next to it, or one
/// about the same stones, that is missed almost at once.
const LASTING: usize = 30;
const AT_ONCE: usize = 4;
/// Of an oversight's moves, one with a reason is preferred if it cost this share of the worst.
const NEARLY_AS_BAD: f32 = 0.8;
/// A sequence has so many of a player's moves at least, each this near to the one before.
const SHORTEST_SEQUENCE: usize = 3;
const STEP: u8 = 3;
/// What a point counts for in a game that is decided, where in a level one it counts for one more.
const WHEN_DECIDED: f32 = 0.3;
const FOR_LOSING_THE_LEAD: f32 = 1.5;
/// The stronger player is expected to have made up a handicap once this share of the board is played on.
const HANDICAP_LASTS: f32 = 0.65;

/// The moves that a [`Mistake`] takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Only its own.
    Single,
    /// Its player overlooked the same thing so many more times.
    Repeated(usize),
    /// Its player's moves from the first to the last each lost a little. Its own move is the worst
    /// of them, and its cost is that of all.
    Sequence(MoveNumber, MoveNumber),
}

impl Review {
    /// The three or four mistakes of each player that mattered most, in the order in which they were made.
    pub fn costliest(&self) -> Vec<Mistake> {
        self.costliest_of(None)
    }

    /// The same, or else the six of one player.
    pub fn costliest_of(&self, side: Option<Color>) -> Vec<Mistake> {
        let mut named = self.named(side, |it| self.is_sure_of(it.number));
        named.sort_by_key(|it| it.number);
        named
    }

    /// All of a player's mistakes, with each oversight and each sequence as one.
    pub fn mistakes_of(&self, side: Color) -> Vec<Mistake> {
        self.distinct(Some(side), |it| self.is_sure_of(it.number))
    }

    /// Those that matter most come first.
    pub(super) fn named(
        &self,
        side: Option<Color>,
        admits: impl Fn(&Mistake) -> bool,
    ) -> Vec<Mistake> {
        let mut all = self.distinct(side, admits);
        all.sort_by(|a, b| self.weight(b).total_cmp(&self.weight(a)));
        // Turning points come first, but nobody would trust a review that left out their largest loss.
        let largest = Color::BOTH.map(|side| {
            let own = all.iter().filter(|it| it.play.color == side).skip(1);
            own.max_by_key(|it| self.loss(it.number)).map(|it| it.number)
        });
        let mut counts = ByColor::<usize>::default();
        all.retain(|it| {
            let most = match side {
                Some(_) => NAMED_ALONE,
                None if self.is_grave(it.cost) => NAMED_IF_GRAVE,
                None => NAMED,
            };
            let is_largest = largest.contains(&Some(it.number));
            counts[it.play.color] += usize::from(!is_largest);
            is_largest || counts[it.play.color] < most
        });
        all
    }

    /// The moves and sequences that seem costly, however briefly they have been looked at.
    pub(super) fn suspects(&self, side: Option<Color>) -> Vec<Mistake> {
        let mut all: Vec<Mistake> = self.judged_moves().filter_map(|it| self.suspect(it)).collect();
        all.extend(Color::BOTH.into_iter().flat_map(|it| self.sequences(it)));
        all.retain(|it| side.is_none_or(|side| it.play.color == side));
        all.sort_by_key(|it| it.number);
        all
    }

    fn distinct(&self, side: Option<Color>, admits: impl Fn(&Mistake) -> bool) -> Vec<Mistake> {
        let mut oversights: Vec<Vec<Mistake>> = Vec::new();
        for mistake in self.suspects(side).into_iter().filter(admits) {
            let is_same = |others: &mut Vec<Mistake>| {
                others.iter().any(|it| self.is_repeated_by(it, &mistake))
            };
            let mut same: Vec<Mistake> = oversights.extract_if(.., is_same).flatten().collect();
            same.push(mistake);
            oversights.push(same);
        }
        oversights.iter().filter_map(|it| self.named_for(it)).collect()
    }

    fn is_repeated_by(&self, earlier: &Mistake, later: &Mistake) -> bool {
        let cures = earlier.better.point().zip(later.better.point());
        let has_like_cure = cures.is_some_and(|(a, b)| a.distance(b) <= 1);
        let stones = |it: &Mistake| {
            Some(self.reason(it.number).filter(|it| !it.cause.is_about_area())?.points)
        };
        let has_same_stones = stones(earlier)
            .zip(stones(later))
            .is_some_and(|(a, b)| 2 * (a & b).len() > a.len().max(b.len()));
        let gap = later.number.0 - earlier.number.0;
        gap <= LASTING && earlier.better == later.better
            || gap <= AT_ONCE && (has_like_cure || has_same_stones)
    }

    /// An oversight is named where it first lost the lead, or else at its worst move.
    fn named_for(&self, oversight: &[Mistake]) -> Option<Mistake> {
        let worst = oversight.iter().map(|it| it.cost.hundredths()).max()? as f32;
        let is_bad = |it: &Mistake| it.cost.hundredths() as f32 >= NEARLY_AS_BAD * worst;
        let mut named = *oversight.iter().max_by_key(|it| {
            let is_explained = is_bad(it) && self.reason(it.number).is_some();
            (it.lost_lead.then_some(Reverse(it.number)), is_explained, it.cost, Reverse(it.number))
        })?;
        let repeats = oversight.iter().filter(|it| it.play.color == named.play.color).count() - 1;
        if repeats > 0 && named.extent == Extent::Single {
            named.extent = Extent::Repeated(repeats);
        }
        Some(named)
    }

    /// Runs of moves in one place, none of which lost enough to be named by itself.
    fn sequences(&self, side: Color) -> Vec<Mistake> {
        let slips = self.judged_moves().filter_map(|it| self.slip(it));
        let slips: Vec<Mistake> =
            slips.filter(|it| it.play.color == side && it.cost < self.noise()).collect();
        let follows = |a: &Mistake, b: &Mistake| {
            let points = a.play.action.point().zip(b.play.action.point());
            b.number.0 == a.number.0 + 2 && points.is_some_and(|(a, b)| a.distance(b) <= STEP)
        };
        let as_one = |run: &[Mistake]| {
            let (first, last) = (run.first()?.number, run.last()?.number);
            let sum = run.iter().fold(Score::ZERO, |sum, it| sum + it.cost);
            // What the opponent gave back meanwhile was not lost.
            let fall = self.judgement(first.previous())?.lead - self.judgement(last)?.lead;
            let cost = sum.min(fall.for_side(side));
            let worst = *run.iter().max_by_key(|it| it.cost)?;
            self.is_grave(cost).then_some(Mistake {
                cost,
                extent: Extent::Sequence(first, last),
                ..worst
            })
        };
        slips
            .chunk_by(follows)
            .filter(|it| it.len() >= SHORTEST_SEQUENCE)
            .filter_map(as_one)
            .collect()
    }

    /// Whether a loss is half as large again as the smallest that counts.
    fn is_grave(&self, cost: Score) -> bool {
        2 * cost.hundredths() >= 3 * self.noise().hundredths()
    }

    /// How much a mistake mattered, in points.
    fn weight(&self, mistake: &Mistake) -> f32 {
        let lead_after =
            |number| self.judgement(number).map_or(0.0, |it| f64::from(it.lead) as f32);
        let area = f32::from(self.record.size().area());
        let mut lead = lead_after(mistake.number.previous());
        if self.record.details().handicap().stones() > 0 {
            let gone = mistake.number.0 as f32 / (HANDICAP_LASTS * area);
            lead -= lead_after(MoveNumber::START) * (1.0 - gone).max(0.0);
        }
        let before = if mistake.play.color == Color::Black { lead } else { -lead };
        let cost = f64::from(mistake.cost) as f32;
        // Between people, a lead of this much is still far from safe.
        let scale = area.sqrt();
        let swing = scale * ((before / scale).tanh() - ((before - cost) / scale).tanh());
        (swing + WHEN_DECIDED * cost) * if mistake.lost_lead { FOR_LOSING_THE_LEAD } else { 1.0 }
    }
}
