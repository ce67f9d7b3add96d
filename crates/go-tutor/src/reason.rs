//! Why one move is better than another.

mod comparison;

use std::{fmt, str::FromStr};

use go_core::{Action, Color, Judgement, Point, PointSet};
use go_words::Language;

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
    /// It is a stone that will be lost.
    ThrownAway,
    /// It left the opponent a point that both sides wanted.
    KeyPoint,
    /// It guarded an area that was safe without it.
    Needless,
    /// It changed next to nothing around it.
    Idle,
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
    /// These are hardly more the mover's after the worse move than after the better.
    Stays(PointSet),
    /// The move takes its own point, and nothing else is at stake.
    Neutral,
}

/// A move, and a judgement of the game with it.
#[derive(Clone, Copy)]
pub(crate) struct Future<'a>(pub(crate) Action, pub(crate) &'a Judgement);

impl Cause {
    /// All of them.
    pub const ALL: [Cause; 14] = {
        use Cause::*;
        [
            Atari, Cut, Died, Weakened, Capture, Kill, Attack, RanOut, Small, Area, ThrownAway,
            KeyPoint, Needless, Idle,
        ]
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
            Cause::ThrownAway => "thrown",
            Cause::KeyPoint => "key",
            Cause::Needless => "needless",
            Cause::Idle => "idle",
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
            Cause::ThrownAway => words.kind_thrown(),
            Cause::KeyPoint => words.kind_key(),
            Cause::Needless => words.kind_needless(),
            Cause::Idle => words.kind_idle(),
        }
    }

    /// Whether its points are an area, and not stones.
    pub fn is_about_area(self) -> bool {
        matches!(self, Cause::Small | Cause::Area | Cause::KeyPoint | Cause::Needless | Cause::Idle)
    }
}

impl Reason {
    /// What it says.
    pub fn claim(&self) -> Claim {
        match self.cause {
            Cause::Atari | Cause::Died | Cause::Capture | Cause::Kill => Claim::Turns(self.points),
            Cause::RanOut | Cause::ThrownAway => Claim::Loses(self.points),
            Cause::Needless => Claim::Takes(self.points),
            Cause::Idle => Claim::Stays(self.points),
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
            Cause::ThrownAway => words.why_thrown(place),
            Cause::KeyPoint => words.why_key(place),
            Cause::Needless => words.why_needless(),
            Cause::Idle => words.why_idle(),
        }
    }

    /// What is good about the better move, if the worse one is a pass.
    pub(crate) fn as_merit(&self, mover: Color, words: Language) -> String {
        let stones = self.points.len();
        match self.cause {
            Cause::Atari | Cause::Died => words.hint_saves(stones, !mover),
            Cause::Cut => words.hint_connects(),
            Cause::Weakened => words.hint_strengthens(),
            Cause::KeyPoint => words.hint_key(),
            Cause::Capture => words.hint_captures(stones),
            Cause::Kill => words.hint_traps(stones),
            Cause::Attack => words.hint_attacks(),
            Cause::Small | Cause::Area => {
                self.points.middle().map_or(String::new(), |it| words.hint_gains(it))
            }
            // These are faults of a stone, which a pass never has.
            Cause::RanOut | Cause::ThrownAway | Cause::Needless | Cause::Idle => {
                words.hint_did_best()
            }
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
