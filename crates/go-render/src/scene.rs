//! The motion on the board: what is on its way where.

use std::time::Duration;

use go_core::{Color, IllegalMove, Position};
use go_motion::{Fill, Rebuff, Stage};
use go_session::{Event, Refusal, View};

/// How long a pass is announced on the board.
pub(crate) const ANNOUNCEMENT: Duration = Duration::from_millis(1500);

pub(crate) struct Scene {
    position: Position,
    pub(crate) stage: Stage,
    pub(crate) fill: Fill,
    /// The refused move, until anything else happens.
    pub(crate) refusal: Option<(IllegalMove, Rebuff)>,
    /// Who has just passed, and when.
    pub(crate) pass: Option<(Color, Duration)>,
}

impl Scene {
    pub(crate) fn new(position: &Position) -> Scene {
        Scene {
            position: position.clone(),
            stage: Stage::new(position),
            fill: Fill::default(),
            refusal: None,
            pass: None,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// Shows a position that is no part of a game.
    pub(crate) fn preview(&mut self, position: &Position, now: Duration) {
        self.stage.show(position, None, now);
        (self.position, self.fill, self.refusal, self.pass) =
            (position.clone(), Fill::default(), None, None);
    }

    /// Catches up with `view`, to which `events` have led.
    pub(crate) fn follow(&mut self, view: &View<'_>, events: &[Event], now: Duration) {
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

    pub(crate) fn is_moving(&self, now: Duration) -> bool {
        self.stage.is_moving(now)
            || self.fill.is_moving(now)
            || self.refusal.is_some_and(|(_, rebuff)| rebuff.is_moving(now))
            || self.pass.is_some_and(|(_, since)| now < since + ANNOUNCEMENT)
    }
}
