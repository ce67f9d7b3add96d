//! The commands for learners and teachers.

use std::path::PathBuf;

use clap::{ArgAction, Args};
use go_core::MoveNumber;

use super::{NetworkChoice, values};
use crate::{console::language, front_end::Ui};

#[derive(Args)]
pub(crate) struct Learn {
    #[arg(help = language().help_lesson())]
    pub(crate) lesson: Option<PathBuf>,
    #[arg(long, conflicts_with = "lesson", help = language().help_list())]
    pub(crate) list: bool,
    #[arg(long, conflicts_with_all = ["lesson", "list"], help = language().help_progress())]
    pub(crate) progress: bool,
    #[command(flatten)]
    pub(crate) sitting: Sitting,
}

#[derive(Args)]
pub(crate) struct Sitting {
    #[arg(long, value_name = "NAME", help = language().help_learner())]
    pub(crate) learner: Option<String>,
    #[command(flatten)]
    pub(super) network: NetworkChoice,
    #[command(flatten)]
    pub(crate) ui: Ui,
}

#[derive(Args)]
pub(crate) struct Worksheet {
    #[arg(value_name = "PROBLEMS", help = language().help_worksheet_source())]
    pub(crate) source: PathBuf,
    #[arg(value_name = "OUT", help = language().help_worksheet_output())]
    pub(crate) output: PathBuf,
    #[arg(long, value_name = "FROM-TO", value_parser = values::moves, help = language().help_worksheet_range())]
    pub(crate) problems: Option<(MoveNumber, MoveNumber)>,
    #[arg(long, help = language().help_force())]
    pub(crate) force: bool,
}

#[derive(Args)]
pub(crate) struct Homework {
    #[arg(value_name = "FILE", help = language().help_homework_file())]
    pub(crate) file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", conflicts_with = "file", help = language().help_homework_remove())]
    pub(crate) remove: Option<String>,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["file", "remove"], help = language().help_homework_restore())]
    pub(crate) restore: Option<String>,
}

#[derive(Args)]
pub(crate) struct Class {
    #[arg(long, help = language().help_class_csv())]
    pub(crate) csv: bool,
    #[arg(long, num_args = 2, value_names = ["NAME", "NEW"], action = ArgAction::Set, group = "change", help = language().help_class_rename())]
    pub(crate) rename: Vec<String>,
    #[arg(long, num_args = 2, value_names = ["NAME", "INTO"], action = ArgAction::Set, group = "change", help = language().help_class_merge())]
    pub(crate) merge: Vec<String>,
    #[arg(long, value_name = "NAME", group = "change", help = language().help_class_remove())]
    pub(crate) remove: Option<String>,
    #[arg(long, value_name = "NAME", group = "change", help = language().help_class_unclaim())]
    pub(crate) unclaim: Option<String>,
}
