//! What the window's own systems cost while a replay is scrubbed.

use std::{fs, process::Command};

use anyhow::{Context, Result, ensure};
use go_core::{NodeId, Record};
use go_formats::{Collection, write_sgf};

use crate::{
    figure::{Figure, Target},
    games, process,
};

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let game = frames(&tree(400)?, "scrub")?;
    let large = frames(&tree(10_000)?, "scrub")?;
    let small = frames(&tree(1000)?, "scrub")?;
    let flying = frames(&full_board()?, "capture")?;
    let resting = frames(&full_board()?, "rest")?;
    let time = |what, frames: &[[f64; 3]]| {
        println!(
            "{what}: median {:.2} ms, slowest {:.2} ms",
            rank(frames, 0, 0.5),
            rank(frames, 0, 1.0)
        );
        Figure {
            what,
            unit: "ms",
            ours: rank(frames, 0, 0.95),
            baseline: ("the whole frame", rank(frames, 1, 0.95)),
            target: Target::AtMost(2.0),
        }
    };
    Ok(vec![
        time("Scrubbing 400 moves, a frame", &game),
        time("Jumping in 10,000 nodes, a frame", &large),
        Figure {
            what: "Entities drawn for that tree, at most",
            unit: "entities",
            ours: rank(&large, 2, 1.0),
            baseline: ("for 1,000 nodes", rank(&small, 2, 1.0)),
            target: Target::WithinTimes(1.2),
        },
        Figure {
            what: "A full 19×19 board with a capture in flight, a frame",
            unit: "ms",
            ours: rank(&flying, 1, 0.5),
            baseline: ("the same board at rest", rank(&resting, 1, 0.5)),
            target: Target::WithinTimes(1.2),
        },
    ])
}

/// A game of 400 moves, with variations of 12 until it has this many nodes.
fn tree(nodes: u32) -> Result<Record> {
    let mut record = games::record(&games::game(1, 400));
    let mut rng = fastrand::Rng::with_seed(1);
    while record.newest().0 < nodes {
        let mut tip = NodeId(rng.u32(..record.newest().0));
        for play in games::game(rng.u64(..), 12).moves() {
            tip = record.add(tip, Some(play))?;
        }
    }
    Ok(record)
}

/// A board with 351 stones, on which the last move captures 18 of them.
fn full_board() -> Result<Record> {
    let sgf = "(;SZ[19]AB[ab:sb][ad:sd][af:sf][ah:sh][aj:sj][al:sl][an:sn][ap:sp][ar:sr]\
        AW[aa:ra][ac:rc][ae:re][ag:rg][ai:ri][ak:rk][am:rm][ao:ro][aq:rq][as:rs];B[sa])";
    Ok(Collection::read(sgf.as_bytes())?.games().next().context("there is no game")??.record)
}

fn frames(record: &Record, mode: &str) -> Result<Vec<[f64; 3]>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("game.sgf"), write_sgf(record))?;
    let ran = Command::new(process::program("scrubbed-window")?)
        .arg(folder.path().join("game.sgf"))
        .arg(mode)
        .output()?;
    ensure!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    let numbers: Vec<f64> = String::from_utf8(ran.stdout)?
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    Ok(numbers.as_chunks().0.to_vec())
}

/// The value in one column that `share` of the frames do not exceed.
fn rank(frames: &[[f64; 3]], column: usize, share: f64) -> f64 {
    let mut values: Vec<f64> = frames.iter().map(|frame| frame[column]).collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share) as usize]
}
