//! The row that opens a replay's other parts, and the tools for studying.

use go_app::Tool;
use go_core::Symbol;

use super::{ReplayPanel, commentary::Comment};
use crate::{prelude::*, ui::widget::picture};

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Foot, switches).add_card(Slot::Foot, tools);
}

fn switches(
    app: Res<Controller>,
    panel: Res<ReplayPanel>,
    comment: Res<Comment>,
) -> Option<Widget> {
    app.shown_replay()?;
    let words = app.language();
    let switch = |label, intent, is_on| TextButton::new(label, Intent::Replay(intent)).on(is_on);
    Some(TextButton::tight_row([
        switch(words.switch_comment(), ReplayIntent::ToggleComment, comment.is_edited),
        switch(words.switch_tools(), ReplayIntent::ToggleTools, panel.shows_tools),
        switch(words.switch_numbers(), ReplayIntent::ToggleNumbers, panel.shows_numbers),
        TextButton::new(words.switch_owners(), UserAction::ToggleOwnership)
            .on(app.shows_ownership()),
        TextButton::new(words.switch_details(), Intent::Ask(Dialog::Details)),
        TextButton::new(words.ask(), Intent::Ask(Dialog::Questions)),
    ]))
}

fn tools(app: Res<Controller>, panel: Res<ReplayPanel>) -> Option<Widget> {
    if !panel.shows_tools {
        return None;
    }
    let toolbox = app.shown_replay()?.toolbox(app.language());
    let tools = toolbox.tools.map(|(tool, offer)| TextButton::from(offer).showing(icon(&tool)));
    let edits = [toolbox.turn, toolbox.delete, toolbox.undo, toolbox.redo].map(TextButton::from);
    let correct = TextButton::new(app.language().correct(), Intent::Ask(Dialog::Correct));
    let for_problems = toolbox.problems.map(TextButton::from).into_iter().chain([correct]);
    Some(
        column(6.0)
            .child(row(6.0).child(tools))
            .child(TextButton::small_row(edits))
            .child(TextButton::tight_row(for_problems))
            .child(text(Type::SMALL.centered(), toolbox.advice)),
    )
}

fn icon(tool: &Tool) -> Widget {
    let outline = |radius| block(17.0, 17.0).rounded(radius).bordered(2.0, Paint::Text);
    let corner = |color, offset| {
        stone(color, 16.0).at(Rect::from_corners(Vec2::splat(offset), Vec2::splat(offset + 16.0)))
    };
    match *tool {
        Tool::Stone(color) => stone(color, 24.0),
        Tool::Mark(Symbol::Triangle) => picture(Picture::Triangle, Paint::Text, 24.0),
        Tool::Mark(Symbol::Square) => outline(0.0),
        Tool::Mark(Symbol::Circle) => outline(9.0),
        Tool::Mark(_) => picture(Picture::Cross, Paint::Text, 24.0),
        Tool::Letter => line(Type::TITLE, "A"),
        Tool::Number => line(Type::TITLE, "1"),
        _ => block(26.0, 26.0).child([corner(Side::Black, 0.0), corner(Side::White, 10.0)]),
    }
}
