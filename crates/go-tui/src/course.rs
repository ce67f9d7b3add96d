//! The course's contents as text.

use go_tutor::{Course, Lesson, Progress, Standing};
use go_words::Language;

use crate::messages::Messages;

/// One line for each lesson and set of problems, with a learner's progress.
#[doc(hidden)]
pub fn contents(progress: &Progress, language: Language) -> String {
    let lessons = Course::built_in().lessons();
    let widest = |text: &dyn Fn(&Lesson) -> String| {
        lessons.iter().map(|it| text(it).chars().count()).max().unwrap_or(0)
    };
    let names = widest(&|it| it.name().into());
    let titles = widest(&|it| it.title(language));
    let line = |(lesson, number): (&Lesson, usize)| {
        let solved = progress.solved(lesson);
        let steps = lesson.step_count();
        let state = match progress
            .standings(lesson)
            .into_iter()
            .filter(|&it| it == Standing::Missed)
            .count()
        {
            0 if solved == steps => language.plain_lesson_done(),
            0 => String::new(),
            missed => language.plain_lesson_missed(missed),
        };
        let name = lesson.name();
        let title = lesson.title(language);
        format!(
            "{number:>2}  {name:<names$}  {title:<titles$}  {:>5}  {state}",
            format!("{solved}/{steps}")
        )
    };
    lessons.iter().zip(1..).map(|it| line(it).trim_end().to_owned() + "\n").collect()
}
