//! Puts the parts of the help that clap writes itself into the user's language.

use clap::{Arg, ArgAction, Command, builder::Styles};

use crate::console::language;

fn heading(text: &str) -> String {
    let style = *Styles::default().get_header();
    format!("{style}{text}:{style:#}")
}

pub(super) fn examples(lines: String) -> String {
    let indented: String = lines.lines().map(|line| format!("\n  {line}")).collect();
    heading(&language().help_examples()) + &indented
}

pub(super) fn translated(root: Command) -> Command {
    let flag = |name, short, action, help| {
        Arg::new(name).long(name).short(short).action(action).help(help)
    };
    let root = root
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(language().help_commands())
        .arg(flag("help", 'h', ArgAction::Help, language().help_help()).global(true))
        .arg(flag("version", 'V', ArgAction::Version, language().help_version()));
    with_headings(root).mut_subcommands(with_headings)
}

fn with_headings(command: Command) -> Command {
    let usage = heading(&language().help_usage());
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .mut_args(|argument| {
            let heading = if argument.is_positional() {
                language().help_arguments()
            } else {
                language().help_options()
            };
            let order = if argument.is_global_set() { 100 } else { argument.get_display_order() };
            argument.help_heading(heading).display_order(order)
        })
}
