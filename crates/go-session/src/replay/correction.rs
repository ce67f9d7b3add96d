//! Changes to a record that keep what follows: a wrong move put right, variations reordered, and
//! the board turned.
//!
//! A node never changes its move, its parent or its place among its siblings. So a correction adds
//! a copy of whatever is to follow the corrected move, and only then removes the original. A crash
//! half-way leaves both, and loses nothing.

use go_core::{
    Action, Color, Detail, Details, Edit, Field, Game, Handicap, Line, Move, MoveNumber, NodeId,
    Note, Outcome, Record, Score, Size, Transform,
};

use super::{Replay, Study, history::Change};
use crate::{Event, Refusal};

/// The properties that name points as people do: a node's name, the game's comment, and those of a lesson.
const NAMING_POINTS: [&str; 7] = ["N", "GC", "XT", "XW", "XL", "XO", "XY"];

/// Where a sibling is.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Before,
    After,
}

/// Edits that are tried on a copy of the record, so that one which does not fit changes nothing.
struct Plan {
    record: Record,
    edits: Vec<Edit>,
    /// Each node that was copied, with its copy.
    copies: Vec<(NodeId, NodeId)>,
}

impl Plan {
    fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.record.apply(edit.clone()).map_err(|_| Refusal::RecordFull)?;
        self.edits.push(edit);
        Ok(())
    }

    fn add(
        &mut self,
        parent: NodeId,
        play: Option<Move>,
        notes: Vec<Note>,
    ) -> Result<NodeId, Refusal> {
        self.apply(Edit::Add(parent, play))?;
        let id = self.record.newest();
        notes.into_iter().try_for_each(|note| self.apply(Edit::Annotate(id, note))).map(|()| id)
    }

    /// Adds copies of `tops`, with all below them, as the last children of `parent`.
    fn copy(&mut self, tops: &[NodeId], parent: NodeId) -> Result<(), Refusal> {
        let mut waiting: Vec<_> = tops.iter().rev().map(|&top| (top, parent)).collect();
        while let Some((id, parent)) = waiting.pop() {
            let copy = self.add(parent, self.record[id].play(), self.record[id].notes())?;
            self.copies.push((id, copy));
            waiting.extend(self.children(id).into_iter().rev().map(|child| (child, copy)));
        }
        Ok(())
    }

    fn remove(&mut self, nodes: &[NodeId]) -> Result<(), Refusal> {
        nodes.iter().try_for_each(|&id| self.apply(Edit::Remove(id)))
    }

    /// Makes `siblings` the last children of `parent`, in this order.
    fn move_to_end(&mut self, siblings: &[NodeId], parent: NodeId) -> Result<(), Refusal> {
        self.copy(siblings, parent)?;
        self.remove(siblings)
    }

    /// Turns the points that comments name, and those in the properties of a problem. `size` is the
    /// board's before the turn.
    fn rename_points(&mut self, transform: Transform, size: Size) -> Result<(), Refusal> {
        for id in (0..=self.record.newest().0).map(NodeId) {
            let node = &self.record[id];
            let comment = transform.text(node.comment(), size);
            let mut properties = node.properties().to_vec();
            for property in properties.iter_mut().filter(|it| NAMING_POINTS.contains(&&*it.name)) {
                property.values.iter_mut().for_each(|value| *value = transform.text(value, size));
            }
            let has_new_properties = properties != node.properties();
            if comment != node.comment() {
                self.apply(Edit::Annotate(id, Note::Comment(comment)))?;
            }
            if has_new_properties {
                self.apply(Edit::Annotate(id, Note::Properties(properties)))?;
            }
        }
        Ok(())
    }

    fn children(&self, id: NodeId) -> Vec<NodeId> {
        self.record.children(id).collect()
    }

    /// The children of `id`'s parent that come before it, and those that come after.
    fn siblings(&self, id: NodeId) -> [Vec<NodeId>; 2] {
        let all = self.record[id].parent().map_or(Vec::new(), |parent| self.children(parent));
        let (before, after) = all.into_iter().filter(|&it| it != id).partition(|&it| it < id);
        [before, after]
    }

    fn latest(&self, id: NodeId) -> NodeId {
        self.copies.iter().find(|it| it.0 == id).map_or(id, |it| it.1)
    }

    fn into_change(self, from: NodeId, to: NodeId) -> Change {
        Change { edits: self.edits, from, to }
    }
}

impl Replay {
    fn plan(&self) -> Plan {
        Plan { record: self.timeline.record().clone(), edits: Vec::new(), copies: Vec::new() }
    }

    /// Whether there is a move or a variation here for a correction to work on. The rules may still
    /// refuse it.
    pub fn can_correct(&self, study: &Study) -> bool {
        let record = self.timeline.record();
        let has_elder = |id| has_elder(record, id);
        match study {
            Study::Replace(_) | Study::RemoveMove => self.shown_move().is_ok(),
            Study::Promote => self.line.nodes().iter().copied().any(has_elder),
            Study::MoveUp => self.variation().is_some_and(has_elder),
            Study::MoveDown => {
                self.variation().is_some_and(|id| record[id].next_sibling().is_some())
            }
            _ => true,
        }
    }

    /// The first node of the variation that is shown: the nearest that has a sibling.
    fn variation(&self) -> Option<NodeId> {
        let record = self.timeline.record();
        record
            .ancestry(self.node)
            .find(|&id| record[id].next_sibling().is_some() || has_elder(record, id))
    }

    pub(super) fn promotion(&self) -> Result<Change, Refusal> {
        let mut plan = self.plan();
        for pair in self.line.nodes().windows(2) {
            let [elder, younger] = plan.siblings(pair[1]);
            if !elder.is_empty() {
                plan.move_to_end(&[elder, younger].concat(), pair[0])?;
            }
        }
        Some(plan.into_change(self.node, self.node))
            .filter(|it| !it.edits.is_empty())
            .ok_or(Refusal::NoVariation)
    }

    pub(super) fn exchange(&self, side: Side) -> Result<Change, Refusal> {
        let record = self.timeline.record();
        let mut plan = self.plan();
        let top = self.variation().ok_or(Refusal::NoVariation)?;
        let [elder, younger] = plan.siblings(top);
        let moved = match (side, elder.last(), younger.split_first()) {
            (Side::Before, Some(&before), _) => [&[before], &younger[..]].concat(),
            (Side::After, _, Some((_, later))) => [&[top], later].concat(),
            _ => return Err(Refusal::NoVariation),
        };
        plan.move_to_end(&moved, record[top].parent().unwrap_or(NodeId::ROOT))?;
        let to = plan.latest(self.node);
        Ok(plan.into_change(self.node, to))
    }

    /// The parent of the node that is shown, and its move.
    fn shown_move(&self) -> Result<(NodeId, Move), Refusal> {
        let node = &self.timeline.record()[self.node];
        node.parent().zip(node.play()).ok_or(Refusal::NoMoveHere)
    }

    pub(super) fn replace(&mut self, action: Action) -> Result<Event, Refusal> {
        let (parent, old) = self.shown_move()?;
        if action == old.action {
            return Ok(Event::Edited);
        }
        let mut game = Game::at(self.timeline.record(), parent);
        game.set_to_move(old.color);
        game.check(action)?;
        let mut plan = self.plan();
        let [_, younger] = plan.siblings(self.node);
        let new = plan.add(parent, Some(Move { action, ..old }), plan.record[self.node].notes())?;
        plan.copy(&plan.children(self.node), new)?;
        plan.move_to_end(&younger, parent)?;
        plan.remove(&[self.node])?;
        self.correct(plan, new)
    }

    pub(super) fn insert(&mut self, action: Action) -> Result<Event, Refusal> {
        Game::at(self.timeline.record(), self.node).check(action)?;
        let mut plan = self.plan();
        let following = plan.children(self.node);
        let new =
            plan.add(self.node, Some(Move { color: self.position.to_move(), action }), Vec::new())?;
        plan.copy(&following, new)?;
        plan.remove(&following)?;
        self.correct(plan, new)
    }

    pub(super) fn remove_move(&mut self) -> Result<Event, Refusal> {
        let (mut parent, _) = self.shown_move()?;
        let mut plan = self.plan();
        let [_, younger] = plan.siblings(self.node);
        let above = parent;
        let mut notes = plan.record[self.node].notes();
        // Times and such are about the move. What was written or set up stays, in a node of its own.
        notes.retain(|note| !matches!(note, Note::Timing(_) | Note::Properties(_)));
        if !notes.is_empty() {
            parent = plan.add(parent, None, notes)?;
        }
        plan.copy(&plan.children(self.node), parent)?;
        plan.move_to_end(&younger, above)?;
        plan.remove(&[self.node])?;
        self.correct(plan, parent)
    }

    /// Carries out a plan, and says what it has done to the moves that were kept.
    fn correct(&mut self, mut plan: Plan, to: NodeId) -> Result<Event, Refusal> {
        let end = Some(plan.latest(self.line.end())).filter(|&end| plan.record.contains(end));
        let copies = std::mem::take(&mut plan.copies);
        self.commit_all(plan.into_change(self.node, to))?;
        end.into_iter().for_each(|end| self.follow(end));

        let record = self.timeline.record();
        let is_sound = |id: NodeId| {
            let point = record[id].play().and_then(|play| play.action.point());
            point.zip(record[id].parent()).is_none_or(|(point, parent)| {
                let stands = |id| self.timeline.position(id).board().get(point).is_some();
                !stands(parent) && stands(id)
            })
        };
        let first = |differs: &dyn Fn(NodeId, NodeId) -> bool| -> Option<MoveNumber> {
            let &(_, copy) = copies.iter().find(|&&(old, copy)| differs(old, copy))?;
            Line::through(record, copy).number_at(copy)
        };
        Ok(Event::Corrected {
            changed_capture: first(&|old, copy| {
                self.timeline.captured(old) != self.timeline.captured(copy)
            }),
            broken_move: first(&|old, copy| !is_sound(copy) && is_sound(old)),
        })
    }

    pub(super) fn transform(&mut self, transform: Transform) -> Result<Event, Refusal> {
        let mut plan = self.plan();
        plan.apply(Edit::Transform(transform))?;
        plan.rename_points(transform, self.timeline.record().size())?;
        if transform == Transform::SwapColors {
            let record = self.timeline.record();
            // White cannot have a handicap, so the points that it was worth become komi.
            let compensation =
                record.details().counting_rules().compensation(record.details().handicap());
            for detail in swapped(record.details(), compensation)
                .into_iter()
                .chain([Detail::Handicap(Handicap::NONE)])
            {
                plan.apply(Edit::Describe(detail))?;
            }
            for id in (0..=record.newest().0).map(NodeId) {
                if let Some(old) = record[id].details() {
                    let mut new = old.clone();
                    let compensation = old.komi().map_or(Score::ZERO, |_| compensation);
                    swapped(old, compensation).into_iter().for_each(|detail| new.set(detail));
                    plan.apply(Edit::Annotate(id, Note::Details(Some(Box::new(new)))))?;
                }
            }
            let mut setup = plan.record[NodeId::ROOT].setup().cloned().unwrap_or_default();
            setup.set_to_move(
                Some(!record.start().to_move()).filter(|&first| first == Color::White),
            );
            plan.apply(Edit::Annotate(NodeId::ROOT, Note::Setup(Box::new(setup))))?;
        }
        self.commit_all(plan.into_change(self.node, self.node)).map(|()| Event::Edited)
    }
}

fn has_elder(record: &Record, id: NodeId) -> bool {
    record[id].parent().is_some_and(|parent| record[parent].first_child() != Some(id))
}

/// The details that change when the players exchange colours and keep their stones.
fn swapped(details: &Details, compensation: Score) -> Vec<Detail> {
    let komi = details.komi().or((compensation != Score::ZERO).then_some(Score::ZERO));
    let mut changes = vec![Detail::Komi(komi.map(|komi| Score::ZERO - komi - compensation))];
    if let Some(Outcome::Win(winner, victory)) = details.outcome() {
        changes.push(Detail::Outcome(Some(Outcome::Win(!winner, victory))));
        changes.push(Detail::Text(Field::Result, String::new()));
    }
    for field in [Field::Name, Field::Rank, Field::Seat] {
        let text = |color: Color| details.text(field(!color)).unwrap_or_default().to_owned();
        changes.extend(Color::BOTH.map(|color| Detail::Text(field(color), text(color))));
    }
    changes
}
