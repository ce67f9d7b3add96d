//! The course's contents, and a lesson.

use go_app::{App, Chapter, Level, PupilId, Screen, Seat, Setting, UserAction};
use go_core::Color;
use go_library::Token;
use go_tutor::{GuessTally, Kind, Lesson, LessonSession, Progress, Status};

use super::{board, buttons, class::personal_link, report};
use crate::{
    directory::GameId,
    page::{Effect, Look, MarkKind, Notice, Page, Section, Tile, Tone},
    request::Request,
    site::Site,
};

pub(crate) fn course(app: &App, token: Token, site: &Site) -> Page {
    let contents_address = format!("{token}/learn");
    let mut page = match (app.shown_lesson(), app.report()) {
        (Some(session), _) => {
            let step =
                if session.is_practice() { String::new() } else { format!("/{}", session.place()) };
            let address = format!("{contents_address}/{}{step}", name_in_address(session.lesson()));
            Page { address, ..lesson(app, session) }
        }
        (_, Some(figures)) => {
            Page { address: format!("{contents_address}/progress"), ..report::page(figures, app) }
        }
        _ if app.is_preparing_practice() => {
            let title = app.wording().preparing_practice();
            let page = Page::titled(&title, app.language());
            Page {
                notices: vec![Notice { tone: Tone::Notable, title, body: String::new() }],
                ..page
            }
        }
        _ => Page { address: contents_address.clone(), ..contents(app, &contents_address) },
    };
    let new_game = |choices: &[(Setting, String)]| {
        let fields =
            choices.iter().map(|(setting, value)| (setting.key().into(), value.clone())).collect();
        Some(Effect::Send(Request::NewGame { fields }))
    };
    let mut offers = app.offers();
    offers.iter_mut().for_each(|group| {
        group.retain(|it| !app.is_preparing_practice() || it.action == UserAction::Practise)
    });
    page.offers = buttons(offers, |action| match action {
        UserAction::Open(Screen::Course) => Some(Effect::Open(contents_address.clone())),
        UserAction::Open(Screen::Progress) => {
            Some(Effect::Open(format!("{contents_address}/progress")))
        }
        UserAction::StartEasyGame(rules) => new_game(&[
            (Setting::Rules, rules.to_string()),
            (Setting::Opponent, Seat::Level(Level::One).to_string()),
        ]),
        UserAction::StartEvenGame => {
            let game = app.even_game(app.settings().terms.size);
            let side = if game.side == Color::Black { "black" } else { "white" };
            new_game(&[
                (Setting::Opponent, game.opponent.to_string()),
                (Setting::Handicap, game.handicap.to_string()),
                (Setting::Side, side.into()),
            ])
        }
        _ => None,
    });
    let learner = app.current_learner();
    if app.shown_lesson().is_none() && *learner.progress() != Progress::default() {
        let words = app.language();
        let pupil = PupilId { is_visitor: true, learner: learner.id().clone() };
        page.sharing =
            personal_link(site, &pupil, words.web_own_link(), words.web_own_link_advice(), words);
    }
    if !learner.is_sound() {
        // The trouble itself names one of the host's files.
        let title = app.language().web_progress_not_saved();
        page.notices.push(Notice { tone: Tone::Alert, title, body: String::new() });
    }
    page
}

/// Guess the move. Its address holds the next move to guess and the score, for a page that is reloaded.
pub(crate) fn guessing(app: &App, session: &LessonSession, token: Token, game: &GameId) -> Page {
    let view = session.exercise().view();
    let next =
        view.number().0 + usize::from(view.position().to_move() != session.exercise().learner());
    let GuessTally { guesses, matches, own_loss, games_loss } = session.guess_tally();
    let address =
        format!("{token}/guess/{}/{next}/{guesses}-{matches}-{own_loss}-{games_loss}", game.0);
    Page { address, offers: buttons(app.offers(), |_| None), ..lesson(app, session) }
}

pub(crate) fn tally_in_address(text: &str) -> GuessTally {
    let numbers: Vec<u32> = text.split('-').filter_map(|it| it.parse().ok()).collect();
    let [guesses, matches, own_loss, games_loss] = numbers.try_into().unwrap_or_default();
    GuessTally { guesses, matches, own_loss, games_loss }
}

/// A browser would escape the letters that a teacher's file may have in its name.
pub(crate) fn name_in_address(lesson: &Lesson) -> String {
    match lesson.kind() {
        Kind::File => lesson.name().bytes().take(100).map(|it| format!("{it:02x}")).collect(),
        _ => lesson.name().into(),
    }
}

fn contents(app: &App, address: &str) -> Page {
    let words = app.language();
    let progress = app.current_learner().progress();
    let next = app.next_lesson();
    let tile = |lesson: &Lesson| Tile {
        title: lesson.title(words),
        lines: Vec::new(),
        rows: Vec::new(),
        progress: Some(progress.tally(lesson)),
        look: if lesson.name() == next.name() { Look::Suggested } else { Look::Plain },
        effect: Effect::Open(format!("{address}/{}", name_in_address(lesson))),
    };
    let section = |it: Chapter| Section {
        title: it.title,
        empty: String::new(),
        tiles: it.lessons.iter().map(tile).collect(),
    };
    let mut sections: Vec<_> = app.chapters().into_iter().map(section).collect();
    // On a phone, homework at the end would never be seen.
    sections.rotate_right((!app.homework().is_empty()).into());
    let welcome = Notice {
        tone: Tone::Calm,
        title: words.web_course(),
        body: words.web_course_advice(app.current_learner().name()),
    };
    Page { notices: vec![welcome], sections, ..Page::titled(&words.web_course(), words) }
}

pub(super) fn lesson(app: &App, session: &LessonSession) -> Page {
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
    for player in &mut page.players {
        player.name.clear();
        player.state.clear();
    }
    let is_game = session.lesson().kind() == Kind::Game;
    let remark = exercise.remark(words);
    let verdict = match (exercise.status(), app.notice()) {
        (_, None) if is_game => Notice {
            tone: Tone::Notable,
            title: String::new(),
            body: format!("{remark}\n{}", session.score(words)).trim().into(),
        },
        (Status::Solved, _) => Notice { tone: Tone::Good, title: words.web_solved(), body: remark },
        (Status::Wrong, _) => {
            Notice { tone: Tone::Alert, title: words.lesson_wrong(), body: remark }
        }
        (_, Some(refusal)) => refusal.into(),
        _ => Notice { tone: Tone::Notable, title: String::new(), body: remark },
    };
    let task =
        if exercise.status() == Status::Solved { String::new() } else { exercise.task(words) };
    let steps = session.lesson().step_count();
    let heading = match session.number() {
        Some(step) if !is_game && !session.is_practice() => format!("{title} · {step}/{steps}"),
        _ => session.heading(words),
    };
    page.notices = vec![verdict, Notice { tone: Tone::Calm, title: heading, body: task }];
    page.notices.retain(|it| !it.title.is_empty() || !it.body.is_empty());
    page
}
