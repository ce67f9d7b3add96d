use std::{
    fs::{File, TryLockError},
    io::{BufWriter, ErrorKind, Write},
    path::Path,
};

use go_core::{MainLine, MoveNumber, Timeline};
use go_formats::{Collection, write_sgf};
use go_replay::{Journal, Recording};
use tempfile::NamedTempFile;

use crate::{
    Cause, FileError, GameFile, GameNumber, Warning,
    game_file::{MAX_BYTES, read_path, warnings_of},
};

/// What to write, and from where. The output is written whole or not at all.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Conversion<'a> {
    /// A recording or a game file.
    pub input: &'a Path,
    /// Its extension, `weiqi` or `sgf`, chooses the format.
    pub output: &'a Path,
    /// One game of a collection. Without it, SGF takes them all.
    pub game: Option<GameNumber>,
    /// Takes only the main line, up to this move.
    pub last_move: Option<MoveNumber>,
    /// Whether a file at `output` is replaced.
    pub overwrites: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Recording,
    Sgf,
}

impl<'a> Conversion<'a> {
    /// All of `input`, to a file that does not exist yet.
    pub fn new(input: &'a Path, output: &'a Path) -> Conversion<'a> {
        Conversion { input, output, game: None, last_move: None, overwrites: false }
    }

    /// Converts, telling `warn` what is amiss in each game.
    ///
    /// # Errors
    ///
    /// If any game cannot be read, a recording is asked to hold several, or the output cannot be
    /// written. The output is then as it was.
    pub fn run(&self, mut warn: impl FnMut(GameNumber, &[Warning])) -> Result<(), FileError> {
        let (in_input, in_output) =
            (|cause| FileError::new(self.input, cause), |cause| FileError::new(self.output, cause));
        let format = self.format().map_err(in_output)?;
        let bytes = read_path(self.input)?;
        let mut output = Output::begin(self.output, self.overwrites).map_err(in_output)?;

        if format == Format::Sgf
            && self.game.is_none()
            && self.last_move.is_none()
            && !Recording::is_recording(&bytes)
        {
            let collection = Collection::read(&bytes).map_err(|error| in_input(error.into()))?;
            for (earlier, game) in collection.games().enumerate() {
                let game = game.map_err(|error| in_input(error.into()))?;
                warn(GameNumber(GameNumber::FIRST.0.saturating_add(earlier)), &warnings_of(&game));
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
                let last = MainLine::of(file.timeline.record()).last_move();
                let opening =
                    file.timeline.record().up_to(number).ok_or(Cause::NoSuchMove { last });
                file.timeline = Timeline::new(opening.map_err(in_input)?);
            }
            let converted = match format {
                Format::Recording => Journal::start(&file.timeline).1,
                Format::Sgf => write_sgf(file.timeline.record()).into_bytes(),
            };
            output.write(&converted).map_err(in_output)?;
        }
        output.finish(self.output, self.overwrites).map_err(in_output)
    }

    fn format(&self) -> Result<Format, Cause> {
        let extension = self.output.extension().unwrap_or_default();
        let formats = [("weiqi", Format::Recording), ("sgf", Format::Sgf)];
        formats
            .into_iter()
            .find(|(name, _)| extension.eq_ignore_ascii_case(name))
            .map(|(_, format)| format)
            .ok_or(Cause::UnknownExtension)
    }
}

/// A temporary file beside the output, which takes its name only when it is complete.
struct Output {
    file: BufWriter<NamedTempFile>,
    length: u64,
    /// The file that is to be replaced, locked so that no match starts recording to it meanwhile.
    _replaced: Option<File>,
}

impl Output {
    fn begin(path: &Path, overwrites: bool) -> Result<Output, Cause> {
        let replaced = match path.symlink_metadata() {
            Err(_) => None,
            Ok(_) if path.is_dir() => return Err(Cause::Folder),
            Ok(_) if !overwrites => return Err(Cause::Exists),
            Ok(_) => path.is_file().then(|| File::open(path).ok()).flatten(),
        };
        if replaced
            .as_ref()
            .is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
        {
            return Err(Cause::InUse);
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any file is, and not for its owner alone as temporary files are.
        let file = tempfile::Builder::new()
            .prefix(".weiqi-")
            .make_in(folder, |name| File::create_new(name))?;
        if let Some(replaced) = &replaced {
            file.as_file().set_permissions(replaced.metadata()?.permissions())?;
        }
        Ok(Output { file: BufWriter::new(file), length: 0, _replaced: replaced })
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        self.length += bytes.len() as u64;
        // It could never be opened again.
        if self.length > MAX_BYTES {
            return Err(Cause::TooLarge);
        }
        Ok(self.file.write_all(bytes)?)
    }

    fn finish(self, path: &Path, overwrites: bool) -> Result<(), Cause> {
        let file = self.file.into_inner().map_err(|error| error.into_error())?;
        file.as_file().sync_all()?;
        match if overwrites { file.persist(path) } else { file.persist_noclobber(path) } {
            Ok(_) => Ok(()),
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => Err(Cause::Exists),
            Err(failed) => Err(failed.error.into()),
        }
    }
}
