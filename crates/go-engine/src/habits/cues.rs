//! What draws a person to a move: its place, its shape, the liberties at stake, and a sense of its worth.

use arrayvec::ArrayVec;

use crate::{
    board::Board,
    ladder,
    owners::Owners,
    vertex::{Cell, Grid, Vertex},
};

/// Distances are capped at this value.
const FAR: u8 = 17;
/// The cues that each kind has room for.
const ROOM: usize = 512;
/// The shapes around a point share so many cues. About 1,100 can occur.
const SHAPES: usize = 8191;

#[derive(Clone, Copy)]
enum Kind {
    FromLast,
    FromOwnLast,
    FromBoth,
    Line,
    Crowd,
    Liberties,
    Capture,
    Run,
    Atari,
    Prior,
    PriorNearby,
    PriorInContact,
    Place,
    PlaceNearby,
    Ground,
    Neighbors,
    Shape,
}

/// One thing that can be true of a move.
#[derive(Clone, Copy, Debug)]
pub struct Cue(u16);

impl Cue {
    /// How many there are.
    pub const COUNT: usize = Kind::Shape as usize * ROOM + SHAPES;

    /// Each part comes with how many values it has, and is capped at the last of them.
    fn new<const N: usize>(kind: Kind, parts: [(u8, u8); N]) -> Cue {
        let mut index = 0;
        for (part, values) in parts {
            index = index * u16::from(values) + u16::from(part.min(values - 1));
        }
        Cue(kind as u16 * ROOM as u16 + index)
    }

    /// Its place among all cues.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whether it comes from the network.
    pub fn is_insight(self) -> bool {
        (Kind::Prior as usize..Kind::Shape as usize).contains(&(self.index() / ROOM))
    }
}

/// The cues of one move.
pub type Cues = ArrayVec<Cue, { Kind::Shape as usize + 1 }>;

/// What the network makes of a position.
pub(crate) struct Insight {
    /// For each move, its prior, how many have a higher one, and how many of those are no further
    /// from the last move.
    moves: Grid<(f32, u8, u8)>,
    owners: Owners,
}

impl Insight {
    /// `priors` has the likeliest first.
    pub(crate) fn new(
        board: &Board,
        priors: impl Iterator<Item = (Vertex, f32)>,
        owners: Owners,
    ) -> Insight {
        let mut moves = Grid::filled((0.0, u8::MAX, u8::MAX));
        let mut at_each_distance = [0; FAR as usize + 1];
        for (place, (vertex, prior)) in (0..u8::MAX).zip(priors) {
            let distance = usize::from(distance(vertex, board.turn.last));
            let nearer = at_each_distance[..=distance.max(6)].iter().sum();
            moves[vertex] = (prior, place, nearer);
            at_each_distance[distance] += 1;
        }
        Insight { moves, owners }
    }
}

/// A position, with what is worked out once for all its moves.
pub(crate) struct Scene<'a> {
    board: &'a Board,
    insight: Option<Insight>,
    /// The number of each chain's liberties, capped at 4 and stored at its head.
    liberties: Grid<u8>,
    /// From 0 in the opening to 3 near the end.
    phase: u8,
}

/// Of the chains of one side that a move touches, the one with fewest liberties.
#[derive(Clone, Copy, Default)]
struct Weakest {
    /// It is 0 if there is no such chain.
    liberties: u8,
    size: u8,
    stone: Vertex,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(board: &'a Board, insight: Option<Insight>) -> Scene<'a> {
        let mut liberties = Grid::filled(0);
        for vertex in board.vertices() {
            if board.cell(vertex).is_stone() && board.head(vertex) == vertex {
                liberties[vertex] = board.liberties::<4>(vertex).len() as u8;
            }
        }
        let taken = 100 - 100 * board.empties().len() / usize::from(board.size().area());
        let phase = [8, 22, 42].partition_point(|&percent| percent <= taken) as u8;
        Scene { board, insight, liberties, phase }
    }

    /// The legal moves that fill no eye.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Vertex> {
        let empties = self.board.empties().iter().copied();
        empties.filter(|&it| self.board.is_legal(it) && !self.board.fills_eye(it))
    }

    pub(crate) fn cues(&self, vertex: Vertex) -> Cues {
        let board = self.board;
        let own = Cell::of(board.turn.mover);
        let last = distance(vertex, board.turn.last);
        let own_last = distance(vertex, board.turn.before_last);
        let line = |at: u8, lines: u8| (at - 1).min(lines - at);
        let across = line(vertex.column(), board.size().width());
        let up = line(vertex.row(), board.size().height());
        let shape = board.ring(vertex).seen_by(board.turn.mover).upright();
        let [friends, foes] = self.crowd(vertex, own);
        let mut cues = Cues::new();
        cues.push(Cue::new(Kind::FromLast, [(last, 18), (self.phase, 4)]));
        cues.push(Cue::new(Kind::FromOwnLast, [(own_last, 18), (self.phase, 4)]));
        cues.push(Cue::new(Kind::FromBoth, [(last, 12), (own_last, 12)]));
        cues.push(Cue::new(
            Kind::Line,
            [(across.min(up), 6), (across.max(up), 6), (self.phase, 4)],
        ));
        cues.push(Cue::new(
            Kind::Crowd,
            [(friends, 7), (foes, 7), (across.min(up), 4), (u8::from(last <= 6), 2)],
        ));
        cues.push(Cue((Kind::Shape as usize * ROOM + usize::from(shape.0) % SHAPES) as u16));
        let chains = [own, own.opposite()].map(|side| self.weakest(vertex, side));
        if chains.iter().any(|it| it.liberties > 0) {
            self.add_contact(&mut cues, vertex, chains, u8::from(last <= 5));
        }
        if let Some(insight) = &self.insight {
            self.add_insight(&mut cues, vertex, chains, insight);
        }
        cues
    }

    /// The mover's stones and the opponent's, within two lines.
    fn crowd(&self, vertex: Vertex, own: Cell) -> [u8; 2] {
        let mut counts = [0; 2];
        for near in vertex.surroundings().filter(|&it| self.board.cell(it).is_stone()) {
            counts[usize::from(self.board.cell(near) != own)] += 1;
        }
        counts.map(|count| [1, 2, 3, 5, 7, 10].partition_point(|&it| it <= count) as u8)
    }

    fn weakest(&self, vertex: Vertex, side: Cell) -> Weakest {
        let chains = self.board.beside(vertex, side).map(|stone| Weakest {
            liberties: self.liberties[self.board.head(stone)],
            size: [2, 3, 6].partition_point(|&it| it <= self.board.chain(stone).stones) as u8,
            stone,
        });
        chains.min_by_key(|it| (it.liberties, 3 - it.size)).unwrap_or_default()
    }

    fn add_contact(
        &self,
        cues: &mut Cues,
        vertex: Vertex,
        [ours, theirs]: [Weakest; 2],
        is_near: u8,
    ) {
        let board = self.board;
        let liberties_of =
            |color| board.liberties_after::<4>(vertex, color).len().saturating_sub(1) as u8;
        let after = liberties_of(board.turn.mover);
        cues.push(Cue::new(
            Kind::Liberties,
            [(ours.liberties, 5), (theirs.liberties, 5), (after, 4), (is_near, 2)],
        ));
        if theirs.liberties == 1 {
            let rescues =
                board.enemies::<8>(theirs.stone).iter().any(|&it| self.liberties[it] == 1);
            let escape = liberties_of(board.turn.mover.opponent());
            cues.push(Cue::new(
                Kind::Capture,
                [(theirs.size, 4), (escape, 3), (rescues.into(), 2), (is_near, 2)],
            ));
        }
        if ours.liberties == 1 || ours.liberties == 2 && after < 2 {
            let is_caught = after == 1 && ladder::is_caught_after(board, vertex);
            cues.push(Cue::new(
                Kind::Run,
                [(ours.liberties - 1, 2), (ours.size, 4), (after, 4), (is_caught.into(), 2)],
            ));
        }
        if theirs.liberties == 2 {
            let catches = ladder::catches(board, theirs.stone, vertex);
            let is_threat = board.turn.ko != Vertex::PASS;
            cues.push(Cue::new(
                Kind::Atari,
                [(theirs.size, 4), (catches.into(), 2), (is_threat.into(), 2), (after, 2)],
            ));
        }
    }

    fn add_insight(
        &self,
        cues: &mut Cues,
        vertex: Vertex,
        chains: [Weakest; 2],
        insight: &Insight,
    ) {
        let (prior, place, place_nearby) = insight.moves[vertex];
        let surprise = -prior.ln();
        let last = distance(vertex, self.board.turn.last);
        let nearness = [4, 7, 12].partition_point(|&it| it <= last) as u8;
        let class =
            |place: u8| [1, 2, 3, 5, 8, 13, 21, 40, 80].partition_point(|&it| it <= place) as u8;
        let hold = |vertex: Vertex| match vertex.point() {
            Some(point) => {
                let hold = insight.owners.hold(point, self.board.turn.mover);
                [-0.8, -0.5, -0.15, 0.15, 0.5, 0.8].partition_point(|&it| it <= hold) as u8
            }
            None => 7,
        };
        let contact = chains.map(|it| [1, 3].partition_point(|&least| least <= it.liberties) as u8);
        cues.push(Cue::new(Kind::Prior, [((2.0 * surprise) as u8, 28)]));
        cues.push(Cue::new(
            Kind::PriorNearby,
            [(surprise as u8, 12), (nearness, 4), (self.phase, 4)],
        ));
        cues.push(Cue::new(
            Kind::PriorInContact,
            [(surprise as u8, 12), (contact[0], 3), (contact[1], 3)],
        ));
        cues.push(Cue::new(Kind::Place, [(class(place), 10)]));
        cues.push(Cue::new(Kind::PlaceNearby, [(class(place_nearby), 10), (nearness, 4)]));
        cues.push(Cue::new(Kind::Ground, [(hold(vertex), 7), (nearness, 4), (self.phase, 4)]));
        cues.push(Cue::new(
            Kind::Neighbors,
            [(hold(chains[0].stone), 8), (hold(chains[1].stone), 8)],
        ));
    }
}

fn distance(vertex: Vertex, other: Vertex) -> u8 {
    if other == Vertex::PASS { FAR } else { vertex.distance(other).min(FAR) }
}
