//! An untrusted child process: every wait has a timeout, and every answer a size limit.

use std::{
    io::{BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use go_core::Cancellation;

use super::{OutsideError, command_line, descendants::Descendants};
use crate::lines::{self, Line};

/// The most bytes that one answer may have, with the empty lines before it.
const LONGEST_ANSWER: usize = 1 << 18;
/// How often a wait checks whether it has been cancelled.
const TICK: Duration = Duration::from_millis(15);
/// How long a program is given to exit before it is killed: one that has failed or is in the middle
/// of an answer, and one that can be expected to obey `quit`.
const SHORT_GRACE: Duration = Duration::from_millis(150);
const LONG_GRACE: Duration = Duration::from_secs(5);

/// A program that starts within this time has nothing of its standard error shown.
const QUIET_START: Duration = Duration::from_secs(1);
/// One that has written there may be silent for so many times the usual patience, and take so many in all.
const STARTING_SILENCE: u32 = 10;
const LONGEST_START: u32 = 120;

/// The threads that wait for programs to quit. They outlive whatever game the programs played.
static QUITTING: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

pub(super) fn await_quitting() {
    let threads = std::mem::take(&mut *QUITTING.lock().unwrap_or_else(PoisonError::into_inner));
    threads.into_iter().for_each(|thread| _ = thread.join());
}

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    descendants: Descendants,
    /// The queue of commands to write. Dropping it closes the program's input.
    commands: Option<Sender<String>>,
    lines: Mutex<Receiver<Line>>,
    last_error_line: Arc<Mutex<ErrorLine>>,
}

/// The last thing that a program has written to its standard error, and when.
#[derive(Clone, Debug, Default)]
struct ErrorLine {
    text: String,
    at: Option<Instant>,
}

/// The text of an answer. An `Err` is a refusal.
pub(super) type Answer = Result<String, String>;

/// When to stop waiting.
#[derive(Clone, Debug)]
pub(super) struct Wait {
    pub(super) since: Instant,
    pub(super) patience: Duration,
    pub(super) cancellation: Cancellation,
    /// A cancellation is heeded only after this long, since it ends the program.
    pub(super) grace: Duration,
}

impl Process {
    pub(super) fn start(command: &str) -> Result<Process, OutsideError> {
        let words = command_line::split(command).unwrap_or_default();
        let (program, arguments) = words.split_first().ok_or(OutsideError::NoCommand)?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(OutsideError::CannotStart)?;
        let descendants = Descendants::of(&child);
        let commands = write_lines(child.stdin.take());
        let (sender, lines) = mpsc::sync_channel(16);
        let last_error_line = Arc::<Mutex<ErrorLine>>::default();
        read_lines(child.stdout.take(), move |line| sender.send(line).is_ok());
        let error_line = Arc::downgrade(&last_error_line);
        read_lines(child.stderr.take(), move |line| {
            let Some(error_line) = error_line.upgrade() else { return false };
            if let Line::Text(text) = line
                && !text.trim().is_empty()
            {
                *error_line.lock().unwrap_or_else(PoisonError::into_inner) =
                    ErrorLine { text: excerpt(&text), at: Some(Instant::now()) };
            }
            true
        });
        Ok(Process { child, descendants, commands, lines: Mutex::new(lines), last_error_line })
    }

    /// Queues a command without blocking. A program that is dead or not reading fails to answer.
    pub(super) fn send(&mut self, command: &str) {
        self.commands.as_ref().and_then(|commands| commands.send(format!("{command}\n")).ok());
    }

    pub(super) fn line(&mut self, wait: &Wait) -> Result<String, OutsideError> {
        loop {
            if wait.cancellation.is_cancelled() && wait.since.elapsed() >= wait.grace {
                return Err(OutsideError::Cancelled);
            }
            if wait.since.elapsed() > wait.patience {
                return Err(OutsideError::Silent(wait.patience));
            }
            match self.lines.get_mut().unwrap_or_else(PoisonError::into_inner).recv_timeout(TICK) {
                Ok(Line::Text(text)) => return Ok(text),
                Ok(Line::TooLong) => return Err(OutsideError::Flood),
                // The program has exited, but one of its children may be keeping the pipe open.
                Err(RecvTimeoutError::Timeout) if matches!(self.child.try_wait(), Ok(Some(_))) => {
                    return Err(self.exit_error());
                }
                Err(RecvTimeoutError::Timeout) => self.descendants.extend(self.child.id()),
                Err(RecvTimeoutError::Disconnected) => return Err(self.exit_error()),
            }
        }
    }

    /// Reads an answer's first line, without its `=` or `?`.
    pub(super) fn first_line(&mut self, wait: &Wait) -> Result<Answer, OutsideError> {
        for _ in 0..LONGEST_ANSWER {
            let line = self.line(wait)?;
            match line.trim().split_at_checked(1) {
                None if line.trim().is_empty() => {}
                Some(("=", text)) => return Ok(Ok(text.trim().to_owned())),
                Some(("?", text)) => return Ok(Err(text.trim().to_owned())),
                _ => return Err(OutsideError::Nonsense(excerpt(&line))),
            }
        }
        Err(OutsideError::Flood)
    }

    /// Reads the first line that a program answers with. While it starts, its standard error is a
    /// sign of life: each line there is given to `report`, and makes the wait longer.
    pub(super) fn first_line_at_start(
        &mut self,
        wait: &Wait,
        report: &dyn Fn(&str),
    ) -> Result<Answer, OutsideError> {
        let mut reported = None;
        loop {
            let patience = QUIET_START.min(wait.patience);
            match self.first_line(&Wait { since: Instant::now(), patience, ..wait.clone() }) {
                Err(OutsideError::Silent(_)) => {}
                answer => return answer,
            }
            let ErrorLine { text, at } = self.last_error_line();
            if at != reported {
                report(&text);
                reported = at;
            }
            let patience =
                wait.patience.saturating_mul(if at.is_some() { STARTING_SILENCE } else { 1 });
            if at.unwrap_or(wait.since).elapsed() > patience {
                return Err(OutsideError::Silent(patience));
            }
            let longest = wait.patience.saturating_mul(LONGEST_START);
            if wait.since.elapsed() > longest {
                return Err(OutsideError::Silent(longest));
            }
        }
    }

    /// The lines up to the empty one that ends an answer.
    pub(super) fn rest(&mut self, wait: &Wait) -> Result<String, OutsideError> {
        let mut text = String::new();
        while text.len() < LONGEST_ANSWER {
            match self.line(wait)?.trim() {
                "" => return Ok(text),
                line => text.extend(["\n", line]),
            }
        }
        Err(OutsideError::Flood)
    }

    /// Ends the program without waiting for it.
    pub(super) fn quit(mut self) {
        let mut quitting = QUITTING.lock().unwrap_or_else(PoisonError::into_inner);
        quitting.retain(|thread| !thread.is_finished());
        quitting.push(thread::spawn(move || self.ask_to_quit(LONG_GRACE)));
    }

    fn ask_to_quit(&mut self, grace: Duration) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.descendants.extend(self.child.id());
        }
        let asked = Instant::now();
        self.send("quit");
        self.commands = None;
        while asked.elapsed() < grace && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_millis(3));
        }
    }

    fn exit_error(&mut self) -> OutsideError {
        // Give the program's last error output time to arrive.
        thread::sleep(TICK * 3);
        OutsideError::Died(self.last_error_line().text)
    }

    fn last_error_line(&self) -> ErrorLine {
        self.last_error_line.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(160).collect()
}

fn write_lines(pipe: Option<impl Write + Send + 'static>) -> Option<Sender<String>> {
    let mut pipe = pipe?;
    let (sender, lines) = mpsc::channel::<String>();
    thread::spawn(move || lines.iter().try_for_each(|line| pipe.write_all(line.as_bytes())));
    Some(sender)
}

fn read_lines(
    pipe: Option<impl Read + Send + 'static>,
    mut take: impl FnMut(Line) -> bool + Send + 'static,
) {
    if let Some(mut pipe) = pipe.map(BufReader::new) {
        thread::spawn(
            move || while lines::read(&mut pipe).ok().flatten().is_some_and(&mut take) {},
        );
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.ask_to_quit(SHORT_GRACE);
        self.child.kill().and_then(|()| self.child.wait()).ok();
        self.descendants.end();
    }
}
