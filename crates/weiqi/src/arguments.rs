//! The commands and their flags.

mod complaint;
mod engines;
mod help;
mod teaching;
mod values;
mod web;

use std::{
    env,
    ffi::OsString,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use clap::{
    Args, CommandFactory, FromArgMatches, Parser, Subcommand,
    error::{ContextKind, ErrorKind},
};
use clap_complete::Shell;
use go_app::{GameNumber, Level, Lineup, Opened, Seat};
use go_core::{ByColor, MoveNumber, PointSet, Rules};
use go_diagram::Crop;
use go_session::Seek;
use go_web::Listen;
use go_words::Language;

use self::{
    engines::{GameTerms, NetworkChoice, Seats, Thinking},
    help::examples,
    web::{Reach, Serve},
};
pub(crate) use self::{
    engines::{Gtp, Review, Series, Solve},
    teaching::{Class, Homework, Learn, Sitting, Worksheet},
    values::named,
};
use crate::{
    console::{self, Failure, language},
    front_end::Ui,
};

#[derive(Parser)]
#[command(name = "weiqi", bin_name = "weiqi", version, about = language().help_weiqi())]
#[command(after_help = format!("{}\n\n{}", examples(language().examples_weiqi()), language().help_home()))]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) ui: Ui,
    #[command(flatten)]
    network: NetworkChoice,
    // Only checked here: `console::language` has read it already.
    #[arg(long, global = true, value_parser = values::language, help = language().help_lang())]
    lang: Option<Language>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = language().help_play(), after_help = examples(language().examples_play()))]
    Play(Play),
    #[command(about = language().help_resume(), after_help = examples(language().examples_resume()))]
    Resume(Resume),
    #[command(about = language().help_replay(), after_help = examples(language().examples_replay()))]
    Replay(Replay),
    #[command(about = language().help_learn(), after_help = examples(language().examples_learn()))]
    Learn(Learn),
    #[command(alias = "practice")]
    #[command(about = language().help_practise(), after_help = examples(language().examples_practise()))]
    Practise(Sitting),
    #[command(about = language().help_worksheet(), after_help = examples(language().examples_worksheet()))]
    Worksheet(Worksheet),
    #[command(about = language().help_homework(), after_help = examples(language().examples_homework()))]
    Homework(Homework),
    #[command(about = language().help_class(), after_help = examples(language().examples_class()))]
    Class(Class),
    #[command(about = language().help_export())]
    Export {
        #[arg(value_name = "FILE.zip", help = language().help_export_file())]
        file: PathBuf,
    },
    #[command(about = language().help_import())]
    Import {
        #[arg(required = true, value_name = "PATH", help = language().help_import_file())]
        paths: Vec<PathBuf>,
    },
    #[command(about = language().help_search(), after_help = examples(language().examples_search()))]
    Search(Search),
    #[command(about = language().help_games(), after_help = examples(language().examples_games()))]
    Games(Games),
    #[command(about = language().help_show(), after_help = examples(language().examples_show()))]
    Show(Inspect),
    #[command(about = language().help_score(), after_help = examples(language().examples_score()))]
    Score(Score),
    #[command(about = language().help_convert(), after_help = examples(language().examples_convert()))]
    Convert(Convert),
    #[command(about = language().help_review(), after_help = examples(language().examples_review()))]
    Review(Review),
    #[command(about = language().help_solve(), after_help = examples(language().examples_solve()))]
    Solve(Solve),
    #[command(about = language().help_gtp(), after_help = examples(language().examples_gtp()))]
    Gtp(Gtp),
    #[command(about = language().help_match(), after_help = examples(language().examples_match()))]
    Match(Series),
    #[command(about = language().help_serve(), after_help = examples(language().examples_serve()))]
    Serve(Serve),
    #[command(about = language().help_completions(), after_help = examples(language().examples_completions()))]
    Completions {
        #[arg(value_parser = values::named::<clap_complete::Shell>, help = language().help_shell())]
        shell: Shell,
    },
    #[command(about = language().help_manual(), after_help = examples(language().examples_manual()))]
    Manual,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Play {
    #[command(flatten)]
    pub(crate) terms: GameTerms,
    #[command(flatten)]
    seats: Seats,
    #[arg(long, conflicts_with_all = ["black", "white", "handicap", "komi"], help = language().help_even())]
    pub(crate) even: bool,
    #[arg(long, value_name = "on|off", value_parser = values::switch, help = language().help_coach())]
    pub(crate) coach: Option<bool>,
    #[arg(long, value_name = "NAME", help = language().help_learner())]
    pub(crate) learner: Option<String>,
    #[arg(long, value_name = "FILE", help = language().help_record())]
    pub(crate) record: Option<PathBuf>,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    pub(crate) ui: Ui,
}

#[derive(Args)]
pub(crate) struct Resume {
    #[arg(help = language().help_resume_file())]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) seats: Seats,
    #[command(flatten)]
    pub(crate) thinking: Thinking,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    pub(crate) ui: Ui,
}

#[derive(Args)]
pub(crate) struct Replay {
    #[arg(help = language().help_file())]
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) choice: Choice,
    #[arg(long, help = language().help_guess())]
    pub(crate) guess: bool,
    #[command(flatten)]
    network: NetworkChoice,
    #[command(flatten)]
    pub(crate) ui: Ui,
}

#[derive(Args)]
pub(crate) struct Games {
    #[arg(value_name = "WORD", help = language().help_words())]
    pub(crate) words: Vec<String>,
    #[arg(long = "in", value_name = "PATH", help = language().help_in())]
    pub(crate) sources: Vec<PathBuf>,
    #[arg(long, help = language().help_boards())]
    pub(crate) boards: bool,
    #[arg(long, help = language().help_games_json())]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Search {
    #[arg(help = language().help_file())]
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) choice: Choice,
    #[arg(long = "in", value_name = "PATH", help = language().help_search_in())]
    pub(crate) sources: Vec<PathBuf>,
    #[arg(long, value_name = "PART", value_parser = values::crop, help = language().help_crop())]
    pub(crate) crop: Option<Crop>,
    #[arg(long, help = language().help_search_list())]
    pub(crate) list: bool,
    #[arg(long, help = language().help_json())]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Inspect {
    #[arg(required = true, value_name = "FILE", help = language().help_files())]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) choice: Choice,
    #[arg(long, help = language().help_json())]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Score {
    #[command(flatten)]
    pub(crate) inspect: Inspect,
    #[arg(long, value_name = "POINTS", value_parser = values::dead, help = language().help_dead())]
    pub(crate) dead: Option<PointSet>,
    #[arg(long, value_parser = values::rules, help = language().help_score_rules())]
    pub(crate) rules: Option<Rules>,
    #[command(flatten)]
    network: NetworkChoice,
}

#[derive(Args)]
pub(crate) struct Convert {
    #[arg(value_name = "IN", help = language().help_file())]
    pub(crate) input: PathBuf,
    #[arg(value_name = "OUT", help = language().help_output())]
    pub(crate) output: PathBuf,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::game_number, help = language().help_convert_game())]
    pub(crate) game: Option<GameNumber>,
    #[arg(long = "move", value_name = "N", allow_negative_numbers = true, value_parser = values::move_number, help = language().help_convert_move())]
    pub(crate) at: Option<MoveNumber>,
    #[arg(long, value_name = "FROM-TO", value_parser = values::moves, help = language().help_moves())]
    pub(crate) moves: Option<(MoveNumber, MoveNumber)>,
    #[arg(long, value_name = "N", value_parser = values::at_least_one::<NonZeroUsize>, help = language().help_moves_per_diagram())]
    pub(crate) moves_per_diagram: Option<NonZeroUsize>,
    #[arg(long, value_name = "PART", value_parser = values::crop, help = language().help_crop())]
    pub(crate) crop: Option<Crop>,
    #[arg(long, help = language().help_black_and_white())]
    pub(crate) black_and_white: bool,
    #[arg(long, help = language().help_force())]
    pub(crate) force: bool,
}

// Which position of a file. Not a doc comment, which clap would print.
#[derive(Args)]
pub(crate) struct Choice {
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::game_number, help = language().help_game())]
    pub(crate) game: Option<GameNumber>,
    #[arg(long = "move", value_name = "N", allow_negative_numbers = true, value_parser = values::move_number, help = language().help_move())]
    pub(crate) at: Option<MoveNumber>,
}

impl Choice {
    pub(crate) fn game(&self) -> GameNumber {
        self.game.unwrap_or(GameNumber::FIRST)
    }

    /// Opens the chosen game at the chosen move, or else at `usual`, and tells of its warnings.
    pub(crate) fn open(&self, path: &Path, usual: Seek) -> Result<Opened, go_app::Error> {
        let opened = Opened::read(path, self.game(), self.at.map_or(usual, Seek::To))?;
        console::warn(path, &opened.warnings);
        Ok(opened)
    }
}

impl Arguments {
    /// Every command and flag, in the user's language.
    pub(crate) fn described() -> clap::Command {
        help::translated(Arguments::command())
    }

    /// The file that `--network` names, after the command or before it.
    pub(crate) fn network(&self) -> Option<&Path> {
        let choice = match &self.command {
            Some(
                Command::Play(Play { thinking, .. })
                | Command::Resume(Resume { thinking, .. })
                | Command::Review(Review { thinking, .. })
                | Command::Solve(Solve { thinking, .. })
                | Command::Gtp(Gtp { thinking, .. })
                | Command::Match(Series { thinking, .. }),
            ) => &thinking.network,
            Some(
                Command::Replay(Replay { network, .. })
                | Command::Learn(Learn { sitting: Sitting { network, .. }, .. })
                | Command::Practise(Sitting { network, .. })
                | Command::Score(Score { network, .. })
                | Command::Serve(Serve { network, .. }),
            ) => network,
            _ => &self.network,
        };
        choice.network.as_deref().or(self.network.network.as_deref())
    }

    /// Where an invitation is to listen.
    pub(crate) fn listen(&self) -> Listen {
        match &self.command {
            Some(Command::Play(Play { reach, .. }) | Command::Resume(Resume { reach, .. })) => {
                reach.listen()
            }
            _ => Listen::default(),
        }
    }

    /// Reads the program's arguments. For `--help` and `--version` it prints, and exits.
    pub(crate) fn read() -> Result<Arguments, Failure> {
        let parse = |words: &[OsString]| {
            Arguments::from_arg_matches(&Arguments::described().try_get_matches_from(words)?)
        };
        let mut words: Vec<OsString> = env::args_os().collect();
        let mut parsed = parse(&words);
        // `weiqi FILE` is `weiqi replay FILE`.
        if let Err(error) = &parsed
            && error.kind() == ErrorKind::InvalidSubcommand
            && let Some(stray) = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string)
            && let Some(index) = words.iter().position(|word| {
                stray == word.to_string_lossy() && looks_like_file(Path::new(word))
            })
        {
            words.insert(index, "replay".into());
            parsed = parse(&words);
        }
        parsed.map_err(|error| match error.use_stderr() {
            true => Failure::Usage.because(&complaint::about(&error)),
            false => error.exit(),
        })
    }
}

pub(crate) fn looks_like_file(word: &Path) -> bool {
    word.exists() || word.extension().is_some() || word.components().count() > 1
}

impl Play {
    /// A side that is not named is a person's, but for White against a person: that is level 1.
    pub(crate) fn lineup(&self) -> Lineup {
        let ByColor { black, white } = self.seats.named();
        let first = Seat::Level(Level::One);
        let mut lineup = Lineup::default();
        lineup.effort = self.thinking.effort();
        lineup.seats.black = black.unwrap_or_default();
        let is_open = lineup.seats.black == Seat::Person;
        lineup.seats.white = white.unwrap_or(if is_open { first } else { Seat::Person });
        lineup
    }
}
