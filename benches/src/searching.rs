//! The search by position, beside a scan that plays through every game.

use std::{
    fs,
    hint::black_box,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use go_core::{Game, PointSet, Position, Record, Size};
use go_formats::Collection;
use go_library::Library;

use crate::{
    figure::{Figure, Target},
    files, process, stopwatch,
};

/// Run in a process of its own, so that its peak memory is its own.
pub(crate) fn index_and_report(path: &Path) -> Result<()> {
    let (home, started) = (tempfile::tempdir()?, Instant::now());
    black_box(Library::at(home.path()).positions(&[path.to_owned()]));
    println!(
        "{} {}",
        started.elapsed().as_secs_f64(),
        process::peak_megabytes(std::process::id())?
    );
    Ok(())
}

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let whole = files::collection()?;
    let folder = tempfile::tempdir()?;
    let mut costs = Vec::new();
    for (name, text) in [("whole", &whole[..]), ("tenth", files::tenth_of(&whole)?)] {
        let path = folder.path().join(name);
        fs::write(&path, text)?;
        costs.push(costs_of(name, text, path)?);
    }
    let figure = |what, unit, place: usize, target| Figure {
        what,
        unit,
        ours: costs[0][place],
        baseline: ("a tenth of it", costs[1][place]),
        target,
    };
    let beside_scan = |what, [.., search, scan]: [f64; 4]| Figure {
        what,
        unit: "ms",
        ours: search,
        baseline: ("a scan", scan),
        target: Target::TimesFaster(2.0),
    };
    Ok(vec![
        figure("Indexing the collection", "s", 0, Target::AtMost(30.0)),
        figure("…its memory", "MB", 1, Target::AtMost(300.0)),
        figure("The slowest search of it", "ms", 2, Target::AtMost(50.0)),
        beside_scan("…against a scan", costs[0]),
        beside_scan("…in a tenth of it", costs[1]),
    ])
}

/// The index's seconds and megabytes, and the milliseconds of the slowest search and of a scan.
fn costs_of(name: &str, text: &str, path: PathBuf) -> Result<[f64; 4]> {
    let report = process::report_of("WEIQI_INDEX", &path)?;
    let (seconds, megabytes) = report.trim().split_once(' ').context("no report")?;
    let home = tempfile::tempdir()?;
    let positions = Library::at(home.path()).positions(&[path]);
    let records: Vec<Record> = Collection::read(text.as_bytes())?
        .games()
        .map(|it| it.map(|it| it.record))
        .collect::<Result<_, _>>()?;
    let game = Game::from_record(
        records.iter().find(|it| it.size() == Size::FULL).context("no game is on 19×19")?,
    );
    let region = |from: &str, to: &str| anyhow::Ok(PointSet::rectangle(from.parse()?, to.parse()?));
    let regions = [
        ("corner", region("K10", "T19")?),
        ("side", region("D1", "Q7")?),
        ("board", region("A1", "T19")?),
    ];
    let mut slowest = 0_f64;
    for (part, region) in regions {
        for moves in [0, 12] {
            let position = game.positions().nth(moves).context("the game is too short")?;
            let search = || positions.search(position, region);
            slowest =
                slowest.max(stopwatch::time(&format!("searching-{name}-{part}-{moves}"), search)?);
        }
    }
    let (position, region) =
        (game.positions().nth(12).context("the game is too short")?, regions[0].1);
    let started = Instant::now();
    let scanned = records.iter().filter(|it| has_as_it_lies(it, position, region)).count();
    let scan = started.elapsed().as_secs_f64();
    ensure!(
        (1..=positions.search(position, region).count()).contains(&scanned),
        "the search misses games"
    );
    Ok([seconds.parse()?, megabytes.parse()?, 1e3 * slowest, 1e3 * scan])
}

/// It tries only one of the sixteen symmetries, which favours it.
fn has_as_it_lies(record: &Record, sought: &Position, region: PointSet) -> bool {
    let stones = |it: &Position| go_core::Color::BOTH.map(|side| it.board().stones(side) & region);
    let mut position = Position::empty(record.size());
    record.size() == sought.board().size()
        && record.main_nodes().any(|id| {
            record[id].apply_to(&mut position);
            stones(&position) == stones(sought)
        })
}
