//! Finished games to try the count on. A network plays them, and a stronger one says what is dead.
//!
//! They are kept as an SGF collection, in which a cross marks a dead stone, and a triangle one whose
//! fate the judge could not tell or that depends on who moves first.

pub(crate) mod groups;
mod making;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use anyhow::{Context, Result};
use go_core::{Field, Game, Judge, NodeId, PointSet, Record, Request, Symbol};
use go_engine::{Engine, Level, Settings};
use go_formats::Collection;

pub(crate) use self::making::{Options, make};
use crate::read_network;

const DEAD: Symbol = Symbol::Cross;
const UNSURE: Symbol = Symbol::Triangle;

#[derive(clap::Args)]
pub(crate) struct Trial {
    /// A file that `endings` has made
    endings: PathBuf,
    /// A network to count with, in place of the embedded one
    #[arg(long)]
    network: Option<PathBuf>,
}

/// Prints each wrong count, and then how many of each kind are exact.
pub(crate) fn count(Trial { endings, network }: &Trial) -> Result<()> {
    let network = network.as_deref().map(read_network).transpose()?.map(Arc::new);
    let mut tallies: BTreeMap<String, (u32, u32)> = BTreeMap::new();
    let start = Instant::now();
    for (number, game) in (1..).zip(Collection::read(&read(endings)?)?.games()) {
        let record = game?.record;

        let engine = Engine::new(Settings::at(Level::Five));
        let mut engine = network.iter().cloned().fold(engine, Engine::with_network);
        let request = Request::new(Game::from_record(&record), record.details().clone());
        let found = engine.dead_stones(&request).map_err(anyhow::Error::from_boxed)?;
        let dead = marked(&record, DEAD);
        let (missed, extra) = (dead - found, found - dead - marked(&record, UNSURE));
        let is_exact = (missed | extra).is_empty();
        let kind = record.details().text(Field::Title).unwrap_or_default();
        if !is_exact {
            println!(
                "game {number}, {kind}, {}: spared [{missed}], killed [{extra}]",
                record.size()
            );
        }
        let (exact, all) = tallies.entry(kind.to_owned()).or_default();
        *exact += u32::from(is_exact);
        *all += 1;
    }
    tallies.iter().for_each(|(kind, (exact, all))| println!("{kind}: {exact} of {all} exact"));
    let games: u32 = tallies.values().map(|(_, all)| all).sum();
    println!("{:.2} s each", start.elapsed().as_secs_f64() / f64::from(games.max(1)));
    Ok(())
}

fn marked(record: &Record, symbol: Symbol) -> PointSet {
    let marks = record[NodeId::ROOT].marks().iter();
    marks.filter(|it| it.symbol == symbol).map(|it| it.point).collect()
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
