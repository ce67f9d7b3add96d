//! One file with a person's games, progress and settings, to take to another device.
//! `docs/reference/stored-formats.md` gives its form.

use std::{
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
};

use go_replay::ReadError;
use serde::de::DeserializeOwned;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{
    Cause, Destination, FileError, Kind, LearnerId, LearnerRecord, Library, SettingsFile,
    archive::unzip,
    disk,
    game_file::{read_path, read_whole},
    learner::{self, FOLDER as LEARNERS},
    library::{EXTENSION, MATCHES, SETTINGS, STUDIES},
    studies::LINKS,
};

/// The entry that holds the format's version.
const MARK: &str = "weiqi-export";
const FORMAT: u32 = 1;

/// An export that has been read whole. Learners have the further keys of `T`.
#[derive(Debug)]
pub struct Bundle<T: Default> {
    /// The learners, ending with the one who learned last.
    pub learners: Vec<(LearnerId, LearnerRecord<T>)>,
    /// The settings.
    pub settings: SettingsFile,
    /// Each has its place in a library. The latest is the last.
    recordings: Vec<(PathBuf, Vec<u8>)>,
    links: Vec<(PathBuf, Vec<u8>)>,
}

impl<T: Default + DeserializeOwned> Bundle<T> {
    /// Reads the file at `path`. Entries that this version does not know are passed over.
    ///
    /// # Errors
    ///
    /// If it is no export, is damaged or too large, or is a later version's.
    pub fn read(path: &Path) -> Result<Bundle<T>, FileError> {
        Bundle::parse(&read_path(path)?).map_err(|cause| FileError::new(path, cause))
    }

    fn parse(bytes: &[u8]) -> Result<Bundle<T>, Cause> {
        if !bytes.starts_with(b"PK") {
            return Err(Cause::NotABundle);
        }
        let entries = unzip(bytes)?;
        let (_, version) = entries.iter().find(|it| it.0 == MARK).ok_or(Cause::NotABundle)?;
        if !String::from_utf8_lossy(version).trim().parse().is_ok_and(|it: u32| it <= FORMAT) {
            return Err(ReadError::Newer.into());
        }
        let settings = SettingsFile::parse(&[]);
        let mut bundle = Bundle { learners: vec![], settings, recordings: vec![], links: vec![] };
        for (entry, bytes) in entries {
            let (folder, name) = entry.split_once('/').unwrap_or(("", &entry));
            // No name may lead out of its folder, on any system.
            if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\', ':', '\0']) {
                continue;
            }
            let place = Path::new(folder).join(name);
            match (folder, name.rsplit_once('.')) {
                (MATCHES | STUDIES, Some((_, EXTENSION))) => bundle.recordings.push((place, bytes)),
                (LINKS, None) => bundle.links.push((place, bytes)),
                (LEARNERS, Some((id, "json"))) if let Ok(id) = id.parse() => {
                    bundle.learners.push((id, learner::parse(&bytes)?))
                }
                ("", _) if name == SETTINGS => bundle.settings = SettingsFile::parse(&bytes),
                _ => {}
            }
        }
        Ok(bundle)
    }
}

/// Whether the file at `path` is meant as an export. Any other `.zip` is an archive of games.
pub fn is_bundle(path: &Path) -> bool {
    let lacks_mark = |bytes| {
        ZipArchive::new(Cursor::new(bytes)).is_ok_and(|it| it.index_for_name(MARK).is_none())
    };
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
        && !read_whole(path).is_ok_and(lacks_mark)
}

fn zip(entries: Vec<(String, Vec<u8>)>) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

impl Library {
    /// Writes every recording, each learner's progress and the settings to a new file.
    ///
    /// # Errors
    ///
    /// If the file exists or cannot be written, or one of the library's cannot be read.
    pub fn export(&self, path: &Path) -> Result<(), FileError> {
        let destination = Destination::check(path, false)?;
        let name_of =
            |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut entries = vec![(MARK.to_owned(), format!("{FORMAT}\n").into_bytes())];
        for (number, (file, kind)) in self.recordings().into_iter().rev().enumerate() {
            let folder = if kind == Kind::Study { STUDIES } else { MATCHES };
            let mut name = format!("{folder}/{}", name_of(&file.with_extension(EXTENSION)));
            // Recordings outside the library may share a name.
            if !self.owns(&file) {
                name = name.replacen('/', &format!("/{number}-"), 1);
            }
            entries.push((name, read_path(&file)?));
        }
        for link in disk::files_in(&self.home.join(LINKS)) {
            entries.extend(read_whole(&link).map(|it| (format!("{LINKS}/{}", name_of(&link)), it)));
        }
        for (id, _) in self.learners().into_iter().rev() {
            let bytes = self.outbox().read(&self.learner_path(&id))?.unwrap_or_default();
            // A damaged one would keep the whole export from being read.
            if learner::parse::<serde_json::Map<_, _>>(&bytes).is_ok() {
                entries.push((format!("{LEARNERS}/{id}.json"), bytes));
            }
        }
        entries.extend(self.outbox().read(self.settings_path())?.map(|it| (SETTINGS.into(), it)));
        destination.write(&zip(entries).map_err(|error| FileError::new(path, error.into()))?)
    }

    /// Adds the bundle's games, and returns how many were new or had gone on. A game that has gone
    /// on differently on the two devices is kept both ways.
    ///
    /// # Errors
    ///
    /// If a file cannot be written. Those before it have been.
    pub fn import_games<T: Default>(&self, bundle: &Bundle<T>) -> Result<usize, FileError> {
        let mut added = 0;
        for (place, bytes) in &bundle.recordings {
            added += usize::from(self.import_recording(&self.home.join(place), bytes)?);
        }
        for (place, name) in &bundle.links {
            if !disk::is_taken(&self.home.join(place)) {
                self.outbox().replace(&self.home.join(place), name.clone());
            }
        }
        Ok(added)
    }

    /// A recording only ever grows, so of two that begin alike, the longer has all of the other.
    fn import_recording(&self, first_choice: &Path, bytes: &[u8]) -> Result<bool, FileError> {
        first_choice.parent().map(disk::make_folder);
        let mut path = first_choice.to_owned();
        for number in 1.. {
            match read_whole(&path) {
                Ok(own) if own.starts_with(bytes) => return Ok(false),
                Ok(own) if bytes.starts_with(&own) => break,
                Err(_) if !disk::is_taken(&path) => break,
                _ => path = first_choice.with_extension(format!("conflict-{number}.{EXTENSION}")),
            }
        }
        Destination::check(&path, true)?.write(bytes).map(|()| true)
    }
}
