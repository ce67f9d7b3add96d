//! The pages that only a server has.

mod editor;
mod game;
mod lists;
mod new_game;
mod replay;
mod school;

use go_app::{Language, TurnedAway};
use go_core::Color;
use go_library::Token;

pub(crate) use self::{
    editor::{editor, shown_game},
    game::game,
    lists::List,
    new_game::game_of_form,
    replay::replay,
    school::{guessing, lesson_in_address, school, tally_in_address},
};
use crate::{
    page::{Button, Effect, Field, Form, Notice, Page, Tone},
    parts::{act, blocks, board, by_verb, question},
    request::{Fields, Request},
    server::directory::Game,
};

pub(crate) fn refusal(language: Language, title: String, body: String) -> Page {
    let page = Page::titled(&title, language);
    Page { notices: vec![Notice::new(Tone::Alert, title, body)], ..page }
}

pub(crate) fn wrong_link(words: Language) -> Page {
    refusal(words, words.web_wrong_link(), words.web_wrong_link_advice())
}

pub(crate) fn displaced(address: &str, words: Language) -> Page {
    let back = Button::new(words.web_edit_here(), Effect::Open(address.into())).suggested();
    Page {
        address: address.into(),
        offers: vec![vec![back]],
        ..refusal(words, words.web_edited_elsewhere(), String::new())
    }
}

pub(crate) fn turned_away(reason: &TurnedAway, watchers: Token, words: Language) -> Page {
    let watch =
        vec![Button::new(words.web_watch(), Effect::Open(watchers.to_string())).suggested()];
    let TurnedAway::SeatTaken { name, is_away } = reason else {
        return Page {
            offers: vec![watch],
            ..refusal(words, words.web_seat_taken(), words.web_someone_joined())
        };
    };
    let advice = if *is_away { words.web_seat_left(name) } else { words.web_seat_in_use(name) };
    let retry = if *is_away { words.web_take_over() } else { words.lesson_retry() };
    let offers = vec![vec![Button::new(retry, Effect::Send(Request::TakeOver))], watch];
    Page { offers, ..refusal(words, words.web_seat_taken(), advice) }
}

/// `game` is the one that the visitor has been sent a seat in.
pub(crate) fn name_form(name: &str, game: Option<&Game>, words: Language) -> Page {
    let inviter = |game: &Game| {
        Color::BOTH.into_iter().find_map(|it| game.summary.details.name(it)).map(str::to_owned)
    };
    let title = match game.map(inviter) {
        Some(Some(name)) => words.web_invited_by(&name),
        Some(None) => words.web_invited(),
        None => words.web_welcome(),
    };
    let field =
        Field { name: "name", label: words.your_name(), value: name.into(), ..Field::default() };
    let submit =
        Button::new(words.web_enter(), Effect::Send(Request::Name { fields: Fields::new() }));
    let form = Form {
        title,
        body: words.web_name_advice(),
        fields: vec![field],
        submit: Some(submit.suggested()),
    };
    Page { form: Some(form), ..Page::titled(&words.web_welcome(), words) }
}

fn qr_code(url: &str) -> Vec<String> {
    let row =
        |row: Vec<bool>| row.into_iter().map(|is_dark| if is_dark { '#' } else { ' ' }).collect();
    go_app::Link { seat: None, url: url.into() }.qr_code(4).into_iter().map(row).collect()
}
