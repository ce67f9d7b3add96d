mod correction;
mod history;
mod problems;
mod study;

use std::{fmt, sync::OnceLock, time::Duration};

use go_core::{Count, Details, Line, MoveNumber, NodeId, PointSet, Position, Timeline};
use web_time::Instant;

use self::history::History;
pub use self::study::Study;
use crate::{
    Event, Phase, Recorder, Refusal, Speed, Tree, Unrecorded, View,
    recorder::Saving,
    view::{agreed_count, recorded_clocks},
};

/// A game being looked through and studied. It follows one line of the record: the main one, until
/// a variation is chosen.
pub struct Replay {
    timeline: Timeline,
    line: Line,
    node: NodeId,
    number: MoveNumber,
    position: Position,
    count: Option<Box<Count>>,
    /// Those of the line that is followed.
    details: Details,
    /// The node that their result belongs to, if that line has it.
    finish: Option<NodeId>,
    captures: OnceLock<Vec<MoveNumber>>,
    tree: OnceLock<Tree>,
    history: History,
    holds_problems: bool,
    lifts_dead: bool,
    saving: Saving,
    speed: Speed,
    next_step: Option<Instant>,
    stepped_at: Option<Instant>,
}

/// Where a [`Replay`] is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// To the root.
    Start,
    /// One node back, which is nearly always one move.
    Back,
    /// One node on.
    Next,
    /// To the end of the line.
    End,
    /// After this move of the line.
    To(MoveNumber),
    /// This many moves on, or back if it is negative, as far as the line goes.
    By(isize),
    /// To any node of the tree, and from now on along its line.
    Node(NodeId),
    /// To the variation above in the [`Tree`], at the same depth; with none, back to where this one
    /// branched off.
    Above,
    /// To the variation below, at the same depth.
    Below,
}

/// Autoplay waits while a comment is read, at about 200 words a minute.
const TIME_FOR_A_LETTER: Duration = Duration::from_millis(50);
const LONGEST_READ: usize = 1200;

impl Replay {
    /// Opens a game at its root. Changes to it are kept nowhere until it has a recorder.
    pub fn new(timeline: Timeline) -> Replay {
        let line = Line::main(timeline.record());
        let mut replay = Replay {
            node: NodeId::ROOT,
            number: MoveNumber::START,
            position: timeline.record().start(),
            count: None,
            details: timeline.record().details_through(line.end()).into_owned(),
            finish: Some(line.end()),
            captures: OnceLock::new(),
            tree: OnceLock::new(),
            history: History::default(),
            holds_problems: false,
            lifts_dead: false,
            saving: Saving::new(Box::new(Unrecorded)),
            speed: Speed::default(),
            next_step: None,
            stepped_at: None,
            line,
            timeline,
        };
        replay.stand_at(NodeId::ROOT, MoveNumber::START);
        replay
    }

    /// Sends all later changes to `recorder`.
    pub fn set_recorder(&mut self, recorder: Box<dyn Recorder>) {
        self.saving.recorder = recorder;
    }

    /// Has the dead stones of a count go to the lids, as in a match, in place of being drawn faint.
    pub fn lift_dead_stones(&mut self) {
        self.lifts_dead = true;
    }

    /// The game being replayed.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The game's variations, laid out on a grid.
    pub fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| Tree::of(self.timeline.record()))
    }

    /// The line of the record that the replay is following.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The moves of the followed line that capture, in order.
    pub fn captures(&self) -> &[MoveNumber] {
        self.captures.get_or_init(|| {
            let record = self.timeline.record();
            let mut position = self.timeline.record().start();
            let nodes = self.line.nodes()[1..].iter();
            let capturing = nodes.filter(|&&id| !record[id].apply_to(&mut position).is_empty());
            capturing.filter_map(|&id| self.line.number_at(id)).collect()
        })
    }

    /// Goes to another position and stops autoplay. Along a line, the cost does not grow with the
    /// game. A step past either end stays at that end.
    pub fn seek(&mut self, seek: Seek) -> Event {
        self.next_step = None;
        let record = self.timeline.record();
        let last = self.line.last_move();
        let number = match seek {
            Seek::Start => return self.jump(NodeId::ROOT),
            Seek::End => return self.jump(self.line.end()),
            Seek::Back => return self.go(record[self.node].parent().unwrap_or(self.node)),
            Seek::Next => return self.go(self.line.next(self.node).unwrap_or(self.node)),
            Seek::Node(id) => return self.go(if record.contains(id) { id } else { self.node }),
            Seek::Above => return self.jump(self.neighbor_above().unwrap_or(self.node)),
            Seek::Below => return self.jump(self.neighbor_below().unwrap_or(self.node)),
            Seek::By(moves) => MoveNumber(self.number.0.saturating_add_signed(moves)).min(last),
            Seek::To(number) if number <= last => number,
            Seek::To(_) => return Event::Refused(Refusal::NoSuchMove { last }),
        };
        self.stand_at(self.line.node_after(number), number);
        Event::Jumped(number)
    }

    /// Starts autoplay at `now`, from the start if the line has ended.
    pub fn play(&mut self, now: Instant) -> Event {
        let event = self.seek(if self.node == self.line.end() { Seek::Start } else { Seek::Next });
        let next = self.line.next(self.node);
        self.stepped_at = Some(now);
        let letters =
            self.timeline.record()[self.node].comment().chars().take(LONGEST_READ).count();
        let reading = TIME_FOR_A_LETTER * letters as u32;
        self.next_step = next
            .map(|id| now + reading + self.speed.pause_between(&event, self.timeline.record(), id));
        event
    }

    /// Stops autoplay.
    pub fn pause(&mut self) {
        self.next_step = None;
    }

    /// Whether autoplay is running.
    pub fn is_playing(&self) -> bool {
        self.next_step.is_some()
    }

    /// The speed of autoplay.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Sets the speed of autoplay, from the next move on.
    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        // Cut short a long wait that was scheduled at the real pace.
        self.next_step = self
            .next_step
            .map(|due| due.min(self.stepped_at.unwrap_or(due) + Duration::from_secs(1)));
    }

    /// Takes the next autoplay step if it is due, and retries a failed save.
    pub fn poll(&mut self, now: Instant) -> Vec<Event> {
        let step = self.next_step.is_some_and(|due| due <= now).then(|| self.play(now));
        self.saving.flush(now).into_iter().chain(step).collect()
    }

    /// When [`Replay::poll`] is next due.
    pub fn deadline(&self) -> Option<Instant> {
        self.next_step.into_iter().chain(self.saving.retry_at()).min()
    }

    /// The current state of the replay, for a front end to draw.
    pub fn view(&self) -> View<'_> {
        let outcome = self.details.outcome();
        View {
            timeline: &self.timeline,
            details: &self.details,
            line: &self.line,
            node: self.node,
            number: self.number,
            position: &self.position,
            phase: outcome
                .filter(|_| Some(self.node) == self.finish)
                .map_or(Phase::Replaying, Phase::Over),
            count: self.count.as_deref(),
            game: None,
            can_undo: !self.history.undo.is_empty(),
            save_failure: self.saving.failure(),
            clocks: recorded_clocks(self.timeline.record(), self.node),
            is_paused: false,
            proposal: None,
            moves_to_undo: 0,
            objection: PointSet::EMPTY,
            unsettled: PointSet::EMPTY,
            provable: PointSet::EMPTY,
            being_proved: PointSet::EMPTY,
            may_resume: false,
            has_lifted_dead: self.lifts_dead,
        }
    }

    fn neighbor_above(&self) -> Option<NodeId> {
        let tree = self.tree();
        let record = self.timeline.record();
        let here = tree.cell_of(self.node)?;
        let above = tree.within(here.column, 0..here.row).last().map(|tree_node| tree_node.node);
        let is_higher = |&id: &NodeId| tree.cell_of(id).is_some_and(|cell| cell.row < here.row);
        above.or_else(|| record.ancestry(self.node).find(is_higher))
    }

    fn neighbor_below(&self) -> Option<NodeId> {
        let here = self.tree().cell_of(self.node)?;
        Some(self.tree().within(here.column, here.row + 1..u32::MAX).first()?.node)
    }

    /// Goes to a node, and reports a move played or undone if exactly one lies between.
    fn go(&mut self, to: NodeId) -> Event {
        let record = self.timeline.record();
        let from = self.node;
        let is_move = |parent, child: NodeId| {
            record[child].parent() == Some(parent) && record[child].play().is_some()
        };
        let is_forward = is_move(from, to);
        let undone = is_move(to, from).then(|| self.view().last_step()).flatten();
        let jumped = self.jump(to);
        let played = is_forward.then(|| self.view().last_step()).flatten();
        played.map(Event::Played).or(undone.map(Event::Undone)).unwrap_or(jumped)
    }

    fn jump(&mut self, to: NodeId) -> Event {
        if self.line.number_at(to).is_none() {
            self.follow(to);
        }
        self.stand_at(to, self.line.number_at(to).unwrap_or_default());
        Event::Jumped(self.number)
    }

    fn follow(&mut self, id: NodeId) {
        let record = self.timeline.record();
        self.line = Line::through(record, id);
        self.details = record.details_through(id).into_owned();
        self.finish = Some(self.line.end()).filter(|&end| record.has_result_at(end));
        self.captures = OnceLock::new();
    }

    fn stand_at(&mut self, node: NodeId, number: MoveNumber) {
        self.node = node;
        self.number = number;
        self.position = self.timeline.position(node);
        self.count = agreed_count(self.timeline.record(), node, &self.position).map(Box::new);
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("node", &self.node)
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}
