//! The problem files that a teacher has set. A library and its club share them.

use std::{fs, path::PathBuf};

use crate::{Cause, FileError, Library, output::Output};

impl Library {
    /// The files, in the order of their names.
    pub fn homework(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.homework_folder()).into_iter().flatten().flatten();
        let is_sgf =
            |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sgf"));
        let mut paths: Vec<_> = entries.map(|it| it.path()).filter(is_sgf).collect();
        paths.sort();
        paths
    }

    /// Keeps problems as homework, in place of any of that name, and returns their file.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn set_homework(&self, name: &str, sgf: &str) -> Result<PathBuf, FileError> {
        let path = self.homework_path(name);
        let write = || {
            let mut output = Output::begin_update(&path)?;
            output.write(sgf.as_bytes())?;
            output.finish()
        };
        write().map_err(|cause| FileError::new(&path, cause)).map(|()| path)
    }

    /// Deletes the copy that [`Library::set_homework`] made. Progress on it is kept.
    ///
    /// # Errors
    ///
    /// If there is no such homework, or it cannot be deleted.
    pub fn remove_homework(&self, name: &str) -> Result<(), FileError> {
        let listed =
            self.homework().into_iter().find(|it| it.file_name().is_some_and(|it| it == name));
        let path = listed.unwrap_or_else(|| self.homework_path(name));
        fs::remove_file(&path).map_err(|error| FileError::new(&path, Cause::Io(error)))
    }

    /// Only letters, digits and a few signs go into the name, so it cannot lead anywhere else.
    fn homework_path(&self, name: &str) -> PathBuf {
        let stem = name.strip_suffix(".sgf").unwrap_or(name);
        let tame = |it: char| if it.is_alphanumeric() || " _-".contains(it) { it } else { '-' };
        let stem: String = stem.chars().map(tame).take(50).collect();
        self.homework_folder().join(format!(
            "{}.sgf",
            Some(stem.trim()).filter(|it| !it.is_empty()).unwrap_or("homework")
        ))
    }
}
