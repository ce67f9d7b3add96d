//! What a teacher would say about a game.
//!
//! A [`Review`] asks for the positions of a line one at a time, and is given what any
//! [`Judge`](go_core::Judge) makes of each.
//!
//! ```
//! use go_core::{Judgement, Line, Ownership, Record, Score, Size};
//! use go_tutor::Review;
//!
//! let record = Record::new(Size::SMALL);
//! let mut review = Review::new(&record, &Line::main(&record));
//! while let Some(_request) = review.next_request() {
//!     review.add(Judgement::new(Score::points(7), Ownership::from_fn(Size::SMALL, |_| 0.0), vec![]));
//! }
//! assert_eq!(review.leads().collect::<Vec<_>>(), [Score::points(7)]);
//! ```

mod review;

pub use review::{Mistake, Review};
