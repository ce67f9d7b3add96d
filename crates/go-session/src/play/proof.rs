//! Proving the fate of disputed chains under territory rules, where capturing them in ordinary play
//! would cost points.
//!
//! A proof is a variation that repeats the last pass, so the main line stays as it stood. Its second
//! node gives the attacker the turn, and has the stones in dispute under triangles.

use go_core::{
    Action, Color, Detail, Edit, Game, IllegalMove, Line, Mark, MoveNumber, NodeId, Note, PointSet,
    Position, Record, Request, Rules, Setup, Symbol,
};

use super::{Answer, Match};
use crate::{Event, Refusal};

/// The property that makes a node the start of a proof.
const PROOF: &str = "WQP";

/// A proof in a record, by the node that sets it up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub(super) start: NodeId,
}

impl Proof {
    /// The proof whose variation begins at `top`, if that is one.
    pub(super) fn at(record: &Record, top: NodeId) -> Option<Proof> {
        let start = record[top].first_child()?;
        record[start].property(PROOF).map(|_| Proof { start })
    }

    /// Those that are about the position at the end of the main line, the oldest first.
    fn all(record: &Record) -> Vec<Proof> {
        let end = record.main_nodes().last().unwrap_or(NodeId::ROOT);
        let Some(parent) = record[end].parent() else { return Vec::new() };
        record.children(parent).filter_map(|top| Proof::at(record, top)).collect()
    }

    /// The one that was under way when a record was last written.
    pub(super) fn unfinished(record: &Record) -> Option<Proof> {
        Proof::all(record).pop().filter(|proof| !proof.is_over(record))
    }

    pub(super) fn stones(self, record: &Record) -> PointSet {
        record[self.start].marks().iter().map(|mark| mark.point).collect()
    }

    /// The nodes of its moves.
    fn nodes(self, record: &Record) -> Vec<NodeId> {
        let next = |&id: &NodeId| record[id].first_child();
        std::iter::successors(record[self.start].first_child(), next).collect()
    }

    fn is_over(self, record: &Record) -> bool {
        let is_pass = |id: NodeId| record[id].play().is_some_and(|it| it.action == Action::Pass);
        matches!(self.nodes(record)[..], [.., a, b] if is_pass(a) && is_pass(b))
    }
}

impl Match {
    /// The stones that a proof would be about. Against the computer, a proof is final.
    pub(super) fn provable(&self) -> PointSet {
        let Some(count) = &self.count else { return PointSet::EMPTY };
        if !self.counts_territory() || self.outcome().is_some() {
            return PointSet::EMPTY;
        }
        if self.seats.has_two_people() {
            return if self.questioned.is_empty() { count.dead() } else { self.questioned };
        }
        let record = self.timeline.record();
        Proof::all(record).iter().fold(self.objection(), |open, proof| open - proof.stones(record))
    }

    pub(super) fn begin_proof(&mut self) -> Answer {
        let marked = self.count.as_ref().ok_or(Refusal::NotCounting)?.dead();
        let stones = self.provable();
        let last = &self.timeline.record()[self.line.end()];
        let (Some(parent), pass, false) = (last.parent(), last.play(), stones.is_empty()) else {
            return Err(Refusal::NothingToProve);
        };
        let board = self.game.position().board();
        let attacks = |side: Color| (stones & board.stones(side)).is_empty();
        let mut turn = Setup::default();
        turn.set_to_move(Color::BOTH.into_iter().find(|&side| attacks(side)));
        let marks = stones.iter().map(|point| Mark { symbol: Symbol::Triangle, point }).collect();

        self.leave_count()?;
        self.marked_before_proof = marked;
        self.edit(Edit::Add(parent, pass))?;
        self.edit(Edit::Add(self.timeline.record().newest(), None))?;
        let start = self.timeline.record().newest();
        let sign = self.timeline.record()[start].with_property(PROOF, vec![String::new()]);
        for note in [Note::Setup(Box::new(turn)), Note::Marks(marks), sign] {
            self.edit(Edit::Annotate(start, note))?;
        }
        self.follow(Some(Proof { start }));
        Ok(vec![Event::ProofBegun(stones)])
    }

    /// Goes to the end of a proof, or else of the main line.
    pub(super) fn follow(&mut self, proof: Option<Proof>) {
        self.proof = proof;
        self.line = self.current_line();
        self.game = Game::at(self.timeline.record(), self.line.end());
    }

    pub(super) fn current_line(&self) -> Line {
        Line::through(self.timeline.record(), self.proof.map_or(NodeId::ROOT, |it| it.start))
    }

    pub(super) fn finish_proof(&mut self, proof: Proof) -> Vec<Event> {
        self.return_to_count();
        vec![self.outcome_of(proof)]
    }

    /// What the last proof about this count has shown, if there has been one.
    pub(super) fn last_proved(&self) -> Option<Event> {
        Some(self.outcome_of(Proof::all(self.timeline.record()).pop()?))
    }

    fn outcome_of(&self, proof: Proof) -> Event {
        let stones = proof.stones(self.timeline.record());
        let dead = self.as_proved(PointSet::EMPTY) & stones;
        Event::Proved { dead, alive: stones - dead }
    }

    /// Takes back the whole of a proof, as if it had not begun.
    pub(super) fn abandon_proof(&mut self, proof: Proof) -> Answer {
        let top = self.timeline.record()[proof.start].parent().unwrap_or(proof.start);
        let stones = proof.stones(self.timeline.record());
        self.proof = None;
        self.edit(Edit::Remove(top))?;
        self.return_to_count();
        self.questioned = stones;
        Ok(vec![Event::CountOpened])
    }

    /// Whether the move with this number is one of the proof that is under way.
    pub(super) fn is_in_proof(&self, number: MoveNumber) -> bool {
        self.proof.is_some_and(|proof| Some(number) > self.line.number_at(proof.start))
    }

    fn return_to_count(&mut self) {
        self.follow(None);
        self.questioned = PointSet::EMPTY;
        self.count = Some(self.count_without(self.as_proved(self.marked_before_proof)));
        self.verdict = self.verdict.map(|mut verdict| {
            verdict.dead = self.as_proved(verdict.dead);
            verdict
        });
        // A proof that went on after a restart has had no judge yet.
        self.awaits_judge = self.verdict.is_none();
    }

    /// `dead`, corrected by the proofs. A chain lives if its side has a stone on any of its points
    /// at the end, so a snapback is no capture.
    pub(super) fn as_proved(&self, mut dead: PointSet) -> PointSet {
        let record = self.timeline.record();
        let board = self.game.position().board();
        for proof in Proof::all(record).into_iter().filter(|proof| proof.is_over(record)) {
            let end = self.timeline.position(Line::through(record, proof.start).end());
            for owner in Color::BOTH {
                for chain in (proof.stones(record) & board.stones(owner)).regions() {
                    if (chain & end.board().stones(owner)).is_empty() {
                        dead |= chain;
                    } else {
                        dead -= chain;
                    }
                }
            }
        }
        dead
    }

    /// In a proof no threat is worth anything: a ko may be retaken only after a pass for it.
    pub(super) fn check_ko_in_proof(&self, action: Action) -> Result<(), IllegalMove> {
        let (Some(proof), Action::Place(point)) = (self.proof, action) else { return Ok(()) };
        let record = self.timeline.record();
        let target = self.game.clone().play(action)?;
        for id in proof.nodes(record).into_iter().rev() {
            let Some(play) = record[id].play() else { continue };
            match play.action {
                Action::Pass if play.color == self.to_move() => break,
                Action::Place(stone)
                    if target == stone.into() && self.timeline.captured(id) == point.into() =>
                {
                    return Err(IllegalMove::Ko { point, target });
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether the computer can end a proof by passing, since its opponent has passed and has lost
    /// each stone that it holds to be dead.
    pub(super) fn has_nothing_to_prove(&self, proof: Proof) -> bool {
        let record = self.timeline.record();
        let claimed =
            proof.stones(record) & self.verdict.map_or(proof.stones(record), |it| it.dead);
        let has_passed = record[self.line.end()].play().is_some_and(|it| it.action == Action::Pass);
        let theirs = |position: &Position| position.board().stones(!self.to_move());
        has_passed
            && (claimed
                & theirs(&self.timeline.position(proof.start))
                & theirs(self.game.position()))
            .is_empty()
    }

    /// A proof as the computer is told of it: a game by area, in which capturing costs nothing.
    pub(super) fn request_in(&self, proof: Proof) -> Request {
        let record = self.timeline.record();
        let mut game = Game::new(self.timeline.position(proof.start), Rules::Basic);
        for play in proof.nodes(record).into_iter().filter_map(|id| record[id].play()) {
            game.force(play);
        }
        let mut details = record.details().clone();
        details.set(Detail::Rules(Some(Rules::Basic)));
        let mut request = Request::new(game, details);
        request.captures_dead_stones = true;
        request.is_proof = true;
        request
    }
}
