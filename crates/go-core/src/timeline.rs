use std::{collections::HashMap, sync::OnceLock};

use crate::{Edit, EditError, NodeId, Point, PointSet, Position, Record};

/// A record with a snapshot at every 32nd node of each line, so that any position costs 32 moves
/// at most, however long the game is.
#[derive(Clone, Debug)]
pub struct Timeline {
    record: Record,
    snapshots: HashMap<NodeId, Position>,
    /// The stones that each node's move takes off the board, once they have been worked out.
    /// Finding them costs many times more on a crowded board than on an open one.
    removals: Vec<OnceLock<Box<[Point]>>>,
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
        let mut timeline =
            Timeline { record, snapshots: snapshots.into_iter().collect(), removals: Vec::new() };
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
        let mut path = Vec::with_capacity(32);
        let mut position = loop {
            let node = &self.record[id];
            let Some(parent) = node.parent() else { break self.record.start() };
            if node.is_checkpoint()
                && let Some(snapshot) = self.snapshot(id)
            {
                break snapshot.clone();
            }
            path.push(id);
            id = parent;
        };
        for id in path.into_iter().rev() {
            self.advance(&mut position, id);
        }
        position
    }

    /// The stones that a node's move captured.
    ///
    /// # Panics
    ///
    /// If the record never had such a node.
    pub fn captured(&self, id: NodeId) -> PointSet {
        let Some(point) = self.record[id].play().and_then(|play| play.action.point()) else {
            return PointSet::EMPTY;
        };
        match self.removals[id.index()].get() {
            // A recorded suicide takes off its own stone, and captures nothing.
            Some(removed) if removed.contains(&point) => PointSet::EMPTY,
            Some(removed) => removed.iter().copied().collect(),
            None => {
                let mut position = self.position(self.record[id].parent().unwrap_or(NodeId::ROOT));
                self.advance(&mut position, id);
                self.captured(id)
            }
        }
    }

    /// Edits the record and keeps the snapshots up to date.
    ///
    /// # Errors
    ///
    /// If [`Record::apply`] refuses the edit. The timeline is then unchanged.
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        let reshapes = self.record.is_reshaped_by(&edit);
        self.record.apply(edit)?;
        if reshapes {
            self.snapshots.clear();
            self.removals.clear();
            self.take_missing_snapshots();
        } else {
            // The newest node's set-up may have changed, or it may be a new one.
            self.removals.truncate(self.record.newest().index());
            self.removals.resize_with(self.record.newest().index() + 1, OnceLock::new);
            self.take_snapshot_above(self.record.newest());
        }
        Ok(())
    }

    fn advance(&self, position: &mut Position, id: NodeId) {
        let node = &self.record[id];
        node.setup().inspect(|setup| position.arrange(setup));
        if let Some(play) = node.play() {
            let removed = self.removals[id.index()].get_or_init(|| position.removed_by(play));
            position.repeat(play, removed);
        }
    }

    fn take_missing_snapshots(&mut self) {
        self.removals.resize_with(self.record.newest().index() + 1, OnceLock::new);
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
