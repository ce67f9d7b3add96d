//! The cards of the replay screen.

mod commentary;
mod review;
mod tools;
mod transport;
mod tree;

use go_app::Tool;

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayPanel>()
        .add_plugins((
            commentary::plugin,
            review::plugin,
            tree::plugin,
            transport::plugin,
            tools::plugin,
        ))
        .add_observer(switch_parts)
        // A tool that is in hand must be in sight.
        .add_observer(|_: On<Updated>, app: Res<Controller>, mut panel: ResMut<ReplayPanel>| {
            panel.shows_tools |= app
                .shown_replay()
                .is_some_and(|open| *open.tool() != Tool::Move && !open.tool().is_momentary());
        });
}

/// Which of the replay's optional parts are shown.
#[derive(Resource, Default)]
pub(crate) struct ReplayPanel {
    pub(crate) shows_tools: bool,
    pub(crate) shows_numbers: bool,
}

fn switch_parts(intent: On<Intent>, mut actions: Actions, mut panel: ResMut<ReplayPanel>) {
    match intent.event() {
        Intent::Replay(ReplayIntent::ToggleNumbers) => panel.shows_numbers ^= true,
        Intent::Replay(ReplayIntent::ToggleTools) => {
            panel.shows_tools ^= true;
            actions.act(UserAction::SelectTool(Tool::Move));
        }
        _ => {}
    }
}
