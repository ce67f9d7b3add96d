//! One game of a lesson's file, checked. `docs/reference/problem-files.md` gives its properties.

use std::collections::{BTreeMap, BTreeSet};

use go_core::{
    Action, Color, Game, Line, MoveNumber, NodeId, Point, PointSet, Record, Rules, Score, Symbol,
    Timeline,
};
use go_engine::{Fight, Rank};

use super::{
    Flaw, Kind, Text,
    answers::{self, first_move, has},
    origin::stored_identity,
    splitting,
    text::{Keyword, has_keyword},
};
use crate::{
    Choice, Reason, choices,
    own_mistakes::{PLAYED, REASON},
};

#[derive(Debug)]
pub(crate) struct LessonStep {
    /// The name under which progress on this step is stored.
    pub(crate) name: String,
    /// It changes when a teacher corrects the answer, and is 0 until then.
    pub(crate) revision: u32,
    pub(crate) timeline: Timeline,
    pub(crate) start: NodeId,
    pub(crate) learner: Color,
    pub(crate) target: Option<Target>,
    /// The game that is offered afterwards.
    pub(crate) invitation: Option<Rules>,
    pub(crate) kind: Kind,
    pub(crate) difficulty: Rank,
    /// The move of the learner's own game that the step is about: its number, and what it lost.
    pub(crate) own_mistake: Option<(MoveNumber, Action, Score)>,
    /// Why that move was a mistake, or else what would be wrong with a pass.
    pub(crate) reason: Option<Reason>,
    /// The answers, and the nodes on the way to them.
    right: BTreeSet<NodeId>,
    /// The nodes on the way to one that the opponent is to prefer.
    chosen: BTreeSet<NodeId>,
    prompts: BTreeMap<NodeId, Prompt>,
    wrong_move_responses: BTreeMap<NodeId, WrongMoveResponse>,
    losses: BTreeMap<NodeId, Vec<Choice>>,
}

/// The difficulty of a problem that gives none.
pub(crate) const EASIEST: Rank = Rank::kyu(25);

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
    /// Try moves, of which nothing can be said, since the file has no answer.
    Unjudged,
}

/// The response to a wrong move that is not in the step's tree.
#[derive(Clone, Debug)]
pub(crate) struct WrongMoveResponse {
    pub(crate) text: Text,
    /// The opponent replies on the first of these points that is legal.
    pub(crate) replies: Vec<Point>,
}

impl LessonStep {
    /// A problem, as far as it can be used, and its flaws.
    pub(super) fn new(name: String, mut timeline: Timeline, kind: Kind) -> (LessonStep, Vec<Flaw>) {
        let record = timeline.record();
        let learner = answers::learner(record).unwrap_or(record.start().to_move());
        let skipped = answers::skipped_side(record);
        let (mut right, is_marked) = answers::right_nodes(record, learner);
        let is_last = |id: NodeId| record.children(id).all(|it| !right.contains(&it));
        let answers: Vec<NodeId> = right.iter().copied().filter(|&it| is_last(it)).collect();
        let illegal = splitting::cut_illegal_moves(&mut timeline);
        let mut flaws: Vec<Flaw> = illegal.into_iter().map(Flaw::IllegalMove).collect();
        let record = timeline.record();
        if !flaws.is_empty() {
            // The start of an answer that cannot be played out is no answer.
            let left = answers.into_iter().filter(|&it| record.contains(it));
            right = answers::on_the_way_to(record, left);
        }
        let has_move =
            right.iter().any(|&id| record[id].play().is_some_and(|it| it.color == learner));
        let nodes = answers::branch(record, NodeId::ROOT);
        let adds_stones = |id: NodeId| {
            record[id]
                .setup()
                .is_some_and(|it| Color::BOTH.iter().any(|&side| !it.stones(side).is_empty()))
        };
        let has_late_stones = kind == Kind::File
            && right.iter().any(|&id| adds_stones(id) && !answers::is_task(record, id));
        let opening = answers::opening(record);
        let mut step = LessonStep::blank(name, timeline, learner, kind, right);
        flaws.extend(nodes.into_iter().filter_map(|id| step.read_properties(id).err()));
        if !has_move && step.prompts.is_empty() {
            step.right = step.record().ancestry(opening).collect();
            step.prompts.insert(opening, Prompt::Unjudged);
            flaws.extend(flaws.is_empty().then_some(Flaw::NoAnswer));
        } else if !is_marked && step.prompts.is_empty() {
            flaws.push(Flaw::Unmarked);
        }
        flaws.extend(skipped.map(Flaw::WrongColorFirst));
        flaws.extend(has_late_stones.then_some(Flaw::StonesAfterMove));
        (step, flaws)
    }

    /// A game of one line, all of which is right.
    pub(super) fn of_game(timeline: Timeline, start: MoveNumber) -> Option<LessonStep> {
        let line = Line::main(timeline.record());
        let learner = timeline.record()[line.node_of(start.next())?].play()?.color;
        let right = line.nodes().iter().copied().collect();
        let step = LessonStep::blank(String::new(), timeline, learner, Kind::Game, right);
        Some(LessonStep { start: line.node_after(start), ..step })
    }

    fn blank(
        name: String,
        timeline: Timeline,
        learner: Color,
        kind: Kind,
        right: BTreeSet<NodeId>,
    ) -> LessonStep {
        let record = timeline.record();
        let nodes = answers::branch(record, NodeId::ROOT).into_iter();
        let choices = nodes.filter(|&id| has_keyword(record[id].comment(), Keyword::Choice));
        LessonStep {
            name,
            revision: stored_identity(record).map_or(0, |it| it.1),
            chosen: answers::on_the_way_to(record, choices),
            timeline,
            start: NodeId::ROOT,
            learner,
            target: None,
            invitation: None,
            kind,
            difficulty: EASIEST,
            own_mistake: None,
            reason: None,
            right,
            prompts: BTreeMap::new(),
            wrong_move_responses: BTreeMap::new(),
            losses: BTreeMap::new(),
        }
    }

    /// Whether its file gives it an id, which then does not depend on its place there.
    pub(crate) fn has_own_id(&self) -> bool {
        stored_identity(self.record()).is_some()
    }

    pub(crate) fn has_answer(&self) -> bool {
        self.prompts.values().all(|&it| it != Prompt::Unjudged)
    }

    /// The part of its name that it shares with the others of its file.
    pub(crate) fn set(&self) -> &str {
        self.name.rsplit_once('/').map_or("", |it| it.0)
    }

    /// Whether the moves at a node have been weighed. A lesson leaves out those that are as bad as a pass.
    pub(crate) fn is_weighed(&self, id: NodeId) -> bool {
        self.losses.contains_key(&id)
    }

    /// What the best move that is no answer loses.
    pub(crate) fn least_loss(&self) -> Option<Score> {
        self.losses.values().flatten().map(|it| it.loss).min()
    }

    /// What a move that is no answer has been weighed to lose.
    pub(crate) fn loss_of(&self, id: NodeId, action: Action) -> Option<Choice> {
        self.losses.get(&id)?.iter().copied().find(|it| it.action == action)
    }

    /// The learner's right moves at a node, the preferred one first.
    pub(crate) fn right_moves(&self, id: NodeId) -> impl Iterator<Item = Action> {
        let first = self.next_right_node(id);
        let nodes = self.record().children(id).map(|it| first_move(self.record(), it));
        let others = nodes.filter(move |&it| self.is_right(it) && Some(it) != first);
        first.into_iter().chain(others).filter_map(|it| Some(self.record()[it].play()?.action))
    }

    /// The last node of each right line that goes on from a node, the preferred one first.
    pub(crate) fn right_ends(&self, id: NodeId) -> Vec<NodeId> {
        let record = self.record();
        let preferred = std::iter::successors(Some(id), |&it| self.next_right_node(it)).last();
        let mut ends = answers::branch(record, id);
        ends.retain(|&it| it != id && self.is_right(it) && self.next_right_node(it).is_none());
        ends.sort_by_key(|&it| (Some(it) != preferred, it));
        ends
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

    /// Whether a node has a move of the learner's.
    pub(crate) fn is_learners(&self, id: NodeId) -> bool {
        self.record()[id].play().is_some_and(|it| it.color == self.learner)
    }

    /// The next node on the way to an answer.
    pub(crate) fn next_right_node(&self, id: NodeId) -> Option<NodeId> {
        let record = self.record();
        let rank = |&id: &NodeId| {
            (has_keyword(record[id].comment(), Keyword::NotThis), !self.chosen.contains(&id))
        };
        record
            .children(id)
            .map(|child| first_move(record, child))
            .filter(|&it| self.is_right(it))
            .min_by_key(rank)
    }

    /// The node that follows in a line that plays itself.
    pub(crate) fn next_node(&self, id: NodeId) -> Option<NodeId> {
        self.record().children(id).min_by_key(|it| !self.chosen.contains(it))
    }

    /// The moves that lead to each right move of the learner's.
    pub(crate) fn right_lines(&self) -> BTreeSet<Vec<String>> {
        let record = self.record();
        let line = |&id: &NodeId| {
            record.ancestry(id).filter_map(|it| Some(record[it].play()?.to_string())).collect()
        };
        self.right.iter().filter(|&&id| self.is_learners(id)).map(line).collect()
    }

    /// What the learner is to do at a node, or `None` if play goes on by itself.
    pub(crate) fn prompt(&self, id: NodeId) -> Option<Prompt> {
        if let Some(&prompt) = self.prompts.get(&id) {
            return Some(prompt);
        }
        let next = self.next_right_node(id)?;
        (self.is_learners(next) && !has(self.record(), next, "XA")).then_some(Prompt::Move)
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
        let may_have_keywords = !answers::is_task(self.record(), id);
        Text::of_comment(self.record()[id].comment(), may_have_keywords, self.kind)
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
                    if Game::at(self.record(), id).check(Action::Place(point)).is_ok() {
                        return Err(bad());
                    }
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
                ("XD", rank) => self.difficulty = rank.parse().map_err(|_| bad())?,
                (choices::LOSSES, _) => {
                    let listed: Option<Vec<_>> =
                        property.values.iter().map(|it| choices::read(it)).collect();
                    self.losses.insert(id, listed.ok_or_else(bad)?.concat());
                }
                (PLAYED, played) => {
                    let mut words = played.split(' ');
                    let mut read = || {
                        Some((
                            MoveNumber(words.next()?.parse().ok()?),
                            words.next()?.parse().ok()?,
                            words.next()?.parse().ok()?,
                        ))
                    };
                    self.own_mistake = Some(read().ok_or_else(bad)?);
                }
                (REASON, text) => self.reason = text.parse().ok(),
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
}
