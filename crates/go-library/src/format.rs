use std::path::Path;

use go_core::Timeline;
use go_formats::write_sgf;
use go_replay::Journal;

/// A kind of file that a whole game can be written to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A recording.
    Recording,
    /// SGF, in UTF-8.
    Sgf,
}

impl Format {
    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Option<Format> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "weiqi" => Some(Format::Recording),
            "sgf" => Some(Format::Sgf),
            _ => None,
        }
    }

    /// Encodes a game as a file of this format.
    pub fn encode(self, timeline: &Timeline) -> Vec<u8> {
        match self {
            Format::Recording => Journal::start(timeline).1,
            Format::Sgf => write_sgf(timeline.record()).into_bytes(),
        }
    }
}
