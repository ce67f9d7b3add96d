//! A study that holds problems. The first is at its root, and each other is a variation that sets
//! up the whole board, so that nothing done to one shows in another.

use go_core::{Color, Edit, NodeId, Note, PointSet, Setup};

use super::{Replay, history::Change};
use crate::Refusal;

impl Replay {
    /// From now on, stones that are set up where lines begin change that position and keep the lines.
    /// In a game they would start a variation.
    pub fn treat_as_problems(&mut self) {
        self.holds_problems = true;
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
