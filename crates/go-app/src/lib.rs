//! What every Weiqi front end shares: which screen is open, a match or a study wired to its
//! recording, a lesson wired to its learner, the list of games, exports,
//! and the words for whatever happens.
//!
//! A front end owns an [`App`], passes on what the person does, and draws [`App::view`] with
//! [`App::notice`]. It sleeps until there is input, the callback given to [`App::on_wake`] is
//! called, or [`App::deadline`] comes, and then calls [`App::poll`]. One that animates also keeps a
//! [`Scene`]. Any front end takes [another opponent](App::add_opponent) and
//! [another capture effect](App::set_capture_effect) from the app.
//!
//! ```
//! use std::time::Instant;
//!
//! use go_app::{App, Language, Library, Lineup};
//! use go_core::Terms;
//! use go_session::Command;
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
mod effort;
mod engine_messages;
mod error;
mod export;
mod format_messages;
mod guest;
mod lineup;
mod messages;
mod opened;
mod pupil;
mod scene;
mod seat;
mod settings;
mod shelf;
mod table;
mod wording;
mod worker;

pub use app::{App, Screen, Update, judge_at};
pub use effort::Effort;
pub use error::Error;
pub use export::{Export, Exporting, Medium};
pub use go_engine::Level;
pub use go_library::{GameNumber, Library, Listing};
pub use go_words::Language;
pub use lineup::Lineup;
pub use opened::Opened;
pub use scene::{Passed, Refused, Scene};
pub use seat::{ParseSeatError, Seat};
pub use settings::{Animation, ParseSettingError, Setting, Settings, TextSize, Theme, Wood};
pub use shelf::GameList;
pub use wording::{GameSummary, Notice, TallyRow, Tone, Wording};

/// The earlier name of [`GameList`].
#[deprecated(note = "renamed to `GameList`")]
pub type Shelf = GameList;

/// The earlier name of [`GameSummary`].
#[deprecated(note = "renamed to `GameSummary`")]
pub type Blurb = GameSummary;
