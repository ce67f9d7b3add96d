use go_core::{Edit, NodeId, Note};

/// Edits that are made together, with the nodes that the replay shows before and after them.
#[derive(Debug)]
pub(super) struct Change {
    pub(super) edits: Vec<Edit>,
    pub(super) from: NodeId,
    pub(super) to: NodeId,
}

/// The undo and redo stacks. Each entry is the change that reverses an earlier one.
#[derive(Debug, Default)]
pub(super) struct History {
    pub(super) undo: Vec<Change>,
    pub(super) redo: Vec<Change>,
}

impl History {
    /// Merges the last two changes into one undo step, if both are to the same comment.
    pub(super) fn join_comments(&mut self) {
        let commented = |change: &Change| match change.edits[..] {
            [Edit::Annotate(id, Note::Comment(_))] => Some(id),
            _ => None,
        };
        if let [.., earlier, later] = &self.undo[..]
            && commented(later).is_some_and(|id| commented(earlier) == Some(id))
        {
            self.undo.pop();
        }
    }
}
