//! What each action puts at risk, whether it is fair in a friend's game, and who may take it.

use go_session::Study;

use crate::{Question, Screen, UserAction};

/// Whom an [`App`](crate::App) works for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// The person at this computer, who may do anything.
    #[default]
    Owner,
    /// A club's host in a browser, who may teach, and may name no file or program.
    Teacher,
    /// A club's visitor in the course.
    Pupil,
    /// A visitor who goes through a finished game.
    Reader,
}

/// What an action does to that which is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It leaves the board, and any question about it, as they are.
    Passive,
    /// It closes nothing.
    Harmless,
    /// It would help with a game that is being played.
    Aid,
    /// It is an aid that also closes the replay.
    AidInNewReplay,
    ClosesMatch,
    ClosesReplay,
    ClosesAll,
}

const OWNER: &[Role] = &[];
const TEACHER: &[Role] = &[Role::Teacher];
const PUPIL: &[Role] = &[Role::Pupil];
const READER: &[Role] = &[Role::Reader];
const IN_REPLAYS: &[Role] = &[Role::Teacher, Role::Reader];
const ANYONE: &[Role] = &[Role::Teacher, Role::Pupil, Role::Reader];

impl Effect {
    pub(crate) fn is_aid(self) -> bool {
        matches!(self, Effect::Aid | Effect::AidInNewReplay)
    }

    pub(crate) fn closes_match(self) -> bool {
        matches!(self, Effect::ClosesMatch | Effect::ClosesAll)
    }

    pub(crate) fn closes_replay(self) -> bool {
        matches!(self, Effect::ClosesReplay | Effect::AidInNewReplay | Effect::ClosesAll)
    }
}

impl Role {
    /// Whether they may take an action, once its [meaning](crate::App::meaning_of) is known.
    pub(crate) fn allows(self, action: &UserAction) -> bool {
        self == Role::Owner || action.policy().1.contains(&self)
    }
}

impl UserAction {
    pub(crate) fn effect(&self) -> Effect {
        self.policy().0
    }

    /// Its effect, and who besides the owner may take it. No arm may match actions that it does not name.
    fn policy(&self) -> (Effect, &'static [Role]) {
        use UserAction as User;
        match self {
            User::SetCursor(_) | User::ReadOn => (Effect::Passive, ANYONE),
            User::NameOpponent(_) | User::Search(_) | User::Say(_) => (Effect::Passive, OWNER),

            // A click that has no other meaning starts a game.
            User::Click(_)
            | User::StartGame
            | User::StartEasyGame(_)
            | User::StartEvenGame
            | User::Invite
            | User::Rematch
            | User::PlayFromHere
            | User::RetryMove
            | User::Resume(..) => (Effect::ClosesMatch, OWNER),
            User::NewStudy(_) | User::EditHomework(_) => (Effect::ClosesReplay, TEACHER),
            User::ReplayMatch | User::ReplaySelected(_) | User::OpenFiles(_) | User::Paste(_) => {
                (Effect::ClosesReplay, OWNER)
            }
            User::Quit => (Effect::ClosesAll, OWNER),

            User::ReviewMatch | User::ReplayExample(..) => (Effect::AidInNewReplay, OWNER),
            User::ToggleOwnership | User::ToggleReview | User::GuessMoves => (Effect::Aid, READER),
            User::Ask(
                Question::Why
                | Question::NextMistake
                | Question::PreviousMistake
                | Question::MistakesOf(_),
            ) => (Effect::Aid, READER),
            User::Ask(
                Question::Group(_) | Question::Fight(_) | Question::Region(_) | Question::Search(_),
            )
            | User::Follow(_)
            | User::ListFound
            | User::Hint
            | User::SetAid(..)
            | User::ToggleAnalysis
            | User::ReviewWith(..) => (Effect::Aid, OWNER),

            User::Lesson(_) | User::MoveCursor(..) | User::Confirm | User::Cancel => {
                (Effect::Harmless, ANYONE)
            }
            User::Seek(_)
            | User::Study(Study::Play(_) | Study::Undo)
            | User::Open(Screen::Replay) => (Effect::Harmless, IN_REPLAYS),
            User::ContinueCourse
            | User::OpenLesson(_)
            | User::Practise
            | User::StateRank(_)
            | User::PickProblem(..)
            | User::FilterProblems(_)
            | User::Open(Screen::Course | Screen::Lesson | Screen::Problems | Screen::Progress) => {
                (Effect::Harmless, PUPIL)
            }
            User::Study(_)
            | User::SelectTool(_)
            | User::MarkLine(_)
            | User::NewProblem
            | User::TryProblems
            | User::TryLesson(_)
            | User::OpenProblem(..)
            | User::SetHomework(_)
            | User::RemoveHomework(_)
            | User::RenameHomework(..)
            | User::DeleteHomework(_)
            | User::RestoreHomework(_)
            | User::ShowPupil(_)
            | User::ChangePupil(..)
            | User::Open(Screen::Class) => (Effect::Harmless, TEACHER),
            User::Open(
                Screen::Home
                | Screen::NewGame
                | Screen::Play
                | Screen::Games
                | Screen::Settings
                | Screen::Survey,
            )
            | User::Proceed
            | User::Command(_)
            | User::Set(..)
            | User::Fill(..)
            | User::ForgetEngine(_)
            | User::UseNetwork(_)
            | User::ToggleAutoplay
            | User::ChangeSpeed(_)
            | User::SaveAs(_)
            | User::SaveOver
            | User::Export(_)
            | User::ListGames(_)
            | User::SelectGame(_)
            | User::Delete(_)
            | User::Undelete
            | User::ChooseLearner(_)
            | User::IntroduceLearner(_)
            | User::PrintWorksheet(_)
            | User::ExportEverything(_)
            | User::ImportEverything(_)
            | User::ImportGames(_)
            | User::Survey(_)
            | User::ExportClass(_) => (Effect::Harmless, OWNER),
        }
    }
}
