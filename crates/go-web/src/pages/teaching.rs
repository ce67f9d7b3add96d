//! The host's pages for a class: its figures, and problems as they are tried.

use go_app::{App, Screen, UserAction};
use go_library::{Listing, Token};
use go_tutor::LessonSession;

use super::{buttons, class, course, editor, name_in_address, question};
use crate::{
    directory::GameId,
    page::{Button, Effect, Entry, Notice, Page, Slider},
    request::Request,
    site::Site,
};

pub(crate) fn teaching(app: &App, token: Token, site: &Site, studies: &[Listing]) -> Page {
    let [of_class, of_editor] = ["class", "problems"].map(|it| format!("{token}/{it}"));
    let mut page = match (editor::page(app, studies), app.shown_lesson()) {
        (Some(page), _) => {
            let place = app.shown_replay().and_then(|open| {
                Some(format!("/{}/{}", GameId::of(open.file()?).0, open.replay().view().node().0))
            });
            Page { address: of_editor + &place.unwrap_or_default(), ..page }
        }
        (_, Some(session)) => {
            let address = match app.homework_name() {
                Some(_) => of_editor,
                None => format!("{of_class}/{}", name_in_address(session.lesson())),
            };
            Page { address, ..trial(app, session, &of_class) }
        }
        _ => class::page(app, &of_class, site).unwrap_or_default(),
    };
    let unsaved = app.unsaved().map(|(path, failure)| app.wording().save_failure(path, failure));
    page.notices.extend(unsaved.map(Notice::from));
    page.notices.extend(app.troubles().into_iter().map(Notice::alert));
    page.question = app.confirmation().map(|it| question(it, app.language()));
    page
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
