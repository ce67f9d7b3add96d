//! Problems that the exact reader proves. Black is always to play.

use fastrand::Rng;
use go_core::{
    Action, Board, Color, Detail, Game, Mark, Move, NodeId, Note, Point, PointSet, Position,
    Record, Rules, Symbol,
};
use go_engine::{Fight, workshop::first_impressions};
use go_tutor::{property, set_up};

use super::{
    Problem, Theme,
    positions::{self, Scene, around},
    sieve::{Sieve, after, chance_of, sign},
};

/// The most positions in any one reading, in the open and in a shut-in space.
const OPEN_BUDGET: u32 = 10_000;
const ENCLOSED_BUDGET: u32 = 20_000;
const MOST_ASKED: usize = 3;
const LONGEST_LINE: usize = 30;
/// The network must be so sure that an answer works, and that each tempting other move fails.
const SURE_OF_ANSWER: f32 = 0.6;
const SURE_OF_MISTAKE: f32 = 0.3;
const MISTAKES_TRIED: usize = 5;
/// The share that is kept of the problems whose answer is the first move that one would think of.
const OBVIOUS_KEPT: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Capture,
    Save,
    Kill,
    Live,
}

/// A problem that is being made.
struct Draft<'a, 'b> {
    goal: Goal,
    fight: Fight,
    key_stone: Point,
    stones: PointSet,
    record: Record,
    sieve: &'a mut Sieve<'b>,
    surprise: f32,
}

/// At most one problem for each place on the board, and that the hardest.
pub(super) fn in_game(game: &Game, sieve: &mut Sieve<'_>, rng: &mut Rng) -> Vec<Problem> {
    let mut found = Vec::new();
    let mut seen = Vec::new();
    let lasts = game.moves().map(|it| it.action.point());
    for (position, last) in game.positions().skip(1).zip(lasts).skip(8) {
        let board = position.board();
        let mut near = around(last.into_iter().collect(), board.size()) & board.occupied();
        while let Some(stone) = near.iter().next() {
            let chain = board.chain(stone);
            near -= chain;
            let scenes = scenes(board, stone, &mut seen, rng).into_iter();
            let problems = scenes.filter_map(|(scene, goal)| problem(scene, goal, sieve, rng));
            found.extend(problems.map(|it| Problem { place: chain, ..it }));
        }
    }
    found.sort_by(|a, b| b.surprise.total_cmp(&a.surprise));
    let mut taken = PointSet::EMPTY;
    found.retain(|it| {
        let is_free = (it.place & taken).is_empty();
        taken |= around(it.place, game.position().board().size());
        is_free
    });
    found
}

/// What could be asked about a chain, whoever is to move in its game. `seen` has the groups so far.
fn scenes(board: &Board, stone: Point, seen: &mut Vec<Board>, rng: &mut Rng) -> Vec<(Scene, Goal)> {
    let chain = board.chain(stone);
    let liberties = board.liberties(&chain).len();
    let mut scenes = Vec::new();
    let corner =
        (liberties <= 3 && chain.len() + 1 >= liberties).then(|| positions::corner(board, stone));
    if let Some(scene) = corner.flatten() {
        scenes.extend((liberties > 1).then(|| (scene.clone(), Goal::Capture)));
        scenes.extend((chain.len() > 1).then_some((scene, Goal::Save)));
    }
    let group = (chain.len() >= 4 && liberties <= 7).then(|| positions::walled_in(board, stone));
    if let Some((mut board, stone)) = group.flatten().filter(|it| !seen.contains(&it.0)) {
        seen.push(board.clone());
        for _ in 0..3 {
            scenes.extend([Goal::Kill, Goal::Live].map(|goal| ((board.clone(), stone), goal)));
            // Most groups in a real game are settled, and would not be with a stone less.
            let own = board.get(stone).map_or(PointSet::EMPTY, |it| board.stones(it));
            let spare: Vec<_> = (own - stone.into()).iter().collect();
            rng.choice(spare).into_iter().for_each(|it| board.set(it, None));
        }
    }
    scenes
}

fn problem(
    (board, stone): Scene,
    goal: Goal,
    sieve: &mut Sieve<'_>,
    rng: &mut Rng,
) -> Option<Problem> {
    let color = if matches!(goal, Goal::Save | Goal::Live) { Color::Black } else { Color::White };
    let board =
        if board.get(stone)? == color { board } else { positions::with_colors_swapped(&board) };
    let is_group = matches!(goal, Goal::Kill | Goal::Live);
    let stones = if is_group { board.stones(color) } else { board.chain(stone) };
    // The tutor reads the fight over the same stone.
    let key_stone = stones.iter().max_by_key(|&it| board.chain(it).len())?;
    let fight = Fight::over(&board, key_stone).filter(|it| it.is_enclosed() == is_group)?;
    let liberties = board.liberties(&board.chain(key_stone)).len();
    let mut fight = fight.within(if is_group { ENCLOSED_BUDGET } else { OPEN_BUDGET });
    let game = Game::new(Position::new(board.clone(), Color::Black), Rules::Chinese);
    let is_open = (!is_group || liberties >= 2 && board.chain(key_stone).len() >= 4)
        && fight.winner(&game)? == Color::Black
        && fight.winner(&after(&game, Action::Pass)?)? == Color::White;
    let record = set_up(game.position()).ok().filter(|_| is_open)?;
    let mut draft = Draft { goal, fight, key_stone, stones, record, sieve, surprise: 0.0 };

    let glance = first_impressions(&game);
    let works = |fight: &mut Fight, point| {
        after(&game, Action::Place(point)).is_some_and(|it| fight.winner(&it) == Some(Color::Black))
    };
    if works(&mut draft.fight, glance.first()?.0) && rng.f32() > OBVIOUS_KEPT {
        return None;
    }
    draft.sieve.even_out(&game);
    draft.is_plain(&after(&game, Action::Pass)?, Color::White).then_some(())?;
    let answers = draft.answers(&game, 2)?;
    (chance_of(&answers, &glance) < 0.9).then_some(())?;
    draft.ask(NodeId::ROOT, &game, &answers, 1)?;
    draft.finish(&game)
}

impl Draft<'_, '_> {
    /// Whether the network too expects `winner` to get the stones. In the open they may escape the
    /// reader and still die. Where they are shut in, the reader alone is enough.
    fn is_plain(&mut self, game: &Game, winner: Color) -> bool {
        let least = if winner == Color::Black { SURE_OF_ANSWER } else { SURE_OF_MISTAKE };
        self.fight.is_enclosed() || sign(winner) * self.sieve.hold(game, self.stones) > least
    }

    /// The moves that work, if they are few, no move hangs on a ko, and the network sees it the same way.
    fn answers(&mut self, game: &Game, most: usize) -> Option<Vec<Point>> {
        let moves = self.sieve.favorites(game);
        let mut answers = Vec::new();
        for (place, &(point, _)) in moves.iter().enumerate() {
            let next = after(game, Action::Place(point))?;
            if self.fight.winner(&next)? == Color::Black {
                answers.push(point);
                (answers.len() <= most && self.is_plain(&next, Color::Black)).then_some(())?;
            } else if place - answers.len() < MISTAKES_TRIED {
                self.is_plain(&next, Color::White).then_some(())?;
            }
        }
        let is_urgent = self.fight.winner(&after(game, Action::Pass)?)? == Color::White;
        Some(answers).filter(|it| is_urgent && !it.is_empty())
    }

    /// Adds each answer, with White's toughest reply for as long as that leaves something to find.
    fn ask(&mut self, node: NodeId, game: &Game, answers: &[Point], asked: usize) -> Option<()> {
        if self.record.main_nodes().any(|it| it == node) {
            let weight = if asked == 1 { 1.0 } else { 0.4 };
            self.surprise +=
                weight * self.sieve.surprise(game, answers) + if asked > 1 { 0.35 } else { 0.0 };
        }
        for &answer in answers {
            let mut game = game.clone();
            let node = self.play(node, &mut game, Action::Place(answer))?;
            let reply = self.toughest_reply(&game).filter(|_| asked < MOST_ASKED);
            let next = reply.and_then(|it| Some((it, self.answers(&after(&game, it)?, 2)?)));
            match next {
                Some((reply, answers)) => {
                    let node = self.play(node, &mut game, reply)?;
                    self.ask(node, &game, &answers, asked + 1)?;
                }
                None => self.end(node, game)?,
            }
        }
        Some(())
    }

    fn toughest_reply(&mut self, game: &Game) -> Option<Action> {
        if self.goal == Goal::Capture {
            return Some(self.fight.best_move(game)).filter(|&it| it != Action::Pass);
        }
        let size = game.position().board().size();
        let near = around(around(self.stones, size), size);
        let favorites = self.sieve.favorites(game).into_iter().filter(|it| near.contains(it.0));
        favorites.take(4).map(|it| Action::Place(it.0)).find(|&reply| {
            let ignored = after(game, reply).and_then(|it| after(&it, Action::Pass));
            ignored.is_some_and(|it| self.fight.winner(&it) == Some(Color::White))
        })
    }

    /// Marks an answer. A capture is then played to its end.
    fn end(&mut self, mut node: NodeId, mut game: Game) -> Option<()> {
        self.record.annotate(node, Note::Properties(vec![property("TE", 1)])).ok()?;
        while self.goal == Goal::Capture
            && game.position().board().get(self.key_stone) == Some(Color::White)
        {
            let action = self.fight.best_move(&game);
            (action != Action::Pass && game.moves().len() < LONGEST_LINE).then_some(())?;
            node = self.play(node, &mut game, action)?;
        }
        Some(())
    }

    fn play(&mut self, node: NodeId, game: &mut Game, action: Action) -> Option<NodeId> {
        let color = game.position().to_move();
        game.play(action).ok()?;
        self.record.add(node, Some(Move { color, action })).ok()
    }

    fn theme(&mut self, start: &Game) -> Option<Theme> {
        let board = start.position().board();
        let line = Game::from_record(&self.record);
        let room = |it: &Position| it.board().liberties(&it.board().chain(self.key_stone)).len();
        let rooms: Vec<u32> = line.positions().skip(1).step_by(2).map(room).collect();
        let is_ladder = rooms.len() >= 4 && rooms.iter().all(|&it| it <= 1);
        let is_net = room(start.position()) == 2 && rooms[0] == 2;
        let first = line.moves().next()?.action.point()?;
        let gives_it_up = line.positions().nth(2).is_some_and(|it| it.board().get(first).is_none());
        let passed = after(start, Action::Pass)?;
        let is_at_stake = |chain: PointSet| {
            let fight = chain.iter().next().and_then(|it| Fight::over(board, it));
            chain.len() >= 2
                && !chain.touching(&self.stones).is_empty()
                && fight.and_then(|it| it.within(OPEN_BUDGET).winner(&passed)) == Some(Color::White)
        };
        Some(match self.goal {
            Goal::Live => Theme::Life,
            Goal::Kill => Theme::Death,
            Goal::Save => Theme::Rescues,
            Goal::Capture if is_ladder || is_net || gives_it_up => Theme::Tesuji,
            Goal::Capture if board.stones(Color::Black).regions().any(is_at_stake) => Theme::Races,
            Goal::Capture => Theme::Catching,
        })
    }

    fn finish(mut self, start: &Game) -> Option<Problem> {
        let theme = self.theme(start)?;
        let goal = match self.goal {
            Goal::Capture => "capture",
            Goal::Save => "save",
            Goal::Kill => "kill",
            Goal::Live => "live",
        };
        let marks = core_of(self.stones, start.position().board())
            .iter()
            .map(|point| Mark { symbol: Symbol::Triangle, point });
        let notes = [
            Note::Marks(marks.collect()),
            Note::Comment(format!("goal_{goal}")),
            Note::Properties(vec![property("XG", goal)]),
        ];
        notes.into_iter().try_for_each(|note| self.record.annotate(NodeId::ROOT, note)).ok()?;

        self.record.describe(Detail::Komi(Some(self.sieve.komi)));
        Some(Problem {
            theme,
            surprise: self.surprise,
            place: PointSet::EMPTY,
            record: self.record,
        })
    }
}

/// The largest chains, and those that hang on them corner to corner. A stray stone may be lost in a
/// group that lives, so it gets no mark.
fn core_of(stones: PointSet, board: &Board) -> PointSet {
    let length = |&stone: &Point| board.chain(stone).len();
    let largest = stones.iter().map(|it| length(&it)).max();
    let mut core: PointSet = stones.iter().filter(|it| Some(length(it)) == largest).collect();
    loop {
        let grown = around(core, board.size()) & stones;
        if std::mem::replace(&mut core, grown) == grown {
            return core;
        }
    }
}
