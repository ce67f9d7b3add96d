//! Draws the controller's forms, and gives it their answers.

use go_app::{Choice, Control, Form, Input, Purpose, Seat};

use crate::prelude::*;

/// A card with more controls than this gives each a single line.
const MOST_WITH_ROOM: usize = 4;
const MOST_IN_A_ROW: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FormPage>().add_observer(answer);
}

/// The page of a form that is open, from 0.
#[derive(Resource, Default)]
pub(super) struct FormPage(usize);

fn answer(
    intent: On<Intent>,
    mut actions: Actions,
    mut page: ResMut<FormPage>,
    mut fields: ResMut<Fields>,
) {
    let find = |is_meant: &dyn Fn(&Control) -> bool| {
        actions.app.page().controls().find(|it| is_meant(it)).cloned()
    };
    match intent.event() {
        Intent::TurnForm(index) => page.0 = *index,
        // The control is looked up afresh, so that several clicks within one frame all count.
        Intent::Step(purpose, by) => {
            let scale = find(&|it| it.purpose == *purpose && matches!(it.input, Input::Scale(..)));
            if let Some(action) = scale.and_then(|it| it.step(*by)) {
                actions.act(action);
            }
        }
        Intent::Fill(Field::Of(purpose), text) => {
            if let Some(control) = find(&|it| it.purpose == *purpose && it.input == Input::Text) {
                actions.act(control.action(text));
            }
        }
        Intent::Submit(field @ Field::Of(purpose)) => match find(&|it| it.purpose == *purpose) {
            Some(control) if control.input != Input::Text => {
                actions.act(control.action(&fields[field.clone()]));
                fields.set(field.clone(), control.value);
            }
            _ => actions.act(UserAction::Proceed),
        },
        _ => {}
    }
}

pub(super) fn pages(forms: &[Form], open: &FormPage, app: &Controller, width: f32) -> Widget {
    let open = open.0.min(forms.len() - 1);
    let turn = |(index, form): (usize, &Form)| {
        TextButton::new(&form.title, Intent::TurnForm(index)).on(index == open)
    };
    let turns =
        (forms.len() > 1).then(|| TextButton::large_row(forms.iter().enumerate().map(turn)));
    let mut whole = column(GAP).growing().child(turns);
    for group in &forms[open].groups {
        let has_room = group.len() <= MOST_WITH_ROOM || forms.len() > 1;
        let mut card =
            card(if forms.len() > 1 { 10.0 } else { 8.0 }).justified(JustifyContent::SpaceEvenly);
        for control in group {
            card = card.child(draw(control, has_room, app, width));
            if !control.hint.is_empty() && !matches!(control.input, Input::Line(..)) {
                // Two lines are kept for a hint that changes, so that no button moves under the pointer.
                let (style, height) =
                    if forms.len() > 1 { (Type::QUIET.sized(14.0), 38) } else { (Type::SMALL, 0) };
                card = card.child(
                    column(0.0)
                        .with(|it| it.min_height = px(height))
                        .child(text(style, &control.hint)),
                );
            }
        }
        // A few cards would look lost in the whole height.
        let growth = if forms[open].groups.len() > 2 { group.len() } else { 0 };
        whole = whole.child(card.with(|it| it.flex_grow = growth as f32));
    }
    whole
}

fn draw(control: &Control, has_room: bool, app: &Controller, width: f32) -> Widget {
    let field = Field::Of(control.purpose.clone());
    let beside = |share: f32, input: Widget| {
        let label = text(Type { leading: 1.15, ..Type::BODY }, &control.label);
        row(GAP).child(column(0.0).width(width * share).child(label)).child(input.sharing())
    };
    let share = if has_room { 0.36 } else { 0.24 };
    match &control.input {
        // A filter is in the panel, which is too narrow for rows of equal buttons.
        Input::Choice(choices) if matches!(control.purpose, Purpose::Filter(_)) => {
            let chip = |it: &Choice| {
                go_app::Offer::new(it.label.clone(), control.action(&it.value))
                    .on(it.value == control.value)
            };
            column(6.0)
                .child(line(Type::CAPTION, &control.label))
                .child(TextButton::wrapping_row(choices.iter().map(chip).collect()))
        }
        Input::Choice(choices) if has_room && choices.len() > 2 => {
            column(8.0).child(line(Type::CAPTION, &control.label)).child(rows(control, app))
        }
        Input::Choice(choices) => {
            let buttons = choices.iter().map(|it| button(control, it));
            let buttons = buttons.chain(own_button(control, app).map(TextButton::sharing));
            beside(share, row(6.0).child(buttons))
        }
        Input::Scale(choices, place) => beside(share, scale(control, &choices[*place], app)),
        Input::Text => beside(share, field.editor(&control.label, false)),
        Input::Line(label, shortcuts) => {
            let submit = TextButton::new(label, Intent::Submit(field.clone())).compact();
            column(8.0)
                .child(text(Type::LABEL, &control.label))
                .child(text(Type::SMALL, &control.hint))
                .child(row(8.0).child(field.editor(&control.label, false)).child(submit))
                .child(TextButton::wrapping_row(shortcuts.clone()))
        }
    }
}

/// Choices that have a detail are taller, and share the first row with any that come before them.
fn rows(control: &Control, app: &Controller) -> Vec<Widget> {
    let choices = control.choices();
    let (tall, low) = choices
        .split_at(choices.iter().rposition(|it| !it.detail.is_empty()).map_or(0, |it| it + 1));
    let tall: Vec<Widget> = tall.iter().map(|it| button(control, it).height(56.0)).collect();
    let mut low: Vec<Widget> = low.iter().map(|it| button(control, it).height(40.0)).collect();
    low.extend(own_button(control, app).map(|it| it.sharing().height(40.0)));
    let rows = [&tall[..]].into_iter().chain(low.chunks(MOST_IN_A_ROW));
    rows.filter(|it| !it.is_empty()).map(|it| row(6.0).child(it.to_vec())).collect()
}

fn button(control: &Control, choice: &Choice) -> Widget {
    let button = TextButton::new(&choice.label, control.action(&choice.value))
        .on(choice.value == control.value);
    let words = column(0.0)
        .with(|it| it.align_items = AlignItems::Center)
        .child(line(Type::LABEL.sized(14.0).painted(button.ink()), &choice.label))
        .child((!choice.detail.is_empty()).then(|| line(Type::SMALL.sized(12.0), &choice.detail)));
    let face = choice.stone.map(|color| stone(color, 22.0)).into_iter().chain(words);
    button.showing(face).height(36.0).padded(5.0, 0.0).with(|it| it.min_width = auto())
}

/// A choice that takes one of the window's dialogs.
fn own_button(control: &Control, app: &Controller) -> Option<TextButton> {
    let words = app.language();
    let choose = Intent::Desktop(DesktopRequest::ChooseNetwork);
    match control.purpose {
        Purpose::Setting(Setting::Opponent) => {
            // An engine that is in the settings has a button of its own.
            let known = &app.settings().engines;
            let is_chosen =
                matches!(app.next_opponent(), Seat::Outside(it) if !known.contains(&it));
            Some(TextButton::new(words.form_engine(), Purpose::OpponentEngine).on(is_chosen))
        }
        Purpose::Setting(Setting::Network) if control.value.is_empty() => {
            Some(TextButton::new(words.offer_choose(), choose))
        }
        Purpose::Setting(Setting::Network) => {
            Some(TextButton::new(shortened(&control.shown(), 12.0), choose).on(true))
        }
        _ => None,
    }
}

/// A scale with more choices than this can also be moved along five at a time.
const LONG_SCALE: usize = 30;

fn scale(control: &Control, here: &Choice, app: &Controller) -> Widget {
    let step = |name, sign, by| {
        let button = TextButton::new(name, Intent::Step(control.purpose.clone(), by))
            .enabled(control.step(by).is_some());
        let sign = line(Type::TITLE.painted(button.ink()), sign);
        button.around(block(52.0, 36.0).child(sign))
    };
    let words = app.language();
    let mut parts = vec![
        step(words.form_less(&control.label), "−", -1),
        button(control, here),
        step(words.form_more(&control.label), "+", 1),
    ];
    if control.choices().len() > LONG_SCALE {
        parts.insert(0, step(words.form_less(&control.label) + " (5)", "−5", -5));
        parts.push(step(words.form_more(&control.label) + " (5)", "+5", 5));
    }
    row(6.0).child(parts)
}
