//! Whatever can be pressed, and what pressing it does.

use std::time::{Duration, Instant};

use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{InputFocusVisible, tab_navigation::TabIndex},
    picking::hover::Hovered,
    prelude::*,
    ui::{InteractionDisabled, Pressed},
    ui_widgets::{Activate, ActivateOnPress, Button},
    window::PrimaryWindow,
};
use go_app::{Offer, UserAction};

use super::{
    theme::{Paint, Theme},
    widget::{Type, Widget, line, row},
};
use crate::{
    controller::WeiqiSystems,
    intent::{GamesIntent, Intent},
    layout::GAP,
};

const DOUBLE_CLICK: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_observer(send_intent)
        .add_systems(Update, (hear_screen_reader, finish_quick_taps).in_set(WeiqiSystems::Input))
        .add_systems(PostUpdate, shade_buttons);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Emphasis {
    Plain,
    Suggested,
    Danger,
    /// It is chosen, or switched on.
    On,
}

/// A button with words on it, before it is given a size. With no intent it is disabled.
#[derive(Clone, Debug)]
pub(crate) struct TextButton {
    label: String,
    intent: Option<Intent>,
    emphasis: Emphasis,
}

impl From<Offer> for TextButton {
    fn from(offer: Offer) -> TextButton {
        let emphasis = match offer.emphasis {
            go_app::Emphasis::Suggested => Emphasis::Suggested,
            go_app::Emphasis::On => Emphasis::On,
            go_app::Emphasis::Plain => Emphasis::Plain,
        };
        TextButton::new(offer.label, offer.action).enabled(offer.is_enabled).with(emphasis)
    }
}

impl TextButton {
    /// Small buttons on as many lines as they need, if there are any.
    pub(crate) fn wrapping_row(offers: Vec<go_app::Offer>) -> Option<Widget> {
        let buttons =
            row(6.0).with(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(6)));
        (!offers.is_empty())
            .then(|| buttons.child(offers.into_iter().map(|it| TextButton::from(it).compact())))
    }

    pub(crate) fn new(label: impl Into<String>, intent: impl Into<Intent>) -> TextButton {
        TextButton { label: label.into(), intent: Some(intent.into()), emphasis: Emphasis::Plain }
    }

    pub(crate) fn with(self, emphasis: Emphasis) -> TextButton {
        TextButton { emphasis, ..self }
    }

    pub(crate) fn on(self, is_on: bool) -> TextButton {
        if is_on { self.with(Emphasis::On) } else { self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> TextButton {
        TextButton { intent: self.intent.filter(|_| is_enabled), ..self }
    }

    /// The colour of what is on it.
    pub(crate) fn ink(&self) -> Paint {
        self.paints().1
    }

    fn paints(&self) -> (Paint, Paint) {
        match (&self.intent, self.emphasis) {
            (None, _) => (Paint::DisabledButton, Paint::DisabledText),
            (_, Emphasis::On) => (Paint::AccentBackground, Paint::Accent),
            (_, Emphasis::Plain) => (Paint::Button, Paint::Text),
            (_, Emphasis::Suggested) => (Paint::Accent, Paint::OnAccent),
            (_, Emphasis::Danger) => (Paint::Alert, Paint::OnAccent),
        }
    }

    /// Dresses `face` as this button. The label is then only for screen readers.
    pub(crate) fn around(self, face: Widget) -> Widget {
        let (fill, ink) = self.paints();
        let border = if ink == Paint::Accent { ink } else { fill };
        face.rounded(10.0).filled(fill).bordered(1.0, border).pressable(self.label, self.intent)
    }

    /// A low button with a picture on it, which takes its share of a row.
    pub(crate) fn showing(self, picture: impl IntoIterator<Item = Widget>) -> Widget {
        self.around(
            row(4.0).justified(JustifyContent::Center).height(34.0).sharing().child(picture),
        )
    }

    /// As wide as its words.
    pub(crate) fn sized(self, height: f32, letters: f32, padding: f32) -> Widget {
        let label = line(Type::LABEL.sized(letters).painted(self.ink()), &self.label);
        self.around(
            row(0.0)
                .justified(JustifyContent::Center)
                .height(height)
                .padded(padding, 0.0)
                .child(label),
        )
    }

    /// For a place beside text or a field.
    pub(crate) fn compact(self) -> Widget {
        self.sized(36.0, 14.0, 12.0)
    }

    /// For a row of small buttons.
    pub(crate) fn sharing(self) -> Widget {
        share_row(self.sized(36.0, 14.0, 5.0))
    }

    /// A row of buttons that fills the width.
    pub(crate) fn large_row(buttons: impl IntoIterator<Item = TextButton>) -> Widget {
        row(GAP).child(buttons.into_iter().map(|it| share_row(it.sized(44.0, 15.0, 8.0))))
    }

    pub(crate) fn small_row(buttons: impl IntoIterator<Item = TextButton>) -> Widget {
        row(6.0).child(buttons.into_iter().map(TextButton::sharing))
    }

    /// For five buttons with words on them, which a panel has only just room for.
    pub(crate) fn tight_row(buttons: impl IntoIterator<Item = TextButton>) -> Widget {
        row(5.0).child(buttons.into_iter().map(|it| share_row(it.sized(36.0, 13.0, 4.0))))
    }
}

/// Buttons are equally wide as far as their words allow.
fn share_row(button: Widget) -> Widget {
    button.sharing().with(|node| node.min_width = auto())
}

#[derive(Component)]
pub(crate) struct ButtonAction {
    pub(crate) intent: Option<Intent>,
    /// The button's colour when the pointer is elsewhere.
    fill: Color,
}

pub(super) fn insert(entity: &mut EntityCommands, intent: Option<Intent>, fill: Color) {
    // These are clicked in quick runs.
    let is_repeated = matches!(intent, Some(Intent::Step(..) | Intent::Act(UserAction::Seek(_))));
    // The arrow keys reach the games of a list.
    let is_row = matches!(intent, Some(Intent::Games(GamesIntent::Click(_))));
    // The outline lies inside the edge, since a card clips what it holds.
    entity.insert_if_new((Button, Hovered::default(), Outline::new(px(3), px(-3), Color::NONE)));
    match intent.is_some() {
        true => entity.remove::<InteractionDisabled>(),
        false => entity.insert(InteractionDisabled),
    };
    match is_repeated || is_row {
        true => entity.insert(ActivateOnPress),
        false => entity.remove::<ActivateOnPress>(),
    };
    entity.insert((
        TabIndex(if intent.is_none() || is_row { -1 } else { 0 }),
        ButtonAction { intent, fill },
    ));
    entity
        .entry::<AccessibilityNode>()
        .and_modify(|mut it| it.add_action(accesskit::Action::Click));
}

/// The second half of a double click is dropped if it lands on another button, which the first half
/// has brought there: a double click on Pass must not accept the count.
fn send_intent(
    activate: On<Activate>,
    buttons: Query<&ButtonAction>,
    window: Single<&Window, With<PrimaryWindow>>,
    is_by_key: Res<InputFocusVisible>,
    mut intents: MessageWriter<Intent>,
    mut last: Local<Option<(Intent, Option<Vec2>, Instant)>>,
) {
    let Ok(ButtonAction { intent: Some(intent), .. }) = buttons.get(activate.entity) else {
        return;
    };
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

/// Bevy gives a release to what the pointer was over a frame earlier. So a tap that arrives, presses
/// and lets go within one frame would leave its button pressed, and do nothing.
fn finish_quick_taps(
    mut commands: Commands,
    (mouse, touches): (Res<ButtonInput<MouseButton>>, Res<Touches>),
    buttons: Query<(Entity, Has<ActivateOnPress>), (With<ButtonAction>, Added<Pressed>)>,
) {
    if mouse.get_pressed().len() > 0 || touches.iter().next().is_some() {
        return;
    }
    for (entity, is_done) in &buttons {
        commands.entity(entity).remove::<Pressed>();
        if !is_done {
            commands.trigger(Activate { entity });
        }
    }
}

fn hear_screen_reader(
    buttons: Query<&ButtonAction>,
    mut requests: MessageReader<ActionRequest>,
    mut intents: MessageWriter<Intent>,
) {
    let clicks = requests.read().filter(|request| request.action == accesskit::Action::Click);
    let targets = clicks.filter_map(|request| Entity::try_from_bits(request.target_node.0));
    intents.write_batch(buttons.iter_many(targets).filter_map(|button| button.intent.clone()));
}

fn shade_buttons(
    theme: Res<Theme>,
    buttons: Query<(&ButtonAction, &Hovered, Has<Pressed>, &mut BackgroundColor)>,
) {
    for (&ButtonAction { ref intent, fill }, hovered, is_pressed, mut background) in buttons {
        background.set_if_neq(BackgroundColor(match (hovered.0 && intent.is_some(), is_pressed) {
            (false, _) => fill,
            _ if fill.is_fully_transparent() => theme.button,
            (true, false) => Oklaba::from(fill).lighter(0.05).into(),
            (true, true) => Oklaba::from(fill).darker(0.04).into(),
        }));
    }
}
