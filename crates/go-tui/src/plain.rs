mod lesson;
mod lines;
mod report;

use std::{
    io::{self, BufRead, Write},
    time::Instant,
};

use go_app::{App, Screen};
use go_session::{Event, Phase};

use self::{
    lines::{Input, Lines},
    report::Report,
};
use crate::{coach, messages::Messages, order::Order};

/// The front end for screen readers and scripts: a command a line in, lines of text out.
#[derive(Clone, Debug, Default)]
pub struct Plain {
    draws_board: bool,
}

/// Why the plain front end stopped. Either way, an unfinished game can be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The person quit, or the input ended.
    Left,
    /// A computer player gave no move. The reason is among the warnings.
    PlayerFailed,
}

impl Plain {
    /// Also draws the board after every change, for a person who is watching.
    pub fn drawing_the_board(self) -> Plain {
        Plain { draws_board: true }
    }

    /// Runs the match, replay or lesson that `app` has open, until `quit` or the end of `input`.
    /// Trouble with the recording goes to `warnings`.
    ///
    /// # Errors
    ///
    /// If `input` or `output` fails.
    pub fn run(
        self,
        app: &mut App,
        input: impl BufRead + Send + 'static,
        mut output: impl Write,
        mut warnings: impl Write,
    ) -> io::Result<Ending> {
        let mut lines = Lines::read(input);
        app.on_wake(lines.wake());
        let mut report =
            Report { output: &mut output, warnings: &mut warnings, draws_board: self.draws_board };
        open(app, &mut report)?;
        loop {
            let is_thinking = app.is_judging()
                || app
                    .view()
                    .is_some_and(|view| matches!(view.phase(), Phase::Thinking | Phase::Judging));
            let events = match lines.wait(!is_thinking, app.deadline())? {
                Input::Woken => app.poll(Instant::now()).events,
                Input::Ended => break,
                Input::Line(line) => match Order::parse(&line, app) {
                    Ok(Order::Quit) => break,
                    Ok(order) => obey(order, app, &mut report)?,
                    Err(complaint) => report.line(complaint).map(|()| Vec::new())?,
                },
            };
            report.events(&events, app)?;
            report.advice(app)?;
            if events.iter().any(|event| matches!(event, Event::PlayerFailed(..))) {
                return report.farewell(app).map(|()| Ending::PlayerFailed);
            }
        }
        let events = app.poll(Instant::now()).events;
        report.events(&events, app)?;
        report.farewell(app).map(|()| Ending::Left)
    }
}

fn open(app: &mut App, report: &mut Report<'_>) -> io::Result<()> {
    let events = app.poll(Instant::now()).events;
    if lesson::is_open(app) {
        return lesson::open(app, report);
    }
    report.opening(app)?;
    report.events(&events, app)
}

fn obey(order: Order, app: &mut App, report: &mut Report<'_>) -> io::Result<Vec<Event>> {
    let language = app.language();
    match (order, app.screen()) {
        (Order::Teach(order), _) => lesson::obey(order, app, report)?,
        (Order::Learn(lesson), _) => {
            app.learn(lesson, Instant::now());
            open(app, report)?;
        }
        (Order::Help, Screen::Lesson | Screen::Course) => {
            report.line(language.plain_help_lesson())?
        }
        (Order::Board, Screen::Lesson) => {
            app.sitting().map_or(Ok(()), |it| lesson::board(it.exercise(), language, report))?
        }
        (Order::Command(_) | Order::Seek(_), Screen::Lesson | Screen::Course) => {
            report.line(language.plain_only_in_game())?
        }
        (Order::Hint, _) => {
            if !app.ask_for_hint() {
                report.line(language.plain_no_hint())?;
            }
        }
        (Order::Liberties(point), _) => report.line(coach::liberties(point, app))?,
        (Order::Coach(switches), _) => {
            switches.into_iter().for_each(|(aid, is_on)| app.set_aid(aid, is_on));
            report.line(coach::state(app))?;
        }
        (Order::EasyGame(rules), _) => begun(app.start_easy_game(rules), app, report)?,
        (Order::Challenge, _) => begun(app.take_challenge(), app, report)?,
        (Order::Command(command), Screen::Play) => return Ok(app.send(command, Instant::now())),
        (Order::Seek(seek), Screen::Replay) => return Ok(app.seek(seek).into_iter().collect()),
        (Order::Command(_), _) => report.line(language.plain_only_in_play())?,
        (Order::Seek(_), _) => report.line(language.plain_only_in_replay())?,
        (Order::Help, Screen::Replay) => report.line(language.plain_help_replay())?,
        (Order::Help, _) => report.line(language.plain_help_play())?,
        (Order::Time, _) => {
            report.line(report::clocks(app).unwrap_or_else(|| language.plain_no_clock()))?
        }
        (Order::Board, _) => report.board(app)?,
        (Order::Open(screen), _) if app.can_open(screen) => {
            if screen == Screen::Replay && app.screen() == Screen::Play {
                app.replay_match()
            } else {
                app.open(screen)
            }
            open(app, report)?;
        }
        (Order::Open(_), _) => report.error(&go_app::Error::NoGame, app)?,
        (Order::Rematch, _) => begun(app.rematch(), app, report)?,
        (Order::Save(path), _) => match app.save_as(&path) {
            Ok(()) => {
                app.poll(Instant::now());
                return Ok(vec![Event::Saved]);
            }
            Err(error) => report.error(&error, app)?,
        },
        (Order::Nothing | Order::Quit, _) => {}
    }
    Ok(Vec::new())
}

fn begun(
    result: Result<(), go_app::Error>,
    app: &mut App,
    report: &mut Report<'_>,
) -> io::Result<()> {
    match result {
        Ok(()) => open(app, report),
        Err(error) => report.error(&error, app),
    }
}
