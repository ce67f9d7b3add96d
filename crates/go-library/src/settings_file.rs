//! The settings as lines of `key = value`. What they mean is for the caller to know.

use std::{io::ErrorKind, path::Path};

use crate::{Cause, FileError, game_file::read_path, output::Output};

const MARK: &[u8] = "\u{feff}".as_bytes();

/// A settings file. Every line that is not set again is kept byte for byte.
#[derive(Clone, Debug)]
pub struct SettingsFile {
    lines: Vec<Vec<u8>>,
}

/// A line that is neither empty nor a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SettingsLine<'a> {
    /// The line's number, from 1.
    pub number: usize,
    /// The key and the value, if the line has that form.
    pub entry: Option<(&'a str, &'a str)>,
}

fn entry(line: &[u8]) -> Option<(&str, &str)> {
    let (key, value) = str::from_utf8(line).ok()?.split_once('=')?;
    Some((key.trim(), value.trim()))
}

impl SettingsFile {
    /// Reads the file at `path`, which need not exist.
    ///
    /// # Errors
    ///
    /// If it exists and cannot be read.
    pub fn read(path: &Path) -> Result<SettingsFile, FileError> {
        let bytes = match read_path(path) {
            Err(FileError { cause: Cause::Empty, .. }) => Vec::new(),
            Err(FileError { cause: Cause::Io(error), .. })
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Vec::new()
            }
            read => read?,
        };
        let is_one_line =
            |&byte: &u8, &next: &u8| byte != b'\n' && (byte != b'\r' || next == b'\n');
        let lines = bytes.strip_prefix(MARK).unwrap_or(&bytes).chunk_by(is_one_line);
        let lines = lines.map(|line| line.strip_suffix(b"\n").unwrap_or(line).to_vec());
        Ok(SettingsFile { lines: lines.collect() })
    }

    /// The lines that are neither empty nor comments.
    pub fn lines(&self) -> impl Iterator<Item = SettingsLine<'_>> {
        let lines = self
            .lines
            .iter()
            .zip(1..)
            .filter(|(line, _)| !matches!(line.trim_ascii(), [] | [b'#' | b';', ..]));
        lines.map(|(line, number)| SettingsLine { number, entry: entry(line) })
    }

    /// Gives `key` one line for each of `values`, in place of its first old line. If it had no
    /// line, they go at the end, under `comment`.
    pub fn set(&mut self, key: &str, values: &[String], comment: &str) {
        let is_its = |line: &Vec<u8>| entry(line).is_some_and(|it| it.0.eq_ignore_ascii_case(key));
        let place = self.lines.iter().position(is_its).unwrap_or_else(|| {
            self.lines.extend((!self.lines.is_empty()).then(Vec::new));
            self.lines.push(format!("# {comment}").into());
            self.lines.len()
        });
        self.lines.retain(|line| !is_its(line));
        let blank = values.is_empty().then(String::new);
        let line = |value: &String| {
            format!("{key} = {}", value.replace(['\n', '\r'], " ")).trim_end().into()
        };
        self.lines.splice(place..place, values.iter().chain(&blank).map(line));
    }

    /// Whether the file has no lines at all.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Changes the file as it is on the disk now, whole or not at all, while no other program can.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or written.
    pub fn update(path: &Path, change: impl FnOnce(&mut SettingsFile)) -> Result<(), FileError> {
        let failed = |cause| FileError::new(path, cause);
        let mut output = Output::begin_update(path).map_err(failed)?;
        let mut file = SettingsFile::read(path)?;
        change(&mut file);
        let bytes = [file.lines.join(&b'\n'), vec![b'\n']].concat();
        output.write(&bytes).and_then(|()| output.finish()).map_err(failed)
    }
}
