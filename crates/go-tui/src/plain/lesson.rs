//! A lesson, line by line.

use std::{io, time::Instant};

use go_app::{App, LessonCommand, Screen, Status, UserAction};
use go_session::Event;

use super::report::{Report, WIDTH};
use crate::{contents, text};

/// Sends a command to the lesson, and prints all that follows from it.
pub(super) fn act(
    command: LessonCommand,
    app: &mut App,
    report: &mut Report<'_>,
) -> io::Result<()> {
    let language = app.language();
    let trouble = |app: &App| app.school().current_learner().trouble(app.wording());
    let old_trouble = trouble(app);
    let Some(session) = app.shown_lesson() else { return Ok(()) };
    let steps = session.lesson().step_count();
    let status = session.exercise().status();
    let has_stone = session.exercise().stone_in_hand().is_some();
    match command {
        LessonCommand::Go(step) if !(1..=steps).contains(&step) => {
            return report.line(language.plain_no_such_step(steps));
        }
        LessonCommand::Answer(_) | LessonCommand::Hint if status == Status::Solved => {
            return prompt(app, report);
        }
        // On a screen, a click only takes the wrong answer back. A typed point is a new answer too.
        LessonCommand::Answer(_) if status == Status::Wrong && !has_stone => {
            app.act(UserAction::Lesson(LessonCommand::Retry), Instant::now());
        }
        _ => {}
    }
    let task = task(app);
    let events = app.act(UserAction::Lesson(command), Instant::now()).events;
    match command {
        LessonCommand::Back if events.is_empty() => report.line(language.plain_first_step())?,
        LessonCommand::Next if app.shown_replay().is_some() => report.opening(app)?,
        LessonCommand::Answer(_) | LessonCommand::Hint | LessonCommand::PlayOn => {
            follow(events, task, app, report)?
        }
        _ => open(app, report)?,
    }
    match trouble(app) {
        Some(trouble) if old_trouble.as_ref() != Some(&trouble) => report.warning(&trouble),
        _ => Ok(()),
    }
}

/// Prints the step that is open, or else the course's contents.
pub(super) fn open(app: &mut App, report: &mut Report<'_>) -> io::Result<()> {
    let language = app.language();
    if app.school().is_preparing_practice() {
        return report.line(app.language().practice_preparing());
    }
    if !matches!(app.screen(), Screen::Course | Screen::Lesson) {
        return report.text(&crate::page(&app.page(), language));
    }
    let Some(session) = app.shown_lesson() else {
        report.text(&contents(&app.contents(app.school().current_learner()), language))?;
        return report.line(language.plain_prompt_course());
    };
    report.text("\n")?;
    report.line(format!("{} · {}", session.heading(language), session.lesson().title(language)))?;
    let task = task(app);
    report.board(app)?;
    quote(&task, report)?;
    follow(Vec::new(), task, app, report)
}

pub(super) fn is_open(app: &App) -> bool {
    app.screen() == Screen::Lesson || app.screen().replaces_board()
}

pub(super) fn task(app: &App) -> String {
    app.shown_lesson().map_or(String::new(), |it| it.exercise().task(app.language()))
}

/// Prints `events` and the moves that then play themselves, and what is said that `old_task` is not.
pub(super) fn follow(
    mut events: Vec<Event>,
    old_task: String,
    app: &mut App,
    report: &mut Report<'_>,
) -> io::Result<()> {
    while let Some(due) = app.shown_lesson().and_then(|it| it.deadline()) {
        events.extend(app.poll(due).events);
    }
    let (language, Some(session)) = (app.language(), app.shown_lesson()) else { return Ok(()) };
    let exercise = session.exercise();
    // A guess is printed with its score, when that has come.
    if session.is_weighing() && !exercise.is_about_whole_board() {
        return Ok(());
    }
    let mut has_moved = false;
    for event in &events {
        if let Event::Played(step) = event {
            has_moved = true;
            report.line(format!("{} {}", step.number, step.play))?;
            if !step.captured.is_empty() {
                report.line(language.plain_captured(step.captured))?;
            }
        }
    }
    if session.is_weighing() {
        return Ok(());
    }
    report.lines(app.notice())?;
    let task = Some(exercise.task(language)).filter(|it| *it != old_task);
    if has_moved && report.draws_board {
        report.board(app)?;
    } else if task.is_some() {
        report.lines(text::marks(&exercise.marks(), language))?;
    }
    quote(&task.unwrap_or_default(), report)?;
    quote(&exercise.remark(language), report)?;
    quote(&session.score(language), report)?;
    if let Some(count) = exercise.view().count() {
        report.text(&text::count_table(count, language))?;
        report.line(go_words::sentences(&app.wording().outcome(count.outcome()), ""))?;
    }
    prompt(app, report)
}

/// Marked as comments are, so that no teacher's words can pass for a move's line.
fn quote(words: &str, report: &mut Report<'_>) -> io::Result<()> {
    for line in words.lines() {
        let lines =
            if report.draws_board { text::wrapped(line, WIDTH - 2) } else { line.to_owned() };
        for line in lines.lines() {
            report.text(&format!("> {line}\n"))?;
        }
    }
    Ok(())
}

fn prompt(app: &App, report: &mut Report<'_>) -> io::Result<()> {
    let Some(session) = app.shown_lesson() else { return Ok(()) };
    let (exercise, language) = (session.exercise(), app.language());
    report.line(match (exercise.status(), exercise.invitation()) {
        (Status::Solved, None) => language.plain_prompt_solved(),
        (Status::Solved, Some(_)) => language.plain_prompt_invited(),
        (Status::Wrong, _) if exercise.stone_in_hand().is_none() => language.plain_prompt_wrong(),
        _ if exercise.is_pointing() => language.plain_prompt_pointing(),
        _ => language.plain_prompt_answer(exercise.learner()),
    })
}
