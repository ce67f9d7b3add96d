//! How large a recording is, and how fast it seeks.

use anyhow::Result;
use go_core::{Count, MoveNumber, Note, PointSet, Timeline};
use go_replay::{Journal, Recording};
use go_session::{Replay, Seek};

use crate::{
    figure::{Figure, Target},
    games, stopwatch,
};

pub(crate) fn size() -> Result<Vec<Figure>> {
    let game = games::game(1, 250);
    let mut record = games::record(&game);
    let count = Count::new(game.position().board(), PointSet::EMPTY, record.details());
    record.annotate(record.newest(), Note::Territory(Some(Box::new(count.territory()))))?;
    let listed: usize =
        game.moves().zip(1..).map(|(play, number)| format!("{number} {play}\n").len()).sum();
    Ok(vec![Figure {
        what: "A counted recording of 250 moves",
        unit: "KB",
        ours: Journal::start(&Timeline::new(record)).1.len() as f64 / 1000.0,
        baseline: ("the moves as text", listed as f64 / 1000.0),
        target: Target::AtMost(4.0),
    }])
}

pub(crate) fn seeking() -> Result<Vec<Figure>> {
    let time = |moves: usize| -> Result<f64> {
        let (_, bytes) = Journal::start(&Timeline::new(games::record(&games::game(1, moves))));
        let mut replay = Replay::new(Recording::read(&bytes)?.timeline);
        let mut rng = fastrand::Rng::with_seed(1);
        let seek = || replay.seek(Seek::To(MoveNumber(rng.usize(..=moves))));
        Ok(stopwatch::time(&format!("seeking-{moves}"), seek)? * 1e6)
    };
    Ok(vec![Figure {
        what: "Seeking in 10,000 moves",
        unit: "µs",
        ours: time(10_000)?,
        baseline: ("in 100 moves", time(100)?),
        target: Target::WithinTimes(2.0),
    }])
}
