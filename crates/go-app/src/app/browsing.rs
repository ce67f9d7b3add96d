//! The Games screen, and opening files.

use std::path::{Path, PathBuf};

use go_formats::Collection;
use go_library::{Cause, FileError, GameNumber, Listing};
use go_session::Seek;

use super::{App, Screen};
use crate::{Error, GameList, Opened};

/// A match that has been left behind this many others is no longer offered.
const OFFERED_AMONG: usize = 50;

impl App {
    /// The list of games, which has something in it once [`Screen::Games`] has been opened.
    pub fn shelf(&self) -> &GameList {
        &self.shelf
    }

    /// Lists the games of some files and folders; with none, the library's.
    pub fn browse(&mut self, sources: Vec<PathBuf>) {
        self.show(Screen::Games);
        self.shelf = GameList::load(&self.library, sources, self.wake());
    }

    /// Leaves on the shelf only the games that have each word of `query`.
    pub fn search(&mut self, query: String) {
        self.shelf.search(query, self.wording());
    }

    /// Replays the one game that `paths` hold, or else lists their games to choose from.
    ///
    /// # Errors
    ///
    /// If they are one file, which holds no game that can be read.
    pub fn open_files(&mut self, paths: Vec<PathBuf>) -> Result<(), Error> {
        if let [path] = &paths[..]
            && !path.is_dir()
        {
            match Opened::read(path, GameNumber::FIRST, Seek::Start) {
                Ok(opened) if opened.games == 1 => {
                    self.replay(opened);
                    return Ok(());
                }
                Err(error) if !has_second_game(path) => return Err(error),
                _ => {}
            }
        }
        self.browse(paths);
        Ok(())
    }

    /// Opens text from the clipboard as a file would be opened.
    ///
    /// # Errors
    ///
    /// If it holds no game that can be read.
    pub fn paste(&mut self, text: &str) -> Result<(), Error> {
        Collection::read(text.as_bytes()).map_err(|_| Error::NothingToPaste)?;
        let path = self.library.keep_pasted(text)?;
        self.shelf.is_stale |= self.shelf.sources().contains(&path);
        self.open_files(vec![path])
    }

    /// The latest unfinished match that has a move in it, if it is a recent one. This reads the disk.
    pub fn unfinished(&self) -> Option<Listing> {
        let has_begun = |listing: &Listing| listing.summary.as_ref().is_ok_and(|it| it.moves.0 > 0);
        self.library.unfinished(OFFERED_AMONG).find(has_begun)
    }

    /// Whether [`App::delete`] would take this file.
    pub fn can_delete(&self, path: &Path) -> bool {
        self.library.owns(path)
    }

    /// Moves a recording of the library's to its trash, having closed it if it is open.
    ///
    /// # Errors
    ///
    /// If it is not the library's, another program is recording to it, or it cannot be moved.
    pub fn delete(&mut self, path: &Path) -> Result<(), Error> {
        if self.can_delete(path) {
            self.table.take_if(|it| it.path == path && it.game.view().save_failure().is_none());
            self.desk.take_if(|it| it.has_open(path) && it.replay.view().save_failure().is_none());
            if !self.can_open(self.screen) {
                self.open(Screen::Games);
            }
        }
        self.shelf.delete(path, &self.library, self.wording())
    }

    /// Brings back the [last that was deleted](GameList::last_deleted).
    ///
    /// # Errors
    ///
    /// If it cannot be moved back. It then stays in the trash.
    pub fn undelete(&mut self) -> Result<(), Error> {
        self.shelf.undelete(self.wording())
    }
}

fn has_second_game(path: &Path) -> bool {
    match Opened::read(path, GameNumber(GameNumber::FIRST.0.saturating_add(1)), Seek::Start) {
        Ok(_) => true,
        // The whole file may be at fault, or only that game, which then has a place in it.
        Err(Error::File(FileError { cause: Cause::Format(error), .. })) => error.place.is_some(),
        Err(_) => false,
    }
}
