//! The controller that every Weiqi front end shares.
//!
//! A front end owns an [`App`]. It turns input into [`UserAction`]s for [`App::act`], and draws what
//! it is given: [`App::view`], [`App::page`] and [`App::confirmation`]. Between
//! inputs it sleeps until the callback given to [`App::on_wake`] is called or [`App::deadline`] comes,
//! and then calls [`App::poll`]. One that animates also keeps a [`Scene`].
//!
//! ```
//! use std::time::Instant;
//!
//! use go_app::{App, FrontEndKind, Language, Library, Lineup, UserAction};
//! use go_core::Terms;
//! use go_session::Command;
//!
//! # let folder = tempfile::tempdir()?;
//! let mut app = App::new(Library::at(folder.path()), Language::ENGLISH);
//! app.set_front_end(FrontEndKind::Interactive);
//! app.start(&Terms::default(), &Lineup::default(), None)?;
//!
//! app.act(UserAction::Click("E5".parse()?), Instant::now());
//! app.act(UserAction::Command(Command::Resign), Instant::now());
//! assert_eq!(app.confirmation().unwrap().title, "Does White resign?");
//!
//! app.act(UserAction::Confirm, Instant::now());
//! assert_eq!(app.notice().unwrap().title, "Black wins by resignation");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotated;
mod announcement;
mod app;
mod board_theme;
mod class;
mod effort;
mod engines;
mod error;
mod export;
mod friends;
mod game_list;
mod homework;
mod learner;
mod lineup;
mod offer;
mod open_match;
mod open_replay;
mod opened;
mod outside_engine;
mod page;
mod perspective;
mod play;
mod pool;
mod preferences;
mod problem_file;
mod pupil;

mod scene;
mod school;
mod screen;
mod seat;
mod settings;
mod shared_review;
mod shell;
mod sound;
mod study;
mod survey;
mod update;
mod user_action;
mod wording;
mod worker;
mod worksheet;

pub use annotated::annotate;
pub use announcement::Announcement;
pub use app::{App, Confirmation, ConfirmationKind};
pub use board_theme::{BoardTheme, ThemeFault};
pub use class::DecimalMark;
pub use effort::Effort;
pub use engines::Engines;
pub use error::Error;
pub use export::{Export, Exporting, Medium, typed_path};
pub use friends::{
    Address, Audience, Call, ChatLine, Claim, Door, Gateway, GuestId, Invitation, Link, LinkPrompt,
    Opening, Presence, Reach, Stamp, TurnedAway, Visitor,
};
pub use game_list::GameList;
pub use go_engine::{Level, Rank, Remote};
pub use go_library::{Found, GameNumber, Library, Listing};
pub use go_tutor;
pub use go_tutor::{Aid, EvenGame, Grade, GuessTally, LessonCommand, Marking, Standing, Status};
pub use go_words::Language;
pub use learner::Learner;
pub use lineup::Lineup;
pub use offer::{Emphasis, Offer};
pub use open_match::OpenMatch;
pub use open_replay::OpenReplay;
pub use opened::Opened;
pub use page::{
    Arrangement, Block, BoardMark, Candidate, Choice, ClockPart, Commentary, Control, CostlyMove,
    Form, GameDetail, Input, LIKELY_OWNED, Page, Player, RankGraph, ReviewSummary, Row, Shelf,
    Sign, Steps, Table, Task, Tile, Touch,
};
pub use perspective::{Perspective, Place};
pub use problem_file::ProblemFile;
pub use pupil::{PupilChange, PupilId, move_to_browser};
pub use scene::{Passed, Refused, Scene};
pub use school::{Facet, ProblemFilter, School};
pub use screen::Screen;
pub use seat::{ParseSeatError, Seat};
pub use settings::{Animation, ParseSettingError, Setting, Settings, TextSize, Theme};
pub use shared_review::SharedReview;
pub use shell::{Effects, FrontEndKind};
pub use sound::Sound;
pub use study::{Question, Scope, Toolbox};
pub use survey::{Survey, SurveyCommand, SurveyPart, SurveyedGame};
pub use update::Update;
pub use user_action::{Purpose, Role, Tool, UserAction};
pub use wording::{GameSummary, Notice, TallyRow, Tone, Wording};
pub use worksheet::print_worksheet;
