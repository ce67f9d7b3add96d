use std::{
    fs::{File, TryLockError},
    io::{BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::{Cause, FileError, game_file::MAX_BYTES};

/// A file that is to be written, whole or not at all.
#[derive(Clone, Debug)]
#[doc(hidden)]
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
            output.finish(&self.path, self.overwrites)
        };
        write().map_err(|cause| FileError::new(&self.path, cause))
    }
}

/// A temporary file beside the output, which takes its name only when it is complete.
pub(crate) struct Output {
    file: BufWriter<NamedTempFile>,
    length: u64,
    /// The file that is to be replaced, locked so that no match starts recording to it meanwhile.
    _replaced: Option<File>,
}

impl Output {
    pub(crate) fn begin(path: &Path, overwrites: bool) -> Result<Output, Cause> {
        let replaced = match path.symlink_metadata() {
            Err(_) => None,
            Ok(_) if path.is_dir() => return Err(Cause::Folder),
            Ok(_) if !overwrites => return Err(Cause::Exists),
            Ok(_) => path.is_file().then(|| File::open(path).ok()).flatten(),
        };
        if replaced
            .as_ref()
            .is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
        {
            return Err(Cause::InUse);
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Create the file with the usual permissions, since temporary files are private by default.
        let file = tempfile::Builder::new()
            .prefix(".weiqi-")
            .make_in(folder, |name| File::create_new(name))?;
        if let Some(replaced) = &replaced {
            file.as_file().set_permissions(replaced.metadata()?.permissions())?;
        }
        Ok(Output { file: BufWriter::new(file), length: 0, _replaced: replaced })
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        self.length += bytes.len() as u64;
        // A file over the limit could never be opened again.
        if self.length > MAX_BYTES {
            return Err(Cause::TooLarge);
        }
        Ok(self.file.write_all(bytes)?)
    }

    pub(crate) fn finish(self, path: &Path, overwrites: bool) -> Result<(), Cause> {
        let file = self.file.into_inner().map_err(|error| error.into_error())?;
        file.as_file().sync_all()?;
        match if overwrites { file.persist(path) } else { file.persist_noclobber(path) } {
            Ok(_) => Ok(()),
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => Err(Cause::Exists),
            Err(failed) => Err(failed.error.into()),
        }
    }
}
