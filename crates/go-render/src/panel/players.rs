//! A player's name, state and clock. The lid on the card is painted with the stones that fly to it.

use bevy::prelude::*;
use go_core::{Outcome, Score};
use go_session::Phase;
use go_words::shortened;

use super::{
    card::{Card, Source},
    widgets::{Type, Ui, column, row, share},
};
use crate::{messages::Messages, palette};

/// What a clock takes of the card's width.
const DIAL: f32 = 110.0;

#[derive(PartialEq)]
pub(super) struct Player<const IS_BLACK: bool> {
    name: String,
    state: String,
    /// To move, or the winner.
    is_lit: bool,
    /// With whether its time is short.
    dial: Option<(String, bool)>,
    size: Vec2,
}

impl<const IS_BLACK: bool> Player<IS_BLACK> {
    const COLOR: go_core::Color =
        if IS_BLACK { go_core::Color::Black } else { go_core::Color::White };

    fn has_dial_beside(&self) -> bool {
        self.dial.is_some() && !self.is_narrow()
    }

    /// Short time is told by a sign as well as by colour.
    fn dial(&self, ui: &mut Ui<'_, '_, '_>, size: f32) {
        match &self.dial {
            Some((dial, true)) => {
                ui.line(Type::title().sized(size).colored(palette::alert()), format!("! {dial}"))
            }
            Some((dial, false)) => {
                ui.line(if self.is_lit { Type::title() } else { Type::quiet() }.sized(size), dial)
            }
            None => return,
        };
    }

    fn is_narrow(&self) -> bool {
        self.size.x < 380.0
    }
}

impl<const IS_BLACK: bool> Card for Player<IS_BLACK> {
    const GROWS: bool = true;

    fn describe(source: &Source<'_>) -> Option<Self> {
        let app = &source.model.app;
        let color = Self::COLOR;
        let view = app.view().filter(|_| !source.model.is_learning())?;
        let language = app.language();
        let is_to_move = if app.replaying().is_some() {
            view.position().to_move()
        } else {
            source.model.color_to_place()
        } == color;
        let (is_lit, state) = match view.phase() {
            Phase::Over(Outcome::Win(winner, _)) if winner == color => {
                (true, Some(language.player_won()))
            }
            Phase::Over(_) | Phase::Counting | Phase::Judging => (false, None),
            Phase::Thinking => (is_to_move, is_to_move.then(|| language.player_thinking())),
            Phase::Replaying => (is_to_move, None),
            _ => (is_to_move, is_to_move.then(|| language.player_to_move())),
        };
        let captured = view.position().captures(color);
        let komi = view.details().komi().filter(|&komi| !IS_BLACK && komi != Score::ZERO);
        let compensation = Some(view.details().handicap().compensation())
            .filter(|&points| !IS_BLACK && points != Score::ZERO);
        let parts = [
            state,
            (captured > 0).then(|| language.player_captured(captured)),
            komi.map(|komi| app.wording().komi(komi)),
            compensation.map(|points| language.player_compensation(points)),
        ];
        // A line breaks only between them.
        let state = parts
            .into_iter()
            .flatten()
            .map(|it| it.replace(' ', "\u{a0}"))
            .collect::<Vec<_>>()
            .join(" · ");
        Some(Player {
            name: app.wording().ranked_player(view.details(), color),
            state,
            is_lit,
            dial: view.clocks().map(|it| (it[color].to_string(), it[color].is_short())),
            size: source.layout.players[color].size(),
        })
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let (inset, stone) =
            if self.is_narrow() { (10.0, 28.0) } else { (16.0, (self.size.y * 0.6).min(40.0)) };
        let node = Node {
            height: px(self.size.y),
            padding: UiRect { left: px(inset), right: px(self.size.y + 4.0), ..default() },
            border: ui.border(2.0),
            border_radius: BorderRadius::all(px(14)),
            ..row(inset)
        };
        let border =
            BorderColor::all(if self.is_lit { palette::accent() } else { palette::card() });
        ui.nest((node, border, BackgroundColor(palette::card())), |ui| {
            ui.stone(Self::COLOR, stone);
            ui.nest(
                Node { overflow: Overflow::clip(), max_height: percent(100), ..share(column(0.0)) },
                |ui| {
                    let room = self.size.x
                        - self.size.y
                        - 2.0 * inset
                        - stone
                        - if self.has_dial_beside() { DIAL } else { 0.0 };
                    let is_low = self.size.y < 72.0;
                    let title =
                        if is_low && self.is_narrow() { Type::label() } else { Type::title() };
                    ui.line(title, shortened(&self.name, room / title.0));
                    if self.dial.is_some() && !self.has_dial_beside() {
                        self.dial(ui, 15.0);
                    } else if is_low && !self.state.is_empty() {
                        let size = if self.is_narrow() { 11.0 } else { 13.0 };
                        ui.line(Type::quiet().sized(size), shortened(&self.state, room / size));
                    } else if !self.state.is_empty() {
                        ui.text(
                            Type::quiet().sized(
                                if self.is_narrow() || self.dial.is_some() && self.size.y < 96.0 {
                                    12.0
                                } else {
                                    14.0
                                },
                            ),
                            &self.state,
                        );
                    }
                },
            );
            if self.has_dial_beside() {
                self.dial(ui, 22.0);
            }
        });
    }
}
