//! The colours of what is drawn on the wood. Unlike the panels, they do not follow the theme.

use bevy::color::Color;

pub(crate) const fn hex(code: u32) -> Color {
    Color::srgb_u8((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

pub(crate) const GLINT: Color = hex(0xe2aa4f);
pub(crate) const LIGHT_WORDS: Color = hex(0xf2efe6);
pub(crate) const DARK_WORDS: Color = hex(0x241a08);
pub(crate) const EDGE: Color = hex(0x8f5f27);
pub(crate) const COORDINATE: Color = hex(0x5c4018);
pub(crate) const ANNOUNCEMENT: Color = hex(0xffe9b8);
pub(crate) const LIT: Color = hex(0xfff06a);
pub(crate) const VARIATION: Color = hex(0x2b7de0);
pub(crate) const BEST: Color = hex(0x1f9d55);
pub(crate) const FAIR: Color = hex(0x74a82c);
pub(crate) const DOUBTFUL: Color = hex(0xb98a00);
pub(crate) const POOR: Color = hex(0xe0701c);
pub(crate) const REFUSAL: Color = hex(0xa82a1c);
pub(crate) const ALERT: Color = hex(0xe0402e);

/// For small pictures of a board, which look the same in every theme.
pub(crate) const WOOD: Color = hex(0xe3b96f);
pub(crate) const PALE_WOOD: Color = hex(0xe6d0a6);

pub(crate) const fn rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::srgb_u8(red, green, blue)
}

/// For a mark that belongs to one side, or that must show on a stone of the other.
pub(crate) const fn of(side: go_core::Color) -> Color {
    match side {
        go_core::Color::Black => hex(0x17181b),
        go_core::Color::White => hex(0xfbfaf5),
    }
}
