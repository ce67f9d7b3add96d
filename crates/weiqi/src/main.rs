//! The `weiqi` command: flags in, the right front end or command out.

mod arguments;
mod console;
mod front_end;
mod inspect;
mod json;
mod messages;

use std::process::ExitCode;

use go_app::{App, GameNumber, Opened};
use go_library::{Cause, Conversion, Library};
use go_session::Seek;

use crate::{
    arguments::{Arguments, Command, Convert},
    console::{Failure, language},
    messages::Messages,
};

fn main() -> ExitCode {
    // A limit on file size would otherwise kill the program; this makes it one more full disk.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).ok();

    match Arguments::read().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.into(),
    }
}

fn run(Arguments { ui, command, .. }: Arguments) -> Result<(), Failure> {
    let mut app = App::new(Library::of_user(), language());
    let front_end = match command {
        Some(Command::Show(arguments)) => return inspect::show(&arguments),
        Some(Command::Score(arguments)) => return inspect::score(&arguments),
        Some(Command::Convert(arguments)) => return convert(&arguments),
        None => ui.choose()?,
        Some(Command::Play(play)) => {
            let terms = play.terms()?;
            let front_end = play.ui.or(ui).choose()?;
            app.start(&terms, play.record.as_deref())?;
            front_end
        }
        Some(Command::Resume(resume)) => {
            let front_end = resume.ui.or(ui).choose()?;
            app.resume(resume.file.as_deref())?;
            app.recording_path().inspect(|path| console::warn(path, app.warnings()));
            front_end
        }
        Some(Command::Replay(replay)) => {
            let opened = Opened::read(
                &replay.file,
                replay.choice.game(),
                replay.choice.at.map_or(Seek::Start, Seek::To),
            )?;
            console::warn(&replay.file, &opened.warnings);
            app.replay(opened);
            replay.ui.or(ui).choose()?
        }
    };
    front_end.run(app)
}

fn convert(arguments: &Convert) -> Result<(), Failure> {
    let mut conversion = Conversion::new(&arguments.input, &arguments.output);
    (conversion.game, conversion.last_move) = (arguments.game, arguments.at);
    conversion.overwrites = arguments.force;
    let warn = |game, warnings: &[_]| match game {
        GameNumber::FIRST => console::warn(&arguments.input, warnings),
        later => {
            console::warn(language().game_in(&arguments.input, later.0.get()).as_ref(), warnings)
        }
    };
    conversion.run(warn).map_err(|error| match error.cause {
        Cause::Exists => Failure::File.because(&language().needs_force(&error.path)),
        _ => go_app::Error::from(error).into(),
    })
}
