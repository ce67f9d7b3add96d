//! What every Weiqi front end shares: which screen is open, a match wired to its recording, and
//! the words for whatever happens.
//!
//! A front end owns an [`App`], passes on what the person does, and draws [`App::view`] with
//! [`App::notice`]. It sleeps until there is input, the callback given to [`App::on_wake`] is
//! called, or [`App::deadline`] comes, and then calls [`App::poll`].
//!
//! ```
//! use std::time::Instant;
//!
//! use go_app::App;
//! use go_core::Terms;
//! use go_library::Library;
//! use go_session::Command;
//! use go_words::Language;
//!
//! # let folder = tempfile::tempdir()?;
//! let mut app = App::new(Library::at(folder.path()), Language::English);
//! app.start(&Terms::default(), None)?;
//! app.send(Command::Pass, Instant::now());
//! assert_eq!(app.notice().unwrap().title, "Black passes");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod error;
mod format_messages;
mod messages;
mod opened;
mod table;
mod wording;

pub use app::{App, Screen};
pub use error::Error;
pub use go_library::{GameNumber, LastGame};
pub use opened::Opened;
pub use wording::{Notice, TallyRow, Tone, Wording};
