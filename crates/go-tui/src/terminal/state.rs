//! What the terminal adds to the app's own state, and how it follows the app.

use std::time::{Duration, Instant};

use go_app::{App, FrontEndKind, LinkPrompt, Scene, Screen, Update, UserAction};
use go_session::Event;
use ratatui::layout::Rect;

use crate::typed;

const FRAME: Duration = Duration::from_millis(40);

/// What a click on a part of the screen does.
#[derive(Clone, Debug)]
pub(super) enum Target {
    Action(UserAction),
    /// Selects a row of a list, or opens it if it is selected.
    Row(usize),
    Help,
}

/// What takes the place of the screen until the next key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Overlay {
    Help,
    Links,
}

pub(super) struct State<'a> {
    pub(super) app: &'a mut App,
    pub(super) has_color: bool,
    pub(super) now: Instant,
    pub(super) scene: Scene,
    /// What is being typed.
    pub(super) line: String,
    /// The button that Enter presses.
    pub(super) button: Option<usize>,
    /// The selected row of a form or of the course. The list of games keeps its own.
    pub(super) row: usize,
    /// How many lines the panel is scrolled down.
    pub(super) scroll: usize,
    /// What came of the last action, if nothing else shows it.
    pub(super) message: Option<String>,
    pub(super) overlay: Option<Overlay>,
    link_prompt: LinkPrompt,
    /// The parts of the screen that can be clicked, as it was last drawn.
    pub(super) targets: Vec<(Rect, Target)>,
    /// Whether the terminal was large enough when the screen was last drawn.
    pub(super) fits: bool,
    pub(super) is_closing: bool,
    screen: Screen,
}

impl<'a> State<'a> {
    pub(super) fn new(app: &'a mut App, has_color: bool, now: Instant) -> State<'a> {
        app.set_front_end(FrontEndKind::Interactive);
        let mut scene = Scene::new(app);
        scene.follow(app, &[]);
        State {
            message: app.settings_troubles().into_iter().next(),
            screen: app.screen(),
            fits: true,
            scene,
            app,
            has_color,
            now,
            line: String::new(),
            button: None,
            row: 0,
            scroll: 0,
            overlay: None,
            link_prompt: LinkPrompt::default(),
            targets: Vec::new(),
            is_closing: false,
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        let frame = (self.app.view().is_some() && self.scene.is_moving()).then(|| self.now + FRAME);
        self.app.deadline().into_iter().chain(frame).min()
    }

    pub(super) fn poll(&mut self, now: Instant) {
        self.scene.advance(self.app, now.saturating_duration_since(self.now));
        self.now = self.now.max(now);
        self.app.set_visible(self.fits);
        let update = self.app.poll(self.now);
        self.follow(update);
    }

    pub(super) fn act(&mut self, action: UserAction) {
        let update = self.app.act(action, self.now);
        self.follow(update);
    }

    fn follow(&mut self, update: Update) {
        self.is_closing |= update.is_quitting;
        match self.link_prompt.follow(self.app) {
            Some(true) => self.overlay = Some(Overlay::Links),
            Some(false) => _ = self.overlay.take_if(|it| *it == Overlay::Links),
            None => {}
        }
        let complaint = update.error().map(|error| typed::complaint(error, self.app).1);
        if !update.changes_board {
            // The list of games has no panel in which to say this.
            let startup = match self.app.screen() {
                Screen::Games => self.app.engine_startup(),
                _ => None,
            };
            self.message = complaint.or(update.news).or(startup).or(self.message.take());
            return;
        }
        if std::mem::replace(&mut self.screen, self.app.screen()) != self.screen {
            self.row = 0;
            self.button = None;
            self.line.clear();
            self.scene = Scene::new(self.app);
        }
        let changes_buttons =
            |it: &Event| matches!(it, Event::CountOpened | Event::Ended(_) | Event::Resumed);
        if update.events.iter().any(changes_buttons) {
            self.button = None;
        }
        self.scene.follow(self.app, &update.events);
        crate::terminal::lists::keep_selection(self);
        self.scroll = 0;
        let waiting =
            self.app.is_awaiting_engine().then(|| self.app.language().terminal_engine_starting());
        self.message = complaint.or(waiting).or(update.news);
    }
}
