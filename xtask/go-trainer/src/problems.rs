//! Mines the problems of `assets/collection`, and has KataGo check them. `docs/dev/writing-lessons.md` gives the
//! method.

mod audit;
mod difficulty;
mod fights;
mod lessons;
mod lines;
mod scenes;
mod shelf;
mod sieve;
mod themes;
mod tidying;
mod whole_board;

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use go_core::{ByColor, Game, Player, Size};
use go_engine::{Rank, Settings};

pub(crate) use self::{
    audit::{Audit, audit},
    lessons::{Weighing, weigh},
};
use self::{shelf::Shelf, sieve::Sieve, themes::Theme};
use crate::{games, ladder, parallel};

/// The files are written after so many rounds, so a run can be stopped at any time.
const BATCH: usize = 24;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// An SGF collection, plain or xz, or a folder of games. The rounds take turns among these
    #[arg(long, required = true)]
    games: Vec<PathBuf>,
    /// How many rounds to mine; each takes one of those games, and one of self-play on 9×9
    #[arg(long)]
    rounds: usize,
    /// How many problems that have been found a round also tries to vary
    #[arg(long, default_value_t = 0)]
    variations: usize,
    /// The most problems of one theme in a band of five ranks
    #[arg(long, default_value_t = 40)]
    each: usize,
    /// Look only for these themes
    #[arg(long, value_delimiter = ',')]
    only: Vec<Theme>,
    #[arg(long)]
    seed: u64,
    /// The folder with a file for each theme, to which the problems are added
    folder: PathBuf,
}

pub(crate) fn mine(options: &Options) -> Result<()> {
    let sources: Vec<_> = options.games.iter().map(|it| games::read(it)).collect::<Result<_>>()?;
    let network = go_network::Network::read(go_assets::NETWORK)?;
    let mut shelf = Shelf::read(&options.folder)?.limited(options.each, &options.only);
    for first in (0..options.rounds).step_by(BATCH) {
        let round = |index: usize| {
            let number = first + index;
            let mut rng = Rng::with_seed((options.seed << 32) + number as u64);
            let mut sieve = Sieve::new(&network);
            let record =
                rng.choice(&sources[number % sources.len()]).context("there is no game")?;
            let mut found = Vec::new();
            for game in [Game::from_record(record), self_play(&mut rng)?] {
                found.extend(fights::in_game(&game, &shelf, &mut sieve, &mut rng));
                found.extend(whole_board::in_game(&game, &shelf, &mut sieve));
            }
            for _ in 0..options.variations {
                found.extend(fights::from_shelf(&shelf, &mut sieve, &mut rng));
            }
            anyhow::Ok(found)
        };
        for found in parallel::map(BATCH.min(options.rounds - first), round) {
            found?.into_iter().for_each(|it| shelf.offer(it));
        }
        shelf.write(&options.folder)?;
        println!("{shelf}");
    }
    Ok(())
}

/// A game between two ranks that leave each other chances.
fn self_play(rng: &mut Rng) -> Result<Game> {
    let rank = Rank::kyu(14).stronger_by(rng.i8(0..12));
    let player =
        |_| Box::new(ladder::engine(Settings::ranked(rank), rng.u64(..))) as Box<dyn Player>;
    Ok(ladder::play(Size::SMALL, ByColor::from_fn(player))?.request.game)
}
