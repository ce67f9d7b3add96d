//! Keeps two programs from writing one file.
//!
//! The lock is on a hidden file beside it. A lock on the file itself would keep readers out on
//! Windows, and would stay with the old file when a new one takes its name.

use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use same_file::Handle;
use tempfile::Builder;
use web_time::Instant;

use crate::{Cause, disk};

/// How long to wait for a program that is only changing a small file.
const PATIENCE: Duration = Duration::from_secs(3);

/// The right to write a file. It ends with the process, so a crash leaves only an empty file behind.
#[derive(Debug)]
pub(crate) struct Lock(Option<(PathBuf, Handle)>);

impl Lock {
    /// Where no lock can be made, as in a read-only folder, writing without one is better than not writing.
    pub(crate) fn take(file: &Path) -> Result<Lock, Cause> {
        let file = disk::behind_links(file);
        let name = [".".as_ref(), file.file_name().unwrap_or_default(), ".lock".as_ref()];
        let path = file.with_file_name(OsString::from_iter(name));
        let opened = File::options().append(true).read(true).create(true).open(&path);
        let Ok(handle) = opened.and_then(Handle::from_file) else { return Ok(Lock(None)) };
        match handle.as_file().try_lock() {
            Err(TryLockError::WouldBlock) => Err(Cause::InUse),
            // Its last holder has removed it since it was opened here.
            Ok(()) if !disk::is_at(&handle, &path) => Lock::take(&file),
            _ => Ok(Lock(Some((path, handle)))),
        }
    }

    pub(crate) fn wait_for(file: &Path) -> Result<Lock, Cause> {
        let start = Instant::now();
        loop {
            match Lock::take(file) {
                Err(_) if start.elapsed() < PATIENCE => thread::sleep(Duration::from_millis(2)),
                taken => return taken,
            }
        }
    }

    /// Whether others can still see the lock. It may have gone with its folder.
    pub(crate) fn is_held(&self) -> bool {
        self.0.as_ref().is_some_and(|(path, handle)| disk::is_at(handle, path))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let Some((path, _)) = self.0.as_ref().filter(|_| self.is_held()) else { return };
        // On Windows a removed file may block its name while a waiting program has it open, and
        // that program would go on with no lock. So it is removed under a temporary name.
        let folder = path.parent().unwrap_or(Path::new(""));
        let moved = Builder::new().prefix(".weiqi-").make_in(folder, |name| fs::rename(path, name));
        if moved.is_err() {
            fs::remove_file(path).ok();
        }
    }
}
