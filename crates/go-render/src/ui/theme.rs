//! The panels' colours.

use bevy::prelude::*;

use crate::{
    board::ink::hex,
    controller::{Controller, Follow},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Theme::DARK).add_systems(Update, follow_settings.in_set(Follow));
}

macro_rules! colors {
    ($(#[$note:meta] $field:ident, $Paint:ident: $dark:literal, $light:literal;)*) => {
        /// The colours of the game's panels. They are redrawn when it changes, and it is replaced
        /// when the player chooses another theme in the settings.
        #[derive(Resource, Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct Theme {
            $(#[$note] pub $field: Color,)*
        }

        /// A colour, by its job in the theme.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub(crate) enum Paint {
            #[default]
            None,
            Fixed(Color),
            $($Paint,)*
        }

        impl Theme {
            const DARK: Theme = Theme { $($field: hex($dark),)* };
            const LIGHT: Theme = Theme { $($field: hex($light),)* };

            pub(crate) fn color(&self, paint: Paint) -> Color {
                match paint {
                    Paint::None => Color::NONE,
                    Paint::Fixed(color) => color,
                    $(Paint::$Paint => self.$field,)*
                }
            }
        }
    };
}

colors! {
    /// Behind everything.
    background, Background: 0x1b1c20, 0xe9e5dc;
    /// The cards that the panels are made of.
    card, Card: 0x282a31, 0xfaf8f3;
    /// Text fields.
    field, Field: 0x1f2126, 0xffffff;
    /// Ordinary buttons.
    button, Button: 0x353943, 0xd8d3c7;
    /// Buttons that cannot be pressed.
    disabled_button, DisabledButton: 0x24262c, 0xe3ded3;
    /// Borders and dividing lines.
    divider, Divider: 0x454a56, 0xb9b4a8;
    /// Ordinary text.
    text, Text: 0xf2efe6, 0x23211c;
    /// Text that matters less.
    quiet_text, QuietText: 0xaaa9a2, 0x55524a;
    /// The labels of what cannot be pressed.
    disabled_text, DisabledText: 0x6b6d73, 0x969185;
    /// What is chosen or suggested.
    accent, Accent: 0xe2aa4f, 0x8f5a00;
    /// Text on the accent or on an alert.
    on_accent, OnAccent: 0x241a08, 0xfffaf0;
    /// Behind text in the accent's colour.
    accent_background, AccentBackground: 0x3d3322, 0xf7e6c2;
    /// Danger, and mistakes.
    alert, Alert: 0xee6a58, 0xbd3322;
    /// Text about them.
    alert_text, AlertText: 0xf59b8c, 0xa82a1c;
    /// Behind such text.
    alert_background, AlertBackground: 0x46282a, 0xf8dcd6;
    /// Praise.
    good_text, GoodText: 0x7fd69a, 0x1b7340;
    /// The keyboard's focus, and moves that have a comment.
    note, Note: 0x6cb6ff, 0x1668c7;
    /// The review's graph, on which both black and white must show.
    graph, Graph: 0x636874, 0x9a9da6;
}

fn follow_settings(
    app: Res<Controller>,
    mut theme: ResMut<Theme>,
    mut background: ResMut<ClearColor>,
    mut is_light: Local<bool>,
) {
    let wants_light = app.settings().theme == go_app::Theme::Light;
    if std::mem::replace(&mut *is_light, wants_light) != wants_light {
        *theme = if wants_light { Theme::LIGHT } else { Theme::DARK };
    }
    background.0 = theme.color(Paint::Background);
}
