//! Choosing a point without playing on it yet, by the arrow keys or a first touch.

use go_app::Screen;
use go_core::Point;
use go_session::{Command, Phase};
use go_tutor::{LessonCommand, Status};

use super::{Learn, Model, Watch};
use crate::intent::Intent;

/// A key whose meaning hangs on what the keys before it did, even within one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stroke {
    Enter,
    Space,
}

impl Model {
    /// Moves the chosen point, or first puts it on the last move or in the middle.
    pub(super) fn move_aim(&mut self, across: i8, up: i8) {
        let size = self.scene.position().board().size();
        let moved = |it: Point| {
            size.point(it.column().checked_add_signed(across)?, it.row().checked_add_signed(up)?)
        };
        let last = self.app.view().and_then(|view| view.last_step()?.play.action.point());
        self.aim = self
            .aim
            .map(|it| moved(it).unwrap_or(it))
            .or(last)
            .or(size.point(size.width() / 2, size.height() / 2));
    }

    /// Whether a touch on `point` only chooses it, for a second one to play.
    pub(super) fn needs_confirming(&self, point: Point) -> bool {
        let is_played_on =
            matches!(self.app.screen(), Screen::Play | Screen::NewGame | Screen::Lesson);
        self.app.settings().confirms_moves
            && is_played_on
            && self.aim != Some(point)
            && self.takes_stone(point)
    }

    pub(super) fn struck(&self, stroke: Stroke) -> Option<Intent> {
        let is_counting = self.app.view().is_some_and(|it| it.phase() == Phase::Counting);
        let click = self.aim.map(Intent::Click);
        let order = |order| Some(Intent::Learn(Learn::LessonCommand(order)));
        match (self.app.screen(), stroke, self.exercise().map(|it| it.status())) {
            (_, Stroke::Enter, _) if self.question.is_some() => Some(Intent::Confirm),
            (Screen::Play, Stroke::Enter, _) if is_counting => {
                Some(Intent::Send(Command::AcceptCount))
            }
            (Screen::Replay, Stroke::Space, _) => Some(Intent::Watch(Watch::Autoplay)),
            (Screen::NewGame, Stroke::Enter, _)
                if !self.aim.is_some_and(|it| self.takes_stone(it)) =>
            {
                Some(Intent::Start)
            }
            (_, _, Some(Status::Solved)) => order(LessonCommand::Next),
            (_, _, Some(Status::Wrong)) => order(LessonCommand::Retry),
            _ => click,
        }
    }
}
