//! A study that holds problems. The first is at its root, and each other is a variation that sets
//! up the whole board, so that nothing done to one shows in another.

use go_core::{Color, Edit, NodeId, Note, PointSet, Setup};

use super::{Replay, history::Change};
use crate::Refusal;

impl Replay {
    /// From now on, stones that are set up belong to the start of their problem, and its lines are
    /// kept. In a game they would start a variation.
    pub fn treat_as_problems(&mut self) {
        self.holds_problems = true;
    }

    /// The node at which the problem that is shown starts: the last before its first move.
    pub fn start_of_problem(&self) -> NodeId {
        let record = self.timeline.record();
        let first_move =
            record.ancestry(self.node).filter(|&id| record[id].play().is_some()).last();
        first_move.and_then(|id| record[id].parent()).unwrap_or(self.node)
    }

    /// Moves the stones that were set up along the line that is shown to its problem's start.
    pub(super) fn gathering_stones(&self) -> Change {
        let record = self.timeline.record();
        let start = self.start_of_problem();
        let mut gathered = record[start].setup().cloned().unwrap_or_default();
        let mut edits = Vec::new();
        let later: Vec<NodeId> = record.ancestry(self.node).take_while(|&id| id != start).collect();
        for id in later.into_iter().rev() {
            let Some(setup) = record[id].setup() else { continue };
            for color in Color::BOTH {
                gathered.put(setup.stones(color), Some(color));
            }
            gathered.put(setup.cleared(), None);
            let mut turn = Setup::default();
            turn.set_to_move(setup.to_move());
            edits.push(Edit::Annotate(id, Note::Setup(Box::new(turn))));
        }
        edits.insert(0, Edit::Annotate(start, Note::Setup(Box::new(gathered))));
        Change { edits, from: self.node, to: self.node }
    }

    /// Whether [`Study::Delete`](super::Study::Delete) would do anything.
    pub fn can_delete(&self) -> bool {
        self.node != NodeId::ROOT || self.later_problems().next().is_some()
    }

    pub(super) fn new_problem(&mut self) -> Change {
        self.treat_as_problems();
        let record = self.timeline.record();
        let mut setup = Setup::default();
        setup.put(PointSet::all(record.size()), None);
        setup.set_to_move(Some(Color::Black));
        let to = NodeId(record.newest().0 + 1);
        let setup = Edit::Annotate(to, Note::Setup(Box::new(setup)));
        Change { edits: vec![Edit::Add(NodeId::ROOT, None), setup], from: self.node, to }
    }

    /// The root has to stay, so it is left bare.
    pub(super) fn without_first_problem(&self) -> Result<Change, Refusal> {
        let others: Vec<NodeId> = self.later_problems().collect();
        let to = *others.first().ok_or(Refusal::NothingToDelete)?;
        let lines = self.timeline.record().children(NodeId::ROOT).filter(|it| !others.contains(it));
        let blanks =
            [Note::Setup(Box::default()), Note::Comment(String::new()), Note::Marks(Vec::new())];
        let blanks = blanks.map(|note| Edit::Annotate(NodeId::ROOT, note));
        Ok(Change { edits: lines.map(Edit::Remove).chain(blanks).collect(), from: self.node, to })
    }

    fn later_problems(&self) -> impl Iterator<Item = NodeId> {
        let record = self.timeline.record();
        let starts_afresh =
            |&id: &NodeId| record[id].setup().is_some_and(|it| it.covers(record.size()));
        record.children(NodeId::ROOT).filter(starts_afresh)
    }
}
