//! Whatever can be pressed, and what pressing it does.

use std::time::{Duration, Instant};

use bevy::{
    input_focus::{InputFocusVisible, tab_navigation::TabIndex},
    picking::hover::Hovered,
    prelude::*,
    text::FontWeight,
    ui::Pressed,
    ui_widgets::{Activate, ActivateOnPress, Button},
};
use go_session::Seek;

use super::{Type, Ui, centered, row, share};
use crate::{Step, intent::Intent, layout::GAP, model::Browse, palette};

const DOUBLE_CLICK: Duration = Duration::from_millis(600);

pub(in crate::panel) fn plugin(app: &mut App) {
    app.add_observer(send_intent).add_systems(Update, shade_buttons.in_set(Step::Draw));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::panel) enum Emphasis {
    Plain,
    Primary,
    Danger,
    /// Chosen, or switched on.
    Lit,
}

/// A button with a word on it. With no intent it is disabled.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::panel) struct Key {
    pub(in crate::panel) label: String,
    pub(in crate::panel) intent: Option<Intent>,
    pub(in crate::panel) emphasis: Emphasis,
}

impl Key {
    pub(in crate::panel) fn new(label: String, intent: impl Into<Option<Intent>>) -> Key {
        Key { label, intent: intent.into(), emphasis: Emphasis::Plain }
    }

    pub(in crate::panel) fn with(self, emphasis: Emphasis) -> Key {
        Key { emphasis, ..self }
    }

    pub(in crate::panel) fn lit_if(self, is_lit: bool) -> Key {
        if is_lit { self.with(Emphasis::Lit) } else { self }
    }
}

/// A button's colour when the pointer is elsewhere.
#[derive(Component)]
struct Fill(Color);

impl<'w, 's> Ui<'_, 'w, 's> {
    /// Anything that can be clicked; with no intent, it only looks the part.
    pub(in crate::panel) fn button(
        &mut self,
        node: Node,
        fill: Color,
        intent: Option<Intent>,
        face: impl FnOnce(&mut Ui<'_, 'w, 's>),
    ) -> EntityCommands<'_> {
        let mut button = self.nest((node, BackgroundColor(fill)), face);
        if let Some(intent) = intent {
            // These are clicked in quick runs, and each click builds its button anew before the next ends.
            let is_repeated = matches!(
                intent,
                Intent::Choose(_) | Intent::Seek(_) | Intent::Browse(Browse::Pick(_))
            );
            // A tree has hundreds of nodes, which the arrow keys reach.
            let is_stop =
                !matches!(intent, Intent::Seek(Seek::Node(_)) | Intent::Browse(Browse::Pick(_)));
            // Inside its edge, since a card clips what it holds.
            button.insert_if((TabIndex(0), Outline::new(px(3), px(-3), Color::NONE)), || is_stop);
            button.insert_if(ActivateOnPress, || is_repeated).insert((
                Button,
                Hovered::default(),
                Fill(fill),
                intent,
            ));
        }
        button
    }

    pub(in crate::panel) fn key(&mut self, node: Node, key: &Key) {
        self.sized_key(node, key, Type::label().0);
    }

    fn sized_key(&mut self, node: Node, key: &Key, size: f32) -> EntityCommands<'_> {
        let (fill, ink) = match (&key.intent, key.emphasis) {
            (_, Emphasis::Lit) => (palette::accent_well(), palette::accent()),
            (None, _) => (palette::button().with_alpha(0.35), palette::disabled_text()),
            (_, Emphasis::Plain) => (palette::button(), palette::text()),
            (_, Emphasis::Primary) => (palette::accent(), palette::on_accent()),
            (_, Emphasis::Danger) => (palette::alert(), palette::on_accent()),
        };
        // Dark text on a light fill comes out thinner than the other way round.
        let weight = if ink == palette::on_accent() && !palette::is_light() {
            FontWeight::EXTRA_BOLD
        } else {
            Type::label().1
        };
        let mut button = self.button(
            Node { border: self.border(1.0), ..node },
            fill,
            key.intent.clone(),
            |ui| {
                ui.line(Type(size, weight, ink), &key.label);
            },
        );
        button.insert_if(BorderColor::all(palette::accent()), || key.emphasis == Emphasis::Lit);
        button
    }

    /// A low button that takes its share of a row.
    pub(in crate::panel) fn small_key(&mut self, key: &Key) -> EntityCommands<'_> {
        let node = Node {
            min_width: auto(),
            padding: UiRect::horizontal(px(8)),
            ..share(centered(auto(), 34.0))
        };
        self.sized_key(node, key, 14.0)
    }

    pub(in crate::panel) fn small_keys(&mut self, keys: &[Key]) {
        self.nest(row(6.0), |ui| {
            for key in keys {
                ui.small_key(key);
            }
        });
    }

    /// The same, each as wide as its word needs, for where they would not otherwise fit.
    pub(in crate::panel) fn tight_keys(&mut self, keys: &[Key]) {
        self.nest(row(4.0), |ui| {
            let node = Node {
                flex_grow: 1.0,
                padding: UiRect::horizontal(px(3)),
                ..centered(auto(), 34.0)
            };
            keys.iter().for_each(|key| _ = ui.sized_key(node.clone(), key, 13.0));
        });
    }

    /// The same with a picture on it.
    pub(in crate::panel) fn option(
        &mut self,
        is_lit: bool,
        intent: Option<Intent>,
        face: impl FnOnce(&mut Ui<'_, 'w, 's>),
    ) {
        let node = Node { border: self.border(1.0), ..share(centered(auto(), 34.0)) };
        self.button(
            node,
            if is_lit { palette::accent_well() } else { palette::button() },
            intent,
            face,
        )
        .insert_if(BorderColor::all(palette::accent()), || is_lit);
    }

    /// A row of buttons that fills the width.
    pub(in crate::panel) fn keys(&mut self, keys: &[Key]) {
        self.nest(row(GAP), |ui| {
            let node = Node {
                min_width: auto(),
                padding: UiRect::horizontal(px(14)),
                ..share(centered(auto(), 44.0))
            };
            keys.iter().for_each(|key| ui.key(node.clone(), key));
        });
    }
}

/// The second half of a double click is dropped if it lands on another button, which the first half
/// has brought there: a double click on Pass must not accept the count.
fn send_intent(
    activate: On<Activate>,
    buttons: Query<&Intent>,
    (window, is_by_key): (Single<&Window>, Res<InputFocusVisible>),
    mut last: Local<Option<(Intent, Option<Vec2>, Instant)>>,
    mut intents: MessageWriter<Intent>,
) {
    let Ok(intent) = buttons.get(activate.entity) else { return };
    let pointer = window.cursor_position();
    let is_slip = last.as_ref().is_some_and(|(earlier, place, time)| {
        let has_moved = place.zip(pointer).is_none_or(|(then, now)| then.distance(now) > 4.0);
        earlier != intent && !has_moved && time.elapsed() < DOUBLE_CLICK
    });
    if !is_slip || is_by_key.0 {
        *last = Some((intent.clone(), pointer, Instant::now()));
        intents.write(intent.clone());
    }
}

fn shade_buttons(mut buttons: Query<(&Fill, &Hovered, Has<Pressed>, &mut BackgroundColor)>) {
    for (&Fill(fill), hovered, is_pressed, mut background) in &mut buttons {
        background.set_if_neq(BackgroundColor(match (hovered.0, is_pressed) {
            (false, _) => fill,
            _ if fill.is_fully_transparent() => palette::button(),
            (true, false) => Oklaba::from(fill).lighter(0.05).into(),
            (true, true) => Oklaba::from(fill).darker(0.04).into(),
        }));
    }
}
