use std::time::Duration;

use go_core::{Color, IllegalMove, NodeId, Position};
use go_motion::{Fill, Rebuff, Stage};
use go_session::{Event, Refusal, View};

use crate::App;

/// The motion on a front end's board: what is on its way where. Its times are the front end's own,
/// and may run at any rate.
#[derive(Debug)]
#[non_exhaustive]
pub struct Scene {
    position: Position,
    /// The stones.
    pub stage: Stage,
    /// The count.
    pub fill: Fill,
    /// The refused move, until anything else happens.
    pub refusal: Option<(IllegalMove, Rebuff)>,
    /// Who has just passed, and when.
    pub pass: Option<(Color, Duration)>,
}

impl Scene {
    /// How long a pass is announced on the board.
    pub const ANNOUNCEMENT: Duration = Duration::from_millis(1500);

    /// A scene at rest.
    pub fn new(position: &Position) -> Scene {
        Scene {
            position: position.clone(),
            stage: Stage::new(position),
            fill: Fill::default(),
            refusal: None,
            pass: None,
        }
    }

    /// The position that it is on its way to.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Catches up with the game on the app's screen, to which `events` have led.
    pub fn follow(&mut self, app: &App, events: &[Event], now: Duration) {
        let Some(view) = app.view() else { return };
        // One step's stones have nothing to do with the next one's.
        if app.sitting().is_some()
            && view.node() == NodeId::ROOT
            && !matches!(events, [.., Event::Refused(_)])
        {
            *self = Scene::new(view.position());
        }
        self.catch_up(&view, events, now);
    }

    /// Shows a position that is no part of a game.
    pub fn preview(&mut self, position: &Position, now: Duration) {
        self.stage.show(position, None, now);
        (self.position, self.fill, self.refusal, self.pass) =
            (position.clone(), Fill::default(), None, None);
    }

    fn catch_up(&mut self, view: &View<'_>, events: &[Event], now: Duration) {
        let (position, mut cause) = (view.position(), None);
        (self.refusal, self.pass) = (None, None);
        for event in events {
            match event {
                Event::Played(step) | Event::Undone(step) if step.play.action.point().is_some() => {
                    cause = step.play.action.point()
                }
                Event::Played(step) if view.count().is_none() => {
                    self.pass = Some((step.play.color, now))
                }
                Event::Refused(Refusal::Illegal(illegal)) => {
                    self.refusal =
                        Some((*illegal, Rebuff::new(position.to_move(), illegal.point(), now)));
                }
                _ => {}
            }
        }
        self.stage.show(position, cause, now);
        self.fill.show(view.count(), position.board().size(), now);
        self.position = position.clone();
    }

    /// Whether anything will still change.
    pub fn is_moving(&self, now: Duration) -> bool {
        self.stage.is_moving(now)
            || self.fill.is_moving(now)
            || self.refusal.is_some_and(|(_, rebuff)| rebuff.is_moving(now))
            || self.pass.is_some_and(|(_, since)| now < since + Scene::ANNOUNCEMENT)
    }
}
