//! The count: everything between two passes and the result.

use go_core::{Color, Count, Edit, Note, Point, PointSet, Scoring, Setup};

use super::{Answer, Match};
use crate::{Event, Fate, Refusal, view::chain_at};

impl Match {
    /// Passes are taken in pairs, so play that has resumed needs two more.
    pub(super) fn have_both_passed(&self) -> bool {
        let passes = self.game.trailing_passes();
        let has_resumed = self.timeline.record()[self.line.end()].play().is_none();
        passes > 0 && passes.is_multiple_of(2) && !has_resumed
    }

    pub(super) fn counts_territory(&self) -> bool {
        self.timeline.record().details().counting_rules().scoring() == Scoring::Territory
    }

    pub(super) fn count_without(&self, dead: PointSet) -> Count {
        Count::of(self.game.position(), dead, self.timeline.record().details())
    }

    pub(super) fn open_count(&mut self) {
        self.count = Some(self.count_without(PointSet::EMPTY));
        self.awaits_judge = true;
        self.verdict = None;
        self.questioned = PointSet::EMPTY;
    }

    pub(super) fn mark(&mut self, point: Point, fate: Fate) -> Answer {
        let dead = self.count.as_ref().ok_or(Refusal::NotCounting)?.dead();
        let chain = chain_at(self.game.position().board(), point)?;
        self.questioned |= chain;
        self.count = Some(self.count_without(match fate {
            Fate::Dead => dead | chain,
            Fate::Alive => dead - chain,
        }));
        Ok(vec![Event::Marked(chain, fate)])
    }

    /// The stones whose marks the computer disagrees with, if it plays a side.
    pub(super) fn objection(&self) -> PointSet {
        let (Some(count), Some(verdict)) = (&self.count, self.verdict) else {
            return PointSet::EMPTY;
        };
        if self.seats.has_two_people() || self.outcome().is_some() {
            return PointSet::EMPTY;
        }
        (count.dead() - verdict.dead) | (verdict.dead - count.dead())
    }

    /// The stones that are marked alive in the open count, though their fate depends on who moves first.
    pub(super) fn unsettled(&self) -> PointSet {
        match (&self.count, self.verdict, self.outcome()) {
            (Some(count), Some(verdict), None) => verdict.unsettled - count.dead(),
            _ => PointSet::EMPTY,
        }
    }

    pub(super) fn accept_count(&mut self) -> Answer {
        let count = self.count.as_ref().ok_or(Refusal::NotCounting)?;
        let disputed = self.objection();
        if !disputed.is_empty() {
            return Err(Refusal::Disputed(disputed));
        }
        let territory = Box::new(count.territory());
        let outcome = count.outcome();
        self.edit(Edit::Annotate(self.line.end(), Note::Territory(Some(territory))))?;
        self.end(outcome)
    }

    /// Whether one side may leave the count to play on without the other's consent.
    pub(super) fn may_resume(&self) -> bool {
        let Some(count) = &self.count else { return false };
        if !self.counts_territory() {
            return true;
        }
        let Some(verdict) = self.verdict else { return !count.open_regions().is_empty() };
        // A dead stone that is marked alive makes an area look open, and is a matter for a proof.
        !verdict.unsettled.is_empty()
            || !self.count_without(count.dead() | verdict.dead).open_regions().is_empty()
    }

    /// `asker` is the side that wants to play on, unless the two share a board.
    pub(super) fn resume(&mut self, asker: Option<Color>) -> Answer {
        let objection = self.objection();
        let dead = self.verdict.map_or(PointSet::EMPTY, |verdict| verdict.dead);
        self.leave_count()?;
        if !self.counts_territory() {
            self.to_be_captured |= objection & dead;
        } else if asker == Some(self.to_move()) {
            let mut turn = Setup::default();
            turn.set_to_move(Some(!self.to_move()));
            self.edit(Edit::Add(self.line.end(), None))?;
            self.edit(Edit::Annotate(self.line.end(), Note::Setup(Box::new(turn))))?;
            self.game.set_to_move(!self.to_move());
        }
        Ok(vec![Event::Resumed])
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
    pub(super) fn take_verdict(&mut self) -> Option<Vec<Event>> {
        let mut verdict = self.seats.judge.as_mut()?.take_answer()?.ok();
        if let Some(verdict) = &mut verdict {
            verdict.dead = self.as_proved(verdict.dead) - self.survivors(verdict.dead);
        }
        self.verdict = verdict;
        let dead = verdict.map_or_else(|| self.as_proved(PointSet::EMPTY), |it| it.dead);
        self.count = Some(self.count_without(dead));
        self.awaits_judge = false;
        if self.seats.has_person() {
            return Some([Event::CountOpened].into_iter().chain(self.last_proved()).collect());
        }
        Some(self.accept_count().unwrap_or_else(|refusal| vec![Event::Refused(refusal)]))
    }

    /// The chains among `dead` that the computer was challenged to capture, and did not.
    fn survivors(&self, dead: PointSet) -> PointSet {
        let board = self.game.position().board();
        let mut survivors = PointSet::EMPTY;
        for stone in (self.to_be_captured & dead).iter() {
            if board.get(stone).is_some_and(|color| self.seats.is_person(color)) {
                survivors |= board.chain(stone);
            }
        }
        survivors
    }
}
