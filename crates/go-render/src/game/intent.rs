//! What the person asks of the window, by pointer, button or key alike.
//!
//! Intents are queued as messages and then triggered one by one, so that each feature can observe
//! its own and still see what the earlier ones did.

use bevy::text::EditableText;

use super::{Act, DesktopRequest, Status};
use crate::{
    dialogs::ExportIntent,
    prelude::*,
    screens::{GamesIntent, NewGameIntent, ReplayIntent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(Update, trigger_intents.run_if(is_typing_applied).in_set(WeiqiSystems::Act))
        .add_observer(|_: On<BeforeIntent>, mut status: ResMut<Status>| *status = default());
}

/// Most intents are actions of the controller. The others change what only the window has.
#[derive(Message, Event, Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    Act(UserAction),
    /// The Enter key, or the button that answers a dialog.
    Enter,
    /// The space bar, outside a replay.
    Space,
    Ask(Dialog),
    /// A field now has this text.
    Fill(Field, String),
    /// Uses the text of a field that has a button of its own.
    Submit(Field),
    Gesture(Pad, Gesture),
    Desktop(DesktopRequest),
    NewGame(NewGameIntent),
    Replay(ReplayIntent),
    Games(GamesIntent),
    /// Turns to this shelf of tiles, from 0.
    Shelf(usize),
    Export(ExportIntent),
    RemoveEngine(String),
    CopyLink(String),
}

/// Comes just before an intent, for work that has to be put away first.
#[derive(Event, Deref)]
pub(crate) struct BeforeIntent(Intent);

impl From<UserAction> for Intent {
    fn from(action: UserAction) -> Intent {
        Intent::Act(action)
    }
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
