//! The first screen: a few large choices beside an empty board.

use go_app::{Language, Offer};

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Panel, choices).add_card(Slot::Foot, details);
}

/// An offer as a button with its explanation on it.
pub(super) fn explained(offer: Offer, title: Type) -> Widget {
    let button = TextButton::from(offer.clone());
    let quiet = if button.ink() == Paint::Text { Paint::QuietText } else { button.ink() };
    let details = offer.detail.lines().map(|it| shortened(it, 48.0)).collect::<Vec<_>>().join("\n");
    let face = column(3.0)
        .padded(title.size, 10.0)
        .justified(JustifyContent::Center)
        .child(text(title.painted(button.ink()), offer.label))
        .child(text(Type::BODY.sized(14.0).painted(quiet), details));
    button.around(face).rounded(14.0)
}

fn choices(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let offers = (app.screen() == Screen::Home).then(|| app.offers().concat())?;
    let title = Type::HEADING.sized(if layout.is_low() { 18.0 } else { 26.0 });
    let gap = if layout.is_low() { 6.0 } else { GAP };
    Some(
        column(gap)
            .growing()
            .child(offers.into_iter().map(|offer| explained(offer, title).growing())),
    )
}

/// Someone who cannot read this screen must still find their language on it.
fn details(app: Res<Controller>) -> Option<Widget> {
    let new_game =
        TextButton::new(app.language().home_choose_game(), UserAction::Open(Screen::NewGame));
    let others = Language::ALL.iter().filter(|&&language| language != app.language());
    let languages = others.map(|it| {
        TextButton::new(it.own_name(), UserAction::Set(Setting::Language, it.tag().into()))
    });
    (app.screen() == Screen::Home)
        .then(|| TextButton::large_row([new_game].into_iter().chain(languages)))
}
