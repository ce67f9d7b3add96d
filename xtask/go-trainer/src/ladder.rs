//! Matches that show how far apart the ranks are. Games are even, under Chinese rules.

use std::{num::NonZeroUsize, time::Duration};

use anyhow::{Error, Result};
use go_core::{
    ByColor, Color, Count, Game, Judge, Outcome, Player, Reply, Request, Rules, Score, Size, Terms,
};
use go_engine::{Engine, Level, Rank, Settings};
use go_gtp::Outside;

use crate::parallel;

/// A finished game with a larger lead than this needs no count.
const PLAIN_LEAD: f64 = 8.0;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The ranks to try; by default every third
    ranks: Vec<Rank>,
    /// Their opponent, as a rank or a GTP command; by default the rank three below
    #[arg(long)]
    against: Option<String>,
    #[arg(long, default_value = "9")]
    size: Size,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Tune on one seed, and report another
    #[arg(long)]
    seed: u64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let usual = Rank::all().step_by(3).skip(1).filter(|_| options.ranks.is_empty());
    for rank in options.ranks.iter().copied().chain(usual) {
        let below = rank.stronger_by(-3);
        let margin = |number: usize| {
            let seed = (options.seed << 32) + (u64::from(rank.steps()) << 16) + 2 * number as u64;
            let rival: Box<dyn Player> = match options.against.as_deref().map(|it| (it, it.parse()))
            {
                None => Box::new(engine(Settings::ranked(below), seed + 1)),
                Some((_, Ok(rival))) => Box::new(engine(Settings::ranked(rival), seed + 1)),
                Some((command, Err(_))) => {
                    Box::new(Outside::new(command, Duration::from_secs(300)))
                }
            };
            let own: Box<dyn Player> = Box::new(engine(Settings::ranked(rank), seed));
            let (side, players) = match number % 2 {
                0 => (Color::Black, ByColor { black: own, white: rival }),
                _ => (Color::White, ByColor { black: rival, white: own }),
            };
            let (winner, margin) = result(&play(options.size, players)?)?;
            Ok(if winner == side { margin } else { -margin })
        };
        let margins: Result<Vec<f64>> = parallel::map(options.games, margin).into_iter().collect();
        let mut margins = margins?;
        margins.sort_by(f64::total_cmp);
        let wins = margins.iter().filter(|&&it| it > 0.0).count();
        let median = margins.get(margins.len() / 2).copied().unwrap_or_default();
        let rival = options.against.clone().unwrap_or(below.to_string());
        println!(
            "{rank} against {rival} on {}: {wins} of {}; median margin {median:.0}",
            options.size, options.games
        );
    }
    Ok(())
}

pub(crate) fn engine(mut settings: Settings, seed: u64) -> Engine {
    settings.seed = seed;
    settings.threads = NonZeroUsize::MIN;
    Engine::new(settings)
}

/// A game that has been played out, and who gave it up, if anyone did.
pub(crate) struct Played {
    pub(crate) request: Request,
    resigner: Option<Color>,
}

pub(crate) fn play(size: Size, mut players: ByColor<Box<dyn Player>>) -> Result<Played> {
    let mut terms = Terms::default();
    terms.size = size;
    terms.rules = Rules::Chinese;
    let record = terms.record()?;
    let mut request = Request::new(Game::from_record(&record), record.details().clone());
    while request.game.trailing_passes() < 2
        && request.game.moves().len() < 3 * usize::from(size.area())
    {
        let mover = request.game.position().to_move();
        match players[mover].choose(&request).map_err(Error::from_boxed)? {
            Reply::Act(action) => _ = request.game.play(action)?,
            _ => return Ok(Played { request, resigner: Some(mover) }),
        }
    }
    Ok(Played { request, resigner: None })
}

/// The winner, and by about how many points.
fn result(Played { request, resigner }: &Played) -> Result<(Color, f64)> {
    let mut settings = Settings::at(Level::Five);
    settings.playouts = Some(1);
    let mut judge = engine(settings, 0);
    let lead = judge.judge(request).map_err(Error::from_boxed)?.lead;
    let margin = f64::from(lead).abs().max(0.5);
    if let Some(resigner) = resigner {
        return Ok((resigner.opponent(), margin));
    }
    if margin > PLAIN_LEAD {
        return Ok((if lead > Score::ZERO { Color::Black } else { Color::White }, margin));
    }
    let dead = judge.dead_stones(request).map_err(Error::from_boxed)?;
    match Count::of(request.game.position(), dead, &request.details).outcome() {
        Outcome::Win(winner, _) => Ok((winner, margin)),
        outcome => anyhow::bail!("a komi of 7.5 gave {outcome}"),
    }
}
