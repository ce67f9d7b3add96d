//! The host's editor is open in one page at a time, since a second would write to a copy of its study.

use std::sync::{Mutex, MutexGuard, PoisonError, mpsc::SyncSender};

use crate::server::study::Input;

#[derive(Debug, Default)]
pub(crate) struct Desk {
    /// The way to the controller that asked for it last.
    latest: Mutex<Option<SyncSender<Input>>>,
    seat: Mutex<()>,
}

impl Desk {
    /// Has whoever is there leave, and waits until they have closed their study.
    pub(crate) fn take(&self, own: SyncSender<Input>) -> MutexGuard<'_, ()> {
        // Holding this makes newcomers take turns, so that each is seated before it is displaced.
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(earlier) = latest.replace(own) {
            earlier.send(Input::Displaced).ok();
        }
        self.seat.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
