//! The way to the controller that all front ends share.
//!
//! Intents are queued as messages and then triggered one by one, so that each feature can observe
//! its own and still see what the earlier ones did.

use std::time::Instant;

use bevy::{ecs::system::SystemParam, prelude::*, text::EditableText};
use go_app::{Error, FrontEndKind, Purpose, Screen, UserAction};

use crate::intent::{BeforeIntent, Dialog, Intent};

pub(crate) fn plugin(app: &mut App) {
    let trouble = app.world().resource::<Controller>().settings_troubles().into_iter().next();
    app.insert_resource(Status { trouble, news: None })
        .init_resource::<OpenDialog>()
        .init_resource::<Described>()
        .init_resource::<Reminder>()
        .add_message::<Act>()
        .add_message::<Intent>()
        .add_systems(Update, trigger_intents.run_if(is_typing_applied).in_set(WeiqiSystems::Act))
        .add_systems(Update, describe.run_if(resource_changed::<Controller>).in_set(Follow))
        .add_observer(|_: On<BeforeIntent>, mut status: ResMut<Status>| *status = default())
        .add_systems(Update, poll.in_set(WeiqiSystems::Input))
        .add_observer(|intent: On<Intent>, mut actions: Actions| {
            if let Intent::Act(action) = intent.event() {
                actions.act(action.clone());
            }
        });
}

/// The work of [`WeiqiPlugin`](crate::WeiqiPlugin) in `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WeiqiSystems {
    /// Reads the pointer and the keyboard. An [`Act`] that is written here is done in this frame.
    Input,
    /// Gives the actions to the [`Controller`], and takes in what has happened meanwhile.
    Act,
    /// Brings the panels and the marks up to date. The stones have moved by now, and this frame's
    /// [`StonePlaced`](crate::StonePlaced) and [`ChainCaptured`](crate::ChainCaptured) can be read.
    Draw,
}

/// Takes in what the actions have changed, before the board moves and anything is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Follow;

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

/// The controller's description of the open screen, made once for each change.
#[derive(Resource, Default, Deref)]
pub(crate) struct Described(go_app::Page);

/// What moves besides the stones: the count, a refused move and a pass.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Scene(pub(crate) go_app::Scene);

/// A time at which the window must be awake, besides the controller's deadline.
#[derive(Resource, Default)]
pub(crate) struct Reminder(pub(crate) Option<Instant>);

#[derive(Resource, Default)]
pub(crate) struct OpenDialog(pub(crate) Option<Dialog>);

impl OpenDialog {
    /// Whether a dialog or a confirmation is on the screen.
    pub(crate) fn is_asking(&self, app: &Controller) -> bool {
        self.0.is_some() || app.confirmation().is_some()
    }

    pub(crate) fn is(&self, dialog: Dialog) -> bool {
        self.0 == Some(dialog)
    }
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
                self.commands.trigger(Intent::from(Purpose::Resume(path.clone())))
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

pub(crate) fn describe(app: Res<Controller>, mut page: ResMut<Described>) {
    page.0 = app.page();
}

/// Letters reach their field at the end of a frame, and an Enter in the same frame waits for them.
fn is_typing_applied(fields: Query<&EditableText>) -> bool {
    fields.iter().all(|field| field.pending_edits.is_empty())
}

fn trigger_intents(
    mut commands: Commands,
    mut app: ResMut<Controller>,
    mut intents: MessageReader<Intent>,
    mut acts: MessageReader<Act>,
) {
    let mut queue: Vec<_> = intents.read().cloned().collect();
    // The letters that an Enter has waited for are heard of a frame after it.
    queue.sort_by_key(|intent| !matches!(intent, Intent::Fill(..)));
    for intent in queue.into_iter().chain(acts.read().map(|act| act.0.clone().into())) {
        // This is what has the panels described again.
        app.set_changed();
        commands.trigger(BeforeIntent(intent.clone()));
        commands.trigger(intent);
    }
}
