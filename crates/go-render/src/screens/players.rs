//! Each player's name, state and clock. The lid on the card is a sprite of the board's.

use go_app::{Place, Presence};
use go_core::{Outcome, Score};
use go_session::View;

use crate::{prelude::*, ui::widget::name};

/// What a clock takes of the card's width.
const CLOCK_WIDTH: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    for color in Side::BOTH {
        app.add_card(Slot::Window, move |app: Res<Controller>, layout: Res<Layout>| {
            let view = app.view().filter(|_| app.screen() != Screen::Lesson)?;
            Some(player(&app, &view, color, layout.players[color]))
        });
    }
}

fn player(app: &Controller, view: &View, color: Side, area: Rect) -> Widget {
    let has_won = matches!(view.phase(), Phase::Over(Outcome::Win(winner, _)) if winner == color);
    let is_lit = has_won || app.side_to_act() == Some(color);
    let is_narrow = area.width() < 380.0;
    let inset = if is_narrow { 10.0 } else { 16.0 };
    let stone_side = if is_narrow { 28.0 } else { (area.height() * 0.6).min(40.0) };

    let clock = view.clocks().map(|clocks| {
        let size = if is_narrow { 15.0 } else { 22.0 };
        match clocks[color] {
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
    let state = state(app, view, color, has_won);
    let size =
        if is_narrow || area.height() < 96.0 && clock_beside.is_some() { 12.0 } else { 14.0 };
    let state = match area.height() < 72.0 {
        true => text(Type::QUIET.sized(size - 1.0), shortened(&state, room / (size - 1.0))),
        false => text(Type::QUIET.sized(size), state),
    };
    let player = app.wording().ranked_player(view.details(), color);
    // A low card has two lines, and a long name takes both.
    let state =
        (area.height() >= 72.0 || 13.0 * go_words::width_in_ems(&player) <= room).then_some(state);
    let name = name(Type::TITLE, &player, room);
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

fn state(app: &Controller, view: &View, color: Side, has_won: bool) -> String {
    let words = app.language();
    let captured = view.stones_shown().captures(color);
    let for_white = |points: &Score| color == Side::White && *points != Score::ZERO;
    let presence = app.shown_match().and_then(|open| open.invitation()?.presence(color));
    let is_own = app.perspective().is_some_and(|it| it.place() == Place::Seat(color));
    let parts = [
        is_own.then(|| words.player_you()),
        presence.filter(|&it| it != Presence::Here).map(|it| app.wording().presence(it)),
        match view.phase() {
            _ if has_won => Some(words.player_won()),
            _ if app.side_to_act() != Some(color) => None,
            Phase::Replaying => None,
            Phase::Thinking => Some(words.player_thinking()),
            _ => Some(words.player_to_move()),
        },
        (captured > 0).then(|| words.player_captured(captured)),
        view.details().komi().filter(for_white).map(|komi| app.wording().komi(komi)),
        Some(view.details().counting_rules().compensation(view.details().handicap()))
            .filter(for_white)
            .map(|it| words.player_compensation(it)),
    ];
    // A line breaks only between the parts.
    parts.into_iter().flatten().map(|it| it.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(" · ")
}
