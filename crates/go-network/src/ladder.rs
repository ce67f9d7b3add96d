//! Which chains a ladder captures.
//!
//! The networks were trained on one reading of ladders, in which a ko saves the defender. This
//! must give that reading's answers, even where a player's would be better.

use go_core::{Action, Board, ByColor, Color, Game, Move, Point, PointSet, Position};

/// A ladder that takes more moves than this to read is taken to fail.
const MOVES_TO_TRY: u32 = 25_000;

pub(crate) struct Ladders {
    /// Stones that cannot get out of atari, or that an atari would put in that state.
    pub(crate) stones: PointSet,
    /// For each colour, the ataris that capture a chain of that colour.
    pub(crate) first_moves: ByColor<PointSet>,
}

impl Ladders {
    /// Reads the position as it was this many moves ago.
    pub(crate) fn find(game: &Game, ago: usize) -> Ladders {
        let mut positions = game.positions().rev().skip(ago);
        let position = positions.next().unwrap_or(game.start()).clone();
        let last_move = game.moves().rev().nth(ago).and_then(|play| play.action.point());
        let ko = last_move.zip(positions.next()).and_then(|(point, before)| {
            let captured = before.board().occupied() - position.board().occupied();
            ko_point(position.board(), point, captured)
        });
        Ladders::read(&Situation { position, ko })
    }

    fn read(situation: &Situation) -> Ladders {
        let board = situation.board();
        let mut ladders = Ladders { stones: PointSet::EMPTY, first_moves: ByColor::default() };
        for defender in Color::BOTH {
            for chain in board.stones(defender).regions() {
                let is_caught = |situation| Reader::is_caught(situation, chain, defender);
                let liberties = board.liberties(&chain);
                let caught = match liberties.len() {
                    1 => is_caught(situation.clone()),
                    2 => {
                        let works = |&atari: &Point| {
                            situation.play(atari, !defender).is_some_and(is_caught)
                        };
                        let ataris: PointSet = liberties.iter().filter(works).collect();
                        ladders.first_moves[defender] |= ataris;
                        !ataris.is_empty()
                    }
                    _ => false,
                };
                if caught {
                    ladders.stones |= chain;
                }
            }
        }
        ladders
    }
}

#[derive(Clone)]
struct Situation {
    position: Position,
    ko: Option<Point>,
}

impl Situation {
    fn board(&self) -> &Board {
        self.position.board()
    }

    /// The situation after a move, unless it is a suicide or retakes a ko.
    fn play(&self, point: Point, color: Color) -> Option<Situation> {
        self.play_despite_ko(point, color).filter(|_| self.ko != Some(point))
    }

    fn play_despite_ko(&self, point: Point, color: Color) -> Option<Situation> {
        let mut position = self.position.clone();
        let captured = position.force(Move { color, action: Action::Place(point) });
        position.board().get(point)?;
        Some(Situation { ko: ko_point(position.board(), point, captured), position })
    }

    fn empty_neighbors(&self, point: Point) -> usize {
        let board = self.board();
        board.size().neighbors(point).filter(|&neighbor| board.get(neighbor).is_none()).count()
    }

    /// The moves that capture an opposing chain next to this one.
    fn rescues(&self, chain: &PointSet, attacker: Color) -> PointSet {
        let board = self.board();
        let mut attackers = chain.touching(&board.stones(attacker));
        let mut rescues = PointSet::EMPTY;
        while let Some(stone) = attackers.iter().next() {
            attackers.remove(stone);
            if self.empty_neighbors(stone) < 2 {
                let neighbor = board.chain(stone);
                attackers -= neighbor;
                let liberties = board.liberties(&neighbor);
                if liberties.len() == 1 {
                    rescues |= liberties;
                }
            }
        }
        rescues
    }
}

/// Where a lone stone that has captured one stone could be taken back at once.
fn ko_point(board: &Board, played: Point, captured: PointSet) -> Option<Point> {
    let target = captured.iter().next().filter(|_| captured.len() == 1)?;
    let opponent = !board.get(played)?;
    let mut others = board.size().neighbors(played).filter(|&neighbor| neighbor != target);
    others.all(|neighbor| board.get(neighbor) == Some(opponent)).then_some(target)
}

struct Reader {
    defender: Color,
    moves_left: u32,
}

impl Reader {
    /// Whether a chain in atari is captured though it moves first, and may retake any ko.
    fn is_caught(situation: Situation, chain: PointSet, defender: Color) -> bool {
        let mut reader = Reader { defender, moves_left: MOVES_TO_TRY };
        let depth = situation.board().size().area() * 3 / 2;
        reader.defence_fails(&Situation { ko: None, ..situation }, chain, depth)
            && reader.moves_left > 0
    }

    fn try_move(&mut self, situation: &Situation, point: Point, color: Color) -> Option<Situation> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        situation.play(point, color)
    }

    fn defence_fails(&mut self, situation: &Situation, chain: PointSet, depth: u16) -> bool {
        let Some(depth) = depth.checked_sub(1) else { return true };
        let liberties = situation.board().liberties(&chain);
        if liberties.len() > 1 || situation.ko.is_some() {
            return false;
        }
        let defender = self.defender;
        let rescues = situation.rescues(&chain, !defender) - liberties;
        liberties.iter().chain(rescues.iter()).all(|point| {
            self.try_move(situation, point, defender).is_none_or(|after| {
                let grown = chain.grown_within(&after.board().stones(defender));
                self.attack_works(&after, grown, depth)
            })
        })
    }

    fn attack_works(&mut self, situation: &Situation, chain: PointSet, depth: u16) -> bool {
        let Some(depth) = depth.checked_sub(1) else { return true };
        let liberties = situation.board().liberties(&chain);
        let mut points = liberties.iter();
        let (Some(first), Some(second)) = (points.next(), points.next()) else { return true };
        if points.next().is_some() {
            return false;
        }
        if self.is_dead_in_double_ko(situation, chain, liberties) {
            return true;
        }
        // An atari is of no use if the chain can run to three liberties at its other end.
        let are_apart = situation.board().size().neighbors(first).all(|it| it != second);
        let escapes_at = |end| are_apart && situation.empty_neighbors(end) >= 3;
        [(first, second), (second, first)].into_iter().any(|(atari, other_end)| {
            !escapes_at(other_end)
                && self
                    .try_move(situation, atari, !self.defender)
                    .is_some_and(|after| self.defence_fails(&after, chain, depth))
        })
    }

    /// Both liberties are kos that the attacker can take, and filling either gains nothing.
    fn is_dead_in_double_ko(&self, situation: &Situation, chain: PointSet, ends: PointSet) -> bool {
        let is_useless_ko = |point| {
            situation.empty_neighbors(point) == 0
                && situation
                    .play_despite_ko(point, !self.defender)
                    .is_some_and(|it| it.ko.is_some())
                && situation.play_despite_ko(point, self.defender).is_none_or(|filled| {
                    filled.board().liberties(&filled.board().chain(point)).len() <= 2
                })
        };
        ends.iter().all(is_useless_ko) && situation.rescues(&chain, !self.defender).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(diagram: &str) -> (String, String) {
        let position = Position::new(diagram.parse().unwrap(), Color::Black);
        let ladders = Ladders::read(&Situation { position, ko: None });
        (ladders.stones.to_string(), ladders.first_moves.white.to_string())
    }

    #[test]
    fn a_ladder_runs_to_the_edge_unless_a_stone_breaks_it() {
        let ladder = |far_row: &str| {
            read(&format!(
                ". . . . . . . . .
                 {far_row}
                 . . . . . . . . .
                 . . . . . . . . .
                 . . . . . . . . .
                 . . . . . . . . .
                 . X O . . . . . .
                 . . X X . . . . .
                 . . . . . . . . ."
            ))
        };
        assert_eq!(ladder(". . . . . . . . ."), ("C3".into(), "C4".into()));
        assert_eq!(ladder(". . . . . . . O ."), (String::new(), String::new()));
    }

    #[test]
    fn a_chain_in_atari_gets_out_by_capturing() {
        let caught = |fifth_row: &str| {
            let (stones, _) = read(&format!(
                ". . . . . . .
                 . . . . . . .
                 {fifth_row}
                 . O X . . . .
                 . X O X . . .
                 . X . X . . .
                 . . X . . . ."
            ));
            stones.contains("C3")
        };
        assert!(caught(". . . . . . ."));
        assert!(!caught(". . O . . . ."));
    }
}
