//! All that the terminal front end knows.

use std::time::{Duration, Instant};

use go_app::{App, Scene, Screen};
use go_core::{Point, Position, Size};
use go_session::Event;
use ratatui::layout::Rect;

use super::deed::Deed;

/// Before a computer's move, so that the person's own can be seen.
const PAUSE: Duration = Duration::from_millis(450);
const FRAME: Duration = Duration::from_millis(40);
/// Longer than any motion.
const AGE: Duration = Duration::from_secs(60);

pub(super) struct State<'a> {
    pub(super) app: &'a mut App,
    pub(super) has_color: bool,
    pub(super) now: Instant,
    pub(super) scene: Scene,
    /// The scene's time.
    pub(super) moment: Duration,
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
        let position =
            app.view().map_or(Position::empty(Size::SMALL), |view| view.position().clone());
        let mut state = State {
            message: app.settings_troubles().into_iter().next(),
            screen: app.screen(),
            fits: true,
            can_resume: can_resume(app),
            app,
            has_color,
            now,
            scene: Scene::new(&position),
            moment: Duration::ZERO,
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
        let frame = (self.app.view().is_some() && self.scene.is_moving(self.moment))
            .then(|| self.now + FRAME);
        self.app.deadline().into_iter().chain(frame).min()
    }

    pub(super) fn poll(&mut self, now: Instant) {
        let rate = self.app.settings().animation.rate().unwrap_or(1.0);
        self.moment += now.saturating_duration_since(self.now).mul_f32(rate);
        self.now = self.now.max(now);
        let arrival = self.app.poll_arrival();
        if let Some(arrival) = &arrival {
            self.message = arrival.as_ref().err().map(|error| self.app.wording().error(error));
        }
        let events = self.app.poll(self.now);
        if arrival.is_some() || !events.is_empty() {
            self.show(&events);
        }
        self.app.poll_judges();
        self.app.poll_shelf();
    }

    /// Catches up with the app, in which `events` have happened.
    pub(super) fn show(&mut self, events: &[Event]) {
        if std::mem::replace(&mut self.screen, self.app.screen()) != self.screen {
            (self.row, self.button, self.question) = (0, None, None);
            self.line.clear();
            self.can_resume = can_resume(self.app);
            if let Some(view) = self.app.view() {
                self.scene = Scene::new(view.position());
            }
        }
        if events
            .iter()
            .any(|it| matches!(it, Event::CountOpened | Event::Ended(_) | Event::Resumed))
        {
            (self.button, self.question) = (None, None);
        }
        self.scene.follow(self.app, events, self.moment);
        self.cursor.take_if(|it| !self.scene.position().board().size().contains(*it));
        self.scroll = 0;
        if self.app.settings().animation.rate().is_none() {
            self.moment += AGE;
        }
    }
}

fn can_resume(app: &App) -> bool {
    app.screen() == Screen::NewGame && app.unfinished().is_some()
}
