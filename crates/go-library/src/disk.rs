//! Operations on files that every kind of file needs, done in one way on every system, and in a
//! browser's [memory].

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    iter,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use same_file::Handle;

use crate::memory;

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
    if memory::IS_IN_USE {
        return memory::rename(from, to);
    }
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
    (1..).map(name).find(|name| !is_taken(name)).unwrap_or_default()
}

pub(crate) fn damaged_name(path: &Path) -> PathBuf {
    free_name(|number| damaged_copy(path, number))
}

pub(crate) fn damaged_copy(path: &Path, number: u64) -> PathBuf {
    path.with_added_extension(format!("damaged-{number}"))
}

/// What a folder holds that is not hidden. One that is missing holds nothing.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    if memory::IS_IN_USE {
        return memory::files_in(folder);
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown.map(|entry| entry.path()).collect()
}

/// When a file was written and how long it is, which tell whether it has changed. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileStamp(SystemTime, u64);

impl FileStamp {
    pub(crate) fn length(self) -> u64 {
        self.1
    }

    /// That of the file at `path`, if there is one.
    pub fn of(path: &Path) -> Option<FileStamp> {
        if memory::IS_IN_USE {
            return memory::stamp(path)
                .map(|(time, length)| FileStamp(SystemTime::UNIX_EPOCH + time, length));
        }
        let metadata = fs::metadata(path).ok()?;
        Some(FileStamp(metadata.modified().ok()?, metadata.len()))
    }
}

/// Keeps the bytes of the file at `path` in one beside it.
pub(crate) fn back_up(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let copy = damaged_name(path);
    if memory::IS_IN_USE {
        memory::write(&copy, bytes.into());
        return Ok(copy);
    }
    let mut file = File::create_new(&copy)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.inspect_err(|_| _ = fs::remove_file(&copy))?;
    sync_name(&copy);
    Ok(copy)
}

/// Backs up a file that has these bytes, and then cuts it to a length. Returns where the copy is.
pub(crate) fn cut(path: &Path, bytes: &[u8], length: usize) -> io::Result<PathBuf> {
    if memory::IS_IN_USE {
        return memory::write_after(path, length, &[]).and_then(|()| back_up(path, bytes));
    }
    let file = File::options().write(true).open(path)?;
    let copy = back_up(path, bytes)?;
    file.set_len(length as u64).map(|()| copy)
}

/// Whether anything has this name, even a link that leads nowhere.
pub(crate) fn is_taken(path: &Path) -> bool {
    if memory::IS_IN_USE { is_file(path) } else { path.symlink_metadata().is_ok() }
}

pub(crate) fn is_file(path: &Path) -> bool {
    if memory::IS_IN_USE { memory::stamp(path).is_some() } else { path.is_file() }
}

pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    if memory::IS_IN_USE { Ok(()) } else { fs::create_dir_all(folder) }
}

/// Makes an empty file, where there is none.
pub(crate) fn create(path: &Path) -> io::Result<()> {
    if !memory::IS_IN_USE {
        return File::create_new(path).map(drop);
    }
    if is_taken(path) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    memory::write(path, Vec::new());
    Ok(())
}

/// Reads a file, but no more than one byte past `most`.
pub(crate) fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    if memory::IS_IN_USE {
        return memory::read(path);
    }
    let file = File::open(path)?;
    // A pipe or a device gives no length beforehand.
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize + 1);
    file.take(most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
