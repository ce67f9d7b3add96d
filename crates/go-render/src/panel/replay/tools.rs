//! The row that opens a replay's other parts, and the tools for studying.

use bevy::prelude::*;
use go_core::{Action, NodeId, Symbol};
use go_session::Study;

use crate::{
    board,
    canvas::Canvas,
    intent::Intent,
    messages::Messages,
    model::{Question, Tool, Watch},
    palette,
    panel::{
        card::{Card, Source},
        widgets::{Key, Type, Ui, column, row},
    },
};

const ICON: f32 = 30.0;

#[derive(PartialEq)]
pub(in crate::panel) struct Switches([Key; 5]);

impl Card for Switches {
    fn describe(source: &Source<'_>) -> Option<Switches> {
        let studying = &source.model.studying;
        let language = source.model.app.language();
        source.model.app.replaying()?;
        let switch = |label, watch, is_on| Key::new(label, Intent::Watch(watch)).lit_if(is_on);
        Some(Switches([
            switch(language.switch_comment(), Watch::Comment, studying.draft.is_some()),
            switch(language.switch_tools(), Watch::Tools, studying.shows_tools),
            switch(language.switch_numbers(), Watch::Numbers, studying.shows_numbers),
            Key::new(language.switch_owners(), Intent::Ownership)
                .lit_if(source.model.app.shows_ownership()),
            Key::new(language.switch_details(), Intent::Ask(Question::Details)),
        ]))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.small_keys(&self.0);
    }
}

#[derive(PartialEq)]
pub(in crate::panel) struct Tools {
    in_hand: Tool,
    hint: String,
    keys: [Key; 4],
}

impl Card for Tools {
    fn describe(source: &Source<'_>) -> Option<Tools> {
        let studying = &source.model.studying;
        let language = source.model.app.language();
        let replay = source.model.app.replaying().filter(|_| studying.shows_tools)?;
        let view = replay.view();
        let to_move = replay.view().position().to_move();
        let key = |label, study, is_possible: bool| {
            Key::new(label, is_possible.then_some(Intent::Study(study)))
        };
        let turn = match studying.tool {
            Tool::Stone(_) => key(language.tool_turn(), Study::Turn(to_move.opponent()), true),
            _ => key(language.pass(), Study::Play(Action::Pass), true),
        };
        Some(Tools {
            in_hand: studying.tool.clone(),
            hint: match studying.tool {
                Tool::Move => language.tool_move(to_move),
                Tool::Stone(_) => language.tool_stone(to_move),
                _ => language.tool_mark(),
            },
            keys: [
                turn,
                key(language.tool_delete(), Study::Delete, view.node() != NodeId::ROOT),
                key(language.tool_undo(), Study::Undo, view.can_undo()),
                key(language.tool_redo(), Study::Redo, replay.can_redo()),
            ],
        })
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let marks =
            [Symbol::Triangle, Symbol::Square, Symbol::Circle, Symbol::Cross].map(Tool::Mark);
        let tools =
            [Tool::Move].into_iter().chain(go_core::Color::BOTH.map(Tool::Stone)).chain(marks);
        ui.nest(column(6.0), |ui| {
            ui.nest(row(6.0), |ui| {
                for tool in tools.chain([Tool::Letter, Tool::Number]) {
                    let intent = Some(Intent::Watch(Watch::Take(tool.clone())));
                    ui.option(tool == self.in_hand, intent, |ui| {
                        icon(ui, &tool, source.layout.unit)
                    });
                }
            });
            ui.small_keys(&self.keys);
            ui.nest(Node { justify_content: JustifyContent::Center, ..row(0.0) }, |ui| {
                ui.line(Type::small(), &self.hint);
            });
        });
    }
}

fn icon(ui: &mut Ui<'_, '_, '_>, tool: &Tool, unit: f32) {
    let symbol = match tool {
        Tool::Move => {
            ui.stone(go_core::Color::Black, 18.0)
                .insert(UiTransform::from_translation(Val2::px(3, -3)));
            ui.stone(go_core::Color::White, 18.0)
                .insert(UiTransform::from_translation(Val2::px(-3, 3)));
            return;
        }
        Tool::Stone(color) => {
            ui.stone(*color, 24.0);
            return;
        }
        Tool::Mark(symbol) => symbol.clone(),
        Tool::Letter => Symbol::Label("A".into()),
        Tool::Number => Symbol::Label("1".into()),
    };
    let shape = board::symbol(
        &symbol,
        Vec2::splat(ICON / 2.0 * unit).round(),
        ICON * 1.1 * unit,
        palette::text(),
    );
    ui.add((Canvas(vec![shape]), Node { width: px(ICON), height: px(ICON), ..default() }));
}
