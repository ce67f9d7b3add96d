//! The objects that `--json` prints. Scripts rely on their keys.

use std::{borrow::Cow, path::Path};

use go_app::Opened;
use go_core::{Board, Color, Count, Details, Field, MoveNumber, Score};
use go_library::{Kind, Listing, Summary};
use go_session::View;
use go_tutor::{Extent, Grade, Mistake, Review, Solution, Stage};
use serde::{Serialize, Serializer};

use crate::console::{language, wording};

/// What both `show` and `games` say of a game.
#[derive(Serialize)]
struct Outline<'a> {
    width: u8,
    height: u8,
    black: Option<&'a str>,
    white: Option<&'a str>,
    result: Option<String>,
    moves: usize,
    board: Vec<String>,
}

impl<'a> Outline<'a> {
    fn new(details: &'a Details, board: &Board, moves: MoveNumber) -> Outline<'a> {
        Outline {
            width: board.size().width(),
            height: board.size().height(),
            black: details.name(Color::Black),
            white: details.name(Color::White),
            result: details.result(),
            moves: moves.0,
            board: board.to_string().lines().map(str::to_owned).collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Game<'a> {
    file: Cow<'a, str>,
    games: usize,
    komi: Option<Number>,
    handicap: u16,
    #[serde(flatten)]
    outline: Outline<'a>,
    captured_by_black: u32,
    captured_by_white: u32,
    warnings: Vec<String>,
}

impl<'a> Game<'a> {
    pub(crate) fn new(path: &'a Path, opened: &Opened, view: &View<'a>) -> Game<'a> {
        let details = view.details();
        let position = view.position();
        Game {
            file: path.to_string_lossy(),
            games: opened.games,
            komi: details.komi().map(Number),
            handicap: details.handicap().0,
            outline: Outline::new(details, position.board(), view.last_number()),
            captured_by_black: position.captures(Color::Black),
            captured_by_white: position.captures(Color::White),
            warnings: opened.warnings.iter().map(|it| wording().warning(it)).collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Listed<'a> {
    file: Cow<'a, str>,
    game: usize,
    kind: &'static str,
    date: Option<&'a str>,
    #[serde(flatten)]
    outline: Outline<'a>,
    damaged: bool,
}

impl<'a> Listed<'a> {
    pub(crate) fn new(listing: &'a Listing, summary: &'a Summary) -> Listed<'a> {
        Listed {
            file: listing.path.to_string_lossy(),
            game: listing.game.0.get(),
            kind: match listing.kind {
                Kind::Match => "match",
                Kind::Study => "study",
                _ => "file",
            },
            date: summary.details.text(Field::Date),
            outline: Outline::new(&summary.details, &summary.board, summary.moves),
            damaged: summary.is_damaged,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Counted<'a> {
    file: Cow<'a, str>,
    rules: &'static str,
    dead: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unsettled: Vec<String>,
    black: Column,
    white: Column,
    result: String,
}

#[derive(Serialize)]
struct Column {
    stones: u32,
    points: u32,
    prisoners: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    komi: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compensation: Option<Number>,
    total: Number,
}

impl<'a> Counted<'a> {
    pub(crate) fn new(path: &'a Path, count: &Count, unsettled: go_core::PointSet) -> Counted<'a> {
        let [black, white] = Color::BOTH.map(|color| {
            let tally = count.tally(color);
            let [komi, compensation] = [tally.komi, tally.compensation]
                .map(|score| (color == Color::White).then_some(Number(score)));
            Column {
                stones: tally.stones,
                points: tally.points,
                prisoners: tally.prisoners,
                komi,
                compensation,
                total: Number(tally.total()),
            }
        });
        let dead = names(count.dead().iter());
        Counted {
            file: path.to_string_lossy(),
            rules: count.rules().name(),
            dead,
            unsettled: names(unsettled.iter()),
            black,
            white,
            result: count.outcome().to_string(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Reviewed<'a> {
    file: Cow<'a, str>,
    lead: Vec<Number>,
    mistakes: Vec<Blamed>,
    grades: Vec<Option<&'static str>>,
    average_loss: AverageLosses,
    judge: &'a str,
}

#[derive(Serialize)]
struct AverageLosses {
    black: ByStage,
    white: ByStage,
}

#[derive(Serialize)]
struct ByStage {
    opening: Option<Number>,
    middle: Option<Number>,
    end: Option<Number>,
}

#[derive(Serialize)]
struct Blamed {
    #[serde(rename = "move")]
    number: usize,
    played: String,
    better: String,
    loss: Number,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    lost_lead: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeated: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sequence: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
}

#[derive(Serialize)]
struct Why {
    kind: &'static str,
    points: Vec<String>,
    line: Vec<String>,
    text: String,
}

impl<'a> Reviewed<'a> {
    pub(crate) fn new(path: &'a Path, review: &Review, judge: &'a str) -> Reviewed<'a> {
        let blamed = |mistake: Mistake| Blamed {
            number: mistake.number.0,
            played: mistake.play.action.to_string(),
            better: mistake.better.to_string(),
            loss: Number(mistake.cost),
            lost_lead: mistake.lost_lead,
            repeated: match mistake.extent {
                Extent::Repeated(times) => Some(times),
                _ => None,
            },
            sequence: match mistake.extent {
                Extent::Sequence(first, last) => Some([first.0, last.0]),
                _ => None,
            },
            why: review.reason(mistake.number).map(|reason| Why {
                kind: reason.cause.name(),
                points: names(reason.points.iter()),
                line: names(review.line_after(mistake.number)),
                text: reason.in_words(language()),
            }),
        };
        let grade = |number| {
            Some(match review.grade(MoveNumber(number))? {
                Grade::Best => "best",
                Grade::Inaccuracy => "inaccuracy",
                Grade::Mistake => "mistake",
                Grade::Blunder => "blunder",
                _ => "good",
            })
        };
        let [black, white] = Color::BOTH.map(|color| {
            let [opening, middle, end] =
                Stage::ALL.map(|it| review.average_loss(color, it).map(Number));
            ByStage { opening, middle, end }
        });
        Reviewed {
            file: path.to_string_lossy(),
            lead: review.leads().map(Number).collect(),
            mistakes: review.costliest().into_iter().map(blamed).collect(),
            grades: (1..=review.last_move().0).map(grade).collect(),
            average_loss: AverageLosses { black, white },
            judge,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Solved<'a> {
    file: Cow<'a, str>,
    color: &'static str,
    #[serde(rename = "move")]
    answer: String,
    line: Vec<String>,
    also: Vec<String>,
}

impl<'a> Solved<'a> {
    pub(crate) fn new(path: &'a Path, mover: Color, solution: &Solution) -> Solved<'a> {
        Solved {
            file: path.to_string_lossy(),
            color: if mover == Color::Black { "B" } else { "W" },
            answer: solution.action().to_string(),
            line: names(&solution.line),
            also: names(&solution.also),
        }
    }
}

fn names(points: impl IntoIterator<Item: ToString>) -> Vec<String> {
    points.into_iter().map(|it| it.to_string()).collect()
}

/// The line for a file that failed.
pub(crate) fn failure(path: &Path, error: &str) -> String {
    #[derive(Serialize)]
    struct Failed<'a> {
        file: Cow<'a, str>,
        error: &'a str,
    }
    line(&Failed { file: path.to_string_lossy(), error })
}

/// A score, without a fraction when it is whole.
pub(crate) struct Number(pub(crate) Score);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.hundredths() {
            whole if whole % 100 == 0 => serializer.serialize_i32(whole / 100),
            _ => serializer.serialize_f64(self.0.into()),
        }
    }
}

/// `object` as one line. JSON allows some characters that a terminal would obey; they are escaped too.
pub(crate) fn line(object: &impl Serialize) -> String {
    let json = serde_json::to_string(object).expect("these objects are plain data");
    let mut line = String::with_capacity(json.len() + 1);
    for character in json.chars() {
        match go_words::is_printable(character) {
            true => line.push(character),
            false => line += &format!("\\u{:04x}", u32::from(character)),
        }
    }
    line + "\n"
}
