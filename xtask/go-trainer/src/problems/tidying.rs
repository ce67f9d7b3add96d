//! Takes off each stone that does not change a problem, unless that would leave an unnatural shape.

use std::cmp::Reverse;

use go_core::{Action, Board, Color, Point, PointSet};

use super::{
    lines::Reading,
    scenes::{Scene, line_of},
    sieve::Sieve,
};

/// The network must be so sure of the stones' fate after the answer, and after a move elsewhere.
const SURE_OF_ANSWER: f32 = 0.6;
const SURE_OF_MISTAKE: f32 = 0.5;
/// The answer must be better than that move by so many points.
const MARGIN: f32 = 4.0;
const MOST_STONES: u32 = 36;
const MOST_CLUMPS: usize = 2;
const MOST_ON_FIRST_LINE: usize = 4;
/// Each stone is reached from the marked ones in so many jumps from stone to stone.
const CLUSTER_STEPS: usize = 2;
/// A wall around a group keeps so many liberties in each of its chains.
const FIRM: u32 = 3;

/// What must stay true of a scene.
pub(super) struct Essence {
    pub(super) answers: PointSet,
    /// The largest move that is away from the fight.
    pub(super) elsewhere: Action,
}

impl Essence {
    /// Whether the fight is plain to the network, and the largest thing on the board.
    pub(super) fn is_felt_in(&self, scene: &Scene, sieve: &mut Sieve<'_>) -> bool {
        let game = scene.game();
        let mut outlook = |action| sieve.outlook(&game, action, scene.stones);
        let right = self.answers.iter().next().and_then(|it| outlook(Action::Place(it)));
        let Some(right) = right.filter(|it| scene.is_by_ko || it.hold > SURE_OF_ANSWER) else {
            return false;
        };
        let wrong = outlook(self.elsewhere);
        wrong.is_some_and(|it| it.hold < -SURE_OF_MISTAKE && right.lead - it.lead >= MARGIN)
    }

    fn is_read_in(&self, scene: &Scene) -> bool {
        let near =
            (scene.board.liberties(&scene.stones) | self.answers).around(1, scene.board.size());
        Reading::of(scene).and_then(|mut it| it.answers(&scene.game(), near)) == Some(self.answers)
    }
}

/// The scene without what it does not need, if that looks as a book would print it.
pub(super) fn tidied(mut scene: Scene, essence: &Essence, sieve: &mut Sieve<'_>) -> Option<Scene> {
    let size = scene.board.size();
    let heart = scene.stones | essence.answers;
    let spare = match scene.goal.is_about_group() {
        true => {
            scene.board.stones(!scene.owner)
                - scene.board.stones(scene.owner).touching(&scene.board.occupied())
        }
        false => scene.board.occupied() - scene.stones,
    };
    let remoteness = |stones: &PointSet| {
        Reverse(stones.iter().flat_map(|a| heart.iter().map(move |b| a.distance(b))).min())
    };
    let chains = Color::BOTH.into_iter().flat_map(|it| scene.board.stones(it).regions());
    let mut chains: Vec<PointSet> = chains.filter(|&it| (it - spare).is_empty()).collect();
    let mut singles: Vec<PointSet> = spare.iter().map(PointSet::from).collect();
    chains.sort_by_cached_key(remoteness);
    singles.sort_by_cached_key(remoteness);
    let outskirts = [3, 2].map(|it| spare - heart.around(it, size));
    for stones in outskirts.into_iter().chain(chains).chain(singles) {
        let stones = stones & scene.board.occupied();
        let mut less = scene.clone();
        stones.iter().for_each(|it| less.board.set(it, None));
        if !stones.is_empty()
            && stays_natural(&scene, &less, stones)
            && essence.is_read_in(&less)
            && essence.is_felt_in(&less, sieve)
        {
            scene = less;
        }
    }
    is_natural(&scene).then_some(scene)
}

fn stays_natural(before: &Scene, after: &Scene, removed: PointSet) -> bool {
    let board = &after.board;
    let chains = |it: &Board| {
        Color::BOTH.map(|side| it.stones(side).regions().count()).iter().sum::<usize>()
    };
    let is_whole = match before.goal.is_about_group() {
        true => {
            let wall = board.stones(!after.owner);
            let parts = removed.touching(&wall).grown_within(&wall);
            let outside = board.vacant().regions().max_by_key(PointSet::len).unwrap_or_default();
            parts.regions().all(|it| (board.liberties(&it) & outside).len() >= FIRM)
        }
        false => chains(board) <= chains(&before.board),
    };
    let leaves_a_hole = removed.touching(&before.board.vacant()).is_empty();
    is_whole && !leaves_a_hole && is_balanced(board) && strays(after) <= strays(before)
}

fn is_natural(scene: &Scene) -> bool {
    let board = &scene.board;
    let is_clump = |corner: Point| {
        let far = board.size().point(corner.column() + 1, corner.row() + 1);
        far.is_some_and(|far| {
            PointSet::rectangle(corner, far).iter().all(|it| board.get(it) == board.get(corner))
        })
    };
    let is_low = |it: &Point| line_of(*it, board.size()) == 1;
    board.occupied().len() <= MOST_STONES
        && is_balanced(board)
        && strays(scene) == 0
        && board.occupied().iter().filter(|&it| is_clump(it)).count() <= MOST_CLUMPS
        && Color::BOTH
            .iter()
            .all(|&it| board.stones(it).iter().filter(is_low).count() <= MOST_ON_FIRST_LINE)
}

fn is_balanced(board: &Board) -> bool {
    let [black, white] = Color::BOTH.map(|it| board.stones(it).len());
    2 * black.max(white) <= 5 * black.min(white)
}

/// The stones that are apart from the marked ones and their neighbours, those of a group that are
/// outside its wall, and those on the first line that have no reason to be there.
fn strays(scene: &Scene) -> usize {
    let (board, size) = (&scene.board, scene.board.size());
    let mut cluster = scene.stones;
    for _ in 0..CLUSTER_STEPS {
        cluster = cluster.around(2, size) & board.occupied();
    }
    let shut_out = match scene.goal.is_about_group() {
        true => board.stones(scene.owner) - scene.stones - scene.focus().around(1, size),
        false => PointSet::EMPTY,
    };
    let is_stray = |&stone: &Point| {
        let is_held = |it: Point| line_of(it, size) > 1 && board.get(it) == board.get(stone);
        let is_low = line_of(stone, size) == 1
            && !board.chain(stone).around(1, size).iter().any(is_held)
            && !scene.stones.around(1, size).contains(stone);
        is_low || !cluster.contains(stone) || shut_out.contains(stone)
    };
    board.occupied().iter().filter(is_stray).count()
}
