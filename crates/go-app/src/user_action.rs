mod policy;
mod purpose;

use std::path::PathBuf;

use go_core::{Action, Color, Mark, Move, MoveNumber, Point, Rules, Size, Symbol};
use go_session::{Command, Seek, Study};
use go_tutor::{Aid, LessonCommand, Marking};

pub(crate) use self::policy::Effect;
pub use self::{policy::Role, purpose::Purpose};
use crate::{
    Effort, PupilChange, PupilId, Question, Scope, Screen, Seat, Setting, SurveyCommand,
    SurveyedGame,
};

/// What a person asks for. Every front end turns its input into these, and gives them to
/// [`App::act`](crate::App::act).
#[derive(Clone, Debug, PartialEq)]
pub enum UserAction {
    /// Clicks a point: plays there, marks a chain dead, answers a lesson or uses a [`Tool`].
    Click(Point),
    /// Moves the [cursor](crate::App::cursor) this far right, and this far up.
    MoveCursor(i8, i8),
    /// Puts the cursor on a point, or takes it off the board.
    SetCursor(Option<Point>),
    /// Does what Enter should: takes the suggested [`Offer`](crate::Offer), or clicks at the cursor.
    Proceed,
    /// Sends a command to the match. A replay and a lesson also take a move, a pass and an undo.
    Command(Command),
    /// Asks for a hint, in a match or a lesson.
    Hint,
    /// Switches one of the coach's aids, for this match and later ones.
    SetAid(Aid, bool),
    /// Shows or hides who owns what.
    ToggleOwnership,

    /// Goes to a screen, if it has anything to show.
    Open(Screen),
    /// Changes a setting, given as text.
    Set(Setting, String),
    /// Answers a [`Control`](crate::Control).
    Fill(Purpose, String),
    /// Takes an outside engine's command out of the settings.
    ForgetEngine(String),
    /// Names the second person in the next game between two people.
    NameOpponent(String),
    /// Starts the game that the settings describe.
    StartGame,
    /// Starts a beginner's game: as Black on 9×9, against level 1.
    StartEasyGame(Rules),
    /// Starts a match like the open one. In an even game the players swap colours.
    Rematch,
    /// Says what the learner's rank is. Their estimate goes on from there.
    StateRank(crate::Rank),
    /// Starts a match from the position in the replay, with the person to move.
    PlayFromHere,
    /// Starts a match from the position one move before the one in the replay.
    RetryMove,
    /// Goes on with a recording. The seat plays any side that an outside engine played.
    Resume(PathBuf, Option<Seat>),

    /// Replays the open match as it stands.
    ReplayMatch,
    /// Replays the open match, and starts its review.
    ReviewMatch,
    /// Opens an empty board to set up a position on.
    NewStudy(Size),
    /// Replays the one game that these files hold, or lists their games. In the course, a file
    /// opens as problems. A network is [used](UserAction::UseNetwork), and an export is
    /// [imported](UserAction::ImportEverything).
    OpenFiles(Vec<PathBuf>),
    /// Opens text from the clipboard as a file would be opened.
    Paste(String),
    /// Moves through the replay, or through the steps of a lesson.
    Seek(Seek),
    /// Changes the game in the replay.
    Study(Study),
    /// Chooses what a click does in the replay.
    SelectTool(Tool),
    /// Has the replay play by itself, or pauses it.
    ToggleAutoplay,
    /// Makes the replay this many steps faster. Past either end, the speeds wrap round.
    ChangeSpeed(i8),
    /// Shows or hides the review of the replay: the one that the game keeps, or else a new one.
    ToggleReview,
    /// Starts the review afresh with this engine, which analysis and later reviews use too.
    ReviewWith(Seat, Effort),
    /// Writes the whole match or study to a new file, and goes on recording there.
    SaveAs(PathBuf),
    /// Saves the replay's game over the file that it came from.
    SaveOver,
    /// Exports the game on the screen to a new file, of the [`Medium`](crate::Medium) that its name
    /// asks for. A picture is of the position, and an animation leads up to it.
    Export(PathBuf),

    /// Lists the games of these files and folders; with none, the library's.
    ListGames(Vec<PathBuf>),
    /// Narrows the list to the games that have each of these words.
    Search(String),
    /// Selects a game in the list, counted from 0.
    SelectGame(usize),
    /// Replays the selected game from this place.
    ReplaySelected(Seek),
    /// Moves a recording to the library's trash.
    Delete(PathBuf),
    /// Brings back the recording that was deleted last.
    Undelete,

    /// Opens the learner's next lesson.
    ContinueCourse,
    /// Opens a lesson by its name or number.
    OpenLesson(String),
    /// Opens a problem of a set, by its number from 1. Going on from it keeps to the listed ones.
    PickProblem(String, usize),
    /// Narrows the grid of problems.
    FilterProblems(crate::ProblemFilter),
    /// Shows the next thought of a lesson's task.
    ReadOn,
    /// Sends a command to the lesson. Past either end of it lies its neighbour in the course.
    Lesson(LessonCommand),
    /// Keeps progress under this name from now on. A match on the screen counts for them too.
    ChooseLearner(String),
    /// Chooses a learner, who takes over what was done without a name if they are new.
    IntroduceLearner(String),

    /// Goes ahead with the action that waits for [confirmation](crate::App::confirmation).
    Confirm,
    /// Drops that action or a correction that waits for its point, and stops waiting for an outside engine to start.
    Cancel,
    /// Asks to end the program.
    Quit,

    /// Starts or ends the [analysis](crate::OpenReplay::analysis) of the position in the replay.
    ToggleAnalysis,
    /// Asks something about the position in the replay.
    Ask(Question),
    /// Has the built-in engine use the network in this file, or else Weiqi's own, and keeps that
    /// in the settings. A file that cannot be used is the error of a later [`Update`](crate::Update).
    UseNetwork(Option<PathBuf>),
    /// Starts the game that the settings describe, but against a [friend](Seat::Friend).
    Invite,
    /// Says a line to a [friend](Seat::Friend), and to any watchers.
    Say(String),

    /// Starts ten minutes of the learner's own mistakes, missed problems and new ones.
    Practise,
    /// Starts a game against the rank, and with the handicap, that suit the learner's results.
    StartEvenGame,
    /// Has the learner guess one side's moves in the replay, from the position that is shown.
    GuessMoves,
    /// Does what [`UserAction::TryLesson`] does, at this step, from 1.
    OpenProblem(String, usize),
    /// Marks the line in the replay as right or wrong, or takes that mark away.
    MarkLine(Marking),
    /// Starts another problem in the replay, with black stones in hand to set it up.
    NewProblem,
    /// Opens the game in the replay as problems.
    TryProblems,
    /// Opens a lesson or homework by its name for a teacher to try, which is nobody's progress.
    TryLesson(String),
    /// Gives the open problems to every learner here and in the club, under this name if it is not empty.
    SetHomework(String),
    /// Takes back the homework of this name.
    RemoveHomework(String),
    /// Opens the homework of this name in the editor.
    EditHomework(String),
    /// Gives the homework of the first name the second.
    RenameHomework(String, String),
    /// Removes the homework of this name for good, with its earlier versions.
    DeleteHomework(String),
    /// Brings back the version that the homework of this name had before it was replaced or withdrawn.
    RestoreHomework(String),
    /// Shows one pupil of the class.
    ShowPupil(PupilId),
    /// Changes a pupil's record.
    ChangePupil(PupilId, PupilChange),
    /// Prints the open problems and their answers to a new PDF file.
    PrintWorksheet(PathBuf),
    /// Writes who has done what to a new CSV file.
    ExportClass(PathBuf),
    /// Writes the games, the progress and the settings to a new file, for another device.
    ExportEverything(PathBuf),
    /// Adds what such a file has, and replaces nothing that is newer.
    ImportEverything(PathBuf),
    /// Copies the games of these files, folders and archives into the library, but for those that it has.
    ImportGames(Vec<PathBuf>),
    /// Does something in the survey of the learner's games, and shows that.
    Survey(SurveyCommand),
    /// Replays one of the survey's games at this move, with its review.
    ReplayExample(SurveyedGame, MoveNumber),
    /// Plays a move that the [search by position](Question::Search) has found, after a pass if it is the other side's turn.
    Follow(Move),
    /// Lists the games that it has found. Each then opens where it had the position.
    ListFound,
}

/// What a click on the board does in a replay.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    /// Tries a move.
    #[default]
    Move,
    /// Sets up a stone of this colour, or takes it away.
    Stone(Color),
    /// Puts this mark, or takes it away.
    Mark(Symbol),
    /// Labels the point with the next free letter.
    Letter,
    /// Labels the point with the next free number.
    Number,
    /// Puts this move in place of the one that is shown. The tool is then put down.
    Replace,
    /// Puts this move after the one that is shown, and before the rest. The tool is then put down.
    Insert,
    /// Asks whether the group there is alive. The tool is then put down.
    Group,
    /// Keeps the analysis to the corner or the side there. The tool is then put down.
    Region,
    /// Searches for the corner or the side there in other games. The tool is then put down.
    Search,
}

impl Tool {
    pub(crate) fn used_on(&self, point: Point) -> UserAction {
        UserAction::Study(match self.clone() {
            Tool::Move | Tool::Replace | Tool::Insert => self.playing(Action::Place(point)),
            Tool::Stone(color) => Study::Stone(point, color),
            Tool::Mark(symbol) => Study::Mark(Mark { symbol, point }),
            Tool::Letter => Study::Letter(point),
            Tool::Number => Study::Number(point),
            Tool::Group => return UserAction::Ask(Question::Group(point)),
            Tool::Search => return UserAction::Ask(Question::Search(Some(Scope::Around(point)))),
            Tool::Region => return UserAction::Ask(Question::Region(Some(point))),
        })
    }

    /// What a move, or a pass, comes to with this tool in hand.
    pub(crate) fn playing(&self, action: Action) -> Study {
        match self {
            Tool::Replace => Study::Replace(action),
            Tool::Insert => Study::Insert(action),
            _ => Study::Play(action),
        }
    }

    /// Whether it is one that waits for a single point, and is then put down.
    pub fn is_momentary(&self) -> bool {
        matches!(self, Tool::Replace | Tool::Insert | Tool::Group | Tool::Region | Tool::Search)
    }
}
