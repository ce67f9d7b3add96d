//! Reading game files: how fast, in how much memory, and how that grows.

use std::{env, fs, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use go_app::{GameNumber, Opened};
use go_core::{Line, Timeline};
use go_formats::{Collection, write_sgf};
use go_replay::Journal;
use go_session::Seek;

use crate::{
    figure::{Figure, Target},
    games, process, stopwatch,
};

const GAMES: usize = 34_029;
const DEPTH: usize = 500_000;
const RUNS: usize = 21;

/// The SGF collection that `WEIQI_COLLECTION` names, which may be packed with xz; or else seeded
/// games that come to about the same size.
pub(crate) fn collection() -> Result<String> {
    let Some(path) = env::var_os("WEIQI_COLLECTION") else {
        println!("WEIQI_COLLECTION is not set, so the collection is {GAMES} generated games");
        return Ok(generated(GAMES));
    };
    let path = Path::new(&path);
    let mut bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if path.extension().is_some_and(|extension| extension == "xz") {
        let packed = std::mem::take(&mut bytes);
        std::io::copy(&mut lzma_rust2::XzReader::new(&packed[..], true), &mut bytes)?;
    }
    Ok(String::from_utf8(bytes)?)
}

pub(crate) fn tenth_of(whole: &str) -> Result<&str> {
    let end = whole[..whole.floor_char_boundary(whole.len() / 10)].rfind("(;");
    Ok(&whole[..end.context("too few games")?])
}

fn generated(count: usize) -> String {
    let distinct: Vec<String> = (0..100)
        .map(|seed| write_sgf(&games::record(&games::game(seed, 160 + seed as usize))))
        .collect();
    distinct.iter().cycle().take(count).map(String::as_str).collect()
}

/// Each move in a parenthesis of its own, as some servers write them.
fn deep(moves: usize) -> String {
    let sgf = write_sgf(&games::record(&games::game(1, 1000))).replace(['\n', ')'], "");
    let nodes = sgf.split(';').skip(2).cycle().take(moves);
    format!(
        "(;SZ[19]{}{}",
        nodes.map(|node| format!("(;{node}")).collect::<String>(),
        ")".repeat(moves + 1)
    )
}

pub(crate) fn parsing() -> Result<Vec<Figure>> {
    let text = collection()?;
    let ours = || Collection::read(text.as_bytes())?.games().collect::<Result<Vec<_>, _>>();
    let theirs = || sgf_parse::go::parse(&text);
    let games = ours()?;
    ensure!(games.len() == theirs()?.len(), "the two readers disagree");

    let moves: usize = games.iter().map(|game| Line::main(&game.record).last_move().0).sum();
    let recorded: usize =
        games.into_iter().map(|game| Journal::start(&Timeline::new(game.record)).1.len()).sum();
    Ok(vec![
        Figure {
            what: "Parsing the collection",
            unit: "s",
            ours: stopwatch::time("parsing-weiqi", ours)?,
            baseline: ("sgf-parse", stopwatch::time("parsing-sgf-parse", theirs)?),
            target: Target::TimesFaster(5.0),
        },
        Figure {
            what: "Its games as recordings, a move",
            unit: "bytes",
            ours: recorded as f64 / moves as f64,
            baseline: ("SGF", text.len() as f64 / moves as f64),
            target: Target::AtMost(16.0),
        },
    ])
}

/// What `weiqi show` does to a file, then writing it and dropping it. Run in a process of its own,
/// so that its peak memory is its own.
pub(crate) fn open_and_report(path: &Path) -> Result<()> {
    let started = Instant::now();
    let opened = Opened::read(path, GameNumber::FIRST, Seek::End)?;
    std::hint::black_box(write_sgf(opened.replay.timeline().record()));
    drop(opened);
    println!(
        "{} {}",
        started.elapsed().as_secs_f64(),
        process::peak_megabytes(std::process::id())?
    );
    Ok(())
}

/// The median seconds and the megabytes of each text. Their runs alternate, so that a slow spell of
/// the machine falls on both.
fn costs(texts: [&str; 2]) -> Result<[(f64, f64); 2]> {
    let folder = tempfile::tempdir()?;
    let paths = ["large", "small"].map(|name| folder.path().join(name));
    paths.iter().zip(texts).try_for_each(|(path, text)| fs::write(path, text))?;
    let mut runs = [Vec::new(), Vec::new()];
    for turn in 0..2 * RUNS {
        let report = process::report_of("WEIQI_OPEN", &paths[turn % 2])?;
        let (seconds, megabytes) = report.trim().split_once(' ').context("no report")?;
        runs[turn % 2].push((seconds.parse::<f64>()?, megabytes.parse()?));
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        runs[RUNS / 2]
    }))
}

pub(crate) fn opening() -> Result<Vec<Figure>> {
    let whole = collection()?;
    let tenth = tenth_of(&whole)?;
    let deep_names =
        ["Opening a game 500,000 deep", "…its memory", "…ten times the depth", "…and its memory"];
    let collection_names =
        ["Opening the collection", "…its memory", "…ten times the games", "…and their memory"];
    let mut figures = Vec::from(growth(collection_names, [&whole, tenth])?);
    figures.extend(growth(deep_names, [&deep(DEPTH), &deep(DEPTH / 10)])?);
    Ok(figures)
}

/// The time and the memory of opening the first text, and then each against those of its tenth.
fn growth(names: [&'static str; 4], texts: [&str; 2]) -> Result<[Figure; 4]> {
    let [(seconds, memory), (small_seconds, small_memory)] = costs(texts)?;
    let time = ("ms", seconds * 1e3, small_seconds * 1e3);
    let space = ("MB", memory, small_memory);
    let figure = |what, (unit, ours, tenth), target| Figure {
        what,
        unit,
        ours,
        baseline: ("a tenth of it", tenth),
        target,
    };
    Ok([
        figure(names[0], time, Target::AtMost(20_000.0)),
        figure(names[1], space, Target::AtMost(2000.0)),
        figure(names[2], time, Target::WithinTimes(12.0)),
        figure(names[3], space, Target::WithinTimes(12.0)),
    ])
}
