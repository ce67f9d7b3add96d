//! Holds the reasons that hints give against KataGo's ownership.

use anyhow::{Error, Result};
use fastrand::Rng;
use futures_lite::future::block_on;
use go_core::{Action, ByColor, Player, Request, Size};
use go_engine::{Level, Rank, Settings};
use go_tutor::{Advice, Claim};

use crate::{
    claims::{self, Case},
    katago, ladder, parallel,
};

const POSITIONS_A_GAME: usize = 5;
/// One game in so many is on 19×19, and the others on 9×9.
const LARGE: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    katago: katago::Options,
    #[arg(long, default_value_t = 500)]
    positions: usize,
    /// Tune on one seed, and report another
    #[arg(long)]
    seed: u64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let games = parallel::map(options.positions / POSITIONS_A_GAME, |it| hints(options.seed, it));
    let hints: Vec<_> = games.into_iter().collect::<Result<Vec<_>>>()?.concat();
    let case = |(request, hint): &(Request, Advice)| {
        let claim = hint.claim()?;
        let kind = match claim {
            Claim::Takes(_) => "captures",
            Claim::Turns(_) => "saves, catches or keeps",
            Claim::Gains(_) | Claim::Loses(_) | Claim::Stays(_) => {
                "strengthens, attacks or takes an area"
            }
            Claim::Neutral => "neutral",
        };
        let better = hint.points().iter().next().map_or(Action::Pass, Action::Place);
        Some(Case { request: request.clone(), better, worse: Action::Pass, kind, claim })
    };
    let cases: Vec<_> = hints.iter().filter_map(case).collect();
    let held = claims::verify(&options.katago, &cases)?;
    println!("{} hints gave {} reasons, and {held} are true", hints.len(), cases.len());
    Ok(())
}

/// Hints at random moments of a game between two ranks such as would ask for them.
fn hints(seed: u64, number: usize) -> Result<Vec<(Request, Advice)>> {
    let mut rng = Rng::with_seed((seed << 32) + number as u64);
    let rank = Rank::kyu(25).stronger_by(rng.i8(0..18));
    let player =
        |_| Box::new(ladder::engine(Settings::ranked(rank), rng.u64(..))) as Box<dyn Player>;
    let size = if number.is_multiple_of(LARGE) { Size::FULL } else { Size::SMALL };
    let played = ladder::play(size, ByColor::from_fn(player))?.request;
    let mut judge = ladder::engine(Settings::at(Level::Five), seed);
    let mut hint = || {
        let mut request = played.clone();
        for _ in 0..rng.usize(2..=played.game.moves().len()) {
            request.game.undo();
        }
        let hint = block_on(Advice::hint(&mut judge, &request)).map_err(Error::from_boxed)?;
        Ok((request, hint))
    };
    (0..POSITIONS_A_GAME).map(|_| hint()).collect()
}
