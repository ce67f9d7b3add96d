use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use futures_lite::FutureExt;
use go_core::{BoxError, Cancellation, Request};
use web_time::Instant;

use crate::Wake;

/// How long a cancelled worker is given to shut down.
const SHUTDOWN_GRACE: Duration = Duration::from_millis(400);

type Answer<T> = Result<T, BoxError>;

/// A player or a judge that answers on another thread, one request at a time.
pub struct Background<W, T> {
    worker: Arc<async_lock::Mutex<W>>,
    pending: Option<PendingAnswer<T>>,
    threads: Vec<JoinHandle<()>>,
    wake: Wake,
}

/// An answer being computed. Dropping this cancels the work and discards the answer.
struct PendingAnswer<T> {
    answer: Mutex<mpsc::Receiver<Result<T, String>>>,
    cancellation: Cancellation,
}

impl<T> Drop for PendingAnswer<T> {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

impl<W: Send + 'static, T: Send + 'static> Background<W, T> {
    /// Wraps `worker`. `wake` is called whenever an answer is ready.
    pub fn new(worker: W, wake: Wake) -> Self {
        Background { worker: Arc::new(worker.into()), pending: None, threads: Vec::new(), wake }
    }

    /// Whether an answer has been asked for and not yet taken.
    pub fn is_asked(&self) -> bool {
        self.pending.is_some()
    }

    /// [Spawns](crate::spawn) `work`, and cancels any earlier request.
    pub fn ask(
        &mut self,
        request: Request,
        work: impl AsyncFnOnce(&mut W, &Request) -> Answer<T> + Send + 'static,
    ) {
        let (sender, answer) = mpsc::channel();
        let worker = Arc::clone(&self.worker);
        let wake = self.wake.clone();
        self.pending = Some(PendingAnswer {
            answer: Mutex::new(answer),
            cancellation: request.cancellation.clone(),
        });
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.extend(crate::spawn(async move || {
            let mut worker = worker.lock().await;
            if !request.cancellation.is_cancelled() {
                let answer = AssertUnwindSafe(async { work(&mut worker, &request).await })
                    .catch_unwind()
                    .await;
                let answer = answer.unwrap_or_else(|panic| {
                    let text = panic.downcast_ref::<String>().map(String::as_str);
                    let cause = text.or(panic.downcast_ref().copied()).unwrap_or_default();
                    Err(format!("it panicked: {cause}").into())
                });
                sender.send(answer.map_err(|error| error.to_string())).ok();
            }
            wake.call();
        }));
    }

    /// Cancels the pending request, if there is one.
    pub fn withdraw(&mut self) {
        self.pending = None;
    }

    /// Takes the answer or the error message, if it has arrived. Each is returned only once.
    pub fn take_answer(&mut self) -> Option<Result<T, String>> {
        let answer = self.pending.as_mut()?.answer.get_mut().ok()?.try_recv().ok()?;
        self.withdraw();
        Some(answer)
    }
}

/// Waits briefly for the workers, so that an outside engine ends before this program does.
impl<W, T> Drop for Background<W, T> {
    fn drop(&mut self) {
        self.pending = None;
        let asked = Instant::now();
        while asked.elapsed() < SHUTDOWN_GRACE && !self.threads.iter().all(JoinHandle::is_finished)
        {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl<W, T> std::fmt::Debug for Background<W, T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Background")
            .field("is_asked", &self.pending.is_some())
            .finish_non_exhaustive()
    }
}
