use go_core::{Count, MainLine, MoveNumber, Position, Timeline};

use crate::{Event, Phase, Refusal, View, view::agreed_count};

/// A game being looked through, along its main line.
#[derive(Clone, Debug)]
pub struct Replay {
    timeline: Timeline,
    line: MainLine,
    final_count: Option<Count>,
    number: MoveNumber,
    position: Position,
}

/// Where a [`Replay`] is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seek {
    /// Before the first move.
    Start,
    /// One move back.
    Back,
    /// One move on.
    Next,
    /// After the last move.
    End,
    /// After this move.
    To(MoveNumber),
}

impl Replay {
    /// Opens a game before its first move.
    pub fn new(timeline: Timeline) -> Replay {
        let line = MainLine::of(timeline.record());
        Replay {
            final_count: agreed_count(&timeline, &line),
            number: MoveNumber::START,
            position: timeline.position(line.node_after(MoveNumber::START)),
            line,
            timeline,
        }
    }

    /// The game.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Goes to another move, at a cost that does not grow with the game. A step past either end
    /// stays there.
    pub fn seek(&mut self, seek: Seek) -> Event {
        let (from, last) = (self.number, self.line.last_move());
        self.number = match seek {
            Seek::Start => MoveNumber::START,
            Seek::Back => from.previous(),
            Seek::Next => from.next().min(last),
            Seek::End => last,
            Seek::To(number) if number <= last => number,
            Seek::To(_) => return Event::Refused(Refusal::NoSuchMove { last }),
        };
        self.position = self.timeline.position(self.line.node_after(self.number));
        let step = match seek {
            _ if self.number == from => None,
            Seek::Next => self.view().last_step().map(Event::Played),
            Seek::Back => self.view().step(from).map(Event::Undone),
            _ => None,
        };
        step.unwrap_or(Event::Jumped(self.number))
    }

    /// What to show.
    pub fn view(&self) -> View<'_> {
        let at_end = self.number == self.line.last_move();
        let outcome = self.timeline.record().details().outcome().filter(|_| at_end);
        View {
            timeline: &self.timeline,
            line: &self.line,
            number: self.number,
            position: &self.position,
            phase: outcome.map_or(Phase::Replaying, Phase::Over),
            count: self.final_count.as_ref().filter(|_| at_end),
            can_undo: false,
            save_failure: None,
        }
    }
}
