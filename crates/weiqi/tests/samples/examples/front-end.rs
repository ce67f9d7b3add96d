//! A front end for playing blind: it names the moves, and never shows the board.
//!
//! The app has the rules, the opponent, the clocks, the words and the recording. A front end passes on
//! what the person does, and sleeps until there is input, a wake-up or the app's deadline.

use std::{
    error::Error,
    io,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use go_app::{App, Language, Level, Library, Lineup, Seat};
use go_core::{Color, Terms};
use go_session::{Command, Event, Phase, Wake};

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App::new(Library::of_user(), Language::of_system());
    app.start(&Terms::default(), &Lineup::against(Seat::Level(Level::One), Color::Black), None)?;
    println!("Type a point such as e5, or pass, undo, resign or quit.");

    let (woken, wake_ups) = mpsc::channel();
    app.on_wake(Wake::new(move || woken.send(()).unwrap_or(())));
    let ((typed, lines), wake) = (mpsc::channel(), app.wake());
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok).chain(["quit".into()]) {
            typed.send(line).ok();
            wake.call();
        }
    });

    loop {
        let update = app.poll(Instant::now());
        tell(&app, &update.events);
        let command = match app.view().map(|view| view.phase()) {
            None | Some(Phase::Over(_)) => return Ok(()),
            // Nobody can point at dead stones in the dark, so the judge's word is final.
            Some(Phase::Counting) => Some(Command::AcceptCount),
            Some(Phase::Thinking | Phase::Judging) => None,
            Some(_) => match lines.try_recv().as_deref().map(str::trim) {
                Ok("quit") => return Ok(()),
                Ok("pass") => Some(Command::Pass),
                Ok("undo") => Some(Command::Undo),
                Ok("resign") => Some(Command::Resign),
                Ok(point) => match point.parse() {
                    Ok(point) => Some(Command::Place(point)),
                    Err(error) => {
                        println!("{error}");
                        continue;
                    }
                },
                Err(_) => None,
            },
        };
        if let Some(command) = command {
            let events = app.send(command, Instant::now());
            tell(&app, &events);
        } else {
            let wait = app.deadline().map(|due| due.saturating_duration_since(Instant::now()));
            wake_ups.recv_timeout(wait.unwrap_or(Duration::MAX)).ok();
        }
    }
}

fn tell(app: &App, events: &[Event]) {
    let Some(view) = app.view() else { return };
    for event in events {
        match event {
            Event::Played(step) if step.captured.is_empty() => println!("{}", step.play),
            Event::CountOpened => {}
            _ => app.wording().event(event, &view).iter().for_each(|notice| println!("{notice}")),
        }
    }
}
