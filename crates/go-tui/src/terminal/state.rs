//! All that the terminal front end knows.

use std::time::{Duration, Instant};

use go_app::{App, Scene, Screen, Update};
use go_core::Point;
use go_session::{Command, Event, Phase};
use ratatui::layout::Rect;

use super::deed::Deed;

/// Before a computer's move, so that the person's own can be seen.
const PAUSE: Duration = Duration::from_millis(450);
const FRAME: Duration = Duration::from_millis(40);

pub(super) struct State<'a> {
    pub(super) app: &'a mut App,
    pub(super) has_color: bool,
    pub(super) now: Instant,
    pub(super) scene: Scene,
    /// On the board, once an arrow has been pressed.
    pub(super) cursor: Option<Point>,
    /// What is being typed.
    pub(super) line: String,
    /// The button that Enter presses.
    pub(super) button: Option<usize>,
    /// The picked row of a list, and how far the panel is scrolled.
    pub(super) row: usize,
    pub(super) scroll: usize,
    /// What came of the last deed, if nothing else shows it.
    pub(super) message: Option<String>,
    /// A deed that waits for a yes, and the question.
    pub(super) question: Option<(Deed, String)>,
    pub(super) shows_help: bool,
    /// What a click does where, as last drawn.
    pub(super) targets: Vec<(Rect, Deed)>,
    /// Whether the screen was last drawn, and not too small.
    pub(super) fits: bool,
    /// Whether there was an unfinished game when the new-game screen was opened.
    pub(super) can_resume: bool,
    pub(super) is_closing: bool,
    screen: Screen,
}

impl<'a> State<'a> {
    pub(super) fn new(app: &'a mut App, has_color: bool, now: Instant) -> State<'a> {
        app.animate(PAUSE);
        let mut state = State {
            message: app.settings_troubles().into_iter().next(),
            screen: app.screen(),
            fits: true,
            can_resume: can_resume(app),
            scene: Scene::new(app),
            app,
            has_color,
            now,
            cursor: None,
            line: String::new(),
            button: None,
            row: 0,
            scroll: 0,
            question: None,
            shows_help: false,
            targets: Vec::new(),
            is_closing: false,
        };
        state.show(&[]);
        state
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        let frame = (self.app.view().is_some() && self.scene.is_moving()).then(|| self.now + FRAME);
        self.app.deadline().into_iter().chain(frame).min()
    }

    pub(super) fn poll(&mut self, now: Instant) {
        self.scene.advance(self.app, now.saturating_duration_since(self.now));
        self.now = self.now.max(now);
        let Update { mut events, arrival, .. } = self.app.poll(self.now);
        if !self.fits && self.is_clock_running() {
            events.extend(self.app.send(Command::Pause(true), self.now));
        }
        if let Some(arrival) = &arrival {
            self.message = arrival.as_ref().err().map(|error| self.app.wording().error(error));
        }
        if arrival.is_some() || !events.is_empty() {
            self.show(&events);
        }
    }

    fn is_clock_running(&self) -> bool {
        self.app.screen() == Screen::Play
            && self.app.view().is_some_and(|it| {
                matches!(it.phase(), Phase::Playing | Phase::Thinking)
                    && it.clocks().is_some()
                    && !it.is_paused()
            })
    }

    /// Catches up with the app, in which `events` have happened.
    pub(super) fn show(&mut self, events: &[Event]) {
        if std::mem::replace(&mut self.screen, self.app.screen()) != self.screen {
            (self.row, self.button, self.question) = (0, None, None);
            self.line.clear();
            self.can_resume = can_resume(self.app);
            self.scene = Scene::new(self.app);
        }
        if events
            .iter()
            .any(|it| matches!(it, Event::CountOpened | Event::Ended(_) | Event::Resumed))
        {
            (self.button, self.question) = (None, None);
        }
        self.scene.follow(self.app, events);
        self.cursor.take_if(|it| !self.scene.position().board().size().contains(*it));
        self.scroll = 0;
    }
}

fn can_resume(app: &App) -> bool {
    app.screen() == Screen::NewGame && app.unfinished().is_some()
}
