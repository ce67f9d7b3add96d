use go_core::{EditError, NodeId, Position, Record, Timeline};

use crate::{
    Journal, MAGIC, VERSION,
    frame::{Checksum, Frame},
    wire::{self, Entry},
};

/// A recording that has been read, up to its end or to the first damage.
#[derive(Debug)]
#[non_exhaustive]
pub struct Recording {
    /// The game, with the snapshots that were stored.
    pub timeline: Timeline,
    /// A journal that continues the recording after its undamaged part.
    pub journal: Journal,
    /// Where reading stopped, if that was before the end.
    pub damage: Option<Damage>,
    /// Whether frames from a later release were skipped, and so are missing from the timeline.
    pub has_skipped_frames: bool,
}

/// The place from which a recording's bytes could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The length in bytes of the undamaged part.
    pub offset: usize,
    /// Whether the bytes end in the middle of a frame, as after a power cut, rather than fail
    /// a check.
    pub is_cut_short: bool,
}

/// The error for bytes from which no game can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The bytes do not start as a recording does.
    #[error("this is not a Weiqi recording")]
    NotARecording,
    /// A later release wrote the file, with a version, frame kind or code that this one lacks.
    #[error("this recording has a newer format than this program reads")]
    Newer,
    /// The header, which gives the board and the terms, is cut short or damaged.
    #[error("this recording's header is cut short or damaged")]
    BrokenHeader,
    /// The game would outgrow [`Record::MAX_FOOTPRINT`].
    #[error("this recording is too large to open")]
    TooLarge,
}

/// Why reading stopped at a frame.
pub(crate) enum Stop {
    CutShort,
    Damaged,
    Refused(ReadError),
}

impl Recording {
    /// Whether `bytes` start as a recording does, whatever follows.
    pub fn is_recording(bytes: &[u8]) -> bool {
        !bytes.is_empty() && (bytes.starts_with(MAGIC) || MAGIC.starts_with(bytes))
    }

    /// Reads frames until the end, or until one is cut short or damaged.
    ///
    /// # Errors
    ///
    /// If the bytes are not a recording, are of a newer format, or have a damaged header.
    pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
        if !Recording::is_recording(bytes) {
            return Err(ReadError::NotARecording);
        }
        let (preamble, frames) = bytes.split_first_chunk::<10>().ok_or(ReadError::BrokenHeader)?;
        if u16::from_le_bytes([preamble[8], preamble[9]]) > VERSION {
            return Err(ReadError::Newer);
        }
        let mut reader = Reader::open(frames, Checksum::default().continued(preamble)).map_err(
            |stop| match stop {
                Stop::CutShort | Stop::Damaged => ReadError::BrokenHeader,
                Stop::Refused(error) => error,
            },
        )?;
        let mut damage = None;
        while !reader.rest.is_empty() && damage.is_none() {
            let offset = bytes.len() - reader.rest.len();
            damage = match reader.advance() {
                Ok(()) => None,
                Err(Stop::CutShort) => Some(Damage { offset, is_cut_short: true }),
                Err(Stop::Damaged) => Some(Damage { offset, is_cut_short: false }),
                Err(Stop::Refused(error)) => return Err(error),
            };
        }
        let journal = Journal { checksum: reader.checksum, newest: reader.record.newest() };
        Ok(Recording {
            timeline: Timeline::with_snapshots(reader.record, reader.snapshots),
            journal,
            damage,
            has_skipped_frames: reader.has_skipped_frames,
        })
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    checksum: Checksum,
    record: Record,
    snapshots: Vec<(NodeId, Position)>,
    has_skipped_frames: bool,
}

impl Reader<'_> {
    fn open(frames: &[u8], checksum: Checksum) -> Result<Reader<'_>, Stop> {
        let (opening, checksum, rest) = Frame::read(frames, checksum)?;
        let (size, terms) = wire::read_opening(opening)?;
        let mut reader = Reader {
            rest,
            checksum,
            record: Record::new(size),
            snapshots: Vec::new(),
            has_skipped_frames: false,
        };
        terms.iter().try_for_each(|packet| reader.take(packet.frame()))?;
        Ok(reader)
    }

    fn advance(&mut self) -> Result<(), Stop> {
        let (frame, checksum, rest) = Frame::read(self.rest, self.checksum)?;
        self.take(frame)?;
        self.checksum = checksum;
        self.rest = rest;
        Ok(())
    }

    fn take(&mut self, frame: Frame<'_>) -> Result<(), Stop> {
        match wire::read_entry(frame, self.record.size(), self.record.newest())? {
            Entry::Edit(edit) => {
                if self.record.is_reshaped_by(&edit) {
                    self.snapshots.clear();
                }
                self.record.apply(edit)?;
            }
            // A snapshot must follow the frame that gave its node a child, so a node has only one.
            Entry::Snapshot(id, position) => {
                let is_due = self.record[self.record.newest()].parent() == Some(id)
                    && self.snapshots.last().is_none_or(|&(last, _)| last < id);
                if !is_due {
                    return Err(Stop::Damaged);
                }
                self.snapshots.push((id, *position));
            }
            Entry::Skipped => self.has_skipped_frames = true,
        }
        Ok(())
    }
}

impl From<EditError> for Stop {
    fn from(error: EditError) -> Stop {
        if error == EditError::Full { Stop::Refused(ReadError::TooLarge) } else { Stop::Damaged }
    }
}
