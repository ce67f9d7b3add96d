//! The Go Text Protocol, version 2.
//!
//! A [`Server`] offers any [`Player`](go_core::Player) that is also a [`Judge`](go_core::Judge) to
//! programs such as Sabaki and GoGui. [`Outside`] is the other end: it makes those two of another
//! program.
//!
//! ```no_run
//! use go_core::{Details, Game, Player, Position, Request, Rules, Size};
//! use go_gtp::Outside;
//!
//! let mut gnugo = Outside::new("gnugo --mode gtp --chinese-rules", Outside::PATIENCE);
//! let game = Game::new(Position::empty(Size::SMALL), Rules::Chinese);
//! println!("{:?}", gnugo.choose(&Request::new(game, Details::default()))?);
//! # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
//! ```

mod lines;
mod outside;
mod server;
mod time;
mod words;

pub use outside::{Outside, OutsideError};
pub use server::Server;
