//! The way to the controller that all front ends share.

use std::time::Instant;

use bevy::ecs::system::SystemParam;
use go_app::{Error, FrontEndKind};

use crate::{dialogs::EngineRole, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let trouble = app.world().resource::<Controller>().settings_troubles().into_iter().next();
    app.insert_resource(Status { trouble, news: None })
        .add_message::<Act>()
        .add_systems(Update, poll.in_set(WeiqiSystems::Input))
        .add_observer(|intent: On<Intent>, mut actions: Actions| {
            if let Intent::Act(action) = intent.event() {
                actions.act(action.clone());
            }
        });
}

/// The game's [`go_app::App`]: the open screen, match, replay, lesson and settings. Read it freely,
/// and write an [`Act`] to do something in it.
#[derive(Resource, Debug, Deref, DerefMut)]
pub struct Controller(go_app::App);

/// Does what a person could do, with the same confirmations, sounds and messages.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Act(pub UserAction);

/// The controller has done an action, or has something new to show.
#[derive(Event, Deref)]
pub(crate) struct Updated(pub(crate) go_app::Update);

/// What came of the last intent, in the user's words.
#[derive(Resource, Default)]
pub(crate) struct Status {
    pub(crate) trouble: Option<String>,
    pub(crate) news: Option<String>,
}

impl Controller {
    pub(crate) fn new(mut app: go_app::App) -> Controller {
        app.set_front_end(FrontEndKind::Interactive);
        if app.screen() == Screen::NewGame {
            app.act(UserAction::Open(Screen::Home), Instant::now());
        }
        Controller(app)
    }
}

/// What a system needs to do an action and to show what came of it.
#[derive(SystemParam)]
pub(crate) struct Actions<'w, 's> {
    pub(crate) app: ResMut<'w, Controller>,
    pub(crate) status: ResMut<'w, Status>,
    pub(crate) dialog: ResMut<'w, OpenDialog>,
    pub(crate) commands: Commands<'w, 's>,
}

impl Actions<'_, '_> {
    /// An open dialog closes if the action succeeds, and otherwise stays to say why not.
    pub(crate) fn act(&mut self, action: UserAction) {
        let is_switch = matches!(action, UserAction::SetAid(..) | UserAction::ToggleOwnership);
        let update = self.app.act(action, Instant::now());
        if update.error().is_none() && update.changes_board && !is_switch {
            self.dialog.0 = None;
        }
        self.report(update);
    }

    pub(crate) fn pause_replay(&mut self) {
        if self.app.shown_replay().is_some_and(|open| open.replay().is_playing()) {
            self.act(UserAction::ToggleAutoplay);
        }
    }

    fn report(&mut self, update: go_app::Update) {
        match update.error() {
            // A key that belongs to another screen does nothing.
            None | Some(Error::OnlyOn(_)) => {}
            // The field for searching has taken the text.
            Some(Error::NothingToPaste) if !self.app.game_list().query().is_empty() => {}
            Some(Error::NeedsEngine { path, .. }) => {
                self.commands.trigger(Intent::Ask(Dialog::Engine(EngineRole::Resume(path.clone()))))
            }
            Some(error) => self.status.trouble = Some(self.app.wording().error(error)),
        }
        self.status.news = update.news.clone().or(self.status.news.take());
        if update.is_quitting {
            self.commands.write_message(AppExit::Success);
        }
        self.commands.trigger(Updated(update));
    }
}

fn poll(mut actions: Actions) {
    let now = Instant::now();
    let has_clock_ticked = actions.app.deadline().is_some_and(|deadline| deadline <= now);
    let update = actions.app.bypass_change_detection().poll(now);
    if update.has_news || has_clock_ticked {
        actions.app.set_changed();
        actions.report(update);
    }
}
