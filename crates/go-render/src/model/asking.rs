//! Questions: when they are put, and what their answers do.

use std::path::PathBuf;

use go_session::Command;

use super::{Browse, Model, Share, Trouble};
use crate::{intent::Intent, messages::Messages, typed::Field};

/// Something that is asked before anything else can be done.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    Resign,
    /// Whether to accept a count that has open borders or neutral points.
    LooseEnds,
    /// Whether to go through with an intent that would lose work that is not saved.
    Abandon(Box<Intent>),
    SaveWhere,
    /// For a system that has no dialog for choosing files.
    OpenWhat,
    /// Which program is to go on with this recording.
    Engine(PathBuf),
    /// Which is to review.
    Judge,
    SaveOver,
    /// Not a question, but shown like one.
    Keys,
    StudySize,
    Details,
    Export,
}

impl Model {
    /// What an intent comes to, given what has been asked and what it would lose.
    pub(super) fn in_context(&self, intent: Intent) -> Intent {
        let intent = match intent {
            Intent::Browse(Browse::Pick(index)) if self.browsing.is_second_click(index) => {
                Intent::Browse(Browse::Replay)
            }
            Intent::Strike(stroke) => self.struck(stroke).unwrap_or(intent),
            other => other,
        };
        let loses_work = intent.leaves_match() && self.app.save_failure().is_some()
            || intent.leaves_replay() && self.app.study_failure().is_some();
        match (intent, self.question.clone()) {
            (Intent::Confirm, Some(Question::Resign)) => Intent::Send(Command::Resign),
            (Intent::Confirm, Some(Question::LooseEnds)) => Intent::Send(Command::AcceptCount),
            (Intent::Confirm, Some(Question::Export)) => Intent::Share(Share::Write),
            (Intent::Confirm, Some(Question::Abandon(intent))) => *intent,
            (Intent::Send(Command::AcceptCount), _) if !self.loose_ends().is_empty() => {
                Intent::Ask(Question::LooseEnds)
            }
            (intent, _) if loses_work => Intent::Ask(Question::Abandon(Box::new(intent))),
            (intent, _) => intent,
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.pause();
        match question {
            Question::SaveWhere => {
                let name = self.app.recording_path().and_then(|path| path.file_name());
                let path = std::env::home_dir().unwrap_or_default().join(name.unwrap_or_default());
                self.typed.set(Field::Path, path.display());
            }
            Question::OpenWhat => self.typed.set(Field::Path, ""),
            Question::Details => self.fill_in_details(),
            Question::Export => self.prepare_export(),
            _ => {}
        }
        self.question = Some(question);
    }

    pub(super) fn answer(&mut self, asked: Option<&Question>) -> Result<(), Trouble> {
        let language = self.app.language();
        let path = self.typed.path();
        match asked {
            Some(Question::SaveWhere) => {
                self.app.save_as(&path)?;
                self.news = Some(language.saved_to(&path));
            }
            Some(Question::SaveOver) => {
                self.app.save_over()?;
                self.news = self.app.original().map(|file| language.saved_to(file.path()));
            }
            Some(Question::OpenWhat) => self.open_files(vec![path])?,
            Some(Question::Engine(path)) => self.resume(path.clone(), true)?,
            Some(Question::Judge) => self.start_review(),
            Some(Question::Details) => self.apply_details()?,
            _ => {}
        }
        Ok(())
    }
}
