//! `weiqi convert`: a game as another file, or as a picture.

use std::ops::ControlFlow;

use go_app::{Error, Export, GameNumber, Medium, Opened};
use go_diagram::Ink;
use go_library::{Cause, Conversion, FileError};
use go_session::Seek;

use crate::{
    arguments::Convert,
    console::{self, Failure, language},
    messages::Messages,
};

pub(crate) fn run(arguments: &Convert) -> Result<(), Failure> {
    let is_styled =
        arguments.moves.is_some() || arguments.crop.is_some() || arguments.black_and_white;
    let converted = match Medium::of(&arguments.output).map(Medium::is_picture) {
        _ if arguments.moves.is_some() && arguments.at.is_some() => {
            return Err(Failure::Usage.because(&language().move_or_moves()));
        }
        Some(false) if is_styled => {
            return Err(Failure::Usage.because(&language().only_for_pictures()));
        }
        Some(true) => draw(arguments),
        _ => rewrite(arguments),
    };
    converted.map_err(|error| match error {
        Error::File(FileError { cause: Cause::Exists, path, .. }) => {
            Failure::File.because(&language().needs_force(&path))
        }
        other => other.into(),
    })
}

fn rewrite(arguments: &Convert) -> Result<(), Error> {
    let mut conversion = Conversion::new(&arguments.input, &arguments.output);
    conversion.game = arguments.game;
    conversion.last_move = arguments.at;
    conversion.overwrites = arguments.force;
    let warn = |game, warnings: &[_]| match game {
        GameNumber::FIRST => console::warn(&arguments.input, warnings),
        later => {
            console::warn(language().game_in(&arguments.input, later.0.get()).as_ref(), warnings)
        }
    };
    Ok(conversion.run(warn)?)
}

fn draw(arguments: &Convert) -> Result<(), Error> {
    let mut opened = Opened::read(
        &arguments.input,
        arguments.game.unwrap_or(GameNumber::FIRST),
        arguments.at.map_or(Seek::End, Seek::To),
    )?;
    if opened.games > 1 && arguments.game.is_none() {
        let cause = Cause::SeveralGames { games: opened.games };
        return Err(FileError::new(&arguments.input, cause).into());
    }
    console::warn(&arguments.input, &opened.warnings);
    // The last figure of a book is asked for by a round number, such as 201-300.
    if let Some((_, last)) = arguments.moves {
        opened.replay.seek(Seek::To(last.min(opened.replay.view().last_number())));
    }

    let mut export = Export::new(&arguments.output, opened.replay.view().node());
    export.overwrites = arguments.force;
    export.style.first = arguments.moves.map(|(first, _)| first);
    export.style.crop = arguments.crop.unwrap_or_default();
    export.style.ink = if arguments.black_and_white { Ink::BlackAndWhite } else { Ink::Color };
    export.style.language = language();

    let bar = console::progress_bar();
    let written = export.write(opened.replay.timeline(), |progress| {
        if progress.total > 0 {
            bar.set_length(progress.total as u64);
            bar.set_position(progress.done as u64);
        }
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    written
}
