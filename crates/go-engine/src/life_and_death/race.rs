//! Sekis and capturing races that are shut off from the rest of the board, and so can be read.

use go_core::{Board, Color, PointSet};

use super::ROOM;
use crate::Fight;

/// An attacking chain with more liberties than this is taken to win any race.
const FEW_LIBERTIES: u32 = 4;
/// A larger empty area is the attacker's own ground.
const POCKET: u32 = 6;
/// Capturing more stones than this gives life, whatever their shape.
const KILLING_SHAPE: u32 = 6;

/// `dead` with the large `doubtful` chains that nobody can save, and without the chains that nobody
/// can capture.
pub(super) fn corrected(stones: &Board, dead: PointSet, doubtful: PointSet) -> PointSet {
    let mut corrected = dead;
    for owner in Color::BOTH {
        let own = stones.stones(owner);
        // A small chain may be given up and its ground won back, so its capture proves nothing.
        for chain in (own & doubtful).regions().filter(|it| it.len() > KILLING_SHAPE) {
            if let Some(race) = Race::around(stones, chain, owner, own & doubtful)
                && (race.walls & doubtful).is_empty()
                && race.walls_have_outside(2)
                && race.is_won_by(owner.opponent(), chain)
            {
                let friends = ((race.area & own) - chain).regions();
                corrected |=
                    chain | union(friends.filter(|&it| race.is_won_by(owner.opponent(), it)));
                corrected -= killers(stones, chain, owner.opponent());
            }
        }
        for chain in (own & dead).regions() {
            let race = Race::around(stones, chain, owner, own & dead);
            if race.is_some_and(|it| it.walls_have_outside(1) && it.is_won_by(owner, chain)) {
                corrected -= chain;
            }
        }
    }
    corrected
}

/// The `dead` chains that their owner is proved to save by moving first.
pub(super) fn savable(stones: &Board, dead: PointSet) -> PointSet {
    let mut savable = PointSet::EMPTY;
    for owner in Color::BOTH {
        let own = stones.stones(owner) & dead;
        for chain in own.regions() {
            let race = Race::around(stones, chain, owner, own);
            if race
                .is_some_and(|it| it.walls_have_outside(1) && it.is_won_when(owner, owner, chain))
            {
                savable |= chain;
            }
        }
    }
    savable
}

/// The attacking chains that touch a chain or its liberties.
fn killers(stones: &Board, chain: PointSet, attacker: Color) -> PointSet {
    chains_touching(stones.stones(attacker), chain | stones.liberties(&chain))
}

fn chains_touching(chains: PointSet, points: PointSet) -> PointSet {
    union(chains.regions().filter(|it| !points.touching(it).is_empty()))
}

struct Race<'a> {
    stones: &'a Board,
    /// Where play can matter.
    area: PointSet,
    /// The attacking chains around it, which are taken to be safe.
    walls: PointSet,
}

impl Race<'_> {
    /// A chain's liberties, and in turn those of its `friends` and of the attackers that are short of
    /// liberties. There is none if they are too many to read.
    fn around(
        stones: &Board,
        chain: PointSet,
        owner: Color,
        friends: PointSet,
    ) -> Option<Race<'_>> {
        let target = chain.iter().next()?;
        let attackers = stones.stones(owner.opponent());
        let pockets = union(stones.vacant().regions().filter(|it| it.len() <= POCKET));
        let is_weak = |attacker: &PointSet| {
            let liberties = stones.liberties(attacker);
            liberties.len() <= FEW_LIBERTIES && (liberties - pockets).is_empty()
        };
        let weak = union(attackers.regions().filter(is_weak));
        let area = (weak | friends | stones.vacant()).regions().find(|it| it.contains(target))?;
        let decisive = union((area & weak).regions().filter(|it| it.len() > KILLING_SHAPE));
        let walls = chains_touching(attackers - weak, area);
        let race = Race { stones, area: area - decisive, walls };
        ((area & stones.vacant()).len() <= ROOM).then_some(race)
    }

    /// A wall cannot defend itself outside the area, so it needs so many liberties there.
    fn walls_have_outside(&self, liberties: u32) -> bool {
        self.walls.regions().all(|it| (self.stones.liberties(&it) - self.area).len() >= liberties)
    }

    /// Whether `winner` wins the fight over a chain although the other side starts.
    fn is_won_by(&self, winner: Color, chain: PointSet) -> bool {
        self.is_won_when(winner.opponent(), winner, chain)
    }

    fn is_won_when(&self, first: Color, winner: Color, chain: PointSet) -> bool {
        chain
            .iter()
            .next()
            .is_some_and(|it| Fight::is_won_by(winner, first, self.stones, it, self.area))
    }
}

fn union(sets: impl Iterator<Item = PointSet>) -> PointSet {
    sets.fold(PointSet::EMPTY, |all, set| all | set)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(rows: &str) -> Board {
        rows.replace(' ', "\n").parse().unwrap()
    }

    /// Which of these stones, all taken for dead, are out of reach.
    fn spared(rows: &str, dead: &str) -> String {
        let stones = board(rows);
        let dead = dead.split(' ').flat_map(|it| stones.chain(it.parse().unwrap()).iter());
        let dead: PointSet = dead.collect();
        (dead - corrected(&stones, dead, dead)).to_string()
    }

    #[test]
    fn either_side_of_a_seki_is_out_of_reach() {
        let rows = "......... ......... XXXXXXXX. OOOOOOXX. .XXX.OX..";
        assert_eq!(spared(rows, "b1"), "B1, C1, D1");
        assert_eq!(spared(rows, "a2"), "A2, B2, C2, D2, E2, F1, F2");
    }

    #[test]
    fn a_large_eye_and_a_lost_race_are_not() {
        assert_eq!(spared("....... XXXXX.. OOOOX.. .X.OX.. OOOOX..", "a1"), "");
        assert_eq!(spared("......... ......... XXXXXXX.. OOOOOO.X. .XX..OX..", "b1"), "");
    }

    #[test]
    fn a_doubtful_group_with_a_square_of_four_for_its_eye_is_dead() {
        let stones = board("....... XXXXX.. OOOOX.. ..OOX.. ..OXX..");
        let large = stones.stones(Color::White);
        assert_eq!(corrected(&stones, PointSet::EMPTY, large), large);
    }

    #[test]
    fn the_stones_that_kill_a_group_from_inside_are_alive() {
        let stones = board("....... XXXXX.. OOOOX.. .X.OX.. OOOOX..");
        let white = stones.stones(Color::White);
        let inside = stones.chain("b2".parse().unwrap());
        assert_eq!(corrected(&stones, inside, inside | white), white);
    }

    #[test]
    fn an_attacker_that_has_other_stones_to_capture_is_in_no_seki() {
        let rows = ".XOOO...X .XXO...X. XXXOOOOOX .XOOXOOOX .OXXXXOXX ....XOXXO .XXXOOOOO X.XOO.... .XOO.X.X.";
        assert_eq!(spared(rows, "f1 h1 g4 h8 j9"), "");
    }
}
