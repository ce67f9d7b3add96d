//! Bringing in what another device has exported.

use std::path::Path;

use go_library::{Bundle, Writer};
use go_tutor::Training;

use super::App;
use crate::{
    Error, Learner, Screen,
    learner::{Record, change_progress, take_progress},
};

impl App {
    /// Returns what to tell the person. Nothing is changed unless the whole file is sound.
    pub(super) fn import_everything(&mut self, path: &Path) -> Result<String, Error> {
        let bundle = Bundle::<Training>::read(path)?;
        // An open game may have gone on over there. It is in the library, and can be resumed.
        self.close_games();
        let library = self.shell.library.clone();
        let games = library.import_games(&bundle)?;
        let mut learners = 0;
        for (id, mut theirs) in bundle.learners {
            if theirs.moved_to.is_some() {
                continue;
            }
            let id = library.successor_of(id);
            let other = take_progress(&mut theirs);
            let own = take_progress(&mut library.learner(&id).ok().flatten().unwrap_or_default());
            let mut merged = own.clone();
            merged.import(&other);
            if merged == own && library.has_learner(&id) {
                continue;
            }
            learners += 1;
            library.change_learner(&id, Writer::default(), move |record: &mut Record| {
                if record.name.is_empty() {
                    record.name.clone_from(&theirs.name);
                }
                change_progress(record, |progress| progress.import(&other));
            });
        }
        let settings = self.settings().clone();
        self.change_settings(|own| own.import(&bundle.settings));
        self.school.seat_learner(Learner::load(&library, None));
        self.studies.games.is_stale = true;
        self.open_screen(Screen::Home);
        if games + learners == 0 && settings == *self.settings() {
            return Ok(self.language().imported_nothing());
        }
        Ok(self.language().imported(games, learners))
    }
}
