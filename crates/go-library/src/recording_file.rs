use std::{
    fs, io,
    path::{Path, PathBuf},
};

use go_core::{Edit, Timeline};
use go_replay::{Journal, Recording};

use crate::{
    Cause, FileError, GameFile, Warning, disk, game_file::read_whole, lock::Lock,
    synced_file::SyncedFile,
};

/// A recording that is being written.
///
/// All of its bytes stay in memory. So a disk that is full or read-only is no error until
/// [`flush`](RecordingFile::flush), and loses nothing; nor does a file that is deleted or replaced
/// meanwhile, which is written anew.
#[derive(Debug)]
pub struct RecordingFile {
    path: PathBuf,
    journal: Journal,
    bytes: Vec<u8>,
    /// How many of the bytes the open file has.
    written: usize,
    file: Option<SyncedFile>,
    /// Whether the name has been this recording's. Until then, a file that has it is another's.
    owns_name: bool,
    /// This comes last, so that it is released once the file has been closed.
    lock: Lock,
}

impl RecordingFile {
    /// Starts a recording of `timeline`, making the folder if need be.
    ///
    /// # Errors
    ///
    /// If there is something at `path` already.
    pub fn create(path: &Path, timeline: &Timeline) -> Result<RecordingFile, FileError> {
        make_folder(path);
        let lock = Lock::take(path).ok().filter(|_| !disk::is_taken(path));
        let lock = lock.ok_or_else(|| FileError::new(path, Cause::Exists))?;
        let (journal, bytes) = Journal::start(timeline);
        let path = path.to_owned();
        let mut recording =
            RecordingFile { path, journal, bytes, written: 0, file: None, owns_name: false, lock };
        recording.flush().ok();
        Ok(recording)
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
        let lock = Lock::take(path)?;
        let mut bytes = read_whole(path)?;
        let recording = Recording::read(&bytes)?;
        let damage = recording.damage;
        let (mut game, journal) = GameFile::split(recording);
        if let Some(damage) = damage {
            // If this fails, the first flush that succeeds sets the damaged file aside.
            let cut = disk::cut(path, &bytes, damage.offset);
            game.warnings.extend(cut.ok().map(Warning::BackedUp));
            bytes.truncate(damage.offset);
        }
        let path = path.to_owned();
        Ok((
            RecordingFile { path, journal, bytes, written: 0, file: None, owns_name: true, lock },
            game,
        ))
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
    /// If another game has taken the file's place, that is kept as `NAME.conflict-1.weiqi`.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. A later flush tries again.
    pub fn flush(&mut self) -> io::Result<()> {
        self.file.take_if(|file| !file.is_untouched());
        let file = match self.file.take() {
            Some(file) => file,
            None => self.open()?,
        };
        let file = self.file.insert(file);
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

    /// Opens the file that has the name now, if it holds a first part of this recording, or else
    /// makes a new one.
    fn open(&mut self) -> io::Result<SyncedFile> {
        let path = disk::behind_links(&self.path);
        make_folder(&path);
        if !self.lock.is_held() {
            self.lock = Lock::take(&path).map_err(io::Error::other)?;
        }
        if self.owns_name && disk::is_file(&path) {
            let found = disk::read(&path, self.bytes.len() as u64)?;
            if self.bytes.starts_with(&found) {
                self.written = found.len();
                return SyncedFile::at(&self.path);
            }
            let name = |number| path.with_extension(format!("conflict-{number}.weiqi"));
            disk::rename(&path, &disk::free_name(name))?;
        }
        disk::create(&path)?;
        let mut file = SyncedFile::at(&self.path)?;
        if let Err(error) = file.write_at(0, &self.bytes) {
            // What a full disk leaves of it might not even open.
            drop(file);
            fs::remove_file(&path).ok();
            return Err(error);
        }
        self.written = self.bytes.len();
        self.owns_name = true;
        Ok(file)
    }
}

impl Drop for RecordingFile {
    /// There may be room on the disk by now, or the file may have been replaced since the last move.
    fn drop(&mut self) {
        self.flush().ok();
        // A file that was deleted during a sync may go only once that is over.
        if self.file.take().is_some() && !disk::is_file(&self.path) {
            self.flush().ok();
        }
    }
}

/// If this fails, creating the file fails too, with the error that says more.
fn make_folder(file: &Path) {
    file.parent().map(disk::make_folder);
}
