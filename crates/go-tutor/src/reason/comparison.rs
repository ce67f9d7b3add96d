//! Finds a reason. One is given only if the judge's ownership after the two moves bears it out, or
//! leans that way and the reader proves it.

use go_core::{Action, Candidate, Color, Game, PointSet};
use go_engine::Fight;

use super::{Cause, Future, Reason};

/// Stones change hands if they are held by this much after one move, and lost by as much after the other.
const SURE: f32 = 0.6;
/// This much is enough for stones whose fate has also been read out, within so many positions.
const LEANING: f32 = 0.25;
const READING_BUDGET: u32 = 5_000;
/// A point is at stake if the hold on it differs by this much, of the two that a change of hands makes.
const AT_STAKE: f32 = 0.3;
/// Stones are shaken if the hold on them differs by this much.
const SHAKEN: f32 = 0.85;
/// An area is a reason if it accounts for this share of the loss. Judges often differ about its
/// fringe, so only its heart is named: so many points at least, this close to the better move.
const AREA_SHARE: f32 = 0.2;
const LEAST_AREA: u32 = 3;
const HEART: u8 = 2;
/// The hold on that heart, or on a key point, must differ by this much.
const PLAINLY: f32 = 0.52;
/// A move that gains less than this many points near itself has done next to nothing.
const NEXT_TO_NOTHING: f32 = 2.0;
/// Stones that account for less than this share of what was at stake are beside the point.
const STONES_SHARE: f32 = 0.125;
/// A move that is further than this from something was played elsewhere.
const NEAR: u8 = 3;
/// Stones with more liberties than this are not being chased.
const CHASED: u32 = 3;

struct Comparison<'a> {
    game: &'a Game,
    mover: Color,
    better: Future<'a>,
    worse: Future<'a>,
}

impl Reason {
    /// Why, for the side to move in `game`, one future is worse than the other.
    pub(crate) fn between(game: &Game, better: Future<'_>, worse: Future<'_>) -> Option<Reason> {
        let comparison = Comparison { game, mover: game.position().to_move(), better, worse };
        let stakes = comparison.stakes();
        let is_the_point =
            |it: &Reason| is_near(better.0, it.points) || comparison.is_much_of(it.points, stakes);
        comparison
            .of_turned_stones(stakes)
            .filter(is_the_point)
            .or_else(|| comparison.of_running())
            .or_else(|| comparison.of_shaken_stones(stakes))
            .or_else(|| comparison.of_lost_stone())
            .or_else(|| comparison.of_area(stakes))
            .or_else(|| comparison.of_key_point())
            .or_else(|| comparison.of_idleness())
    }
}

impl Comparison<'_> {
    fn hold(&self, Future(_, judgement): Future<'_>, points: PointSet) -> f32 {
        judgement.ownership.hold(points, self.mover)
    }

    /// How much more surely the mover has these points after the better move.
    fn gain(&self, points: PointSet) -> f32 {
        self.hold(self.better, points) - self.hold(self.worse, points)
    }

    /// The same in points of the score.
    fn worth(&self, points: PointSet) -> f32 {
        self.gain(points) * points.len() as f32
    }

    fn is_much_of(&self, stones: PointSet, stakes: PointSet) -> bool {
        self.worth(stones) >= STONES_SHARE * self.worth(stakes)
    }

    /// The part of the board in which the better move gains most.
    fn stakes(&self) -> PointSet {
        let all = PointSet::all(self.game.position().board().size());
        self.richest_part_of(all.iter().filter(|&it| self.gain(it.into()) >= AT_STAKE).collect())
    }

    fn richest_part_of(&self, points: PointSet) -> PointSet {
        points
            .regions()
            .max_by(|&a, &b| self.worth(a).total_cmp(&self.worth(b)))
            .unwrap_or_default()
    }

    /// The mover's chains among the stakes that pass a test, and the opponent's.
    fn chains(&self, stakes: PointSet, test: impl Fn(PointSet) -> bool) -> [PointSet; 2] {
        [self.mover, !self.mover].map(|side| {
            let chains = self.game.position().board().stones(side).regions();
            let passed = chains.filter(|&it| !(it & stakes).is_empty() && test(it));
            passed.fold(PointSet::EMPTY, |all, chain| all | chain)
        })
    }

    fn of_turned_stones(&self, stakes: PointSet) -> Option<Reason> {
        let turns_by = |chain, least: f32| {
            self.hold(self.better, chain) > least && self.hold(self.worse, chain) < -least
        };
        let [own, opposing] = self.chains(stakes, |chain| {
            turns_by(chain, SURE) || turns_by(chain, LEANING) && self.is_read_out(chain)
        });
        if opposing.len() > own.len() {
            let captured = self.game.clone().play(self.better.0).unwrap_or_default() & opposing;
            return Some(match 2 * captured.len() > opposing.len() {
                true => Reason { cause: Cause::Capture, points: captured },
                false => Reason { cause: Cause::Kill, points: opposing },
            });
        }
        let (before, after) = (self.game.position().board(), self.after(self.worse)?);
        let stays_in_atari = |chain: &PointSet| {
            let grown = chain.grown_within(&after.position().board().stones(self.mover));
            before.liberties(chain).len() == 1
                && after.position().board().liberties(&grown).len() == 1
        };
        let in_atari = own.regions().filter(stays_in_atari).max_by_key(PointSet::len);
        Some(match in_atari {
            _ if own.is_empty() => return None,
            Some(chain) if 2 * chain.len() >= own.len() => {
                Reason { cause: Cause::Atari, points: chain }
            }
            _ if self.is_cut(own) => Reason { cause: Cause::Cut, points: own },
            _ => Reason { cause: Cause::Died, points: own },
        })
    }

    fn of_running(&self) -> Option<Reason> {
        let board = self.game.position().board();
        let played = PointSet::from(self.worse.0.point()?);
        let own = board.stones(self.mover);
        let joined = played.touching(&own).grown_within(&own);
        let is_chased = !joined.is_empty() && board.liberties(&joined).len() <= CHASED;
        let is_lost = self.hold(self.better, joined) < -SURE
            && self.hold(self.worse, joined | played) < -SURE;
        let captures = !self.game.clone().play(self.worse.0).ok()?.is_empty();
        (is_chased && is_lost && !captures)
            .then_some(Reason { cause: Cause::RanOut, points: joined })
    }

    fn of_shaken_stones(&self, stakes: PointSet) -> Option<Reason> {
        let [own, opposing] = self.chains(stakes, |chain| self.gain(chain) >= SHAKEN);
        let reason = match self.worth(opposing) > self.worth(own) {
            true => Reason { cause: Cause::Attack, points: opposing },
            false if self.is_cut(own) => Reason { cause: Cause::Cut, points: own },
            false => Reason { cause: Cause::Weakened, points: own },
        };
        let matters = reason.points.len() >= 2 && self.is_much_of(reason.points, stakes);
        (matters && is_near(self.better.0, reason.points)).then_some(reason)
    }

    fn of_lost_stone(&self) -> Option<Reason> {
        let points = PointSet::from(self.worse.0.point()?);
        (self.hold(self.worse, points) < -SURE)
            .then_some(Reason { cause: Cause::ThrownAway, points })
    }

    fn of_area(&self, stakes: PointSet) -> Option<Reason> {
        let loss = f64::from((self.better.1.lead - self.worse.1.lead).for_side(self.mover)) as f32;
        let heart = self.richest_part_of(stakes & self.around(self.better.0, HEART));
        if self.worth(stakes) < AREA_SHARE * loss
            || heart.len() < LEAST_AREA
            || self.gain(heart) < PLAINLY
        {
            return None;
        }
        let cause = if is_near(self.worse.0, heart) { Cause::Area } else { Cause::Small };
        Some(Reason { cause, points: heart })
    }

    fn of_key_point(&self) -> Option<Reason> {
        let key = self.better.0.point()?;
        let is_wanted = self.answer().point()?.distance(key) <= 1;
        (is_wanted && self.gain(key.into()) >= PLAINLY)
            .then_some(Reason { cause: Cause::KeyPoint, points: key.into() })
    }

    fn of_idleness(&self) -> Option<Reason> {
        if is_near(self.better.0, self.worse.0.point()?.into()) {
            return None;
        }
        let [close, near] = [1, NEAR].map(|reach| self.around(self.worse.0, reach));
        if self.hold(self.better, close) > SURE {
            return Some(Reason { cause: Cause::Needless, points: close });
        }
        // A judge that says nothing of ownership would make every move seem idle.
        let elsewhere = PointSet::all(self.game.position().board().size()) - near;
        (-self.worth(near) < NEXT_TO_NOTHING && self.worth(elsewhere) >= NEXT_TO_NOTHING)
            .then_some(Reason { cause: Cause::Idle, points: near })
    }

    fn around(&self, action: Action, reach: u8) -> PointSet {
        PointSet::from_iter(action.point()).around(reach, self.game.position().board().size())
    }

    /// What the opponent does after the worse move.
    fn answer(&self) -> Action {
        self.worse.1.candidates.first().map_or(Action::Pass, Candidate::action)
    }

    fn after(&self, Future(action, _): Future<'_>) -> Option<Game> {
        let mut game = self.game.clone();
        game.play(action).ok().map(|_| game)
    }

    /// Whether the opponent's answer comes between these stones and another chain, where the better
    /// move would have guarded.
    fn is_cut(&self, stones: PointSet) -> bool {
        let (Some(cut), Some(guard), Some(after)) =
            (self.answer().point(), self.better.0.point(), self.after(self.worse))
        else {
            return false;
        };
        let own = after.position().board().stones(self.mover);
        let parted = PointSet::from(cut).touching(&own).grown_within(&own);
        cut.distance(guard) <= 1 && parted.regions().count() >= 2 && !(parted & stones).is_empty()
    }

    /// Whether the mover wins the fight over a chain with the better move, and loses it with the worse.
    fn is_read_out(&self, chain: PointSet) -> bool {
        let fight =
            chain.iter().next().and_then(|it| Fight::over(self.game.position().board(), it));
        let Some(mut fight) = fight.map(|it| it.within(READING_BUDGET)) else { return false };
        let mut winner = |future| fight.winner(&self.after(future)?);
        winner(self.better) == Some(self.mover) && winner(self.worse) == Some(!self.mover)
    }
}

fn is_near(action: Action, points: PointSet) -> bool {
    action.point().is_some_and(|point| points.iter().any(|it| it.distance(point) <= NEAR))
}
