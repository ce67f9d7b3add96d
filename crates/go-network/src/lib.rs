//! Runs Go networks in KataGo's format on the processor.
//!
//! A [`Network`] is read once and shared. Each thread makes its own [`Evaluator`], and gives it
//! the [`Inputs`] of several positions at a time, which is faster than one by one.
//!
//! ```no_run
//! use go_core::{Game, Position, Rules, Score, Size};
//! use go_network::{Evaluator, Inputs, Network};
//!
//! let network = Network::read(std::fs::File::open("network.bin.gz")?)?;
//! let game = Game::new(Position::empty(Size::FULL), Rules::Chinese);
//! let inputs = Inputs::new(&game, Score::from_hundredths(750));
//! for evaluation in Evaluator::default().evaluate(&network, &[inputs]) {
//!     println!("Black leads by {:.1}", evaluation.lead());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod convolution;
mod evaluation;
mod evaluator;
mod file;
mod heads;
mod inputs;
mod ladder;
mod linear;
mod network;
mod norm;
mod pass_alive;
mod planes;
mod quantised;
mod rotation;
mod stem;
mod symmetry;
mod transformer;
mod trunk;
mod winograd;

pub use evaluation::Evaluation;
pub use evaluator::Evaluator;
pub use file::NetworkError;
pub use inputs::Inputs;
pub use network::Network;
pub use symmetry::Symmetry;
