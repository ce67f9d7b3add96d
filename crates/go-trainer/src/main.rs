//! Learns the engine's weights, and tries its count. `cargo xtask train`, `distil`, `endings` and
//! `counts` run it.

mod distil;
mod endings;
mod exam;
mod games;
mod patterns;
mod self_play;
mod untidy;
mod window;

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Parser;
use go_network::Network;

use crate::games::Games;

#[derive(Parser)]
enum Task {
    /// Learn the playouts' patterns from an SGF collection, plain or xz
    Patterns { games: PathBuf, weights: PathBuf },
    /// Teach a network to answer as a larger one does
    Distil(distil::Options),
    /// Make finished games, ordinary and hard, with their dead stones marked by a network
    Endings(endings::Options),
    /// Say how many such games the engine counts exactly
    Counts(endings::Trial),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Patterns { games, weights } => patterns::learn(&Games::read(&games)?, &weights),
        Task::Distil(options) => distil::run(&options),
        Task::Endings(options) => endings::make(&options),
        Task::Counts(trial) => endings::count(&trial),
    }
}

fn read_network(path: &Path) -> Result<Network> {
    let read = || anyhow::Ok(Network::read(File::open(path)?)?);
    read().with_context(|| format!("cannot use {}", path.display()))
}
