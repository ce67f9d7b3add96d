use std::iter;

use crate::{Detail, Field, MoveNumber, NodeId, Note, Record};

/// One path through a record, from the root to a node with no children, indexed by move number.
/// Nodes without a move have no number of their own: they belong to the move before them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The ids are in rising order, since a child is always added after its parent.
    nodes: Vec<NodeId>,
    /// Where in `nodes` each move is.
    moves: Vec<u32>,
}

impl Line {
    /// The main line as it is now.
    pub fn main(record: &Record) -> Line {
        Line::through(record, NodeId::ROOT)
    }

    /// The line from the root to a node, continued from there by first children.
    ///
    /// # Panics
    ///
    /// If the record never had such a node.
    pub fn through(record: &Record, id: NodeId) -> Line {
        let mut nodes: Vec<NodeId> = record.ancestry(id).collect();
        nodes.reverse();
        nodes.extend(iter::successors(record[id].first_child(), |&id| record[id].first_child()));
        let moves = nodes.iter().zip(0..).filter(|&(&id, _)| record[id].play().is_some());
        Line { moves: moves.map(|(_, index)| index).collect(), nodes }
    }

    /// Every node, from the root.
    pub fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    /// The number of the last move.
    pub fn last_move(&self) -> MoveNumber {
        MoveNumber(self.moves.len())
    }

    /// The node that holds a move.
    pub fn node_of(&self, number: MoveNumber) -> Option<NodeId> {
        Some(self.nodes[*self.moves.get(number.0.checked_sub(1)?)? as usize])
    }

    /// The last node before the move that follows `number`, or the last of the line if none does.
    pub fn node_after(&self, number: MoveNumber) -> NodeId {
        self.moves.get(number.0).map_or(self.end(), |&next| self.nodes[next as usize - 1])
    }

    /// The last node.
    pub fn end(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }

    /// The last move at or before a node; `None` if the node is not on this line.
    pub fn number_at(&self, id: NodeId) -> Option<MoveNumber> {
        let index = self.nodes.binary_search(&id).ok()?;
        Some(MoveNumber(self.moves.partition_point(|&at| at as usize <= index)))
    }

    /// The node that follows `id` on this line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.nodes.get(self.nodes.binary_search(&id).ok()? + 1).copied()
    }
}

impl Record {
    /// Whether the result of a node's line belongs to that node: it ends the main line, or a
    /// variation that has a result of its own.
    ///
    /// # Panics
    ///
    /// If the record never had such a node.
    pub fn has_result_at(&self, id: NodeId) -> bool {
        let has_result = |id: NodeId| self[id].details().is_some_and(|it| it.result().is_some());
        self[id].first_child().is_none() && self.ancestry(id).any(has_result)
            || self.main_nodes().last() == Some(id)
    }

    /// The game as it stood at a node, without variations, and with the details of that line. It
    /// has a result only if [that node does](Record::has_result_at).
    ///
    /// # Panics
    ///
    /// If the record never had such a node.
    pub fn up_to(&self, last: NodeId) -> Record {
        let mut cut = Record::new(self.size);
        cut.details = self.details_through(last).into_owned();
        if !self.has_result_at(last) {
            cut.describe(Detail::Outcome(None));
            cut.describe(Detail::Text(Field::Result, String::new()));
        }
        const FITS: &str = "a part fits where the whole did";
        for id in self.ancestry(last).collect::<Vec<_>>().into_iter().rev() {
            if id != NodeId::ROOT {
                cut.add(cut.newest(), self[id].play()).expect(FITS);
            }
            for note in self[id].notes().into_iter().filter(|it| !matches!(it, Note::Details(_))) {
                cut.annotate(cut.newest(), note).expect(FITS);
            }
        }
        cut
    }
}
