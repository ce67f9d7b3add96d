//! The host's pages for a class: its figures, and problems as they are tried.

use go_app::{App, Screen, UserAction};
use go_library::{Listing, Token};
use go_tutor::{Course, Kind, Lesson, LessonSession};

use super::{buttons, course, editor, name_in_address, question, report};
use crate::{
    messages::Messages,
    page::{Button, Effect, Entry, Look, Notice, Page, Section, Slider, Tile, Tone},
    request::Request,
};

pub(crate) fn teaching(app: &App, token: Token, studies: &[Listing]) -> Page {
    let [of_class, of_editor] = ["class", "problems"].map(|it| format!("{token}/{it}"));
    let mut page = match (editor::page(app, studies), app.shown_lesson()) {
        (Some(page), _) => Page { address: of_editor, ..page },
        (_, Some(session)) => {
            let address = match app.homework_name() {
                Some(_) => of_editor,
                None => format!("{of_class}/{}", name_in_address(session.lesson())),
            };
            Page { address, ..trial(app, session, &of_class) }
        }
        _ => Page { address: of_class.clone(), ..class(app, &of_class) },
    };
    let unsaved = app.unsaved().map(|(path, failure)| app.wording().save_failure(path, failure));
    page.notices.extend(unsaved.map(Notice::from));
    let notice = |body| Notice { tone: Tone::Alert, title: String::new(), body };
    page.notices.extend(app.troubles().into_iter().map(notice));
    page.question = app.confirmation().map(|it| question(it, app.language()));
    page
}

/// Its file is made here, so that no request has to name one.
fn class(app: &App, address: &str) -> Page {
    let words = app.language();
    let tile = |lesson: &Lesson| Tile {
        title: lesson.title(words),
        lines: vec![words.web_problem_count(lesson.step_count())],
        rows: Vec::new(),
        progress: None,
        look: Look::Plain,
        effect: Effect::Open(format!("{address}/{}", name_in_address(lesson))),
    };
    let sets = Course::built_in().lessons().iter().filter(|it| it.kind() == Kind::Practice);
    let sections = vec![
        Section {
            title: words.web_homework(),
            empty: words.web_no_homework(),
            tiles: app.homework().iter().map(tile).collect(),
        },
        Section {
            title: words.web_to_print(),
            empty: String::new(),
            tiles: sets.map(tile).collect(),
        },
    ];
    let save = Effect::Save { name: "class.csv".into(), text: app.class_csv() };
    let offers = vec![vec![Button::new(words.web_download_csv(), save)]];
    Page { offers, sections, ..app.report().map(|it| report::page(it, app)).unwrap_or_default() }
}

fn trial(app: &App, session: &LessonSession, address_of_class: &str) -> Page {
    let words = app.language();
    let mut page = course::lesson(app, session);
    page.offers = buttons(app.offers(), |action| match action {
        UserAction::Open(Screen::Class) => Some(Effect::Open(address_of_class.into())),
        UserAction::RemoveHomework(_) => Some(Effect::Send(Request::Withdraw)),
        _ => None,
    });
    let (all, shown) = (session.lesson().step_count(), session.number().unwrap_or(1));
    let printed = app.problems_to_print().map_or(all, |it| it.step_count());
    let mut label = words.web_print();
    if printed < all {
        label = words.web_print_some(shown, shown + printed - 1);
        page.slider =
            Some(Slider { label: format!("{shown} / {all}"), number: shown - 1, last: all - 1 });
    }
    let print = Button::new(label, Effect::Send(Request::Print));
    page.offers.last_mut().into_iter().for_each(|last| last.insert(0, print.clone()));
    let set = app
        .offers()
        .concat()
        .into_iter()
        .find(|it| matches!(it.action, UserAction::SetHomework(_)));
    page.entry = set.zip(app.homework_name()).map(|(set, value)| Entry {
        node: None,
        label: words.web_homework_name(),
        value,
        button: Some(set.label),
    });
    page
}
