//! The pages of a visitor's course and of the host's class: their addresses, and what a browser adds to them.

use go_app::{App, GuessTally, Level, PupilId, Reach, Screen, Seat, Setting, UserAction};
use go_core::Color;
use go_library::Token;

use super::{act, blocks, new_game::opening, question};
use crate::{
    page::{Button, Effect, Entry, Link, Page, Sharing, Slider},
    request::{Request, Verb},
    server::{directory::GameId, site::Site},
};

/// The screen of a pupil or of the host.
pub(crate) fn school(app: &App, token: Token, site: &Site) -> Page {
    let words = app.language();
    let mut page = described(app, &|action| {
        address_of(action, app, token, site).map(Effect::Open).or_else(|| effect_of(action, app))
    });
    page.address = own_address(app, token, site).unwrap_or_default();
    if let Some((pupil, name)) = app.school().shown_pupil() {
        page.sharing = personal_link(
            app,
            site,
            pupil,
            words.web_pupils_link(name),
            words.web_pupils_link_advice(),
        );
    } else if app.screen() == Screen::Class {
        page.offers.push(vec![Button::new(
            words.web_download_csv(),
            Effect::Send(Request::Csv { half: String::new() }),
        )]);
    } else if app.school().is_trying() {
        add_printing(&mut page, app);
    } else if app.view().is_none()
        && *app.school().current_learner().progress() != Default::default()
    {
        let pupil =
            PupilId { is_visitor: true, learner: app.school().current_learner().id().clone() };
        page.sharing =
            personal_link(app, site, &pupil, words.web_own_link(), words.web_own_link_advice());
    }
    page
}

/// Guess the move. Its address holds the next move to guess and the score, for a page that is reloaded.
pub(crate) fn guessing(app: &App, token: Token, game: &GameId) -> Option<Page> {
    let session = app.shown_lesson()?;
    let view = session.exercise().view();
    let next =
        view.number().0 + usize::from(view.position().to_move() != session.exercise().learner());
    let GuessTally { guesses, matches, own_loss, games_loss } = session.guess_tally();
    let address =
        format!("{token}/guess/{}/{next}/{guesses}-{matches}-{own_loss}-{games_loss}", game.0);
    Some(Page { address, ..described(app, &|action| effect_of(action, app)) })
}

pub(crate) fn tally_in_address(text: &str) -> GuessTally {
    let numbers: Vec<u32> = text.split('-').filter_map(|it| it.parse().ok()).collect();
    let [guesses, matches, own_loss, games_loss] = numbers.try_into().unwrap_or_default();
    GuessTally { guesses, matches, own_loss, games_loss }
}

/// The id of the lesson or the homework that an address names.
pub(crate) fn lesson_in_address(app: &App, name: &str) -> String {
    let mut homework = app.school().homework().iter().map(|it| it.name());
    homework.find(|id| name_in_address(app, id) == name).unwrap_or(name).into()
}

/// A browser would escape the letters that a teacher's file may have in its name.
fn name_in_address(app: &App, id: &str) -> String {
    if app.school().homework().iter().all(|it| it.name() != id) {
        return id.into();
    }
    id.bytes().take(100).map(|it| format!("{it:02x}")).collect()
}

fn described(app: &App, effect_of: blocks::Effects<'_>) -> Page {
    let mut page = blocks::page(app.page(), app.view().as_ref(), app.language(), effect_of);

    page.question = app.confirmation().map(|it| question(it, app.language()));
    page
}

/// Where an action leads, if that is a place that a link can name.
fn address_of(action: &UserAction, app: &App, token: Token, site: &Site) -> Option<String> {
    if !app.allows(action) {
        return None;
    }
    Some(match action {
        UserAction::Open(Screen::Course) => format!("{token}/learn"),
        UserAction::Open(Screen::Progress) => format!("{token}/learn/progress"),
        UserAction::Open(Screen::Problems) => format!("{token}/learn/problems"),
        UserAction::OpenLesson(id) => format!("{token}/learn/{}", name_in_address(app, id)),
        UserAction::Open(Screen::Class) => format!("{token}/class"),
        UserAction::TryLesson(id) => format!("{token}/class/{}", name_in_address(app, id)),
        UserAction::EditHomework(id) => format!("{token}/problems/of/{}", name_in_address(app, id)),
        UserAction::ShowPupil(pupil) => format!("{token}/class/pupil/{}", site.key_of(pupil)?),
        _ => return None,
    })
}

fn own_address(app: &App, token: Token, site: &Site) -> Option<String> {
    let address = |action| address_of(&action, app, token, site);
    let Some(session) = app.shown_lesson() else {
        return match app.school().shown_pupil() {
            _ if app.school().is_preparing_practice() => None,
            Some((pupil, _)) => address(UserAction::ShowPupil(pupil.clone())),
            None => address(UserAction::Open(app.screen())),
        };
    };
    let id = session.lesson().name().to_owned();
    match app.school().homework_name(app.language()) {
        Some(_) => Some(format!("{token}/problems")),
        None if app.school().is_trying() => address(UserAction::TryLesson(id)),
        None if session.is_practice() => address(UserAction::OpenLesson(id)),
        None => Some(format!("{}/{}", address(UserAction::OpenLesson(id))?, session.place())),
    }
}

pub(super) fn effect_of(action: &UserAction, app: &App) -> Option<Effect> {
    match action {
        // A game is played at a table of the club's.
        UserAction::StartEasyGame(rules) if !app.school().is_trying() => Some(opening(
            Color::Black,
            &[
                (Setting::Rules, rules.to_string()),
                (Setting::Opponent, Seat::Level(Level::One).to_string()),
            ],
        )),
        UserAction::StartEvenGame => {
            let (game, terms) = app.school().even_game(&app.settings().terms);
            Some(super::new_game::even_game(game, &terms))
        }
        // It is the button of the field for the name.
        UserAction::SetHomework(_) | UserAction::RenameHomework(..) => None,
        _ if !app.allows(action) => None,
        _ => Some(Verb::of(action).map_or_else(|| Effect::Send(Request::choosing(action)), act)),
    }
}

/// The host's problems can be printed from the one that is shown, and set as homework.
fn add_printing(page: &mut Page, app: &App) {
    let Some(session) = app.shown_lesson() else { return };
    let words = app.language();
    let (all, shown) = (session.lesson().step_count(), session.place());
    let printed = app.school().problems_to_print().map_or(all, |it| it.step_count());
    let mut label = words.web_print();
    if printed < all {
        label = words.web_print_some(shown, shown + printed - 1);
        page.slider =
            Some(Slider { label: format!("{shown} / {all}"), number: shown - 1, last: all - 1 });
    }
    if let Some(last) = page.offers.last_mut() {
        last.insert(0, Button::new(label, Effect::Send(Request::Print)));
    }
    let (value, button) = match (app.school().homework_name(words), app.school().tried_homework()) {
        (Some(name), _) => (name, words.offer_set_homework()),
        (_, Some(set)) => (set.short_name().into(), words.pupil_rename()),
        _ => return,
    };
    page.entry =
        Some(Entry { node: None, label: words.web_homework_name(), value, button: Some(button) });
}

fn personal_link(
    app: &App,
    site: &Site,
    pupil: &PupilId,
    label: String,
    mut note: String,
) -> Option<Sharing> {
    let url = site.personal_link(pupil)?;
    if site.address.reach == Reach::ThisComputer {
        note = go_words::sentences(&note, &app.language().web_this_computer_only());
    }
    let link = Link { label, code: super::qr_code(&url), url };
    Some(Sharing { title: app.language().web_share(), is_urgent: false, note, links: vec![link] })
}
