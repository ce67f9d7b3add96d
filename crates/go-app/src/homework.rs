//! The sets of problems that a teacher has given out, as their files were when they were read.

use std::path::{Path, PathBuf};

use go_library::{FileStamp, Library};
use go_tutor::{Lesson, Progress};

use crate::{Error, ProblemFile};

#[derive(Debug)]
pub(crate) struct Homework {
    pub(crate) sets: Vec<Lesson>,
    /// The id of each set that cannot be read, and why.
    pub(crate) unreadable: Vec<(String, Error)>,
    /// The id of each set that has been replaced or withdrawn, and the file of its last version.
    earlier: Vec<(String, PathBuf)>,
    stamps: Vec<(PathBuf, Option<FileStamp>)>,
}

/// A set that a name has been found to mean.
pub(crate) struct Found {
    pub(crate) id: String,
    /// Its latest problems, unless they cannot be read.
    pub(crate) lesson: Option<Lesson>,
    /// Whether learners have it now.
    pub(crate) is_set: bool,
}

impl Homework {
    pub(crate) fn read(library: &Library) -> Homework {
        let mut homework = Homework {
            sets: Vec::new(),
            unreadable: Vec::new(),
            earlier: library.earlier_homework(),
            stamps: stamps(library),
        };
        for (path, _) in &homework.stamps {
            match ProblemFile::read(path) {
                Ok(file) => homework.sets.push(file.lesson),
                Err(error) => homework.unreadable.push((id_of(path), error)),
            }
        }
        // A set that has been renamed keeps its file.
        homework.sets.sort_by(|a, b| {
            alphanumeric_sort::compare_str(
                a.short_name().to_lowercase(),
                b.short_name().to_lowercase(),
            )
        });
        homework
    }

    pub(crate) fn is_stale(&self, library: &Library) -> bool {
        self.stamps != stamps(library)
    }

    /// The last version of each set that has been replaced or withdrawn.
    pub(crate) fn earlier(&self) -> impl Iterator<Item = Lesson> {
        self.earlier
            .iter()
            .filter_map(|(id, path)| Some(ProblemFile::read_as(path, id).ok()?.lesson))
    }

    pub(crate) fn earlier_meant_by(&self, word: &str) -> Option<Lesson> {
        self.earlier().find(|it| it.short_name() == word || it.name() == word)
    }

    /// The set that its teacher gave exactly this name.
    pub(crate) fn named(&self, name: &str) -> Option<Found> {
        self.find(|id, lesson| {
            lesson.map_or(id.trim_end_matches(".sgf"), Lesson::short_name) == name
        })
    }

    /// The same, or else the set that has this id.
    pub(crate) fn meant_by(&self, word: &str) -> Option<Found> {
        self.named(word).or_else(|| self.find(|id, _| id == word))
    }

    fn find(&self, is_meant: impl Fn(&str, Option<&Lesson>) -> bool) -> Option<Found> {
        let of = |lesson: Lesson, is_set| Found {
            id: lesson.name().into(),
            lesson: Some(lesson),
            is_set,
        };
        let set = self.sets.iter().map(|lesson| of(lesson.clone(), true));
        let unreadable = self.unreadable.iter().map(|(id, _)| Found {
            id: id.clone(),
            lesson: None,
            is_set: true,
        });
        let withdrawn = self.earlier().map(|lesson| of(lesson, false));
        set.chain(unreadable).chain(withdrawn).find(|it| is_meant(&it.id, it.lesson.as_ref()))
    }

    /// A club's pupils open no files of their own, so all their problems are or were homework.
    pub(crate) fn bring_up_to_date(&self, progress: &mut Progress, is_visitor: bool) {
        progress.follow_homework(&self.sets, |file| {
            let is_unreadable = self.unreadable.iter().any(|(id, _)| id == file);
            let is_known = self.sets.iter().any(|it| it.name() == file)
                || self.earlier.iter().any(|(id, _)| id == file);
            (is_visitor || is_known) && !is_unreadable
        });
    }
}

fn stamps(library: &Library) -> Vec<(PathBuf, Option<FileStamp>)> {
    library.homework().into_iter().map(|path| (path.clone(), FileStamp::of(&path))).collect()
}

fn id_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
