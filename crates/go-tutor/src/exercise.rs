mod refutation;
mod remark;

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use go_core::{
    Action, Color, Game, IllegalMove, Mark, NodeId, Point, PointSet, Rules, Symbol, Timeline,
};
use go_session::{Event, Refusal, Replay, Seek, Study, View};
use go_words::Language;

use self::remark::Remark;
use crate::{
    Kind,
    lesson::{Ask, Step, Target},
};

/// One step of a lesson, being done.
#[derive(Debug)]
pub struct Exercise {
    step: Arc<Step>,
    replay: Replay,
    /// The last node of the step's own tree that was reached.
    node: NodeId,
    /// Where the learner was last asked for something.
    asked_at: NodeId,
    status: Status,
    task: Vec<Remark>,
    remarks: Vec<Remark>,
    picked: PointSet,
    /// A point that was picked wrongly, and those that a hint gave away.
    mispicked: Option<Point>,
    hinted: PointSet,
    is_flawless: bool,
    /// The moves that are left of one, once the learner has left the tree.
    refutation: Option<VecDeque<Action>>,
    pause: Duration,
    /// When the next move plays itself.
    due: Option<Instant>,
}

/// How an [`Exercise`] stands. Moves may still be playing themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is more to do.
    Open,
    /// The last answer was wrong, and is to be tried again.
    Wrong,
    /// It is done.
    Solved,
}

impl Exercise {
    pub(crate) fn new(step: Arc<Step>, pause: Duration, now: Instant) -> Exercise {
        let mut exercise = Exercise {
            replay: Replay::new(Timeline::clone(&step.timeline)),
            step,
            node: NodeId::ROOT,
            asked_at: NodeId::ROOT,
            status: Status::Open,
            task: Vec::new(),
            remarks: Vec::new(),
            picked: PointSet::EMPTY,
            mispicked: None,
            hinted: PointSet::EMPTY,
            is_flawless: true,
            refutation: None,
            pause,
            due: None,
        };
        exercise.reach(NodeId::ROOT, now);
        if exercise.task.is_empty() {
            exercise.task = std::mem::take(&mut exercise.remarks);
        }
        // Time to read, before anything moves.
        exercise.due = exercise.due.map(|due| due + pause * 2);
        exercise
    }

    /// The board, and the count if the step shows one.
    pub fn view(&self) -> View<'_> {
        self.replay.view()
    }

    /// How it stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The colour that the learner plays.
    pub fn learner(&self) -> Color {
        self.step.learner
    }

    /// Whether an answer is awaited now.
    pub fn is_waiting(&self) -> bool {
        self.status == Status::Open && self.due.is_none()
    }

    /// Whether that answer is to point something out, and not to play.
    pub fn is_pointing(&self) -> bool {
        self.is_waiting() && matches!(self.step.ask(self.node), Some(Ask::Pick(_)))
    }

    /// Whether passing is among the answers that the step has for now, right or wrong.
    pub fn offers_pass(&self) -> bool {
        self.is_waiting() && self.step.child_with(self.node, Action::Pass).is_some()
    }

    /// The rules of the game that the step offers to play next.
    pub fn invitation(&self) -> Option<Rules> {
        self.step.invitation
    }

    /// What is to be done.
    pub fn task(&self, language: Language) -> String {
        let words = remark::joined(&self.task, language);
        if words.is_empty() { Remark::ToPlay(self.step.learner).in_words(language) } else { words }
    }

    /// What there is to say about the last answer, which may be nothing.
    pub fn remark(&self, language: Language) -> String {
        remark::joined(&self.remarks, language)
    }

    /// The marks that the lesson puts on the board. A cross is on a point that was picked wrongly.
    pub fn marks(&self) -> Vec<Mark> {
        let (view, mut marks) = (self.view(), self.view().marks().to_vec());
        if let Some(Target { stones, color, .. }) = self.step.target.filter(|_| marks.is_empty()) {
            let left = stones.iter().filter(|&it| view.position().board().get(it) == Some(color));
            marks.extend(left.map(|point| Mark { symbol: Symbol::Triangle, point }));
        }
        // After a move off the tree, the point that was meant stays in sight.
        if self.refutation.is_some() {
            let meant = self.step.record()[self.node]
                .marks()
                .iter()
                .filter(|it| view.position().board().get(it.point).is_none());
            marks.extend(meant.filter(|it| it.symbol == Symbol::Circle).cloned());
        }
        marks.retain(|mark| Some(mark.point) != self.mispicked);
        marks.extend(self.mispicked.map(|point| Mark { symbol: Symbol::Cross, point }));
        marks
    }

    /// The points that have been rightly pointed out.
    pub fn picked(&self) -> PointSet {
        self.picked
    }

    /// The points that a hint has given away.
    pub fn hinted(&self) -> PointSet {
        self.hinted
    }

    pub(crate) fn step(&self) -> &Arc<Step> {
        &self.step
    }

    /// Whether there has been neither a mistake nor a hint.
    pub(crate) fn is_flawless(&self) -> bool {
        self.is_flawless
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.due
    }

    pub(crate) fn set_pause(&mut self, pause: Duration) {
        // A move that was due at once is the first of the step, which is yet to be read.
        self.due = self.due.map(|due| due + pause.saturating_sub(self.pause) * 3);
        self.pause = pause;
    }

    /// Plays one move, if one is due.
    pub(crate) fn poll(&mut self, now: Instant) -> Vec<Event> {
        if self.due.take_if(|due| *due <= now).is_none() {
            return Vec::new();
        }
        let Some(refutation) = &mut self.refutation else {
            return self.next_node().map_or(Vec::new(), |next| self.reach(next, now));
        };
        let action = refutation.pop_front();
        self.due = (!refutation.is_empty()).then(|| now + self.pause);
        action.map_or(Vec::new(), |it| self.replay.study(Study::Play(it), now))
    }

    /// While moves are playing themselves, any answer only brings them to their end.
    pub(crate) fn answer(&mut self, action: Action, now: Instant) -> Vec<Event> {
        if self.due.is_some() {
            let mut events = Vec::new();
            while let Some(due) = self.due {
                events.extend(self.poll(due));
            }
            return events;
        }
        let ask = match self.status {
            Status::Wrong => return self.retry(now),
            Status::Open => self.step.ask(self.node),
            Status::Solved => None,
        };
        let Some(ask) = ask else { return Vec::new() };
        let (game, known) = (self.game(), self.step.child_with(self.node, action));
        (self.remarks, self.mispicked, self.hinted) = (Vec::new(), None, PointSet::EMPTY);
        match (ask, known, game.check(action)) {
            (_, _, Err(stray @ IllegalMove::OffBoard { .. })) => refusal(stray),
            (Ask::Pick(points), ..) => self.pick(points, action, now),
            (Ask::Try(point), _, Err(illegal)) if illegal.point() == point => {
                self.go_on(now);
                refusal(illegal)
            }
            (_, Some(node), _) => {
                if !self.step.is_right(node) {
                    self.fail();
                }
                self.reach(node, now)
            }
            (_, None, Err(illegal)) => refusal(illegal),
            (Ask::AnyMove, ..) if action != Action::Pass => {
                let events = self.play(action, now);
                let praise = self.step.way_on(self.node).and_then(|next| self.step.text(next));
                (self.status, self.remarks) =
                    (Status::Solved, vec![praise.map_or(Remark::Right, Remark::Said)]);
                events
            }
            _ => {
                self.fail();
                let events = self.play(action, now);
                let (line, remark) =
                    refutation::of(&self.step, self.node, self.view().request().game);
                self.due = (!line.is_empty()).then(|| now + self.pause);
                (self.refutation, self.remarks) = (Some(line.into()), vec![remark]);
                events
            }
        }
    }

    /// Goes back to just before a wrong answer, or else to the start.
    pub(crate) fn retry(&mut self, now: Instant) -> Vec<Event> {
        if self.status == Status::Wrong {
            (self.node, self.status, self.due) = (self.asked_at, Status::Open, None);
            (self.remarks, self.refutation) = (Vec::new(), None);
            self.replay.seek(Seek::Node(self.node));
        } else {
            *self = Exercise {
                is_flawless: self.is_flawless,
                ..Exercise::new(self.step.clone(), self.pause, now)
            };
        }
        vec![Event::Jumped(self.view().number())]
    }

    pub(crate) fn hint(&mut self, now: Instant) -> Vec<Event> {
        let events = if self.status == Status::Wrong { self.retry(now) } else { Vec::new() };
        let answer = || self.step.record()[self.step.way_on(self.node)?].play()?.action.point();
        let point = match self.step.ask(self.node).filter(|_| self.is_waiting()) {
            None => return events,
            Some(Ask::Move) => answer(),
            Some(Ask::Try(point)) => Some(point),
            Some(Ask::Pick(points)) => (points - self.picked).iter().next(),
            Some(Ask::AnyMove) => {
                let vacant = self.view().position().board().vacant();
                vacant.iter().nth(vacant.len() as usize / 2)
            }
        };
        (self.hinted, self.mispicked, self.is_flawless) =
            (point.into_iter().collect(), None, false);
        self.remarks = vec![Remark::Hint(point.map_or(Action::Pass, Action::Place))];
        events
    }

    fn game(&self) -> Game {
        let mut game = self.view().request().game;
        game.set_to_move(self.step.learner);
        game
    }

    fn play(&mut self, action: Action, now: Instant) -> Vec<Event> {
        self.replay.study(Study::Turn(self.step.learner), now);
        self.replay.study(Study::Play(action), now)
    }

    fn fail(&mut self) {
        (self.status, self.is_flawless) = (Status::Wrong, false);
    }

    fn pick(&mut self, points: PointSet, action: Action, now: Instant) -> Vec<Event> {
        let Some(point) = action.point().filter(|&it| points.contains(it)) else {
            let reproof = self.step.reproof(self.node).map(|it| Remark::Said(it.text.clone()));
            (self.mispicked, self.is_flawless) = (action.point(), false);
            self.remarks = vec![reproof.unwrap_or(Remark::NotThere)];
            return Vec::new();
        };
        self.picked |= (self.view().position().board().chain(point) | point.into()) & points;
        match (points - self.picked).len() {
            0 => return self.go_on(now),
            left => self.remarks = vec![Remark::Left(left)],
        }
        Vec::new()
    }

    fn go_on(&mut self, now: Instant) -> Vec<Event> {
        match self.step.way_on(self.node) {
            Some(next) => self.reach(next, now),
            None => {
                (self.status, self.remarks) = (Status::Solved, vec![Remark::Right]);
                Vec::new()
            }
        }
    }

    /// The node that follows with no answer from the learner.
    fn next_node(&self) -> Option<NodeId> {
        match self.status {
            Status::Open => {
                self.step.way_on(self.node).filter(|_| self.step.ask(self.node).is_none())
            }
            _ => self.step.record()[self.node].first_child(),
        }
    }

    /// Goes to a node, and on to the next that has a move or asks for something.
    fn reach(&mut self, mut node: NodeId, now: Instant) -> Vec<Event> {
        let mut events = Vec::new();
        loop {
            self.node = node;
            events.push(self.replay.seek(Seek::Node(node)));
            self.remarks.extend(self.step.text(node).map(Remark::Said));
            if self.status == Status::Open
                && self.step.way_on(node).is_none()
                && self.step.ask(node).is_none()
            {
                self.status = Status::Solved;
            }
            match self.next_node() {
                Some(next) if self.step.record()[next].play().is_none() => node = next,
                Some(_) => break,
                None => {
                    self.come_to_rest();
                    break;
                }
            }
        }
        let step = self.view().last_step();
        if step.is_some_and(|_| self.step.record()[node].play().is_some()) {
            self.picked = PointSet::EMPTY;
        }
        // A capture takes longer to watch.
        let pauses = if step.is_some_and(|it| !it.captured.is_empty()) { 3 } else { 1 };
        self.due = self.next_node().map(|_| now + self.pause * pauses);
        events
    }

    fn come_to_rest(&mut self) {
        match self.status {
            Status::Open => {
                (self.asked_at, self.picked) = (self.node, PointSet::EMPTY);
                if self.remarks.is_empty() {
                    let has_begun = self.view().number() > go_core::MoveNumber::START;
                    self.remarks.extend(has_begun.then_some(Remark::GoOn));
                } else if self.task.is_empty() || self.step.kind != Kind::File {
                    // A teacher's comments on moves add to the task, where a lesson's give a new one.
                    self.task = std::mem::take(&mut self.remarks);
                }
            }
            _ if !self.remarks.is_empty() => {}
            Status::Wrong => self.remarks.push(Remark::Fails),
            Status::Solved => self.remarks.push(Remark::Right),
        }
    }
}

fn refusal(illegal: IllegalMove) -> Vec<Event> {
    vec![Event::Refused(Refusal::Illegal(illegal))]
}
