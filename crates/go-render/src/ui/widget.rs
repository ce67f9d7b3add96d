//! A piece of a panel as plain data, and the ways to put one together. Lengths are in units.

use bevy::{prelude::*, text::FontWeight};
use go_core::{Board, Color as Side};
use go_words::{shortened, width_in_ems};

use super::theme::Paint;
use crate::{
    art::Picture,
    intent::{Field, Intent, Pad},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Widget {
    pub(crate) node: Node,
    pub(super) look: Look,
    pub(super) kind: Kind,
    pub(super) children: Vec<Widget>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Look {
    pub(super) fill: Paint,
    pub(super) border: Paint,
    pub(super) border_width: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Plain,
    Text {
        text: String,
        style: Type,
        wraps: bool,
    },
    Picture {
        picture: Picture,
        tint: Paint,
        is_flipped: bool,
    },
    Bitmap(Handle<Image>),
    /// A small picture of a board, and its side.
    Thumbnail(Box<Board>, f32),
    /// The name is for screen readers. With no intent, the button is disabled.
    Button {
        name: String,
        intent: Option<Intent>,
    },
    Field {
        field: Field,
        name: String,
        takes_focus: bool,
    },
    Pad(Pad),
    /// The Tab key stays inside it.
    Modal,
}

/// A style of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    pub(crate) size: f32,
    pub(crate) weight: FontWeight,
    pub(crate) paint: Paint,
    pub(crate) justify: Justify,
    /// From one line to the next, as a multiple of the size.
    pub(crate) leading: f32,
}

impl Type {
    pub(crate) const BODY: Type = Type {
        size: 15.0,
        weight: FontWeight::NORMAL,
        paint: Paint::Text,
        justify: Justify::Left,
        leading: 1.36,
    };
    pub(crate) const QUIET: Type = Type::BODY.painted(Paint::QuietText);
    pub(crate) const SMALL: Type = Type::QUIET.sized(13.0);
    pub(crate) const LABEL: Type = Type { weight: FontWeight::SEMIBOLD, ..Type::BODY };
    pub(crate) const CAPTION: Type = Type::LABEL.sized(14.0).painted(Paint::QuietText);
    pub(crate) const TITLE: Type = Type::LABEL.sized(17.0);
    pub(crate) const HEADING: Type = Type { weight: FontWeight::BOLD, ..Type::BODY.sized(21.0) };

    pub(crate) const fn sized(self, size: f32) -> Type {
        Type { size, ..self }
    }

    pub(crate) const fn painted(self, paint: Paint) -> Type {
        Type { paint, ..self }
    }

    pub(crate) const fn centered(self) -> Type {
        Type { justify: Justify::Center, ..self }
    }
}

pub(crate) fn row(gap: f32) -> Widget {
    Widget::default().with(|node| {
        node.align_items = AlignItems::Center;
        node.column_gap = px(gap);
    })
}

pub(crate) fn column(gap: f32) -> Widget {
    Widget::default().with(|node| {
        node.flex_direction = FlexDirection::Column;
        node.row_gap = px(gap);
        node.min_width = px(0);
    })
}

pub(crate) fn card(gap: f32) -> Widget {
    column(gap).padded(20.0, 14.0).rounded(14.0).filled(Paint::Card)
}

/// A box of a fixed size, with its children in the middle.
pub(crate) fn block(width: f32, height: f32) -> Widget {
    row(0.0).justified(JustifyContent::Center).width(width).height(height)
}

/// Text that wraps, and so takes whatever width it is given. Empty text takes no room.
pub(crate) fn text(style: Type, text: impl Into<String>) -> Widget {
    let text = text.into();
    let display = if text.is_empty() { Display::None } else { Display::Flex };
    let node = Node { display, width: percent(100), min_width: px(0), ..default() };
    Widget { node, kind: Kind::Text { text, style, wraps: true }, ..default() }
}

/// Text that stays on one line.
pub(crate) fn line(style: Type, text: impl ToString) -> Widget {
    let node = Node { flex_shrink: 0.0, ..default() };
    Widget { node, kind: Kind::Text { text: text.to_string(), style, wraps: false }, ..default() }
}

/// A name in one line if it fits `width`, and otherwise in two of smaller letters.
pub(crate) fn name(style: Type, name: &str, width: f32) -> Widget {
    let fitting = (width / width_in_ems(name)).floor();
    if fitting >= 13.0 {
        return line(style.sized(style.size.min(fitting)), name);
    }
    text(Type { leading: 1.15, ..style.sized(12.0) }, shortened(name, 1.6 * width / 12.0))
}

pub(crate) fn picture(picture: Picture, tint: Paint, side: f32) -> Widget {
    Widget { kind: Kind::Picture { picture, tint, is_flipped: false }, ..block(side, side) }
}

pub(crate) fn stone(color: Side, side: f32) -> Widget {
    picture(Picture::stone(color, 0), Paint::Fixed(Color::WHITE), side)
}

pub(crate) fn bitmap(image: Handle<Image>, size: Vec2) -> Widget {
    Widget { kind: Kind::Bitmap(image), ..block(size.x, size.y) }
}

pub(crate) fn thumbnail(board: &Board, side: f32) -> Widget {
    Widget {
        kind: Kind::Thumbnail(Box::new(board.clone()), side),
        ..block(side, side).rounded(6.0)
    }
}

impl Widget {
    /// Adds one child, none (an `Option`) or many.
    pub(crate) fn child(mut self, children: impl IntoIterator<Item = Widget>) -> Widget {
        self.children.extend(children);
        self
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut Node)) -> Widget {
        change(&mut self.node);
        self
    }

    pub(crate) fn width(self, width: f32) -> Widget {
        self.with(|node| node.width = px(width)).with(|node| node.flex_shrink = 0.0)
    }

    pub(crate) fn height(self, height: f32) -> Widget {
        self.with(|node| node.height = px(height)).with(|node| node.flex_shrink = 0.0)
    }

    /// Takes the room that its siblings leave.
    pub(crate) fn growing(self) -> Widget {
        self.with(|node| node.flex_grow = 1.0)
    }

    /// Shares a row equally with those of its siblings that do too.
    pub(crate) fn sharing(self) -> Widget {
        self.growing().with(|node| node.flex_basis = px(0)).with(|node| node.min_width = px(0))
    }

    /// Lies on this part of its parent, whatever its siblings do.
    pub(crate) fn at(self, area: Rect) -> Widget {
        self.width(area.width()).height(area.height()).with(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(area.min.x);
            node.top = px(area.min.y);
        })
    }

    pub(crate) fn padded(self, across: f32, down: f32) -> Widget {
        self.with(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub(crate) fn rounded(self, radius: f32) -> Widget {
        self.with(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn justified(self, justify: JustifyContent) -> Widget {
        self.with(|node| node.justify_content = justify)
    }

    pub(crate) fn clipping(self) -> Widget {
        self.with(|node| node.overflow = Overflow::clip())
    }

    pub(crate) fn filled(self, fill: Paint) -> Widget {
        Widget { look: Look { fill, ..self.look }, ..self }
    }

    pub(crate) fn bordered(self, border_width: f32, border: Paint) -> Widget {
        Widget { look: Look { border, border_width, ..self.look }, ..self }
    }

    /// Mirrors a picture from left to right.
    pub(crate) fn flipped(mut self, flips: bool) -> Widget {
        if let Kind::Picture { is_flipped, .. } = &mut self.kind {
            *is_flipped = flips;
        }
        self
    }

    /// Makes it a button, which screen readers call `name`.
    pub(crate) fn pressable(
        self,
        name: impl Into<String>,
        intent: impl Into<Option<Intent>>,
    ) -> Widget {
        Widget { kind: Kind::Button { name: name.into(), intent: intent.into() }, ..self }
    }

    /// Makes it report what the pointer does on it.
    pub(crate) fn sensing(self, pad: Pad) -> Widget {
        Widget { kind: Kind::Pad(pad), ..self }
    }

    pub(crate) fn modal(self) -> Widget {
        Widget { kind: Kind::Modal, ..self }
    }
}

impl IntoIterator for Widget {
    type Item = Widget;
    type IntoIter = std::iter::Once<Widget>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}
