//! Holds the reasons that reviews give against KataGo's ownership.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result};
use futures_lite::future::block_on;
use go_core::{Color, Judge, Line, Request};
use go_engine::{Level, Settings};
use go_formats::Collection;
use go_tutor::Review;

use crate::{
    claims::{self, Case},
    katago, ladder, parallel,
};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    katago: katago::Options,
    /// The games to review. Tune on some, and report others
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let reviews = parallel::map(options.games.len(), |it| {
        let path = &options.games[it];
        reasons_in(path).with_context(|| format!("cannot review {}", path.display()))
    });
    let named: Vec<_> =
        reviews.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    let mistakes = named.len();
    let cases: Vec<_> = named.into_iter().flatten().collect();
    let held = claims::verify(&options.katago, &cases)?;
    println!("{mistakes} mistakes gave {} reasons, and {held} are true", cases.len());
    Ok(())
}

/// The reason, if there is one, for each mistake that the review of a game finds.
fn reasons_in(path: &Path) -> Result<Vec<Option<Case>>> {
    let bytes = fs::read(path)?;
    let record = Collection::read(&bytes)?.games().next().context("it has no game")??.record;
    let mut judge = ladder::engine(Settings::at(Level::Five), 0);
    let mut review = Review::new(&record, &Line::main(&record)).thorough();
    while let Some(request) = review.next_request() {
        review.add(block_on(judge.judge_later(&request)).map_err(Error::from_boxed)?);
    }
    let cases = Color::BOTH.into_iter().flat_map(|side| review.mistakes_of(side)).map(|mistake| {
        let reason = review.reason(mistake.number)?;
        let game = review.game_after(mistake.number.previous());
        Some(Case {
            request: Request::new(game, record.details().clone()),
            better: mistake.better,
            worse: mistake.play.action,
            kind: reason.cause.name(),
            claim: reason.claim(),
        })
    });
    Ok(cases.collect())
}
