use std::path::Path;

use go_core::{Line, MoveNumber, Timeline};
use go_formats::{Collection, write_sgf};
use go_replay::Recording;

use crate::{
    Cause, FileError, Format, GameFile, GameNumber, Warning,
    game_file::{read_path, warnings_of},
    output::Output,
};

/// A conversion of one file to another. The output is written whole or not at all.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Conversion<'a> {
    /// The recording or game file to read.
    pub input: &'a Path,
    /// The file to write. Its extension, `weiqi` or `sgf`, chooses the format.
    pub output: &'a Path,
    /// Selects one game of a collection. Without it, SGF output takes every game.
    pub game: Option<GameNumber>,
    /// Takes only the main line, up to this move.
    pub last_move: Option<MoveNumber>,
    /// Whether a file at `output` is replaced.
    pub overwrites: bool,
}

impl<'a> Conversion<'a> {
    /// A conversion of all of `input`, to a file that does not exist yet.
    pub fn new(input: &'a Path, output: &'a Path) -> Conversion<'a> {
        Conversion { input, output, game: None, last_move: None, overwrites: false }
    }

    /// Runs the conversion, and calls `warn` with each game's warnings.
    ///
    /// # Errors
    ///
    /// If any game cannot be read, a recording is asked to hold several, or the output cannot be
    /// written. The output is then as it was.
    pub fn run(&self, mut warn: impl FnMut(GameNumber, &[Warning])) -> Result<(), FileError> {
        let in_input = |cause| FileError::new(self.input, cause);
        let in_output = |cause| FileError::new(self.output, cause);
        let format = Format::of(self.output).ok_or(Cause::UnknownExtension).map_err(in_output)?;
        let bytes = read_path(self.input)?;
        let mut output = Output::begin(self.output, self.overwrites).map_err(in_output)?;

        if format == Format::Sgf
            && self.game.is_none()
            && self.last_move.is_none()
            && !Recording::is_recording(&bytes)
        {
            let collection = Collection::read(&bytes).map_err(|error| in_input(error.into()))?;
            for (number, game) in GameNumber::all().zip(collection.games()) {
                let game = game.map_err(|error| in_input(error.into()))?;
                warn(number, &warnings_of(&game));
                output.write(write_sgf(&game.record).as_bytes()).map_err(in_output)?;
            }
        } else {
            let mut file =
                GameFile::read(&bytes, self.game.unwrap_or(GameNumber::FIRST)).map_err(in_input)?;
            drop(bytes);
            if file.games > 1 && self.game.is_none() {
                return Err(in_input(Cause::SeveralGames { games: file.games }));
            }
            warn(self.game.unwrap_or(GameNumber::FIRST), &file.warnings);
            if let Some(number) = self.last_move {
                let line = Line::main(file.timeline.record());
                if number > line.last_move() {
                    return Err(in_input(Cause::NoSuchMove { last: line.last_move() }));
                }
                file.timeline =
                    Timeline::new(file.timeline.record().up_to(line.node_after(number)));
            }
            output.write(&format.encode(&file.timeline)).map_err(in_output)?;
        }
        output.finish().map_err(in_output)
    }
}
