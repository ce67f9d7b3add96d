//! What a click on a point means, and the cursor that the keyboard moves.

use go_core::{Action, Color, Placement, Point, Position};
use go_session::Phase;
use go_tutor::LessonCommand;

use super::App;
use crate::{Emphasis, Offer, Screen, Tool, UserAction};

impl App {
    /// The stones to draw: those that the [view](App::view) shows, or else the start of the next game.
    pub fn position(&self) -> Position {
        let start = || Some(self.next_terms().record().ok()?.start());
        let shown = self.view().or(self.overture()).map(|view| view.stones_shown());
        shown.or_else(start).unwrap_or_else(|| Position::empty(self.settings().terms.size))
    }

    /// The point that the arrow keys, or the first of two touches, have chosen.
    pub fn cursor(&self) -> Option<Point> {
        self.cursor.filter(|&point| self.position().board().size().contains(point))
    }

    /// The colour of the stone that a click on `point` would put there, if it would put one. Before
    /// a game a click starts it, unless that would push aside one that is open.
    pub fn stone_for_click(&self, point: Point) -> Option<Color> {
        let position = self.position();
        let is_shown = self.shown_replay().is_some_and(|it| it.demonstration.is_some());
        // A click clears the board of the first screen, before it puts the first stone there.
        let is_taken = position.board().get(point).is_some() && self.overture().is_none();
        if self.confirmation.is_some() || is_shown || is_taken {
            return None;
        }
        match self.screen {
            Screen::Home | Screen::NewGame if self.play.open.is_none() => {
                let is_free = self.settings().terms.placement == Placement::Free;
                Some(if is_free || self.overture().is_some() {
                    Color::Black
                } else {
                    position.to_move()
                })
            }
            Screen::Lesson => self.shown_lesson()?.exercise().stone_in_hand(),
            Screen::Replay if let Some(play) = self.shown_replay()?.continuation_at(point) => {
                Some(play.color)
            }
            Screen::Replay => match self.shown_replay()?.tool {
                Tool::Move | Tool::Insert => Some(position.to_move()),
                Tool::Replace => Some(self.view()?.last_step()?.play.color),
                Tool::Stone(color) => Some(color),
                _ => None,
            },
            _ => self.perspective()?.stone_in_hand(),
        }
    }

    /// Whose turn the screen should show; nobody's in the count or after the end.
    pub fn side_to_act(&self) -> Option<Color> {
        self.view()?.side_to_act()
    }

    pub(super) fn meaning_of_click(&self, point: Point) -> UserAction {
        let puts_stone = self.stone_for_click(point).is_some();
        // A page has its own way to aim.
        let is_first_touch = self.settings().confirms_moves
            && !self.shell.is_in_browser
            && self.cursor != Some(point);
        let nothing = UserAction::SetCursor(self.cursor);
        match (self.screen, self.shown_replay(), self.perspective()) {
            (_, Some(open), _) => open
                .continuation_at(point)
                .map_or_else(|| open.tool.used_on(point), UserAction::Follow),
            _ if puts_stone && is_first_touch => UserAction::SetCursor(Some(point)),
            (Screen::Lesson, ..) => UserAction::Lesson(LessonCommand::Answer(Action::Place(point))),
            (_, _, Some(seen)) => seen.command_at(point).map_or(nothing, UserAction::Command),
            _ if puts_stone => UserAction::Click(point),
            _ => nothing,
        }
    }

    pub(super) fn meaning_of_proceed(&self) -> UserAction {
        if self.confirmation.is_some() {
            return UserAction::Confirm;
        }
        let prefers_click = match self.screen {
            Screen::Play => self.view().is_some_and(|view| view.phase() != Phase::Counting),
            Screen::Home | Screen::NewGame => {
                self.cursor().is_some_and(|point| self.stone_for_click(point).is_some())
            }
            _ => false,
        };
        let is_suggested = |it: &Offer| it.is_enabled && it.emphasis == Emphasis::Suggested;
        if !prefers_click
            && let Some(offer) = self.offers().into_iter().flatten().find(is_suggested)
        {
            return offer.action;
        }
        self.cursor().map_or(UserAction::SetCursor(None), UserAction::Click)
    }

    /// A cursor that is off the board first appears on the last move, or else in the middle.
    pub(super) fn move_cursor(&mut self, right: i8, up: i8) {
        let size = self.position().board().size();
        let moved = |from: Point| {
            size.point(from.column().checked_add_signed(right)?, from.row().checked_add_signed(up)?)
        };
        let last = self.view().and_then(|view| view.last_step()?.play.action.point());
        let middle = size.point(size.width() / 2, size.height() / 2);
        self.cursor = self.cursor().map(|it| moved(it).unwrap_or(it)).or(last).or(middle);
    }
}
