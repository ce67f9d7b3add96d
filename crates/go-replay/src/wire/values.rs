//! The values inside payloads.

use go_core::{
    Action, Board, ByColor, Color, Field, Mark, Move, Outcome, Point, PointSet, Position, Rules,
    Score, Setup, Size, Symbol, Transform, Victory,
};
use serde::{Deserialize, Serialize};

use super::UNKNOWN;
use crate::recording::Stop::{self, Damaged};

// A value's code is its index.
pub(super) const RULES: [Rules; 7] = [
    Rules::Basic,
    Rules::Chinese,
    Rules::Capture,
    Rules::Japanese,
    Rules::Korean,
    Rules::Aga,
    Rules::NewZealand,
];
pub(super) const TRANSFORMS: [Transform; 5] = [
    Transform::RotateRight,
    Transform::RotateLeft,
    Transform::Mirror,
    Transform::Flip,
    Transform::SwapColors,
];
const STONES: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];
const SHAPES: [Symbol; 4] = [Symbol::Circle, Symbol::Square, Symbol::Triangle, Symbol::Cross];
pub(super) const FIELDS: [Field; 12] = [
    Field::Name(Color::Black),
    Field::Name(Color::White),
    Field::Rank(Color::Black),
    Field::Rank(Color::White),
    Field::Date,
    Field::Event,
    Field::Place,
    Field::Title,
    Field::Result,
    Field::Seat(Color::Black),
    Field::Seat(Color::White),
    Field::Rules,
];
const LABEL: u8 = SHAPES.len() as u8;

pub(super) fn code<T: PartialEq>(table: &[T], value: &T) -> u8 {
    table.iter().position(|known| known == value).expect("every value of go-core has a code") as u8
}

pub(super) fn value<T: Clone>(table: &[T], code: u8) -> Result<T, Stop> {
    table.get(usize::from(code)).cloned().ok_or(UNKNOWN)
}

fn color(code: u8) -> Result<Color, Stop> {
    value(&STONES, code)?.ok_or(Damaged)
}

#[derive(Serialize, Deserialize)]
struct WirePoint(u8, u8);

impl WirePoint {
    fn store(point: Point) -> Self {
        WirePoint(point.column(), point.row())
    }

    fn restore(self) -> Result<Point, Stop> {
        Point::new(self.0, self.1).ok_or(Damaged)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Points(Vec<WirePoint>);

impl Points {
    pub(super) fn store(points: &PointSet) -> Self {
        Points(points.iter().map(WirePoint::store).collect())
    }

    pub(super) fn restore(self) -> Result<PointSet, Stop> {
        self.0.into_iter().map(WirePoint::restore).collect()
    }
}

/// A move, packed into two bytes because moves make up most of a recording.
#[derive(Serialize, Deserialize)]
pub(super) struct Play(u8, u8);

impl Play {
    const WHITE: u8 = 0x80;
    const PASS: u8 = 0x7f;

    pub(super) fn store(play: Move) -> Self {
        let (column, row) =
            play.action.point().map_or((Play::PASS, 0), |it| (it.column(), it.row()));
        Play(if play.color == Color::White { column | Play::WHITE } else { column }, row)
    }

    pub(super) fn restore(self) -> Result<Move, Stop> {
        let color = if self.0 & Play::WHITE == 0 { Color::Black } else { Color::White };
        let action = match self.0 & !Play::WHITE {
            Play::PASS => Action::Pass,
            column => Action::Place(WirePoint(column, self.1).restore()?),
        };
        Ok(Move { color, action })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireSetup {
    black: Points,
    white: Points,
    cleared: Points,
    to_move: u8,
}

impl WireSetup {
    pub(super) fn store(setup: &Setup) -> Self {
        WireSetup {
            black: Points::store(&setup.stones(Color::Black)),
            white: Points::store(&setup.stones(Color::White)),
            cleared: Points::store(&setup.cleared()),
            to_move: code(&STONES, &setup.to_move()),
        }
    }

    pub(super) fn restore(self) -> Result<Setup, Stop> {
        let mut setup = Setup::default();
        setup.put(self.black.restore()?, Some(Color::Black));
        setup.put(self.white.restore()?, Some(Color::White));
        setup.put(self.cleared.restore()?, None);
        setup.set_to_move(value(&STONES, self.to_move)?);
        Ok(setup)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireMark {
    point: WirePoint,
    symbol: u8,
    label: String,
}

impl WireMark {
    pub(super) fn store(mark: &Mark) -> Self {
        let (symbol, label) = match &mark.symbol {
            Symbol::Label(label) => (LABEL, label.clone()),
            shape => (code(&SHAPES, shape), String::new()),
        };
        WireMark { point: WirePoint::store(mark.point), symbol, label }
    }

    pub(super) fn restore(self) -> Result<Mark, Stop> {
        let symbol = if self.symbol == LABEL {
            Symbol::Label(self.label)
        } else {
            value(&SHAPES, self.symbol)?
        };
        Ok(Mark { symbol, point: self.point.restore()? })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum WireOutcome {
    Points(u8, i32),
    Resignation(u8),
    Time(u8),
    Forfeit(u8),
    Win(u8),
    Draw,
    Void,
    Unknown,
}

impl WireOutcome {
    pub(super) fn store(outcome: Outcome) -> Self {
        let (winner, victory) = match outcome {
            Outcome::Win(winner, victory) => (code(&STONES, &Some(winner)), victory),
            Outcome::Draw => return WireOutcome::Draw,
            Outcome::Void => return WireOutcome::Void,
            Outcome::Unknown => return WireOutcome::Unknown,
        };
        match victory {
            Victory::Points(margin) => WireOutcome::Points(winner, margin.hundredths()),
            Victory::Resignation => WireOutcome::Resignation(winner),
            Victory::Time => WireOutcome::Time(winner),
            Victory::Forfeit => WireOutcome::Forfeit(winner),
            _ => WireOutcome::Win(winner),
        }
    }

    pub(super) fn restore(self) -> Result<Outcome, Stop> {
        let (winner, victory) = match self {
            WireOutcome::Points(winner, margin) => {
                (winner, Victory::Points(Score::from_hundredths(margin)))
            }
            WireOutcome::Resignation(winner) => (winner, Victory::Resignation),
            WireOutcome::Time(winner) => (winner, Victory::Time),
            WireOutcome::Forfeit(winner) => (winner, Victory::Forfeit),
            WireOutcome::Win(winner) => (winner, Victory::Unspecified),
            WireOutcome::Draw => return Ok(Outcome::Draw),
            WireOutcome::Void => return Ok(Outcome::Void),
            WireOutcome::Unknown => return Ok(Outcome::Unknown),
        };
        Ok(Outcome::Win(color(winner)?, victory))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    to_move: u8,
    captures: [u32; 2],
    /// Two bits a point in reading order, from the low end of each byte.
    stones: Vec<u8>,
}

impl Snapshot {
    pub(super) fn new(position: &Position) -> Snapshot {
        let board = position.board();
        let mut stones = vec![0; board.size().area().div_ceil(4).into()];
        for (index, point) in board.size().rows().flatten().enumerate() {
            stones[index / 4] |= code(&STONES, &board.get(point)) << (index % 4 * 2);
        }
        let captures = Color::BOTH.map(|color| position.captures(color));
        Snapshot { to_move: code(&STONES, &Some(position.to_move())), captures, stones }
    }

    pub(super) fn position(self, size: Size) -> Result<Position, Stop> {
        let mut board = Board::empty(size);
        for (index, point) in size.rows().flatten().enumerate() {
            let four = self.stones.get(index / 4).ok_or(Damaged)?;
            board.set(point, value(&STONES, four >> (index % 4 * 2) & 0b11)?);
        }
        let [black, white] = self.captures;
        Ok(Position::new(board, color(self.to_move)?).with_captures(ByColor { black, white }))
    }
}
