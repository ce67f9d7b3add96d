use std::{
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    path::Path,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, SyncSender},
    },
    thread::{self, JoinHandle},
    time::SystemTime,
};

use same_file::Handle;

use crate::disk;

/// An open file. A write reaches the operating system at once; a thread
/// then gets it onto the disk, and dropping the file waits for that.
#[derive(Debug)]
pub(crate) struct SyncedFile {
    handle: Arc<Handle>,
    /// Its length and time as this program left them.
    stamp: Stamp,
    syncer: Option<(SyncSender<()>, JoinHandle<()>)>,
    sync_error: Arc<Mutex<Option<io::Error>>>,
}

type Stamp = Option<(u64, SystemTime)>;

fn stamp(metadata: io::Result<fs::Metadata>) -> Stamp {
    metadata.ok().and_then(|it| Some((it.len(), it.modified().ok()?)))
}

impl SyncedFile {
    pub(crate) fn new(file: File, path: &Path) -> io::Result<SyncedFile> {
        let stamp = stamp(file.metadata());
        let handle = Arc::new(Handle::from_file(file)?);
        let sync_error = Arc::new(Mutex::new(None));
        let (requests, wanted) = mpsc::sync_channel(1);
        let mut unsynced_name = Some(disk::behind_links(path));
        let shared_handle = Arc::clone(&handle);
        let shared_error = Arc::clone(&sync_error);
        let thread = thread::Builder::new().name("sync".into()).spawn(move || {
            for () in wanted {
                if let Err(error) = shared_handle.as_file().sync_data() {
                    *shared_error.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                }
                unsynced_name.take().inspect(|path| disk::sync_name(path));
            }
        })?;
        Ok(SyncedFile { handle, stamp, syncer: Some((requests, thread)), sync_error })
    }

    /// Whether `path` still names this file, and nothing else has written to it.
    pub(crate) fn is_untouched_at(&self, path: &Path) -> bool {
        disk::is_at(&self.handle, path) && stamp(self.handle.as_file().metadata()) == self.stamp
    }

    pub(crate) fn write_at(&mut self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.handle.as_file();
        let written = file.seek(SeekFrom::Start(offset as u64)).and_then(|_| file.write_all(bytes));
        self.stamp = stamp(file.metadata());
        written?;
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
