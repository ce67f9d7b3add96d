//! Weiqi's own engine. At its best it is a tree search over a [`Network`], and at a lower [`Rank`] it
//! imitates people of that rank.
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
mod endgame;
mod engine;
mod first_capture;
mod gentle;
#[cfg_attr(not(feature = "workshop"), allow(unreachable_pub, dead_code))]
mod habits;
mod ladder;
mod life_and_death;
mod limits;
mod manner;
mod neural;
mod owners;
mod playout;
mod rank;
mod reading;
mod settings;
mod shapes;
mod vertex;

#[cfg(feature = "workshop")]
pub mod workshop;

pub use engine::Engine;
pub use go_network::{Network, NetworkError};
pub use neural::Remote;
pub use rank::{Level, ParseLevelError, ParseRankError, Rank};
pub use reading::Fight;
pub use settings::Settings;
