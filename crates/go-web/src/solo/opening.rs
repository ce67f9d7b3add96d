//! Files from outside. They lie beside the library until the next are opened, so that a reload finds them.

use std::path::{Path, PathBuf};

use go_app::{Tone, UserAction};
use go_library::memory;

use super::Solo;

/// The file of the game that the last link carried.
pub(super) const LINKED: &str = "link.sgf";

impl Solo {
    /// Opens what the person has chosen or dropped: each file's name and content.
    pub fn open(&mut self, files: Vec<(String, Vec<u8>)>) {
        self.with_files(files, |solo, paths| solo.act(UserAction::OpenFiles(paths)));
    }

    /// If `open` ends in an alert, or only imports them, the earlier files are put back.
    pub(super) fn with_files(
        &mut self,
        files: Vec<(String, Vec<u8>)>,
        open: impl FnOnce(&mut Solo, Vec<PathBuf>),
    ) {
        let earlier = take_opened();
        let mut paths = Vec::new();
        for (name, bytes) in files {
            let path = PathBuf::from(Path::new(&name).file_name().unwrap_or("file".as_ref()));
            memory::write(&path, bytes);
            paths.push(path);
        }
        self.message = None;
        open(self, paths);
        if self.app.screen() == go_app::Screen::Home
            || self.message.as_ref().is_some_and(|it| it.tone == Tone::Alert)
        {
            take_opened();
            for (path, bytes) in earlier {
                memory::write(&path, bytes);
            }
        }
    }
}

fn take_opened() -> Vec<(PathBuf, Vec<u8>)> {
    let take = |path: PathBuf| Some((path.clone(), memory::remove(&path)?));
    memory::files_in("".as_ref()).into_iter().filter_map(take).collect()
}
