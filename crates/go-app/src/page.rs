//! A screen as data, which each front end draws in its own way.

mod clock;
mod course;
mod details;
mod editor;
mod form;
mod game;
mod lesson;
mod marks;
mod new_game;
mod problems;
mod progress;
mod replay;
mod review;
mod settings;
mod survey;

use go_core::{Board, ByColor, Clock, Color};
use go_tutor::Standing;

pub use self::{
    clock::ClockPart,
    details::GameDetail,
    form::{Choice, Control, Form, Input},
    marks::{BoardMark, Candidate, LIKELY_OWNED, Sign},
    review::{CostlyMove, ReviewSummary},
};
pub(crate) use self::{
    course::{course, to_try},
    editor::editor,
    lesson::lesson,
    marks::ownership_marks,
    new_game::own_rank,
    problems::problems,
    progress::{done_in, progress},
    replay::{replay, way_back},
    settings::{settings, settings_in_browser},
    survey::survey,
};
use crate::{Notice, Offer, Tone, UserAction};

/// What is on a screen. Every text is in the person's language, and safe to print.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// What the screen is called.
    pub title: String,
    /// The two sides of a match or a replay.
    pub players: Option<ByColor<Player>>,
    /// What is drawn on the board besides its stones, from the bottom up.
    pub marks: Vec<BoardMark>,
    /// What a touch there does.
    pub touch: Touch,
    /// What stands beside the board, the most important first.
    pub panel: Vec<Block>,
    /// What takes the place of the board, on a screen that has none.
    pub main: Vec<Block>,
    /// The [offers](crate::App::offers) that are shown with their detail.
    pub featured: Vec<Offer>,
    /// The other offers, in their groups.
    pub buttons: Vec<Vec<Offer>>,
    /// What is to be announced on the board.
    pub announcement: Option<crate::Announcement>,
}

/// One part of a [`Page`].
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A screen's name, and paragraphs about it.
    Heading(String, Vec<String>),
    /// Something to tell, and perhaps what can be done about it.
    Notice(Notice, Option<Offer>),
    /// Where a learner is in a lesson.
    Steps(Steps),
    /// What a lesson asks, and what it says of the answer.
    Task(Task),
    /// The words around the table of the [view's](crate::App::view) count.
    Count {
        /// Who leads, or who has won.
        verdict: String,
        /// What explains that.
        notes: String,
    },
    /// Things to open, in groups. A front end that is short of room may show one group at a time.
    Tiles(Vec<Shelf>),
    /// Rows of figures.
    Table(Table),
    /// A learner's rank, game by game.
    Graph(RankGraph),
    /// Things to choose and to type, on one page or several.
    Form(Vec<Form>),
    /// What is said of the position in a replay.
    Commentary(Commentary),
    /// A review as a whole.
    Review(ReviewSummary),
}

/// One side of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Their name and rank.
    pub name: String,
    /// Short facts, such as "To play" and "3 captured".
    pub facts: Vec<String>,
    /// Whether they are to act, or have won.
    pub is_lit: bool,
    /// Their time.
    pub clock: Option<Clock>,
}

/// What a touch on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Touch {
    /// Nothing.
    #[default]
    Nothing,
    /// It puts down a stone of this colour.
    Stone(Color),
    /// It points at a stone or a point.
    Point,
}

/// What is said of a position in a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Commentary {
    /// The move that led to it, or what came of the last change.
    pub notice: Notice,
    /// What the review or a judge makes of it, which may be empty.
    pub verdict: String,
    /// Whether that finds fault with the move.
    pub is_mistake: bool,
    /// The offers to see what it says played out, and to play that move again.
    pub offers: Vec<Offer>,
    /// The game's own comment. It may be very long, and has yet to be made [printable](go_words::printable).
    pub comment: String,
}

/// The head of a lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct Steps {
    /// As in "Lesson 3 of 12 · step 2 of 4".
    pub caption: String,
    /// The lesson's name.
    pub title: String,
    /// How each step stands. A game to guess through has none.
    pub standings: Vec<Standing>,
    /// The open one, from 1.
    pub current: Option<usize>,
}

/// The words of one step of a lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// What has been told before the task, a thought each. A front end may leave it out.
    pub earlier: Vec<String>,
    /// What to do. It is empty once that is done.
    pub task: String,
    /// What is said of the last answer. It has a title only if that was right, wrong or refused.
    pub verdict: Notice,
    /// How a learner's guesses have gone so far.
    pub score: String,
}

/// A group of tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelf {
    /// Its heading.
    pub title: String,
    /// What is said if it has no tiles.
    pub empty: String,
    /// The tiles.
    pub tiles: Vec<Tile>,
    /// How they lie.
    pub arrangement: Arrangement,
}

/// How the tiles of a [`Shelf`] lie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrangement {
    /// Side by side.
    #[default]
    Cards,
    /// One after another along a line, on which the suggested one is where the learner is.
    Path,
    /// As small cells, each with a number and one standing. All such shelves are shown together.
    Grid,
}

/// Something to open.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// Its name and detail, and what choosing it does.
    pub offer: Offer,
    /// How each of its steps stands, if it has any.
    pub standings: Vec<Standing>,
    /// How many of those are solved, and how many can be.
    pub progress: Option<[usize; 2]>,
    /// A small picture of it.
    pub board: Option<Board>,
}

/// A table whose first column names its rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The heading of each column.
    pub head: Vec<String>,
    /// The rows.
    pub rows: Vec<Row>,
    /// What can be done with the thing that it is about.
    pub offer: Option<Offer>,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// One for each column.
    pub cells: Vec<String>,
    /// What choosing it does.
    pub action: Option<UserAction>,
    /// The side that it is about.
    pub stone: Option<Color>,
    /// More words, for a front end that has room beside it.
    pub note: String,
}

/// Heights are from 0 at the bottom to 1 at the top.
#[derive(Clone, Debug, PartialEq)]
pub struct RankGraph {
    /// What it shows, in words.
    pub caption: String,
    /// Before the first game, and after each.
    pub heights: Vec<f32>,
    /// The ranks that are named beside it, from the bottom.
    pub ticks: Vec<(f32, String)>,
}

impl Page {
    /// The panel's blocks, and then the main ones.
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.panel.iter().chain(&self.main)
    }

    /// The controls of its forms, in order.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        let forms = self.blocks().flat_map(|block| match block {
            Block::Form(forms) => &forms[..],
            _ => &[],
        });
        forms.flat_map(|form| &form.groups).flatten()
    }

    /// Everything that can be chosen on it now.
    pub fn actions(&self) -> Vec<&UserAction> {
        let mut offers: Vec<&Offer> = self.buttons.iter().flatten().chain(&self.featured).collect();
        let mut actions = Vec::new();
        for block in self.blocks() {
            match block {
                Block::Notice(_, offer) => offers.extend(offer),
                Block::Tiles(shelves) => {
                    offers.extend(shelves.iter().flat_map(|it| &it.tiles).map(|it| &it.offer))
                }
                Block::Table(table) => {
                    offers.extend(&table.offer);
                    actions.extend(table.rows.iter().flat_map(|row| &row.action));
                }
                Block::Commentary(commentary) => offers.extend(&commentary.offers),
                Block::Review(review) => offers.extend(review.costliest.iter().map(|it| &it.offer)),
                Block::Heading(..)
                | Block::Steps(_)
                | Block::Task(_)
                | Block::Count { .. }
                | Block::Form(_)
                | Block::Graph(_) => {}
            }
        }
        actions.extend(offers.into_iter().filter(|it| it.is_enabled).map(|it| &it.action));
        actions
    }

    /// Its buttons become those of `offers` that it does not feature.
    pub(crate) fn offering(self, mut offers: Vec<Vec<Offer>>) -> Page {
        for group in &mut offers {
            group.retain(|offer| !self.featured.contains(offer));
        }
        offers.retain(|group| !group.is_empty());
        Page { buttons: offers, ..self }
    }

    pub(crate) fn headed(title: String, lines: Vec<String>, main: Vec<Block>) -> Page {
        Page { panel: vec![Block::Heading(title.clone(), lines)], title, main, ..Page::default() }
    }
}

impl Block {
    /// A notice with nothing to do about it.
    pub(crate) fn notice(tone: Tone, title: String, body: String) -> Block {
        Block::Notice(Notice::new(tone, title, body), None)
    }

    pub(crate) fn alert(body: String) -> Block {
        Block::notice(Tone::Alert, String::new(), body)
    }
}

impl From<Offer> for Tile {
    fn from(offer: Offer) -> Tile {
        Tile { offer, standings: Vec::new(), progress: None, board: None }
    }
}

impl Shelf {
    /// A shelf that says nothing if it is empty.
    pub fn new(title: String, tiles: impl IntoIterator<Item = Tile>) -> Shelf {
        Shelf {
            title,
            empty: String::new(),
            tiles: Vec::from_iter(tiles),
            arrangement: Arrangement::Cards,
        }
    }
}

impl Table {
    pub(crate) fn new(head: impl Into<Vec<String>>, rows: impl IntoIterator<Item = Row>) -> Table {
        Table { head: head.into(), rows: Vec::from_iter(rows), offer: None }
    }
}

impl Row {
    pub(crate) fn new(cells: impl IntoIterator<Item = String>) -> Row {
        Row { cells: Vec::from_iter(cells), action: None, stone: None, note: String::new() }
    }

    pub(crate) fn leading_to(self, action: impl Into<Option<UserAction>>) -> Row {
        Row { action: action.into(), ..self }
    }
}
