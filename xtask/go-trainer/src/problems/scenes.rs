//! Positions that may hold a problem: the stones around a chain of a real game, or a group with a wall.

use fastrand::Rng;
use go_core::{Board, Color, Game, NodeId, Point, PointSet, Position, Record, Rules, Size};
use go_engine::{Fight, workshop::first_impressions};

/// A chain's surroundings reach so far, and it may be so far from an edge.
const SURROUNDINGS: u8 = 4;
const NEAR_EDGE: u8 = 4;
/// A move that is more lines than this from the marked stones is played elsewhere.
const IN_SIGHT: u8 = 3;
/// The share of a full board's scenes that are moved onto 9×9, if they fit.
const SMALL_SHARE: f32 = 0.4;
const LARGEST_GROUP: u32 = 24;
const MOST_SPACE: u32 = 11;
/// Most groups in a real game are settled, so each is also tried in so many variants, of up to so many changes.
const VARIANTS: usize = 20;
const MOST_CHANGES: usize = 3;
/// A stone that is added is one of so many that look most natural.
const NATURAL_MOVES: usize = 8;
/// The positions in a first reading.
const BRIEF_FOR_CHAIN: u32 = 400;
const BRIEF_FOR_GROUP: u32 = 2_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Capture,
    Save,
    Kill,
    Live,
}

/// A board, and what is to become of some stones on it.
#[derive(Clone)]
pub(super) struct Scene {
    pub(super) board: Board,
    pub(super) goal: Goal,
    /// Whether a ko is the most that can be had.
    pub(super) is_by_ko: bool,
    pub(super) stones: PointSet,
    /// The tutor reads the fight over this stone.
    pub(super) key_stone: Point,
    pub(super) owner: Color,
}

impl Goal {
    pub(super) fn name(self) -> &'static str {
        match self {
            Goal::Capture => "capture",
            Goal::Save => "save",
            Goal::Kill => "kill",
            Goal::Live => "live",
        }
    }

    fn opposite(self) -> Goal {
        match self {
            Goal::Capture => Goal::Save,
            Goal::Save => Goal::Capture,
            Goal::Kill => Goal::Live,
            Goal::Live => Goal::Kill,
        }
    }

    pub(super) fn is_about_group(self) -> bool {
        matches!(self, Goal::Kill | Goal::Live)
    }
}

impl Scene {
    fn new(board: Board, stone: Point, goal: Goal) -> Option<Scene> {
        let owner = board.get(stone)?;
        let stones =
            if goal.is_about_group() { core_of(&board, owner) } else { board.chain(stone) };
        let key_stone = stones.iter().max_by_key(|&it| board.chain(it).len())?;
        Some(Scene { board, goal, is_by_ko: false, stones, key_stone, owner })
    }

    /// That of a problem, or of a lesson's step, by its goal and its marks.
    pub(super) fn of_step(step: &Record) -> Option<Scene> {
        let name = step[NodeId::ROOT].property("XG")?.first()?;
        let goal = [Goal::Capture, Goal::Save, Goal::Kill, Goal::Live]
            .into_iter()
            .find(|it| it.name() == name)?;
        Scene::new(step.start().board().clone(), step[NodeId::ROOT].marks().first()?.point, goal)
    }

    pub(super) fn learner(&self) -> Color {
        if matches!(self.goal, Goal::Save | Goal::Live) { self.owner } else { !self.owner }
    }

    pub(super) fn game(&self) -> Game {
        Game::new(Position::new(self.board.clone(), self.learner()), Rules::Chinese)
    }

    pub(super) fn area(&self) -> PointSet {
        self.stones.around(IN_SIGHT, self.board.size())
    }

    /// Where a solver would look: at a chain's liberties and around them, or inside a group's wall.
    pub(super) fn focus(&self) -> PointSet {
        let liberties = self.board.liberties(&self.stones);
        match self.goal.is_about_group() {
            true => liberties.grown_within(&self.board.vacant()),
            false => liberties.around(1, self.board.size()),
        }
    }
}

/// What could be asked about a chain that is short of liberties, whoever is to move in its game.
pub(super) fn of_chain(board: &Board, stone: Point, rng: &mut Rng) -> Vec<Scene> {
    let chain = board.chain(stone);
    let liberties = board.liberties(&chain).len();
    if liberties > 3
        || chain.len() > 9
        || chain.len() == 1 && (liberties != 2 || !cuts(board, stone))
    {
        return Vec::new();
    }
    let mut near = board.clone();
    let far = board.occupied() - chain.around(SURROUNDINGS, board.size());
    far.iter().for_each(|it| near.set(it, None));
    let Some((board, stone)) = placed(near, chain, stone, rng) else { return Vec::new() };
    let goals = [(Goal::Capture, liberties > 1), (Goal::Save, chain.len() > 1)];
    let goals = goals.iter().filter(|it| it.1);
    let scenes: Vec<_> = goals.filter_map(|it| Scene::new(board.clone(), stone, it.0)).collect();
    if scenes.first().is_some_and(is_unsettled) { scenes } else { Vec::new() }
}

/// Whether a stone parts two opposing chains, crosswise with a friend.
fn cuts(board: &Board, stone: Point) -> bool {
    let own = board.get(stone).map_or(PointSet::EMPTY, |it| board.stones(it));
    let stone = PointSet::from(stone);
    (stone.around(1, board.size()) & own).iter().any(|friend| {
        let between = PointSet::from(friend).touching(&stone.touching(&(board.occupied() - own)));
        between.len() == 2
            && between.iter().all(|it| !(between - board.chain(it)).is_empty())
            && !stone.contains(friend)
    })
}

/// The same about a stone's group. `seen` has the groups so far.
pub(super) fn of_group(
    board: &Board,
    stone: Point,
    seen: &mut Vec<Board>,
    rng: &mut Rng,
) -> Vec<Scene> {
    let mut scenes = Vec::new();
    let Some(walled) = walled_in(board, stone).filter(|it| !seen.contains(it)) else {
        return scenes;
    };
    let all = walled.occupied();
    for changes in (0..=MOST_CHANGES).cycle().take(VARIANTS) {
        let Some((mut board, stone)) = placed(walled.clone(), all, stone, rng) else { break };
        (0..changes).for_each(|_| _ = vary_group(&mut board, stone, rng));
        if !breathes(&board) || seen.contains(&board) {
            continue;
        }
        let both = [Goal::Kill, Goal::Live].map(|it| Scene::new(board.clone(), stone, it));
        if let [Some(kill), Some(live)] = both
            && board.chain(kill.key_stone).len() >= 3
            && (board.stones(kill.owner) - kill.stones).len() <= 1
            && is_unsettled(&kill)
        {
            scenes.extend(if rng.bool() { [kill, live] } else { [live, kill] });
        }
        seen.push(board);
    }
    seen.push(walled);
    scenes
}

/// The scene with a stone or two changed, as a composer of problems would try it.
pub(super) fn varied(scene: &Scene, rng: &mut Rng) -> Option<Scene> {
    let mut board = scene.board.clone();
    for _ in 0..rng.usize(1..=MOST_CHANGES) {
        let side = rng.choice(Color::BOTH)?;
        if rng.bool() {
            let game = Game::new(Position::new(board.clone(), side), Rules::Chinese);
            let natural = first_impressions(&game).into_iter().take(NATURAL_MOVES);
            board.set(rng.choice(natural.collect::<Vec<_>>())?.0, Some(side));
        } else if scene.goal.is_about_group() {
            vary_group(&mut board, scene.key_stone, rng)?;
        } else {
            let spare = board.stones(side) - scene.stones;
            board.set(rng.choice(spare.iter().collect::<Vec<_>>())?, None);
        }
    }
    let goal = if rng.bool() { scene.goal } else { scene.goal.opposite() };
    let varied = Scene::new(board, scene.key_stone, goal).filter(|it| breathes(&it.board))?;
    let strays = varied.board.stones(varied.owner) - varied.stones;
    let is_fit = match goal {
        Goal::Capture => varied.board.liberties(&varied.stones).len() > 1,
        Goal::Save => true,
        Goal::Kill | Goal::Live => strays.len() <= 1,
    };
    (is_fit && is_unsettled(&varied)).then_some(varied)
}

fn breathes(board: &Board) -> bool {
    let mut chains = Color::BOTH.into_iter().flat_map(|it| board.stones(it).regions());
    chains.all(|it| !board.liberties(&it).is_empty())
}

/// Whether a brief reading shows that it matters who moves first.
fn is_unsettled(scene: &Scene) -> bool {
    let is_group = scene.goal.is_about_group();
    let fight =
        Fight::over(&scene.board, scene.key_stone).filter(|it| it.is_enclosed() || !is_group);
    let budget = if is_group { BRIEF_FOR_GROUP } else { BRIEF_FOR_CHAIN };
    let Some(mut fight) = fight.map(|it| it.within(budget)) else { return false };
    [scene.owner, !scene.owner].into_iter().all(|first| {
        let game = Game::new(Position::new(scene.board.clone(), first), Rules::Chinese);
        match fight.winner(&game) {
            Some(winner) => winner == first,
            None => is_group && fight.depends_on_ko(&game),
        }
    })
}

/// Takes a stone of the group away or gives it to the attacker, or has the attacker play inside.
fn vary_group(board: &mut Board, stone: Point, rng: &mut Rng) -> Option<()> {
    let owner = board.get(stone)?;
    let own = board.stones(owner) - stone.into();
    let (points, stone) = match rng.u8(..4) {
        0 => (board.liberties(&own), Some(!owner)),
        1 => (board.stones(!owner).touching(&own), Some(!owner)),
        _ => (own, None),
    };
    board.set(rng.choice(points.iter().collect::<Vec<_>>())?, stone);
    Some(())
}

/// A stone's group with a solid wall around it and nothing else, if it is nearly shut in already.
fn walled_in(board: &Board, stone: Point) -> Option<Board> {
    let size = board.size();
    let defender = board.get(stone).filter(|_| board.chain(stone).len() >= 3)?;
    let [own, theirs] = [defender, !defender].map(|it| board.stones(it));
    let vacant = board.vacant();
    let gaps = theirs.touching(&vacant) - own.touching(&vacant);
    let inside = PointSet::from(stone).grown_within(&(own | (vacant - gaps)));
    let is_inner = |it: &PointSet| (it.touching(&PointSet::all(size)) - *it - inside).is_empty();
    let inside = (theirs | gaps).regions().filter(is_inner).fold(inside, |all, it| all | it);
    if inside.len() > LARGEST_GROUP || !(4..=MOST_SPACE).contains(&(inside & vacant).len()) {
        return None;
    }
    let mut bare = Board::empty(size);
    for point in inside.around(1, size).iter() {
        bare.set(point, if inside.contains(point) { board.get(point) } else { Some(!defender) });
    }
    Some(bare)
}

/// The board itself or, now and then, 9×9 of it, and where `stone` is on that. The `heart` must be in
/// a corner or on a side, and no stone is kept on an edge that the full board does not have.
fn placed(board: Board, heart: PointSet, stone: Point, rng: &mut Rng) -> Option<(Board, Point)> {
    let (size, side) = (board.size(), Size::SMALL.width());
    heart.iter().find(|&it| line_of(it, size) <= NEAR_EDGE)?;
    let window = |line: fn(Point) -> u8, lines: u8| {
        let (low, high) = (heart.iter().map(line).min()?, heart.iter().map(line).max()?);
        let first = match ((low + high) / 2).saturating_sub(side / 2) {
            _ if low < NEAR_EDGE => 0,
            _ if high + NEAR_EDGE >= lines => lines - side,
            centred => centred,
        };
        let kept = first + u8::from(first > 0)..first + side - u8::from(first + side < lines);
        (kept.contains(&low) && kept.contains(&high)).then_some((first, kept))
    };
    let windows = window(Point::column, size.width()).zip(window(Point::row, size.height()));
    let Some(((left, columns), (bottom, rows))) = windows.filter(|_| rng.f32() < SMALL_SHARE)
    else {
        return Some((board, stone));
    };
    let moved = |it: Point| Size::SMALL.point(it.column() - left, it.row() - bottom);
    let mut small = Board::empty(Size::SMALL);
    for point in board.occupied().iter() {
        if columns.contains(&point.column()) && rows.contains(&point.row()) {
            small.set(moved(point)?, board.get(point));
        }
    }
    Some((small, moved(stone)?))
}

/// The line that a point is on, from 1 at the nearest edge.
pub(super) fn line_of(point: Point, size: Size) -> u8 {
    let from_edge = |line: u8, lines: u8| (line + 1).min(lines - line);
    from_edge(point.column(), size.width()).min(from_edge(point.row(), size.height()))
}

/// A side's largest chains, and those that hang on them corner to corner. A stray stone may be lost in
/// a group that lives, so it gets no mark.
fn core_of(board: &Board, owner: Color) -> PointSet {
    let stones = board.stones(owner);
    let length = |&stone: &Point| board.chain(stone).len();
    let largest = stones.iter().map(|it| length(&it)).max();
    let mut core: PointSet = stones.iter().filter(|it| Some(length(it)) == largest).collect();
    loop {
        let grown = core.around(1, board.size()) & stones;
        if std::mem::replace(&mut core, grown) == grown {
            return core;
        }
    }
}
