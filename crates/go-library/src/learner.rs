//! Each learner's progress, as a file of JSON. `docs/reference/stored-formats.md` gives the format.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Cause, FileError, FileStamp, Library, Token, Writer, disk, lock::Lock};

pub(crate) const FOLDER: &str = "learners";
const FORMAT: u64 = 1;
/// The most bytes of a learner's name that go into their id.
const LONGEST_STEM: usize = 200;
/// Records that have been merged in a circle, by hand, are followed no further than this.
const MOST_MOVES: usize = 16;

/// What a learner is known by, whatever they are called. It names their file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct LearnerId(String);

/// Text that could lead out of the learners' folder, and so is no id.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("this is no learner's id")]
pub struct ParseLearnerIdError;

/// A learner's file, with the further keys that `T` has. One that lacks a key is read as far as it goes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct LearnerRecord<T: Default> {
    format: u64,
    /// The learner's name, which is empty until they give one.
    pub name: String,
    /// The record that has taken this one's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved_to: Option<LearnerId>,
    /// The record that this one began as a copy of, because a visitor gave its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claimed_from: Option<LearnerId>,
    /// The steps that they have solved.
    pub done: BTreeSet<String>,
    /// The problems that are to come back.
    pub missed: BTreeSet<String>,
    /// The further keys.
    #[serde(flatten)]
    pub more: T,
    #[serde(flatten)]
    unknown: BTreeMap<String, Value>,
}

/// What is read of a file to find out whose it is.
#[derive(Deserialize)]
struct Heading {
    #[serde(default)]
    format: u64,
    #[serde(default)]
    name: String,
    moved_to: Option<LearnerId>,
}

impl LearnerId {
    /// The id that a learner of this name is given, if it is free. All but letters and digits are in
    /// hex, so no name is a path or a device.
    pub fn first_for(name: &str) -> LearnerId {
        let mut stem = String::from("learner-");
        for letter in name.trim().to_lowercase().chars() {
            if stem.len() >= LONGEST_STEM {
                break;
            } else if letter.is_alphanumeric() {
                stem.push(letter);
            } else {
                stem += &format!("_{:x}_", u32::from(letter));
            }
        }
        LearnerId(stem.trim_end_matches('-').into())
    }

    /// The id of whoever gives this name in this browser. It tells nothing of the browser's token.
    pub fn of_visitor(browser: Token, name: &str) -> LearnerId {
        let digits = browser.derive(&name.trim().to_lowercase()).to_string();
        LearnerId(format!("pupil-{}", &digits[..16]))
    }
}

impl FromStr for LearnerId {
    type Err = ParseLearnerIdError;

    fn from_str(text: &str) -> Result<LearnerId, ParseLearnerIdError> {
        if text.is_empty() || text.starts_with('.') || text.contains(['/', '\\', ':', '\0']) {
            return Err(ParseLearnerIdError);
        }
        Ok(LearnerId(text.into()))
    }
}

impl TryFrom<String> for LearnerId {
    type Error = ParseLearnerIdError;

    fn try_from(text: String) -> Result<LearnerId, ParseLearnerIdError> {
        text.parse()
    }
}

impl fmt::Display for LearnerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Library {
    /// A library keeps no more learners' files than this.
    pub const MOST_LEARNERS: usize = 2000;

    /// Every learner's file, starting with the one that was written last. None of them is read.
    pub fn learners(&self) -> Vec<(LearnerId, FileStamp)> {
        let mut learners = Vec::new();
        for path in disk::files_in(&self.home.join(FOLDER)) {
            if path.extension() == Some("json".as_ref())
                && let Some(id) = path.file_stem().and_then(|it| it.to_str()?.parse().ok())
                && let Some(stamp) = FileStamp::of(&path)
            {
                learners.push((id, stamp));
            }
        }
        learners.sort_by(|a, b| (Reverse(a.1), &a.0).cmp(&(Reverse(b.1), &b.0)));
        learners
    }

    /// The name of each learner whose record is in use, starting with the latest.
    pub fn learner_names(&self) -> Vec<(LearnerId, String)> {
        let named = |(id, _)| {
            let heading = self.heading_of(&id).filter(|it| it.moved_to.is_none())?;
            Some((id, heading.name))
        };
        self.learners().into_iter().filter_map(named).collect()
    }

    /// The id of the learner of this name in any letter case, or else a free one.
    pub fn learner_named(&self, name: &str) -> LearnerId {
        let is_theirs = |other: &str| other.trim().to_lowercase() == name.trim().to_lowercase();
        let first = LearnerId::first_for(name);
        let found = self.heading_of(&first);
        let is_damaged = found.is_none() && self.has_learner(&first);
        if is_damaged || found.as_ref().is_some_and(|it| it.name.is_empty() || is_theirs(&it.name))
        {
            return self.successor_of(first);
        }
        if let Some((id, _)) = self.learner_names().into_iter().find(|(_, it)| is_theirs(it)) {
            return id;
        }
        let numbered = (2..).map(|number| LearnerId(format!("{first}-{number}")));
        let mut ids = [first.clone()].into_iter().chain(numbered);
        ids.find(|id| !self.has_learner(id)).unwrap_or(first)
    }

    /// The record that is used in place of this one, which is itself unless it has been merged.
    pub fn successor_of(&self, mut id: LearnerId) -> LearnerId {
        for _ in 0..MOST_MOVES {
            let Some(next) = self.heading_of(&id).and_then(|it| it.moved_to) else { break };
            id = next;
        }
        id
    }

    /// One learner's record, if they have one. Reading changes nothing.
    ///
    /// # Errors
    ///
    /// If their file cannot be read, is damaged, or has a newer format.
    pub fn learner<T: Default + DeserializeOwned>(
        &self,
        id: &LearnerId,
    ) -> Result<Option<LearnerRecord<T>>, FileError> {
        let path = self.learner_path(id);
        let bytes = self.outbox().read(&path)?;
        bytes.map(|it| parse(&it)).transpose().map_err(|cause| FileError::new(&path, cause))
    }

    /// Changes a learner's record through the [outbox](Library::outbox), and returns whether that has
    /// been written. A damaged file is [set aside](Library::learners_set_aside) first.
    pub fn change_learner<T: Default + DeserializeOwned + Serialize>(
        &self,
        id: &LearnerId,
        writer: Writer,
        change: impl Fn(&mut LearnerRecord<T>) + Send + Sync + 'static,
    ) -> bool {
        let folder = self.home.join(FOLDER);
        self.outbox().change(&self.learner_path(id), writer, move |stored| {
            let mut record = match stored {
                Some(bytes) => parse(bytes)?,
                None if disk::files_in(&folder).len() >= Library::MOST_LEARNERS => {
                    return Err(Cause::TooManyLearners);
                }
                None => LearnerRecord::default(),
            };
            record.format = FORMAT;
            change(&mut record);
            let json = serde_json::to_string_pretty(&record).map_err(std::io::Error::from)?;
            Ok((json + "\n").into_bytes())
        })
    }

    /// Moves a learner's file to the trash, which is never emptied.
    ///
    /// # Errors
    ///
    /// If it cannot be moved.
    pub fn remove_learner(&self, id: &LearnerId) -> Result<(), FileError> {
        let path = self.learner_path(id);
        let remove = || {
            let _lock = Lock::wait_for(&path)?;
            let trash = self.trash();
            disk::make_folder(&trash)?;
            Ok(disk::rename(&path, &disk::free_name(|n| trash.join(format!("{id}-{n}.json"))))?)
        };
        remove().map_err(|cause| FileError::new(&path, cause))
    }

    /// Whether a teacher has ever removed a record with this id.
    pub fn has_removed(&self, id: &LearnerId) -> bool {
        disk::is_file(&self.trash().join(format!("{id}-1.json")))
    }

    /// The damaged files that have been set aside, until someone mends or deletes them.
    pub fn learners_set_aside(&self) -> Vec<PathBuf> {
        let is_aside = |path: &PathBuf| {
            Path::new(path.file_stem().unwrap_or_default()).extension() == Some("json".as_ref())
        };
        disk::files_in(&self.home.join(FOLDER)).into_iter().filter(is_aside).collect()
    }

    /// The last damaged file of this learner's that has been set aside.
    pub fn learner_set_aside(&self, id: &LearnerId) -> Option<PathBuf> {
        (1..)
            .map(|number| disk::damaged_copy(&self.learner_path(id), number))
            .take_while(|path| disk::is_file(path))
            .last()
    }

    /// Whether this learner has a file, sound or not.
    pub fn has_learner(&self, id: &LearnerId) -> bool {
        disk::is_file(&self.learner_path(id))
    }

    /// Where a learner's record is kept.
    pub fn learner_path(&self, id: &LearnerId) -> PathBuf {
        self.home.join(FOLDER).join(format!("{id}.json"))
    }

    fn heading_of(&self, id: &LearnerId) -> Option<Heading> {
        let bytes = self.outbox().read(&self.learner_path(id)).ok()??;
        serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).ok()
    }
}

pub(crate) fn parse<T: Default + DeserializeOwned>(
    bytes: &[u8],
) -> Result<LearnerRecord<T>, Cause> {
    let (json, _, is_broken) = encoding_rs::UTF_8.decode(bytes);
    if serde_json::from_str::<Heading>(&json).is_ok_and(|it| it.format > FORMAT) {
        return Err(Cause::NewerProgress);
    }
    if is_broken {
        return Err(Cause::Damaged("it is not UTF-8".into()));
    }
    serde_json::from_str(&json).map_err(|error| Cause::Damaged(error.to_string()))
}
