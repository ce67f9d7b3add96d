//! Holds the reasons that hints give against KataGo's ownership.

use std::collections::BTreeMap;

use anyhow::{Error, Result};
use fastrand::Rng;
use futures_lite::future::block_on;
use go_core::{Action, ByColor, Color, Player, PointSet, Request, Size};
use go_engine::{Level, Rank, Settings};
use go_tutor::{Advice, Claim};

use crate::{
    katago::{self, FirstMove, Query, Verdict},
    ladder, parallel,
};

const POSITIONS_A_GAME: usize = 5;
/// One game in so many is on 19×19, and the others on 9×9.
const LARGE: usize = 5;
/// A neutral point is worth two against a pass, and KataGo's lead may be a point out.
const MOST_FOR_NEUTRAL: f32 = 3.0;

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
    let claims: Vec<_> = hints.iter().filter_map(|it| Some((it, it.1.claim()?))).collect();
    let queries = claims.iter().flat_map(|((request, hint), _)| {
        let hinted = hint.points().iter().next().map_or(Action::Pass, Action::Place);
        [hinted, Action::Pass].map(|action| Query {
            game: request.game.clone(),
            komi: request.details.komi().unwrap_or_default(),
            first_move: FirstMove::Only(action),
            out_of_play: PointSet::EMPTY,
        })
    });
    let verdicts = katago::analyse(&options.katago, queries.collect())?;
    let mut tally = BTreeMap::<&str, [usize; 2]>::new();
    for (((request, hint), claim), futures) in claims.iter().zip(verdicts.as_chunks().0) {
        let position = request.game.position();
        let (kind, holds) = check(*claim, position.to_move(), futures);
        let [held, made] = tally.entry(kind).or_default();
        *held += usize::from(holds);
        *made += 1;
        if !holds {
            let (pupil, point) = (position.to_move(), hint.points());
            println!("{}\n{pupil:?} at {point:?}: {claim:?}\n", position.board());
        }
    }
    for (kind, [held, made]) in &tally {
        println!("{kind}: {held} of {made}");
    }
    let held: usize = tally.values().map(|it| it[0]).sum();
    println!("{} hints gave {} reasons, and {held} are true", hints.len(), claims.len());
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

/// The kind of claim, and whether it holds.
fn check(claim: Claim, pupil: Color, [played, passed]: &[Verdict; 2]) -> (&'static str, bool) {
    match claim {
        Claim::Takes(points) => ("captures", played.hold(points, pupil) > 0.0),
        Claim::Turns(points) => (
            "saves, catches or keeps",
            played.hold(points, pupil) > 0.0 && passed.hold(points, pupil) < 0.0,
        ),
        Claim::Neutral => ("neutral", (played.lead - passed.lead).abs() <= MOST_FOR_NEUTRAL),
    }
}
