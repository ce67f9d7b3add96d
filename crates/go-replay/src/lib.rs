//! Recordings of Go games that survive a crash.
//!
//! A recording is a journal of the edits made to a [`Record`](go_core::Record), in checksummed
//! frames, with periodic snapshots of the board. It only ever grows at its end, and cut anywhere
//! after its header it reads as an earlier state of the same game. This crate turns edits into
//! bytes and back; where the bytes go is up to the caller.
//!
//! ```
//! use go_core::{Action, Color, Edit, Move, NodeId, Terms, Timeline};
//! use go_replay::{Journal, Recording};
//!
//! let mut timeline = Timeline::new(Terms::default().record()?);
//! let (mut journal, mut bytes) = Journal::start(&timeline);
//!
//! let edit = Edit::Add(NodeId::ROOT, Some(Move { color: Color::Black, action: Action::Pass }));
//! timeline.apply(edit.clone())?;
//! journal.append(&edit, &timeline, &mut bytes);
//!
//! assert_eq!(Recording::read(&bytes)?.timeline.record(), timeline.record());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod frame;
mod journal;
mod recording;
mod wire;

pub use journal::Journal;
pub use recording::{Damage, ReadError, Recording};

/// The first bytes of every recording. The high bit and the line ending show up a transfer that
/// treated the file as text.
const MAGIC: &[u8; 8] = b"\x89WEIQI\r\n";

/// The format version that this crate writes, and the newest that it reads.
const VERSION: u16 = 1;
