//! How Go stones move: a change of position and a time in, each stone's pose out.
//!
//! A [`BoardAnimation`] is shown each new position and works out what must happen to get there. Poses are
//! in terms of points and lids, not pixels, so any front end can draw them. Time is whatever the
//! caller counts, as long as it does not run backwards.
//!
//! ```
//! use std::time::Duration;
//!
//! use go_core::{Action, Game, Position, Rules, Size};
//! use go_motion::BoardAnimation;
//!
//! let mut game = Game::new(Position::empty(Size::SMALL), Rules::Basic);
//! let mut animation = BoardAnimation::new(game.position());
//! let point = "E5".parse()?;
//! game.play(Action::Place(point))?;
//! animation.show(game.position(), Some(point), Duration::ZERO);
//!
//! assert!(animation.poses(Duration::from_millis(50))[0].lift > 0.0);
//! assert!(!animation.is_moving(Duration::from_secs(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_animation;
mod capture;
mod celebration;
mod disc;
mod ease;
mod fill;
mod moving_stone;
mod pose;
mod prisoners;
mod refused_stone;
mod track;

pub use board_animation::BoardAnimation;
pub use capture::{ArcToLid, CaptureEffect, Flight, Rank};
pub use celebration::{Celebration, Confetti, Flourish, Occasion, Spark};
pub use disc::Disc;
pub use fill::{Fill, Filled};
pub use pose::{Pose, Spot};
pub use refused_stone::RefusedStone;
pub use track::Track;
