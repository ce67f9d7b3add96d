//! The judge's best moves in the position that is shown, as a table.

use crate::prelude::*;

/// The table always has this many rows, so that nothing under it jumps while the judge thinks.
const ROWS: usize = 3;
const ROW_HEIGHT: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Panel, analysis);
}

fn analysis(app: Res<Controller>) -> Option<Widget> {
    let open = app.shown_replay().filter(|open| open.is_analysing())?;
    let card = card(0.0).padded(20.0, 10.0);
    if let Some(failure) = open.analysis_failure() {
        return Some(card.child(text(Type::SMALL.painted(Paint::AlertText), printable(failure))));
    }
    let mover = open.replay().view().position().to_move();
    let table = open.analysis().map(|it| app.wording().candidates(it, mover)).unwrap_or_default();
    let rows = table.into_iter().take(1 + ROWS).enumerate().map(|(index, cells)| {
        let style = if index == 0 { Type::SMALL } else { Type::BODY.sized(14.0) };
        let [play, figures @ ..] = cells;
        let name = row(6.0).sharing().child((index > 0).then(|| stone(mover, 12.0)));
        row(0.0)
            .height(ROW_HEIGHT)
            .child(name.child(line(style, play)))
            .child(figures.map(|it| figure(style, it)))
    });
    let waiting =
        open.analysis().is_none().then(|| line(Type::SMALL, app.language().analysis_running()));
    Some(card.child(column(0.0).height(ROW_HEIGHT * (1 + ROWS) as f32).child(rows).child(waiting)))
}

/// A cell of a table, with its words at the right.
pub(super) fn figure(style: Type, words: String) -> Widget {
    row(0.0).sharing().justified(JustifyContent::End).child(line(style, words))
}
