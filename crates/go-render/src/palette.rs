//! Every colour that is not in a sprite. Those of the panel follow the theme; the board's do not.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::color::Color;
use go_app::{Theme, Wood};

/// A program has one window, so every widget need not be handed its theme.
static IS_LIGHT: AtomicBool = AtomicBool::new(false);

pub(crate) fn set_theme(theme: Theme) {
    IS_LIGHT.store(theme == Theme::Light, Ordering::Relaxed);
}

pub(crate) fn is_light() -> bool {
    IS_LIGHT.load(Ordering::Relaxed)
}

const fn hex(code: u32) -> Color {
    Color::srgb_u8((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

macro_rules! themed {
    ($($(#[$note:meta])* $name:ident: $dark:literal, $light:literal;)*) => {$(
        $(#[$note])*
        pub(crate) fn $name() -> Color {
            hex(if is_light() { $light } else { $dark })
        }
    )*};
}

themed! {
    background: 0x1b1c20, 0xe9e5dc;
    card: 0x282a31, 0xfaf8f3;
    well: 0x1f2126, 0xffffff;
    button: 0x353943, 0xd8d3c7;
    rule: 0x454a56, 0xb9b4a8;
    text: 0xf2efe6, 0x23211c;
    quiet_text: 0xaaa9a2, 0x55524a;
    disabled_text: 0x6b6d73, 0x969185;
    accent: 0xe2aa4f, 0x8f5a00;
    on_accent: 0x241a08, 0xfffaf0;
    accent_well: 0x3d3322, 0xf7e6c2;
    alert: 0xee6a58, 0xbd3322;
    alert_text: 0xf59b8c, 0xa82a1c;
    alert_well: 0x46282a, 0xf8dcd6;
    good_text: 0x7fd69a, 0x1b7340;
    /// A node that has a comment or marks.
    note: 0x6cb6ff, 0x1668c7;
    /// Between the two stones, so that both show on it.
    graph: 0x636874, 0x9a9da6;
}

pub(crate) const THUMB: Color = hex(0x85868a);
pub(crate) const SCRIM: Color = Color::srgba(0.0, 0.0, 0.0, 0.78);

/// The wood, on average.
pub(crate) const fn board(wood: Wood) -> Color {
    hex(match wood {
        Wood::Maple => 0xe6d0a6,
        Wood::Cherry => 0xcf9161,
        _ => 0xe3b96f,
    })
}

pub(crate) const GLINT: Color = hex(0xe2aa4f);
pub(crate) const LIGHT_WORDS: Color = hex(0xf2efe6);
pub(crate) const DARK_WORDS: Color = hex(0x241a08);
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
