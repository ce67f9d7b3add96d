use std::{
    fs::File,
    io::{BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::{Cause, FileError, disk, game_file::MAX_BYTES, lock::Lock, memory};

/// A file that is to be written, whole or not at all.
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
    overwrites: bool,
}

impl Destination {
    /// Makes sure that `path` could be written now, before any long work is done for it.
    ///
    /// # Errors
    ///
    /// If the file could not be written, or it exists and `overwrites` is false.
    pub fn check(path: &Path, overwrites: bool) -> Result<Destination, FileError> {
        Output::begin(path, overwrites).map_err(|cause| FileError::new(path, cause))?;
        Ok(Destination { path: path.to_owned(), overwrites })
    }

    /// Writes the file.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. Whatever was there is then unchanged.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        let write = || {
            let mut output = Output::begin(&self.path, self.overwrites)?;
            output.write(bytes)?;
            output.finish()
        };
        write().map_err(|cause| FileError::new(&self.path, cause))
    }
}

/// A temporary file beside the output, which takes its name only when it is complete. If the output
/// is a link, its target is written.
pub(crate) struct Output {
    draft: Draft,
    length: u64,
    path: PathBuf,
    overwrites: bool,
    /// No match may start recording to the file meanwhile.
    _lock: Lock,
}

enum Draft {
    File(BufWriter<NamedTempFile>),
    Memory(Vec<u8>),
}

impl Output {
    pub(crate) fn begin(path: &Path, overwrites: bool) -> Result<Output, Cause> {
        if path.is_dir() {
            return Err(Cause::Folder);
        }
        if !overwrites && disk::is_taken(path) {
            return Err(Cause::Exists);
        }
        Output::holding(Lock::take(path)?, path, overwrites)
    }

    /// Waits until no other program is changing the file, so that the caller can read it, change
    /// it and write it back.
    pub(crate) fn begin_update(path: &Path) -> Result<Output, Cause> {
        // If this fails, making the file fails too.
        disk::behind_links(path).parent().map(disk::make_folder);
        Output::holding(Lock::wait_for(path)?, path, true)
    }

    fn holding(lock: Lock, path: &Path, overwrites: bool) -> Result<Output, Cause> {
        let path = disk::behind_links(path);
        if memory::IS_IN_USE {
            return Ok(Output {
                draft: Draft::Memory(Vec::new()),
                length: 0,
                path,
                overwrites,
                _lock: lock,
            });
        }
        let replaced = path.symlink_metadata().ok();
        // A device or a pipe is not ours to replace.
        if replaced.as_ref().is_some_and(|it| !it.is_file()) {
            return Err(if path.is_dir() { Cause::Folder } else { Cause::Exists });
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Create the file with the usual permissions, since temporary files are private by default.
        let file = tempfile::Builder::new()
            .prefix(".weiqi-")
            .make_in(folder, |name| File::create_new(name))?;
        if let Some(replaced) = replaced {
            file.as_file().set_permissions(replaced.permissions())?;
        }
        Ok(Output {
            draft: Draft::File(BufWriter::new(file)),
            length: 0,
            path,
            overwrites,
            _lock: lock,
        })
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        self.length += bytes.len() as u64;
        // A file over the limit could never be opened again.
        if self.length > MAX_BYTES {
            return Err(Cause::TooLarge);
        }
        match &mut self.draft {
            Draft::File(file) => file.write_all(bytes)?,
            Draft::Memory(all) => all.extend(bytes),
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<(), Cause> {
        let file = match self.draft {
            Draft::File(file) => file.into_inner().map_err(|error| error.into_error())?,
            Draft::Memory(bytes) => {
                memory::write(&self.path, bytes);
                return Ok(());
            }
        };
        file.as_file().sync_all()?;
        // Windows is readier to rename a file that is closed.
        let temporary = file.into_temp_path();
        if self.overwrites {
            return Ok(disk::rename(&temporary, &self.path)?);
        }
        temporary.persist_noclobber(&self.path).map_err(|failed| match failed.error.kind() {
            ErrorKind::AlreadyExists => Cause::Exists,
            _ => failed.error.into(),
        })?;
        disk::sync_name(&self.path);
        Ok(())
    }
}
