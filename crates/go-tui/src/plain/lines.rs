use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use go_session::Wake;

/// The rest of a longer line is passed over.
const LONGEST_LINE: u64 = 4096;

/// What ended a wait.
pub(super) enum Input {
    Line(String),
    Ended,
    /// A wake-up, or the deadline.
    Woken,
}

/// Input that can be waited for together with a wake-up and a deadline. A thread reads it, one
/// line at a time and only when asked.
pub(super) struct Lines {
    requests: Sender<()>,
    is_requested: bool,
    sender: Sender<io::Result<Input>>,
    inputs: Receiver<io::Result<Input>>,
}

impl Lines {
    pub(super) fn read(mut source: impl BufRead + Send + 'static) -> Lines {
        let (requests, wanted) = mpsc::channel();
        let (sender, inputs) = mpsc::channel();
        let lines = sender.clone();
        thread::spawn(move || wanted.iter().try_for_each(|()| lines.send(read_line(&mut source))));
        Lines { requests, is_requested: false, sender, inputs }
    }

    pub(super) fn wake(&self) -> Wake {
        let sender = self.sender.clone();
        Wake::new(move || drop(sender.send(Ok(Input::Woken))))
    }

    pub(super) fn wait(
        &mut self,
        wants_line: bool,
        deadline: Option<Instant>,
    ) -> io::Result<Input> {
        if wants_line && !self.is_requested {
            self.is_requested = self.requests.send(()).is_ok();
        }
        let timeout = deadline
            .map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
        let input = self.inputs.recv_timeout(timeout).unwrap_or(Ok(Input::Woken))?;
        self.is_requested &= matches!(input, Input::Woken);
        Ok(input)
    }
}

fn read_line(source: &mut impl BufRead) -> io::Result<Input> {
    let mut bytes = Vec::new();
    match source.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 {
        0 => return Ok(Input::Ended),
        LONGEST_LINE if !bytes.ends_with(b"\n") => drop(source.skip_until(b'\n')?),
        _ => {}
    }
    Ok(Input::Line(
        String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned(),
    ))
}
