//! Finds the games that had a position, or a part of one, and what was played there next. A game may
//! have had it turned, mirrored or with the colours swapped.
//!
//! ```
//! use go_core::{Action, Color, Move, NodeId, PointSet, Position, Record, Size};
//! use go_search::{Index, Search};
//!
//! let mut game = Record::new(Size::SMALL);
//! game.add(NodeId::ROOT, Some(Move { color: Color::Black, action: "C3".parse()? }))?;
//! let mut index = Index::default();
//! index.add(&game);
//!
//! let mut search = Search::new(&Position::empty(Size::SMALL), PointSet::all(Size::SMALL));
//! assert_eq!(search.scan(&index).len(), 1);
//! assert_eq!(search.continuations()[0].play.action, "G7".parse::<Action>()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod change;
mod index;
mod search;
mod symmetry;

pub use index::Index;
pub use search::{Continuation, Hit, Search};
