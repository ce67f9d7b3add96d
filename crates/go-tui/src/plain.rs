mod friends;
mod lesson;
mod lines;
mod report;

use std::{
    io::{self, BufRead, Write},
    time::Instant,
};

use go_app::{App, Error, Question, Screen, Tone, UserAction};
use go_session::Event;

use self::{
    lines::{Input, Lines},
    report::Report,
};
use crate::typed::{self, Typed};

/// The front end for screen readers and scripts: a command a line in, lines of text out.
#[derive(Clone, Debug, Default)]
pub struct Plain {
    draws_board: bool,
}

/// Why the plain front end stopped. Either way, an unfinished game can be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let mut report = Report::new(&mut output, &mut warnings, self.draws_board);
        open(app, &mut report)?;
        loop {
            let events = match lines.wait(!app.is_busy(), app.deadline())? {
                Input::Woken => poll(app, &mut report)?,
                Input::Ended => break,
                Input::Line(line) => match obey(&line, app, &mut report)? {
                    Some(events) => events,
                    None => break,
                },
            };
            report.events(&events, app)?;
            report.friends(app)?;
            report.advice(app)?;
            report.judgements(app)?;
            if events.iter().any(|event| matches!(event, Event::PlayerFailed(..))) {
                return report.farewell(app).map(|()| Ending::PlayerFailed);
            }
        }
        let events = poll(app, &mut report)?;
        report.events(&events, app)?;
        report.farewell(app).map(|()| Ending::Left)
    }
}

/// Tells how work in the background has ended, and returns the events that are still to be printed.
fn poll(app: &mut App, report: &mut Report<'_>) -> io::Result<Vec<Event>> {
    let was_weighing = app.shown_lesson().is_some_and(|it| it.is_weighing());
    let update = app.poll(Instant::now());
    if let Some(error) = update.error() {
        report.warning(&app.wording().error(error))?;
    }
    report.lines(update.news)?;
    if update.has_opened && lesson::is_open(app) {
        lesson::open(app, report)?;
    } else if update.has_opened {
        report.opening(app)?;
    } else if was_weighing && app.shown_lesson().is_some_and(|it| !it.is_weighing()) {
        lesson::follow(update.events, lesson::task(app), app, report)?;
    } else {
        return Ok(update.events);
    }
    Ok(Vec::new())
}

fn open(app: &mut App, report: &mut Report<'_>) -> io::Result<()> {
    let events = poll(app, report)?;
    if lesson::is_open(app) {
        return lesson::open(app, report);
    }
    report.opening(app)?;
    report.events(&events, app)
}

/// Returns the events that are still to be printed, unless the person has quit.
fn obey(line: &str, app: &mut App, report: &mut Report<'_>) -> io::Result<Option<Vec<Event>>> {
    let language = app.language();
    match (typed::parse(line, app), app.screen()) {
        (Ok(Typed::Action(action)), _) => return act(action, app, report),
        (Ok(Typed::Answer(words)) | Err(words), _) => report.line(words)?,
        (Ok(Typed::Coach(switches)), _) => {
            for switch in switches {
                app.act(switch, Instant::now());
            }
            report.line(typed::coach_state(app))?;
        }
        (Ok(Typed::Help), _) if lesson::is_open(app) => {
            report.line(language.plain_help_lesson())?
        }
        (Ok(Typed::Help), Screen::Replay) => {
            report.line(language.plain_help_replay() + "\n" + &language.plain_help_study())?
        }
        (Ok(Typed::Help), _) => report.line(language.plain_help_play())?,
        (Ok(Typed::Time), _) => {
            report.line(report::clocks(app).unwrap_or(language.plain_no_clock()))?
        }
        (Ok(Typed::Board), _) => report.board(app)?,
        (Ok(Typed::Links), _) => report.links(app)?,
        (Ok(Typed::Nothing), _) => {}
    }
    Ok(Some(Vec::new()))
}

fn act(
    action: UserAction,
    app: &mut App,
    report: &mut Report<'_>,
) -> io::Result<Option<Vec<Event>>> {
    use UserAction::*;
    let done = Ok(Some(Vec::new()));
    let action = app.meaning_of(action);
    let stays_on_board = matches!(action, Command(_) | Study(_) | Seek(_) | Hint | Say(_))
        || matches!(action, SaveAs(_) | SaveOver | Export(_) | ToggleOwnership | ToggleReview)
        || matches!(
            action,
            ReviewWith(..) | ToggleAnalysis | MarkLine(_) | Ask(_) | Follow(_) | ImportGames(_)
        )
        || matches!(
            action,
            PrintWorksheet(_)
                | ExportClass(_)
                | SetHomework(_)
                | RemoveHomework(_)
                | RestoreHomework(_)
        );
    let is_owner_chosen = matches!(action, ChooseLearner(_)) && app.screen() == Screen::Play;
    let reads_problems = action == TryProblems;
    let is_saving = matches!(action, SaveAs(_));
    let asks_judge =
        matches!(action, ToggleReview | ReviewWith(..) | ToggleAnalysis | ToggleOwnership | Ask(_))
            || matches!(action, Study(_) | Seek(_) | Follow(_))
                && app
                    .shown_replay()
                    .is_some_and(|it| it.review().is_some() || it.found().is_some());
    report.awaits_review = matches!(
        action,
        ToggleReview | ReviewWith(..) | ReviewMatch | Ask(Question::MistakesOf(_))
    );
    match action {
        // Nothing shows that a review is on, so asking again is never taken to mean "off".
        ToggleReview if app.shown_replay().is_some_and(|open| open.review().is_some()) => {
            app.act(ToggleReview, Instant::now());
        }
        ToggleOwnership if app.view().is_none() => {
            return report.warning(&app.wording().error(&Error::NoGame)).and(done);
        }
        ListFound if let Some(found) = app.shown_replay().and_then(|it| it.found()) => {
            return report.text(&crate::found_games(found)).and(done);
        }
        Lesson(command) if app.screen() == Screen::Lesson => {
            return lesson::act(command, app, report).and(done);
        }
        Open(screen) if !app.can_open(screen) => {
            return report.warning(&app.wording().error(&Error::NoGame)).and(done);
        }
        _ => {}
    }
    let update = app.act(action, Instant::now());
    match update.error().map(|error| typed::complaint(error, app)) {
        Some((Tone::Alert, words)) => report.warning(&words)?,
        Some((_, words)) => report.line(words)?,
        None if update.is_quitting => return Ok(None),
        None if is_owner_chosen => report.lines(app.whose_game())?,
        None if stays_on_board => {
            report.lines(update.news)?;
            let mut events = update.events;
            events.retain(|event| !is_saving || !matches!(event, Event::Saved));
            // A judge is only asked when the app is polled.
            if asks_judge {
                events.extend(poll(app, report)?);
            }
            return Ok(Some(events));
        }
        None => {
            if reads_problems {
                for trouble in app.troubles() {
                    report.warning(&trouble)?;
                }
            }
            open(app, report)?
        }
    }
    done
}
