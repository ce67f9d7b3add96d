use std::path::{Path, PathBuf};

use go_core::Record;
use go_library::{GameFile, Warning, game_files_in};
use go_tutor::{Lesson, LessonError};

use crate::{Error, Wording};

/// A teacher's problems, with all that is amiss in them.
#[derive(Debug)]
pub struct ProblemFile {
    /// The problems.
    pub lesson: Lesson,
    /// What was guessed in reading them.
    pub(crate) warnings: Vec<Warning>,
    /// For a folder, the file that each of those is about.
    warned_files: Vec<PathBuf>,
    /// What is wrong with single problems.
    pub(crate) flaws: Vec<LessonError>,
    /// Why some files of a folder were left out.
    pub(crate) left_out: Vec<Error>,
    pub(crate) games: Vec<Record>,
}

impl ProblemFile {
    /// Reads a file, or every game file of a folder in natural order.
    ///
    /// # Errors
    ///
    /// If it has no problem, or is a file that cannot be read whole.
    pub fn read(path: &Path) -> Result<ProblemFile, Error> {
        // A folder may be given as `.`.
        let whole =
            if path.is_dir() { path.canonicalize().unwrap_or(path.into()) } else { path.into() };
        ProblemFile::read_as(path, &whole.file_name().unwrap_or_default().to_string_lossy())
    }

    /// `id` is what progress on it is kept under.
    pub(crate) fn read_as(path: &Path, id: &str) -> Result<ProblemFile, Error> {
        let paths = if path.is_dir() { game_files_in(path)? } else { vec![path.into()] };
        let (mut games, mut warnings, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        let mut warned_files = Vec::new();
        for file in paths {
            match games_of(&file) {
                Ok(found) => {
                    for game in found {
                        games.push(game.timeline.record().clone());
                        // A problem may well have two moves by one colour, or a ko without its threat.
                        let is_guess = |it: &Warning| matches!(it, Warning::Guessed(_));
                        warnings.extend(game.warnings.into_iter().filter(is_guess));
                        if file != path {
                            warned_files.resize(warnings.len(), file.clone());
                        }
                    }
                }
                Err(error) => left_out.push(error),
            }
        }
        if games.is_empty() {
            return Err(left_out.pop().unwrap_or_else(|| Error::NoProblemFiles(path.into())));
        }

        let file = ProblemFile::of(id, games)
            .map_err(|cause| Error::Lesson { path: path.into(), cause })?;
        Ok(ProblemFile { warnings, warned_files, left_out, ..file })
    }

    pub(crate) fn of(id: &str, games: Vec<Record>) -> Result<ProblemFile, LessonError> {
        let (lesson, flaws) = Lesson::of_flawed_file(id, games.clone())?;
        Ok(ProblemFile {
            lesson,
            warnings: Vec::new(),
            warned_files: Vec::new(),
            flaws,
            left_out: Vec::new(),
            games,
        })
    }

    /// What is amiss, a line for each kind of fault.
    pub fn troubles(&self, wording: Wording) -> Vec<String> {
        let kind_of = |warning: &Warning| match warning {
            Warning::Guessed(guessed) => Some(std::mem::discriminant(&guessed.guess)),
            _ => None,
        };
        let mut lines: Vec<String> = self.left_out.iter().map(|it| wording.error(it)).collect();
        let mut told = Vec::new();
        for (index, warning) in self.warnings.iter().enumerate() {
            if told.contains(&kind_of(warning)) {
                continue;
            }
            told.push(kind_of(warning));
            let others =
                self.warnings.iter().filter(|it| kind_of(it) == kind_of(warning)).count() - 1;
            let mut first = wording.warning(warning);
            if let Some(file) = self.warned_files.get(index) {
                first = wording.language().in_file(file, &first);
            }
            lines.push(if others == 0 {
                first
            } else {
                wording.language().like_warnings(&first, others)
            });
        }
        lines.extend(LessonError::summed_up(&self.flaws, wording.language()));
        lines
    }
}

fn games_of(path: &Path) -> Result<Vec<GameFile>, Error> {
    let numbered = GameFile::open_all(path)?.into_iter().zip(1..);
    numbered
        .map(|(game, step)| {
            game.map_err(|cause| Error::UnreadableStep { path: path.into(), step, cause })
        })
        .collect()
}
