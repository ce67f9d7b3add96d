//! Operations on files that every kind of file needs, done in one way on every system.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    iter,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use same_file::Handle;

/// Linux gives up on a chain of links at this length too.
const MOST_LINKS: usize = 40;
const RENAME_PATIENCE: Duration = Duration::from_millis(100);

/// The path that a symbolic link leads to, whether or not there is a file yet.
pub(crate) fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Whether an open file is the one that `path` names now.
pub(crate) fn is_at(file: &Handle, path: &Path) -> bool {
    path.is_file() && Handle::from_path(path).is_ok_and(|named| named == *file)
}

/// Makes a file's name outlast a power cut. Windows cannot open a folder for this, and some file
/// systems refuse, so a failure is no error.
pub(crate) fn sync_name(path: &Path) {
    let folder = path::absolute(path).ok().and_then(|it| File::open(it.parent()?).ok());
    folder.map(|folder| folder.sync_all());
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // Windows may refuse while another program so much as looks at the file that is replaced.
    let start = Instant::now();
    while let Err(error) = fs::rename(from, to) {
        if error.kind() != ErrorKind::PermissionDenied || start.elapsed() > RENAME_PATIENCE {
            return Err(error);
        }
        thread::sleep(Duration::from_millis(3));
    }
    sync_name(to);
    if from.parent() != to.parent() {
        sync_name(from);
    }
    Ok(())
}

/// The first of the names, counted from 1, that nothing has.
pub(crate) fn free_name(name: impl Fn(u64) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

pub(crate) fn damaged_name(path: &Path) -> PathBuf {
    free_name(|number| damaged_copy(path, number))
}

pub(crate) fn damaged_copy(path: &Path, number: u64) -> PathBuf {
    path.with_added_extension(format!("damaged-{number}"))
}

/// What a folder holds that is not hidden. One that is missing holds nothing.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown.map(|entry| entry.path()).collect()
}

/// When a file was written and how long it is, which tell whether it has changed. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileStamp(SystemTime, u64);

impl FileStamp {
    /// That of the file at `path`, if there is one.
    pub fn of(path: &Path) -> Option<FileStamp> {
        let metadata = fs::metadata(path).ok()?;
        Some(FileStamp(metadata.modified().ok()?, metadata.len()))
    }
}

/// Keeps the bytes of the file at `path` in one beside it.
pub(crate) fn back_up(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let copy = damaged_name(path);
    let mut file = File::create_new(&copy)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.inspect_err(|_| _ = fs::remove_file(&copy))?;
    sync_name(&copy);
    Ok(copy)
}
