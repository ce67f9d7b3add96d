use crate::{Detail, Field, MoveNumber, NodeId, Record};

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

impl Record {
    /// The game as it stood after a move of its main line, without variations. Cut before its last
    /// move, it has no result. `None` if there is no such move.
    pub fn up_to(&self, number: MoveNumber) -> Option<Record> {
        let line = MainLine::of(self);
        let last = (number <= line.last_move()).then(|| line.node_after(number))?;
        let mut cut = Record::new(self.size);
        cut.details = self.details.clone();
        if last != line.end() {
            cut.describe(Detail::Outcome(None));
            cut.describe(Detail::Text(Field::Result, String::new()));
        }
        // A child is always younger than its parent.
        for id in self.main_nodes().take_while(|&id| id <= last) {
            if id != NodeId::ROOT {
                cut.add(cut.newest(), self[id].play()).ok()?;
            }
            self[id]
                .notes()
                .into_iter()
                .try_for_each(|note| cut.annotate(cut.newest(), note))
                .ok()?;
        }
        Some(cut)
    }
}
