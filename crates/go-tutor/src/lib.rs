//! What a teacher would do: the course and its problems, a coach during play, and a review after.
//!
//! A [`LessonSession`] takes a learner through a [`Lesson`], one [`Exercise`] at a time. A
//! [`Coach`] watches a match. A [`Review`] collects any [`Judge`](go_core::Judge)'s evaluation of
//! each position of a game. None of them depends on files or on a front end.
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use go_core::Action;
//! use go_formats::Collection;
//! use go_tutor::{Lesson, LessonCommand, Progress, LessonSession, Status};
//! use go_words::Language;
//!
//! let sgf = b"(;SZ[5]AB[ab]AW[aa]C[Capture the stone.];B[ba]C[Well done. RIGHT])";
//! let problem = Collection::read(sgf)?.games().next().unwrap()?.record;
//! let lesson = Lesson::of_file("corner.sgf", vec![problem])?;
//!
//! let mut progress = Progress::default();
//! let mut session = LessonSession::new(lesson, &progress, Duration::ZERO, Instant::now());
//! session.send(LessonCommand::Answer(Action::Place("B5".parse()?)), &mut progress, Instant::now());
//! assert_eq!(session.exercise().status(), Status::Solved);
//! assert_eq!(session.exercise().remark(Language::ENGLISH), "Well done.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choices;
mod coach;
mod course;
mod exercise;
mod lesson;
mod life;
mod own_mistakes;
mod practice;
mod progress;
mod reason;
mod review;
mod session;
mod sheet;
mod solving;
mod strength;
mod weaknesses;

pub use choices::{Choice, losses_of, problem_of_choices, property, set_up};
pub use coach::{Advice, Aid, Coach, Coaching};
pub use course::{Course, Part};
pub use exercise::{Exercise, Status};
pub use lesson::origin::name_in_own_game;
pub use lesson::{
    Flaw, Kind, Lesson, LessonError, Marking, as_homework, as_study, graded_lines, marked,
    origin::{Origin, is_mistake_of},
    unmarked,
};
pub use life::{GroupStatus, Life};
pub use own_mistakes::{own_mistakes, problem_of_mistake};
pub use progress::{Card, Moment, Progress, Standing, Training};
pub use reason::{Cause, Claim, Reason};
pub use review::{Extent, Grade, Mistake, Review, Stage};
pub use session::{GuessTally, LessonCommand, LessonSession, Sitting};
pub use sheet::PrintedProblem;
pub use solving::Solution;
pub use strength::{EvenGame, RatedGame, StatedRank, Strength};
pub use weaknesses::{Example, Findings, Weakness, Weaknesses};
