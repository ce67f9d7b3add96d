//! Weiqi in a browser. The page sends actions and draws what it is given; the controller of
//! `go-app` decides everything.
//!
//! [`Invitations`] lets any front end's matches have a friend in them, and a [`Club`] serves many
//! games at once. [`Solo`] needs no server: it is the controller of the static site.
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

#![cfg_attr(
    not(feature = "server"),
    allow(dead_code, reason = "only a server has some of a page's parts")
)]

mod files;
mod page;
mod parts;
mod request;
#[cfg(feature = "server")]
mod server;
mod solo;

#[cfg(feature = "server")]
pub use server::{Club, Invitations, Listen, ParsePublicUrlError, PublicUrl};
pub use solo::{Parcel, Solo};
