//! The problem files that a teacher has set. A library and its club share them.
//!
//! A set is known by its file's name, which never changes. Whatever is replaced or withdrawn moves to
//! `earlier/FILE/N.sgf`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use go_core::Field;

use crate::{
    Cause, FileError, GameFile, GameNumber, Library, disk, game_file::read_whole, output::Output,
};

const EARLIER: &str = "earlier";

impl Library {
    /// The files of the sets that learners are given, in natural order.
    pub fn homework(&self) -> Vec<PathBuf> {
        let mut paths = disk::files_in(&self.homework_folder());
        paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sgf")));
        alphanumeric_sort::sort_path_slice(&mut paths);
        paths
    }

    /// Each set that has been replaced or withdrawn, with the latest version that it has had.
    pub fn earlier_homework(&self) -> Vec<(String, PathBuf)> {
        let mut folders = disk::files_in(&self.homework_folder().join(EARLIER));
        alphanumeric_sort::sort_path_slice(&mut folders);
        let latest = |folder: PathBuf| {
            let set = folder.file_name()?.to_str()?.to_owned();
            let version = self.earlier_versions(&set).pop()?.1;
            Some((set, version))
        };
        folders.into_iter().filter_map(latest).collect()
    }

    /// A file's name for a new set, which no other has had. Only letters, digits and a few signs of
    /// `name` go into it, so it cannot lead anywhere else.
    pub fn new_homework_id(&self, name: &str) -> String {
        let tame = |it: char| if it.is_alphanumeric() || " _-".contains(it) { it } else { '-' };
        let stem: String = name.chars().map(tame).take(50).collect();
        let stem = if stem.trim().is_empty() { "homework" } else { stem.trim() };
        let mut ids = (1..).map(|number| match number {
            1 => format!("{stem}.sgf"),
            _ => format!("{stem}-{number}.sgf"),
        });
        let is_free = |id: &String| {
            !self.homework_folder().join(id).exists() && self.earlier_versions(id).is_empty()
        };
        ids.find(is_free).unwrap_or_default()
    }

    /// Keeps problems as the set `id`, and returns its file. What that held is kept as an earlier version.
    ///
    /// # Errors
    ///
    /// If a file cannot be written. The set is then as it was.
    pub fn set_homework(&self, id: &str, sgf: &[u8]) -> Result<PathBuf, FileError> {
        let path = self.homework_folder().join(id);
        let write = || {
            let mut output = Output::begin_update(&path)?;
            output.write(sgf)?;
            if let Ok(old) = read_whole(&path)
                && old != sgf
            {
                let mut copy = Output::begin_update(&self.next_version(id))?;
                copy.write(&old)?;
                copy.finish()?;
            }
            output.finish()
        };
        write().map_err(|cause| FileError::new(&path, cause)).map(|()| path)
    }

    /// Takes a set away from the learners, and keeps it as an earlier version.
    ///
    /// # Errors
    ///
    /// If there is no such set, or it cannot be moved.
    pub fn withdraw_homework(&self, id: &str) -> Result<(), FileError> {
        let (path, version) = (self.homework_folder().join(id), self.next_version(id));
        let moved = fs::create_dir_all(version.with_file_name(""))
            .and_then(|()| disk::rename(&path, &version));
        moved.map_err(|error| FileError::new(&path, error.into()))
    }

    /// Removes a set for good, with its earlier versions.
    ///
    /// # Errors
    ///
    /// If there is no such set, or it cannot be removed.
    pub fn delete_homework(&self, id: &str) -> Result<(), FileError> {
        self.withdraw_homework(id)?;
        let versions = self.homework_folder().join(EARLIER).join(id);
        fs::remove_dir_all(&versions).map_err(|error| FileError::new(&versions, error.into()))
    }

    /// The latest study with this title that has been changed since the set `id` was set, if there is one.
    pub fn draft_of_homework(&self, id: &str, title: &str) -> Option<PathBuf> {
        let changed = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
        let set_at = changed(&self.homework_folder().join(id))?;
        let mut studies = disk::files_in(&self.studies());
        studies.retain(|it| changed(it) >= Some(set_at));
        studies.sort_by_cached_key(|it| changed(it));
        studies.into_iter().rfind(|path| {
            GameFile::open(path, GameNumber::FIRST)
                .is_ok_and(|it| it.timeline.record().details().text(Field::Event) == Some(title))
        })
    }

    /// Has a set's latest earlier version change places with what it holds now.
    ///
    /// # Errors
    ///
    /// If it has none, or a file cannot be written.
    pub fn restore_homework(&self, id: &str) -> Result<(), FileError> {
        let version = self.earlier_versions(id).pop().map_or(self.next_version(id), |it| it.1);
        let in_version = |cause: Cause| FileError::new(&version, cause);
        self.set_homework(id, &read_whole(&version).map_err(in_version)?)?;
        fs::remove_file(&version).map_err(|error| in_version(error.into()))
    }

    /// The oldest first.
    fn earlier_versions(&self, id: &str) -> Vec<(u32, PathBuf)> {
        let numbered = |path: PathBuf| Some((path.file_stem()?.to_str()?.parse().ok()?, path));
        let files = disk::files_in(&self.homework_folder().join(EARLIER).join(id));
        let mut versions: Vec<_> = files.into_iter().filter_map(numbered).collect();
        versions.sort();
        versions
    }

    fn next_version(&self, id: &str) -> PathBuf {
        let number = self.earlier_versions(id).last().map_or(1, |it| it.0.saturating_add(1));
        self.homework_folder().join(EARLIER).join(id).join(format!("{number}.sgf"))
    }
}
