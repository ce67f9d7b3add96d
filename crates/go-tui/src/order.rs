//! The typed commands, which both front ends share.

use std::path::PathBuf;

use go_app::{App, Screen};
use go_core::{Action, MoveNumber, Point, Rules, Size};
use go_session::{Command, Fate, Seek};
use go_tutor::{Aid, Course, Lesson, Status};

use crate::{coach, messages::Messages};

/// A complaint quotes this many characters at most.
const LONGEST_QUOTE: usize = 40;

/// What a line asks for.
#[derive(Clone, Debug)]
pub(crate) enum Order {
    Command(Command),
    Seek(Seek),
    Teach(go_tutor::LessonCommand),
    Learn(Lesson),
    Hint,
    Liberties(Point),
    Coach(Vec<(Aid, bool)>),
    EasyGame(Rules),
    Challenge,
    Open(Screen),
    Rematch,
    Save(PathBuf),
    Board,
    Time,
    Help,
    Quit,
    Nothing,
}

impl Order {
    /// The error is what to tell the person.
    pub(crate) fn parse(line: &str, app: &App) -> Result<Order, String> {
        let language = app.language();
        let last =
            app.view().map_or(Size::FULL, |view| view.position().board().size()).last_point();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let rest = rest.trim();
        let quote: String = line.chars().take(LONGEST_QUOTE).collect();
        let has_cyrillic = line.chars().any(|letter| ('\u{400}'..='\u{4ff}').contains(&letter));
        let mark = |fate| match rest.parse() {
            Ok(point) => Ok(Order::Command(Command::Mark(point, fate))),
            Err(_) => Err(language.plain_needs_point(&word, last)),
        };
        let order = match (word.as_str(), rest) {
            ("save", "") => return Err(language.plain_needs_file()),
            ("save", path) => Order::Save(path.into()),
            _ if has_cyrillic => return Err(language.plain_cyrillic(&quote)),
            ("", _) => Order::Nothing,
            ("pass", "") => Order::Command(Command::Pass),
            ("undo", "") => Order::Command(Command::Undo),
            ("resign", "") => Order::Command(Command::Resign),
            ("draw", "") => Order::Command(Command::AcceptDraw),
            ("accept", "") => Order::Command(Command::AcceptCount),
            ("resume", "") => Order::Command(Command::Resume),
            ("dead", _) => mark(Fate::Dead)?,
            ("alive", _) => mark(Fate::Alive)?,
            ("next", "") => Order::Seek(Seek::Next),
            ("back", "") => Order::Seek(Seek::Back),
            ("start", "") => Order::Seek(Seek::Start),
            ("end", "") => Order::Seek(Seek::End),
            ("go", number) => Order::Seek(Seek::To(MoveNumber(
                number.parse().map_err(|_| language.plain_needs_number())?,
            ))),
            ("replay", "") => Order::Open(Screen::Replay),
            ("play", "") => Order::Open(Screen::Play),
            ("rematch", "") => Order::Rematch,
            ("pause", "") => {
                Order::Command(Command::Pause(!app.view().is_some_and(|it| it.is_paused())))
            }
            ("time", "") => Order::Time,
            ("hint", "") => Order::Hint,
            ("retry", "") => Order::Teach(go_tutor::LessonCommand::Retry),
            ("liberties", point) => Order::Liberties(
                point.parse().map_err(|_| language.plain_needs_point(&word, last))?,
            ),
            ("coach", words) => {
                Order::Coach(coach::switches(words).ok_or_else(|| language.plain_coach_usage())?)
            }
            ("list", "") => Order::Open(Screen::Course),
            ("learn", "") if app.can_open(Screen::Lesson) && app.screen() != Screen::Course => {
                Order::Open(Screen::Lesson)
            }
            ("learn", "") => Order::Learn(Course::built_in().next_for(app.progress())),
            ("learn", name) => Order::Learn(
                Course::built_in()
                    .find(name, app.progress())
                    .ok_or_else(|| language.plain_no_such_lesson(&quote))?,
            ),
            ("board", "") => Order::Board,
            ("help" | "?", "") => Order::Help,
            ("quit" | "exit", "") => Order::Quit,
            (point, "") if looks_like_point(point) => Order::Command(Command::Place(
                point.parse().map_err(|_| language.plain_no_such_point(&quote, last))?,
            )),
            _ => return Err(language.plain_unknown(&quote)),
        };
        Ok(order.in_context(app))
    }

    /// Some words mean one thing in a replay, and another in a lesson or after a match.
    pub(crate) fn in_context(self, app: &App) -> Order {
        use go_tutor::LessonCommand as Step;
        let Some(exercise) = app.sitting().map(|it| it.exercise()) else {
            return match (self, app.screen()) {
                (Order::Seek(Seek::Next), Screen::Play) if app.next_challenge().is_some() => {
                    Order::Challenge
                }
                (Order::Open(Screen::Play), Screen::Course) if !app.can_open(Screen::Play) => {
                    Order::EasyGame(Rules::Basic)
                }
                (Order::Teach(Step::Retry), Screen::Replay) => Order::Seek(Seek::Start),
                (order, _) => order,
            };
        };
        Order::Teach(match self {
            Order::Command(Command::Place(point) | Command::Mark(point, Fate::Dead)) => {
                Step::Answer(Action::Place(point))
            }
            Order::Command(Command::Pass) => Step::Answer(Action::Pass),
            Order::Command(Command::Undo) => Step::Retry,
            Order::Seek(Seek::Next) => Step::Next,
            Order::Seek(Seek::Back) => Step::Back,
            Order::Seek(Seek::To(number)) => Step::Go(number.0),
            Order::Hint => Step::Hint,
            Order::Open(Screen::Play) => {
                let invitation =
                    exercise.invitation().filter(|_| exercise.status() == Status::Solved);
                let rules = invitation.or((!app.can_open(Screen::Play)).then_some(Rules::Basic));
                return rules.map_or(self, Order::EasyGame);
            }
            other => return other,
        })
    }
}

fn looks_like_point(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}
