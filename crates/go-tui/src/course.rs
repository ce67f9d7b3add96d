//! The course's contents as text.

use go_tutor::{Course, Lesson, Progress};
use go_words::{Language, printable};
use unicode_width::UnicodeWidthStr;

use crate::table;

/// One line for each lesson and set of problems, with a learner's progress. Homework has a star.
pub fn contents(progress: &Progress, homework: &[Lesson], language: Language) -> String {
    let course = Course::built_in();
    let lessons: Vec<&Lesson> = course.lessons().iter().chain(homework).collect();
    let widest = |text: &dyn Fn(&Lesson) -> String| {
        lessons.iter().map(|it| text(it).width()).max().unwrap_or(0)
    };
    let names = widest(&|it| it.short_name().into());
    let titles = widest(&|it| it.title(language));
    let line = |lesson: &&Lesson| {
        let progress =
            crate::blocks::progress(progress.tally(lesson), &progress.standings(lesson), language);
        let number = course.number_of(lesson).map_or("*".into(), |it| it.to_string());
        let name = table::left(&printable(lesson.short_name()), names);
        let title = table::left(&lesson.title(language), titles);
        format!("{number:>2}  {name}  {title}  {progress}")
    };
    lessons.iter().map(|it| line(it).trim_end().to_owned() + "\n").collect()
}
