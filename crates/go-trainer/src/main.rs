//! Learns the engine's weights. `cargo xtask train` and `cargo xtask distil` run it.

mod distil;
mod exam;
mod games;
mod patterns;
mod self_play;
mod window;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::games::Games;

#[derive(Parser)]
enum Task {
    /// Learn the playouts' patterns from an SGF collection, plain or xz
    Patterns { games: PathBuf, weights: PathBuf },
    /// Teach a network to answer as a larger one does
    Distil(distil::Options),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Patterns { games, weights } => patterns::learn(&Games::read(&games)?, &weights),
        Task::Distil(options) => distil::run(&options),
    }
}
