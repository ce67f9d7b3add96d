//! Reads Go games from SGF, Tygem's GIB, WBaduk's NGF and PandaNet's UGF, and writes SGF.
//!
//! Files are read as they are really saved, in layers: bytes to text, text to properties, properties
//! to a [`Record`](go_core::Record). Wherever the reader has to guess, the game comes with a
//! [`Warning`] that names the place. The kind of file is told by its content.
//!
//! ```
//! use go_formats::Collection;
//!
//! let collection = Collection::read(b"(;SZ[9]KM[6,5];B[ee];W[c")?;
//! let game = collection.games().next().unwrap()?;
//! assert_eq!(game.record.details().komi(), Some("6.5".parse()?));
//! assert_eq!(game.warnings[0].to_string(), "line 1, column 25: the file ends before the game does");
//!
//! assert!(go_formats::write_sgf(&game.record).contains("KM[6.5]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod charset;
mod collection;
mod gib;
mod lines;
mod ngf;
mod phrases;
mod report;
mod rules;
mod sgf;
mod ugf;

pub use collection::{Collection, Game, Games};
pub use report::{Guess, Place, Problem, ReadError, Warning};
pub use rules::unread_rules;
pub use sgf::write::write_sgf;
