//! The one way by which settings, progress, links and reviews reach the disk. A change that cannot be
//! written waits here, is seen by whoever reads its file, and is tried again until it succeeds.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use web_time::Instant;

use crate::{Cause, FileError, disk, game_file::read_whole, output::Output};

const RETRY_INTERVAL: Duration = Duration::from_secs(10);

/// Makes a file's new bytes from those that it has, if it exists. It may be called many times.
type Change = dyn Fn(Option<&[u8]>) -> Result<Vec<u8>, Cause> + Send + Sync;

/// Someone who changes a file. Each of their changes includes those before, and so replaces any
/// that still waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Writer(u64);

/// What a [`Library`](crate::Library) and its clones have yet to write, and why.
#[derive(Default)]
pub struct Outbox(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    waiting: BTreeMap<PathBuf, Vec<(Writer, Arc<Change>)>>,
    failures: BTreeMap<PathBuf, Arc<FileError>>,
    retry_at: Option<Instant>,
    listener: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl Writer {
    /// For a file that is always replaced whole.
    pub(crate) const WHOLE: Writer = Writer(0);
}

impl Default for Writer {
    /// One that is unlike any other.
    fn default() -> Writer {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Writer(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Outbox {
    /// Why each file that is behind could not be written.
    pub fn failures(&self) -> Vec<Arc<FileError>> {
        self.contents().failures.values().cloned().collect()
    }

    /// Why this file is behind, if it is.
    pub fn failure_of(&self, path: &Path) -> Option<Arc<FileError>> {
        self.contents().failures.get(path).cloned()
    }

    /// Has `listener` called whenever a file falls behind or catches up.
    pub fn on_change(&self, listener: impl Fn() + Send + Sync + 'static) {
        self.contents().listener = Some(Arc::new(listener));
    }

    /// When [`Outbox::retry_if_due`] next has work.
    pub fn retry_at(&self) -> Option<Instant> {
        self.contents().retry_at
    }

    /// Returns whether it tried. Of several threads that ask at once, one does.
    pub fn retry_if_due(&self, now: Instant) -> bool {
        let mut contents = self.contents();
        let Some(due) = contents.retry_at.as_mut().filter(|due| **due <= now) else { return false };
        *due = now + RETRY_INTERVAL;
        drop(contents);
        self.retry();
        true
    }

    /// Tries again to write everything that waits.
    pub fn retry(&self) {
        let paths: Vec<PathBuf> = self.contents().waiting.keys().cloned().collect();
        for path in paths {
            self.flush(&path);
        }
    }

    /// Lists or clears the failure of a recording, which keeps its own bytes and tries again by itself.
    pub fn report(&self, path: &Path, failure: Option<&io::Error>) {
        let copy = |error: &io::Error| io::Error::new(error.kind(), error.to_string()).into();
        self.note(path, failure.map(copy));
    }

    /// Changes a file as it is on the disk now, so that two programs lose none of each other's
    /// changes. Returns whether that has been written.
    pub(crate) fn change(
        &self,
        path: &Path,
        writer: Writer,
        change: impl Fn(Option<&[u8]>) -> Result<Vec<u8>, Cause> + Send + Sync + 'static,
    ) -> bool {
        let mut contents = self.contents();
        let changes = contents.waiting.entry(path.to_owned()).or_default();
        changes.retain(|(earlier, _)| *earlier != writer);
        changes.push((writer, Arc::new(change)));
        drop(contents);
        self.flush(path)
    }

    pub(crate) fn replace(&self, path: &Path, bytes: Vec<u8>) -> bool {
        self.change(path, Writer::WHOLE, move |_| Ok(bytes.clone()))
    }

    /// A file's bytes as they will be once it has caught up. Reading changes nothing.
    pub(crate) fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        let changes = self.changes_to(path);
        let read = on_disk(path).and_then(|stored| applied(&changes, stored));
        read.map_err(|cause| FileError::new(path, cause))
    }

    fn flush(&self, path: &Path) -> bool {
        let written = self.write(path);
        let is_written = written.is_ok();
        self.note(path, written.err());
        is_written
    }

    fn write(&self, path: &Path) -> Result<(), Cause> {
        let mut output = Output::begin_update(path)?;
        let changes = self.changes_to(path);
        if changes.is_empty() {
            return Ok(());
        }
        let (bytes, is_damaged) = match applied(&changes, on_disk(path)?) {
            Err(Cause::Damaged(_)) => (applied(&changes, None)?, true),
            sound => (sound?, false),
        };
        output.write(&bytes.unwrap_or_default())?;
        if is_damaged {
            disk::rename(path, &disk::damaged_name(path))?;
        }
        output.finish()?;

        let mut contents = self.contents();
        let waiting = contents.waiting.entry(path.to_owned()).or_default();
        waiting.retain(|(_, change)| !changes.iter().any(|done| Arc::ptr_eq(done, change)));
        contents.waiting.retain(|_, waiting| !waiting.is_empty());
        Ok(())
    }

    fn note(&self, path: &Path, failure: Option<Cause>) {
        let mut contents = self.contents();
        let has_changed = match failure {
            Some(cause) => {
                let failure = Arc::new(FileError::new(path, cause));
                contents.failures.insert(path.to_owned(), failure).is_none()
            }
            None => contents.failures.remove(path).is_some(),
        };
        if contents.failures.keys().any(|path| contents.waiting.contains_key(path)) {
            contents.retry_at.get_or_insert_with(|| Instant::now() + RETRY_INTERVAL);
        } else {
            contents.retry_at = None;
        }
        let listener = contents.listener.clone();
        drop(contents);
        if has_changed && let Some(listener) = listener {
            listener();
        }
    }

    fn changes_to(&self, path: &Path) -> Vec<Arc<Change>> {
        let contents = self.contents();
        let changes = contents.waiting.get(path).into_iter().flatten();
        changes.map(|(_, change)| Arc::clone(change)).collect()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Outbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outbox").field("failures", &self.failures()).finish_non_exhaustive()
    }
}

fn applied(changes: &[Arc<Change>], mut bytes: Option<Vec<u8>>) -> Result<Option<Vec<u8>>, Cause> {
    for change in changes {
        bytes = Some(change(bytes.as_deref())?);
    }
    Ok(bytes)
}

fn on_disk(path: &Path) -> Result<Option<Vec<u8>>, Cause> {
    match read_whole(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(Cause::Empty) => Ok(Some(Vec::new())),
        Err(Cause::Io(error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(cause) => Err(cause),
    }
}
