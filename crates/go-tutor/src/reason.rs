//! Why one move is better than another. A reason is given only if the judge's ownership after the
//! two moves bears it out, or leans that way and the reader proves it.

use std::{fmt, str::FromStr};

use go_core::{Action, Candidate, Color, Game, Judgement, Point, PointSet};
use go_engine::Fight;
use go_words::Language;

/// Stones change hands if they are held by this much after one move, and lost by as much after the other.
const SURE: f32 = 0.6;
/// This much is enough for stones whose fate has also been read out, within so many positions.
const LEANING: f32 = 0.25;
const READING_BUDGET: u32 = 5_000;
/// A point is at stake if the hold on it differs by this much, of the two that a change of hands makes.
const AT_STAKE: f32 = 0.3;
/// Stones are shaken if the hold on them differs by this much.
const SHAKEN: f32 = 0.65;
/// An area is a reason if it has so many points, and accounts for this share of the loss.
const LEAST_AREA: u32 = 3;
const AREA_SHARE: f32 = 0.3;
/// Stones that account for less than this share of what was at stake are beside the point.
const STONES_SHARE: f32 = 0.125;
/// A move that is further than this from all that was at stake was played elsewhere.
const NEAR: u8 = 3;
/// Stones with more liberties than this are not being chased.
const CHASED: u32 = 3;

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cause {
    /// It left the mover's stones in atari.
    Atari,
    /// It let them be cut off.
    Cut,
    /// It let them die.
    Died,
    /// It left them much less safe.
    Weakened,
    /// It missed the capture of the opponent's stones.
    Capture,
    /// It missed their death.
    Kill,
    /// It left them much safer.
    Attack,
    /// It ran with stones that cannot be saved.
    RanOut,
    /// It was small, while much was at stake elsewhere.
    Small,
    /// It gave away some of the area around it.
    Area,
}

/// A [`Cause`], with the stones or the area that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What was wrong.
    pub cause: Cause,
    /// The stones, or the area.
    pub points: PointSet,
}

/// What a reason says, in a form that another judge can check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// These points are the mover's after the better move.
    Takes(PointSet),
    /// These are the mover's after the better move, and the opponent's after the worse.
    Turns(PointSet),
    /// These are clearly more the mover's after the better move than after the worse.
    Gains(PointSet),
    /// These are the opponent's after the worse move.
    Loses(PointSet),
    /// The move takes its own point, and nothing else is at stake.
    Neutral,
}

/// A move, and a judgement of the game with it.
#[derive(Clone, Copy)]
pub(crate) struct Future<'a>(pub(crate) Action, pub(crate) &'a Judgement);

struct Comparison<'a> {
    game: &'a Game,
    mover: Color,
    better: Future<'a>,
    worse: Future<'a>,
}

impl Cause {
    /// All of them.
    pub const ALL: [Cause; 10] = {
        use Cause::*;
        [Atari, Cut, Died, Weakened, Capture, Kill, Attack, RanOut, Small, Area]
    };

    /// What files and scripts call it.
    pub fn name(self) -> &'static str {
        match self {
            Cause::Atari => "atari",
            Cause::Cut => "cut",
            Cause::Died => "died",
            Cause::Weakened => "weakened",
            Cause::Capture => "capture",
            Cause::Kill => "kill",
            Cause::Attack => "attack",
            Cause::RanOut => "ran",
            Cause::Small => "small",
            Cause::Area => "area",
        }
    }

    /// What a learner reads of it, in a list of their mistakes.
    pub fn in_words(self, words: Language) -> String {
        match self {
            Cause::Atari => words.kind_atari(),
            Cause::Cut => words.kind_cut(),
            Cause::Died => words.kind_died(),
            Cause::Weakened => words.kind_weakened(),
            Cause::Capture => words.kind_capture(),
            Cause::Kill => words.kind_kill(),
            Cause::Attack => words.kind_attack(),
            Cause::RanOut => words.kind_ran(),
            Cause::Small => words.kind_small(),
            Cause::Area => words.kind_area(),
        }
    }

    /// Whether its points are an area, and not stones.
    pub fn is_about_area(self) -> bool {
        matches!(self, Cause::Small | Cause::Area)
    }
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
            .or_else(|| comparison.of_area(stakes))
    }

    /// What it says.
    pub fn claim(&self) -> Claim {
        match self.cause {
            Cause::Atari | Cause::Died | Cause::Capture | Cause::Kill => Claim::Turns(self.points),
            Cause::RanOut => Claim::Loses(self.points),
            _ => Claim::Gains(self.points),
        }
    }

    /// What was wrong with the worse move, in a learner's words.
    pub fn in_words(&self, words: Language) -> String {
        let Some(place) = self.points.middle() else { return String::new() };
        let stones = self.points.len();
        match self.cause {
            Cause::Atari => words.why_atari(stones, place),
            Cause::Cut => words.why_cut(stones, place),
            Cause::Died => words.why_died(stones, place),
            Cause::Weakened => words.why_weakened(stones, place),
            Cause::Capture => words.why_capture(stones, place),
            Cause::Kill => words.why_kill(stones, place),
            Cause::Attack => words.why_attack(stones, place),
            Cause::RanOut => words.why_ran(stones, place),
            Cause::Small => words.why_small(place),
            Cause::Area => words.why_area(place),
        }
    }
}

/// As in `died A1 A2`.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cause.name())?;
        self.points.iter().try_for_each(|point| write!(f, " {point}"))
    }
}

impl FromStr for Reason {
    type Err = ();

    fn from_str(text: &str) -> Result<Reason, ()> {
        let (name, points) = text.split_once(' ').ok_or(())?;
        let cause = Cause::ALL.into_iter().find(|it| it.name() == name).ok_or(())?;
        let points = points.split(' ').map(str::parse::<Point>).collect::<Result<_, _>>();
        Ok(Reason { cause, points: points.map_err(drop)? })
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
        let gained: PointSet = all.iter().filter(|&it| self.gain(it.into()) >= AT_STAKE).collect();
        gained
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
        (reason.points.len() >= 2 && self.is_much_of(reason.points, stakes)).then_some(reason)
    }

    fn of_area(&self, stakes: PointSet) -> Option<Reason> {
        let loss = f64::from((self.better.1.lead - self.worse.1.lead).for_side(self.mover)) as f32;
        if stakes.len() < LEAST_AREA || self.worth(stakes) < AREA_SHARE * loss {
            return None;
        }
        let cause = if is_near(self.worse.0, stakes) {
            Cause::Area
        } else if is_near(self.better.0, stakes) || is_near(self.answer(), stakes) {
            Cause::Small
        } else {
            // Nobody could act on an area that none of the moves has to do with.
            return None;
        };
        Some(Reason { cause, points: stakes })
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
