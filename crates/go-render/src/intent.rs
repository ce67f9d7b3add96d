//! What the person asks of the window, by pointer, button or key alike, and the things that it names.

use bevy::prelude::*;
use go_app::{Medium, Purpose, UserAction};
use go_diagram::{Crop, Ink};

/// Most intents are actions of the controller. The others change what only the window has.
#[derive(Message, Event, Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    Act(UserAction),
    /// The Enter key, or the button that answers a dialog.
    Enter,
    /// The space bar, outside a replay.
    Space,
    Ask(Dialog),
    /// A field now has this text.
    Fill(Field, String),
    /// Enter in a field, or the button beside it.
    Submit(Field),
    /// Moves a form's scale by this many places.
    Step(Purpose, isize),
    /// Turns to this page of a form, from 0.
    TurnForm(usize),
    /// Turns to this shelf of tiles, from 0.
    Shelf(usize),
    Gesture(Pad, Gesture),
    Desktop(DesktopRequest),
    Replay(ReplayIntent),
    Games(GamesIntent),
    Export(ExportIntent),
    CopyLink(String),
}

/// Comes just before an intent, for work that has to be put away first.
#[derive(Event, Deref)]
pub(crate) struct BeforeIntent(pub(crate) Intent);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    Prompt(Purpose),
    StudySize,
    Coach,
    Correct,
    Questions,
    Details,
    Export,
    Keys,
    Links,
}

/// One of the texts that can be typed.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    /// That of one of the page's controls.
    Of(Purpose),
    /// That of a dialog that asks for one line.
    Prompt,
    Search,
    Comment,
    Chat,
    Detail(go_core::Field),
    Komi,
    /// The name of the rules, which buttons fill in.
    Rules,
    /// Where an export goes.
    Path,
    MovesPerDiagram,
    FirstMove,
    LastMove,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pad {
    Scrubber,
    Graph,
    Tree,
    GameList,
    GameScrollbar,
}

/// Places and distances are shares of the pad, from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press(Vec2),
    Drag {
        at: Vec2,
        by: Vec2,
    },
    Release(Vec2),
    /// In notches of a wheel.
    Scroll(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DesktopRequest {
    ChooseFiles,
    ChooseFolder,
    ChooseNetwork,
    ChooseExportPath,
    Copy,
    Paste,
    Fullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReplayIntent {
    ToggleTools,
    ToggleNumbers,
    /// Starts or ends the editing of the comment.
    ToggleComment,
    /// Shows this part of a very long comment, counted from 0.
    TurnPage(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GamesIntent {
    /// Selects a game, and opens it on a double click.
    Click(usize),
    /// Selects the game this far down the list.
    Step(isize),
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExportIntent {
    OpenForSgf,
    Medium(Medium),
    Numbered(bool),
    Crop(Crop),
    Ink(Ink),
    Write { overwrites: bool },
}

impl From<UserAction> for Intent {
    fn from(action: UserAction) -> Intent {
        Intent::Act(action)
    }
}

impl From<Purpose> for Intent {
    fn from(purpose: Purpose) -> Intent {
        Intent::Ask(Dialog::Prompt(purpose))
    }
}
