//! `weiqi gtp`: the built-in engine, for other programs.

use std::io;

use go_app::{Engines, GameNumber, Level, Seat};
use go_core::Rules;
use go_gtp::Server;
use go_library::GameFile;

use crate::{arguments::Gtp, console::Failure};

pub(crate) fn serve(arguments: &Gtp, engines: &Engines) -> Result<(), Failure> {
    let level = arguments.level.unwrap_or(Level::Five);
    let engine = || engines.engine(level, arguments.thinking.effort());
    let rules = arguments.rules.unwrap_or(Rules::Chinese);
    let player = engines
        .player(arguments.rank.map_or(Seat::Level(level), Seat::Rank), arguments.thinking.effort());
    Ok(Server::new(player, "Weiqi", env!("CARGO_PKG_VERSION"), rules)
        .with_judge(engine())
        .with_loader(|path| {
            Some(GameFile::open(path, GameNumber::FIRST).ok()?.timeline.record().clone())
        })
        .run_with_analysis(io::stdin().lock(), io::stdout())?)
}
