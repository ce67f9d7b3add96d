//! The folders of pictures and sounds that a person has added.

use std::path::PathBuf;

use crate::{FileError, Library, disk, game_file::read_path};

impl Library {
    /// Each of its folders is a theme.
    pub fn themes_folder(&self) -> PathBuf {
        self.home.join("themes")
    }

    /// The names of those, in natural order.
    pub fn themes(&self) -> Vec<String> {
        let folders = disk::files_in(&self.themes_folder()).into_iter().filter(|it| it.is_dir());
        let mut names: Vec<String> =
            folders.filter_map(|it| Some(it.file_name()?.to_str()?.into())).collect();
        alphanumeric_sort::sort_str_slice(&mut names);
        names
    }

    /// The bytes of each file of a theme that `is_wanted` by its name, which is given in lower case.
    ///
    /// # Errors
    ///
    /// If one of them cannot be read.
    pub fn theme_files(
        &self,
        theme: &str,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<(String, Vec<u8>)>, FileError> {
        let mut files = Vec::new();
        for path in disk::files_in(&self.themes_folder().join(theme)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if is_wanted(&name) {
                files.push((name, read_path(&path)?));
            }
        }
        Ok(files)
    }
}
