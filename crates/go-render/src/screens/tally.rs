//! The table of the count, running up as the board fills.

use go_app::{Block, TallyRow};
use go_core::ByColor;

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Panel, tally);
}

fn tally(app: Res<Controller>, page: Res<Described>, scene: Res<Scene>) -> Option<Widget> {
    let Some(Block::Count { verdict, notes }) =
        page.panel.iter().find(|it| matches!(it, Block::Count { .. }))
    else {
        return None;
    };
    let view = app.view()?;
    let count = view.count()?;
    let wording = app.wording();
    let tallies = ByColor::from_fn(|color| scene.tally(count, color));
    let is_counting = tallies != ByColor::from_fn(|color| count.tally(color));
    let verdict = if is_counting { app.language().still_counting() } else { verdict.clone() };
    let table_row = |label: Widget, cell: &dyn Fn(Side) -> Widget| {
        row(0.0)
            .child(label.sharing())
            .child(Side::BOTH.map(|color| block(72.0, 26.0).child(cell(color))))
    };
    let figures = |it: &TallyRow, label, figure| {
        table_row(text(label, &it.label), &|color| line(figure, &it.figures[color]))
    };
    let rows = wording.tally(tallies);
    let (total, parts) = rows.split_last()?;
    let verdict = text(Type::HEADING.sized(17.0).painted(Paint::Accent).centered(), verdict);
    let banner =
        row(0.0).padded(9.0, 9.0).rounded(10.0).filled(Paint::AccentBackground).child(verdict);
    let table = column(3.0)
        .child(table_row(text(Type::SMALL, wording.count_heading(count)), &|color| {
            stone(color, 24.0)
        }))
        .child(parts.iter().map(|part| figures(part, Type::QUIET, Type::BODY.sized(17.0))))
        .child(row(0.0).height(1.0).filled(Paint::Divider))
        .child(figures(total, Type::LABEL, Type::HEADING.sized(22.0)));

    Some(card(8.0).child(table).child(banner).child(text(Type::SMALL, notes)))
}
