//! The list of games, and opening files. Each method returns the screen that shows what it has opened.

use std::path::{Path, PathBuf};

use go_core::MoveNumber;
use go_formats::Collection;
use go_library::{Cause, FileError, GameNumber};
use go_session::Seek;

use super::{RunningReview, Studies};
use crate::{Error, GameList, Opened, Screen, SurveyedGame, shell::Shell};

impl Studies {
    pub(crate) fn list_games(&mut self, sources: Vec<PathBuf>, shell: &Shell) -> Screen {
        self.games = GameList::load(&shell.library, sources, shell.wake());
        Screen::Games
    }

    pub(crate) fn open_games(
        &mut self,
        paths: Vec<PathBuf>,
        shell: &Shell,
    ) -> Result<Screen, Error> {
        if let [path] = &paths[..]
            && !path.is_dir()
        {
            match Opened::read(path, GameNumber::FIRST, Seek::Start) {
                Ok(opened) if opened.games == 1 => {
                    self.replay(opened, shell);
                    return Ok(Screen::Replay);
                }
                Err(error) if !has_second_game(path) => return Err(error),
                _ => {}
            }
        }
        Ok(self.list_games(paths, shell))
    }

    pub(crate) fn open_pasted(&mut self, text: &str, shell: &Shell) -> Result<Screen, Error> {
        Collection::read(text.as_bytes()).map_err(|_| Error::NothingToPaste)?;
        let path = shell.library.keep_pasted(text)?;
        self.games.is_stale |= self.games.sources().contains(&path);
        self.open_games(vec![path], shell)
    }

    pub(crate) fn replay_selected(&mut self, at: Seek, shell: &Shell) -> Result<Screen, Error> {
        let listing = self.games.get(self.games.selected()).ok_or(Error::NoGame)?;
        let at = self.games.hit_in(listing).filter(|_| at == Seek::Start).map_or(at, Seek::To);
        self.replay(Opened::read(&listing.path, listing.game, at)?, shell);
        Ok(Screen::Replay)
    }

    pub(crate) fn replay_example(
        &mut self,
        game: &SurveyedGame,
        number: MoveNumber,
        shell: &Shell,
    ) -> Result<Screen, Error> {
        let open = self.replay(Opened::read(&game.path, game.number, Seek::To(number))?, shell);
        let review = game.kept_review(&shell.library).map(|it| it.moved_to(open.replay.line()));
        open.review = review
            .filter(|it| it.is_of(open.replay.timeline().record()))
            .map(|it| RunningReview::finished(it, String::new()));
        open.reviewed_side = Some(game.side);
        open.is_example = true;
        Ok(Screen::Replay)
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
