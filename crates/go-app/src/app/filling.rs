//! What an answer to a control means, and the controls that ask for one line.

use std::path::PathBuf;

use go_core::TimeControl;
use go_session::Study;
use go_tutor::Marking;

use super::App;
use crate::{
    Control, Effort, Input, PupilChange, Purpose, Seat, Setting, UserAction, export::new_document,
    offer::offer, typed_path,
};

/// So many learners, or engines, can be chosen without typing.
const MOST_SHORTCUTS: usize = 6;

impl App {
    /// The control that asks for one line of text, if the purpose takes one.
    pub fn prompt(&self, purpose: Purpose) -> Option<Control> {
        let words = self.language();
        let none = String::new;
        let shown = |path: PathBuf| path.display().to_string();
        let command = || match &self.settings().opponent {
            Seat::Outside(command) => command.clone(),
            _ => self.settings().engines.first().cloned().unwrap_or_default(),
        };
        let (label, hint, value, button) = match &purpose {
            Purpose::OpponentEngine => (
                words.engine_question(),
                words.form_needs_command(),
                command(),
                words.engine_choose(),
            ),
            Purpose::Judge => {
                (words.judge_question(), words.judge_advice(), none(), words.offer_review())
            }
            Purpose::Resume(_) => {
                (words.engine_question(), words.engine_advice(), command(), words.offer_resume())
            }
            Purpose::Learner => {
                let name = self.wording().learner(self.school.current_learner().name());
                (words.learner_is(&name), words.learner_advice(), none(), words.learner_switch())
            }
            Purpose::Owner => {
                (words.owner_question(), self.whose_game()?, none(), words.learner_switch())
            }
            Purpose::Homework => (
                words.homework_question(),
                words.homework_advice(),
                self.school.homework_name(self.language())?,
                words.offer_set_homework(),
            ),
            Purpose::HomeworkName(id) => (
                words.web_homework_name(),
                none(),
                self.school.lesson_named(id)?.short_name().into(),
                words.pupil_rename(),
            ),
            Purpose::Open => (words.open_question(), words.open_advice(), none(), words.open()),
            Purpose::SaveAs => {
                let name = self.unsaved().and_then(|(path, _)| path.file_name());
                let path = std::env::home_dir().unwrap_or_default().join(name.unwrap_or_default());
                (words.save_question(), words.save_advice(), shown(path), words.save())
            }
            Purpose::Worksheet => (
                words.print_question(),
                words.print_advice(),
                shown(new_document("worksheet", "pdf")),
                words.save(),
            ),
            Purpose::ClassTable => (
                words.csv_question(),
                words.csv_advice(),
                shown(new_document("class", "csv")),
                words.save(),
            ),
            _ => return None,
        };
        let known = match purpose {
            Purpose::Learner | Purpose::Owner => self.school.other_learners(),
            Purpose::OpponentEngine | Purpose::Judge | Purpose::Resume(_) => {
                &self.settings().engines
            }
            _ => &[],
        };
        let shortcut = |text: &String| {
            let action = match purpose {
                Purpose::Learner | Purpose::Owner => UserAction::ChooseLearner(text.clone()),
                _ => UserAction::Fill(purpose.clone(), text.clone()),
            };
            offer(go_words::shortened(&self.wording().learner(text), 26.0), action)
        };
        let input = Input::Line(button, known.iter().take(MOST_SHORTCUTS).map(shortcut).collect());
        Some(Control::new(purpose, label, value, input).hinted(hint))
    }

    /// There is none for an answer that is missing, or is no number where one is needed.
    pub(super) fn meaning_of_answer(&self, purpose: &Purpose, text: &str) -> Option<UserAction> {
        use UserAction as User;
        let terms = &self.settings().terms;
        let trimmed = Some(text.trim()).filter(|it| !it.is_empty());
        let engine = trimmed.map(|command| Seat::Outside(command.into()));
        Some(match purpose {
            Purpose::Setting(setting) => User::Set(*setting, text.into()),
            Purpose::Width => {
                User::Set(Setting::Size, format!("{}x{}", trimmed?, terms.size.height()))
            }
            Purpose::Height => {
                User::Set(Setting::Size, format!("{}x{}", terms.size.width(), trimmed?))
            }
            Purpose::Clock(part) => {
                let number = trimmed?.replace(',', ".").parse().ok()?;
                let control: TimeControl =
                    part.changed_in(terms.time_control?, number).parse().ok()?;
                User::Set(Setting::Clock, control.to_string())
            }
            Purpose::OwnRank => User::StateRank(trimmed?.parse().ok()?),
            Purpose::OpponentName => User::NameOpponent(text.into()),
            Purpose::OpponentEngine => User::Set(Setting::Opponent, engine?.to_string()),
            // A seat with no engine in it stands for the app's own judge.
            Purpose::Judge => User::ReviewWith(engine.unwrap_or(Seat::Person), Effort::default()),
            Purpose::Resume(path) => User::Resume(path.clone(), Some(engine?)),
            Purpose::Learner => User::IntroduceLearner(trimmed?.into()),
            Purpose::Owner => User::ChooseLearner(trimmed?.into()),
            Purpose::PupilName(pupil) => {
                User::ChangePupil(pupil.clone(), PupilChange::Rename(text.into()))
            }
            Purpose::Homework => User::SetHomework(text.into()),
            Purpose::HomeworkName(id) => User::RenameHomework(id.clone(), text.into()),
            Purpose::Comment => {
                let view = self.view()?;
                let marking = view.last_step().and(Marking::of(view.comment()));
                User::Study(Study::CommentFurther(
                    marking.map_or(text.into(), |it| go_tutor::marked(text, it)),
                ))
            }
            Purpose::Detail(detail) => {
                User::Study(Study::Describe(detail.changes(self.view()?.details(), text)?))
            }
            Purpose::Filter(facet) => {
                User::FilterProblems(self.school.filter.clone().with(*facet, text)?)
            }
            Purpose::Open => User::OpenFiles(vec![typed_path(text)]),
            Purpose::SaveAs => User::SaveAs(typed_path(text)),
            Purpose::Worksheet => User::PrintWorksheet(typed_path(text)),
            Purpose::ClassTable => User::ExportClass(typed_path(text)),
        })
    }
}
