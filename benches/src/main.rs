//! Measures Weiqi's figures, and prints each beside its baseline and its target.
//!
//! `cargo xtask bench [NAME]` builds what this needs and runs it. `docs/dev/benchmarks.md` gives the
//! methods.

mod coaching;
mod engine;
mod figure;
mod files;
mod games;
mod legality;
mod library;
mod network;
mod problems;
mod process;
mod recording;
mod scrubbing;
mod searching;
mod serving;
mod stopwatch;
mod terminal;
mod window;

use std::{env, process::ExitCode};

use anyhow::{Result, ensure};

use crate::figure::Figure;

type Benchmark = fn() -> Result<Vec<Figure>>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("legality", legality::measure),
    ("recording", recording::size),
    ("seeking", recording::seeking),
    ("parsing", files::parsing),
    ("opening", files::opening),
    ("searching", searching::measure),
    ("listing", library::listing),
    ("animation", library::animation),
    ("printing", library::printing),
    ("threads", engine::threads),
    ("thinking", engine::memory),
    ("network", network::measure),
    ("coaching", coaching::measure),
    ("problems", problems::measure),
    ("serving", serving::measure),
    ("terminal", terminal::measure),
    ("scrubbing", scrubbing::measure),
    ("window", window::measure),
];

fn main() -> Result<ExitCode> {
    if let Some(path) = env::var_os("WEIQI_OPEN") {
        return files::open_and_report(path.as_ref()).map(|()| ExitCode::SUCCESS);
    }
    if let Some(path) = env::var_os("WEIQI_INDEX") {
        return searching::index_and_report(path.as_ref()).map(|()| ExitCode::SUCCESS);
    }
    if let Ok(seconds) = env::var("WEIQI_THINK") {
        return engine::think_and_report(&seconds).map(|()| ExitCode::SUCCESS);
    }
    if !env::args().any(|word| word == "--bench") {
        println!("benchmarks are not tests: run `cargo xtask bench`");
        return Ok(ExitCode::SUCCESS);
    }
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-'));
    let chosen: Vec<_> = BENCHMARKS
        .iter()
        .filter(|(name, _)| wanted.as_deref().is_none_or(|it| it == *name))
        .collect();
    let names: Vec<_> = BENCHMARKS.iter().map(|&(name, _)| name).collect();
    ensure!(!chosen.is_empty(), "the benchmarks are: {}", names.join(", "));

    let mut figures = Vec::new();
    for (_, measure) in chosen {
        figures.extend(measure()?);
    }
    figure::print(&figures);
    Ok(if figures.iter().all(Figure::is_met) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
