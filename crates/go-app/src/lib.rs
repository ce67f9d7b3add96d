//! What every Weiqi front end shares: which screen is open, a match or a study wired to its
//! recording, a lesson wired to its learner, the list of games, exports,
//! and the words for whatever happens.
//!
//! A front end owns an [`App`], passes on what the person does, and draws [`App::view`] with
//! [`App::notice`]. It sleeps until there is input, the callback given to [`App::on_wake`] is
//! called, or [`App::deadline`] comes, and then calls [`App::poll`].
//!
//! ```
//! use std::time::Instant;
//!
//! use go_app::{App, Lineup};
//! use go_core::Terms;
//! use go_library::Library;
//! use go_session::Command;
//! use go_words::Language;
//!
//! # let folder = tempfile::tempdir()?;
//! let mut app = App::new(Library::at(folder.path()), Language::English);
//! app.start(&Terms::default(), &Lineup::default(), None)?;
//! app.send(Command::Pass, Instant::now());
//! assert_eq!(app.notice().unwrap().title, "Black passes");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod desk;
mod engine_messages;
mod error;
mod export;
mod format_messages;
mod lineup;
mod messages;
mod opened;
mod pupil;
mod scene;
mod settings;
mod shelf;
mod table;
mod wording;
mod worker;

pub use app::{App, Screen, judge_at};
pub use error::Error;
pub use export::{Export, Exporting, Medium};
pub use go_engine::Level;
pub use go_library::{GameNumber, Listing};
pub use lineup::{Effort, Lineup, ParseSeatError, Seat};
pub use opened::Opened;
pub use scene::Scene;
pub use settings::{Animation, Setting, Settings, TextSize, Theme, Wood};
pub use shelf::Shelf;
pub use wording::{Blurb, Notice, TallyRow, Tone, Wording};
