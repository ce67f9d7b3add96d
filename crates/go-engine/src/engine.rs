use std::{
    fmt, iter,
    time::{Duration, Instant},
};

use fastrand::Rng;
use go_core::{
    Action, BoxError, Candidate, Judge, Judgement, Player, PointSet, Reply, Request, Rules, Score,
};

use crate::{
    Level, Settings,
    board::Board,
    casual, first_capture,
    outlook::{Outlook, sign},
    prior, purpose,
    search::{Findings, Goal, Limits, Node, Search},
    verdict,
    vertex::{Grid, Vertex},
    weights::Weights,
};

/// Playouts that show which parts of the board are settled.
const GLANCE: u32 = 128;
/// What is left of the prior of a move that is not worthwhile.
const IDLE: f32 = 0.2;
/// How much better than any worthwhile move another must do, to be needed after all.
const NEED: f32 = 0.04;
/// The chance of winning under which the upper levels give up.
const HOPELESS: f32 = 0.04;
const MOST_CANDIDATES: usize = 6;

/// The built-in player and judge. It never fails, and keeps its tree from one move to the next.
pub struct Engine {
    settings: Settings,
    rng: Rng,
    memory: Option<Memory>,
    playouts: u32,
}

/// The last search.
struct Memory {
    root: Node,
    board: Board,
    moves: usize,
    komi: f32,
}

/// One position, made ready.
struct Question<'a> {
    request: &'a Request,
    asked: Instant,
    board: Board,
    /// With the compensation for a handicap.
    komi: f32,
    outlook: Outlook,
    /// The legal moves that repeat no position, the likeliest first.
    moves: Vec<(Vertex, f32)>,
    worthwhile: Grid<bool>,
}

impl<'a> Question<'a> {
    fn new(request: &'a Request, rng: &mut Rng) -> Question<'a> {
        let asked = Instant::now();
        let board = Board::of(&request.game);
        let details = &request.details;
        let komi = f64::from(details.komi().unwrap_or_default())
            + f64::from(details.handicap().compensation());
        let outlook =
            Outlook::of(&board, if is_hurried(request) { GLANCE / 8 } else { GLANCE }, rng);
        let mut moves = prior::rank(&board, Weights::learned());
        moves.retain(|&(vertex, _)| request.game.is_new(action(vertex)));
        let mut worthwhile = purpose::worthwhile(request, &board, &outlook);
        worthwhile[Vertex::PASS] = !moves.iter().any(|it| worthwhile[it.0]);
        Question { request, asked, board, komi: komi as f32, outlook, moves, worthwhile }
    }

    fn worthwhile_moves(&self) -> Vec<(Vertex, f32)> {
        self.moves.iter().copied().filter(|it| self.worthwhile[it.0]).collect()
    }

    /// The most tried of the worthwhile moves, unless the search shows another to be needed.
    fn best<'n>(&self, root: &'n Node) -> Option<&'n Node> {
        let worthwhile = root.children().iter().rev().filter(|it| self.worthwhile[it.vertex]);
        let modest = worthwhile.max_by_key(|it| it.visits())?;
        let favorite = root.favorite()?;
        let doubt = 0.5 / (favorite.visits().max(1) as f32).sqrt();
        Some(if modest.visits() > 0 && favorite.value() > modest.value() + NEED + doubt {
            favorite
        } else {
            modest
        })
    }

    fn score(&self, lead: f32) -> Score {
        Score::from_hundredths(((lead - self.komi) * 10.0).round().clamp(-1e7, 1e7) as i32 * 10)
    }
}

/// Whether there is no time even for the work that comes before a search, which grows with the board.
fn is_hurried(request: &Request) -> bool {
    let usual = Duration::from_micros(400) * request.game.position().board().size().area().into();
    request.time_limit.is_some_and(|limit| limit < usual)
}

fn action(vertex: Vertex) -> Action {
    vertex.point().map_or(Action::Pass, Action::Place)
}

impl Engine {
    /// An engine with nothing in mind.
    pub fn new(settings: Settings) -> Engine {
        Engine { rng: Rng::with_seed(settings.seed), settings, memory: None, playouts: 0 }
    }

    /// How many playouts the last search made.
    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    /// The part of the last tree that is about this position, if a move or two led here.
    fn recall(&mut self, question: &Question<'_>) -> Option<Node> {
        let Memory { mut root, mut board, moves, komi } = self.memory.take()?;
        let since = question.request.game.moves().skip(moves);
        if komi != question.komi || since.len() > 2 || board.size() != question.board.size() {
            return None;
        }
        for vertex in since.map(|play| play.action.point().map_or(Vertex::PASS, Vertex::of)) {
            root = root.take_children().into_iter().find(|child| child.vertex == vertex)?;
            board.play(vertex);
        }
        let here = &question.board;
        let is_same = (board.turn.mover, board.turn.ko) == (here.turn.mover, here.turn.ko)
            && board.vertices().all(|it| board.cell(it) == here.cell(it));
        is_same.then_some(root)
    }

    fn search(&mut self, question: &Question<'_>, wants_only_the_best: bool) -> (&Node, Findings) {
        let mut root = self.recall(question).unwrap_or_default();
        let mut known = root.take_children();
        let mut children = Vec::new();
        let weigh = |&(vertex, prior): &(Vertex, f32)| {
            (vertex, prior * if question.worthwhile[vertex] { 1.0 } else { IDLE })
        };
        let mut moves: Vec<_> = question.moves.iter().map(weigh).collect();
        moves.push((Vertex::PASS, if question.worthwhile[Vertex::PASS] { 0.5 } else { 1e-4 }));
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        // However unlikely it looks, there must be a worthwhile move to compare the rest with.
        let first = moves.iter().position(|it| question.worthwhile[it.0]).unwrap_or(0);
        moves[first].1 = moves[first].1.max(moves[0].1 * 0.8);
        moves[..=first].rotate_right(1);
        let total: f32 = moves.iter().map(|it| it.1).sum();
        for (vertex, prior) in moves {
            let old = known
                .iter()
                .position(|it| it.vertex == vertex)
                .map(|index| known.swap_remove(index));
            let mut child = old.unwrap_or_else(|| Node::new(vertex, 0.0));
            child.set_prior(prior / total);
            children.push(child);
        }
        drop(known);
        root.set_children(children);

        let time = self.settings.time.into_iter().chain(question.request.time_limit).min();
        let limits = Limits {
            playouts: self.settings.playouts.map(|most| most.max(1)),
            deadline: time.and_then(|time| question.asked.checked_add(time)),
            wants_only_the_best,
            cancellation: question.request.cancellation.clone(),
        };
        let goal = Goal::new(&question.board, question.komi, question.outlook.lead());
        let goal = if wants_only_the_best { goal } else { goal.for_points() };
        let search = Search::new(&root, &question.board, goal, limits);
        let findings = search.run(self.settings.threads.get(), &mut self.rng);
        self.playouts = search.playouts();
        let board = question.board.clone();
        let moves = question.request.game.moves().len();
        (&self.memory.insert(Memory { root, board, moves, komi: question.komi }).root, findings)
    }

    fn think(&mut self, question: &Question<'_>) -> Reply {
        let may_resign = self.settings.level >= Level::Four;
        let (root, findings) = self.search(question, true);
        let Some(best) = question.best(root) else { return Reply::Act(Action::Pass) };
        let board = &question.board;
        let side = sign(question.board.turn.mover);
        let is_hopeless = findings.after(best.vertex).is_some_and(|(chance, lead)| {
            // A close game is counted, and one with a handicap is given time to become close.
            let open = board.empties().iter().filter(|&&it| question.worthwhile[it]).count();
            let is_late = open * 2 < usize::from(board.size().area())
                && question.request.game.moves().len() * 4 > board.size().area().into();
            0.5 + side * (chance - 0.5) < HOPELESS
                && side * (lead - question.komi) < -8.0
                && is_late
                && best.visits() > 100
        });
        match best.vertex {
            vertex if vertex != Vertex::PASS && may_resign && is_hopeless => Reply::Resign,
            vertex => Reply::Act(action(vertex)),
        }
    }
}

impl Player for Engine {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        let question = Question::new(request, &mut self.rng);
        let moves = question.worthwhile_moves();
        let rng = &mut self.rng;
        Ok(Reply::Act(action(match self.settings.level {
            level if request.game.rules() == Rules::Capture => {
                let level = if is_hurried(request) { level.min(Level::Three) } else { level };
                first_capture::choose(&question.board, &question.moves, level, rng)
            }
            Level::One if is_hurried(request) => casual::by_looks(moves, rng),
            Level::One => {
                casual::generously(&question.board, moves, (&question.outlook, question.komi), rng)
            }
            Level::Two => casual::by_looks(moves, rng),
            _ => return Ok(self.think(&question)),
        })))
    }
}

impl Judge for Engine {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        let question = Question::new(request, &mut self.rng);
        let (root, findings) = self.search(&question, false);
        let best = question.best(root).map(|best| best.vertex);
        let mut tried: Vec<&Node> = root.children().iter().filter(|it| it.visits() > 0).collect();
        tried.sort_by_key(|it| (Some(it.vertex) != best, std::cmp::Reverse(it.visits())));
        let candidate = |node: &Node| {
            let line =
                iter::successors(Some(node), |it| it.favorite().filter(|next| next.visits() >= 8));
            let lead = question.score(findings.after(node.vertex)?.1);
            Some(Candidate::new(line.map(|it| action(it.vertex)).collect(), lead, node.visits()))
        };
        let mut candidates: Vec<_> =
            tried.into_iter().filter_map(candidate).take(MOST_CANDIDATES).collect();
        if request.game.rules() == Rules::Capture {
            let vertex =
                first_capture::choose(&question.board, &question.moves, Level::Five, &mut self.rng);
            candidates = vec![Candidate::new(
                vec![action(vertex)],
                question.score(question.outlook.lead()),
                1,
            )];
        }
        let lead =
            candidates.first().map_or(question.score(question.outlook.lead()), |best| best.lead);
        Ok(Judgement::new(lead, findings.outlook.ownership(&question.board), candidates))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        Ok(verdict::dead_stones(request.game.position().board()))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("settings", &self.settings).finish_non_exhaustive()
    }
}
