mod agreeing;
mod counting;
mod handicap;
mod proof;
mod timing;

use std::{fmt, time::Duration};

use go_core::{
    Action, Color, Count, Detail, Edit, Fates, Game, Judge, Line, Move, MoveNumber, NodeId, Note,
    Outcome, Placement, Player, Point, PointSet, Reply, Request, Scoring, Terms, Timeline, Victory,
};
use web_time::Instant;

use self::{proof::Proof, timing::Stopwatch};
use crate::{
    Command, Event, Phase, PlayedMove, PlayerFailure, Proposal, Recorder, Refusal, View, Wake,
    recorder::Saving, seats::Seats, view::agreed_count,
};

type Answer = Result<Vec<Event>, Refusal>;

/// A game being played. Each command is checked, recorded and only then answered.
pub struct Match {
    timeline: Timeline,
    line: Line,
    game: Game,
    /// The count that is open, or that ended the game.
    count: Option<Count>,
    /// Whether the open count is still waiting for the judge's dead stones.
    awaits_judge: bool,
    /// What the judge made of the open count, with any proofs taken in.
    verdict: Option<Fates>,
    /// The chains whose fate someone has changed in the open count.
    questioned: PointSet,
    /// A person's stones that the computer called dead, and must capture now that play has resumed.
    to_be_captured: PointSet,
    proof: Option<Proof>,
    marked_before_proof: PointSet,
    /// Whether the clocks wait for something other than the players' own pause.
    are_clocks_held: bool,
    /// Handicap stones that Black chose, and so may take back, oldest first.
    chosen_stones: Vec<Point>,
    /// It lapses with any edit, and when the count is left.
    proposal: Option<(Color, Proposal)>,
    saving: Saving,
    seats: Seats,
    stopwatch: Stopwatch,
}

impl Match {
    /// Starts, or goes on with, the game in `timeline`, between two people. `recorder` must
    /// already hold that game. Call [`Match::poll`] before anything is shown.
    pub fn new(timeline: Timeline, recorder: Box<dyn Recorder>, wake: Wake) -> Match {
        let record = timeline.record();
        let line = Line::main(record);
        let game = Game::from_record(record);
        let chosen_stones = match Terms::of(record).placement {
            Placement::Free => record.start().board().stones(Color::Black).iter().collect(),
            Placement::Fixed => Vec::new(),
        };
        let mut this = Match {
            timeline,
            line,
            game,
            count: None,
            awaits_judge: false,
            verdict: None,
            questioned: PointSet::EMPTY,
            to_be_captured: PointSet::EMPTY,
            proof: None,
            marked_before_proof: PointSet::EMPTY,
            are_clocks_held: false,
            chosen_stones,
            proposal: None,
            saving: Saving::new(recorder),
            seats: Seats::new(wake),
            stopwatch: Stopwatch::default(),
        };
        let agreed = agreed_count(this.timeline.record(), this.line.end(), this.game.position());
        if this.outcome().is_some() {
            this.count = agreed;
        } else if let Some(proof) = Proof::unfinished(this.timeline.record()) {
            this.follow(Some(proof));
        } else if let Some(agreed) = agreed.filter(|_| this.have_both_passed()) {
            this.verdict = Some(Fates { dead: agreed.dead(), unsettled: PointSet::EMPTY });
            this.count = Some(agreed);
        } else if this.have_both_passed() {
            this.open_count();
        }
        this.restore_pause();
        this
    }

    /// Has the computer play one side, or gives that side back to a person.
    pub fn seat(&mut self, color: Color, player: Option<Box<dyn Player>>) {
        self.seats.set(color, player);
    }

    /// Has `judge` propose the dead stones whenever a count opens. Between two computer players,
    /// its proposal ends the game.
    pub fn set_judge(&mut self, judge: Box<dyn Judge>) {
        self.seats.set_judge(judge);
    }

    /// Delays a computer's reply until this long after the move before, and longer after a capture.
    pub fn set_pause(&mut self, pause: Duration) {
        self.seats.pause = pause;
    }

    /// Records elsewhere from now on. `recorder` must already hold the game so far.
    pub fn set_recorder(&mut self, recorder: Box<dyn Recorder>) {
        self.saving.recorder = recorder;
    }

    /// Records a property of the whole game, for whoever resumes it. With no values, it is removed.
    pub fn keep_property(&mut self, name: &str, values: Vec<String>) {
        self.set_property(NodeId::ROOT, name, values);
        // The next command or poll tries again, and reports a failure.
        self.saving.recorder.flush().ok();
    }

    /// The game so far.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Carries out a command, or answers with an [`Event::Refused`].
    pub fn send(&mut self, command: Command, now: Instant) -> Vec<Event> {
        self.answer(now, |this| this.carry_out(command))
    }

    /// Takes in what happened while the front end slept: a computer's reply, the passing of time, or
    /// room on the disk.
    pub fn poll(&mut self, now: Instant) -> Vec<Event> {
        let mut events = self.tick(now);
        let reply =
            self.seats.take_reply(self.to_move(), now).map(|answer| self.take_reply(answer));
        // A crash may have come between a first capture and its result.
        let news = reply.or_else(|| self.take_verdict()).or_else(|| self.end_by_capture());
        events.extend(news.unwrap_or_default());
        self.settle(events, now)
    }

    /// When [`Match::poll`] is next due, if nothing wakes the front end before.
    pub fn deadline(&self) -> Option<Instant> {
        [self.saving.retry_at(), self.seats.due, self.next_tick()].into_iter().flatten().min()
    }

    /// The current state of the match, for a front end to draw.
    pub fn view(&self) -> View<'_> {
        View {
            timeline: &self.timeline,
            details: self.timeline.record().details(),
            line: &self.line,
            node: self.line.end(),
            number: self.line.last_move(),
            position: self.game.position(),
            game: Some(&self.game),
            phase: self.phase(),
            count: self.count.as_ref().filter(|_| !self.is_judging()),
            can_undo: self.outcome().is_none()
                && (self.proof.is_some()
                    || self.move_to_undo(None).is_some()
                    || self.stone_to_undo().is_some()),
            save_failure: self.saving.failure(),
            clocks: self.clocks(),
            is_paused: self.are_clocks_stopped() && self.outcome().is_none(),
            proposal: self.proposal,
            moves_to_undo: self.moves_to_undo(),
            objection: self.objection(),
            unsettled: self.unsettled(),
            provable: self.provable(),
            being_proved: self
                .proof
                .map_or(PointSet::EMPTY, |it| it.stones(self.timeline.record())),
            may_resume: self.outcome().is_none() && self.may_resume(),
            has_lifted_dead: self.outcome().is_some(),
        }
    }

    fn answer(&mut self, now: Instant, work: impl FnOnce(&mut Match) -> Answer) -> Vec<Event> {
        let mut events = self.tick(now);
        // If the clock has just ended the game, the late command gets no separate refusal.
        if !matches!(events[..], [Event::Ended(_)]) {
            events.extend(work(self).unwrap_or_else(|refusal| vec![Event::Refused(refusal)]));
        }
        self.settle(events, now)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.timeline.record().details().outcome()
    }

    fn to_move(&self) -> Color {
        self.game.position().to_move()
    }

    fn phase(&self) -> Phase {
        let handicap = u32::from(self.timeline.record().details().handicap().stones());
        let unplaced = handicap.saturating_sub(self.game.start().board().occupied().len());
        match self.outcome() {
            Some(outcome) => Phase::Over(outcome),
            None if unplaced > 0 && self.line.last_move() == MoveNumber::START => {
                Phase::PlacingHandicap(unplaced)
            }
            None if self.is_judging() => Phase::Judging,
            None if self.count.is_some() => Phase::Counting,
            None if !self.seats.is_person(self.to_move()) => Phase::Thinking,
            None if self.game.is_in_cycle() && self.proof.is_none() => Phase::DrawOffered,
            None => Phase::Playing,
        }
    }

    fn carry_out(&mut self, command: Command) -> Answer {
        use Command::{AcceptCount, AcceptDraw, Mark, Pass, Pause, Place, Resign, Resume, Undo};
        match (self.phase(), command) {
            (Phase::Over(_), _) => Err(Refusal::Over),
            (Phase::Counting, Command::Agree(Proposal::Resume)) if self.seats.has_two_people() => {
                self.resume(None)
            }
            (_, Command::Agree(_) | Command::Decline) => Err(Refusal::NothingProposed),
            (_, Command::Rematch) => Err(Refusal::NotOver),
            (_, Undo) => self.undo(None),
            (_, Pause(is_paused)) => self.pause(is_paused),
            (_, Resign) if self.seats.is_person(self.to_move()) => self.resign(self.to_move()),
            (_, Resign) => self.resign(!self.to_move()),
            (Phase::DrawOffered, AcceptDraw) => self.end_cycle(),
            (_, AcceptDraw) => Err(Refusal::NoDrawOffered),
            (Phase::Judging, _) => Err(Refusal::NotYourTurn),
            (_, Mark(point, fate)) => self.mark(point, fate),
            (_, AcceptCount) => self.accept_count(),
            (Phase::Counting, Resume) if self.may_resume() => self.resume(self.seats.only_person()),
            (Phase::Counting, Resume) => Err(Refusal::NothingOpen),
            (_, Resume) => Err(Refusal::NotCounting),
            (_, Command::Prove) => self.begin_proof(),
            (Phase::Counting, Place(_) | Pass) => Err(Refusal::Counting),
            (Phase::Thinking, Place(_) | Pass) => Err(Refusal::NotYourTurn),
            (Phase::PlacingHandicap(_), Place(point)) => self.place_handicap_stone(point),
            (Phase::PlacingHandicap(_), Pass) => Err(Refusal::HandicapFirst),
            (_, Place(point)) => self.play(Action::Place(point)),
            (_, Pass) => self.play(Action::Pass),
        }
    }

    /// Saves before `events` are seen, and starts the computer thinking if it is to move.
    fn settle(&mut self, events: Vec<Event>, now: Instant) -> Vec<Event> {
        let saved = self.saving.flush(now);
        let phase = self.phase();
        let color = self.to_move();
        let details = self.timeline.record().details();
        let clock = self.clock();
        let empty_points = self.game.position().board().vacant().len();
        let in_proof = self.proof.map(|proof| self.request_in(proof));
        let passes = self.proof.is_some_and(|proof| self.has_nothing_to_prove(proof));
        let is_stopped = self.are_clocks_stopped();
        let request = || {
            if let Some(request) = in_proof {
                return request;
            }
            let mut request = Request::new(self.game.clone(), details.clone());
            request.clock = clock;
            request.time_limit = clock.map(|it| it.budget(empty_points));
            request
        };
        let has_capture =
            events.iter().any(|it| matches!(it, Event::Played(step) if !step.captured.is_empty()));
        match (phase, &mut self.seats.judge) {
            (Phase::Thinking, _) if !is_stopped => {
                self.seats.ask(color, (now, if has_capture { 3 } else { 1 }), passes, request)
            }
            (Phase::Judging, Some(judge)) if !judge.is_asked() => {
                judge.ask(request(), async |judge, it| judge.fates(it).await)
            }
            _ => {}
        }
        self.run_clock(now);
        saved.into_iter().chain(events).collect()
    }

    fn take_reply(&mut self, answer: Result<Reply, String>) -> Vec<Event> {
        let color = self.to_move();
        let events = answer.map_err(PlayerFailure::Error).and_then(|reply| {
            let answer = match reply {
                // A computer does not know that it must pass for a ko there.
                Reply::Act(action) if self.check_ko_in_proof(action).is_ok() => self.play(action),
                Reply::Resign if self.proof.is_none() => self.resign(color),
                Reply::Act(_) | Reply::Resign => self.play(Action::Pass),
            };
            answer.map_err(PlayerFailure::Refused)
        });
        events.unwrap_or_else(|cause| {
            self.seats.set(color, None);
            vec![Event::PlayerFailed(color, cause)]
        })
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.timeline.apply(edit.clone()).map_err(|_| Refusal::RecordFull)?;
        self.saving.recorder.record(&edit, &self.timeline);
        if !matches!(edit, Edit::Annotate(..) | Edit::Describe(_)) {
            self.line = self.current_line();
        }
        self.seats.cancel_requests();
        self.proposal = None;
        Ok(())
    }

    /// Unlike an [edit](Match::edit), it interrupts nothing.
    fn set_property(&mut self, id: NodeId, name: &str, values: Vec<String>) {
        let node = &self.timeline.record()[id];
        if node.property(name).unwrap_or_default() == values {
            return;
        }
        let edit = Edit::Annotate(id, node.with_property(name, values));
        if self.timeline.apply(edit.clone()).is_ok() {
            self.saving.recorder.record(&edit, &self.timeline);
        }
    }

    fn play(&mut self, action: Action) -> Answer {
        let play = Move { color: self.to_move(), action };
        self.game.check(action)?;
        self.check_ko_in_proof(action)?;
        let timing = self.timing();
        self.keep_pause(false);
        self.edit(Edit::Add(self.line.end(), Some(play)))?;
        let captured = self.game.play(action)?;
        self.stopwatch = Stopwatch::default();
        if timing.is_some() {
            self.edit(Edit::Annotate(self.line.end(), Note::Timing(timing)))?;
        }
        let mut events =
            vec![Event::Played(PlayedMove { number: self.line.last_move(), play, captured })];
        if let Some(proof) = self.proof {
            if self.have_both_passed() {
                events.extend(self.finish_proof(proof));
            }
            return Ok(events);
        }
        if self.have_both_passed() {
            self.open_count();
            events.extend((!self.is_judging()).then_some(Event::CountOpened));
        }
        events.extend(self.end_by_capture().into_iter().flatten());
        // Two computer players cannot be offered a draw, so a cycle ends their game at once.
        if !self.seats.has_person() && self.game.is_in_cycle() {
            events.extend(self.end_cycle()?);
        }
        events.extend((self.phase() == Phase::DrawOffered).then_some(Event::DrawOffered));
        Ok(events)
    }

    /// The last move of `side`, or else of any person. One with alternatives stays: removing it
    /// would put a variation in its place.
    fn move_to_undo(&self, side: Option<Color>) -> Option<(MoveNumber, NodeId)> {
        let is_meant = |color| side.map_or(self.seats.is_person(color), |side| side == color);
        let index = self.game.moves().rposition(|play| is_meant(play.color))?;
        let number = MoveNumber(index + 1);
        let id = self.line.node_of(number)?;
        let record = self.timeline.record();
        let is_proof = |sibling| Proof::at(record, sibling).is_some();
        self.younger_siblings(id).into_iter().all(is_proof).then_some((number, id))
    }

    fn younger_siblings(&self, id: NodeId) -> Vec<NodeId> {
        let next = |&id: &NodeId| self.timeline.record()[id].next_sibling();
        std::iter::successors(next(&id), next).collect()
    }

    /// How many moves the undo that is proposed would take back.
    fn moves_to_undo(&self) -> usize {
        let Some((side, Proposal::Undo)) = self.proposal else { return 0 };
        let first = self.move_to_undo(Some(side)).map_or(self.line.last_move(), |it| it.0);
        if self.proof.is_some() && !self.is_in_proof(first) {
            return 0;
        }
        self.line.last_move().0 + 1 - first.0
    }

    fn undo(&mut self, side: Option<Color>) -> Answer {
        if let Some(point) = self.stone_to_undo() {
            self.set_up(|setup| setup.leave_alone(point.into()))?;
            self.chosen_stones.pop();
            return Ok(vec![Event::HandicapRemoved(point)]);
        }
        if let Some(proof) = self.proof
            && self.move_to_undo(side).is_none_or(|(number, _)| !self.is_in_proof(number))
        {
            return self.abandon_proof(proof);
        }
        let (first, id) = self.move_to_undo(side).ok_or(Refusal::NothingToUndo)?;
        let last = self.line.last_move();
        let view = self.view();
        let steps =
            (first.0..=view.number().0).rev().filter_map(|number| view.step(MoveNumber(number)));
        let mut events: Vec<Event> = steps.map(Event::Undone).collect();
        for node in self.younger_siblings(id).into_iter().chain([id]) {
            self.edit(Edit::Remove(node))?;
        }
        for _ in &events {
            self.game.undo();
        }
        if first < last {
            events.push(Event::UndoneTogether(first, last));
        }
        self.count = None;
        self.to_be_captured = PointSet::EMPTY;
        self.stopwatch.reset();
        self.keep_pause(self.stopwatch.is_paused);
        Ok(events)
    }

    fn resign(&mut self, loser: Color) -> Answer {
        self.leave_count()?;
        self.end(Outcome::Win(loser.opponent(), Victory::Resignation))
    }

    fn end_by_capture(&mut self) -> Option<Vec<Event>> {
        let captor = self.game.first_captor().filter(|_| self.outcome().is_none())?;
        self.end(Outcome::Win(captor, Victory::Unspecified)).ok()
    }

    /// The Japanese and Korean rules call an endless cycle no result, and not a draw.
    fn end_cycle(&mut self) -> Answer {
        let is_void = self.game.rules().scoring() == Scoring::Territory;
        self.end(if is_void { Outcome::Void } else { Outcome::Draw })
    }

    fn end(&mut self, outcome: Outcome) -> Answer {
        if self.proof.is_some() {
            self.follow(None);
        }
        self.keep_pause(false);
        self.edit(Edit::Describe(Detail::Outcome(Some(outcome))))?;
        Ok(vec![Event::Ended(outcome)])
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match")
            .field("phase", &self.phase())
            .field("game", &self.game)
            .finish_non_exhaustive()
    }
}
