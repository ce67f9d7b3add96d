use std::{
    fmt,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, OnceLock, PoisonError},
    thread,
};

use go_core::{ByColor, Cancellation, Color, Player, Reply, Request};

/// Rouses a sleeping front end, from any thread, so that it polls its session.
/// The default does nothing.
#[derive(Clone, Default)]
pub struct Wake(Option<Arc<dyn Fn() + Send + Sync>>);

impl Wake {
    /// Wakes by calling `wake`.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Wake {
        Wake(Some(Arc::new(wake)))
    }

    /// Wakes the front end.
    pub fn call(&self) {
        self.0.as_ref().inspect(|wake| wake());
    }
}

impl fmt::Debug for Wake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Wake")
    }
}

type SharedPlayer = Arc<Mutex<Box<dyn Player>>>;

/// The computer players of a match, and the question that one of them is thinking about.
pub(crate) struct Seats {
    players: ByColor<Option<SharedPlayer>>,
    question: Option<Question>,
    wake: Wake,
}

/// Dropping it cancels the thinking and leaves the answer with no reader.
struct Question {
    answer: Arc<OnceLock<Result<Reply, String>>>,
    cancellation: Cancellation,
}

impl Drop for Question {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

impl Seats {
    pub(crate) fn new(wake: Wake) -> Seats {
        Seats { players: ByColor::default(), question: None, wake }
    }

    pub(crate) fn set(&mut self, color: Color, player: Option<Box<dyn Player>>) {
        self.players[color] = player.map(|player| Arc::new(Mutex::new(player)));
        self.withdraw_question();
    }

    pub(crate) fn is_person(&self, color: Color) -> bool {
        self.players[color].is_none()
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.question.is_some()
    }

    pub(crate) fn withdraw_question(&mut self) {
        self.question = None;
    }

    pub(crate) fn take_answer(&mut self) -> Option<Result<Reply, String>> {
        self.question.take_if(|question| question.answer.get().is_some())?.answer.get().cloned()
    }

    /// Starts `color` thinking, unless it is a person or already is.
    pub(crate) fn ask(&mut self, color: Color, request: impl FnOnce() -> Request) {
        let Some(player) = self.players[color].clone().filter(|_| !self.is_thinking()) else {
            return;
        };
        let (request, answer, wake) = (request(), Arc::default(), self.wake.clone());
        self.question = Some(Question {
            answer: Arc::clone(&answer),
            cancellation: request.cancellation.clone(),
        });
        thread::spawn(move || {
            let choose = || player.lock().unwrap_or_else(PoisonError::into_inner).choose(&request);
            let reply = panic::catch_unwind(AssertUnwindSafe(choose))
                .unwrap_or_else(|_| Err("it panicked".into()));
            answer.get_or_init(|| reply.map_err(|error| error.to_string()));
            wake.call();
        });
    }
}
