//! A match between people who sit apart. Each speaks for one side, so what touches both needs both.

use go_core::{Color, Detail, Edit, Field};
use web_time::Instant;

use super::{Answer, Match};
use crate::{Command, Event, Phase, Proposal, Refusal};

impl Match {
    /// Carries out a command for one side alone. An undo, a pause, a draw, the count and a rematch
    /// become a [`Proposal`], and wait for the other side unless the computer plays it.
    pub fn send_from(&mut self, side: Color, command: Command, now: Instant) -> Vec<Event> {
        self.answer(now, |this| this.carry_out_for(side, command))
    }

    /// Whether `side` has a move, or a handicap stone, that it could ask to take back.
    pub fn can_undo_for(&self, side: Color) -> bool {
        self.outcome().is_none()
            && (self.proof.is_some()
                || self.move_to_undo(Some(side)).is_some()
                || side == Color::Black && self.stone_to_undo().is_some())
    }

    /// Records the name of someone who has just taken a seat.
    pub fn name_player(&mut self, side: Color, name: &str, now: Instant) -> Vec<Event> {
        let naming = Edit::Describe(Detail::Text(Field::Name(side), name.into()));
        self.answer(now, |this| this.edit(naming).map(|()| Vec::new()))
    }

    /// Ends a game with no result, since nobody has come to play it.
    pub fn call_off(&mut self, now: Instant) -> Vec<Event> {
        self.answer(now, |this| {
            if this.outcome().is_some() {
                Err(Refusal::Over)
            } else {
                this.end(go_core::Outcome::Void)
            }
        })
    }

    fn carry_out_for(&mut self, side: Color, command: Command) -> Answer {
        let phase = self.phase();
        let is_their_turn = match phase {
            Phase::PlacingHandicap(_) => side != Color::Black,
            Phase::Playing | Phase::DrawOffered => side != self.to_move(),
            _ => false,
        };
        match (phase, command) {
            (_, Command::Agree(proposal)) if self.proposal == Some((!side, proposal)) => {
                self.enact(!side, proposal)
            }
            (_, Command::Decline) if let Some((_, proposal)) = self.proposal.take() => {
                Ok(vec![Event::Declined(side, proposal)])
            }
            (_, Command::Agree(_) | Command::Decline) => Err(Refusal::NothingProposed),
            (Phase::Over(_), Command::Rematch) => self.propose(side, Proposal::Rematch),
            (Phase::Over(_), _) => Err(Refusal::Over),
            (_, Command::Resign) => self.resign(side),
            (_, Command::Place(_) | Command::Pass) if is_their_turn => Err(Refusal::NotYourTurn),
            (_, Command::Undo) if self.can_undo_for(side) => self.propose(side, Proposal::Undo),
            (_, Command::Undo) => Err(Refusal::NothingToUndo),
            (_, Command::Pause(true)) if self.clocks().is_some() => {
                self.propose(side, Proposal::Pause)
            }
            (Phase::DrawOffered, Command::AcceptDraw) => self.propose(side, Proposal::Draw),
            (Phase::Counting, Command::AcceptCount) => self.propose(side, Proposal::Count),
            (Phase::Counting, Command::Resume) if self.may_resume() => self.resume(Some(side)),
            (Phase::Counting, Command::Resume) if self.seats.has_two_people() => {
                self.propose(side, Proposal::Resume)
            }
            (Phase::Counting, Command::Mark(point, fate)) => {
                let mut events = self.mark(point, fate)?;
                let accepted = self.proposal.take_if(|it| it.1 == Proposal::Count);
                events.extend(accepted.map(|_| Event::AcceptanceWithdrawn));
                Ok(events)
            }
            _ => self.carry_out(command),
        }
    }

    fn propose(&mut self, side: Color, proposal: Proposal) -> Answer {
        if self.proposal == Some((!side, proposal)) {
            return self.enact(!side, proposal);
        }
        if !self.seats.is_person(!side) {
            return self.enact(side, proposal);
        }
        self.proposal = Some((side, proposal));
        Ok(vec![Event::Proposed(side, proposal)])
    }

    fn enact(&mut self, proposer: Color, proposal: Proposal) -> Answer {
        self.proposal = None;
        match proposal {
            Proposal::Undo => self.undo(Some(proposer)),
            Proposal::Pause => self.pause(true),
            Proposal::Draw => self.end_cycle(),
            Proposal::Count => self.accept_count(),
            Proposal::Resume => self.resume(Some(proposer)),
            Proposal::Rematch => Ok(vec![Event::RematchAgreed]),
        }
    }
}
