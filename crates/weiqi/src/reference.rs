//! The command line described to other programs: to a shell, and to `man`.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_complete::Shell;
use roff::{Inline, Roff, bold, italic, roman};

use crate::{
    arguments::Arguments,
    console::{Failure, language},
};

pub(crate) fn completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics if its output is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::described(), "weiqi", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page for every command, with the words of `--help`.
pub(crate) fn manual() -> Result<(), Failure> {
    let mut root = Arguments::described();
    let language = language();
    let mut page = Roff::new();
    root.build();
    let section = |page: &mut Roff, name: String| _ = page.control("SH", [&*name.to_uppercase()]);
    page.control("TH", ["WEIQI", "1", "\"\"", concat!("Weiqi ", env!("CARGO_PKG_VERSION"))]);
    section(&mut page, language.manual_name());
    page.text([roman(format!("weiqi - {}", language.manual_summary()))]);
    section(&mut page, language.help_usage());
    page.text([bold("weiqi"), roman(" [OPTIONS] [COMMAND | FILE]")]);
    paragraphs(&mut page, &language.manual_description());
    section(&mut page, language.help_options());
    root.get_arguments().for_each(|argument| describe(&mut page, argument));
    section(&mut page, language.help_commands());
    root.get_subcommands().for_each(|command| subcommand(&mut page, command));
    for (heading, text) in [
        (language.manual_status_heading(), language.manual_status()),
        (language.manual_environment_heading(), language.manual_environment()),
    ] {
        section(&mut page, heading);
        paragraphs(&mut page, &text);
    }
    Ok(page.to_writer(&mut io::stdout())?)
}

fn paragraphs(page: &mut Roff, text: &str) {
    for line in text.lines() {
        page.control("PP", []).text([roman(line)]);
    }
}

fn subcommand(page: &mut Roff, command: &Command) {
    page.control("SS", [&*format!("weiqi {}", command.get_name())]);
    page.text([roman(command.get_about().map(ToString::to_string).unwrap_or_default())]);
    command.get_arguments().filter(|it| !it.is_global_set()).for_each(|it| describe(page, it));
    page.control("PP", []).control("nf", []);
    for line in command.get_after_help().map(ToString::to_string).unwrap_or_default().lines() {
        page.text([roman(line)]);
    }
    page.control("fi", []);
}

fn describe(page: &mut Roff, argument: &Arg) {
    let flag = argument.get_long().map(|long| bold(format!("--{long} ")));
    let name = argument.get_value_names().and_then(|names| names.first());
    let name = name.map_or(argument.get_id().as_str().to_uppercase(), ToString::to_string);
    let value = argument.get_action().takes_values().then(|| italic(name));
    page.control("TP", []).text(flag.into_iter().chain(value).collect::<Vec<Inline>>());
    page.text([roman(argument.get_help().map(ToString::to_string).unwrap_or_default())]);
}
