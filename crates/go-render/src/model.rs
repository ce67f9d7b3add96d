//! All that the window knows, and how each intent changes it.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use go_app::{App, Error, GameNumber, LastGame, Opened, Screen};
use go_core::{Color, Placement, Point, Position, Terms};
use go_session::{Command, Event, Phase, Seek};

use crate::{intent::Intent, scene::Scene};

#[derive(Resource)]
pub(crate) struct Model {
    pub(crate) app: App,
    pub(crate) scene: Scene,
    /// The choices on the new-game screen.
    pub(crate) terms: Terms,
    pub(crate) last_game: Option<LastGame>,
    pub(crate) question: Option<Question>,
    /// What went wrong with the last intent, in the user's words.
    pub(crate) trouble: Option<String>,
    /// What is typed in answer to [`Question::SaveWhere`].
    pub(crate) save_path: String,
    /// Whether the last intent saved the game to a new file.
    pub(crate) has_moved: bool,
    pub(crate) is_closing: bool,
}

/// Something that is asked before anything else can be done.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    Resign,
    /// Whether to accept a count that has open borders or neutral points.
    LooseEnds,
    /// Whether to go through with an intent that would lose a game that is not saved.
    Abandon(Box<Intent>),
    SaveWhere,
}

impl Model {
    pub(crate) fn new(app: App) -> Model {
        let terms = app.terms().filter(|terms| terms.record().is_ok()).unwrap_or_default();
        let position =
            app.view().map_or_else(|| Position::empty(terms.size), |view| view.position().clone());
        let last_game = (app.screen() == Screen::NewGame).then(|| app.last_game()).flatten();
        let scene = Scene::new(&position);
        let mut model = Model {
            app,
            scene,
            terms,
            last_game,
            question: None,
            trouble: None,
            save_path: String::new(),
            has_moved: false,
            is_closing: false,
        };
        model.show(&[], Duration::ZERO);
        model
    }

    /// Whether a click on `point` would put a stone there. On the new-game screen it starts the
    /// game, unless that would push aside one that is open.
    pub(crate) fn takes_stone(&self, point: Point) -> bool {
        let is_free = self.question.is_none() && self.scene.position().board().get(point).is_none();
        is_free
            && self.app.view().map_or(!self.app.can_open(Screen::Play), |view| {
                view.command_at(point) == Some(Command::Place(point))
            })
    }

    /// The colour of the next stone to go on the board.
    pub(crate) fn color_to_place(&self) -> Color {
        let is_handicap = match self.app.view() {
            Some(view) => matches!(view.phase(), Phase::PlacingHandicap(_)),
            None => self.terms.placement == Placement::Free,
        };
        if is_handicap { Color::Black } else { self.scene.position().to_move() }
    }

    /// What the players should look at before they accept the count that is open.
    pub(crate) fn loose_ends(&self) -> Vec<String> {
        let count = self
            .app
            .view()
            .filter(|view| view.phase() == Phase::Counting)
            .and_then(|view| view.count());
        count.map_or(Vec::new(), |count| self.app.wording().loose_ends(count))
    }

    /// Returns whether anything happened meanwhile.
    pub(crate) fn poll(&mut self, now: Duration) -> bool {
        let events = self.app.poll(Instant::now());
        if !events.is_empty() {
            self.show(&events, now);
        }
        !events.is_empty()
    }

    pub(crate) fn act(&mut self, intent: Intent, now: Duration) {
        let intent = match (intent, self.question.clone()) {
            (Intent::Confirm, Some(Question::Resign)) => Intent::Send(Command::Resign),
            (Intent::Confirm, Some(Question::LooseEnds)) => Intent::Send(Command::AcceptCount),
            (Intent::Send(Command::AcceptCount), _) if !self.loose_ends().is_empty() => {
                Intent::Ask(Question::LooseEnds)
            }
            (Intent::Confirm, Some(Question::Abandon(intent))) => *intent,
            (intent, _) if intent.leaves_match() && self.app.save_failure().is_some() => {
                Intent::Ask(Question::Abandon(Box::new(intent)))
            }
            (intent, _) => intent,
        };
        (self.trouble, self.has_moved) = (None, false);
        let asked = self.question.take();
        match self.carry_out(intent, asked.as_ref(), now) {
            Ok(events) => self.show(&events, now),
            Err(error) => {
                self.trouble = Some(self.app.wording().error(&error));
                self.question = asked.filter(|asked| *asked == Question::SaveWhere);
            }
        }
    }

    fn carry_out(
        &mut self,
        intent: Intent,
        asked: Option<&Question>,
        now: Duration,
    ) -> Result<Vec<Event>, Error> {
        match intent {
            Intent::Click(point) => {
                if self.app.screen() == Screen::NewGame && self.takes_stone(point) {
                    self.app.start(&self.terms, None)?;
                    self.show(&[], now);
                }
                let command = self.app.view().and_then(|view| view.command_at(point));
                return Ok(
                    command.map_or(Vec::new(), |command| self.app.send(command, Instant::now()))
                );
            }
            Intent::Send(command) => return Ok(self.app.send(command, Instant::now())),
            Intent::Seek(seek) => return Ok(self.app.seek(seek).into_iter().collect()),
            Intent::Open(screen) => self.app.open(screen),
            Intent::Speak(language) => self.app.set_language(language),
            Intent::Choose(choice) => {
                self.terms = choice.applied_to(&self.terms).unwrap_or_else(|| self.terms.clone())
            }
            Intent::Start => self.app.start(&self.terms, None)?,
            Intent::Rematch => self.app.rematch()?,
            Intent::Resume(path) => self.app.resume(Some(&path))?,
            Intent::Replay(path) => {
                self.app.replay(Opened::read(&path, GameNumber::FIRST, Seek::Start)?)
            }
            Intent::Ask(question) => {
                self.save_path = self
                    .app
                    .recording_path()
                    .map(elsewhere)
                    .unwrap_or_default()
                    .display()
                    .to_string();
                self.question = Some(question);
            }
            Intent::Confirm if asked == Some(&Question::SaveWhere) => {
                self.app.save_as(Path::new(self.save_path.trim()))?;
                self.has_moved = true;
            }
            Intent::Confirm | Intent::Cancel => {}
            Intent::Close => self.is_closing = true,
        }
        Ok(self.app.poll(Instant::now()))
    }

    fn show(&mut self, events: &[Event], now: Duration) {
        if let Some(view) = self.app.view() {
            self.scene.follow(&view, events, now);
        } else if let Ok(record) = self.terms.record() {
            self.scene.preview(&record.start(), now);
        }
    }
}

/// A first suggestion for a recording that cannot be written where it is.
fn elsewhere(recording: &Path) -> PathBuf {
    std::env::home_dir().unwrap_or_default().join(recording.file_name().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use go_core::MoveNumber;
    use go_library::Library;
    use go_words::Language;

    use super::*;

    fn after(home: &Path, intents: impl IntoIterator<Item = Intent>) -> Model {
        let mut model = Model::new(App::new(Library::at(home), Language::English));
        intents.into_iter().for_each(|intent| model.act(intent, Duration::ZERO));
        model
    }

    fn click(name: &str) -> Intent {
        Intent::Click(name.parse().unwrap())
    }

    #[test]
    fn a_click_starts_the_first_game_but_never_replaces_an_open_one() {
        let home = tempfile::tempdir().unwrap();
        let model = after(
            home.path(),
            [
                click("e5"),
                click("d4"),
                Intent::Open(Screen::NewGame),
                click("c3"),
                Intent::Open(Screen::Play),
            ],
        );
        assert_eq!(model.app.view().unwrap().number(), MoveNumber(2));
    }

    #[test]
    fn resigning_waits_for_an_answer() {
        let home = tempfile::tempdir().unwrap();
        for (answer, phase) in [
            (Intent::Cancel, Phase::Playing),
            (Intent::Confirm, Phase::Over("W+R".parse().unwrap())),
        ] {
            let model = after(home.path(), [Intent::Start, Intent::Ask(Question::Resign), answer]);
            assert_eq!((model.app.view().unwrap().phase(), model.question.clone()), (phase, None));
        }
    }

    #[test]
    fn a_count_with_loose_ends_is_accepted_only_on_second_thought() {
        let home = tempfile::tempdir().unwrap();
        let [pass, accept] = [Command::Pass, Command::AcceptCount].map(Intent::Send);
        let mut model = after(home.path(), [click("e5"), click("d4"), pass.clone(), pass, accept]);
        assert_eq!(
            (model.app.view().unwrap().phase(), model.question.clone()),
            (Phase::Counting, Some(Question::LooseEnds))
        );
        model.act(Intent::Confirm, Duration::ZERO);
        assert_eq!(model.app.view().unwrap().phase(), Phase::Over(go_core::Outcome::Draw));
    }

    #[test]
    fn closing_on_a_game_that_is_not_saved_asks_until_it_is_saved_elsewhere() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("home");
        std::fs::write(&home, "not a folder").unwrap();
        let mut model = after(&home, [click("e5"), Intent::Close]);
        assert!(!model.is_closing && matches!(model.question, Some(Question::Abandon(_))));

        model.act(Intent::Ask(Question::SaveWhere), Duration::ZERO);
        for (path, is_saved) in [(home, false), (folder.path().join("kept.weiqi"), true)] {
            model.save_path = path.display().to_string();
            model.act(Intent::Confirm, Duration::ZERO);
            assert_eq!((model.question.is_none(), model.trouble.is_none()), (is_saved, is_saved));
        }
        model.act(Intent::Close, Duration::ZERO);
        assert!(model.is_closing);
    }
}
