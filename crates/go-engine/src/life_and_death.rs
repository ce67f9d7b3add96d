//! Finds dead stones by who is expected to own them, corrected by reading where a group has little
//! room. Small networks misjudge a large eye with opposing stones in it, which takes
//! many exact moves to kill, and take one side of a seki for dead.

mod race;

use go_core::{ByColor, Color, Count, Details, Fates, Point, PointSet};

use crate::{Fight, owners::Owners};

/// A chain is in danger if its owner holds it by less than this when the opponent moves first.
const AT_RISK: f32 = -0.3;
/// A chain that its owner holds by more than this is surely alive.
const SURE: f32 = 0.8;
/// The most points of one eye space, and the most empty ones inside and around a group that is read.
const EYE_SPACE: u32 = 8;
const ROOM: u32 = 12;

pub(crate) fn fates(stones: &go_core::Board, by_first_mover: &ByColor<Owners>) -> Fates {
    let mean = Owners::from_fn(stones.size(), |point| {
        Color::BOTH.map(|first| by_first_mover[first].hold(point, Color::Black)).iter().sum::<f32>()
            / 2.0
    });
    let mut lost = PointSet::EMPTY;
    let mut at_risk = PointSet::EMPTY;
    for owner in Color::BOTH {
        let [first, second] = [owner, owner.opponent()].map(|it| &by_first_mover[it]);
        lost |= stones.stones(owner) & first.dead(stones, 0.0) & second.dead(stones, 0.0);
        at_risk |= stones.stones(owner) & second.dead(stones, AT_RISK);
    }

    let dead = corrected_by_reading(stones, &mean, lost);
    // The network's first move saves only one group, and none if something else is larger.
    let savable = race::savable(stones, dead);
    Fates { dead: dead - savable, unsettled: (at_risk - lost - dead) | savable }
}

fn corrected_by_reading(stones: &go_core::Board, owners: &Owners, mut dead: PointSet) -> PointSet {
    let doubtful = owners.dead(stones, SURE);
    for owner in Color::BOTH {
        let own = stones.stones(owner);
        let opposing = stones.stones(owner.opponent());
        let spaces =
            (PointSet::all(stones.size()) - own).regions().filter(|it| it.len() <= EYE_SPACE);
        for area in spaces.fold(own, |all, space| all | space).regions() {
            let group = area & own;
            let outside = stones.liberties(&(area & own)) - area;
            let beyond = beside(stones, outside | group) - area - outside;
            // The group is only read if it has no room, friend or weak opposing stone outside.
            let is_firm = |stone| {
                !doubtful.contains(stone)
                    && (stones.liberties(&stones.chain(stone)) - outside).len() >= 2
            };
            let is_lost = |point| owners.hold(point, owner) < 0.0;
            let is_shut_in = (beyond & own).is_empty()
                && (beyond & opposing).iter().all(is_firm)
                && (outside - opposing.touching(&outside)).iter().all(is_lost)
                && (beyond - opposing).iter().all(is_lost);
            let largest = group.iter().max_by_key(|&it| stones.chain(it).len());
            let is_small = area != group && ((area & stones.vacant()) | outside).len() <= ROOM;
            let Some(stone) = largest.filter(|_| is_shut_in && is_small) else { continue };
            match Fight::settled(stones, stone, area, outside) {
                Some(winner) if winner == owner => dead -= stones.chain(stone),
                Some(_) if stones.chain(stone).len() * 2 >= group.len() => {
                    dead = (dead - area) | group
                }
                _ => {}
            }
        }
    }
    let dead = race::corrected(stones, dead, doubtful | dead);
    dead.iter().filter(|&stone| !is_in_ko_of_seki(stones, stone, dead)).collect()
}

/// Such a stone can be captured, but it is taken back in turn, so it lives with its group.
fn is_in_ko_of_seki(stones: &go_core::Board, stone: Point, dead: PointSet) -> bool {
    let chain = stones.chain(stone);
    let mouth = stones.liberties(&chain);
    let group = beside(stones, mouth) - chain;
    let is_ko = chain.len() == 1
        && mouth.len() == 1
        && group.iter().all(|it| stones.get(it) == stones.get(stone) && !dead.contains(it));
    is_ko
        && (group - Count::new(stones, dead - chain, &Details::default()).seki_stones()).is_empty()
}

fn beside(stones: &go_core::Board, points: PointSet) -> PointSet {
    points.iter().flat_map(|it| stones.size().neighbors(it)).collect()
}
