use crate::{MoveNumber, NodeId, Record};

/// An index of a record's main line by move number. Nodes without a move have no number of their
/// own: they belong to the move before them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MainLine {
    /// For each number, the node of the move (the root for 0) and the last node before the next.
    spans: Vec<(NodeId, NodeId)>,
}

impl MainLine {
    /// Indexes the main line as it is now.
    pub fn of(record: &Record) -> MainLine {
        let mut spans = Vec::new();
        for id in record.main_nodes() {
            match spans.last_mut() {
                Some((_, last)) if record[id].play().is_none() => *last = id,
                _ => spans.push((id, id)),
            }
        }
        MainLine { spans }
    }

    /// The number of the last move.
    pub fn last_move(&self) -> MoveNumber {
        MoveNumber(self.spans.len() - 1)
    }

    /// The node that holds a move.
    pub fn node_of(&self, number: MoveNumber) -> Option<NodeId> {
        self.spans.get(number.0).filter(|_| number != MoveNumber::START).map(|span| span.0)
    }

    /// The node whose position stands after a move, until the next. Past the end, the last node.
    pub fn node_after(&self, number: MoveNumber) -> NodeId {
        self.spans[number.min(self.last_move()).0].1
    }

    /// The last node.
    pub fn end(&self) -> NodeId {
        self.node_after(self.last_move())
    }
}
