//! Plays and judges by playouts.

use std::{
    iter,
    time::{Duration, Instant},
};

use fastrand::Rng;
use go_core::{Action, Candidate, Chance, Color, Judgement, Reply, Request, Rules, Score, Scoring};

use crate::{
    Level, Settings,
    board::Board,
    casual, endgame, first_capture,
    limits::{Limits, Purpose},
    prior,
    search::{Goal, Node, Search, SearchTotals},
    stats::{PlayoutStats, score, sign},
    vertex::{Grid, Vertex},
    weights::Weights,
};

/// The number of playouts that show which parts of the board are settled.
const SETTLING_PLAYOUTS: u32 = 128;
/// The factor applied to the prior of a move that is not worthwhile.
const IDLE_MOVE_FACTOR: f32 = 0.2;
/// How much better than every worthwhile move another must score, to be played instead.
const NEEDED_MARGIN: f32 = 0.04;
const MOST_CANDIDATES: usize = 6;

pub(crate) struct PlayoutEngine {
    settings: Settings,
    rng: Rng,
    previous_search: Option<PreviousSearch>,
    pub(crate) playouts: u32,
}

/// The tree of the previous search, with the position that it was for.
struct PreviousSearch {
    root: Node,
    board: Board,
    moves: usize,
    komi: f32,
}

/// A requested position, with everything that is worked out before the search.
struct PreparedPosition<'a> {
    request: &'a Request,
    asked: Instant,
    board: Board,
    /// What an area count must give White to come out as the game's own count does.
    komi: f32,
    stats: PlayoutStats,
    /// The legal moves that repeat no position, the likeliest first.
    moves: Vec<(Vertex, f32)>,
    worthwhile: Grid<bool>,
}

impl<'a> PreparedPosition<'a> {
    fn new(request: &'a Request, rng: &mut Rng) -> PreparedPosition<'a> {
        let asked = Instant::now();
        let board = Board::of(&request.game);
        let stats = PlayoutStats::of(
            &board,
            if is_hurried(request) { SETTLING_PLAYOUTS / 8 } else { SETTLING_PLAYOUTS },
            rng,
        );
        let mut moves = prior::rank(&board, Weights::learned());
        moves.retain(|&(vertex, _)| request.game.is_new(action(vertex)));
        let mut worthwhile = endgame::worthwhile(request, &board, &stats.owners(board.size()));
        worthwhile[Vertex::PASS] = !moves.iter().any(|it| worthwhile[it.0]);
        let komi = area_komi(request, !worthwhile[Vertex::PASS]);
        PreparedPosition { request, asked, board, komi, stats, moves, worthwhile }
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
        Some(if modest.visits() > 0 && favorite.value() > modest.value() + NEEDED_MARGIN + doubt {
            favorite
        } else {
            modest
        })
    }

    fn score(&self, lead: f32) -> Score {
        score(lead - self.komi)
    }
}

/// Playouts count area. A territory count differs from that by a point for each stone that one side
/// has played more than the other. While moves are left, the mover is as likely as not to play one more.
fn area_komi(request: &Request, has_moves_left: bool) -> f32 {
    let rules = request.details.counting_rules();
    let position = request.game.position();
    let played = |color: Color| {
        position.board().stones(color).len() as f32 + position.captures(!color) as f32
    };
    let to_come = if has_moves_left { 0.5 * sign(position.to_move()) } else { 0.0 };
    f64::from(endgame::komi(&request.details)) as f32
        + match rules.scoring() {
            Scoring::Territory => played(Color::Black) - played(Color::White) + to_come,
            _ => 0.0,
        }
}

/// Whether time is too short even for the work before a search, which grows with the board.
fn is_hurried(request: &Request) -> bool {
    let usual = Duration::from_micros(400) * request.game.position().board().size().area().into();
    request.time_limit.is_some_and(|limit| limit < usual)
}

fn action(vertex: Vertex) -> Action {
    vertex.point().map_or(Action::Pass, Action::Place)
}

impl PlayoutEngine {
    pub(crate) fn new(settings: Settings) -> PlayoutEngine {
        let rng = Rng::with_seed(settings.seed);
        PlayoutEngine { rng, settings, previous_search: None, playouts: 0 }
    }

    /// The subtree of the previous search for this position, if at most two moves led here.
    fn reuse_tree(&mut self, prepared: &PreparedPosition<'_>) -> Option<Node> {
        let PreviousSearch { mut root, mut board, moves, komi } = self.previous_search.take()?;
        let since = prepared.request.game.moves().skip(moves);
        if komi != prepared.komi || since.len() > 2 || board.size() != prepared.board.size() {
            return None;
        }
        for vertex in since.map(|play| play.action.point().map_or(Vertex::PASS, Vertex::of)) {
            root = root.take_children().into_iter().find(|child| child.vertex == vertex)?;
            board.play(vertex);
        }
        let here = &prepared.board;
        let is_same = (board.turn.mover, board.turn.ko) == (here.turn.mover, here.turn.ko)
            && board.vertices().all(|it| board.cell(it) == here.cell(it));
        is_same.then_some(root)
    }

    fn search(
        &mut self,
        prepared: &PreparedPosition<'_>,
        purpose: Purpose,
    ) -> (&Node, SearchTotals) {
        let mut root = self.reuse_tree(prepared).unwrap_or_default();
        let mut known = root.take_children();
        let mut children = Vec::new();
        let weigh = |&(vertex, prior): &(Vertex, f32)| {
            (vertex, prior * if prepared.worthwhile[vertex] { 1.0 } else { IDLE_MOVE_FACTOR })
        };
        let mut moves: Vec<_> = prepared.moves.iter().map(weigh).collect();
        moves.push((Vertex::PASS, if prepared.worthwhile[Vertex::PASS] { 0.5 } else { 1e-4 }));
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        // Always search one worthwhile move, however unlikely, to compare the rest with.
        let first = moves.iter().position(|it| prepared.worthwhile[it.0]).unwrap_or(0);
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

        let limits = Limits::new(&self.settings, prepared.request, prepared.asked, purpose);
        let goal = Goal::new(&prepared.board, prepared.komi, prepared.stats.lead());
        let goal = if purpose == Purpose::Playing { goal } else { goal.for_points() };
        let search = Search::new(&root, &prepared.board, goal, limits);
        let totals = search.run(self.settings.threads.get(), &mut self.rng);
        self.playouts = search.playouts();
        let board = prepared.board.clone();
        let moves = prepared.request.game.moves().len();
        (
            &self
                .previous_search
                .insert(PreviousSearch { root, board, moves, komi: prepared.komi })
                .root,
            totals,
        )
    }

    fn think(&mut self, prepared: &PreparedPosition<'_>) -> Reply {
        let may_resign = self.settings.level >= Level::Four;
        let (root, totals) = self.search(prepared, Purpose::Playing);
        let Some(best) = prepared.best(root) else { return Reply::Act(Action::Pass) };
        let is_hopeless = totals.after(best.vertex).is_some_and(|(chance, lead)| {
            let open = prepared.board.empties().iter().filter(|&&it| prepared.worthwhile[it]);
            let game = &prepared.request.game;
            best.visits() > 100
                && endgame::is_hopeless(game, open.count(), chance, lead - prepared.komi)
        });
        match best.vertex {
            vertex if vertex != Vertex::PASS && may_resign && is_hopeless => Reply::Resign,
            vertex => Reply::Act(action(vertex)),
        }
    }

    pub(crate) fn choose(&mut self, request: &Request) -> Reply {
        let prepared = PreparedPosition::new(request, &mut self.rng);
        let moves = prepared.worthwhile_moves();
        let rng = &mut self.rng;
        Reply::Act(action(match self.settings.level {
            level if request.game.rules() == Rules::Capture => {
                let level = if is_hurried(request) { level.min(Level::Three) } else { level };
                first_capture::choose(&prepared.board, &prepared.moves, level, rng)
            }
            Level::One if is_hurried(request) => casual::sample_by_prior(moves, rng),
            Level::One => casual::choose_to_lose(
                &prepared.board,
                moves,
                (&prepared.stats, prepared.komi),
                rng,
            ),
            Level::Two => casual::sample_by_prior(moves, rng),
            _ => return self.think(&prepared),
        }))
    }

    pub(crate) fn judge(&mut self, request: &Request) -> Judgement {
        let prepared = PreparedPosition::new(request, &mut self.rng);
        let (root, totals) = self.search(&prepared, Purpose::Judging);
        let best = prepared.best(root).map(|best| best.vertex);
        let mut tried: Vec<&Node> = root.children().iter().filter(|it| it.visits() > 0).collect();
        tried.sort_by_key(|it| (Some(it.vertex) != best, std::cmp::Reverse(it.visits())));
        let candidate = |node: &Node| {
            let line =
                iter::successors(Some(node), |it| it.favorite().filter(|next| next.visits() >= 8));
            let (chance, lead) = totals.after(node.vertex)?;
            let line = line.map(|it| action(it.vertex)).collect();
            let mut candidate = Candidate::new(line, prepared.score(lead), node.visits());
            candidate.win_rate = Some(Chance::new(chance));
            Some(candidate)
        };
        let mut candidates: Vec<_> =
            tried.into_iter().filter_map(candidate).take(MOST_CANDIDATES).collect();
        if request.game.rules() == Rules::Capture {
            let vertex =
                first_capture::choose(&prepared.board, &prepared.moves, Level::Five, &mut self.rng);
            candidates = vec![Candidate::new(
                vec![action(vertex)],
                prepared.score(prepared.stats.lead()),
                1,
            )];
        }
        let lead =
            candidates.first().map_or(prepared.score(prepared.stats.lead()), |best| best.lead);
        Judgement::new(lead, totals.stats.owners(prepared.board.size()).ownership(), candidates)
    }
}
