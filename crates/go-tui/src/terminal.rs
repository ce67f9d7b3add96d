//! The full-screen front end. It turns keys and clicks into actions, and draws the whole screen anew.

mod board;
mod buttons;
mod celebration;
mod device;
mod frame;
mod grid;
mod input;
mod lists;
mod painter;
mod panel;
mod state;
#[cfg(test)]
mod tests;

use std::{
    env, io,
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

use go_app::App;
use go_session::Wake;

use self::{
    device::{Device, Input},
    state::State,
};

/// The front end that takes over the whole terminal.
#[derive(Clone, Debug, Default)]
pub struct Terminal {
    greeting: Option<String>,
}

impl Terminal {
    /// Shows these words until the first key.
    pub fn greeting(self, words: &str) -> Terminal {
        Terminal { greeting: Some(words.to_owned()) }
    }

    /// Runs whatever `app` has open, until the person quits or a signal ends it. The terminal is then
    /// as it was, also after a panic.
    ///
    /// # Errors
    ///
    /// If standard output is no terminal, or fails.
    pub fn run(self, app: &mut App) -> io::Result<()> {
        let (sender, inputs) = mpsc::channel();
        let mut device = Device::open(sender.clone())?;
        app.on_wake(Wake::new(move || sender.send(Input::Woken).unwrap_or(())));
        let has_color = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut state = State::new(app, has_color, Instant::now());
        state.message = state.message.take().or(self.greeting);
        while !state.is_closing {
            state.poll(Instant::now());
            device.terminal.draw(|frame| frame::draw(&mut state, frame.buffer_mut()))?;
            let wait = state
                .deadline()
                .map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            let first = match inputs.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => Input::Ended,
                input => input.unwrap_or(Input::Woken),
            };
            for input in [first].into_iter().chain(inputs.try_iter()) {
                state.poll(Instant::now());
                match input {
                    Input::Event(event) => state.take(&event),
                    Input::Woken => {}
                    Input::Ended => state.is_closing = true,
                }
            }
        }
        Ok(())
    }
}
