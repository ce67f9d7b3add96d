//! The one way by which work gets off the front end's path.

use std::thread::{self, JoinHandle};

use async_executor::LocalExecutor;
use futures_lite::future::block_on;

thread_local! {
    static TASKS: LocalExecutor<'static> = const { LocalExecutor::new() };
}

/// Starts `work` on a thread of its own, and returns that. A browser has no threads, so there it
/// waits for [`run_tasks`].
pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) -> Option<JoinHandle<()>> {
    if cfg!(target_family = "wasm") {
        TASKS.with(|tasks| tasks.spawn(async { work().await }).detach());
        return None;
    }
    Some(thread::spawn(|| block_on(work())))
}

/// In a browser, takes all [spawned](spawn) work as far as it can go without waiting.
pub fn run_tasks() {
    TASKS.with(|tasks| while tasks.try_tick() {});
}
