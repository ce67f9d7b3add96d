//! Learns the engine's weights, mines problems, and tries the count, the ranks and the reasons.
//! Each task has a command of `cargo xtask`.

mod claims;
mod endings;
mod games;
mod habits;
mod hints;
mod katago;
mod ladder;
mod parallel;
mod positions;
mod problems;
mod reasons;

use std::{fs::File, path::Path};

use anyhow::{Context, Result};
use clap::Parser;
use go_network::Network;

#[derive(Parser)]
enum Task {
    /// Fit the ranks' habits to people's games
    Habits(habits::Options),
    /// Play the games that `cargo xtask distil` labels
    Positions(positions::Options),
    /// Make finished games, ordinary and hard, with their dead stones marked by a network
    Endings(endings::Options),
    /// Say how many such games the engine counts exactly
    Counts(endings::Trial),
    /// Say how often it is right about a group in such games
    Groups(endings::groups::Options),
    /// Play matches between the ranks, or against another program
    Ladder(ladder::Options),
    /// Have KataGo check the reasons that hints give
    Hints(hints::Options),
    /// Have KataGo check the reasons that reviews give
    Reasons(reasons::Options),
    /// Find problems in real games and in self-play, and prove them
    Mine(problems::Options),
    /// Have KataGo check files of such problems
    Audit(problems::Audit),
    /// Prove the fights of lessons, and weigh the moves of their other steps
    Weigh(problems::Weighing),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Habits(options) => habits::fit(&options),
        Task::Positions(options) => positions::run(&options),
        Task::Endings(options) => endings::make(&options),
        Task::Counts(trial) => endings::count(&trial),
        Task::Groups(options) => endings::groups::run(&options),
        Task::Ladder(options) => ladder::run(&options),
        Task::Hints(options) => hints::run(&options),
        Task::Reasons(options) => reasons::run(&options),
        Task::Mine(options) => problems::mine(&options),
        Task::Audit(options) => problems::audit(&options),
        Task::Weigh(options) => problems::weigh(&options),
    }
}

fn read_network(path: &Path) -> Result<Network> {
    let read = || anyhow::Ok(Network::read(File::open(path)?)?);
    read().with_context(|| format!("cannot use {}", path.display()))
}
