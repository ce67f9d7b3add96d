//! One game of a lesson's file, checked. `docs/learning.md` gives its properties.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use go_core::{
    Action, Color, Game, IllegalMove, NodeId, Point, PointSet, Record, Rules, Symbol, Timeline,
};

use go_engine::Fight;

use super::{
    Flaw, Kind, Text,
    answers::{self, first_move, has},
    text::{Keyword, has_keyword},
};

#[derive(Debug)]
pub(crate) struct LessonStep {
    /// The name under which progress on this step is stored.
    pub(crate) name: String,
    pub(crate) timeline: Arc<Timeline>,
    pub(crate) learner: Color,
    pub(crate) target: Option<Target>,
    /// The game that is offered afterwards.
    pub(crate) invitation: Option<Rules>,
    pub(crate) kind: Kind,
    /// The answers, and the nodes on the way to them.
    right: BTreeSet<NodeId>,
    prompts: BTreeMap<NodeId, Prompt>,
    wrong_move_responses: BTreeMap<NodeId, WrongMoveResponse>,
}

/// The stones that a step is about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub(crate) goal: Goal,
    pub(crate) stones: PointSet,
    pub(crate) color: Color,
    /// One stone of the largest marked chain.
    pub(crate) key_stone: Point,
    /// The node that marks the stones.
    pub(crate) node: NodeId,
}

/// What is to become of the marked stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Capture,
    Save,
    Kill,
    Live,
}

/// What the learner is to do at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    /// Play one of the moves that follow in the tree.
    Move,
    AnyMove,
    /// Point at each of these points.
    Pick(PointSet),
    /// Try a move that the rules refuse.
    Try(Point),
}

/// The response to a wrong move that is not in the step's tree.
#[derive(Clone, Debug)]
pub(crate) struct WrongMoveResponse {
    pub(crate) text: Text,
    /// The opponent replies on the first of these points that is legal.
    pub(crate) replies: Vec<Point>,
}

impl LessonStep {
    /// The problem that starts at `top`.
    pub(super) fn new(
        name: String,
        timeline: Arc<Timeline>,
        top: NodeId,
        kind: Kind,
    ) -> Result<LessonStep, Flaw> {
        let record = timeline.record();
        let mover = answers::learner(timeline.record(), top);
        let learner = mover.unwrap_or(record.start().to_move());
        let right = answers::right_nodes(record, top, learner);
        let nodes = answers::branch(record, top);
        let has_move =
            right.iter().any(|&id| record[id].play().is_some_and(|it| it.color == learner));
        let mut step = LessonStep {
            name,
            learner,
            timeline,
            target: None,
            invitation: None,
            kind,
            right,
            prompts: BTreeMap::new(),
            wrong_move_responses: BTreeMap::new(),
        };
        nodes.into_iter().try_for_each(|id| step.read_properties(id))?;
        step.right.iter().try_for_each(|&id| step.check_move(id))?;
        if has_move || !step.prompts.is_empty() { Ok(step) } else { Err(Flaw::NoAnswer) }
    }

    /// The fight over the step's marked stones.
    pub(crate) fn fight(&self) -> Option<Fight> {
        let target = self.target?;
        Fight::over(self.timeline.position(target.node).board(), target.key_stone)
    }

    pub(crate) fn record(&self) -> &Record {
        self.timeline.record()
    }

    pub(crate) fn is_right(&self, id: NodeId) -> bool {
        self.right.contains(&id)
    }

    /// The next node on the way to an answer.
    pub(crate) fn next_right_node(&self, id: NodeId) -> Option<NodeId> {
        let record = self.record();
        let rank = |&id: &NodeId| {
            (
                has_keyword(record[id].comment(), Keyword::NotThis),
                !has_keyword(record[id].comment(), Keyword::Choice),
            )
        };
        record
            .children(id)
            .map(|child| first_move(record, child))
            .filter(|&it| self.is_right(it))
            .min_by_key(rank)
    }

    /// What the learner is to do at a node, or `None` if play goes on by itself.
    pub(crate) fn prompt(&self, id: NodeId) -> Option<Prompt> {
        let is_learners = |next| {
            let play = self.record()[next].play();
            play.is_some_and(|it| it.color == self.learner) && !has(self.record(), next, "XA")
        };
        self.prompts
            .get(&id)
            .copied()
            .or(self.next_right_node(id).is_some_and(is_learners).then_some(Prompt::Move))
    }

    /// The node that has this move of the learner's. A right one comes before a wrong one.
    pub(crate) fn child_with(&self, id: NodeId, action: Action) -> Option<NodeId> {
        let record = self.record();
        let play = Some(go_core::Move { color: self.learner, action });
        record
            .children(id)
            .map(|it| first_move(record, it))
            .filter(|&it| record[it].play() == play)
            .min_by_key(|&it| !self.is_right(it))
    }

    pub(crate) fn text(&self, id: NodeId) -> Option<Text> {
        Text::of_comment(self.record()[id].comment(), id != NodeId::ROOT, self.kind)
    }

    pub(crate) fn wrong_move_response(&self, id: NodeId) -> Option<&WrongMoveResponse> {
        self.record().ancestry(id).find_map(|id| self.wrong_move_responses.get(&id))
    }

    fn read_properties(&mut self, id: NodeId) -> Result<(), Flaw> {
        for property in self.record()[id].properties().to_vec() {
            let bad =
                || Flaw::BadProperty(format!("{}[{}]", property.name, property.values.join("][")));
            let size = self.record().size();
            let points = |names: &str| {
                let point = |name: &str| name.parse().ok().filter(|&it| size.contains(it));
                names.split_whitespace().map(point).collect::<Option<Vec<Point>>>().ok_or_else(bad)
            };
            let value = |index: usize| property.values.get(index).map_or("", |it| it.trim());
            match (property.name.as_str(), value(0)) {
                ("XT", "any") => {
                    self.prompts.insert(id, Prompt::AnyMove);
                }
                ("XT", "pick") if !value(1).is_empty() => {
                    self.prompts.insert(id, Prompt::Pick(points(value(1))?.into_iter().collect()));
                }
                ("XT", "try") => {
                    let point = points(value(1))?.pop().ok_or_else(bad)?;
                    Game::at(self.record(), id)
                        .check(Action::Place(point))
                        .err()
                        .ok_or_else(bad)?;
                    self.prompts.insert(id, Prompt::Try(point));
                }
                ("XW", text) => {
                    let text = Text::new(text, self.kind);
                    let replies = points(value(1))?;
                    self.wrong_move_responses.insert(id, WrongMoveResponse { text, replies });
                }
                ("XG", "capture") => self.aim(id, Goal::Capture)?,
                ("XG", "save") => self.aim(id, Goal::Save)?,
                ("XG", "kill") => self.aim(id, Goal::Kill)?,
                ("XG", "live") => self.aim(id, Goal::Live)?,
                ("XN", "basic") => self.invitation = Some(Rules::Basic),
                ("XN", "capture") => self.invitation = Some(Rules::Capture),
                ("XT" | "XG" | "XN", _) => return Err(bad()),
                _ => {}
            }
        }
        Ok(())
    }

    fn aim(&mut self, id: NodeId, goal: Goal) -> Result<(), Flaw> {
        let position = self.timeline.position(id);
        let is_own = matches!(goal, Goal::Save | Goal::Live);
        let color = if is_own { self.learner } else { self.learner.opponent() };
        let marks = self.record()[id].marks().iter().filter(|mark| mark.symbol == Symbol::Triangle);
        let stones =
            marks.map(|mark| mark.point).collect::<PointSet>() & position.board().stones(color);
        let key_stone = stones
            .iter()
            .max_by_key(|&it| position.board().chain(it).len())
            .ok_or(Flaw::NoTarget)?;
        self.target = Some(Target { goal, stones, color, key_stone, node: id });
        Ok(())
    }

    /// Checks that a node's move is legal. A ko may be retaken, since files leave out threats.
    fn check_move(&self, id: NodeId) -> Result<(), Flaw> {
        let node = &self.record()[id];
        let Some((play, parent)) =
            node.play().zip(node.parent()).filter(|_| node.setup().is_none())
        else {
            return Ok(());
        };
        let mut game = Game::new(self.timeline.position(parent), Rules::Basic);
        game.set_to_move(play.color);
        game.check(play.action).map_err(|_: IllegalMove| Flaw::IllegalMove(play))
    }
}
