//! Listing a large library, and exporting a game from it.

use std::{fs, ops::ControlFlow};

use anyhow::{Result, ensure};
use go_core::{MoveNumber, Timeline};
use go_diagram::{Booklet, Diagram, Style};
use go_library::Library;
use go_replay::Journal;

use crate::{
    figure::{Figure, Target},
    games, stopwatch,
};

const RECORDINGS: usize = 10_000;

fn timeline(seed: u64) -> Timeline {
    Timeline::new(games::record(&games::game(seed, 250)))
}

pub(crate) fn listing() -> Result<Vec<Figure>> {
    let home = tempfile::tempdir()?;
    let folder = home.path().join("games");
    let library = Library::at(home.path());
    fs::create_dir(&folder)?;
    let recordings: Vec<_> = (0..100).map(|seed| Journal::start(&timeline(seed)).1).collect();
    for (number, bytes) in recordings.iter().cycle().take(RECORDINGS).enumerate() {
        fs::write(folder.join(format!("{number}.weiqi")), bytes)?;
    }
    let list = || {
        let mut all = Vec::new();
        library.list(|some| {
            all.extend(some);
            ControlFlow::Continue(())
        });
        all
    };
    ensure!(list().iter().filter(|listing| listing.summary.is_ok()).count() == RECORDINGS);
    let read = || fs::read_dir(&folder)?.try_for_each(|entry| fs::read(entry?.path()).map(drop));
    Ok(vec![Figure {
        what: "Listing 10,000 recordings",
        unit: "s",
        ours: stopwatch::time("listing", list)?,
        baseline: ("reading their bytes", stopwatch::time("listing-bytes", read)?),
        target: Target::AtMost(1.0),
    }])
}

pub(crate) fn animation() -> Result<Vec<Figure>> {
    let timeline = timeline(1);
    let mut numbered = Style::default();
    numbered.first = Some(MoveNumber(1));
    let diagram = Diagram::new(&timeline, timeline.record().newest(), numbered)?;
    let gif = || diagram.gif(|_| ControlFlow::Continue(()));
    Ok(vec![
        Figure {
            what: "A GIF of 250 moves on 19×19",
            unit: "s",
            ours: stopwatch::time("gif", gif)?,
            baseline: ("one PNG of them", stopwatch::time("png", || diagram.png())?),
            target: Target::AtMost(10.0),
        },
        Figure {
            what: "Its size",
            unit: "MB",
            ours: gif()?.len() as f64 / 1e6,
            baseline: ("one PNG of them", diagram.png().len() as f64 / 1e6),
            target: Target::AtMost(5.0),
        },
    ])
}

pub(crate) fn printing() -> Result<Vec<Figure>> {
    let timeline = Timeline::new(games::record(&games::game(1, 300)));
    let diagram = Diagram::new(&timeline, timeline.record().newest(), Style::default())?;
    let pdf = || Booklet::default().pdf(&timeline, |_| ControlFlow::Continue(()));
    pdf()?;
    Ok(vec![Figure {
        what: "A PDF of 300 moves on 19×19",
        unit: "s",
        ours: stopwatch::time("pdf", pdf)?,
        baseline: ("one PNG of the end", stopwatch::time("png", || diagram.png())?),
        target: Target::AtMost(2.0),
    }])
}
