//! The `weiqi` command: flags in, the right front end or command out.

mod arguments;
mod console;
mod convert;
mod front_end;
mod games;
mod gtp;
mod inspect;
mod json;
mod learn;
mod reference;
mod review;
mod search;
mod series;
mod serve;
mod survey;
mod teach;

use std::{process::ExitCode, time::Instant};

use go_app::{App, Engines, Lineup, Seat, UserAction};
use go_core::{Color, Rules};
use go_library::Library;
use go_session::Seek;
use go_tutor::Coaching;
use go_web::Invitations;

use crate::{
    arguments::{Arguments, Command},
    console::{Failure, language},
    front_end::FrontEnd,
};

fn main() -> ExitCode {
    // A limit on file size would otherwise kill the program; this makes it one more full disk.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).ok();

    Arguments::read().and_then(run).map_or_else(ExitCode::from, |()| ExitCode::SUCCESS)
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let mut app = App::new(Library::of_user(), language());
    arguments.network().map_or(Ok(()), |path| app.use_network(path))?;
    app.engines().on_startup(console::tell);
    Invitations::add_to(&mut app, arguments.listen());
    let Arguments { ui, command, .. } = arguments;
    let front_end = match command {
        Some(Command::Show(arguments)) => return inspect::show(&arguments),
        Some(Command::Score(arguments)) => return inspect::score(&arguments, &engines(&mut app)),
        Some(Command::Solve(arguments)) => return inspect::solve(&arguments, &engines(&mut app)),
        Some(Command::Convert(arguments)) => return convert::run(&arguments),
        Some(Command::Games(arguments)) => return games::list(&arguments),
        Some(Command::Gtp(arguments)) => return gtp::serve(&arguments, &engines(&mut app)),
        Some(Command::Match(arguments)) => {
            engines(&mut app);
            return series::play(&arguments, app);
        }
        Some(Command::Serve(arguments)) => {
            engines(&mut app);
            return serve::run(arguments.reach.listen(), &app);
        }
        Some(Command::Search(arguments)) => return search::print(&arguments),
        Some(Command::Review(arguments))
            if arguments.player.is_some() || arguments.file.is_dir() =>
        {
            engines(&mut app);
            return survey::print(&arguments, &mut app);
        }
        Some(Command::Review(arguments)) => return review::print(&arguments, &engines(&mut app)),
        Some(Command::Completions { shell }) => return reference::completions(shell),
        Some(Command::Export { file }) => {
            return games::carry(UserAction::ExportEverything(file), &mut app);
        }
        Some(Command::Import { paths }) => return games::import(paths, &mut app),
        Some(Command::Manual) => return reference::manual(),
        Some(Command::Learn(arguments)) if arguments.list || arguments.progress => {
            return learn::list(&arguments, &app);
        }
        Some(Command::Worksheet(arguments)) => return teach::worksheet(&arguments, &app),
        Some(Command::Homework(arguments)) => return teach::homework(&arguments, &mut app),
        Some(Command::Class(arguments)) => return teach::class(&arguments, &mut app),
        Some(Command::Practise(sitting)) => {
            learn::practise(&sitting, &mut app)?;
            sitting.ui.or(ui).choose()?
        }
        Some(Command::Learn(arguments)) => {
            learn::open(&arguments, &mut app)?;
            arguments.sitting.ui.or(ui).choose()?
        }
        None => ui.choose()?,
        Some(Command::Play(play)) => {
            let mut lineup = play.lineup();
            let has_engine = Color::BOTH.into_iter().any(|it| lineup.seats[it].rank().is_some());
            let size = play.terms.size.filter(|_| has_engine);
            let mut terms =
                play.terms.checked(size.map_or(Rules::Basic, go_app::Settings::usual_rules))?;
            if let Some(name) = &play.learner {
                teach::act(&mut app, UserAction::ChooseLearner(name.clone()))?;
            }
            if play.even {
                let game;
                (game, terms) = app.school().even_game(&terms);
                lineup.seats = Lineup::against(Seat::at(game.opponent), game.side).seats;
            }
            let person = Color::BOTH.into_iter().find(|&it| {
                lineup.seats[it] == Seat::Person && lineup.seats[it.opponent()] != Seat::Person
            });
            if let Some(color) = person.filter(|&it| terms.names[it].is_empty()) {
                terms.names[color] = app.settings().name.clone();
            }
            let front_end = play.ui.or(ui).choose()?;
            app.start(&terms, &lineup, play.record.as_deref())?;
            if let Some((is_on, open)) = play.coach.zip(app.open_match_mut()) {
                let coaching = if is_on { Coaching::FULL } else { Coaching::default() };
                open.coach_mut().set_coaching(coaching);
            }
            front_end
        }
        Some(Command::Resume(resume)) => {
            let front_end = resume.ui.or(ui).choose()?;
            app.resume(resume.file.as_deref(), &resume.seats.named(), resume.thinking.effort())?;
            if let Some(open) = app.shown_match() {
                for trouble in app.troubles() {
                    console::tell(&language().warning_in(open.path(), &trouble));
                }
            }
            front_end
        }
        Some(Command::Replay(replay))
            if replay.file.is_dir() && replay.ui.or(ui).opens_window() =>
        {
            app.act(UserAction::ListGames(vec![replay.file]), Instant::now());
            FrontEnd::Window
        }
        Some(Command::Replay(replay)) => {
            app.replay(replay.choice.open(&replay.file, Seek::Start)?);
            if app.shown_replay().is_some_and(|open| open.is_earlier_study()) {
                console::tell(&language().earlier_study());
            }
            if replay.guess {
                teach::act(&mut app, UserAction::GuessMoves)?;
            }
            replay.ui.or(ui).choose()?
        }
    };
    front_end.run(app)
}

/// Reads the network of the settings. One that has gone is only a warning.
fn engines(app: &mut App) -> Engines {
    let (engines, trouble) = app.await_engines();
    trouble.iter().for_each(|error| console::tell(&app.wording().error(error)));
    engines
}
