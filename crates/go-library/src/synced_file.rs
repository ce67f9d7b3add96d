use std::{
    fs::{File, TryLockError},
    io::{self, Seek, SeekFrom, Write},
    path::Path,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, SyncSender},
    },
    thread::{self, JoinHandle},
};

use crate::Cause;

/// A file that only this program may write. A write reaches the operating system at once; a thread
/// then gets it onto the disk, and dropping the file waits for that.
#[derive(Debug)]
pub(crate) struct SyncedFile {
    file: Arc<File>,
    syncer: Option<(SyncSender<()>, JoinHandle<()>)>,
    sync_error: Arc<Mutex<Option<io::Error>>>,
}

impl SyncedFile {
    /// Locks `file`. The lock ends with the process, so a crash leaves none behind.
    pub(crate) fn lock(file: File, path: &Path) -> Result<SyncedFile, Cause> {
        // Other errors are ignored, since recording without a lock is better than not recording.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Cause::InUse);
        }
        let file = Arc::new(file);
        let sync_error = Arc::new(Mutex::new(None));
        let (requests, wanted) = mpsc::sync_channel(1);
        let mut folder = std::path::absolute(path)?.parent().map(Path::to_owned);
        let shared_file = Arc::clone(&file);
        let shared_error = Arc::clone(&sync_error);
        let thread = thread::Builder::new().name("sync".into()).spawn(move || {
            for () in wanted {
                if let Err(error) = shared_file.sync_data() {
                    *shared_error.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                }
                // Sync the folder once, if possible, so that a new file's name lasts too.
                folder.take().map(|folder| File::open(folder)?.sync_all());
            }
        })?;
        Ok(SyncedFile { file, syncer: Some((requests, thread)), sync_error })
    }

    pub(crate) fn file(&self) -> &File {
        &self.file
    }

    pub(crate) fn write_at(&self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        self.file().seek(SeekFrom::Start(offset as u64))?;
        self.file().write_all(bytes)?;
        // If the channel is full, a sync is due anyway.
        self.syncer.as_ref().map(|(requests, _)| requests.try_send(()));
        Ok(())
    }

    /// Takes the error of any sync that has failed since the last call. Writes may then be lost.
    pub(crate) fn take_sync_error(&self) -> Option<io::Error> {
        self.sync_error.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Drop for SyncedFile {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.syncer.take() {
            drop(requests);
            thread.join().ok();
        }
    }
}
