//! Turns what the controller has to show into a [`Page`].

mod animator;
mod blocks;
mod board;
mod count;

mod editor;
mod game;
mod lists;
mod new_game;
mod replay;
mod school;

use go_app::{Confirmation, Emphasis, Language, Offer, TurnedAway, UserAction};
use go_core::Color;
use go_library::Token;

pub(crate) use self::{
    animator::Animator,
    editor::editor,
    game::game,
    lists::List,
    new_game::game_of_form,
    replay::replay,
    school::{guessing, lesson_in_address, school, tally_in_address},
};
use crate::{
    directory::Game,
    page::{Button, Effect, Field, Form, Look, Notice, Page, Question, Tone},
    request::{Fields, Request, Verb},
};

pub(crate) fn refusal(language: Language, title: String, body: String) -> Page {
    let page = Page::titled(&title, language);
    Page { notices: vec![Notice { tone: Tone::Alert, title, body }], ..page }
}

pub(crate) fn wrong_link(words: Language) -> Page {
    refusal(words, words.web_wrong_link(), words.web_wrong_link_advice())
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
        Field { name: "name", label: words.your_name(), value: name.into(), choices: Vec::new() };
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

fn act(verb: Verb) -> Effect {
    Effect::Send(Request::Act { verb, stamp: 0 })
}

fn by_verb(action: &UserAction) -> Option<Effect> {
    Verb::of(action).map(act)
}

fn question(asked: &Confirmation, words: Language) -> Question {
    Question {
        title: asked.title.clone(),
        body: asked.body.clone(),
        answers: [
            Button::new(words.cancel(), act(Verb::Cancel)),
            Button::new(asked.answer.clone(), act(Verb::Confirm)).suggested(),
        ],
    }
}

/// The buttons for the offers that have an effect in a browser.
fn buttons(offers: Vec<Vec<Offer>>, effect_of: blocks::Effects<'_>) -> Vec<Vec<Button>> {
    let button = |offer: Offer| {
        let effect = effect_of(&offer.action)?;
        let look = match offer.emphasis {
            Emphasis::Suggested => Look::Suggested,
            Emphasis::On => Look::On,
            _ => Look::Plain,
        };
        Some(Button {
            label: offer.label,
            icon: None,
            look,
            effect: offer.is_enabled.then_some(effect),
        })
    };
    let group = |offers: Vec<Offer>| offers.into_iter().filter_map(button).collect::<Vec<_>>();
    offers.into_iter().map(group).filter(|group| !group.is_empty()).collect()
}

fn qr_code(url: &str) -> Vec<String> {
    let row =
        |row: Vec<bool>| row.into_iter().map(|is_dark| if is_dark { '#' } else { ' ' }).collect();
    go_app::Link { seat: None, url: url.into() }.qr_code(4).into_iter().map(row).collect()
}
