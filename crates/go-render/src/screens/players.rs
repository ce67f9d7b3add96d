//! Each player's name, state and clock. The lid on the card is a sprite of the board's.

use go_app::Player;

use crate::{prelude::*, ui::widget::name};

/// What a clock takes of the card's width.
const CLOCK_WIDTH: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    for color in Side::BOTH {
        app.add_card(Slot::Window, move |page: Res<Described>, layout: Res<Layout>| {
            Some(player(&page.players.as_ref()?[color], color, layout.players[color]))
        });
    }
}

fn player(
    &Player { name: ref player, ref facts, is_lit, clock }: &Player,
    color: Side,
    area: Rect,
) -> Widget {
    let is_narrow = area.width() < 380.0;
    let inset = if is_narrow { 10.0 } else { 16.0 };
    let stone_side = if is_narrow { 28.0 } else { (area.height() * 0.6).min(40.0) };

    let clock = clock.map(|clock| {
        let size = if is_narrow { 15.0 } else { 22.0 };
        match clock {
            // Short time is told by a sign as well as by colour.
            clock if clock.is_short() => {
                line(Type::TITLE.sized(size).painted(Paint::Alert), format!("! {clock}"))
            }
            clock => line(if is_lit { Type::TITLE } else { Type::QUIET }.sized(size), clock),
        }
    });
    let (clock_under, clock_beside) = if is_narrow { (clock, None) } else { (None, clock) };
    let taken = area.height() + 2.0 * inset + stone_side + 8.0;
    let room = area.width() - taken - if clock_beside.is_some() { CLOCK_WIDTH } else { 0.0 };
    // A line breaks only between the facts.
    let state = facts.iter().map(|it| it.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(" · ");
    let size =
        if is_narrow || area.height() < 96.0 && clock_beside.is_some() { 12.0 } else { 14.0 };
    let state = match area.height() < 72.0 {
        true => text(Type::QUIET.sized(size - 1.0), shortened(&state, room / (size - 1.0))),
        false => text(Type::QUIET.sized(size), state),
    };

    // A low card has two lines, and a long name takes both.
    let state =
        (area.height() >= 72.0 || 13.0 * go_words::width_in_ems(player) <= room).then_some(state);
    let name = name(Type::TITLE, player, room);
    let words = column(0.0).sharing().child(name).child(clock_under.or(state));

    row(inset)
        .at(area)
        .with(|node| {
            node.padding = UiRect { left: px(inset), right: px(area.height() + 4.0), ..default() }
        })
        .rounded(14.0)
        .filled(Paint::Card)
        .bordered(2.0, if is_lit { Paint::Accent } else { Paint::Card })
        .child(stone(color, stone_side))
        .child(words)
        .child(clock_beside)
}
