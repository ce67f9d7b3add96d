//! The terminal itself: taken over, listened to, and given back whatever happens.

use std::{
    io::{self, Stdout},
    mem::ManuallyDrop,
    panic,
    sync::mpsc::Sender,
    thread,
};

use ratatui::{
    Terminal,
    backend::CrosstermBackend,
    crossterm::{
        cursor::Show,
        event::{self, DisableMouseCapture, EnableMouseCapture, Event},
        execute,
        terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
    },
};

pub(super) enum Input {
    Event(Event),
    Woken,
    /// By a signal, or because the terminal has gone.
    Ended,
}

pub(super) struct Device {
    /// Never dropped, since that prints to standard error if the terminal has gone, and so panics.
    pub(super) terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
}

impl Device {
    pub(super) fn open(inputs: Sender<Input>) -> io::Result<Device> {
        listen_for_signals(inputs.clone())?;
        let report = panic::take_hook();
        let own = thread::current().id();
        panic::set_hook(Box::new(move |panic| {
            // A player's panic is caught and shown in the game. Printing it would tear the screen.
            if cfg!(panic = "abort") || thread::current().id() == own {
                restore();
                report(panic);
            }
        }));
        let device = Device {
            terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?),
        };
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        thread::spawn(move || {
            while event::read().is_ok_and(|event| inputs.send(Input::Event(event)).is_ok()) {}
            inputs.send(Input::Ended).ok();
        });
        Ok(device)
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        if !thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show).ok();
    disable_raw_mode().ok();
}

#[cfg(unix)]
fn listen_for_signals(inputs: Sender<Input>) -> io::Result<()> {
    use signal_hook::{consts::*, iterator::Signals};
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|_| inputs.send(Input::Ended)));
    Ok(())
}

#[cfg(not(unix))]
fn listen_for_signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}
