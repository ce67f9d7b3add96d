//! The flags that say who plays and on what terms, and the commands that are all about engines.

use std::{
    num::{NonZeroU32, NonZeroUsize},
    path::PathBuf,
    time::Duration,
};

use clap::Args;
use go_app::{Effort, Level, Rank, Seat};
use go_core::{ByColor, Color, Handicap, Placement, Rules, Score, Size, Terms, TimeControl};

use super::{Choice, Inspect, values};
use crate::console::language;

#[derive(Args)]
pub(crate) struct GameTerms {
    #[arg(long, value_parser = values::size, help = language().help_size())]
    pub(crate) size: Option<Size>,
    #[arg(long, value_parser = values::rules, help = language().help_rules())]
    rules: Option<Rules>,
    #[arg(long, value_parser = values::komi, help = language().help_komi())]
    komi: Option<Score>,
    #[arg(long, value_name = "N", value_parser = values::handicap, help = language().help_handicap())]
    handicap: Option<Handicap>,
    #[arg(long, help = language().help_free_handicap())]
    free_handicap: bool,
    #[arg(long, value_parser = values::clock, help = language().help_clock())]
    clock: Option<TimeControl>,
    #[arg(long, value_name = "NAME", help = language().help_name(Color::Black))]
    black_name: Option<String>,
    #[arg(long, value_name = "NAME", help = language().help_name(Color::White))]
    white_name: Option<String>,
}

impl GameTerms {
    /// Checked now, so that wrong usage is all that is said about it.
    pub(crate) fn checked(&self, usual: Rules) -> Result<Terms, go_app::Error> {
        let mut terms = Terms::default();
        terms.size = self.size.unwrap_or(terms.size);
        terms.rules = self.rules.unwrap_or(usual);
        terms.komi = self.komi;
        terms.time_control = self.clock;
        terms.handicap = self.handicap.unwrap_or(terms.handicap);
        terms.placement = if self.free_handicap { Placement::Free } else { Placement::Fixed };
        let name = |name: &Option<String>| name.clone().unwrap_or_default();
        terms.names = ByColor { black: name(&self.black_name), white: name(&self.white_name) };
        terms.record()?;
        Ok(terms)
    }
}

#[derive(Args)]
pub(crate) struct Seats {
    #[arg(long, value_name = "PLAYER", value_parser = values::player, help = language().help_player(Color::Black))]
    black: Option<Seat>,
    #[arg(long, value_name = "PLAYER", value_parser = values::player, help = language().help_player(Color::White))]
    white: Option<Seat>,
}

impl Seats {
    pub(crate) fn named(&self) -> ByColor<Option<Seat>> {
        ByColor { black: self.black.clone(), white: self.white.clone() }
    }
}

#[derive(Args)]
pub(crate) struct NetworkChoice {
    #[arg(long, value_name = "FILE", help = language().help_network())]
    pub(super) network: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Thinking {
    #[arg(long, value_name = "S", value_parser = values::seconds, help = language().help_seconds())]
    seconds: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = values::at_least_one::<NonZeroU32>, help = language().help_playouts())]
    playouts: Option<NonZeroU32>,
    #[arg(long, value_name = "N", value_parser = values::threads, help = language().help_threads())]
    threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "N", value_parser = values::whole_number::<u64>, help = language().help_seed())]
    seed: Option<u64>,
    #[command(flatten)]
    pub(super) network: NetworkChoice,
}

impl Thinking {
    pub(crate) fn effort(&self) -> Effort {
        let mut effort = Effort::default();
        effort.time = self.seconds;
        effort.playouts = self.playouts.map(NonZeroU32::get);
        effort.threads = self.threads;
        effort.seed = self.seed;
        effort
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Gtp {
    #[arg(long, value_parser = values::rules, help = language().help_gtp_rules())]
    pub(crate) rules: Option<Rules>,
    #[arg(long, value_name = "N", value_parser = values::level, help = language().help_level())]
    pub(crate) level: Option<Level>,
    #[arg(long, conflicts_with = "level", value_parser = values::rank, help = language().help_rank())]
    pub(crate) rank: Option<Rank>,
    #[command(flatten)]
    pub(crate) thinking: Thinking,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Series {
    #[arg(long, value_name = "N", value_parser = values::at_least_one::<NonZeroU32>, help = language().help_match_games())]
    pub(crate) games: Option<NonZeroU32>,
    #[command(flatten)]
    pub(crate) seats: Seats,
    #[command(flatten)]
    pub(crate) terms: GameTerms,
    #[command(flatten)]
    pub(crate) thinking: Thinking,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Review {
    #[arg(help = language().help_file())]
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) choice: Choice,
    #[arg(long, value_name = "gtp:COMMAND", value_parser = values::judge, help = language().help_engine())]
    pub(crate) engine: Option<Seat>,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["out", "game", "at"], help = language().help_review_player())]
    pub(crate) player: Option<String>,
    #[arg(long, value_name = "NAME", requires = "player", help = language().help_learner())]
    pub(crate) learner: Option<String>,
    #[arg(long, help = language().help_review_json())]
    pub(crate) json: bool,
    #[arg(long, value_name = "FILE", help = language().help_review_out())]
    pub(crate) out: Option<PathBuf>,
    #[arg(long, requires = "out", help = language().help_review_force())]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) thinking: Thinking,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) inspect: Inspect,
    #[command(flatten)]
    pub(crate) thinking: Thinking,
}
