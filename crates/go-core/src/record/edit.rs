use std::{error::Error, fmt};

use crate::{Detail, Move, NodeId, Note, Point, Record, Transform};

/// One change to a [`Record`], as a value that a journal can keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds a last child to this node, as [`Record::add`] does.
    Add(NodeId, Option<Move>),
    /// Takes this node out of the tree, as [`Record::remove`] does.
    Remove(NodeId),
    /// Puts this removed node back, as [`Record::restore`] does.
    Restore(NodeId),
    /// Replaces a note on this node, as [`Record::annotate`] does.
    Annotate(NodeId, Note),
    /// Replaces one of the game's details, as [`Record::describe`] does.
    Describe(Detail),
    /// Turns the board or exchanges its colours, as [`Record::transform`] does.
    Transform(Transform),
}

/// An edit that does not fit its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The tree has no such node, or the edit cannot apply to it.
    NoSuchNode(NodeId),
    /// The board has no such point.
    OffBoard(Point),
    /// The record would outgrow [`Record::MAX_FOOTPRINT`].
    Full,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EditError::NoSuchNode(id) => write!(f, "the record has no node {} to edit", id.0),
            EditError::OffBoard(point) => write!(f, "{point} is off the board"),
            EditError::Full => write!(
                f,
                "the record would take more than {} MB of memory",
                Record::MAX_FOOTPRINT >> 20
            ),
        }
    }
}

impl Error for EditError {}

impl Record {
    /// Makes one edit.
    ///
    /// # Errors
    ///
    /// If it names a node or a point that the record lacks. The record is then unchanged.
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        match edit {
            Edit::Add(parent, play) => _ = self.add(parent, play)?,
            Edit::Remove(id) => self.remove(id)?,
            Edit::Restore(id) => self.restore(id)?,
            Edit::Annotate(id, note) => self.annotate(id, note)?,
            Edit::Describe(detail) => self.describe(detail),
            Edit::Transform(transform) => self.transform(transform),
        }
        Ok(())
    }

    /// The edit that would take back `edit`, if that were made next.
    pub fn inverse(&self, edit: &Edit) -> Edit {
        match edit {
            Edit::Add(..) => Edit::Remove(NodeId(self.newest().0 + 1)),
            Edit::Remove(id) => Edit::Restore(*id),
            Edit::Restore(id) => Edit::Remove(*id),
            Edit::Annotate(id, note) => {
                Edit::Annotate(*id, self.get(*id).cloned().unwrap_or_default().swap(note.clone()))
            }
            Edit::Describe(detail) => Edit::Describe(self.details.of_kind(detail)),
            Edit::Transform(transform) => Edit::Transform(transform.inverse()),
        }
    }

    /// The edits that rebuild this record from [`Record::new`], with the same node ids: the details
    /// and the root's notes, then each node, then the result. Any prefix of them is an unfinished
    /// game.
    pub fn edits(&self) -> impl Iterator<Item = Edit> {
        let nodes = self.ids().flat_map(|id| {
            let node = &self[id];
            let added = node.parent().map(|parent| Edit::Add(parent, node.play()));
            let notes = node.notes().into_iter().map(move |note| Edit::Annotate(id, note));
            added.into_iter().chain(notes).chain(node.is_removed.then_some(Edit::Remove(id)))
        });
        let result =
            self.details.outcome().map(|outcome| Edit::Describe(Detail::Outcome(Some(outcome))));
        self.details.known_before_play().map(Edit::Describe).chain(nodes).chain(result)
    }

    /// Whether making `edit` could change the position at a node that has, or once had, a child.
    /// Positions that were worked out for such nodes are then out of date.
    pub fn is_reshaped_by(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Annotate(id, Note::Setup(_)) => *id != self.newest(),
            Edit::Describe(Detail::Handicap(_)) => self.newest() != NodeId::ROOT,
            Edit::Transform(_) => true,
            _ => false,
        }
    }
}
