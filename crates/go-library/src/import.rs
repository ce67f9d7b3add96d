//! Copies the games of files, folders and archives into the library.

use std::{
    collections::HashSet,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use crate::{
    Cause, Destination, FileError, Format, GameNumber, Library, Summary, disk,
    game_file::read_whole,
    library::{EXTENSION, name_of_source},
    listing::files_of,
    walk::{Unchecked, each_game},
};

/// What came of one game in an import.
#[derive(Debug)]
pub enum Imported {
    /// The library has it now.
    Added,
    /// The library had it already.
    Known,
    /// It could not be read. A file that gives no game at all has no number.
    Unreadable(FileError, Option<GameNumber>),
}

impl Library {
    /// Keeps each game as a study, unless the library has [the same](Summary::identity), and tells
    /// `report` of it until that breaks off. Each is written whole before the next is read.
    ///
    /// # Errors
    ///
    /// If a game cannot be written. Those before it have been.
    pub fn import_files(
        &self,
        sources: &[PathBuf],
        mut report: impl FnMut(Imported) -> ControlFlow<()>,
    ) -> Result<(), FileError> {
        let mut known = HashSet::new();
        self.list(|listings| {
            known.extend(listings.iter().flat_map(|it| &it.summary).map(Summary::identity));
            ControlFlow::Continue(())
        });
        let mut failure = None;
        for path in files_of(sources) {
            let unreadable =
                |cause, number| Imported::Unreadable(FileError::new(&path, cause), number);
            let import = |number, game: Result<Unchecked, Cause>| match game
                .map(|it| self.import_game(it, &path, &mut known))
            {
                Ok(Ok(imported)) => report(imported),
                Ok(Err(error)) => {
                    failure = Some(error);
                    ControlFlow::Break(())
                }
                Err(cause) => report(unreadable(cause, Some(number))),
            };
            let walked = read_whole(&path).and_then(|bytes| each_game(&bytes, import));
            if walked.unwrap_or_else(|cause| report(unreadable(cause, None))).is_break() {
                break;
            }
        }
        failure.map_or(Ok(()), Err)
    }

    fn import_game(
        &self,
        game: Unchecked,
        source: &Path,
        known: &mut HashSet<String>,
    ) -> Result<Imported, FileError> {
        let timeline = game.checked(1).timeline;
        let identity = Summary::of(&timeline, false).identity();
        let path = self
            .studies()
            .join(format!("imported-{}{identity}.{EXTENSION}", name_of_source(source)));
        // A game that has been corrected since its import still has its name.
        if !known.insert(identity) || disk::is_taken(&path) {
            return Ok(Imported::Known);
        }
        // If this fails, writing the file fails too.
        disk::make_folder(&self.studies()).ok();
        Destination::check(&path, false)?.write(&Format::Recording.encode(&timeline))?;
        Ok(Imported::Added)
    }
}
