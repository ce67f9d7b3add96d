//! Turns what the controller has to show into the parts of a [`Page`].

mod animator;
pub(crate) mod blocks;
pub(crate) mod board;
mod celebration;
mod count;

use go_app::{App, Confirmation, Emphasis, Language, LessonCommand, Offer, Screen, UserAction};
use go_session::View;
use web_time::Instant;

pub(crate) use self::{animator::Animator, celebration::Cheer};
use crate::{
    page::{Button, Effect, Icon, Look, Page, Question, Slider},
    request::{Request, Verb},
};

pub(crate) fn act(verb: Verb) -> Effect {
    Effect::Send(Request::Act { verb, stamp: 0 })
}

pub(crate) fn by_verb(action: &UserAction) -> Option<Effect> {
    Verb::of(action).map(act)
}

pub(crate) fn question(asked: &Confirmation, words: Language) -> Question {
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
pub(crate) fn buttons(offers: Vec<Vec<Offer>>, effect_of: blocks::Effects<'_>) -> Vec<Vec<Button>> {
    let group = |offers: Vec<Offer>| {
        offers.into_iter().filter_map(|it| button(it, effect_of)).collect::<Vec<_>>()
    };
    offers.into_iter().map(group).filter(|group| !group.is_empty()).collect()
}

pub(crate) fn button(offer: Offer, effect_of: blocks::Effects<'_>) -> Option<Button> {
    let effect = effect_of(&offer.action)?;
    let look = match offer.emphasis {
        Emphasis::Suggested => Look::Suggested,
        Emphasis::On => Look::On,
        Emphasis::Plain => Look::Plain,
    };
    Some(Button {
        label: offer.label,
        icon: None,
        look,
        effect: offer.is_enabled.then_some(effect),
    })
}

/// The slider and the last row of buttons, which go through a replay.
pub(crate) fn add_transport(page: &mut Page, view: &View<'_>, words: Language) {
    let (number, last) = (view.number().0, view.last_number().0);
    page.slider = Some(Slider { label: format!("{number} / {last}"), number, last });
    let seek = |label, icon, verb, is_enabled: bool| Button {
        icon: Some(icon),
        effect: is_enabled.then(|| act(verb)),
        ..Button::new(label, act(verb))
    };
    page.offers.push(vec![
        seek(words.seek_start(), Icon::Start, Verb::Start, number > 0),
        seek(words.seek_back(), Icon::Back, Verb::Back, number > 0),
        seek(words.seek_next(), Icon::Next, Verb::Next, number < last),
        seek(words.seek_end(), Icon::End, Verb::End, number < last),
    ]);
}

/// Goes to the place in the course that an address names.
pub(crate) fn open_lesson(app: &mut App, name: &str, step: Option<usize>) {
    let now = Instant::now();
    let action = match name {
        "practise" => UserAction::Practise,
        "problems" => UserAction::Open(Screen::Problems),
        "progress" => UserAction::Open(Screen::Progress),
        _ => UserAction::OpenLesson(name.into()),
    };
    app.act(action, now);
    if let Some(step) = step
        && !app.school_mut().take_up_sitting(Some(step), now)
    {
        app.act(UserAction::Lesson(LessonCommand::Go(step)), now);
    }
}
