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
    pub fn game_list(&self) -> &GameList {
        &self.games
    }

    /// The latest unfinished match that has a move in it, if it is a recent one. This reads the disk.
    pub fn unfinished(&self) -> Option<Listing> {
        let has_begun = |listing: &Listing| listing.summary.as_ref().is_ok_and(|it| it.moves.0 > 0);
        self.library.unfinished(OFFERED_AMONG).find(has_begun)
    }

    pub(super) fn list_games(&mut self, sources: Vec<PathBuf>) {
        self.show(Screen::Games);
        self.games = GameList::load(&self.library, sources, self.wake());
    }

    pub(super) fn open_games(&mut self, paths: Vec<PathBuf>) -> Result<(), Error> {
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
        self.list_games(paths);
        Ok(())
    }

    pub(super) fn open_pasted(&mut self, text: &str) -> Result<(), Error> {
        Collection::read(text.as_bytes()).map_err(|_| Error::NothingToPaste)?;
        let path = self.library.keep_pasted(text)?;
        self.games.is_stale |= self.games.sources().contains(&path);
        self.open_games(vec![path])
    }

    pub(super) fn replay_selected(&mut self, at: Seek) -> Result<(), Error> {
        let listing = self.games.get(self.games.selected()).ok_or(Error::NoGame)?;
        self.replay(Opened::read(&listing.path, listing.game, at)?);
        Ok(())
    }

    /// The recording is closed first if it is open, unless that would lose moves.
    pub(super) fn delete_recording(&mut self, path: &Path) -> Result<(), Error> {
        if self.library.owns(path) {
            self.open_match.take_if(|open| open.path == path && open.unsaved().is_none());
            self.open_replay.take_if(|open| open.has_open(path) && open.unsaved().is_none());
            if !self.can_open(self.screen) {
                self.open_screen(Screen::Games);
            }
        }
        self.games.delete(path, &self.library, self.wording())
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
