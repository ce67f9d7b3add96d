use std::collections::HashMap;

use crate::{Edit, EditError, NodeId, Position, Record};

/// A record with a snapshot at every 32nd node of each line, so that any position costs 32 moves
/// at most, however long the game is.
#[derive(Clone, Debug)]
pub struct Timeline {
    record: Record,
    snapshots: HashMap<NodeId, Position>,
}

impl Timeline {
    /// Replays `record` once, to take its snapshots.
    pub fn new(record: Record) -> Timeline {
        Timeline::with_snapshots(record, [])
    }

    /// Trusts snapshots that an earlier timeline of this record took, and takes the missing ones.
    pub fn with_snapshots(
        record: Record,
        snapshots: impl IntoIterator<Item = (NodeId, Position)>,
    ) -> Timeline {
        let mut timeline = Timeline { record, snapshots: snapshots.into_iter().collect() };
        timeline.take_missing_snapshots();
        timeline
    }

    /// The record.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The snapshot at a node, if it has one.
    pub fn snapshot(&self, id: NodeId) -> Option<&Position> {
        self.snapshots.get(&id)
    }

    /// The position at a node, after its set-up and its move.
    ///
    /// # Panics
    ///
    /// If the record never had such a node.
    pub fn position(&self, mut id: NodeId) -> Position {
        let mut path = Vec::new();
        let mut position = loop {
            let node = &self.record[id];
            let Some(parent) = node.parent() else { break self.record.start() };
            if node.is_checkpoint()
                && let Some(snapshot) = self.snapshot(id)
            {
                break snapshot.clone();
            }
            path.push(node);
            id = parent;
        };
        for node in path.into_iter().rev() {
            node.apply_to(&mut position);
        }
        position
    }

    /// Edits the record and keeps the snapshots true.
    ///
    /// # Errors
    ///
    /// As [`Record::apply`].
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        let reshapes = self.record.is_reshaped_by(&edit);
        self.record.apply(edit)?;
        if reshapes {
            self.snapshots.clear();
            self.take_missing_snapshots();
        } else {
            self.take_snapshot_above(self.record.newest());
        }
        Ok(())
    }

    fn take_missing_snapshots(&mut self) {
        // A parent is older than its child, so each snapshot builds on the one above it.
        self.record.ids().for_each(|id| self.take_snapshot_above(id));
    }

    fn take_snapshot_above(&mut self, child: NodeId) {
        if let Some(id) = self.record[child].parent()
            && self.record[id].is_checkpoint()
            && !self.snapshots.contains_key(&id)
        {
            self.snapshots.insert(id, self.position(id));
        }
    }
}
