//! The panels' toolkit, on Bevy UI.
//!
//! A card is a system that describes a [`Widget`] from the controller. Only the nodes that differ
//! from its last description are touched, so typing, dragging and focus outlive any change.

mod buttons;
mod cards;
mod fields;
mod focus;
mod gestures;
mod nodes;
mod theme;
pub(crate) mod widget;

use bevy::prelude::*;

pub use self::theme::Theme;
pub(crate) use self::{
    buttons::{Emphasis, TextButton},
    cards::{AddCard, ScrollToTop, Slot},
    fields::Fields,
    gestures::notches,
    theme::Paint,
    widget::{Type, Widget},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, cards::plugin, buttons::plugin)).add_plugins((
        fields::plugin,
        focus::plugin,
        gestures::plugin,
    ));
}
