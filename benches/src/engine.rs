//! The engine's board, its use of two cores, and its memory.

use std::{hint::black_box, num::NonZeroUsize, time::Duration};

use anyhow::{Result, anyhow};
use go_core::{Details, Game, Judge, Position, Request, Rules, Size};
use go_engine::{Engine, Level, Settings, workshop::uniform_playouts};
use goban::{
    pieces::stones::Stone,
    rules::{GobanSizes, JAPANESE, Move, game::Game as GobanGame},
};

use crate::{
    figure::{Figure, Target},
    process, stopwatch,
};

const GAMES: usize = 20;

/// The same policy as ours, under the rules that cost it least: simple ko, and no suicide.
/// Returns the moves that were made.
fn gobans_playouts(size: Size, seed: u64) -> usize {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut moves = 0;
    for _ in 0..GAMES {
        let mut game = GobanGame::new(
            if size == Size::SMALL { GobanSizes::Nine } else { GobanSizes::Nineteen },
            JAPANESE,
        );
        for _ in 0..3 * size.area() {
            let empties = game.pseudo_legals_vec();
            let (before, after) = empties.split_at(rng.usize(..empties.len().max(1)));
            let is_wanted = |&&coord: &&_| {
                !game.check_eye(Stone { coord, color: game.turn() })
                    && game.check_point(coord).is_none()
            };
            let chosen = after.iter().chain(before).find(is_wanted);
            if game.play(chosen.map_or(Move::Pass, |&(x, y)| Move::Play(x, y))).is_over() {
                break;
            }
            moves += 1;
        }
        black_box(game.calculate_score());
    }
    moves
}

pub(crate) fn playouts() -> Result<Vec<Figure>> {
    // Until glibc has seen a large block freed, it hands `goban`'s copies of the board back to the
    // system after each game, which makes them several times as slow.
    drop(black_box(vec![0_u8; 30 << 20]));
    let figure = |what, size: Size, factor| {
        let ours = uniform_playouts(size, GAMES * 20, 1).0;
        let theirs = gobans_playouts(size, 1);
        println!("{size}: {} moves a game, and goban's {}", ours / GAMES / 20, theirs / GAMES);
        let time = |name: &str, moves: usize, work: &dyn Fn() -> usize| {
            let seconds = stopwatch::time(&format!("{name}-{}", size.width()), work)?;
            anyhow::Ok(seconds * 1e9 / moves as f64)
        };
        anyhow::Ok(Figure {
            what,
            unit: "ns",
            ours: time("playouts-weiqi", ours, &|| uniform_playouts(size, GAMES * 20, 1).1)?,
            baseline: ("goban", time("playouts-goban", theirs, &|| gobans_playouts(size, 1))?),
            target: Target::TimesFaster(factor),
        })
    };
    Ok(vec![
        figure("Uniform playouts on 9×9, a move", Size::SMALL, 14.0)?,
        figure("The same on 19×19", Size::FULL, 35.0)?,
    ])
}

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
