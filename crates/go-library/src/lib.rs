//! What is on disk: the folder of recorded games and learners' progress, the settings,
//! and the files that games are read from.
//!
//! ```
//! use go_core::{Terms, Timeline};
//! use go_library::{GameFile, GameNumber, Library};
//!
//! # let folder = tempfile::tempdir()?;
//! let library = Library::at(folder.path());
//! let mut recording = library.record(&Timeline::new(Terms::default().record()?));
//! recording.flush()?;
//!
//! assert_eq!(library.unfinished(9).next().unwrap().path, recording.path());
//! assert_eq!(GameFile::open(recording.path(), GameNumber::FIRST)?.games, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod bundle;
mod clock;
mod conversion;
mod disk;
mod error;
mod format;
mod game_file;
mod homework;
mod import;
mod learner;
mod library;
mod links;
mod listing;
mod lock;
pub mod memory;
mod original;
mod outbox;
mod output;
mod positions;
mod recording_file;
mod settings_file;
mod studies;
mod synced_file;
mod themes;
mod walk;

pub use bundle::{Bundle, is_bundle};
pub use clock::{date_of, set_utc_offset, today};
pub use conversion::Conversion;
pub use disk::FileStamp;
pub use error::{Cause, FileError};
pub use format::Format;
pub use game_file::{GameFile, GameNumber, Warning};
pub use go_search::Continuation;
pub use import::Imported;
pub use learner::{LearnerId, LearnerRecord, ParseLearnerIdError};
pub use library::{Deleted, Library, documents};
pub use links::{ClubLinks, Exposure, Links, ParseTokenError, SeatLink, ServerLock, Token};
pub use listing::{Kind, Listing, Summary, game_files_in, list_files};
pub use original::Original;
pub use outbox::{Outbox, Writer};
pub use output::Destination;
pub use positions::{Found, Positions};
pub use recording_file::RecordingFile;
pub use settings_file::{SettingsFile, SettingsLine};
pub use studies::GameDigest;
