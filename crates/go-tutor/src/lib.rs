//! What a teacher would do: the course and its problems, a coach during play, and a review after.
//!
//! A [`Sitting`] takes a learner through a [`Lesson`], one [`Exercise`] at a time. A [`Coach`]
//! watches a match. A [`Review`] is given what any [`Judge`](go_core::Judge) makes of each position
//! of a game. None of them knows a file or a front end.
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use go_core::Action;
//! use go_formats::Collection;
//! use go_tutor::{Lesson, Order, Progress, Sitting, Status};
//! use go_words::Language;
//!
//! let sgf = b"(;SZ[5]AB[ab]AW[aa]C[Capture the stone.];B[ba]C[Well done. RIGHT])";
//! let problem = Collection::read(sgf)?.games().next().unwrap()?.record;
//! let lesson = Lesson::of_file("corner.sgf", vec![problem])?;
//!
//! let mut progress = Progress::default();
//! let mut sitting = Sitting::new(lesson, &progress, Duration::ZERO, Instant::now());
//! sitting.send(Order::Answer(Action::Place("B5".parse()?)), &mut progress, Instant::now());
//! assert_eq!(sitting.exercise().status(), Status::Solved);
//! assert_eq!(sitting.exercise().remark(Language::English), "Well done.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod challenge;
mod coach;
mod course;
mod exercise;
mod lesson;
mod messages;
mod progress;
mod review;
mod sitting;

pub use challenge::Challenge;
pub use coach::{Advice, Aid, Coach, Coaching};
pub use course::Course;
pub use exercise::{Exercise, Status};
pub use lesson::{Flaw, Kind, Lesson, LessonError};
pub use progress::{Progress, Standing};
pub use review::{Mistake, Review};
pub use sitting::{Order, Sitting};
