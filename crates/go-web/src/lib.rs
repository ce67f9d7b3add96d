//! Weiqi in a browser. The page sends actions and draws what it is given; the controller of
//! `go-app` decides everything.
//!
//! [`Invitations`] lets any front end's matches have a friend in them, and a [`Club`] serves many
//! games at once.
//!
//! ```
//! use go_app::{App, Language, Library, Lineup, Seat};
//! use go_core::{Color, Terms};
//! use go_web::{Invitations, Listen};
//!
//! # let folder = tempfile::tempdir()?;
//! let mut app = App::new(Library::at(folder.path()), Language::ENGLISH);
//! let mut listen = Listen::default();
//! listen.address = Some("127.0.0.1".parse()?);
//! Invitations::add_to(&mut app, listen);
//!
//! app.start(&Terms::default(), &Lineup::against(Seat::Friend, Color::Black), None)?;
//! assert_eq!(app.notice().unwrap().title, "Waiting for White to join");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod club;
mod directory;
mod files;
mod inbox;
mod interfaces;
mod invitations;
mod keeper;
mod limits;
mod listen;
mod page;
mod pages;
mod request;
mod room;
mod server;
mod site;
mod socket;
mod study;
mod tables;
mod teacher;
mod visit;

pub use club::Club;
pub use invitations::Invitations;
pub use listen::{Listen, ParsePublicUrlError, PublicUrl};
