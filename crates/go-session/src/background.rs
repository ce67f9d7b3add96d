use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use go_core::{BoxError, Cancellation, Request};

use crate::Wake;

/// How long a worker that has been cancelled is given to put its things away.
const FAREWELL: Duration = Duration::from_millis(400);

type Answer<T> = Result<T, BoxError>;

/// A player or a judge that answers on another thread, one question at a time.
#[doc(hidden)]
pub struct Background<W, T> {
    worker: Arc<Mutex<W>>,
    question: Option<PendingAnswer<T>>,
    threads: Vec<JoinHandle<()>>,
    wake: Wake,
}

/// Dropping it cancels the thinking and leaves the answer with no reader.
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
    /// `wake` is called when an answer is ready.
    pub fn new(worker: W, wake: Wake) -> Self {
        Background {
            worker: Arc::new(Mutex::new(worker)),
            question: None,
            threads: Vec::new(),
            wake,
        }
    }

    /// Whether an answer has been asked for and not yet taken.
    pub fn is_asked(&self) -> bool {
        self.question.is_some()
    }

    /// Asks, in place of any earlier question.
    pub fn ask(&mut self, request: Request, work: fn(&mut W, &Request) -> Answer<T>) {
        let (sender, answer) = mpsc::channel();
        let worker = Arc::clone(&self.worker);
        let wake = self.wake.clone();
        self.question = Some(PendingAnswer {
            answer: Mutex::new(answer),
            cancellation: request.cancellation.clone(),
        });
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::spawn(move || {
            let mut worker = worker.lock().unwrap_or_else(PoisonError::into_inner);
            if !request.cancellation.is_cancelled() {
                let answer = panic::catch_unwind(AssertUnwindSafe(|| work(&mut worker, &request)));
                let answer = answer.unwrap_or_else(|_| Err("it panicked".into()));
                sender.send(answer.map_err(|error| error.to_string())).ok();
            }
            wake.call();
        }));
    }

    /// Cancels the question.
    pub fn withdraw(&mut self) {
        self.question = None;
    }

    /// The answer or the reason for none, once, when it has come.
    pub fn take_answer(&mut self) -> Option<Result<T, String>> {
        let answer = self.question.as_mut()?.answer.get_mut().ok()?.try_recv().ok()?;
        self.withdraw();
        Some(answer)
    }
}

/// An outside engine must have ended before the program does.
impl<W, T> Drop for Background<W, T> {
    fn drop(&mut self) {
        self.question = None;
        let asked = Instant::now();
        while asked.elapsed() < FAREWELL && !self.threads.iter().all(JoinHandle::is_finished) {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl<W, T> std::fmt::Debug for Background<W, T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Background")
            .field("is_asked", &self.question.is_some())
            .finish_non_exhaustive()
    }
}
