//! The row that opens a replay's other parts, and the tools for studying.

use go_app::Tool;
use go_core::{NodeId, Symbol};
use go_tutor::Marking;

use super::{ReplayIntent, ReplayPanel, commentary::Comment};
use crate::{prelude::*, ui::widget::picture};

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Foot, switches).add_card(Slot::Foot, tools);
}

fn switches(
    app: Res<Controller>,
    panel: Res<ReplayPanel>,
    comment: Res<Comment>,
) -> Option<Widget> {
    let words = app.shown_replay().map(|_| app.language())?;
    let switch = |label, intent, is_on| TextButton::new(label, Intent::Replay(intent)).on(is_on);
    Some(TextButton::tight_row([
        switch(words.switch_comment(), ReplayIntent::ToggleComment, comment.is_edited),
        switch(words.switch_tools(), ReplayIntent::ToggleTools, panel.shows_tools),
        switch(words.switch_numbers(), ReplayIntent::ToggleNumbers, panel.shows_numbers),
        TextButton::new(words.switch_owners(), UserAction::ToggleOwnership)
            .on(app.shows_ownership()),
        TextButton::new(words.switch_details(), Intent::Ask(Dialog::Details)),
    ]))
}

fn tools(app: Res<Controller>, panel: Res<ReplayPanel>) -> Option<Widget> {
    let open = app.shown_replay().filter(|_| panel.shows_tools)?;
    let view = open.replay().view();
    let words = app.language();
    let to_move = view.position().to_move();
    let study = |label, study| TextButton::new(label, UserAction::Study(study));
    let pass = TextButton::new(words.tool_pass(), UserAction::Command(Command::Pass));
    let (turn, hint) = match open.tool() {
        Tool::Move => (pass, words.tool_move(to_move)),
        Tool::Stone(_) => {
            (study(words.tool_turn(), Study::Turn(!to_move)), words.tool_stone(to_move))
        }
        _ => (pass, words.tool_mark()),
    };
    let edits = [
        turn,
        study(words.tool_delete(), Study::Delete).enabled(view.node() != NodeId::ROOT),
        study(words.tool_undo(), Study::Undo).enabled(view.can_undo()),
        study(words.tool_redo(), Study::Redo).enabled(open.replay().can_redo()),
    ];
    let mark = |label, marking| {
        let button = TextButton::new(label, UserAction::MarkLine(marking));
        button.on(Marking::of(view.comment()) == Some(marking)).enabled(view.last_step().is_some())
    };
    let for_problems = [
        mark(words.tool_right(), Marking::Right),
        mark(words.tool_wrong(), Marking::Wrong),
        study(words.tool_new_problem(), Study::NewProblem),
        TextButton::new(words.tool_try(), UserAction::TryProblems),
        TextButton::new(words.correct(), Intent::Ask(Dialog::Correct)),
    ];
    let outline = |radius| block(17.0, 17.0).rounded(radius).bordered(2.0, Paint::Text);
    let corner = |color, offset| {
        stone(color, 16.0).at(Rect::from_corners(Vec2::splat(offset), Vec2::splat(offset + 16.0)))
    };
    let pair = block(26.0, 26.0).child([corner(Side::Black, 0.0), corner(Side::White, 10.0)]);
    let tools = [
        (Tool::Move, "move", pair),
        (Tool::Stone(Side::Black), "black", stone(Side::Black, 24.0)),
        (Tool::Stone(Side::White), "white", stone(Side::White, 24.0)),
        (Tool::Mark(Symbol::Triangle), "triangle", picture(Picture::Triangle, Paint::Text, 24.0)),
        (Tool::Mark(Symbol::Square), "square", outline(0.0)),
        (Tool::Mark(Symbol::Circle), "circle", outline(9.0)),
        (Tool::Mark(Symbol::Cross), "cross", picture(Picture::Cross, Paint::Text, 24.0)),
        (Tool::Letter, "letter", line(Type::TITLE, "A")),
        (Tool::Number, "number", line(Type::TITLE, "1")),
    ];
    let tools = tools.map(|(tool, name, icon)| {
        let is_in_hand = tool == *open.tool();
        TextButton::new(words.tool_name(name), UserAction::SelectTool(tool))
            .on(is_in_hand)
            .showing(icon)
    });
    Some(
        column(6.0)
            .child(row(6.0).child(tools))
            .child(TextButton::small_row(edits))
            .child(TextButton::tight_row(for_problems))
            .child(text(Type::SMALL.centered(), hint)),
    )
}
