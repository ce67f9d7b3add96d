//! The cards of a match: whose it is, and the latest moves.

use go_session::PlayedMove;

use super::notices::strip;
use crate::prelude::*;

/// The room that one move takes in the list.
const CHIP: Vec2 = Vec2::new(43.0, 56.0);
/// What the other cards, and the words around the list, take of the panel.
const AROUND_MOVES: f32 = 325.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Panel, owner).add_card(Slot::Panel, moves);
}

fn owner(app: Res<Controller>) -> Option<Widget> {
    let change = TextButton::new(app.language().owner_change(), go_app::Purpose::Owner);
    Some(strip(app.whose_game()?, Paint::Card).child(change.compact()))
}

fn moves(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let open = app.shown_match()?;
    let view = app.view()?;
    let is_in_play = view.count().is_none() && view.being_proved().is_empty();
    if !is_in_play || app.unsaved().is_some() || open.invitation().is_some() {
        return None;
    }
    let words = app.language();
    let per_row = ((layout.panel.width() - 40.0) / CHIP.x).max(1.0) as usize;
    // A warning above takes the room of two rows, and so may the coach.
    let is_crowded = !app.troubles().is_empty() || open.coach().advice().any(|it| it.offers_undo());
    let rows = ((layout.panel.height() - AROUND_MOVES) / CHIP.y) as usize;
    let rows = rows
        .checked_sub(2 * usize::from(is_crowded) + usize::from(app.whose_game().is_some()))
        .filter(|&rows| rows > 0)?;
    // Whole rows are dropped, so that a move keeps its column.
    let first_row = (view.number().previous().0 / per_row + 1).saturating_sub(rows);
    let numbers = (first_row * per_row + 1..).take(rows * per_row);
    let played: Vec<_> = numbers.map_while(|number| view.step(MoveNumber(number))).collect();
    let chip = |it: &PlayedMove| chip(it, it.number == view.number(), words.chip_pass());
    let mut list = column(0.0).growing();
    if played.is_empty() {
        list = list.child(text(Type::BODY.painted(Paint::DisabledText), words.no_moves()));
    }
    list = list.child(played.chunks(per_row).map(|played| row(0.0).child(played.iter().map(chip))));
    let file = printable(&open.path().file_name().unwrap_or_default().to_string_lossy());
    let terms = app.wording().terms(view.position().board().size(), view.details());
    let footnote = text(Type::SMALL, format!("{terms}\n{}", words.saved_as(&file)));
    let heading = line(Type::CAPTION, words.moves_heading());
    Some(card(2.0).growing().child([heading, list, footnote]))
}

fn chip(played: &PlayedMove, is_latest: bool, pass: String) -> Widget {
    let color = played.play.color;
    let size = if played.number.0 < 1000 { 12.0 } else { 9.0 };
    let number =
        line(Type::LABEL.sized(size).painted(Paint::Fixed(ink::of(!color))), played.number);
    let ring = block(38.0, 38.0)
        .rounded(19.0)
        .bordered(2.0, if is_latest { Paint::Accent } else { Paint::None });
    let place = played.play.action.point().map_or(pass, |point| point.to_string());
    let place = match played.captured.len() {
        0 => line(Type::QUIET.sized(11.0), place),
        stones => line(Type::LABEL.sized(11.0).painted(Paint::Accent), format!("{place}×{stones}")),
    };
    let chip = block(CHIP.x, CHIP.y).with(|node| node.flex_direction = FlexDirection::Column);
    chip.child(ring.child(stone(color, 31.0).child(number))).child(place)
}
