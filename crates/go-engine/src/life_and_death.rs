//! Finds dead stones by who is expected to own them, corrected by reading where a group has little
//! room. Playouts and small networks misjudge a large eye with opposing stones in it, which takes
//! many exact moves to kill, and take one side of a seki for dead.

mod race;

use fastrand::Rng;
use go_core::{Color, Count, Details, Point, PointSet};

use crate::{Fight, board::Board, owners::Owners, stats::PlayoutStats};

const PLAYOUTS: u32 = 3000;
/// A chain that its owner holds by less than this is dead, unless reading shows otherwise.
const DEAD: f32 = -0.05;
/// A chain that its owner holds by more than this is surely alive.
const SURE: f32 = 0.8;
/// The most points of one eye space, and the most empty ones inside and around a group that is read.
const EYE_SPACE: u32 = 8;
const ROOM: u32 = 12;
/// How much the playouts count beside the network: in general, and on a chain of many stones.
const PLAYOUTS_SHARE: f32 = 0.6;
const SHARE_OF_LARGE: f32 = 0.8;
const LARGE_CHAIN: u32 = 10;

pub(crate) fn owners_by_playouts(stones: &go_core::Board) -> Owners {
    // The seed is fixed so that the same position always gets the same answer.
    let rng = &mut Rng::with_seed(1);
    PlayoutStats::of(&Board::new(stones, Color::Black), PLAYOUTS, rng).owners(stones.size())
}

/// A network takes a group that is wider than its sight for alive, eyes or none. Playouts see any
/// distance, so their word stands where they are sure, and the network's where they are not.
pub(crate) fn blended(
    stones: &go_core::Board,
    by_playouts: &Owners,
    by_network: &Owners,
) -> Owners {
    Owners::from_fn(stones.size(), |point| {
        let is_large = stones.get(point).is_some() && stones.chain(point).len() >= LARGE_CHAIN;
        let share = if is_large { SHARE_OF_LARGE } else { PLAYOUTS_SHARE };
        share * by_playouts.hold(point, Color::Black)
            + (1.0 - share) * by_network.hold(point, Color::Black)
    })
}

/// The dead stones by ownership alone, which takes no time.
pub(crate) fn dead_unread(stones: &go_core::Board, owners: &Owners) -> PointSet {
    owners.dead(stones, DEAD)
}

pub(crate) fn dead_stones(stones: &go_core::Board, owners: &Owners) -> PointSet {
    let mut dead = dead_unread(stones, owners);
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
    let dead = dead | race::in_false_seki(stones, dead, doubtful);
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
