//! Weiqi's own engine: a tree search over a [`Network`], or at the lower levels over playouts that
//! are guided by move patterns from professional games.
//! It is a [`Player`](go_core::Player) and a [`Judge`](go_core::Judge).
//! A [`Fight`] reads one chain's fate exactly.
//!
//! ```
//! use go_core::{Details, Game, Player, Position, Reply, Request, Rules, Size};
//! use go_engine::{Engine, Level, Settings};
//!
//! let mut engine = Engine::new(Settings::at(Level::Three));
//! let game = Game::new(Position::empty(Size::SMALL), Rules::Chinese);
//! let reply = engine.choose(&Request::new(game, Details::default()))?;
//! assert!(matches!(reply, Reply::Act(action) if action.point().is_some()));
//! # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
//! ```

mod board;
mod casual;
mod endgame;
mod engine;
mod first_capture;
mod habits;
mod ladder;
mod life_and_death;
mod limits;
mod neural;
mod owners;
mod playout;
mod playout_engine;
mod prior;
mod rank;
mod reading;
mod search;
mod settings;
mod shapes;
mod stats;
mod vertex;
mod weights;
#[cfg(feature = "workshop")]
pub mod workshop;

pub use engine::Engine;
pub use go_network::{Network, NetworkError};
pub use rank::{ParseRankError, Rank};
pub use reading::Fight;
pub use settings::{Level, ParseLevelError, Settings};
