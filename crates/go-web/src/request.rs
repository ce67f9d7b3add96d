//! All that a page can ask for. Nothing here can hold a path or a command.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use go_app::{App, LessonCommand, UserAction};
use go_library::Token;
use go_session::{Command, Proposal, Seek};
use serde::{Deserialize, Serialize};

use crate::solo::Wish;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Request {
    /// The first message, and another whenever the page's address changes.
    Visit(Hello),
    /// It is answered with an empty object.
    Ping,
    Name {
        #[serde(default)]
        fields: Fields,
    },
    TakeOver,
    NewGame {
        #[serde(default)]
        fields: Fields,
    },
    Join {
        game: String,
    },
    Act {
        verb: Verb,
        #[serde(default)]
        stamp: u32,
    },
    Click {
        point: String,
        #[serde(default)]
        stamp: u32,
    },
    Seek {
        number: usize,
    },
    /// A line of chat.
    Say {
        text: String,
    },
    /// The comment of a node in the host's study. After a lost connection it may not be the one shown.
    Comment {
        text: String,
        node: u32,
    },
    /// The answer to one of the page's controls, which are counted from 0.
    Enter {
        text: String,
        #[serde(default)]
        control: usize,
    },
    /// The page has gone out of sight, or has come back.
    Hide {
        is_hidden: bool,
    },
    /// Opens another of the host's studies, by its place in the page's list.
    Study {
        number: usize,
    },
    /// Shows the host's board on every pupil's device, or ends that.
    Lecture {
        is_on: bool,
    },
    /// Hands that board to the pupil with this number, or takes it back.
    Hand {
        pupil: Option<u32>,
    },
    /// That pupil's move, as the server passes it on to the host's controller.
    #[serde(skip)]
    Place {
        point: String,
    },
    /// Asks for the problems that the host is trying, as a PDF.
    Print,
    /// Chooses one of the actions that the page was given, by the key that came with it.
    Choose {
        key: u32,
    },
    /// Asks for the class as a table. `half` is how the browser writes 0.5.
    Csv {
        #[serde(default)]
        half: String,
    },
    /// Something that only the static site does.
    Solo {
        wish: Wish,
    },
}

/// What has been filled in on a form.
pub(crate) type Fields = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello {
    /// The part of the link after `#`.
    pub(crate) address: String,
    pub(crate) browser: Token,
    #[serde(default)]
    pub(crate) name: String,
    /// The token of the lobby or the host's page, if that is where the visitor has come from.
    #[serde(default)]
    pub(crate) home: String,
    #[serde(default)]
    pub(crate) is_hidden: bool,
}

macro_rules! verbs {
    ($($verb:ident => $action:expr,)*) => {
        /// An action in a match, or one that a key stands for. Any other is [chosen](Request::Choose).
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum Verb {
            $($verb,)*
        }

        impl Verb {
            pub(crate) fn action(self) -> UserAction {
                match self {
                    $(Verb::$verb => $action,)*
                }
            }

            pub(crate) fn of(action: &UserAction) -> Option<Verb> {
                [$(Verb::$verb),*].into_iter().find(|verb| verb.action() == *action)
            }
        }
    };
}

verbs! {
    Pass => UserAction::Command(Command::Pass),
    Undo => UserAction::Command(Command::Undo),
    Resign => UserAction::Command(Command::Resign),
    Draw => UserAction::Command(Command::AcceptDraw),
    AcceptCount => UserAction::Command(Command::AcceptCount),
    PlayOn => UserAction::Command(Command::Resume),
    Prove => UserAction::Command(Command::Prove),
    AgreeToPlayOn => UserAction::Command(Command::Agree(Proposal::Resume)),
    Pause => UserAction::Command(Command::Pause(true)),
    Unpause => UserAction::Command(Command::Pause(false)),
    AgreeToUndo => UserAction::Command(Command::Agree(Proposal::Undo)),
    AgreeToPause => UserAction::Command(Command::Agree(Proposal::Pause)),
    AgreeToDraw => UserAction::Command(Command::Agree(Proposal::Draw)),
    Decline => UserAction::Command(Command::Decline),
    Rematch => UserAction::Rematch,
    Hint => UserAction::Hint,
    Confirm => UserAction::Confirm,
    Cancel => UserAction::Cancel,
    Start => UserAction::Seek(Seek::Start),
    Back => UserAction::Seek(Seek::Back),
    Next => UserAction::Seek(Seek::Next),
    End => UserAction::Seek(Seek::End),
    Above => UserAction::Seek(Seek::Above),
    Below => UserAction::Seek(Seek::Below),
    Review => UserAction::ToggleReview,
    Ownership => UserAction::ToggleOwnership,

    LessonPass => UserAction::Lesson(LessonCommand::Answer(go_core::Action::Pass)),
    LessonHint => UserAction::Lesson(LessonCommand::Hint),
    LessonRetry => UserAction::Lesson(LessonCommand::Retry),
    LessonBack => UserAction::Lesson(LessonCommand::Back),
    LessonNext => UserAction::Lesson(LessonCommand::Next),
}

impl Request {
    pub(crate) fn choosing(action: &UserAction) -> Request {
        let mut hasher = DefaultHasher::new();
        format!("{action:?}").hash(&mut hasher);
        Request::Choose { key: hasher.finish() as u32 }
    }

    /// What it means on a visitor's own screen. A key that is no longer on offer there means nothing.
    pub(crate) fn action_in(self, app: &App) -> Option<UserAction> {
        match &self {
            Request::Choose { .. } => {
                app.page().actions().into_iter().find(|it| Request::choosing(it) == self).cloned()
            }
            Request::Enter { text, control } => {
                Some(app.page().controls().nth(*control)?.action(text))
            }
            _ => Some(self.action()?.0),
        }
    }

    /// The controller's action that it stands for, if it is about a board, and the stamp that it has.
    pub(crate) fn action(self) -> Option<(UserAction, go_app::Stamp)> {
        let (action, stamp) = match self {
            Request::Act { verb, stamp } => (verb.action(), stamp),
            Request::Click { point, stamp } => (UserAction::Click(point.parse().ok()?), stamp),
            Request::Seek { number } => {
                (UserAction::Seek(Seek::To(go_core::MoveNumber(number))), 0)
            }
            Request::Say { text } => (UserAction::Say(text), 0),
            _ => return None,
        };
        Some((action, go_app::Stamp(stamp)))
    }
}
