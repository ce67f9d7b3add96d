//! What the person asks for, by pointer, button or key alike.

use std::path::PathBuf;

use bevy::{prelude::*, text::EditableText, window::WindowMode};
use go_app::Screen;
use go_core::{Point, Size};
use go_session::{Command, Seek, Study};
use go_words::Language;

use crate::{
    Step,
    choice::Choice,
    desktop::Errand,
    model::{
        Adjust, Browse, Coached, Learn, Model, Opponent, Question, Reviewing, Share, Stroke, Watch,
    },
    palette,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(Update, carry_out_intents.run_if(typing_is_applied).in_set(Step::Act));
}

/// On a button, this is also the component that says what the button does.
#[derive(Message, Component, Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    Click(Point),
    /// Moves the chosen point so far across and up.
    Aim(i8, i8),
    Strike(Stroke),
    Adjust(Adjust),
    Send(Command),
    Seek(Seek),
    Study(Study),
    Watch(Watch),
    Learn(Learn),
    Coach(Coached),
    Browse(Browse),
    Share(Share),
    Open(Screen),
    Speak(Language),
    Choose(Choice),
    Oppose(Opponent),
    /// The colour that the person has against a computer.
    Take(go_core::Color),
    Ownership,
    Review(Reviewing),
    ReviewMatch,
    Start,
    Rematch,
    Resume(PathBuf),
    ReplayMatch,
    PlayFromHere,
    /// Offers to export the replay as SGF, from any screen.
    ExportSgf,
    NewStudy(Size),
    OpenFiles(Vec<PathBuf>),
    Paste(String),
    Run(Errand),
    Ask(Question),
    Confirm,
    Cancel,
    Close,
}

impl Intent {
    pub(crate) fn leaves_match(&self) -> bool {
        matches!(
            self,
            Intent::Start
                | Intent::Rematch
                | Intent::Learn(Learn::Play(_))
                | Intent::Coach(Coached::Challenge)
                | Intent::Resume(_)
                | Intent::PlayFromHere
                | Intent::Review(Reviewing::TryAgain)
                | Intent::Close
        )
    }

    pub(crate) fn leaves_replay(&self) -> bool {
        matches!(
            self,
            Intent::ReplayMatch
                | Intent::ReviewMatch
                | Intent::NewStudy(_)
                | Intent::OpenFiles(_)
                | Intent::Paste(_)
                | Intent::Browse(Browse::Replay | Browse::Export)
                | Intent::Ask(Question::OpenWhat)
                | Intent::Close
        )
    }
}

/// Letters reach their field at the end of a frame. An Enter in the same frame waits for them.
fn typing_is_applied(fields: Query<&EditableText>) -> bool {
    fields.iter().all(|field| field.pending_edits.is_empty())
}

fn carry_out_intents(
    mut intents: MessageReader<Intent>,
    mut model: ResMut<Model>,
    window: Single<&Window>,
    mut exit: MessageWriter<AppExit>,
) {
    if model.bypass_change_detection().poll() {
        model.set_changed();
    }
    for intent in intents.read() {
        model.act(intent.clone());
    }
    palette::set_theme(model.app.settings().theme);
    if model.is_closing {
        if window.mode == WindowMode::Windowed {
            model.app.change_settings(|it| {
                it.window = Some((window.width() as u16, window.height() as u16))
            });
        }
        exit.write(AppExit::Success);
    }
}
