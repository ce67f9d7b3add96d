//! Each learner's progress, as a file of JSON. `docs/learning.md` gives the format.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Cause, FileError, Library, disk, game_file::read_path, output::Output};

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

/// A file that lacks a field is read as far as it goes.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "an object")]
struct Stored<T: Default> {
    format: u64,
    name: String,
    done: BTreeSet<String>,
    missed: BTreeSet<String>,
    #[serde(flatten)]
    more: T,
    #[serde(flatten)]
    unknown: BTreeMap<String, Value>,
}

/// For a caller who reads no further keys. They are then kept among the unknown ones.
#[derive(Default, Serialize, Deserialize)]
struct NoMore {}

impl Library {
    /// The names of all who have learned here, starting with the latest.
    pub fn learners(&self) -> Vec<String> {
        let entries = fs::read_dir(self.home().join(FOLDER)).into_iter().flatten().flatten();
        let dated = entries.filter(|it| it.path().extension() == Some("json".as_ref())).filter_map(
            |entry| {
                // A damaged file is still listed, so that its learner is told when it is opened.
                let stored =
                    read::<NoMore>(&entry.path()).ok().and_then(Result::ok).map(|it| it.name);
                let name = stored.filter(|it| !it.is_empty()).or_else(|| name_of(&entry.path()))?;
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
        self.learner_with::<NoMore>(name).map(|(learner, _)| learner)
    }

    /// The same, with the further keys that `T` has.
    ///
    /// # Errors
    ///
    /// As for [`Library::learner`].
    pub fn learner_with<T: Default + DeserializeOwned>(
        &self,
        name: &str,
    ) -> Result<(Learner, T), FileError> {
        let Stored { name, done, missed, more, .. } = self.stored(name)?;
        Ok((Learner { name, done, missed }, more))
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
        self.update_learner_with(name, |learner, NoMore {}| change(learner))
    }

    /// The same, with the further keys that `T` has.
    ///
    /// # Errors
    ///
    /// As for [`Library::update_learner`].
    pub fn update_learner_with<T: Default + DeserializeOwned + Serialize>(
        &self,
        name: &str,
        change: impl FnOnce(&mut Learner, &mut T),
    ) -> Result<(), FileError> {
        let path = self.learner_path(name);
        let failed = |cause| FileError::new(&path, cause);
        let mut output = Output::begin_update(&path).map_err(failed)?;
        let Stored { format, name, done, missed, mut more, unknown } = self.stored(name)?;
        let mut learner = Learner { name, done, missed };
        change(&mut learner, &mut more);
        let Learner { name, done, missed } = learner;
        let json =
            serde_json::to_string_pretty(&Stored { format, name, done, missed, more, unknown });
        let json = json.map_err(|error| failed(Cause::Io(error.into())))? + "\n";
        output.write(json.as_bytes()).and_then(|()| output.finish()).map_err(failed)
    }

    fn stored<T: Default + DeserializeOwned>(&self, name: &str) -> Result<Stored<T>, FileError> {
        let path = self.learner_path(name);
        let mut stored = match read(&path) {
            Ok(Ok(stored)) => stored,
            Ok(Err(damage)) => {
                let aside = disk::damaged_name(&path);
                let cause =
                    disk::rename(&path, &aside).map_or_else(Cause::Io, |()| Cause::SetAside(aside));
                return Err(FileError { path, cause, detail: Some(damage) });
            }
            Err(FileError { cause: Cause::Io(error), .. })
                if error.kind() == ErrorKind::NotFound =>
            {
                Stored::default()
            }
            Err(error) => return Err(error),
        };
        stored.format = FORMAT;
        if stored.name.is_empty() {
            stored.name = name.trim().into();
        }
        Ok(stored)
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

/// Reads a progress file. The inner error says how it is damaged.
fn read<T: Default + DeserializeOwned>(
    path: &Path,
) -> Result<Result<Stored<T>, String>, FileError> {
    let bytes = match read_path(path) {
        Err(FileError { cause: cause @ (Cause::Empty | Cause::TooLarge), .. }) => {
            return Ok(Err(cause.to_string()));
        }
        read => read?,
    };
    let (json, _, is_broken) = encoding_rs::UTF_8.decode(&bytes);
    let format = serde_json::from_str::<Value>(&json).ok().and_then(|it| it["format"].as_u64());
    match serde_json::from_str(&json) {
        _ if format > Some(FORMAT) => Err(FileError::new(path, Cause::NewerProgress)),
        Ok(_) if is_broken => Ok(Err("it is not UTF-8".into())),
        stored => Ok(stored.map_err(|error| error.to_string())),
    }
}
