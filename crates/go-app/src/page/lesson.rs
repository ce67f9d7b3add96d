//! A lesson, a problem, practice, or a game to guess through.

use go_session::Event;
use go_tutor::{Kind, Progress, Standing, Status};
use go_words::Language;

use super::{
    Block, Page, Steps, Task, Touch,
    marks::{lesson_marks, light_points_named_in, refusal_marks},
};
use crate::{Notice, Tone, Wording, school::OpenLesson};

pub(crate) fn lesson(open: &OpenLesson, progress: &Progress, words: Language) -> Page {
    let (session, refusal) = (&open.session, open.refusal);
    let exercise = session.exercise();
    let is_game = session.lesson().kind() == Kind::Game;
    let standings = if is_game { Vec::new() } else { progress.standings(session.lesson()) };
    let comes_back =
        session.number().and_then(|it| standings.get(it - 1)) == Some(&Standing::Missed);

    let remark = exercise.remark(words);
    let verdict = match (exercise.status(), refusal) {
        (Status::Solved, _) if is_game => Notice::new(Tone::Notable, String::new(), remark),
        (Status::Solved, _) if comes_back => Notice::new(
            Tone::Good,
            words.lesson_solved(),
            format!("{remark}\n{}", words.lesson_comes_back()),
        ),
        (Status::Solved, _) => Notice::new(Tone::Good, words.lesson_solved(), remark),
        (Status::Wrong, None) if exercise.is_near_miss() => {
            Notice::new(Tone::Notable, words.lesson_near_miss(), remark)
        }
        (Status::Wrong, None) => Notice::new(Tone::Alert, words.lesson_wrong(), remark),
        (_, Some(refusal)) => Wording::new(words).refusal(&refusal),
        (_, None) => Notice::new(Tone::Notable, String::new(), remark),
    };
    let mut earlier =
        if exercise.status() == Status::Solved { Vec::new() } else { open.thoughts(words).0 };
    let task = earlier.pop().unwrap_or_default();
    let mut marks = lesson_marks(exercise);
    marks.extend(refusal_marks(refusal.map(Event::Refused).as_ref()));
    light_points_named_in(
        if verdict.body.is_empty() { &task } else { &verdict.body },
        exercise.view().position().board().size(),
        &mut marks,
    );

    let title = session.lesson().title(words);
    let mut panel = vec![
        Block::Steps(Steps {
            caption: session.heading(words),
            title: title.clone(),
            standings,
            current: session.number(),
        }),
        Block::Task(Task { earlier, task, verdict, score: session.score(words) }),
    ];
    if let Some(count) = exercise.view().count() {
        panel.push(Block::Count {
            verdict: Wording::new(words).outcome(count.outcome()),
            notes: String::new(),
        });
    }
    let touch = exercise.stone_in_hand().map_or(Touch::Point, Touch::Stone);
    Page { title, marks, touch, panel, ..Page::default() }
}
