use std::{io, net::SocketAddr, path::PathBuf};

use go_core::{Color, TermsError};
use go_diagram::DiagramError;
use go_engine::NetworkError;
use go_gtp::OutsideError;
use go_library::{Cause, FileError};
use go_session::Refusal;
use go_tutor::LessonError;

use crate::{Language, Purpose, Screen, Setting, Wording};

/// Why an action came to nothing. [`Wording::error`](crate::Wording::error)
/// puts it in the user's language.
#[derive(Debug, thiserror::Error)]
#[error("{}", Wording::new(Language::ENGLISH).error(self))]
pub enum Error {
    /// The terms are out of range.
    Terms(#[from] TermsError),
    /// A file could not be used.
    File(#[from] FileError),
    /// A picture could not be drawn as it was asked for.
    Diagram(#[from] DiagramError),
    /// An outside engine cannot play.
    #[non_exhaustive]
    Engine {
        /// What was to start it.
        command: String,
        /// What went wrong.
        cause: Box<OutsideError>,
    },
    /// A file cannot be used as a network.
    #[non_exhaustive]
    Network {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: NetworkError,
    },
    /// The network that the settings name cannot be used, so Weiqi's own is.
    #[non_exhaustive]
    NetworkSetting {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: NetworkError,
    },
    /// A recording was played by an outside engine, which has not been named again.
    #[non_exhaustive]
    NeedsEngine {
        /// The recording.
        path: PathBuf,
        /// The engine's side.
        color: Color,
    },
    /// No opponent has been [added](crate::App::add_opponent) under this name.
    NoSuchOpponent(String),
    /// A file's games make no lesson.
    #[non_exhaustive]
    Lesson {
        /// The file.
        path: PathBuf,
        /// The step, and what is wrong with it.
        cause: LessonError,
    },
    /// One game of a lesson's file cannot be read.
    #[non_exhaustive]
    UnreadableStep {
        /// The file.
        path: PathBuf,
        /// The game, from 1.
        step: usize,
        /// What is wrong with it.
        cause: Cause,
    },
    /// A game cannot be recorded to a file whose name asks for another format.
    NotForRecording(PathBuf),
    /// The clipboard holds no game.
    NothingToPaste,
    /// The library has no unfinished game.
    NothingToResume,
    /// No match is open.
    NoGame,
    /// A file's game lacks the move or the stone that was asked for.
    Refused {
        /// The file.
        path: PathBuf,
        /// What it lacks.
        refusal: Box<Refusal>,
    },
    /// The action would drop a game that is not saved, and the front end cannot ask.
    Unsaved,
    /// The action belongs to this screen, which is not open.
    OnlyOn(Screen),
    /// A hint was asked for when it was not a person's turn.
    NoHint,
    /// The course has no lesson of this name.
    NoSuchLesson(String),
    /// The text is no value of this setting.
    BadSetting(Setting),
    /// A control was given no answer, or no number where it needs one.
    NoAnswer(Purpose),
    /// The program has no way to reach a [friend](crate::Seat::Friend).
    CannotInvite,
    /// Browsers cannot be served at an address.
    Listen {
        /// The address and the port.
        address: SocketAddr,
        /// What the operating system says.
        cause: io::Error,
    },
    /// A hint or a judgement was asked for during a game against a friend.
    NoAidsYet,
    /// Something was said by someone who is not playing a friend.
    NobodyToTell,
    /// The action is not one that the app's [role](crate::Role) may take.
    NotAllowed,
    /// Every problem has been tried, and none is due.
    NothingToPractise,
    /// The game has no stones to guess.
    NothingToGuess,
    /// The judge failed on the problem in this file.
    Unsolved(PathBuf, String),
    /// There is no review, or it names no mistake.
    NoMistake,
    /// Nothing is said of the position that could be played out.
    NothingToShow,
    /// A group was asked about on an empty point.
    NoStone(go_core::Point),
    /// A line was to be marked before any move.
    NoLineToMark,
    /// Homework was to be set while no teacher's problems were open.
    NoOwnProblems,
    /// The problem with this number has no stone, so its set cannot be homework.
    EmptyProblem(usize),
    /// A set cannot have this name, which is empty or another set's.
    HomeworkName(String),
    /// A set cannot be edited, since its boards differ in size.
    MixedBoards,
    /// No step of the lesson asks for a move.
    NothingToPrint,
    /// A worksheet cannot be written to a file whose name asks for another format.
    NotForWorksheet(PathBuf),
    /// A worksheet would have too many pages.
    WorksheetTooLong,
    /// A folder holds no game file.
    NoProblemFiles(PathBuf),
    /// No homework that is set has this name.
    NoSuchHomework(String),
    /// No homework of this name has an earlier version.
    NothingToRestore(String),
    /// The class has nobody of this name.
    NoSuchPupil(String),
    /// A name could mean any of these pupils.
    SeveralPupils(Vec<String>),
    /// A learner cannot be given this name, since it is empty or another's.
    NameTaken(String),
    /// The two records are one, or only one of them is a visitor's.
    CannotMerge,
    /// The pupil has not taken over an older record.
    NothingClaimed,
}
