//! The survey of a player's games, which goes on behind the other screens.

use std::{collections::BTreeSet, path::PathBuf};

use super::App;
use crate::{
    Effort, GameList, Screen, Seat, Survey, SurveyCommand, SurveyPart, Update, survey::is_same_name,
};

impl App {
    /// The survey that was last opened.
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref()
    }

    /// Opens the survey of one player's games in these files, without keeping their name as the learner's.
    pub fn survey_player(&mut self, name: &str, sources: Vec<PathBuf>, judge: &(Seat, Effort)) {
        self.begin_survey([name.to_owned()].into(), sources, judge);
        self.show(Screen::Survey);
    }

    pub(super) fn send_to_survey(&mut self, command: SurveyCommand) {
        if let SurveyCommand::Open(sources) = &command {
            self.open_survey(sources.clone());
        } else if self.survey.is_none() {
            self.open_survey(Vec::new());
        }
        self.show(Screen::Survey);
        let Some(survey) = &mut self.survey else { return };
        match command {
            SurveyCommand::Open(_) => {}
            SurveyCommand::Show(part) => survey.part = part,
            SurveyCommand::Pause(is_paused) => survey.is_paused = is_paused,
            SurveyCommand::Claim(name, is_me) => {
                let change = |names: &mut BTreeSet<String>| {
                    names.retain(|it| !is_same_name(it, &name));
                    names.extend(is_me.then(|| name.clone()));
                };
                change(&mut survey.names);
                self.school.with_training_of(survey.learner.clone(), |it| change(&mut it.aliases));
                survey.choose_games(&self.shell);
                survey.part = if is_me { SurveyPart::Summary } else { SurveyPart::Players };
            }
        }
    }

    /// One that is under way goes on, with any games that are new.
    pub(super) fn open_survey(&mut self, sources: Vec<PathBuf>) {
        let learner = self.school.current_learner();
        match &mut self.survey {
            Some(survey) if survey.learner == *learner.id() => {
                survey.list = GameList::load(&self.shell.library, sources, self.shell.wake());
                survey.part = SurveyPart::Summary;
            }
            _ => {
                let mut names = learner.progress().training.aliases.clone();
                names.insert(learner.name().into());
                self.begin_survey(names, sources, &(Seat::Person, Effort::default()));
            }
        }
    }

    fn begin_survey(
        &mut self,
        names: BTreeSet<String>,
        sources: Vec<PathBuf>,
        judge: &(Seat, Effort),
    ) {
        let list = GameList::load(&self.shell.library, sources, self.shell.wake());
        let learner = self.school.current_learner().id().clone();
        self.survey = Some(Survey::new(list, names, learner, judge, &self.shell));
    }

    /// Out of sight, it works only while the app `is_idle`.
    pub(super) fn poll_survey(&mut self, is_idle: bool, update: &mut Update) {
        let is_shown = self.screen == Screen::Survey;
        if let Some(other) =
            self.survey.take_if(|it| it.learner != *self.school.current_learner().id())
            && is_shown
        {
            self.open_survey(other.list.sources().to_vec());
        }
        let Some(survey) = &mut self.survey else { return };
        let learner = survey.learner.clone();
        let has_news = survey.take_news(&self.shell, |name, sgf| {
            self.school.with_training_of(learner, |it| _ = it.problems.insert(name, sgf))
        });
        let may_go_on = (is_shown || is_idle) && !self.preferences.is_loading_network();
        survey.go_on(may_go_on, self.school.current_learner().progress(), &self.shell);
        update.has_news |= has_news && is_shown;
        // A plain front end prints the page again once it is complete.
        update.has_opened |= has_news && is_shown && self.shell.is_plain() && !survey.is_working();
    }
}
