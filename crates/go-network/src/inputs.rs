//! What a network is told about a position. Every number here is fixed by KataGo's format.

use std::iter;

use go_core::{
    Action, Board, Color, Game, IllegalMove, KoRule, Move, Point, PointSet, Score, Scoring, Size,
};

use crate::{Symmetry, ladder::Ladders, pass_alive};

pub(crate) const PLANES: usize = 22;
pub(crate) const GLOBALS: usize = 19;
const MOVES_SHOWN: usize = 5;
const LADDER_BOARDS: usize = 3;

/// The inputs that each point has. Those left out are for phases after the end of a game.
#[derive(Clone, Copy)]
enum Plane {
    OnBoard,
    OwnStone,
    OpposingStone,
    Liberties(u32),
    ForbiddenByKo,
    Move { ago: usize },
    InLadder { ago: usize },
    StartsLadder,
    OwnArea,
    OpposingArea,
}

impl Plane {
    fn index(self) -> usize {
        match self {
            Plane::OnBoard => 0,
            Plane::OwnStone => 1,
            Plane::OpposingStone => 2,
            Plane::Liberties(count) => 2 + count as usize,
            Plane::ForbiddenByKo => 6,
            Plane::Move { ago } => 9 + ago,
            Plane::InLadder { ago } => 14 + ago,
            Plane::StartsLadder => 17,
            Plane::OwnArea => 18,
            Plane::OpposingArea => 19,
        }
    }
}

/// The inputs for the whole board. The first five say which of the last moves were passes.
enum Global {
    Komi = 5,
    Superko = 6,
    KindOfSuperko = 7,
    Suicide = 8,
    Territory = 9,
    NoPointsInSeki = 10,
    PassEndsPlay = 14,
    KomiParity = 18,
}

/// The planes that are set at one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PlaneSet(u32);

impl PlaneSet {
    #[inline(always)]
    pub(crate) fn indices(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let index = (self.0 != 0).then(|| self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            Some(index as usize)
        })
    }
}

/// A position as a network sees it: the stones, the last moves, ladders, the rules and komi.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Inputs {
    pub(crate) size: Size,
    pub(crate) to_move: Color,
    pub(crate) legal: PointSet,
    /// Whether the rules let a game end with no result.
    pub(crate) may_cycle: bool,
    /// The stones, if the rules count area.
    area_board: Option<Board>,
    pub(crate) symmetry: Symmetry,
    /// Row by row from the top, of the board as the symmetry has turned it.
    pub(crate) points: Vec<PlaneSet>,
    pub(crate) globals: [f32; GLOBALS],
}

impl Inputs {
    /// The game's present position. `komi` is all that White is given, any compensation for a
    /// handicap included.
    pub fn new(game: &Game, komi: Score) -> Inputs {
        let size = game.position().board().size();
        let mut inputs = Inputs {
            size,
            to_move: game.position().to_move(),
            legal: PointSet::EMPTY,
            may_cycle: game.rules().ko_rule() == KoRule::Simple,
            area_board: None,
            symmetry: Symmetry::default(),
            points: vec![PlaneSet::default(); size.area().into()],
            globals: [0.0; GLOBALS],
        };
        inputs.add_stones(game);
        inputs.add_legality(game);
        inputs.add_history(game);
        inputs.add_rules(game);
        inputs.add_komi(game, komi);
        inputs
    }

    /// Shows the network the board turned or mirrored. Its evaluation is turned back.
    pub fn seen_through(self, symmetry: Symmetry) -> Inputs {
        let upright = self.symmetry.turn_back(&self.points, self.size);
        Inputs { symmetry, points: symmetry.turn(&upright, self.size), ..self }
    }

    /// What a trainer is given. For each point of a square frame with the board in its top left corner,
    /// there is a bit for each plane and then one for a legal move. The global inputs follow as floats.
    pub fn to_words(&self, frame: usize) -> Vec<u32> {
        let mut words = vec![0; frame * frame];
        for (row, slots) in self.size.rows().zip(words.chunks_mut(frame)) {
            for (point, slot) in row.zip(slots) {
                *slot = self.points[index_of(point, self.size)].0
                    | u32::from(self.legal.contains(point)) << PLANES;
            }
        }
        words.extend(self.globals.map(f32::to_bits));
        words
    }

    fn mark(&mut self, plane: Plane, points: PointSet) {
        for point in points.iter() {
            self.points[index_of(point, self.size)].0 |= 1 << plane.index();
        }
    }

    fn set(&mut self, global: Global, value: impl Into<f32>) {
        self.globals[global as usize] = value.into();
    }

    fn add_stones(&mut self, game: &Game) {
        let board = game.position().board();
        self.mark(Plane::OnBoard, PointSet::all(self.size));
        self.mark(Plane::OwnStone, board.stones(self.to_move));
        self.mark(Plane::OpposingStone, board.stones(!self.to_move));
        for chain in Color::BOTH.into_iter().flat_map(|color| board.stones(color).regions()) {
            if let count @ 1..=3 = board.liberties(&chain).len() {
                self.mark(Plane::Liberties(count), chain);
            }
        }
        if game.rules().scoring() == Scoring::Area {
            self.area_board = Some(board.clone());
            self.mark_areas(game.rules().allows_suicide());
        }
    }

    /// The same position, with the areas that would be safe if suicide were allowed.
    pub(crate) fn assuming_suicide(&self) -> Inputs {
        let mut upright = self.clone().seen_through(Symmetry::default());
        for point in &mut upright.points {
            point.0 &= !(1 << Plane::OwnArea.index() | 1 << Plane::OpposingArea.index());
        }
        upright.mark_areas(true);
        upright.seen_through(self.symmetry)
    }

    fn mark_areas(&mut self, allows_suicide: bool) {
        let Some(board) = &self.area_board else { return };
        let area = pass_alive::area(board, allows_suicide);
        self.mark(Plane::OwnArea, area[self.to_move]);
        self.mark(Plane::OpposingArea, area[!self.to_move]);
    }

    fn add_legality(&mut self, game: &Game) {
        for point in game.position().board().vacant().iter() {
            let action = Action::Place(point);
            if game.rules().allows_suicide() && changes_nothing(game, action) {
                continue;
            }
            match game.check(action) {
                Ok(()) => self.legal.insert(point),
                Err(IllegalMove::Ko { .. } | IllegalMove::Superko { .. }) => {
                    self.mark(Plane::ForbiddenByKo, point.into());
                }
                Err(_) => {}
            }
        }
    }

    fn add_history(&mut self, game: &Game) {
        // The networks learned that two passes end an area game with every stone counted as
        // alive. Here dead stones are taken off, so they are not told of the first pass.
        let passes = game.trailing_passes();
        let hides_pass = passes == 1 && game.rules().scoring() == Scoring::Area;
        self.set(Global::PassEndsPlay, passes > 0 && !hides_pass);

        let moves: Vec<Move> = game.moves().rev().take(MOVES_SHOWN + 1).collect();
        let mut shown = 0;
        let mut color = !self.to_move;
        while !hides_pass
            && shown < MOVES_SHOWN
            && moves.get(shown).is_some_and(|it| it.color == color)
        {
            let action = moves[shown].action;
            match action.point() {
                Some(point) => self.mark(Plane::Move { ago: shown }, point.into()),
                None => self.globals[shown] = 1.0,
            }
            shown += 1;
            color = !color;
            // What came before play was resumed belongs to a game that had ended.
            if action == Action::Pass && moves.get(shown).is_some_and(|it| it.action == action) {
                break;
            }
        }

        let mut ladders = Ladders::find(game, 0);
        self.mark(Plane::StartsLadder, ladders.first_moves[!self.to_move]);
        for ago in 0..LADDER_BOARDS {
            if (1..=shown).contains(&ago) {
                ladders = Ladders::find(game, ago);
            }
            self.mark(Plane::InLadder { ago }, ladders.stones);
        }
    }

    fn add_rules(&mut self, game: &Game) {
        let rules = game.rules();
        let kind_of_superko: f32 = match rules.ko_rule() {
            KoRule::Simple => 0.0,
            KoRule::Positional => 0.5,
            KoRule::Situational => -0.5,
        };
        self.set(Global::Superko, rules.ko_rule() != KoRule::Simple);
        self.set(Global::KindOfSuperko, kind_of_superko);
        self.set(Global::Suicide, rules.allows_suicide());
        self.set(Global::Territory, rules.scoring() == Scoring::Territory);
        self.set(Global::NoPointsInSeki, rules.scoring() == Scoring::Territory);
    }

    fn add_komi(&mut self, game: &Game, komi: Score) {
        let position = game.position();
        let mut komi = komi.hundredths() as f32 / 100.0;
        if game.rules().scoring() == Scoring::Territory {
            // The networks count territory as area, less a point for each stone played.
            let played = |color: Color| {
                position.board().stones(color).len() as f32 + position.captures(!color) as f32
            };
            komi += played(Color::Black) - played(Color::White);
        }
        let area = f32::from(self.size.area());
        let own_komi = if self.to_move == Color::White { komi } else { -komi };
        let own_komi = own_komi.clamp(-area - 20.0, area + 20.0);
        self.set(Global::Komi, own_komi / 20.0);
        if game.rules().scoring() == Scoring::Area {
            // Margins by area go in steps of two. This wave is zero at each whole komi, and rises
            // through those that allow a draw.
            let phase = (own_komi - area + 0.5).rem_euclid(2.0);
            self.set(Global::KomiParity, 0.5 - (phase - 1.0).abs());
        }
    }
}

fn changes_nothing(game: &Game, action: Action) -> bool {
    let mut after = game.position().clone();
    after.force(Move { color: after.to_move(), action });
    after.board() == game.position().board()
}

pub(crate) fn index_of(point: Point, size: Size) -> usize {
    let row = usize::from(size.height() - 1 - point.row());
    row * usize::from(size.width()) + usize::from(point.column())
}
