//! The settings as lines of `key = value`. What they mean is for the caller to know.

use crate::{FileError, Library, Writer};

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
    /// Any bytes are such a file, though they may have no line of the right form.
    pub fn parse(bytes: &[u8]) -> SettingsFile {
        let is_one_line =
            |&byte: &u8, &next: &u8| byte != b'\n' && (byte != b'\r' || next == b'\n');
        let lines = bytes.strip_prefix(MARK).unwrap_or(bytes).chunk_by(is_one_line);
        let lines = lines.map(|line| line.strip_suffix(b"\n").unwrap_or(line).to_vec());
        SettingsFile { lines: lines.collect() }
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
}

impl Library {
    /// The settings' file, which need not exist.
    ///
    /// # Errors
    ///
    /// If it exists and cannot be read.
    pub fn settings_file(&self) -> Result<SettingsFile, FileError> {
        Ok(SettingsFile::parse(&self.outbox().read(self.settings_path())?.unwrap_or_default()))
    }

    /// Changes the settings' file through the [outbox](Library::outbox), and returns whether that has
    /// been written.
    pub fn change_settings(
        &self,
        writer: Writer,
        change: impl Fn(&mut SettingsFile) + Send + Sync + 'static,
    ) -> bool {
        self.outbox().change(self.settings_path(), writer, move |stored| {
            let mut file = SettingsFile::parse(stored.unwrap_or_default());
            change(&mut file);
            Ok([file.lines.join(&b'\n'), vec![b'\n']].concat())
        })
    }
}
