//! A match or a replay in progress: commands in, events and a view out.
//!
//! A front end sends a [`Command`] to a [`Match`], or seeks and studies in a [`Replay`], and
//! draws the [`View`]. It needs no rule of its own. Between inputs it sleeps until the match wakes
//! it or [`Match::deadline`] comes, and then calls [`Match::poll`].
//!
//! ```
//! use std::time::Instant;
//!
//! use go_core::{Terms, Timeline};
//! use go_session::{Command, Event, Match, Phase, Unrecorded, Wake};
//!
//! let timeline = Timeline::new(Terms::default().record()?);
//! let mut game = Match::new(timeline, Box::new(Unrecorded), Wake::default());
//! let events = game.send(Command::Place("E5".parse()?), Instant::now());
//! assert!(matches!(events[..], [Event::Played(_)]));
//!
//! game.send(Command::Resign, Instant::now());
//! assert_eq!(game.view().phase(), Phase::Over("B+R".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod background;
mod command;
mod event;
mod play;
mod recorder;
mod replay;
mod seats;
mod task;
mod tree;
mod view;
mod wake;

pub use autoplay::Speed;
pub use background::Background;
pub use command::{Command, Fate, Proposal};
pub use event::{Event, PlayerFailure, Refusal};
pub use play::Match;
pub use recorder::{Recorder, SaveFailure, Unrecorded};
pub use replay::{Replay, Seek, Study};
pub use task::{run_tasks, spawn};
pub use tree::{Cell, Tree, TreeNode};
pub use view::{Phase, PlayedMove, View};
pub use wake::Wake;
