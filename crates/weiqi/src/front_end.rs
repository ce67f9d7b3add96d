//! Chooses a front end, and runs it.

use std::{
    env,
    io::{self, BufReader, IsTerminal, Write},
};

use clap::Args;
use go_app::{App, Screen};
use go_core::Rules;
use go_tui::{Ending, Plain, Terminal};

use crate::{
    arguments,
    console::{self, Failure, language},
    messages::Messages,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FrontEnd {
    Window,
    Terminal,
    Plain,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Ui {
    #[arg(long, value_parser = arguments::front_end, help = language().help_ui())]
    ui: Option<FrontEnd>,
}

impl Ui {
    pub(crate) fn or(self, other: Ui) -> Ui {
        Ui { ui: self.ui.or(other.ui) }
    }

    pub(crate) fn opens_window(self) -> bool {
        matches!(self.ui, None | Some(FrontEnd::Window))
            && cfg!(feature = "window")
            && has_display()
    }

    /// The front end that was asked for; or else the window, if there can be one.
    pub(crate) fn choose(self) -> Result<FrontEnd, Failure> {
        match (self.ui, cfg!(feature = "window"), has_display()) {
            _ if self.opens_window() => Ok(FrontEnd::Window),
            (Some(FrontEnd::Window), true, false) => {
                Err(Failure::File.because(&language().no_window()))
            }
            (Some(FrontEnd::Window), false, _) => {
                Err(Failure::Usage.because(&language().built_without_window()))
            }
            (Some(asked), ..) => Ok(asked),
            (None, has_window, _) => {
                console::tell(&if has_window {
                    language().no_display()
                } else {
                    language().built_without_window()
                });
                Ok(FrontEnd::Terminal)
            }
        }
    }
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(is_set)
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
        match app.recording_path().zip(app.save_failure()) {
            Some((path, failure)) => {
                Err(Failure::File.because(&app.wording().save_failure(path, failure).to_string()))
            }
            None if ending == Ending::PlayerFailed => Err(Failure::File),
            None => Ok(()),
        }
    }
}

fn run_terminal(app: &mut App) -> Result<Ending, Failure> {
    let mut greeting = greeting(app);
    // A new game would hide the unfinished one from `resume`, and may need an engine that is gone.
    if app.screen() == Screen::NewGame && app.unfinished().is_none() {
        greeting =
            app.start_usual_game().err().map(|error| app.wording().error(&error)).or(greeting);
    }
    greeting.map_or_else(Terminal::default, |it| Terminal::default().greeting(&it)).run(app)?;
    if app.view().is_some_and(|it| app.screen() == Screen::Play && it.details().outcome().is_none())
        && app.save_failure().is_none()
    {
        // The terminal may have gone.
        writeln!(io::stdout(), "{}", language().resume_advice()).ok();
    }
    Ok(Ending::Left)
}

fn run_plain(plain: Plain, app: &mut App) -> Result<Ending, Failure> {
    greeting(app).map_or(Ok(()), |it| writeln!(io::stdout(), "{it}."))?;
    if app.screen() == Screen::NewGame {
        app.start_easy_game(Rules::Basic)?;
    }
    Ok(plain.run(app, BufReader::new(io::stdin()), io::stdout(), io::stderr())?)
}

/// What to offer someone who has asked for nothing.
fn greeting(app: &App) -> Option<String> {
    if app.screen() != Screen::NewGame {
        return None;
    }
    let blurb = app.unfinished().map(|listing| app.wording().blurb(&listing));
    let unfinished =
        blurb.map(|it| language().unfinished_game(&format!("{} · {}", it.title, it.facts)));
    unfinished.or_else(|| app.is_first_start().then(|| language().course_offered()))
}

fn run_window(app: App) -> Result<(), Failure> {
    // Bevy reports a dead display, a missing library or a missing graphics driver by panicking.
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().and_then(|text| text.lines().next()).unwrap_or_default();
        console::tell(&language().window_failed(cause.trim_end_matches('.')));
        std::process::exit(Failure::File as i32);
    }));
    #[cfg(feature = "window")]
    go_render::run(app);
    #[cfg(not(feature = "window"))]
    drop(app);
    Ok(())
}
