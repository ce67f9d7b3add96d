//! What an answer leads to: the walk through the step's tree, and the moves that play themselves.

use go_core::{Action, Game, IllegalMove, NodeId, PointSet};
use go_session::{Event, Refusal, Seek, Study};
use web_time::Instant;

use super::{Exercise, Status, hinting::Hint, refutation, remark::Remark};
use crate::{Kind, lesson::Prompt};

impl Exercise {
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

    /// Plays all the moves that are to play themselves.
    pub(crate) fn hurry(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(due) = self.due {
            events.extend(self.poll(due));
        }
        events
    }

    /// Takes an answer. While moves are playing themselves, it only skips to their end.
    pub(crate) fn answer(&mut self, action: Action, now: Instant) -> Vec<Event> {
        if self.due.is_some() {
            return self.hurry();
        }
        let prompt = match self.status {
            Status::Wrong if self.stone_in_hand().is_some() => {
                return self.play_further(action, now);
            }
            Status::Wrong if self.question().is_some() => return Vec::new(),
            Status::Wrong => return self.retry(now),
            Status::Open => self.step.prompt(self.node),
            Status::Solved => None,
        };
        let Some(prompt) = prompt else { return Vec::new() };
        if prompt == Prompt::Unjudged {
            self.replay.seek(Seek::Node(self.node));
        }
        let game = self.game();
        let known = self.step.child_with(self.node, action);
        self.remarks = Vec::new();
        self.mispicked = None;
        match (prompt, known, game.check(action)) {
            (_, _, Err(stray @ IllegalMove::OffBoard { .. })) => refusal(stray),
            (Prompt::Pick(points), ..) => self.pick(points, action, now),
            (Prompt::Try(point), _, Err(illegal)) if illegal.point() == point => {
                self.go_on(now);
                refusal(illegal)
            }
            (Prompt::Unjudged, _, Ok(())) => {
                self.remarks = vec![Remark::Unjudged];
                self.play(action, now)
            }
            (_, Some(node), _) if prompt != Prompt::Unjudged => {
                if !self.step.is_right(node) {
                    self.fail();
                }
                self.reach(node, now)
            }
            (_, _, Err(illegal)) => refusal(illegal),
            (Prompt::AnyMove, ..) if action != Action::Pass => {
                let events = self.play(action, now);
                let praise =
                    self.step.next_right_node(self.node).and_then(|next| self.step.text(next));
                self.status = Status::Solved;
                self.remarks = vec![praise.map_or(Remark::Right, Remark::Said)];
                events
            }
            _ => {
                self.fail();
                let events = self.play(action, now);
                let (line, remarks) =
                    refutation::of(&self.step, self.node, action, self.view().request().game);
                self.due = (!line.is_empty()).then(|| now + self.pause);
                self.refutation = Some(line.into());
                self.remarks = remarks;
                events
            }
        }
    }

    /// Goes back to just before a wrong answer, or else to the start.
    pub(crate) fn retry(&mut self, now: Instant) -> Vec<Event> {
        if self.status == Status::Wrong {
            self.node = self.asked_at;
            self.status = Status::Open;
            self.due = None;
            self.remarks = Vec::new();
            self.refutation = None;
            self.is_playing_on = false;
            self.replay.seek(Seek::Node(self.node));
        } else {
            *self = Exercise {
                is_flawless: self.is_flawless,
                ..Exercise::new(self.step.clone(), self.pause, now)
            };
        }
        vec![Event::Jumped(self.view().number())]
    }

    pub(super) fn game(&self) -> Game {
        let mut game = self.view().request().game;
        game.set_to_move(self.step.learner);
        game
    }

    pub(super) fn play(&mut self, action: Action, now: Instant) -> Vec<Event> {
        self.replay.study(Study::Turn(self.step.learner), now);
        self.replay.study(Study::Play(action), now)
    }

    fn fail(&mut self) {
        self.status = Status::Wrong;
        self.is_flawless = false;
    }

    fn pick(&mut self, points: PointSet, action: Action, now: Instant) -> Vec<Event> {
        let Some(point) = action.point().filter(|&it| points.contains(it)) else {
            let wrong_move_response =
                self.step.wrong_move_response(self.node).map(|it| Remark::Said(it.text.clone()));
            self.mispicked = action.point();
            self.is_flawless = false;
            self.remarks = vec![wrong_move_response.unwrap_or(Remark::NotThere)];
            return Vec::new();
        };
        self.hint = Hint::None;
        self.picked |= (self.view().position().board().chain(point) | point.into()) & points;
        match (points - self.picked).len() {
            0 => return self.go_on(now),
            left => self.remarks = vec![Remark::Left(left)],
        }
        Vec::new()
    }

    fn go_on(&mut self, now: Instant) -> Vec<Event> {
        if let Some(next) = self.step.next_right_node(self.node) {
            return self.reach(next, now);
        }
        self.status = Status::Solved;
        self.remarks = vec![Remark::Right];
        Vec::new()
    }

    /// The node that follows with no answer from the learner.
    fn next_node(&self) -> Option<NodeId> {
        match self.status {
            Status::Open if self.step.prompt(self.node).is_some() => None,
            Status::Open => self.step.next_right_node(self.node),
            Status::Wrong | Status::Solved => self.step.next_node(self.node),
        }
    }

    /// Goes to a node, and on to the next that has a move or asks for something.
    pub(super) fn reach(&mut self, mut node: NodeId, now: Instant) -> Vec<Event> {
        let mut events = Vec::new();
        loop {
            self.node = node;
            events.push(self.replay.seek(Seek::Node(node)));
            self.remarks.extend(self.step.text(node).map(Remark::Said));
            if self.status == Status::Open
                && self.step.next_right_node(node).is_none()
                && self.step.prompt(node).is_none()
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
                // A wrong try leaves the hints so far, but a new question starts them afresh.
                self.hint = Hint::None;
                self.asked_at = self.node;
                self.picked = PointSet::EMPTY;
                if self.remarks.is_empty() {
                    let step = &self.step;
                    let has_begun =
                        step.record().ancestry(self.node).any(|id| step.is_learners(id));
                    if has_begun && step.kind != Kind::Game {
                        self.remarks.push(Remark::GoOn);
                    }
                } else if self.task.is_empty()
                    || matches!(self.step.kind, Kind::Lesson | Kind::Practice)
                {
                    // A teacher's comments on moves add to the task, where a lesson's give a new one.
                    self.task = std::mem::take(&mut self.remarks);
                }
            }
            Status::Solved if self.step.kind == Kind::Game => self.remarks.push(Remark::GameOver),
            _ if !self.remarks.is_empty() => {}
            Status::Solved if self.step.own_mistake.is_some() => {
                self.remarks.extend(Remark::on_mending(&self.step, self.asked_at))
            }
            Status::Wrong => self.remarks.push(Remark::Fails),
            Status::Solved => self
                .remarks
                .push(Remark::on_solving(&self.step, self.node).unwrap_or(Remark::Right)),
        }
    }
}

pub(super) fn refusal(illegal: IllegalMove) -> Vec<Event> {
    vec![Event::Refused(Refusal::Illegal(illegal))]
}
