//! Chooses a front end, and runs it.

use std::{
    env,
    io::{self, BufReader, Write},
};

use clap::Args;
use go_app::{App, Screen};
use go_core::Rules;
use go_tui::{Ending, Plain};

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
        let plain = match self {
            FrontEnd::Window => return run_window(app),
            FrontEnd::Terminal => Plain::default().drawing_the_board(),
            FrontEnd::Plain => Plain::default(),
        };
        if app.screen() == Screen::NewGame {
            if let Some(listing) = app.unfinished() {
                let blurb = app.wording().blurb(&listing);
                console::tell(
                    &language().unfinished_game(&format!("{} · {}", blurb.title, blurb.facts)),
                );
            }
            if app.is_first_start() {
                writeln!(io::stdout(), "{}.", language().course_offered())?;
            }
            app.start_easy_game(Rules::Basic)?;
        }
        let ending =
            plain.run(&mut app, BufReader::new(io::stdin()), io::stdout(), io::stderr())?;
        match app.recording_path().zip(app.save_failure()) {
            Some((path, failure)) => {
                Err(Failure::File.because(&app.wording().save_failure(path, failure).to_string()))
            }
            None if ending == Ending::PlayerFailed => Err(Failure::File),
            None => Ok(()),
        }
    }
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
