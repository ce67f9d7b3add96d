//! Who has done what, and which problems a class misses.

use std::collections::BTreeMap;

use go_library::Library;
use go_tutor::{Course, Lesson, Moment, Origin, Part, Progress, Strength};
use go_words::{Language, printable};

use crate::{
    Learner, Report, UserAction, Wording,
    app::offer,
    club_messages::ClubMessages,
    report::{Row, Table, done_in},
};

const MOST_MISSED: usize = 12;
/// So many numbers of problems fit in a cell.
const MOST_LISTED: usize = 4;

/// The learners of a library and of its club, as their files were when this was made.
#[derive(Debug)]
pub(crate) struct Class {
    /// Each name, whether it is a visitor's, and the progress.
    pupils: Vec<(String, bool, Progress)>,
    homework: Vec<Lesson>,
    /// Why some file could not be read.
    troubles: Vec<String>,
}

/// A problem that is homework, or that someone has missed.
struct Column<'a> {
    name: &'a str,
    label: String,
    action: Option<UserAction>,
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    None,
    Solved,
    SolvedLater,
    Missed,
}

fn has_missed(progress: &Progress, name: &str) -> bool {
    progress.missed.contains(name)
        || progress.training.cards.get(name).is_some_and(|it| it.misses > 0)
}

fn attempt(progress: &Progress, name: &str) -> Attempt {
    match (progress.done.contains(name), has_missed(progress, name)) {
        (false, false) => Attempt::None,
        (true, false) => Attempt::Solved,
        (true, true) => Attempt::SolvedLater,
        (false, true) => Attempt::Missed,
    }
}

impl Class {
    pub(crate) fn of(library: &Library, homework: &[Lesson], wording: Wording) -> Class {
        let mut class =
            Class { pupils: Vec::new(), homework: homework.to_vec(), troubles: Vec::new() };
        for (library, is_visitor) in [(library.clone(), false), (library.club(), true)] {
            for name in library.learners() {
                let learner = Learner::read(&library, &name);
                class.troubles.extend(learner.trouble(wording));
                class.pupils.push((name, is_visitor, learner.progress));
            }
        }
        class.pupils.retain(|(.., progress)| *progress != Progress::default());
        class.pupils.sort_by_key(|(name, ..)| name.to_lowercase());
        class
    }

    pub(crate) fn report(&self, words: Language) -> Report {
        let head = vec![
            words.class_learner(),
            words.class_lessons(),
            words.class_problems(),
            words.class_rank(),
        ];
        let row = |(name, is_visitor, progress): &(String, bool, Progress)| {
            let [lessons, problems] = totals(progress);
            let cells = vec![
                printable(&shown_name(name, *is_visitor, words)),
                lessons.to_string(),
                problems.to_string(),
                rank(progress, words).unwrap_or("–".into()),
            ];
            Row { cells, action: None }
        };
        let count = |name, kinds: &[Attempt]| {
            self.pupils.iter().filter(|it| kinds.contains(&attempt(&it.2, name))).count()
        };
        let mut missed: Vec<_> = self
            .columns(words)
            .into_iter()
            .map(|it| (count(it.name, &[Attempt::Missed, Attempt::SolvedLater]), it))
            .collect();
        missed.retain(|(misses, _)| *misses > 0);
        missed.sort_by_key(|(misses, _)| std::cmp::Reverse(*misses));
        let missed = missed.into_iter().take(MOST_MISSED).map(|(misses, column)| {
            let tried = misses + count(column.name, &[Attempt::Solved]);
            Row { cells: vec![column.label, format!("{misses} / {tried}")], action: column.action }
        });
        let mut tables = vec![
            Table { head, rows: self.pupils.iter().map(row).collect(), offer: None },
            Table {
                head: vec![words.class_most_missed(), words.class_missed_by()],
                rows: missed.collect(),
                offer: None,
            },
        ];
        tables.splice(..0, self.homework.iter().map(|it| self.results_of(it, words)));
        tables.retain(|it| !it.rows.is_empty() || it.offer.is_some());
        let about = if self.pupils.is_empty() {
            words.class_empty()
        } else {
            words.class_about(self.pupils.len())
        };
        Report {
            title: words.class_title(),
            lines: [about].into_iter().chain(self.troubles.clone()).collect(),
            graph: None,
            tables,
        }
    }

    fn results_of(&self, homework: &Lesson, words: Language) -> Table {
        let row = |(name, is_visitor, progress): &(String, bool, Progress)| {
            let missed = homework.step_names().zip(1..).filter(|it| has_missed(progress, it.0));
            let missed: Vec<usize> = missed.map(|(_, number)| number).collect();
            let [solved, all] = progress.tally(homework);
            let cells = vec![
                printable(&shown_name(name, *is_visitor, words)),
                format!("{solved} / {all}"),
                listed(&missed, words),
            ];
            Row { cells, action: None }
        };
        let head =
            vec![homework.title(words), words.class_solved_count(), words.class_missed_count()];
        let open =
            offer(words.offer_open_homework(), UserAction::TryLesson(homework.name().into()));
        Table { head, rows: self.pupils.iter().map(row).collect(), offer: Some(open) }
    }

    /// A row for each learner. Each homework has a column, as has each of its problems and any other
    /// that has been missed.
    pub(crate) fn csv(&self, words: Language) -> String {
        let columns = self.columns(words);
        let head = [
            words.class_learner(),
            words.class_lessons(),
            words.class_problems(),
            words.class_rank(),
            words.class_last_seen(),
        ];
        let total =
            |it: &Lesson| words.class_total(&it.title(words), Progress::default().tally(it)[1]);
        let labels =
            self.homework.iter().map(total).chain(columns.iter().map(|it| it.label.clone()));
        let mut rows: Vec<Vec<String>> = vec![head.into_iter().chain(labels).collect()];
        for (name, is_visitor, progress) in &self.pupils {
            let [lessons, problems] = totals(progress).map(|it| it.to_string());
            let times = progress
                .training
                .cards
                .values()
                .map(|it| it.seen)
                .chain(progress.training.games.iter().map(|it| it.time));
            let last =
                times.max().map(|Moment(seconds)| go_library::date_of(seconds)).unwrap_or_default();
            let own = [
                shown_name(name, *is_visitor, words),
                lessons,
                problems,
                rank(progress, words).unwrap_or_default(),
                last,
            ];
            let cell = |column: &Column<'_>| match attempt(progress, column.name) {
                Attempt::None => String::new(),
                Attempt::Solved => words.class_solved(),
                Attempt::SolvedLater => words.class_solved_later(),
                Attempt::Missed => words.class_missed(),
            };
            let solved = self.homework.iter().map(|it| progress.solved(it).to_string());
            rows.push(own.into_iter().chain(solved).chain(columns.iter().map(cell)).collect());
        }
        // Without the byte-order mark, Excel takes the file for another encoding.
        let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        for row in rows {
            writer
                .write_record(row.iter().map(|it| as_text(it)))
                .expect("memory takes rows of one length");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    /// The homework comes first. A learner's own mistakes are nobody else's business.
    fn columns(&self, words: Language) -> Vec<Column<'_>> {
        let is_missed = |name| self.pupils.iter().any(|it| has_missed(&it.2, name));
        let mut columns: Vec<Column<'_>> = Vec::new();
        let sets = self
            .homework
            .iter()
            .map(|it| (it, true))
            .chain(Course::built_in().lessons().iter().map(|it| (it, false)));
        for (lesson, is_homework) in sets {
            let steps =
                lesson.step_names().zip(1..).filter(|(name, _)| is_homework || is_missed(name));
            columns.extend(steps.map(|(name, number)| Column {
                name,
                label: words.class_problem(&lesson.title(words), number),
                action: Some(UserAction::OpenProblem(lesson.name().into(), number)),
            }));
        }
        let kept =
            self.pupils.iter().flat_map(|it| it.2.training.problems.keys().chain(&it.2.missed));
        let of_files = kept.filter_map(|name| match Origin::of(name) {
            Origin::File(file, number) => Some(((file, number), name.as_str())),
            _ => None,
        });
        let mut others: BTreeMap<(&str, usize), &str> = of_files.collect();
        // Homework has its columns, and any other problem of that name is one that has since been changed.
        others.retain(|(file, _), _| self.homework.iter().all(|it| it.short_name() != *file));
        columns.extend(others.into_iter().map(|((file, number), name)| Column {
            name,
            label: words.class_problem(file, number),
            action: None,
        }));
        columns
    }
}

/// The lessons that are finished, and the problems that are solved.
fn totals(progress: &Progress) -> [usize; 2] {
    let parts = [[Part::FirstCourse, Part::SecondCourse], [Part::Problems, Part::Collection]];
    parts.map(|parts| parts.into_iter().map(|part| done_in(part, progress)[0]).sum())
}

fn listed(problems: &[usize], words: Language) -> String {
    let first: Vec<String> = problems.iter().take(MOST_LISTED).map(usize::to_string).collect();
    let numbers = words.class_numbers(&first.join(", "));
    match problems.len() {
        0 => "–".into(),
        1..=MOST_LISTED => numbers,
        all => format!("{numbers} +{}", all - MOST_LISTED),
    }
}

fn rank(progress: &Progress, words: Language) -> Option<String> {
    Some(Wording::new(words).strength(Strength::after_each(&progress.training.games).pop()?))
}

fn shown_name(name: &str, is_visitor: bool, words: Language) -> String {
    match (name, is_visitor) {
        ("", _) => words.class_nameless(),
        (_, true) => words.class_visitor(name),
        _ => name.into(),
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
