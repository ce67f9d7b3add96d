//! Weiqi in a terminal: a full-screen front end, a plain one, and games as text.
//!
//! ```
//! use go_app::{App, Language, Library};
//! use go_tui::Plain;
//!
//! # let folder = tempfile::tempdir()?;
//! let mut app = App::new(Library::at(folder.path()), Language::ENGLISH);
//! app.start(&go_core::Terms::default(), &Default::default(), None)?;
//!
//! let mut output = Vec::new();
//! Plain::default().run(&mut app, "d4\npass\n".as_bytes(), &mut output, std::io::stderr())?;
//! assert!(String::from_utf8(output)?.contains("1 B D4\n2 W pass\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocks;

mod links;
mod plain;
mod review;
mod table;
mod terminal;
mod text;
mod typed;

pub use blocks::{contents, page};
pub use plain::{Ending, Plain};
pub use review::review;
pub use terminal::Terminal;
pub use text::{board, found_games, score_sheet, summary};
