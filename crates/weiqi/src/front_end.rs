//! Chooses a front end, and runs it.

use std::{
    env,
    io::{self, BufReader, IsTerminal, Write},
    panic::{self, AssertUnwindSafe},
    time::Instant,
};

use clap::{Args, ValueEnum};
use go_app::{App, Screen, Seat, UserAction};
use go_core::Rules;
use go_tui::{Ending, Plain, Terminal};

use crate::{
    arguments,
    console::{self, Failure, language},
};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum FrontEnd {
    Window,
    Terminal,
    Plain,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Ui {
    #[arg(long, value_parser = arguments::named::<FrontEnd>, help = language().help_ui())]
    ui: Option<FrontEnd>,
}

impl Ui {
    pub(crate) fn or(self, other: Ui) -> Ui {
        Ui { ui: self.ui.or(other.ui) }
    }

    pub(crate) fn opens_window(self) -> bool {
        matches!(self.ui, None | Some(FrontEnd::Window)) && obstacle_to_window().is_none()
    }

    /// The front end that was asked for; or else the window, if there can be one.
    pub(crate) fn choose(self) -> Result<FrontEnd, Failure> {
        let words = language();
        if let Some(asked @ (FrontEnd::Terminal | FrontEnd::Plain)) = self.ui {
            return Ok(asked);
        }
        let (failure, refusal, excuse) = match obstacle_to_window() {
            None => {
                #[cfg(feature = "window")]
                go_render::find_fonts();
                return Ok(FrontEnd::Window);
            }
            Some(Obstacle::NotBuilt) => {
                (Failure::Usage, words.built_without_window(), words.built_without_window())
            }
            Some(Obstacle::NoDisplay) => (Failure::File, words.no_window(), words.no_display()),
            Some(Obstacle::NoDriver) => {
                (Failure::File, words.window_needs_driver(), words.no_driver())
            }
        };
        if self.ui.is_some() {
            return Err(failure.because(&refusal));
        }
        console::tell(&excuse);
        Ok(FrontEnd::Terminal)
    }
}

/// Why there can be no window.
enum Obstacle {
    NotBuilt,
    NoDisplay,
    NoDriver,
}

fn obstacle_to_window() -> Option<Obstacle> {
    #[cfg(feature = "window")]
    let has_driver = go_render::has_graphics_driver;
    #[cfg(not(feature = "window"))]
    let has_driver = || false;
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(not(feature = "window")) {
        Some(Obstacle::NotBuilt)
    } else if cfg!(not(any(windows, target_os = "macos")))
        && !is_set("DISPLAY")
        && !is_set("WAYLAND_DISPLAY")
    {
        Some(Obstacle::NoDisplay)
    } else {
        (!has_driver()).then_some(Obstacle::NoDriver)
    }
}

impl FrontEnd {
    pub(crate) fn run(self, mut app: App) -> Result<(), Failure> {
        app.settings_troubles().iter().for_each(|trouble| console::tell(trouble));
        let is_interactive = io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && env::var_os("TERM").is_none_or(|it| it != "dumb");
        let ending = match self {
            FrontEnd::Window => return run_window(app),
            FrontEnd::Terminal if is_interactive => run_terminal(&mut app)?,
            FrontEnd::Terminal => run_plain(Plain::default().drawing_the_board(), &mut app)?,
            FrontEnd::Plain => run_plain(Plain::default(), &mut app)?,
        };
        app.save_pending().iter().for_each(|trouble| console::tell(trouble));
        console::check_saved(&app)?;
        if ending == Ending::PlayerFailed { Err(Failure::File) } else { Ok(()) }
    }
}

fn run_terminal(app: &mut App) -> Result<Ending, Failure> {
    let mut greeting = greeting(app);
    // A new game would hide the unfinished one from `resume`, and may need an engine that is gone.
    // Nor is the network opened unasked.
    let is_alone = app.next_opponent() != Seat::Friend;
    if app.screen() == Screen::NewGame && app.unfinished().is_none() && is_alone {
        greeting = app
            .act(UserAction::StartGame, Instant::now())
            .error()
            .map(|error| app.wording().error(error))
            .or(greeting);
    }
    greeting.map_or_else(Terminal::default, |it| Terminal::default().greeting(&it)).run(app)?;
    if let Some(command) = app.resume_command() {
        // The terminal may have gone.
        writeln!(io::stdout(), "{}", language().resume_advice(&command)).ok();
    }
    Ok(Ending::Left)
}

fn run_plain(plain: Plain, app: &mut App) -> Result<Ending, Failure> {
    greeting(app).map_or(Ok(()), |it| writeln!(io::stdout(), "{it}."))?;
    if app.screen() == Screen::NewGame {
        app.act(UserAction::StartEasyGame(Rules::Basic), Instant::now());
    }
    Ok(plain.run(app, BufReader::new(io::stdin()), io::stdout(), io::stderr())?)
}

/// What to offer someone who has asked for nothing.
fn greeting(app: &App) -> Option<String> {
    if app.screen() != Screen::NewGame {
        return None;
    }
    let summary = app.unfinished().map(|listing| app.wording().summary(listing));
    let unfinished =
        summary.map(|it| language().unfinished_game(&format!("{} · {}", it.title, it.facts)));
    unfinished.or_else(|| app.library().is_unused().then(|| language().course_offered()))
}

fn run_window(app: App) -> Result<(), Failure> {
    // Bevy reports a dead display or a missing library by panicking. A player's panic is caught on
    // its own thread and shown in the game, so no panic is printed as it happens.
    panic::set_hook(Box::new(|_| {}));
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        #[cfg(feature = "window")]
        go_render::run(app);
        #[cfg(not(feature = "window"))]
        drop(app);
    }));
    ran.map_err(|panic| {
        let text =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        let cause = text.and_then(|text| text.lines().next()).unwrap_or_default();
        Failure::File.because(&language().window_failed(cause.trim_end_matches('.')))
    })
}
