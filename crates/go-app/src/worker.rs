use std::{
    fmt,
    ops::ControlFlow,
    sync::{
        Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    time::Duration,
};

use go_session::Wake;

/// Work on another thread, which wakes the front end with each report and when it ends.
/// Once this is dropped, the next report tells the work to break off.
pub(crate) struct Worker<T>(
    // Never locked: it is here so that a front end may share the app between threads.
    Mutex<Receiver<T>>,
);

impl<T: Send + 'static> Worker<T> {
    pub(crate) fn start(
        wake: Wake,
        work: impl FnOnce(&dyn Fn(T) -> ControlFlow<()>) + Send + 'static,
    ) -> Worker<T> {
        let (sender, reports) = mpsc::channel();
        go_session::spawn(async move || {
            work(&|report| {
                let heard = sender.send(report).map(|()| wake.call());
                heard.map_or(ControlFlow::Break(()), ControlFlow::Continue)
            });
            drop(sender);
            wake.call();
        });
        Worker(Mutex::new(reports))
    }

    /// Gives work that has been told to stop a moment to do so, and drops what it reports.
    pub(crate) fn await_end(&mut self) {
        if let Ok(reports) = self.0.get_mut() {
            while reports.recv_timeout(Duration::from_millis(400)).is_ok() {}
        }
    }

    /// There is none if the work has ended without one.
    pub(crate) fn await_report(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.recv().ok()
    }

    pub(crate) fn next_report(&mut self) -> Result<T, TryRecvError> {
        self.0.get_mut().map_err(|_| TryRecvError::Disconnected)?.try_recv()
    }
}

impl<T> fmt::Debug for Worker<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Worker")
    }
}
