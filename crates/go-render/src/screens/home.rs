//! The first screen: a few large choices beside an empty board.

use go_app::{Language, Offer};

use crate::{board::square, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Panel, choices).add_card(Slot::Foot, details);
}

/// An offer as a button with its explanation on it, and perhaps a picture.
pub(super) fn explained(offer: Offer, title: Type, emblem: Option<Widget>) -> Widget {
    let button = TextButton::from(offer.clone());
    let quiet = if button.ink() == Paint::Text { Paint::QuietText } else { button.ink() };
    let details = offer.detail.lines().map(|it| shortened(it, 48.0)).collect::<Vec<_>>().join("\n");
    let words = column(3.0)
        .sharing()
        .child(text(title.painted(button.ink()), offer.label))
        .child(text(Type::BODY.sized(14.0).painted(quiet), details));
    button.around(row(GAP).padded(20.0, 10.0).child(words).child(emblem)).rounded(14.0)
}

fn choices(app: Res<Controller>, page: Res<Described>, layout: Res<Layout>) -> Option<Widget> {
    if app.screen() != Screen::Home {
        return None;
    }
    let (title, side) = if layout.panel.height() < 500.0 { (19.0, 54.0) } else { (28.0, 84.0) };
    let choice = |offer: Offer| {
        let emblem = emblem(&offer.action, side);
        explained(offer, Type::HEADING.sized(title), Some(emblem)).growing()
    };
    Some(column(GAP).growing().child(page.featured.iter().cloned().map(choice)))
}

/// A few stones on a corner of wood: an atari, a first exchange, a fight or a finished border.
fn emblem(action: &UserAction, side: f32) -> Widget {
    let stones = match action {
        UserAction::ContinueCourse => ".X.XO..X.",
        UserAction::StartGame => "..O...X..",
        UserAction::Resume(..) => ".XO.OX.X.",
        _ => "XO.XXO.XO",
    };
    let cell = side * 0.3;
    let center = |index: usize| {
        side / 2.0 + Vec2::new((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0) * cell
    };
    let across = [1, 4, 7].map(|it| Rect::from_center_size(center(it), Vec2::new(side, 1.2)));
    let down = [3, 4, 5].map(|it| Rect::from_center_size(center(it), Vec2::new(1.2, side)));
    let lines = across
        .into_iter()
        .chain(down)
        .map(|it| row(0.0).at(it).filled(Paint::Fixed(ink::COORDINATE)));
    let stones = stones.char_indices().filter(|&(_, sign)| sign != '.').map(|(index, sign)| {
        stone(if sign == 'X' { Side::Black } else { Side::White }, cell)
            .at(square(center(index), cell))
    });
    block(side, side).rounded(8.0).filled(Paint::Fixed(ink::PALE_WOOD)).child(lines).child(stones)
}

/// Someone who cannot read this screen must still find their language on it.
fn details(app: Res<Controller>) -> Option<Widget> {
    if app.screen() != Screen::Home {
        return None;
    }
    let new_game =
        TextButton::new(app.language().home_choose_game(), UserAction::Open(Screen::NewGame));
    let others = Language::all().filter(|&language| language != app.language());
    let languages = others.map(|it| {
        TextButton::new(it.own_name(), UserAction::Set(Setting::Language, it.tag().into()))
    });
    Some(column(6.0).child([TextButton::small_row([new_game]), TextButton::small_row(languages)]))
}
