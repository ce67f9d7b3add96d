use std::{
    fs::File,
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, SyncSender},
    },
    thread::{self, JoinHandle},
};

use crate::{FileStamp, disk, memory};

/// A file that is being written. A write reaches the operating system at once; a thread then gets it
/// onto the disk, and dropping this waits for that.
///
/// It is open only that long, since Windows cannot always delete or replace a file that is open.
#[derive(Debug)]
pub(crate) struct SyncedFile {
    path: PathBuf,
    /// Its length and time as this program left them.
    stamp: Option<FileStamp>,
    syncer: Option<(SyncSender<File>, JoinHandle<()>)>,
    sync_error: Arc<Mutex<Option<io::Error>>>,
}

impl SyncedFile {
    /// Takes over the file that is at `path`.
    pub(crate) fn at(path: &Path) -> io::Result<SyncedFile> {
        let sync_error = Arc::new(Mutex::new(None));
        if memory::IS_IN_USE {
            return Ok(SyncedFile {
                path: path.to_owned(),
                stamp: FileStamp::of(path),
                syncer: None,
                sync_error,
            });
        }
        let (requests, written) = mpsc::sync_channel::<File>(1);
        let mut unsynced_name = Some(disk::behind_links(path));
        let shared_error = Arc::clone(&sync_error);
        let thread = thread::Builder::new().name("sync".into()).spawn(move || {
            for file in written {
                if let Err(error) = file.sync_data() {
                    *shared_error.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                }
                unsynced_name.take().inspect(|path| disk::sync_name(path));
            }
        })?;
        let syncer = Some((requests, thread));
        Ok(SyncedFile { path: path.to_owned(), stamp: FileStamp::of(path), syncer, sync_error })
    }

    /// Whether the file is still there, and nothing else has written to it.
    pub(crate) fn is_untouched(&self) -> bool {
        FileStamp::of(&self.path).is_some_and(|now| Some(now) == self.stamp)
    }

    pub(crate) fn write_at(&mut self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        if memory::IS_IN_USE {
            memory::write_after(&self.path, offset, bytes)?;
            self.stamp = FileStamp::of(&self.path);
            return Ok(());
        }
        let mut file = File::options().write(true).open(&self.path)?;
        let written = file.seek(SeekFrom::Start(offset as u64)).and_then(|_| file.write_all(bytes));
        self.stamp = FileStamp::of(&self.path);
        written?;
        // If the channel is full, a sync is due anyway.
        self.syncer.as_ref().map(|(requests, _)| requests.try_send(file));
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
