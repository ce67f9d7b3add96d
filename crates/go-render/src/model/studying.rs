//! The replay screen's own state: the tool in hand, and a comment that is being written.

use std::time::{Duration, Instant};

use go_core::{Action, Color, Mark, Point, Size, Symbol};
use go_session::{Event, Replay, Speed, Study};

use super::Model;
use crate::typed::Field;

/// The most typing that a crash can cost.
const COMMENT_DELAY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Studying {
    pub(crate) tool: Tool,
    pub(crate) shows_tools: bool,
    pub(crate) shows_numbers: bool,
    /// Which part of a very long comment is shown, from 0.
    pub(crate) page: usize,
    pub(crate) draft: Option<Draft>,
}

pub(crate) struct Draft {
    /// When what has been typed is to be saved.
    due: Option<Instant>,
    is_saved_in_part: bool,
}

/// What a click on the board does.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Move,
    Stone(Color),
    Mark(Symbol),
    Letter,
    Number,
}

/// A change in how the replay is shown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Watch {
    Autoplay,
    /// From the fastest, round to the slowest.
    NextSpeed,
    /// So many speeds up or down, as far as there are any.
    Hasten(isize),
    Numbers,
    Tools,
    Take(Tool),
    Comment,
    Page(usize),
}

impl Tool {
    pub(super) fn applied_to(&self, point: Point) -> Study {
        match self.clone() {
            Tool::Move => Study::Play(Action::Place(point)),
            Tool::Stone(color) => Study::Stone(point, color),
            Tool::Mark(symbol) => Study::Mark(Mark { symbol, point }),
            Tool::Letter => Study::Letter(point),
            Tool::Number => Study::Number(point),
        }
    }
}

impl Studying {
    pub(super) fn note_typing(&mut self) {
        if let Some(draft) = &mut self.draft {
            draft.due.get_or_insert_with(|| Instant::now() + COMMENT_DELAY);
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.draft.as_ref()?.due
    }

    pub(super) fn leave_position(&mut self) {
        (self.draft, self.page) = (None, 0);
    }
}

impl Model {
    pub(super) fn watch(&mut self, watch: Watch) -> Vec<Event> {
        let speed = self.app.replaying().map(Replay::speed);
        let speed = Speed::ALL.iter().position(|&it| Some(it) == speed).unwrap_or(0);
        let studying = &mut self.studying;
        match watch {
            Watch::Autoplay => {
                studying.leave_position();
                return self.app.toggle_autoplay(Instant::now()).into_iter().collect();
            }
            Watch::NextSpeed => self.app.set_speed(Speed::ALL[(speed + 1) % Speed::ALL.len()]),
            Watch::Hasten(steps) => {
                let speed = speed.saturating_add_signed(steps).min(Speed::ALL.len() - 1);
                self.app.set_speed(Speed::ALL[speed]);
            }
            Watch::Numbers => studying.shows_numbers ^= true,
            // A tool that is out of sight must not stay in hand.
            Watch::Tools => {
                (studying.shows_tools, studying.tool) = (!studying.shows_tools, Tool::Move)
            }
            Watch::Take(tool) => studying.tool = tool,
            Watch::Page(page) => studying.page = page,
            Watch::Comment if studying.draft.is_some() => studying.draft = None,
            Watch::Comment => {
                studying.draft = Some(Draft { due: None, is_saved_in_part: false });
                self.pause();
                self.typed.set(Field::Comment, self.app.view().map_or("", |view| view.comment()));
            }
        }
        Vec::new()
    }

    pub(super) fn pause(&mut self) {
        if self.app.replaying().is_some_and(Replay::is_playing) {
            self.app.toggle_autoplay(Instant::now());
        }
    }

    pub(super) fn save_comment(&mut self) {
        if let Some(draft) = self.studying.draft.as_mut().filter(|draft| draft.due.is_some()) {
            let text = self.typed[Field::Comment].trim().to_owned();
            let study = if draft.is_saved_in_part {
                Study::CommentFurther(text)
            } else {
                Study::Comment(text)
            };
            let changed = self
                .app
                .view()
                .is_some_and(|view| view.comment() != self.typed[Field::Comment].trim());
            (draft.due, draft.is_saved_in_part) = (None, draft.is_saved_in_part || changed);
            self.app.study(study, Instant::now());
        }
    }

    pub(super) fn new_study(&mut self, size: Size) {
        self.app.new_study(size);
        (self.studying.shows_tools, self.studying.tool) = (true, Tool::Stone(Color::Black));
    }

    pub(super) fn put_tools_away(&mut self) {
        (self.studying.shows_tools, self.studying.tool) = (false, Tool::Move);
    }
}
