//! The course's contents, and a lesson.

use go_app::{App, Level, Screen, Seat, Setting, UserAction};
use go_library::Token;
use go_tutor::{Course, Kind, Lesson, LessonSession, Status};

use super::{board, buttons};
use crate::{
    messages::Messages,
    page::{Effect, Look, MarkKind, Notice, Page, Section, Tile, Tone},
    request::{Fields, Request},
};

pub(crate) fn course(app: &App, token: Token) -> Page {
    let contents_address = format!("{token}/learn");
    let mut page = match app.shown_lesson() {
        Some(session) => {
            let step = session.number().map_or(String::new(), |it| format!("/{it}"));
            let address = format!("{contents_address}/{}{step}", session.lesson().name());
            Page { address, ..lesson(app, session) }
        }
        None => Page { address: contents_address.clone(), ..contents(app, &contents_address) },
    };
    page.offers = buttons(app.offers(), |action| match action {
        UserAction::Open(Screen::Course) => Some(Effect::Open(contents_address.clone())),
        UserAction::StartEasyGame(rules) => {
            let choices = [
                (Setting::Rules, rules.to_string()),
                (Setting::Opponent, Seat::Level(Level::One).to_string()),
            ];
            let fields =
                Fields::from(choices.map(|(setting, value)| (setting.key().into(), value)));
            Some(Effect::Send(Request::NewGame { fields }))
        }
        _ => None,
    });
    if app.current_learner().trouble(app.wording()).is_some() {
        // The trouble itself names one of the host's files.
        let title = app.language().web_progress_not_saved();
        page.notices.push(Notice { tone: Tone::Alert, title, body: String::new() });
    }
    page
}

fn contents(app: &App, address: &str) -> Page {
    let words = app.language();
    let course = Course::built_in();
    let progress = app.current_learner().progress();
    let next = course.next_for(progress);
    let missed = course.missed(progress);
    let tile = |lesson: &Lesson| Tile {
        title: lesson.title(words),
        lines: Vec::new(),
        rows: Vec::new(),
        progress: Some([
            course.number_of(lesson).map_or(0, |_| progress.solved(lesson)),
            lesson.step_count(),
        ]),
        look: if lesson.name() == next.name() { Look::Suggested } else { Look::Plain },
        effect: Effect::Open(format!("{address}/{}", lesson.name())),
    };
    let section = |title, are_lessons: bool| {
        let all = course.lessons().iter().chain(&missed);
        let tiles = all.filter(|it| (it.kind() == Kind::Lesson) == are_lessons).map(tile).collect();
        Section { title, empty: String::new(), tiles }
    };
    let welcome = Notice {
        tone: Tone::Calm,
        title: words.web_course(),
        body: words.web_course_advice(app.current_learner().name()),
    };
    Page {
        notices: vec![welcome],
        sections: vec![section(words.web_lessons(), true), section(words.web_problems(), false)],
        ..Page::titled(&words.web_course(), words)
    }
}

fn lesson(app: &App, session: &LessonSession) -> Page {
    let words = app.language();
    let exercise = session.exercise();
    let title = session.lesson().title(words);
    let mut marks = board::written(&exercise.marks(), words);
    marks.extend(board::marks(
        exercise.picked() | exercise.hinted(),
        MarkKind::Good,
        &words.web_marked(),
    ));
    let mut page = board::page(&exercise.view(), &title, marks, words);
    if let Some(board) = &mut page.board {
        let places_stones = exercise.is_waiting() && !exercise.is_pointing();
        board.in_hand = places_stones.then(|| exercise.learner().into());
        board.takes_clicks = !places_stones;
    }
    page.players = board::players(&exercise.view(), words, |_| None);
    // Only the lids matter here, and a page gives nameless players no more room than those need.
    page.players.iter_mut().for_each(|player| player.name.clear());
    let remark = exercise.remark(words);
    let verdict = match (exercise.status(), app.notice()) {
        (Status::Solved, _) => Notice { tone: Tone::Good, title: words.web_solved(), body: remark },
        (Status::Wrong, _) => Notice { tone: Tone::Alert, title: words.web_wrong(), body: remark },
        (_, Some(refusal)) => refusal.into(),
        _ => Notice { tone: Tone::Notable, title: String::new(), body: remark },
    };
    let task =
        if exercise.status() == Status::Solved { String::new() } else { exercise.task(words) };
    let steps = session.lesson().step_count();
    let heading =
        session.number().map_or(title.clone(), |step| format!("{title} · {step}/{steps}"));
    page.notices = vec![verdict, Notice { tone: Tone::Calm, title: heading, body: task }];
    page.notices.retain(|it| !it.title.is_empty() || !it.body.is_empty());
    page
}
