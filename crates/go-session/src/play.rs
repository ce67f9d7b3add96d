mod agreeing;
mod counting;
mod handicap;
mod timing;

use std::{
    fmt,
    time::{Duration, Instant},
};

use go_core::{
    Action, Color, Count, Detail, Edit, Game, Judge, Line, Move, MoveNumber, NodeId, Note, Outcome,
    Placement, Player, Point, PointSet, Reply, Request, Scoring, Terms, Timeline, Victory,
};

use self::timing::Stopwatch;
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
        let saving = Saving::new(recorder);
        let seats = Seats::new(wake);
        let mut this = Match {
            timeline,
            line,
            game,
            count: None,
            awaits_judge: false,
            chosen_stones,
            proposal: None,
            saving,
            seats,
            stopwatch: Stopwatch::default(),
        };
        let agreed = agreed_count(this.timeline.record(), this.line.end(), this.game.position());
        this.awaits_judge = agreed.is_none();
        this.count = match this.outcome() {
            Some(_) => agreed,
            None => this
                .have_both_passed()
                .then(|| agreed.unwrap_or_else(|| this.count_without(PointSet::EMPTY))),
        };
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
        events.extend(
            reply
                .or_else(|| self.take_dead_stones())
                .or_else(|| self.end_by_capture())
                .unwrap_or_default(),
        );
        self.settle(events, now)
    }

    /// When [`Match::poll`] is next due, if nothing wakes the front end before.
    pub fn deadline(&self) -> Option<Instant> {
        [self.saving.retry_at(), self.seats.due(), self.next_tick()].into_iter().flatten().min()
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
                && (self.move_to_undo(None).is_some() || self.stone_to_undo().is_some()),
            save_failure: self.saving.failure(),
            clocks: self.clocks(),
            is_paused: self.stopwatch.is_paused && self.outcome().is_none(),
            proposal: self.proposal,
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
            None if self.game.is_in_cycle() => Phase::DrawOffered,
            None => Phase::Playing,
        }
    }

    fn carry_out(&mut self, command: Command) -> Answer {
        use Command::{AcceptCount, AcceptDraw, Mark, Pass, Pause, Place, Resign, Resume, Undo};
        match (self.phase(), command) {
            (Phase::Over(_), _) => Err(Refusal::Over),
            (_, Command::Agree(_) | Command::Decline) => Err(Refusal::NothingProposed),
            (_, Command::Rematch) => Err(Refusal::NotOver),
            (_, Undo) => self.undo(None),
            (_, Pause(is_paused)) => self.pause(is_paused),
            (_, Resign) => {
                let to_move = self.to_move();
                self.resign(if self.seats.is_person(to_move) {
                    to_move
                } else {
                    to_move.opponent()
                })
            }
            (Phase::DrawOffered, AcceptDraw) => self.end_cycle(),
            (_, AcceptDraw) => Err(Refusal::NoDrawOffered),
            (Phase::Judging, _) => Err(Refusal::NotYourTurn),
            (_, Mark(point, fate)) => self.mark(point, fate),
            (_, AcceptCount) => self.accept_count(),
            (_, Resume) => {
                self.count.as_ref().ok_or(Refusal::NotCounting)?;
                self.leave_count().map(|()| vec![Event::Resumed])
            }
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
        let request = || {
            let mut request = Request::new(self.game.clone(), details.clone());
            request.clock = clock;
            request.time_limit = clock.map(|it| it.budget(empty_points));
            request
        };
        let has_capture =
            events.iter().any(|it| matches!(it, Event::Played(step) if !step.captured.is_empty()));
        match (phase, &mut self.seats.judge) {
            (Phase::Thinking, _) if !self.stopwatch.is_paused => {
                self.seats.ask(color, (now, if has_capture { 3 } else { 1 }), request)
            }
            (Phase::Judging, Some(judge)) if !judge.is_asked() => {
                judge.ask(request(), |judge, it| judge.dead_stones(it))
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
                Reply::Act(action) => self.play(action),
                _ => self.resign(color),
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
            self.line = Line::main(self.timeline.record());
        }
        self.seats.cancel_requests();
        self.proposal = None;
        Ok(())
    }

    fn play(&mut self, action: Action) -> Answer {
        let play = Move { color: self.to_move(), action };
        self.game.check(action)?;
        let timing = self.timing();
        self.edit(Edit::Add(self.line.end(), Some(play)))?;
        let captured = self.game.play(action)?;
        self.stopwatch = Stopwatch::default();
        if timing.is_some() {
            self.edit(Edit::Annotate(self.line.end(), Note::Timing(timing)))?;
        }
        let mut events =
            vec![Event::Played(PlayedMove { number: self.line.last_move(), play, captured })];
        if self.have_both_passed() {
            self.count = Some(self.count_without(PointSet::EMPTY));
            self.awaits_judge = true;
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
        self.timeline.record()[id].next_sibling().is_none().then_some((number, id))
    }

    fn undo(&mut self, side: Option<Color>) -> Answer {
        if let Some(point) = self.stone_to_undo() {
            self.set_up(|setup| setup.leave_alone(point.into()))?;
            self.chosen_stones.pop();
            return Ok(vec![Event::HandicapRemoved(point)]);
        }
        let (first, id) = self.move_to_undo(side).ok_or(Refusal::NothingToUndo)?;
        let view = self.view();
        let steps =
            (first.0..=view.number().0).rev().filter_map(|number| view.step(MoveNumber(number)));
        let events: Vec<Event> = steps.map(Event::Undone).collect();
        self.edit(Edit::Remove(id))?;
        for _ in &events {
            self.game.undo();
        }
        self.count = None;
        self.stopwatch.reset();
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
