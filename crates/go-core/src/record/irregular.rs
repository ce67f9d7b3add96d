use crate::{Move, MoveNumber, NodeId, Record};

/// A recorded move that its rules would refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Irregularity {
    /// The move's number.
    pub number: MoveNumber,
    /// The move.
    pub play: Move,
    /// The rule that the move breaks.
    pub fault: Fault,
}

/// What is wrong with a recorded move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The point was occupied, and the new stone replaced the old one.
    Occupied,
    /// The move left its own chain with no liberty, so that chain was removed.
    Suicide,
    /// The move retook a ko at once.
    Ko,
    /// The same colour had made the move before.
    OutOfTurn,
}

impl Record {
    /// The moves of the main line that a game would have refused, found by replaying it.
    pub fn irregularities(&self) -> impl Iterator<Item = Irregularity> {
        let mut position = self.start();
        let mut number = MoveNumber::START;
        let allows_suicide = self.details_through(NodeId::ROOT).counting_rules().allows_suicide();
        // The board before the last move and who made that move, unless a set-up has come since.
        let mut last = None;
        self.main_nodes().skip(1).filter_map(move |id| {
            if let Some(setup) = self[id].setup() {
                position.arrange(setup);
                last = None;
            }
            let play = self[id].play()?;
            let before = position.board().clone();
            position.force(play);
            number = number.next();
            let is_occupied = play.action.point().is_some_and(|point| before.get(point).is_some());
            let earlier = last.replace((before, play.color));
            let fault = match (play.action.point(), earlier) {
                _ if is_occupied => Fault::Occupied,
                (Some(point), _) if position.board().get(point).is_none() => {
                    (!allows_suicide).then_some(Fault::Suicide)?
                }
                (Some(_), Some((board, _))) if board == *position.board() => Fault::Ko,
                (_, Some((_, color))) if color == play.color => Fault::OutOfTurn,
                _ => return None,
            };
            Some(Irregularity { number, play, fault })
        })
    }
}
