//! How likely a strong player is to make each move, before any search.

mod patterns;

use arrayvec::ArrayVec;

pub(crate) use self::patterns::PatternBoard;
use crate::{
    board::Board,
    ladder,
    playout::replies::{self, Reason, liberty_class, size_class},
    vertex::{Cell, Grid, Vertex},
    weights::{Keys, SearchFeature, Weights},
};

/// Distances are capped at this value.
const FAR: u8 = 17;

/// The groups of numbered features. Each has room for 512.
#[derive(Clone, Copy)]
enum FeatureGroup {
    Reply,
    Distances,
    Line,
    Liberties,
    Capture,
    Run,
    Atari,
    Distance,
}

const _: () = assert!(Reason::COUNT <= 512);

/// One feature of a group, from its parts and how many values each part has.
fn numbered<const N: usize>(group: FeatureGroup, parts: [(u8, usize); N]) -> SearchFeature {
    let index =
        parts.into_iter().fold(0, |index, (part, values)| index * values + usize::from(part));
    SearchFeature(group as usize * 512 + index)
}

/// Finds the features of moves, from data that is computed once for the whole position.
pub(crate) struct FeatureFinder<'a> {
    board: &'a Board,
    /// The number of each chain's liberties, capped at 4 and stored at its head.
    liberties: Grid<u8>,
    pub(crate) patterns: PatternBoard,
    replies: ArrayVec<(Vertex, Reason), 32>,
    /// The phase of the game, from 0 in the opening to 3 near the end.
    phase: u8,
}

impl<'a> FeatureFinder<'a> {
    pub(crate) fn of(board: &'a Board) -> FeatureFinder<'a> {
        let mut liberties = Grid::filled(0);
        let mut found = ArrayVec::new();
        for head in board.vertices().filter(|&it| board.cell(it).is_stone() && board.head(it) == it)
        {
            liberties[head] = board.liberties::<4>(head).len() as u8;
        }
        replies::suggest(board, |vertex, reason| {
            found.extend((!found.is_full()).then_some((vertex, reason)))
        });
        let taken = 100 - 100 * board.empties().len() / usize::from(board.size().area());
        let phase = [8, 22, 42].into_iter().filter(|&percent| taken >= percent).count() as u8;
        FeatureFinder {
            board,
            patterns: PatternBoard::new(board, &liberties),
            liberties,
            replies: found,
            phase,
        }
    }

    /// The features of a legal move.
    pub(crate) fn features(
        &self,
        vertex: Vertex,
        keys: Keys<'_>,
        mut note: impl FnMut(SearchFeature),
    ) {
        let board = self.board;
        let turn = self.board.turn;
        self.patterns.keys(vertex, |key| keys.find(key).map(&mut note).is_some());
        for (_, reason) in self.replies.iter().filter(|reply| reply.0 == vertex) {
            note(SearchFeature(FeatureGroup::Reply as usize * 512 + reason.index()));
        }

        let from =
            |other| if other == Vertex::PASS { FAR } else { vertex.distance(other).min(FAR) };
        let last = from(turn.last);
        let before_last = from(turn.before_last);
        note(numbered(FeatureGroup::Distances, [(last, 18), (before_last, 18)]));
        note(numbered(FeatureGroup::Distance, [(0, 2), (last, 18), (self.phase, 4)]));
        note(numbered(FeatureGroup::Distance, [(1, 2), (before_last, 18), (self.phase, 4)]));
        let line = |at: u8, lines: u8| (at - 1).min(lines - at).min(5);
        let across = line(vertex.column(), board.size().width());
        let up = line(vertex.row(), board.size().height());
        note(numbered(
            FeatureGroup::Line,
            [(across.min(up), 6), (across.max(up), 6), (self.phase, 4)],
        ));

        let ring = board.ring(vertex);
        if ring.touches(Cell::Black) || ring.touches(Cell::White) {
            self.contact(vertex, u8::from(last <= 5), &mut note);
        }
    }

    fn contact(&self, vertex: Vertex, is_near: u8, note: &mut impl FnMut(SearchFeature)) {
        let board = self.board;
        let own = Cell::of(self.board.turn.mover);
        // The weakest chain of one side that the move touches, and of those the largest.
        let weakest = |is_own: bool| {
            let stones = vertex.neighbors().into_iter().filter(|&it| board.cell(it).is_stone());
            let chains = stones.filter(|&it| (board.cell(it) == own) == is_own);
            let rated = chains
                .map(|it| (self.liberties[board.head(it)], size_class(board.chain(it).stones), it));
            rated.min_by_key(|&(liberties, size, _)| (liberties, 3 - size)).unwrap_or((
                0,
                0,
                Vertex::PASS,
            ))
        };
        let (ours, our_size, _) = weakest(true);
        let (theirs, their_size, target) = weakest(false);
        let after = liberty_class(board, vertex, board.turn.mover);
        note(numbered(FeatureGroup::Liberties, [(ours, 5), (theirs, 5), (after, 4), (is_near, 2)]));
        if theirs == 1 {
            let is_needy = |&it: &Vertex| self.liberties[it] == 1;
            let rescues = board.enemies::<8>(target).iter().any(is_needy);
            let escape = liberty_class(board, vertex, board.turn.mover.opponent());
            note(numbered(
                FeatureGroup::Capture,
                [(their_size, 4), (escape, 4), (rescues.into(), 2), (after, 4), (is_near, 2)],
            ));
        }
        if ours == 1 || ours == 2 && after < 2 {
            let is_caught = after == 1 && ladder::is_caught_after(board, vertex);
            note(numbered(
                FeatureGroup::Run,
                [(ours - 1, 2), (our_size, 4), (after, 4), (is_caught.into(), 2), (is_near, 2)],
            ));
        }
        if theirs == 2 {
            let catches = ladder::catches(board, target, vertex);
            let is_threat = board.turn.ko != Vertex::PASS;
            note(numbered(
                FeatureGroup::Atari,
                [
                    (their_size, 4),
                    (catches.into(), 2),
                    (is_threat.into(), 2),
                    (after, 4),
                    (is_near, 2),
                ],
            ));
        }
    }
}

/// The legal moves that fill no eye, the likeliest first, each with its probability.
pub(crate) fn rank(board: &Board, weights: Weights<'_>) -> Vec<(Vertex, f32)> {
    let finder = FeatureFinder::of(board);
    let rate = |vertex| {
        let mut sum = 0.0;
        finder.features(vertex, weights.keys, |feature| sum += weights.search_weight(feature));
        (vertex, sum.exp())
    };
    let mut moves: Vec<_> = candidates(board).map(rate).collect();
    let total: f32 = moves.iter().map(|it| it.1).sum();
    moves.iter_mut().for_each(|it| it.1 /= total);
    moves.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.number().cmp(&b.0.number())));
    moves
}

pub(crate) fn candidates(board: &Board) -> impl Iterator<Item = Vertex> {
    board.empties().iter().copied().filter(|&it| board.is_legal(it) && !board.fills_eye(it))
}
