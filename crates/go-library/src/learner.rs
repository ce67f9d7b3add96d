//! Each learner's progress, as a file of JSON. `docs/learning.md` gives the format.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Cause, Destination, FileError, Library, game_file::read_path};

const FOLDER: &str = "learners";
const FORMAT: u64 = 1;
/// The most bytes of a learner's name that go into their file's name.
const LONGEST_STEM: usize = 200;

/// Someone's progress in the course, by the names of its steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Learner {
    /// The learner's name, which is empty until they give one. Letter case is ignored.
    pub name: String,
    /// The steps that they have solved.
    pub done: BTreeSet<String>,
    /// The problems that are to come back.
    pub missed: BTreeSet<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    format: u64,
    name: String,
    done: BTreeSet<String>,
    missed: BTreeSet<String>,
    #[serde(flatten)]
    unknown: BTreeMap<String, Value>,
}

impl Library {
    /// The names of all who have learned here, starting with the latest.
    pub fn learners(&self) -> Vec<String> {
        let entries = fs::read_dir(self.home().join(FOLDER)).into_iter().flatten().flatten();
        let dated = entries.filter(|it| it.path().extension() == Some("json".as_ref())).filter_map(
            |entry| {
                // A damaged file is still listed, so that its learner is told when it is opened.
                let name = read(&entry.path())
                    .ok()
                    .flatten()
                    .map(|it| it.name)
                    .or_else(|| name_of(&entry.path()))?;
                Some((Reverse(entry.metadata().ok()?.modified().ok()?), name))
            },
        );
        dated.collect::<BTreeSet<_>>().into_iter().map(|(_, name)| name).collect()
    }

    /// One learner's progress, which is empty for a new name.
    ///
    /// # Errors
    ///
    /// If their file cannot be read. A damaged one is then [set aside](Cause::SetAside), and the
    /// next call starts afresh.
    pub fn learner(&self, name: &str) -> Result<Learner, FileError> {
        let Stored { name, done, missed, .. } = self.stored(name)?;
        Ok(Learner { name, done, missed })
    }

    /// Changes a learner's progress as it is on the disk now, so that two windows lose none of each
    /// other's.
    ///
    /// # Errors
    ///
    /// If [`Library::learner`] fails, or the file cannot be written. It is then unchanged.
    pub fn update_learner(
        &self,
        name: &str,
        change: impl FnOnce(&mut Learner),
    ) -> Result<(), FileError> {
        let path = self.learner_path(name);
        let Stored { format, name, done, missed, unknown } = self.stored(name)?;
        let mut learner = Learner { name, done, missed };
        change(&mut learner);
        let Learner { name, done, missed } = learner;
        let failed = |error: std::io::Error| FileError::new(&path, error.into());
        let json = serde_json::to_string_pretty(&Stored { format, name, done, missed, unknown });
        fs::create_dir_all(self.home().join(FOLDER)).map_err(failed)?;
        Destination::check(&path, true)?
            .write((json.map_err(|it| failed(it.into()))? + "\n").as_bytes())
    }

    fn stored(&self, name: &str) -> Result<Stored, FileError> {
        let path = self.learner_path(name);
        match read(&path) {
            Ok(Some(stored)) => Ok(stored),
            Ok(None) => {
                Err(FileError::new(&path, set_aside(&path).map_or_else(Cause::Io, Cause::SetAside)))
            }
            Err(FileError { cause: Cause::Io(error), .. })
                if error.kind() == ErrorKind::NotFound =>
            {
                Ok(Stored { format: FORMAT, name: name.trim().into(), ..Stored::default() })
            }
            Err(error) => Err(error),
        }
    }

    /// A learner's file. All but letters and digits are in hex, so no name is a path or a device.
    fn learner_path(&self, name: &str) -> PathBuf {
        let mut stem = String::from("learner-");
        for letter in name.trim().to_lowercase().chars() {
            if stem.len() < LONGEST_STEM {
                stem += &if letter.is_alphanumeric() {
                    letter.into()
                } else {
                    format!("_{:x}_", u32::from(letter))
                };
            }
        }
        self.home().join(FOLDER).join(stem.trim_end_matches('-')).with_extension("json")
    }
}

fn name_of(path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_str()?.strip_prefix("learner")?.trim_start_matches('-');
    let parts = stem.split('_').enumerate().map(|(index, part)| match index % 2 {
        0 => Some(part.to_owned()),
        _ => char::from_u32(u32::from_str_radix(part, 16).ok()?).map(String::from),
    });
    parts.collect()
}

/// Reads a progress file, or returns `None` if it is damaged.
fn read(path: &Path) -> Result<Option<Stored>, FileError> {
    let bytes = match read_path(path) {
        Err(FileError { cause: Cause::Empty | Cause::TooLarge, .. }) => return Ok(None),
        read => read?,
    };
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let Ok(value) = serde_json::from_slice::<Value>(json) else { return Ok(None) };
    match value["format"].as_u64() {
        Some(format) if format > FORMAT => Err(FileError::new(path, Cause::NewerProgress)),
        _ => Ok(serde_json::from_value(value).ok()),
    }
}

fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1u64..).map(|number| path.with_extension(format!("json.damaged-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &free).map(|()| free)
}
