//! Every colour that is not in a sprite.

use bevy::color::Color;

const fn hex(code: u32) -> Color {
    Color::srgb_u8((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

pub(crate) const BACKGROUND: Color = hex(0x1b1c20);
pub(crate) const CARD: Color = hex(0x282a31);
pub(crate) const WELL: Color = hex(0x1f2126);
pub(crate) const BUTTON: Color = hex(0x353943);
pub(crate) const RULE: Color = hex(0x454a56);
pub(crate) const TEXT: Color = hex(0xf2efe6);
pub(crate) const QUIET_TEXT: Color = hex(0xaaa9a2);
pub(crate) const DISABLED_TEXT: Color = hex(0x6b6d73);
pub(crate) const ACCENT: Color = hex(0xe2aa4f);
pub(crate) const ON_ACCENT: Color = hex(0x241a08);
pub(crate) const ACCENT_WELL: Color = hex(0x3d3322);
pub(crate) const ALERT: Color = hex(0xee6a58);
pub(crate) const ALERT_TEXT: Color = hex(0xf59b8c);
pub(crate) const ALERT_WELL: Color = hex(0x46282a);
pub(crate) const GOOD_TEXT: Color = hex(0x7fd69a);
/// A node that has a comment or marks.
pub(crate) const NOTE: Color = hex(0x6cb6ff);
/// Between the two stones, so that both show on it.
pub(crate) const GRAPH: Color = hex(0x636874);
pub(crate) const SCRIM: Color = Color::srgba(0.0, 0.0, 0.0, 0.78);

/// The wood, on average.
pub(crate) const BOARD: Color = hex(0xe3b96f);
pub(crate) const BOARD_EDGE: Color = hex(0x8f5f27);
pub(crate) const BOARD_LINE: Color = hex(0x35240e);
pub(crate) const COORDINATE: Color = hex(0x5c4018);
pub(crate) const ANNOUNCEMENT: Color = hex(0xffe9b8);
pub(crate) const VARIATION: Color = hex(0x2b7de0);
pub(crate) const BEST: Color = hex(0x1f9d55);
pub(crate) const REFUSAL: Color = hex(0xa82a1c);
pub(crate) const BOARD_ALERT: Color = hex(0xe0402e);

/// A mark that belongs to one side, or that must show on a stone of the other.
pub(crate) const fn ink(color: go_core::Color) -> Color {
    match color {
        go_core::Color::Black => hex(0x17181b),
        go_core::Color::White => hex(0xfbfaf5),
    }
}
