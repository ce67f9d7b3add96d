//! The settings. The board beside them shows what they do.

use crate::{
    game::{DesktopRequest, sound},
    prelude::*,
};

/// Those that are one of a few values.
const CHOSEN: [Setting; 8] = [
    Setting::Language,
    Setting::Theme,
    Setting::Wood,
    Setting::Coordinates,
    Setting::Animation,
    Setting::Volume,
    Setting::TextSize,
    Setting::ConfirmMoves,
];

pub(super) fn plugin(app: &mut App) {
    let name = app.world().resource::<Controller>().settings().name.clone();
    app.world_mut().resource_mut::<Fields>().set(Field::OwnName, name);
    app.add_card(Slot::Page, choices)
        .add_card(Slot::Page, network)
        .add_card(Slot::Page, engines)
        .add_card(Slot::Panel, file)
        .add_observer(change_settings);
}

/// A button for each value that a setting offers.
pub(super) fn values_of(setting: Setting, app: &Controller) -> impl Iterator<Item = TextButton> {
    setting.choices().into_iter().map(move |value| {
        TextButton::new(
            app.wording().choice(setting, value),
            UserAction::Set(setting, value.into()),
        )
        .on(app.settings().get(setting) == value)
    })
}

fn choices(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let wording = (app.screen() == Screen::Settings).then(|| app.wording())?;
    let labelled = |setting, control: Widget| {
        let label = text(Type { leading: 1.15, ..Type::BODY }, wording.setting(setting));
        row(GAP)
            .child(column(0.0).width(layout.page.width() * 0.24).child(label))
            .child(control.sharing())
    };
    Some(
        card(10.0)
            .growing()
            .justified(JustifyContent::SpaceAround)
            .child(labelled(
                Setting::Name,
                Field::OwnName.editor(wording.setting(Setting::Name), false),
            ))
            .child(
                CHOSEN.map(|setting| {
                    labelled(setting, TextButton::small_row(values_of(setting, &app)))
                }),
            )
            .child(
                (!sound::IS_BUILT).then(|| text(Type::SMALL, app.language().built_without_sound())),
            ),
    )
}

fn engines(app: Res<Controller>) -> Option<Widget> {
    let words = (app.screen() == Screen::Settings).then(|| app.language())?;
    let engine = |command: &String| {
        let remove = TextButton::new(words.engine_remove(), Intent::RemoveEngine(command.clone()));
        row(8.0).child(text(Type::SMALL, printable(command)).sharing()).child(remove.compact())
    };
    let add = TextButton::new(words.engine_add(), Intent::Submit(Field::NewEngine)).compact();
    Some(
        card(8.0)
            .child(text(Type::BODY, words.engines_heading()))
            .child(
                row(8.0).child(Field::NewEngine.editor(words.engines_heading(), false)).child(add),
            )
            .child(app.settings().engines.iter().map(engine)),
    )
}

fn network(app: Res<Controller>) -> Option<Widget> {
    let words = (app.screen() == Screen::Settings).then(|| app.language())?;
    let wording = app.wording();
    let name = wording.choice(Setting::Network, &app.network_name().unwrap_or_default());
    let choose =
        TextButton::new(words.offer_choose(), Intent::Desktop(DesktopRequest::ChooseNetwork));
    let reset = TextButton::new(words.network_reset(), UserAction::UseNetwork(None))
        .enabled(app.network_name().is_some() || app.settings().network.is_some());
    let title = format!("{}: {}", wording.setting(Setting::Network), shortened(&name, 17.0));
    Some(
        card(6.0)
            .child(
                row(8.0)
                    .child(text(Type::BODY, title).sharing())
                    .child([choose, reset].map(TextButton::compact)),
            )
            .child(text(Type::SMALL, words.network_advice())),
    )
}

fn file(app: Res<Controller>) -> Option<Widget> {
    let words = (app.screen() == Screen::Settings).then(|| app.language())?;
    let troubles = app.settings_troubles().into_iter().take(8);
    Some(
        card(6.0)
            .child(text(Type::SMALL, words.settings_file(app.library().settings_path())))
            .child(troubles.map(|trouble| text(Type::SMALL.painted(Paint::AlertText), trouble))),
    )
}

fn change_settings(intent: On<Intent>, mut actions: Actions, mut fields: ResMut<Fields>) {
    match intent.event() {
        Intent::Fill(Field::OwnName, name) => {
            actions.act(UserAction::Set(Setting::Name, name.clone()))
        }
        Intent::Submit(Field::NewEngine) => {
            actions.act(UserAction::Set(Setting::Engines, fields[Field::NewEngine].into()));
            fields.set(Field::NewEngine, "");
        }
        Intent::RemoveEngine(command) => {
            actions.app.change_settings(|it| it.engines.retain(|it| it != command))
        }
        _ => {}
    }
}
