//! The count: everything between two passes and the result.

use go_core::{Count, Edit, Note, Point, PointSet};

use super::{Answer, Match};
use crate::{Event, Fate, Refusal, view::chain_at};

impl Match {
    /// Passes are taken in pairs, so play that has resumed needs two more.
    pub(super) fn have_both_passed(&self) -> bool {
        let passes = self.game.trailing_passes();
        passes > 0 && passes.is_multiple_of(2)
    }

    pub(super) fn count_without(&self, dead: PointSet) -> Count {
        Count::of(self.game.position(), dead, self.timeline.record().details())
    }

    pub(super) fn mark(&mut self, point: Point, fate: Fate) -> Answer {
        let dead = self.count.as_ref().ok_or(Refusal::NotCounting)?.dead();
        let chain = chain_at(self.game.position().board(), point)?;
        self.count = Some(self.count_without(match fate {
            Fate::Dead => dead | chain,
            Fate::Alive => dead - chain,
        }));
        Ok(vec![Event::Marked(chain, fate)])
    }

    pub(super) fn accept_count(&mut self) -> Answer {
        let count = self.count.as_ref().ok_or(Refusal::NotCounting)?;
        let territory = Box::new(count.territory());
        let outcome = count.outcome();
        self.edit(Edit::Annotate(self.line.end(), Note::Territory(Some(territory))))?;
        self.end(outcome)
    }

    /// Closes the count, and clears any territory left by a crash half-way through accepting it.
    pub(super) fn leave_count(&mut self) -> Result<(), Refusal> {
        self.proposal = None;
        if self.count.take().is_some()
            && self.timeline.record()[self.line.end()].territory().is_some()
        {
            self.edit(Edit::Annotate(self.line.end(), Note::Territory(None)))?;
        }
        Ok(())
    }

    pub(super) fn is_judging(&self) -> bool {
        self.awaits_judge
            && self.count.is_some()
            && self.seats.judge.is_some()
            && self.outcome().is_none()
    }

    /// Takes the judge's dead stones, if ready. If it failed, the players mark them themselves.
    pub(super) fn take_dead_stones(&mut self) -> Option<Vec<Event>> {
        let dead = self.seats.judge.as_mut()?.take_answer()?.unwrap_or(PointSet::EMPTY);
        self.count = Some(self.count_without(dead));
        self.awaits_judge = false;
        Some(match self.seats.has_person() {
            true => vec![Event::CountOpened],
            false => self.accept_count().unwrap_or_else(|refusal| vec![Event::Refused(refusal)]),
        })
    }
}
