use std::sync::OnceLock;

use go_core::{
    Action, Color, Detail, Edit, Game, IllegalMove, Mark, Move, NodeId, Note, Point, Setup, Symbol,
    Transform,
};
use web_time::Instant;

use super::{Replay, correction::Side, history::Change};
use crate::{Event, Refusal};

/// A change that a person makes to the game in a [`Replay`], at the node that is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Study {
    /// Follows this move if the record has it, and else tries it as a variation. The main line of
    /// a game that has a result never grows: the variation then repeats its last move.
    Play(Action),
    /// Sets up a stone of this colour, or takes away one that is there already.
    Stone(Point, Color),
    /// Sets up whose turn it is.
    Turn(Color),
    /// Puts this mark in place of any other on its point, or takes it away if it is there.
    Mark(Mark),
    /// Labels a point with the first letter that is free, or takes away the label that it has.
    Letter(Point),
    /// Labels a point with the first number that is free, or takes away the label that it has.
    Number(Point),
    /// Replaces the comment.
    Comment(String),
    /// Replaces the comment as it is being typed. One undo takes back the whole run of edits.
    CommentFurther(String),
    /// Replaces some of the game's details.
    Describe(Vec<Detail>),
    /// Deletes the node and all that follows it.
    Delete,
    /// Makes the line through this node the main line.
    Promote,
    /// Has this variation change places with the one before it, at the nearest branch above.
    MoveUp,
    /// Has this variation change places with the one after it.
    MoveDown,
    /// Replaces this node's move with another of its colour, and keeps all that follows.
    Replace(Action),
    /// Puts a move between this node and all that follows it.
    Insert(Action),
    /// Takes out this node's move, and keeps its comment and all that follows.
    RemoveMove,
    /// Turns or mirrors the whole game, or exchanges its colours. The players then keep their
    /// stones, so names, komi and the result change sides too.
    Transform(Transform),
    /// Takes back the last change.
    Undo,
    /// Makes again the last change that was taken back.
    Redo,
    /// Starts another problem, on an empty board with Black to play: a variation at the very start.
    NewProblem,
    /// Moves any stones that were set up after a move, on the way here, to the start of the problem.
    GatherStones,
}

impl Replay {
    /// Makes a change and records it, or answers with one [`Event::Refused`].
    pub fn study(&mut self, study: Study, now: Instant) -> Vec<Event> {
        self.pause();
        let event = self.carry_out(study).unwrap_or_else(Event::Refused);
        self.saving.flush(now).into_iter().chain([event]).collect()
    }

    /// Records notes that no person wrote, such as a review. They are no step to undo, and the
    /// replay stays where it is.
    pub fn keep_notes(&mut self, notes: Vec<Edit>, now: Instant) -> Option<Event> {
        for edit in notes {
            if self.timeline.apply(edit.clone()).is_ok() {
                self.saving.recorder.record(&edit, &self.timeline);
            }
        }
        self.saving.flush(now)
    }

    /// Whether a change would alter the moves of the main line.
    pub fn cuts_main_line(&self, study: &Study) -> bool {
        let is_on_main_line = || self.timeline.record().main_nodes().any(|id| id == self.node);
        match study {
            Study::Delete => self.can_delete() && is_on_main_line(),
            Study::Replace(_) | Study::RemoveMove => self.node != NodeId::ROOT && is_on_main_line(),
            Study::Stone(..) | Study::Turn(_) => self.holds_problems,
            Study::GatherStones => self.timeline.record().ancestry(self.node).any(|id| {
                id != self.start_of_problem() && self.timeline.record()[id].setup().is_some()
            }),
            Study::Insert(_) => is_on_main_line(),
            Study::Promote | Study::MoveUp | Study::MoveDown | Study::Transform(_) => true,
            _ => false,
        }
    }

    /// Whether [`Study::Redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }

    fn carry_out(&mut self, study: Study) -> Result<Event, Refusal> {
        // Stones that were set up after a move would be missing when the problem is solved.
        if self.holds_problems && matches!(study, Study::Stone(..) | Study::Turn(_)) {
            self.jump(self.start_of_problem());
        }
        let mut change = Change { edits: Vec::new(), from: self.node, to: self.node };
        let mut event = Event::Edited;
        match study {
            Study::Play(action) => return self.try_move(action, change),
            Study::Stone(point, color) => {
                let stone = (self.stone_at(point)? != Some(color)).then_some(color);
                let may_inherit = !self.holds_problems;
                self.set_up(&mut change, |setup, before| {
                    match may_inherit && before(point) == stone {
                        true => setup.leave_alone(point.into()),
                        false => setup.put(point.into(), stone),
                    }
                });
            }
            Study::Turn(color) if color == self.position.to_move() => {}
            Study::Turn(color) => {
                self.set_up(&mut change, |setup, _| setup.set_to_move(Some(color)))
            }
            Study::Mark(mark) => {
                let symbol = (!self.view().marks().contains(&mark)).then_some(mark.symbol);
                change.edits.push(self.marking(mark.point, symbol)?);
            }
            Study::Letter(point) => {
                change.edits.push(self.labelling(point, ('A'..='Z').chain('a'..='z'))?)
            }
            Study::Number(point) => change.edits.push(self.labelling(point, 1..)?),
            Study::Comment(text) => {
                change.edits.push(Edit::Annotate(self.node, Note::Comment(text)))
            }
            Study::CommentFurther(text) if text == self.view().comment() => {}
            Study::CommentFurther(text) => {
                self.carry_out(Study::Comment(text))?;
                self.history.join_comments();
            }
            Study::Describe(details) => change.edits = self.describing(details),
            Study::NewProblem => change = self.new_problem(),
            Study::GatherStones => change = self.gathering_stones(),
            Study::Promote => change = self.promotion()?,
            Study::MoveUp => change = self.exchange(Side::Before)?,
            Study::MoveDown => change = self.exchange(Side::After)?,
            Study::Replace(action) => return self.replace(action),
            Study::Insert(action) => return self.insert(action),
            Study::RemoveMove => return self.remove_move(),
            Study::Transform(transform) => return self.transform(transform),
            Study::Delete => {
                let Some(parent) = self.timeline.record()[self.node].parent() else {
                    return self.commit(self.without_first_problem()?).map(|()| event);
                };
                change.to = parent;
                change.edits.push(Edit::Remove(self.node));
                event = Event::Deleted(self.branch_size());
            }
            Study::Undo => {
                let change = self.history.undo.pop().ok_or(Refusal::NothingToUndo)?;
                let inverse = self.make(change)?;
                self.history.redo.push(inverse);
                return Ok(Event::Edited);
            }
            Study::Redo => {
                let change = self.history.redo.pop().ok_or(Refusal::NothingToRedo)?;
                let inverse = self.make(change)?;
                self.history.undo.push(inverse);
                return Ok(Event::Edited);
            }
        }
        self.commit(change).map(|()| event)
    }

    fn try_move(&mut self, action: Action, mut change: Change) -> Result<Event, Refusal> {
        let record = self.timeline.record();
        let play = Move { color: self.position.to_move(), action };
        // A recorded move is followed whatever its colour, and legal or not.
        let known = |parent| {
            record
                .children(parent)
                .find(|&id| record[id].play().is_some_and(|it| it.action == action))
        };
        change.to = match known(self.node).or_else(|| known(self.repeated_last_node()?)) {
            Some(id) => id,
            None => {
                Game::at(record, self.node).check(action)?;
                self.add_child(&mut change, Some(play))
            }
        };
        self.commit(change)?;
        Ok(self.view().last_step().map_or(Event::Edited, Event::Played))
    }

    /// Plans each detail's change in the place that gives it to this line: a node, or else the game.
    fn describing(&self, details: Vec<Detail>) -> Vec<Edit> {
        let record = self.timeline.record();
        let nodes = self.line.nodes().iter().rev();
        let mut places: Vec<_> =
            nodes.filter_map(|&id| Some((id, record[id].details()?.clone()))).collect();
        let homes: Vec<_> =
            details.iter().map(|it| places.iter().position(|(_, own)| own.speaks_of(it))).collect();
        let mut edits = Vec::new();
        for (detail, home) in details.into_iter().zip(homes) {
            match home {
                Some(index) => places[index].1.set(detail),
                None => edits.push(Edit::Describe(detail)),
            }
        }
        let note = |(id, own)| Edit::Annotate(id, Note::Details(Some(Box::new(own))));
        edits.into_iter().chain(places.into_iter().map(note)).collect()
    }

    fn ends_the_game(&self) -> bool {
        Some(self.node) == self.finish
            && self.node != NodeId::ROOT
            && self.details.outcome().is_some()
    }

    /// The variation that repeats a finished game's last node, so that moves can be tried after it.
    fn repeated_last_node(&self) -> Option<NodeId> {
        let record = self.timeline.record();
        let node = &self.timeline.record()[self.node];
        let mut others = record.children(node.parent().filter(|_| self.ends_the_game())?).skip(1);
        others.find(|&id| record[id].play() == node.play() && record[id].setup() == node.setup())
    }

    /// Plans a node that continues from the position shown, and returns the id that it will have.
    fn add_child(&self, change: &mut Change, play: Option<Move>) -> NodeId {
        let record = self.timeline.record();
        let node = &record[self.node];
        let mut fresh = NodeId(record.newest().0 + 1);
        let mut parent = self.repeated_last_node().unwrap_or(self.node);
        if let Some(above) = node.parent().filter(|_| self.ends_the_game() && parent == self.node) {
            change.edits.push(Edit::Add(above, node.play()));
            let setup = node.setup().map(|setup| Note::Setup(Box::new(setup.clone())));
            change.edits.extend(setup.map(|note| Edit::Annotate(fresh, note)));
            parent = fresh;
            fresh = NodeId(fresh.0 + 1);
        }
        change.edits.push(Edit::Add(parent, play));
        fresh
    }

    /// Plans a change of set-up, in a new node if this one has a move or, in a game, if any follows.
    /// `arrange` is also told what stood on each point before that node.
    fn set_up(
        &self,
        change: &mut Change,
        arrange: impl FnOnce(&mut Setup, &dyn Fn(Point) -> Option<Color>),
    ) {
        let node = &self.timeline.record()[self.node];
        let is_last = node.first_child().is_none() && !self.ends_the_game();
        let is_open = node.play().is_none() && (is_last || self.holds_problems);
        let (mut setup, before) = if is_open {
            let before = node.parent().map(|parent| self.timeline.position(parent));
            (node.setup().cloned().unwrap_or_default(), before)
        } else {
            change.to = self.add_child(change, None);
            (Setup::default(), Some(self.position.clone()))
        };
        arrange(&mut setup, &|point| before.as_ref()?.board().get(point));
        change.edits.push(Edit::Annotate(change.to, Note::Setup(Box::new(setup))));
    }

    fn stone_at(&self, point: Point) -> Result<Option<Color>, Refusal> {
        let board = self.position.board();
        let size = self.position.board().size();
        size.contains(point)
            .then(|| board.get(point))
            .ok_or(IllegalMove::OffBoard { point, size }.into())
    }

    fn marking(&self, point: Point, symbol: Option<Symbol>) -> Result<Edit, Refusal> {
        self.stone_at(point)?;
        let others = self.view().marks().iter().filter(|mark| mark.point != point).cloned();
        let marks = others.chain(symbol.map(|symbol| Mark { symbol, point })).collect();
        Ok(Edit::Annotate(self.node, Note::Marks(marks)))
    }

    fn labelling(
        &self,
        point: Point,
        series: impl Iterator<Item = impl ToString>,
    ) -> Result<Edit, Refusal> {
        let marks = self.view().marks();
        let is_labelled =
            marks.iter().any(|mark| mark.point == point && matches!(mark.symbol, Symbol::Label(_)));
        let mut labels = series.map(|name| Symbol::Label(name.to_string()));
        let free = labels.find(|label| marks.iter().all(|mark| mark.symbol != *label));
        self.marking(point, free.filter(|_| !is_labelled))
    }

    fn branch_size(&self) -> usize {
        let mut waiting = vec![self.node];
        let mut size = 0;
        while let Some(id) = waiting.pop() {
            waiting.extend(self.timeline.record().children(id));
            size += 1;
        }
        size
    }

    /// Applies a new change and adds it to the history, leaving out edits that have no effect.
    fn commit(&mut self, mut change: Change) -> Result<(), Refusal> {
        let record = self.timeline.record();
        let has_effect = |edit: &Edit| match edit {
            Edit::Annotate(id, _) if *id > record.newest() => true,
            _ => record.inverse(edit) != *edit,
        };
        change.edits.retain(has_effect);
        if change.edits.is_empty() {
            self.jump(change.to);
        } else {
            self.commit_all(change)?;
        }
        Ok(())
    }

    /// Applies every edit of a new change, and adds it to the history.
    pub(super) fn commit_all(&mut self, change: Change) -> Result<(), Refusal> {
        let inverse = self.make(change)?;
        self.history.undo.push(inverse);
        self.history.redo.clear();
        Ok(())
    }

    /// Applies a change, and returns the change that reverses it.
    fn make(&mut self, Change { edits, from, to }: Change) -> Result<Change, Refusal> {
        let mut inverse = Change { edits: Vec::new(), from: to, to: from };
        let made = edits.into_iter().try_for_each(|edit| {
            let undoing = self.timeline.record().inverse(&edit);
            self.timeline.apply(edit.clone()).map_err(|_| Refusal::RecordFull)?;
            self.saving.recorder.record(&edit, &self.timeline);
            inverse.edits.push(undoing);
            Ok(())
        });
        inverse.edits.reverse();
        let record = self.timeline.record();
        let to = if made.is_ok() { to } else { from };
        // A note on a move does not turn the replay off the variation that it was following.
        let stays = self.line.number_at(to).is_some() && record.contains(self.line.end());
        self.tree = OnceLock::new();
        self.follow(if stays { self.line.end() } else { to });
        self.jump(to);
        made.map(|()| inverse)
    }
}
