//! Handicap stones that Black places freely.

use go_core::{Action, Color, Edit, Game, IllegalMove, MoveNumber, NodeId, Note, Point, Setup};

use super::{Answer, Match};
use crate::{Event, Refusal};

impl Match {
    pub(super) fn place_handicap_stone(&mut self, point: Point) -> Answer {
        // Only the point matters here: the board cannot fill up, and nothing is captured.
        if let Err(refusal @ (IllegalMove::OffBoard { .. } | IllegalMove::Occupied { .. })) =
            self.game.check(Action::Place(point))
        {
            return Err(refusal.into());
        }
        self.set_up(|setup| setup.put(point.into(), Some(Color::Black)))?;
        self.chosen_stones.push(point);
        Ok(vec![Event::HandicapPlaced(point)])
    }

    pub(super) fn set_up(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), Refusal> {
        let mut setup = self.timeline.record()[NodeId::ROOT].setup().cloned().unwrap_or_default();
        change(&mut setup);
        self.edit(Edit::Annotate(NodeId::ROOT, Note::Setup(Box::new(setup))))?;
        self.game = Game::from_record(self.timeline.record());
        Ok(())
    }

    pub(super) fn stone_to_undo(&self) -> Option<Point> {
        self.chosen_stones.last().copied().filter(|_| self.line.last_move() == MoveNumber::START)
    }
}
