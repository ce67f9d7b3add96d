use std::iter;

use go_core::{Detail, Edit, NodeId, Timeline};

use crate::{MAGIC, VERSION, frame::Checksum, wire::Packet};

/// The writer of a recording. It holds the state that is needed to append more frames.
#[derive(Debug)]
pub struct Journal {
    pub(crate) checksum: Checksum,
    pub(crate) newest: NodeId,
}

impl Journal {
    /// Encodes all of `timeline`, and returns a journal that continues those bytes, and the bytes.
    pub fn start(timeline: &Timeline) -> (Journal, Vec<u8>) {
        let mut bytes = [MAGIC.as_slice(), &VERSION.to_le_bytes()].concat();
        let mut journal =
            Journal { checksum: Checksum::default().continued(&bytes), newest: NodeId::ROOT };

        // The terms share one frame, so no cut can leave a game with the wrong komi or handicap.
        let mut edits = timeline.record().edits().peekable();
        let is_term =
            |edit: &Edit| !matches!(edit, Edit::Add(..) | Edit::Describe(Detail::Outcome(_)));
        let terms =
            iter::from_fn(|| edits.next_if(is_term)).map(|edit| Packet::edit(&edit, NodeId::ROOT));
        journal.write(&Packet::opening(timeline.record().size(), terms.collect()), &mut bytes);

        edits.for_each(|edit| journal.append(&edit, timeline, &mut bytes));
        (journal, bytes)
    }

    /// Adds to `out` the bytes that record `edit`, which has been applied to `timeline`.
    pub fn append(&mut self, edit: &Edit, timeline: &Timeline, out: &mut Vec<u8>) {
        self.write(&Packet::edit(edit, self.newest), out);
        if let Edit::Add(parent, _) = *edit {
            if let Some(position) = timeline.snapshot(parent).filter(|_| parent == self.newest) {
                self.write(&Packet::snapshot(parent, position), out);
            }
            self.newest.0 += 1;
        }
    }

    fn write(&mut self, packet: &Packet, out: &mut Vec<u8>) {
        packet.frame().write(&mut self.checksum, out);
    }
}
