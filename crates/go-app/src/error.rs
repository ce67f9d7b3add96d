use std::{io, net::SocketAddr, path::PathBuf};

use go_core::{Color, TermsError};
use go_diagram::DiagramError;
use go_engine::NetworkError;
use go_gtp::OutsideError;
use go_library::{Cause, FileError};
use go_session::Refusal;
use go_tutor::LessonError;

use crate::{Screen, Setting};

/// Why an action came to nothing. [`Wording::error`](crate::Wording::error)
/// puts it in the user's language.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The terms are out of range.
    #[error(transparent)]
    Terms(#[from] TermsError),
    /// A file could not be used.
    #[error(transparent)]
    File(#[from] FileError),
    /// A picture could not be drawn as it was asked for.
    #[error(transparent)]
    Diagram(#[from] DiagramError),
    /// An outside engine cannot play.
    #[error("{command}: {cause}")]
    #[non_exhaustive]
    Engine {
        /// What was to start it.
        command: String,
        /// What went wrong.
        cause: Box<OutsideError>,
    },
    /// A file cannot be used as a network.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Network {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: NetworkError,
    },
    /// The network that the settings name cannot be used, so Weiqi's own is.
    #[error("{}: {cause}; Weiqi's own network is used instead", path.display())]
    #[non_exhaustive]
    NetworkSetting {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: NetworkError,
    },
    /// A recording was played by an outside engine, which has not been named again.
    #[error("{}: an outside engine played this game, and must be named again", path.display())]
    #[non_exhaustive]
    NeedsEngine {
        /// The recording.
        path: PathBuf,
        /// The engine's side.
        color: Color,
    },
    /// No opponent has been [added](crate::App::add_opponent) under this name.
    #[error("this program has no opponent called {0}")]
    NoSuchOpponent(String),
    /// A file's games make no lesson.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Lesson {
        /// The file.
        path: PathBuf,
        /// The step, and what is wrong with it.
        cause: LessonError,
    },
    /// One game of a lesson's file cannot be read.
    #[error("{}: step {step}: {cause}", path.display())]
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
    #[error("{}: a recording's name ends in .weiqi", .0.display())]
    NotForRecording(PathBuf),
    /// The clipboard holds no game.
    #[error("the clipboard holds no game")]
    NothingToPaste,
    /// The library has no unfinished game.
    #[error("there is no unfinished game")]
    NothingToResume,
    /// No match is open.
    #[error("no game is open")]
    NoGame,
    /// A file's game lacks the move or the stone that was asked for.
    #[error("{}: {refusal}", path.display())]
    Refused {
        /// The file.
        path: PathBuf,
        /// What it lacks.
        refusal: Box<Refusal>,
    },
    /// The action would drop a game that is not saved, and the front end cannot ask.
    #[error("the game is not saved")]
    Unsaved,
    /// The action belongs to this screen, which is not open.
    #[error("that belongs to another screen")]
    OnlyOn(Screen),
    /// A hint was asked for when it was not a person's turn.
    #[error("a hint is for a person's own turn")]
    NoHint,
    /// The course has no lesson of this name.
    #[error("there is no lesson called {0}")]
    NoSuchLesson(String),
    /// The text is no value of this setting.
    #[error("{} does not take this value", .0.key())]
    BadSetting(Setting),
    /// The program has no way to reach a [friend](crate::Seat::Friend).
    #[error("this program cannot invite a friend")]
    CannotInvite,
    /// Browsers cannot be served at an address.
    #[error("{address}: {cause}")]
    Listen {
        /// The address and the port.
        address: SocketAddr,
        /// What the operating system says.
        cause: io::Error,
    },
    /// A hint or a judgement was asked for during a game against a friend.
    #[error("hints and reviews are off until the game ends")]
    NoAidsYet,
    /// Something was said by someone who is not playing a friend.
    #[error("chat is for the players of a game with a friend")]
    NobodyToTell,
    /// The action is not one that the app's [role](crate::Role) may take.
    #[error("that is not open to a visitor")]
    NotAllowed,
    /// Every problem has been tried, and none is due.
    #[error("nothing is due, and every problem has been tried")]
    NothingToPractise,
    /// The game has no stones to guess.
    #[error("this game has no moves to guess")]
    NothingToGuess,
    /// A line was to be marked before any move.
    #[error("play the line's moves first")]
    NoLineToMark,
    /// Homework was to be set while no teacher's problems were open.
    #[error("open a problem file first")]
    NoOwnProblems,
    /// No step of the lesson asks for a move.
    #[error("there is no problem to print")]
    NothingToPrint,
    /// A worksheet cannot be written to a file whose name asks for another format.
    #[error("{}: a worksheet's name ends in .pdf", .0.display())]
    NotForWorksheet(PathBuf),
    /// A worksheet would have too many pages.
    #[error("the worksheet is too long; print some of its problems")]
    WorksheetTooLong,
    /// A folder holds no game file.
    #[error("{}: this folder has no game files", .0.display())]
    NoProblemFiles(PathBuf),
    /// No homework that is set has this name.
    #[error("no homework is called {0}")]
    NoSuchHomework(String),
    /// No homework of this name has an earlier version.
    #[error("no homework called {0} has been replaced or withdrawn")]
    NothingToRestore(String),
    /// The class has nobody of this name.
    #[error("the class has nobody called {0}")]
    NoSuchPupil(String),
    /// A name could mean any of these pupils.
    #[error("several pupils have that name")]
    SeveralPupils(Vec<String>),
    /// A learner cannot be given this name, since it is empty or another's.
    #[error("the name {0} is empty or taken")]
    NameTaken(String),
    /// The two records are one, or only one of them is a visitor's.
    #[error("these records cannot be merged")]
    CannotMerge,
    /// The pupil has not taken over an older record.
    #[error("there is no claim to undo")]
    NothingClaimed,
}
