use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use go_core::{Edit, Timeline};
use go_replay::{Journal, Recording};

use crate::{Cause, FileError, GameFile, Warning, game_file::read_whole, synced_file::SyncedFile};

/// A recording that is being written.
///
/// A disk that is full or read-only is no error until [`flush`](RecordingFile::flush), and loses
/// nothing: the bytes wait in memory for a flush that succeeds.
#[derive(Debug)]
pub struct RecordingFile {
    path: PathBuf,
    journal: Journal,
    bytes: Vec<u8>,
    written: usize,
    target: Target,
}

#[derive(Debug)]
enum Target {
    Open(SyncedFile),
    NotYetCreated,
    Unwritable(io::Error),
}

impl RecordingFile {
    /// Starts a recording of `timeline`, making the folder if need be.
    ///
    /// # Errors
    ///
    /// If there is something at `path` already.
    pub fn create(path: &Path, timeline: &Timeline) -> Result<RecordingFile, FileError> {
        let target = match create_locked(path) {
            Ok(file) => Target::Open(file),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                return Err(FileError::new(path, Cause::Exists));
            }
            Err(_) => Target::NotYetCreated,
        };
        let (journal, bytes) = Journal::start(timeline);
        Ok(RecordingFile { path: path.to_owned(), journal, bytes, written: 0, target })
    }

    /// Opens a recording to go on with it. If its end is damaged, the whole file is first copied
    /// to one beside it, and the game goes on from the last sound move.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is no recording, or is being written by another program.
    pub fn resume(path: &Path) -> Result<(RecordingFile, GameFile), FileError> {
        RecordingFile::try_resume(path).map_err(|cause| FileError::new(path, cause))
    }

    fn try_resume(path: &Path) -> Result<(RecordingFile, GameFile), Cause> {
        let (mut bytes, mut target) = match File::options().read(true).write(true).open(path) {
            Ok(file) => {
                let file = SyncedFile::lock(file, path)?;
                (read_whole(file.file())?, Target::Open(file))
            }
            Err(error) => (read_whole(&File::open(path)?)?, Target::Unwritable(error)),
        };
        let recording = Recording::read(&bytes)?;
        let sound = recording.damage.map_or(bytes.len(), |damage| damage.offset);
        let (mut game, journal) = GameFile::split(recording);
        if let Target::Open(file) = &target
            && sound < bytes.len()
        {
            match back_up(path, &bytes)
                .and_then(|copy| file.file().set_len(sound as u64).map(|()| copy))
            {
                Ok(copy) => game.warnings.push(Warning::BackedUp(copy)),
                Err(error) => target = Target::Unwritable(error),
            }
        }
        bytes.truncate(sound);
        Ok((RecordingFile { path: path.to_owned(), journal, bytes, written: sound, target }, game))
    }

    /// Where the recording is, or is meant to be.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds `edit`, which has been applied to `timeline`, to what the next flush writes.
    pub fn append(&mut self, edit: &Edit, timeline: &Timeline) {
        self.journal.append(edit, timeline, &mut self.bytes);
    }

    /// Hands everything so far to the operating system, after which killing the program loses
    /// none of it.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. A later flush tries again.
    pub fn flush(&mut self) -> io::Result<()> {
        let file = match &self.target {
            Target::Open(file) => file,
            Target::Unwritable(error) => {
                return Err(io::Error::new(error.kind(), error.to_string()));
            }
            Target::NotYetCreated => {
                self.target = Target::Open(create_locked(&self.path)?);
                return self.flush();
            }
        };
        if let Some(error) = file.take_sync_error() {
            self.written = 0;
            return Err(error);
        }
        if self.written < self.bytes.len() {
            file.write_at(self.written, &self.bytes[self.written..])?;
            self.written = self.bytes.len();
        }
        Ok(())
    }
}

fn create_locked(path: &Path) -> io::Result<SyncedFile> {
    // If this fails, creating the file fails too, with the error that says more.
    path.parent().map(fs::create_dir_all);
    SyncedFile::lock(File::create_new(path)?, path).map_err(io::Error::other)
}

pub(crate) fn back_up(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let copy = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let mut file = File::create_new(&copy)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(copy)
}
