use std::time::Instant;

use go_app::{App, Update, UserAction};

/// Does an action that must succeed.
#[track_caller]
pub(crate) fn act(app: &mut App, action: UserAction) -> Update {
    let update = app.act(action, Instant::now());
    assert!(update.error().is_none(), "{:?}", update.error());
    update
}
