//! The few pieces that every card is made of.

mod buttons;

use bevy::{
    prelude::*,
    text::{FontWeight, LineHeight},
};

pub(super) use self::buttons::{Emphasis, Key, plugin};
use crate::{
    art::{Art, Picture},
    palette,
};

/// A size, a weight and a colour of text.
#[derive(Clone, Copy)]
pub(super) struct Type(pub(super) f32, pub(super) FontWeight, pub(super) Color);

impl Type {
    pub(super) fn title() -> Type {
        Type(17.0, FontWeight::SEMIBOLD, palette::text())
    }

    pub(super) fn label() -> Type {
        Type(15.0, FontWeight::SEMIBOLD, palette::text())
    }

    pub(super) fn body() -> Type {
        Type(15.0, FontWeight::NORMAL, palette::text())
    }

    pub(super) fn quiet() -> Type {
        Type(15.0, FontWeight::NORMAL, palette::quiet_text())
    }

    pub(super) fn small() -> Type {
        Type(13.0, FontWeight::NORMAL, palette::quiet_text())
    }

    pub(super) const fn sized(self, size: f32) -> Type {
        Type(size, self.1, self.2)
    }

    pub(super) const fn colored(self, color: Color) -> Type {
        Type(self.0, self.1, color)
    }
}

pub(super) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

pub(super) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), min_width: px(0), ..default() }
}

/// One of several that share a row equally.
pub(super) fn share(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..node }
}

pub(super) fn centered(width: Val, height: f32) -> Node {
    Node {
        width,
        height: px(height),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(10)),
        ..row(0.0)
    }
}

pub(super) fn card(node: Node, color: Color) -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(20), px(14)),
        border_radius: BorderRadius::all(px(14)),
        flex_grow: 1.0,
        ..node
    };
    (node, BackgroundColor(color))
}

/// Adds children to one node.
pub(super) struct Ui<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    pub(super) art: &'a Art,
    unit: f32,
    parent: Entity,
}

impl<'a, 'w, 's> Ui<'a, 'w, 's> {
    pub(super) fn new(
        commands: &'a mut Commands<'w, 's>,
        art: &'a Art,
        unit: f32,
        parent: Entity,
    ) -> Self {
        Ui { commands, art, unit, parent }
    }

    /// A border of about `width`, in whole pixels: a fraction of one would break up.
    pub(super) fn border(&self, width: f32) -> UiRect {
        px((width * self.unit).round().max(1.0) / self.unit + 0.01).all()
    }

    pub(super) fn add(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.parent)))
    }

    pub(super) fn nest(
        &mut self,
        bundle: impl Bundle,
        fill: impl FnOnce(&mut Ui<'_, 'w, 's>),
    ) -> EntityCommands<'_> {
        let entity = self.add(bundle).id();
        fill(&mut Ui::new(self.commands, self.art, self.unit, entity));
        self.commands.entity(entity)
    }

    /// Text that wraps, and so takes whatever width it is given.
    pub(super) fn text(
        &mut self,
        Type(size, weight, color): Type,
        text: impl Into<String>,
    ) -> EntityCommands<'_> {
        // Dark text on a light ground comes out thinner than the other way round.
        let weight = FontWeight(weight.0 + if palette::is_light() { 100 } else { 0 });
        let font = self.art.font(size, weight);
        let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
        self.add((
            Text::new(text),
            font,
            TextColor(color),
            layout,
            LineHeight::RelativeToFont(1.36),
            Node { width: percent(100), min_width: px(0), ..default() },
        ))
    }

    /// Text that stays on one line.
    pub(super) fn line(&mut self, style: Type, text: impl Into<String>) -> EntityCommands<'_> {
        let mut line = self.text(style, text);
        line.insert((TextLayout::no_wrap(), Node { flex_shrink: 0.0, ..default() }));
        line
    }

    pub(super) fn stone(&mut self, color: go_core::Color, side: f32) -> EntityCommands<'_> {
        let image = self.art.image(Picture::stone(color, 0));
        self.add((image, Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }))
    }
}
