//! The Go Text Protocol, version 2.
//!
//! A [`Server`] offers any [`Player`](go_core::Player) to programs such as Sabaki and GoGui.
//! [`Outside`] is the other end: it makes a player and a [`Judge`](go_core::Judge) of another program.
//!
//! ```
//! use go_core::{BoxError, Player, Reply, Request, Rules};
//! use go_gtp::Server;
//!
//! struct Quitter;
//!
//! impl Player for Quitter {
//!     fn choose(&mut self, _: &Request) -> Result<Reply, BoxError> {
//!         Ok(Reply::Resign)
//!     }
//! }
//!
//! let mut answers = Vec::new();
//! Server::new(Quitter, "Quitter", "1", Rules::Chinese).run(&b"genmove b\n"[..], &mut answers)?;
//! assert_eq!(answers, b"= resign\n\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod lines;
mod outside;
mod server;
mod time;
mod words;

pub use outside::{Outside, OutsideError};
pub use server::Server;
