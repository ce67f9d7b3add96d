//! The class as a table for a spreadsheet.

use go_core::Score;
use go_tutor::{Lesson, Moment, Progress};
use go_words::{Language, printable};

use super::{Attempt, Class};
use crate::Wording;

/// How someone's spreadsheet writes a half. Where it has a comma, it parts cells by semicolons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// 0.5
    Point,
    /// 0,5
    Comma,
}

impl DecimalMark {
    /// That of someone who reads `language` on this computer.
    pub fn of_system(language: Language) -> DecimalMark {
        let half = Wording::new(language).score(Score::from_hundredths(50));
        if half.contains(',') || go_words::system_has_decimal_comma() {
            DecimalMark::Comma
        } else {
            DecimalMark::Point
        }
    }
}

impl Class {
    /// A row for each learner. Each homework has a column, as has each of its problems and any other
    /// that has been missed.
    pub(crate) fn csv(&self, mark: DecimalMark, words: Language) -> String {
        let columns = self.columns(words);
        let mut head = vec![
            words.class_learner(),
            words.class_lessons(),
            words.class_problems(),
            words.class_rank(),
            words.class_last_seen(),
        ];
        let total =
            |it: &Lesson| words.class_total(&it.title(words), Progress::default().tally(it)[1]);
        head.extend(self.homework.iter().map(total));
        head.extend(columns.iter().map(|it| it.label.clone()));
        let mut rows = vec![head];
        for (name, pupil) in self.roll(words) {
            let [lessons, problems] = pupil.totals().map(|it| it.to_string());
            let training = &pupil.progress.training;
            let times = training
                .cards
                .values()
                .map(|it| it.seen)
                .chain(training.games.iter().map(|it| it.time));
            let last = times.max().map(|Moment(seconds)| go_library::date_of(seconds));
            let mut row = vec![
                name,
                lessons,
                problems,
                pupil.rank(words).unwrap_or_default(),
                last.unwrap_or_default(),
            ];
            row.extend(self.homework.iter().map(|it| pupil.progress.solved(it).to_string()));
            row.extend(columns.iter().map(|column| match pupil.attempt(column.name) {
                Attempt::None => String::new(),
                Attempt::Solved => words.class_solved(),
                Attempt::SolvedLater => words.class_solved_later(),
                Attempt::Missed => words.class_missed(),
            }));
            rows.push(row);
        }
        // Without the byte-order mark, Excel takes the file for another encoding.
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if mark == DecimalMark::Comma { b';' } else { b',' })
            .from_writer("\u{feff}".as_bytes().to_vec());
        for row in rows {
            writer
                .write_record(row.iter().map(|it| as_text(it)))
                .expect("memory takes rows of one length");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
