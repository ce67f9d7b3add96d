//! Standard error, the exit status, and the language of both.

use std::{
    env,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::LazyLock,
};

use go_app::{App, Error, Settings, Wording};
use go_library::{Cause, FileError, GameNumber, Library, Warning};
use go_words::Language;
use indicatif::{ProgressBar, ProgressStyle};

/// Why the program did not do what it was asked. The person has been told by the time one exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Failure {
    File = 1,
    Usage = 2,
}

impl Failure {
    pub(crate) fn because(self, reason: &str) -> Failure {
        tell(reason);
        self
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let failure = match &error {
            Error::Terms(_)
            | Error::NotForWorksheet(_)
            | Error::Diagram(_)
            | Error::Refused { .. } => Failure::Usage,
            Error::File(FileError {
                cause:
                    Cause::NoSuchGame { .. }
                    | Cause::NoSuchMove { .. }
                    | Cause::SeveralGames { .. }
                    | Cause::UnknownExtension,
                ..
            }) => Failure::Usage,
            _ => Failure::File,
        };
        failure.because(&wording().error(&error))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            // The reader has had enough, as `head` does.
            io::ErrorKind::BrokenPipe => Failure::File,
            _ => Failure::File.because(&language().output_failed(&error.to_string())),
        }
    }
}

impl From<Failure> for ExitCode {
    fn from(failure: Failure) -> ExitCode {
        ExitCode::from(failure as u8)
    }
}

/// The language of `--lang`, of the settings, or else the system's. It is looked for before the arguments are
/// parsed, since the help and the complaints about them are in it too.
pub(crate) fn language() -> Language {
    static CHOSEN: LazyLock<Language> = LazyLock::new(|| {
        let words: Vec<String> = env::args_os()
            .map(|word| word.to_string_lossy().into_owned())
            .take_while(|word| word != "--")
            .collect();
        let tag = words.iter().enumerate().find_map(|(index, word)| {
            match word.strip_prefix("--lang")? {
                "" => words.get(index + 1).map(String::as_str),
                joined => joined.strip_prefix('='),
            }
        });
        let chosen =
            tag.and_then(Language::from_tag).or_else(|| Settings::of(&Library::of_user()).language);
        chosen.unwrap_or_else(Language::of_system)
    });
    *CHOSEN
}

pub(crate) fn wording() -> Wording {
    Wording::new(language())
}

pub(crate) fn tell(text: &str) {
    // With no standard error there is nobody left to tell.
    io::stderr().write_all(format!("weiqi: {text}\n").as_bytes()).ok();
}

pub(crate) fn warn(path: &Path, warnings: &[Warning]) {
    for warning in warnings {
        tell(&language().warning_in(path, &wording().warning(warning)));
    }
}

/// Fails if a game could not be saved.
pub(crate) fn check_saved(app: &App) -> Result<(), Failure> {
    let Some((path, failure)) = app.unsaved() else { return Ok(()) };
    Err(Failure::File.because(&app.wording().save_failure(path, failure).to_string()))
}

/// The warnings about many games, of which only the first are told. The rest are counted, and their
/// number is told when this is dropped.
#[derive(Default)]
pub(crate) struct Warnings {
    count: usize,
}

impl Warnings {
    const MOST_TOLD: usize = 100;

    pub(crate) fn tell(&mut self, path: &Path, warning: &str) {
        self.add(&language().warning_in(path, warning));
    }

    /// A whole file that was named has failed. Anything that was only come across is a warning.
    pub(crate) fn unreadable(
        &mut self,
        error: &FileError,
        game: Option<GameNumber>,
        named: &[PathBuf],
    ) -> Option<Failure> {
        self.add(&wording().unreadable_game(error, game));
        (game.is_none() && named.contains(&error.path)).then_some(Failure::File)
    }

    fn add(&mut self, warning: &str) {
        self.count += 1;
        if self.count <= Warnings::MOST_TOLD {
            tell(warning);
        }
    }

    pub(crate) fn about(&mut self, path: &Path, warnings: &[Warning]) {
        for warning in warnings {
            match warning.left_out() {
                Some(more) => self.count += more,
                None => self.tell(path, &wording().warning(warning)),
            }
        }
    }
}

impl Drop for Warnings {
    fn drop(&mut self) {
        if self.count > Warnings::MOST_TOLD {
            tell(&language().more_troubles(self.count - Warnings::MOST_TOLD));
        }
    }
}

/// It is drawn only on a terminal, and only once it has a length. Dropping it clears it.
pub(crate) fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}");
    ProgressBar::no_length().with_style(style.unwrap_or(ProgressStyle::default_bar()))
}

/// The same for work whose length is not known.
pub(crate) fn counter() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {pos}");
    ProgressBar::no_length().with_style(style.unwrap_or(ProgressStyle::default_spinner()))
}
