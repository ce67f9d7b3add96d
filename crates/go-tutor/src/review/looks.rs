//! Which position a review asks about next, and for how long.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use go_core::{Color, MoveNumber, Size};

use super::{Mistake, Review};

/// The time for a whole review, for each point of the board, and the most for any one request.
const TIME_A_POINT: Duration = Duration::from_millis(112);
const LONGEST_REQUEST: Duration = Duration::from_millis(400);
/// A brief review takes this share of that.
const BRIEF_SHARE: f32 = 0.21;
const FIRST_LOOKS_SHARE: f32 = 0.35;
/// The second looks leave at least this share of the time.
const DEEP_LOOKS_SHARE: f32 = 0.3;
const MOST_DEEP_LOOKS: usize = 16;
const SPARE_LOOKS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    First,
    /// Before and after each move that seems costly.
    Second,
    /// Before and after each move that is to be named as one of the costliest.
    Deep,
}

impl Look {
    /// A later look is several requests, so that it goes deeper whether time or playouts limit each.
    fn requests(self) -> u32 {
        match self {
            Look::First => 1,
            Look::Second => 2,
            Look::Deep => 4,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Looks {
    /// The deepest that each position has had.
    done: BTreeMap<MoveNumber, Look>,
    /// One that is under way, and how many of its requests have been answered.
    begun: Option<(MoveNumber, Look, u32)>,
    /// The time that all answered requests were given.
    spent: Duration,
    /// The side that a brief review is for.
    only: Option<Color>,
}

impl Looks {
    pub(super) fn brief(side: Color) -> Looks {
        Looks { only: Some(side), ..Looks::default() }
    }

    pub(super) fn note_answer(&mut self, number: MoveNumber, look: Look, time: Duration) {
        self.spent += time;
        let answered = 1 + self.begun.take().map_or(0, |(.., answered)| answered);
        match answered < look.requests() {
            true => self.begun = Some((number, look, answered)),
            false => _ = self.done.insert(number, look),
        }
    }

    fn deep_looks_left(&self) -> usize {
        MOST_DEEP_LOOKS.saturating_sub(self.done.values().filter(|&&it| it == Look::Deep).count())
    }

    /// How many positions before and after these moves have not had such a look.
    fn count_lacking(&self, look: Look, moves: impl IntoIterator<Item = Mistake>) -> usize {
        let positions = moves.into_iter().flat_map(|it| [it.number.previous(), it.number]);
        positions.filter(|it| self.done.get(it) < Some(&look)).collect::<BTreeSet<_>>().len()
    }

    /// The position before or after a move, if it has not had such a look.
    fn lacking(&self, look: Look, number: MoveNumber) -> Option<MoveNumber> {
        [number.previous(), number].into_iter().find(|it| self.done.get(it) < Some(&look))
    }
}

impl Review {
    /// A [brief](Review::brief) review that has been stored and read again, which must still blame
    /// only the moves that it looked at twice.
    pub fn known_as_brief(self, side: Color) -> Review {
        let positions =
            self.suspects(Some(side)).into_iter().flat_map(|it| [it.number.previous(), it.number]);
        let done = positions.map(|it| (it, Look::Deep)).collect();
        Review { looks: Some(Looks { done, ..Looks::brief(side) }), ..self }
    }

    /// Whether a move has been looked at well enough to be blamed.
    pub(super) fn is_sure_of(&self, number: MoveNumber) -> bool {
        self.looks.as_ref().is_none_or(|looks| looks.lacking(Look::Second, number).is_none())
    }

    pub(super) fn next_look(&self) -> Option<(MoveNumber, Look)> {
        let unseen = MoveNumber(self.first.0 + self.judgements.len());
        if unseen <= self.last_move() {
            return Some((unseen, Look::First));
        }
        let looks = self.looks.as_ref()?;
        if let Some((number, look, _)) = looks.begun {
            return Some((number, look));
        }

        let first_lacking = |look, moves: &[Mistake]| {
            Some((moves.iter().find_map(|it| looks.lacking(look, it.number))?, look))
        };
        first_lacking(Look::Second, &self.suspects(looks.only)).or_else(|| {
            first_lacking(Look::Deep, &self.named(looks.only, |_| true))
                .filter(|_| looks.deep_looks_left() > 0)
        })
    }

    /// The time for one request. The later looks share what the earlier ones have left.
    pub(super) fn time_for(&self, look: Look) -> Duration {
        let whole = TIME_A_POINT * self.record.size().area().max(Size::SMALL.area()).into();
        let positions = (self.last_move().0 - self.first.0) as u32 + 1;
        let Some(looks) = &self.looks else { return LONGEST_REQUEST.min(whole / positions) };
        let whole = whole.mul_f32(if looks.only.is_some() { BRIEF_SHARE } else { 1.0 });
        let first = whole.mul_f32(FIRST_LOOKS_SHARE) / positions;
        let each = |until: Duration, looks_left: usize| {
            let answered = looks.begun.map_or(0, |(.., answered)| answered);
            let requests = (looks_left as u32 * look.requests()).saturating_sub(answered);
            until.saturating_sub(looks.spent) / requests.max(1)
        };
        LONGEST_REQUEST.min(match look {
            Look::First => first,
            Look::Second => {
                let left = looks.count_lacking(look, self.suspects(looks.only));
                each(whole.mul_f32(1.0 - DEEP_LOOKS_SHARE), left).clamp(first / 4, first)
            }
            Look::Deep => {
                // A deep look may clear a move, and so put another among the costliest.
                let left =
                    looks.count_lacking(look, self.named(looks.only, |_| true)) + SPARE_LOOKS;
                each(whole, left.min(looks.deep_looks_left())).max(first / 4)
            }
        })
    }
}
