use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, OnceLock},
};

use go_engine::Rank;
use go_formats::Collection;

use crate::{
    Kind, Lesson, Progress,
    lesson::{self, LessonStep},
};

/// The name of the set of problems that are to come back.
pub(crate) const MISSED: &str = "missed";

/// What a browser has fetched of [`Course::packed_collection`].
static SUPPLIED: OnceLock<String> = OnceLock::new();
const END_OF_PART: &str = "\u{c}";

/// The lessons and the sets of problems that come with Weiqi.
#[derive(Debug)]
pub struct Course {
    lessons: Vec<Lesson>,
}

/// The parts of the course, each a run of lessons or of sets of problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// From the first stone to the count.
    FirstCourse,
    /// The problems that go with it.
    Problems,
    /// From there to about 10 kyu.
    SecondCourse,
    /// The mined problems.
    Collection,
}

impl Part {
    /// All four, in order.
    pub const ALL: [Part; 4] =
        [Part::FirstCourse, Part::Problems, Part::SecondCourse, Part::Collection];
}

impl Course {
    /// The course. It is read when it is first asked for.
    pub fn built_in() -> &'static Course {
        static OWN: LazyLock<Course> = LazyLock::new(|| {
            let lessons = go_assets::LESSONS.iter().map(|file| (file, Kind::Lesson));
            let problems = go_assets::PROBLEMS
                .iter()
                .chain(go_assets::COLLECTION)
                .map(|file| (file, Kind::Practice));
            let mut files: Vec<_> = lessons.chain(problems).collect();
            files.sort_by_key(|(file, _)| file.name);
            Course {
                lessons: files
                    .into_iter()
                    .map(|(file, kind)| built_in(file.name, file.sgf, kind))
                    .collect(),
            }
        });
        static WITH_SUPPLIED: OnceLock<Course> = OnceLock::new();
        let Some(packed) = SUPPLIED.get() else { return &OWN };
        WITH_SUPPLIED.get_or_init(|| {
            let parts: Vec<&str> = packed.split(END_OF_PART).collect();
            let sets = parts
                .as_chunks()
                .0
                .iter()
                .map(|[name, sgf]| built_in(name, sgf.as_bytes(), Kind::Practice));
            Course { lessons: OWN.lessons.iter().cloned().chain(sets).collect() }
        })
    }

    /// The mined problems as one text, for a browser, whose program is built without them.
    pub fn packed_collection() -> String {
        let parts = go_assets::COLLECTION
            .iter()
            .flat_map(|it| [it.name.into(), String::from_utf8_lossy(it.sgf)]);
        parts.collect::<Vec<_>>().join(END_OF_PART)
    }

    /// Whether the course is still without its mined problems.
    pub fn lacks_collection() -> bool {
        go_assets::COLLECTION.is_empty() && SUPPLIED.get().is_none()
    }

    /// Adds the [packed](Course::packed_collection) problems, if it lacks them.
    pub fn supply_collection(packed: String) {
        if Course::lacks_collection() {
            SUPPLIED.set(packed).ok();
        }
    }

    /// The first lessons, the sets of problems, the second course, and the mined problems.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// The lessons of one part.
    pub fn part(&self, part: Part) -> impl Iterator<Item = &Lesson> {
        self.lessons.chunk_by(|a, b| a.kind == b.kind).nth(part as usize).into_iter().flatten()
    }

    /// The part that a lesson is in.
    pub fn part_of(&self, lesson: &Lesson) -> Option<Part> {
        self.number_of(lesson)?;
        Part::ALL.into_iter().find(|&part| self.part(part).any(|it| it.name == lesson.name))
    }

    /// The problem of this name, from the course or from those that `progress` keeps.
    pub(crate) fn step_named(&self, name: &str, progress: &Progress) -> Option<Arc<LessonStep>> {
        let kept = || lesson::kept_step(name, progress.training.problems.get(name)?).map(Arc::new);
        let set = self.lessons.iter().find(|it| name.split('/').next() == Some(it.name()));
        set.and_then(|it| it.steps.iter().find(|step| step.name == name)).cloned().or_else(kept)
    }

    /// The problems that the collection has dropped, each with its difficulty.
    pub(crate) fn retired() -> &'static BTreeMap<String, Rank> {
        static RETIRED: LazyLock<BTreeMap<String, Rank>> = LazyLock::new(|| {
            let mut retired = BTreeMap::new();
            for line in go_assets::RETIRED.lines() {
                let words: Vec<&str> = line.split(' ').collect();
                if let [set, rank, names @ ..] = &words[..]
                    && let Ok(rank) = rank.parse()
                {
                    retired.extend(names.iter().map(|name| (format!("{set}/{name}"), rank)));
                }
            }
            retired
        });
        &RETIRED
    }

    /// A lesson's place in the course, from 1.
    pub fn number_of(&self, lesson: &Lesson) -> Option<usize> {
        let index = self.lessons.iter().position(|it| it.name() == lesson.name());
        index.filter(|_| lesson.kind() != Kind::File).map(|index| index + 1)
    }

    /// Finds a lesson by its number or name. `practice` is the next set of problems, and `missed`
    /// is the problems that are to come back.
    pub fn find(&self, word: &str, progress: &Progress) -> Option<Lesson> {
        let word = word.to_ascii_lowercase();
        let practice = || self.lessons.iter().filter(|it| it.kind() == Kind::Practice);
        match (word.as_str(), word.parse::<usize>()) {
            (_, Ok(number)) => self.lessons.get(number.checked_sub(1)?).cloned(),
            ("practice", _) => {
                practice().find(|it| !it.is_finished_in(progress)).or(practice().next()).cloned()
            }
            (MISSED, _) => self.missed(progress),
            (name, _) => self.lessons.iter().find(|it| it.name() == name).cloned(),
        }
    }

    /// The problems that are to come back, as a set, if there are any.
    pub fn missed(&self, progress: &Progress) -> Option<Lesson> {
        let steps = self.lessons.iter().flat_map(|lesson| &lesson.steps);
        let steps = steps.filter(|step| progress.missed.contains(&step.name)).cloned();
        let kept = progress.training.problems.keys().filter(|it| progress.missed.contains(*it));
        let steps: Vec<_> =
            steps.chain(kept.filter_map(|it| self.step_named(it, progress))).collect();
        (!steps.is_empty())
            .then(|| Lesson::of_steps(MISSED, "lesson_missed", Kind::Practice, steps))
    }

    /// The lesson to continue with: the furthest that the learner has begun, or the next unfinished
    /// one. Lessons that they have skipped stay skipped until the end.
    pub fn next_for(&self, progress: &Progress) -> Lesson {
        let is_begun = |it: &Lesson| it.kind() == Kind::Lesson && progress.solved(it) > 0;
        let (before, after) =
            self.lessons.split_at(self.lessons.iter().rposition(is_begun).unwrap_or(0));
        let unfinished = after.iter().chain(before).find(|it| !it.is_finished_in(progress));
        unfinished
            .cloned()
            .or_else(|| self.missed(progress))
            .unwrap_or_else(|| self.lessons[0].clone())
    }

    /// The lesson that follows `lesson` in the course.
    pub fn after(&self, lesson: &Lesson) -> Option<&Lesson> {
        self.lessons.get(self.number_of(lesson)?)
    }

    /// The lesson that comes before `lesson` in the course.
    pub fn before(&self, lesson: &Lesson) -> Option<&Lesson> {
        self.lessons.get(self.number_of(lesson)?.checked_sub(2)?)
    }
}

fn built_in(name: &str, sgf: &[u8], kind: Kind) -> Lesson {
    // This cannot fail in a release, because the tests read every built-in file.
    read(name, sgf, kind).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn read(name: &str, sgf: &[u8], kind: Kind) -> Result<Lesson, Box<dyn std::error::Error>> {
    let mut records = Vec::new();
    for (game, step) in Collection::read(sgf)?.games().zip(1..) {
        let game = game.map_err(|error| format!("step {step}: {error}"))?;
        if let Some(warning) = game.warnings.first() {
            return Err(format!("step {step}: {warning}").into());
        }
        records.push(game.record);
    }
    let name = name.trim_end_matches(".sgf").trim_start_matches(|it: char| !it.is_alphabetic());
    Ok(Lesson::new(name, kind, records)?)
}

#[cfg(test)]
mod tests;
