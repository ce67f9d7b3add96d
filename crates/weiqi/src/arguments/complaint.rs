//! What is wrong with the arguments, in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, Error, ErrorKind};
use go_words::printable;

use crate::console::language;

pub(super) fn about(error: &Error) -> String {
    let language = language();
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let option = argument.split(' ').next().unwrap_or_default();
    let complaint = match (error.kind(), error.source()) {
        (ErrorKind::ValueValidation, Some(reason)) => {
            language.usage_invalid_value(&value, option, &reason.to_string())
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => language.usage_missing_value(option),
        (ErrorKind::UnknownArgument, _) => language.usage_unknown_argument(&argument),
        (ErrorKind::InvalidSubcommand, _) => {
            language.usage_unknown_command(&context(ContextKind::InvalidSubcommand))
        }
        (ErrorKind::MissingRequiredArgument, _) => language.usage_missing_argument(&argument),
        (ErrorKind::ArgumentConflict, _) if argument == context(ContextKind::PriorArg) => {
            language.usage_repeated(option)
        }
        _ => printable(
            error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: "),
        ),
    };
    let suggestion =
        error.get(ContextKind::SuggestedArg).or(error.get(ContextKind::SuggestedSubcommand));
    let advice = suggestion.map_or_else(
        || language.usage_see_help(),
        |word| language.usage_suggestion(&word.to_string()),
    );
    format!("{complaint}.\n{advice}")
}
