//! What kind of move an answer is. A hint starts with that, and a solved problem ends with it.

use go_core::{Action, Game, Point, PointSet};
use go_words::Language;

use crate::lesson::{Goal, Target};

/// A chain of so many stones is taken for the wall around a group, and not for stones inside it.
const WALL: u32 = 4;

/// Each is a plain fact about the move, so that none can mislead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idea {
    Capture,
    /// It can be captured at once.
    Sacrifice,
    /// It is inside a group's space for eyes, or on the border of that.
    Inside,
    Border,
    Atari,
    Connection,
    /// It adds to the marked stones, takes one of their liberties, or does not touch them.
    Extension,
    Squeeze,
    Quiet,
    /// It is near the last move, or far from it.
    Reply,
    Elsewhere,
}

impl Idea {
    pub(super) fn of(game: &Game, point: Point, target: Option<Target>) -> Option<Idea> {
        let (before, mover) = (game.position().board(), game.position().to_move());
        let mut played = game.clone();
        let captured = played.play(Action::Place(point)).ok()?;
        let after = played.position().board();
        let beside = |side| {
            let stones = before.stones(side);
            PointSet::from(point).touching(&stones).grown_within(&stones).regions()
        };
        let is_in_atari = |chain: PointSet| after.liberties(&chain).len() == 1;
        let Some(Target { goal, stones, color, .. }) = target else {
            let last = game.moves().last().and_then(|it| it.action.point());
            return match last {
                _ if !captured.is_empty() => Some(Idea::Capture),
                _ if beside(!mover).any(is_in_atari) => Some(Idea::Atari),
                Some(last) if last.distance(point) <= 2 => Some(Idea::Reply),
                Some(_) => Some(Idea::Elsewhere),
                None => None,
            };
        };
        let is_touching = beside(color).any(|chain| !(chain & stones).is_empty());
        Some(match goal {
            _ if !captured.is_empty() => Idea::Capture,
            _ if is_in_atari(after.chain(point)) => Idea::Sacrifice,
            Goal::Kill | Goal::Live if beside(!color).any(|it| it.len() >= WALL) => Idea::Border,
            Goal::Kill | Goal::Live => Idea::Inside,
            _ if beside(!mover).any(is_in_atari) => Idea::Atari,
            _ if beside(mover).count() >= 2 => Idea::Connection,
            Goal::Save if is_touching => Idea::Extension,
            Goal::Capture if is_touching => Idea::Squeeze,
            Goal::Capture | Goal::Save => Idea::Quiet,
        })
    }

    pub(super) fn as_hint(self, words: Language) -> String {
        words.exercise_idea(self.name())
    }

    pub(super) fn as_explanation(self, point: Point, words: Language) -> String {
        words.exercise_began(point, self.name())
    }

    fn name(self) -> &'static str {
        match self {
            Idea::Capture => "capture",
            Idea::Sacrifice => "sacrifice",
            Idea::Inside => "inside",
            Idea::Border => "border",
            Idea::Atari => "atari",
            Idea::Connection => "connection",
            Idea::Extension => "extension",
            Idea::Squeeze => "squeeze",
            Idea::Quiet => "quiet",
            Idea::Reply => "reply",
            Idea::Elsewhere => "elsewhere",
        }
    }
}
