//! `weiqi convert`: a game as another file, or as a picture.

use std::ops::ControlFlow;

use go_app::{Error, Export, GameNumber, Medium, Opened};
use go_core::Timeline;
use go_diagram::Ink;
use go_library::{Cause, Conversion, FileError};
use go_session::Seek;

use crate::{
    arguments::Convert,
    console::{self, Failure, language},
};

pub(crate) fn run(arguments: &Convert) -> Result<(), Failure> {
    let is_styled =
        arguments.moves.is_some() || arguments.crop.is_some() || arguments.black_and_white;
    let medium = Medium::of(&arguments.output);
    let usage = |complaint: String| Err(Failure::Usage.because(&complaint));
    let converted = match medium {
        _ if arguments.moves.is_some() && arguments.at.is_some() => {
            return usage(language().move_or_moves());
        }
        Some(Medium::Pdf) if arguments.moves.is_some() => {
            return usage(language().moves_not_for_pdf());
        }
        Some(Medium::Pdf) => draw(arguments),
        Some(_) if arguments.moves_per_diagram.is_some() => {
            return usage(language().only_for_pdf());
        }
        Some(medium) if medium.is_picture() => draw(arguments),
        Some(_) if is_styled => return usage(language().only_for_pictures()),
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
    let mut told = console::Warnings::default();
    let warn = |game, warnings: &[_]| match game {
        GameNumber::FIRST => told.about(&arguments.input, warnings),
        later => told.about(language().game_in(&arguments.input, later.0.get()).as_ref(), warnings),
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
    // A PDF is of the whole record, so `--move` has to cut that.
    let is_cut = arguments.at.is_some() && Medium::of(&arguments.output) == Some(Medium::Pdf);
    let cut = is_cut.then(|| Timeline::new(opened.replay.timeline().record().up_to(export.last)));
    export.moves_per_diagram = arguments.moves_per_diagram.unwrap_or(export.moves_per_diagram);
    export.overwrites = arguments.force;
    export.style.first = arguments.moves.map(|(first, _)| first);
    export.style.crop = arguments.crop.unwrap_or_default();
    export.style.ink = if arguments.black_and_white { Ink::BlackAndWhite } else { Ink::Color };
    export.style.language = language();

    let bar = console::progress_bar();
    export.write(cut.as_ref().unwrap_or(opened.replay.timeline()), |progress| {
        if progress.total > 0 {
            bar.set_length(progress.total as u64);
            bar.set_position(progress.done as u64);
        }
        ControlFlow::Continue(())
    })
}
