//! A screen as data, which each front end draws in its own way.

mod course;
mod game;
mod lesson;
mod marks;
mod progress;

use go_core::{ByColor, Clock, Color, Point, Symbol};
use go_tutor::{Grade, Standing};

pub use self::marks::LIKELY_OWNED;
pub(crate) use self::{
    course::{contents, to_try},
    game::{count, players},
    lesson::lesson,
    marks::{lesson_marks, ownership_marks, replay_marks},
    progress::{done_in, progress},
};
use crate::{Notice, Offer, PupilChange, PupilId, UserAction};

/// What is on a screen. Every text is in the person's language, and safe to print.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// What the screen is called.
    pub title: String,
    /// The two sides of a match or a replay.
    pub players: Option<ByColor<Player>>,
    /// What is drawn on the board besides its stones, from the bottom up.
    pub marks: Vec<BoardMark>,
    /// What stands beside the board, the most important first.
    pub panel: Vec<Block>,
    /// What takes the place of the board, on a screen that has none.
    pub main: Vec<Block>,
    /// The [offers](crate::App::offers) that are shown with their detail.
    pub featured: Vec<Offer>,
    /// The other offers, in their groups.
    pub buttons: Vec<Vec<Offer>>,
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
    /// A line to type.
    Entry(Entry),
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

/// A sign on a point.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardMark {
    /// Where it is.
    pub point: Point,
    /// What it means.
    pub sign: Sign,
}

/// What a [`BoardMark`] means.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// A game's file or a lesson has this mark here.
    Written(Symbol),
    /// The point is likely to be this side's, with this share from [`LIKELY_OWNED`] to 1.
    Owned(Color, f32),
    /// The last move was here, and the review gives it this grade.
    Graded(Grade),
    /// The review would have played here instead.
    Better,
    /// The coach warns of this stone or point.
    Danger,
    /// The learner has rightly pointed here, or a hint is about this stone.
    Good,
    /// A hint says to play here.
    Hint,
    /// The fate of this stone is in dispute.
    Disputed,
    /// The point is to look faint.
    Dimmed,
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

/// A field with a button. A page has one at most.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// What is asked for.
    pub label: String,
    /// More about that, which may be empty.
    pub advice: String,
    /// What the field starts with.
    pub value: String,
    /// What its button says.
    pub button: String,
    /// What the text is for.
    pub purpose: Purpose,
    /// Answers that need no typing.
    pub shortcuts: Vec<Offer>,
}

/// What the text of an [`Entry`] is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// It names who learns from now on.
    Learner,
    /// It is this pupil's new name.
    PupilName(PupilId),
}

impl Entry {
    /// What its button does with this text. A blank one does nothing.
    pub fn action(&self, text: &str) -> Option<UserAction> {
        if text.trim().is_empty() {
            return None;
        }
        Some(match &self.purpose {
            Purpose::Learner => UserAction::IntroduceLearner(text.into()),
            Purpose::PupilName(pupil) => {
                UserAction::ChangePupil(pupil.clone(), PupilChange::Rename(text.into()))
            }
        })
    }
}

impl Page {
    /// The panel's blocks, and then the main ones.
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.panel.iter().chain(&self.main)
    }

    /// Its field, if it has one.
    pub fn entry(&self) -> Option<&Entry> {
        self.blocks()
            .find_map(|block| if let Block::Entry(entry) = block { Some(entry) } else { None })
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
                Block::Entry(entry) => offers.extend(&entry.shortcuts),
                Block::Heading(..)
                | Block::Steps(_)
                | Block::Task(_)
                | Block::Count { .. }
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
    pub(crate) fn alert(body: String) -> Block {
        Block::Notice(Notice::new(crate::Tone::Alert, String::new(), body), None)
    }
}
