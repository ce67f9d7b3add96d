//! What stands in for the disk in a browser: files in memory, which the program around the library
//! [loads](load) from the browser's storage, and whose [changes](take_changes) it stores there.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    mem,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use crate::clock;

/// Whether every path names a file here, and none on a disk.
pub(crate) const IS_IN_USE: bool = cfg!(target_family = "wasm");

static FILES: Mutex<Files> =
    Mutex::new(Files { all: BTreeMap::new(), changed: BTreeSet::new(), latest: 0 });

/// A file's content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// Its bytes.
    pub bytes: Vec<u8>,
    /// When they were written, in milliseconds since 1970.
    pub time: u64,
}

struct Files {
    all: BTreeMap<PathBuf, Stored>,
    changed: BTreeSet<PathBuf>,
    /// Each write is later than the last, whatever the clock says, so that it changes the file's stamp.
    latest: u64,
}

fn files() -> MutexGuard<'static, Files> {
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes a file, or its absence, as the storage has it.
pub fn load(path: PathBuf, stored: Option<Stored>) {
    let mut files = files();
    let Some(stored) = stored else { return drop(files.all.remove(&path)) };
    files.latest = files.latest.max(stored.time);
    files.all.insert(path, stored);
}

/// Each file that has been written or removed since the last call.
pub fn take_changes() -> Vec<(PathBuf, Option<Stored>)> {
    let mut files = files();
    let changed = mem::take(&mut files.changed);
    changed.into_iter().map(|path| (path.clone(), files.all.get(&path).cloned())).collect()
}

/// Makes a file, or replaces it.
pub fn write(path: &Path, bytes: Vec<u8>) {
    let mut files = files();
    let time = (clock::now().as_millis() as u64).max(files.latest + 1);
    files.latest = time;
    files.changed.insert(path.to_owned());
    files.all.insert(path.to_owned(), Stored { bytes, time });
}

/// Takes a file away, and returns what it had.
pub fn remove(path: &Path) -> Option<Vec<u8>> {
    let mut files = files();
    let removed = files.all.remove(path)?;
    files.changed.insert(path.to_owned());
    Some(removed.bytes)
}

/// The files that lie directly in a folder.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    files().all.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    Ok(files().all.get(path).ok_or(ErrorKind::NotFound)?.bytes.clone())
}

/// When a file was written, and its length.
pub(crate) fn stamp(path: &Path) -> Option<(Duration, u64)> {
    files().all.get(path).map(|it| (Duration::from_millis(it.time), it.bytes.len() as u64))
}

/// Keeps a file's first `length` bytes, and puts `rest` after them.
pub(crate) fn write_after(path: &Path, length: usize, rest: &[u8]) -> io::Result<()> {
    let mut bytes = read(path)?;
    bytes.truncate(length);
    bytes.extend(rest);
    write(path, bytes);
    Ok(())
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, remove(from).ok_or(ErrorKind::NotFound)?);
    Ok(())
}

#[test]
fn only_what_is_written_here_is_a_change_and_it_is_later_than_all_that_was_loaded() {
    let [old, new] = ["games/old", "trash/new"].map(Path::new);
    let far_ahead = 1 << 50;
    load(old.into(), Some(Stored { bytes: b"abc".into(), time: far_ahead }));
    assert_eq!(take_changes(), []);
    write_after(old, 2, b"XY").unwrap();
    rename(old, new).unwrap();
    let moved = Stored { bytes: b"abXY".into(), time: far_ahead + 2 };
    assert_eq!(take_changes(), [(old.into(), None), (new.into(), Some(moved))]);
    assert_eq!(
        (files_in("games".as_ref()), files_in("trash".as_ref())),
        (vec![], vec![new.into()])
    );
}
