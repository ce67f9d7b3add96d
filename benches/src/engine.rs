//! The engine's use of two cores, and its memory.

use std::{num::NonZeroUsize, time::Duration};

use anyhow::{Result, anyhow};
use go_core::{Details, Game, Judge, Position, Request, Rules, Size};
use go_engine::{Engine, Level, Settings};

use crate::{
    figure::{Figure, Target},
    process,
};

/// Returns the playouts that a search of the empty board made.
fn search(size: Size, threads: usize, time: Duration) -> Result<f64> {
    let mut settings = Settings::at(Level::Five);
    (settings.time, settings.threads) =
        (Some(time), NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN));
    let mut engine = Engine::new(settings);
    let game = Game::new(Position::empty(size), Rules::Chinese);
    engine.judge(&Request::new(game, Details::default())).map_err(|error| anyhow!(error))?;
    Ok(engine.playouts().into())
}

pub(crate) fn threads() -> Result<Vec<Figure>> {
    let figure = |what, size| {
        // The two take turns, since a shared processor's speed drifts.
        let mut counts = [Vec::new(), Vec::new()];
        for _ in 0..5 {
            for (counts, threads) in counts.iter_mut().zip(1..) {
                counts.push(search(size, threads, Duration::from_secs(2))?);
            }
        }
        let [alone, together] = counts.map(|mut counts| {
            counts.sort_by(f64::total_cmp);
            2e6 / counts[counts.len() / 2]
        });
        Ok(Figure {
            what,
            unit: "µs",
            ours: together,
            baseline: ("one thread", alone),
            target: Target::TimesFaster(1.8),
        })
    };
    [figure("Two threads on 9×9, a visit", Size::SMALL), figure("The same on 19×19", Size::FULL)]
        .into_iter()
        .collect()
}

/// Thinks for this many seconds, and prints the peak memory that it added.
pub(crate) fn think_and_report(seconds: &str) -> Result<()> {
    let before = process::peak_megabytes(std::process::id())?;
    search(Size::SMALL, 2, Duration::from_secs(seconds.parse()?))?;
    println!("{}", process::peak_megabytes(std::process::id())? - before);
    Ok(())
}

/// The tree of a small board grows fastest, and has stopped growing well within this time. Each run is
/// a process of its own, or it would reuse unseen what other benchmarks have freed.
pub(crate) fn memory() -> Result<Vec<Figure>> {
    let peak_after = |seconds| -> Result<f64> {
        Ok(process::report_of("WEIQI_THINK", seconds)?.trim().parse()?)
    };
    Ok(vec![Figure {
        what: "Memory after thinking for a minute",
        unit: "MB",
        ours: peak_after("60")?,
        baseline: ("for a second", peak_after("1")?),
        target: Target::AtMost(500.0),
    }])
}
