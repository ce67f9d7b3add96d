//! Who has done what, and which problems a class misses.

mod csv;

use std::{collections::BTreeMap, path::PathBuf};

use go_library::{FileError, FileStamp, Library};
use go_tutor::{Course, Lesson, Origin, Part, Progress, Training};
use go_words::{Language, printable};

pub use self::csv::DecimalMark;
use crate::{
    Block, Control, Form, Input, Page, PupilChange, PupilId, Purpose, UserAction, Wording,
    homework::Homework,
    learner::take_progress,
    offer::offer,
    page::{self, Row, Table, done_in},
};

const MOST_MISSED: usize = 12;
/// So many numbers of problems fit in a cell.
const MOST_LISTED: usize = 4;

/// The learners of a library and of its club.
#[derive(Debug)]
pub(crate) struct Class {
    /// Each file as it was when it was last read. One that has been merged holds no pupil.
    files: BTreeMap<PupilId, (FileStamp, Result<Option<Pupil>, FileError>)>,
    set_aside: Vec<PathBuf>,
    homework: Vec<Lesson>,
    earlier_homework: Vec<Lesson>,
}

#[derive(Debug)]
pub(crate) struct Pupil {
    pub(crate) id: PupilId,
    pub(crate) name: String,
    pub(crate) has_claimed: bool,
    progress: Progress,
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

impl Pupil {
    fn read(
        id: &PupilId,
        library: &Library,
        homework: &Homework,
    ) -> Result<Option<Pupil>, FileError> {
        let record = library.learner::<Training>(&id.learner)?;
        let Some(mut record) = record.filter(|it| it.moved_to.is_none()) else { return Ok(None) };
        let mut progress = take_progress(&mut record);
        homework.bring_up_to_date(&mut progress, id.is_visitor);
        let pupil = Pupil {
            id: id.clone(),
            name: record.name,
            has_claimed: record.claimed_from.is_some(),
            progress,
        };
        Ok(Some(pupil).filter(|it| it.has_started() || !it.name.is_empty()))
    }

    fn has_started(&self) -> bool {
        self.progress != Progress::default()
    }

    fn attempt(&self, problem: &str) -> Attempt {
        match (self.progress.done.contains(problem), self.progress.has_missed(problem)) {
            (false, false) => Attempt::None,
            (true, false) => Attempt::Solved,
            (true, true) => Attempt::SolvedLater,
            (false, true) => Attempt::Missed,
        }
    }

    /// The lessons that are finished, and the problems that are solved.
    fn totals(&self) -> [usize; 2] {
        let parts = [[Part::FirstCourse, Part::SecondCourse], [Part::Problems, Part::Collection]];
        parts.map(|parts| parts.into_iter().map(|part| done_in(part, &self.progress)[0]).sum())
    }

    fn rank(&self, words: Language) -> Option<String> {
        Some(Wording::new(words).strength(self.progress.training.strength()?))
    }
}

impl Class {
    pub(crate) fn of(library: &Library, homework: &Homework) -> Class {
        let mut class = Class {
            files: BTreeMap::new(),
            set_aside: Vec::new(),
            homework: homework.sets.clone(),
            earlier_homework: homework.earlier().collect(),
        };
        class.refresh(library, homework);
        class
    }

    /// Reads the files that have changed, and returns whether any has.
    pub(crate) fn refresh(&mut self, hosts: &Library, homework: &Homework) -> bool {
        let mut known = std::mem::take(&mut self.files);
        let mut set_aside = Vec::new();
        let mut has_changed = false;
        for (library, is_visitor) in [(hosts.clone(), false), (hosts.club(), true)] {
            set_aside.extend(library.learners_set_aside());
            for (learner, stamp) in library.learners() {
                let id = PupilId { is_visitor, learner };
                let unchanged = known.remove(&id).filter(|(read_at, _)| *read_at == stamp);
                has_changed |= unchanged.is_none();
                let file =
                    unchanged.unwrap_or_else(|| (stamp, Pupil::read(&id, &library, homework)));
                self.files.insert(id, file);
            }
        }
        has_changed |= !known.is_empty() || set_aside != self.set_aside;
        self.set_aside = set_aside;
        has_changed
    }

    pub(crate) fn pupil(&self, id: &PupilId) -> Option<&Pupil> {
        self.files.get(id)?.1.as_ref().ok()?.as_ref()
    }

    pub(crate) fn troubles(&self, wording: Wording) -> Vec<String> {
        let errors = self.files.values().filter_map(|(_, pupil)| pupil.as_ref().err());
        let aside = self.set_aside.iter().map(|path| wording.language().set_aside(path));
        errors
            .map(|error| wording.language().progress_not_read(&wording.file_error(error)))
            .chain(aside)
            .collect()
    }

    pub(crate) fn names(&self, words: Language) -> Vec<(PupilId, String)> {
        self.roll(words).into_iter().map(|(name, pupil)| (pupil.id.clone(), name)).collect()
    }

    fn pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.files.keys().filter_map(|id| self.pupil(id))
    }

    /// The pupils in order, each with a name that no other has. Namesakes get the end of their id.
    fn roll(&self, words: Language) -> Vec<(String, &Pupil)> {
        let key = |pupil: &Pupil| (pupil.name.to_lowercase(), pupil.id.is_visitor);
        let mut pupils: Vec<&Pupil> = self.pupils().collect();
        pupils.sort_by_cached_key(|pupil| key(pupil));
        let mut roll = Vec::new();
        for namesakes in pupils.chunk_by(|a, b| key(a) == key(b)) {
            // A name that has only been typed again, as on another device, is no other pupil.
            let started: Vec<&Pupil> =
                namesakes.iter().copied().filter(|it| it.has_started()).collect();
            let namesakes = if started.is_empty() { &namesakes[..1] } else { &started[..] };
            for &pupil in namesakes {
                let mut name = Wording::new(words).learner(&pupil.name);
                if namesakes.len() > 1 {
                    let id: Vec<char> = pupil.id.learner.to_string().chars().collect();
                    name += " #";
                    name.extend(&id[id.len().saturating_sub(4)..]);
                }
                roll.push((
                    if pupil.id.is_visitor { words.class_visitor(&name) } else { name },
                    pupil,
                ));
            }
        }
        roll
    }

    pub(crate) fn page(&self, words: Language) -> Page {
        let roll = self.roll(words);
        let mut tables: Vec<Table> =
            self.homework.iter().map(|it| results_of(it, &roll, words)).collect();
        tables.extend([totals(&roll, words), self.most_missed(words), self.to_restore(words)]);
        tables.retain(|it| !it.rows.is_empty() || it.offer.is_some());
        let mut about =
            vec![if roll.is_empty() { words.class_empty() } else { words.class_about(roll.len()) }];
        let idle: Vec<&str> =
            roll.iter().filter(|it| !it.1.has_started()).map(|it| it.0.as_str()).collect();
        if !idle.is_empty() {
            about.push(words.class_not_started_list(&go_words::shortened(&idle.join(", "), 160.0)));
        }
        Page::headed(words.class_title(), about, tables.into_iter().map(Block::Table).collect())
    }

    /// One pupil's progress, and the others that their record could be merged into.
    pub(crate) fn page_of(&self, id: &PupilId, words: Language) -> Option<Page> {
        let roll = self.roll(words);
        let (name, pupil) = roll.iter().find(|(_, pupil)| pupil.id == *id)?;
        let Page { title, main, .. } = page::progress(name, &pupil.progress, words);
        let mut page = Page::headed(
            title,
            Vec::from_iter(pupil.has_claimed.then(|| words.pupil_has_claimed())),
            main,
        );
        let line = Input::Line(words.pupil_rename(), Vec::new());
        let name = Control::new(
            Purpose::PupilName(id.clone()),
            words.web_pupils_name(),
            pupil.name.clone(),
            line,
        );
        page.panel.push(Form::single(vec![vec![name]]));
        let others =
            roll.iter().filter(|(_, it)| it.id != *id && it.id.is_visitor == id.is_visitor);
        let row = |(name, other): &(String, &Pupil)| {
            let merge =
                UserAction::ChangePupil(id.clone(), PupilChange::MergeInto(other.id.clone()));
            Row::new([name.clone(), other.totals()[1].to_string()]).leading_to(merge)
        };
        let table = Table::new([words.pupil_merge_into(), words.class_problems()], others.map(row));
        if !table.rows.is_empty() {
            page.main.push(Block::Table(table));
        }
        Some(page)
    }

    fn most_missed(&self, words: Language) -> Table {
        let count = |name, kinds: &[Attempt]| {
            self.pupils().filter(|it| kinds.contains(&it.attempt(name))).count()
        };
        let mut missed: Vec<_> = self
            .columns(words)
            .into_iter()
            .map(|it| (count(it.name, &[Attempt::Missed, Attempt::SolvedLater]), it))
            .collect();
        missed.retain(|(misses, _)| *misses > 0);
        missed.sort_by_key(|(misses, _)| std::cmp::Reverse(*misses));
        let rows = missed.into_iter().take(MOST_MISSED).map(|(misses, column)| {
            let tried = misses + count(column.name, &[Attempt::Solved]);
            Row::new([column.label, format!("{misses} / {tried}")]).leading_to(column.action)
        });
        Table::new([words.class_most_missed(), words.class_missed_by()], rows)
    }

    fn to_restore(&self, words: Language) -> Table {
        let row = |lesson: &Lesson| {
            Row::new([printable(lesson.short_name()), lesson.step_count().to_string()])
                .leading_to(UserAction::RestoreHomework(lesson.name().into()))
        };
        Table::new(
            [words.class_earlier_homework(), words.class_problems()],
            self.earlier_homework.iter().map(row),
        )
    }

    /// The homework comes first. A learner's own mistakes are nobody else's business.
    fn columns(&self, words: Language) -> Vec<Column<'_>> {
        let is_missed = |name| self.pupils().any(|it| it.progress.has_missed(name));
        let mut columns: Vec<Column<'_>> = Vec::new();
        let homework = self.homework.iter().map(|it| (it, true));
        for (lesson, is_homework) in
            homework.chain(Course::built_in().lessons().iter().map(|it| (it, false)))
        {
            let steps =
                lesson.step_names().zip(1..).filter(|(name, _)| is_homework || is_missed(name));
            columns.extend(steps.map(|(name, number)| Column {
                name,
                label: words.class_problem(&lesson.title(words), number),
                action: Some(UserAction::OpenProblem(lesson.name().into(), number)),
            }));
        }
        let mut of_other_files = BTreeMap::new();
        for name in self.pupils().flat_map(|it| it.progress.training.problems.keys()) {
            if let Origin::File(file, number) = Origin::of(name)
                && self.homework.iter().all(|it| it.name() != file)
                && columns.iter().all(|it| it.name != name)
            {
                of_other_files.insert((file, number), name.as_str());
            }
        }
        columns.extend(of_other_files.into_iter().map(|((file, number), name)| Column {
            name,
            label: words.class_problem(file.trim_end_matches(".sgf"), number),
            action: None,
        }));
        columns
    }
}

fn totals(roll: &[(String, &Pupil)], words: Language) -> Table {
    let head =
        [words.class_learner(), words.class_lessons(), words.class_problems(), words.class_rank()];
    let row = |(name, pupil): &(String, &Pupil)| {
        let [lessons, problems] = pupil.totals().map(|it| it.to_string());
        Row::new([name.clone(), lessons, problems, pupil.rank(words).unwrap_or("–".into())])
            .leading_to(UserAction::ShowPupil(pupil.id.clone()))
    };
    Table::new(head, roll.iter().map(row))
}

fn results_of(homework: &Lesson, roll: &[(String, &Pupil)], words: Language) -> Table {
    let row = |(name, pupil): &(String, &Pupil)| {
        let missed = homework.step_names().zip(1..).filter(|it| pupil.progress.has_missed(it.0));
        let missed: Vec<usize> = missed.map(|(_, number)| number).collect();
        let [solved, all] = pupil.progress.tally(homework);
        let has_tried = solved > 0 || !missed.is_empty();
        Row::new([
            name.clone(),
            if has_tried { format!("{solved} / {all}") } else { words.class_not_started() },
            listed(&missed, words),
        ])
    };
    let head = vec![homework.title(words), words.class_solved_count(), words.class_missed_count()];
    let open = offer(words.offer_open_homework(), UserAction::TryLesson(homework.name().into()));
    Table { head, rows: roll.iter().map(row).collect(), offer: Some(open) }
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
