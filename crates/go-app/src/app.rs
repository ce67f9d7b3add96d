mod acting;
mod confirming;
mod describing;
mod filling;
mod keeping;
mod moving;
mod offers;
mod overture;
mod pointing;
mod polling;
mod providing;
mod starting;
mod surveying;

use std::{path::Path, sync::Arc};

use go_core::{Ownership, Point, Terms, Timeline};
use go_library::{Library, Token};
use go_session::{Unrecorded, View};
use go_tutor::{Lesson, LessonSession};
use go_words::Language;
use web_time::Instant;

pub use self::confirming::{Confirmation, ConfirmationKind};
use crate::{
    Error, GameList, Learner, Notice, OpenMatch, OpenReplay, Opened, Perspective, Role, School,
    Screen, Settings, SharedReview, Survey, Wording, play::Play, preferences::Preferences,
    shell::Shell, study::Studies,
};

/// The controller that every front end drives. A match, a replay and a lesson each stay open behind
/// the other screens until another replaces them.
#[derive(Debug)]
pub struct App {
    shell: Shell,
    preferences: Preferences,
    play: Play,
    studies: Studies,
    school: School,
    survey: Option<Survey>,
    screen: Screen,
    role: Role,
    confirmation: Option<Confirmation>,
    cursor: Option<Point>,
    overture: Option<overture::Overture>,
    /// How many files were behind, and what a starting engine had said, when the front end last heard.
    last_heard: (usize, Option<String>),
}

impl App {
    /// An app on the new-game screen. It takes every setting but the language from the library.
    pub fn new(library: Library, language: Language) -> App {
        App {
            preferences: Preferences::load(&library),
            play: Play::default(),
            studies: Studies::default(),
            school: School::new(library.clone()),
            survey: None,
            shell: Shell::new(library, language),
            screen: Screen::NewGame,
            role: Role::Owner,
            confirmation: None,
            cursor: None,
            overture: None,
            last_heard: (0, None),
        }
    }

    /// An app in a browser's worker. It starts no program and draws no picture, and `remote` runs its network.
    pub fn in_browser(library: Library, remote: Arc<dyn go_engine::Remote>) -> App {
        let mut app = App::new(library, Language::ENGLISH);
        app.shell.language = app.preferences.language();
        app.shell.engines = crate::Engines::remote(remote);
        app.shell.is_in_browser = true;
        app.set_front_end(crate::FrontEndKind::Interactive);
        app
    }

    /// Where games, settings and progress are kept.
    pub fn library(&self) -> &Library {
        &self.shell.library
    }

    /// The language that the app speaks.
    pub fn language(&self) -> Language {
        self.shell.language
    }

    /// Words in the app's language.
    pub fn wording(&self) -> Wording {
        Wording::new(self.language())
    }

    /// The open screen.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Whether `screen` has anything to show.
    pub fn can_open(&self, screen: Screen) -> bool {
        match screen {
            Screen::Lesson => self.school.lesson.is_some(),
            Screen::Play => self.play.open.is_some(),
            Screen::Replay => self.play.open.is_some() || self.studies.open.is_some(),
            _ => true,
        }
    }

    /// The match, if it is on the screen.
    pub fn shown_match(&self) -> Option<&OpenMatch> {
        if self.screen == Screen::Play { self.play.open.as_ref() } else { None }
    }

    /// The replay, if it is on the screen.
    pub fn shown_replay(&self) -> Option<&OpenReplay> {
        if self.screen == Screen::Replay { self.studies.open.as_ref() } else { None }
    }

    /// The match, the replay or the exercise that is on the screen.
    pub fn view(&self) -> Option<View<'_>> {
        match self.screen {
            Screen::Lesson => Some(self.shown_lesson()?.exercise().view()),
            Screen::Replay => Some(self.shown_replay()?.replay().view()),
            _ => Some(self.shown_match()?.game.view()),
        }
    }

    /// What to tell the person now: what just happened, or else what to do. A lesson has words of
    /// its own, so there it only says why an answer was refused.
    pub fn notice(&self) -> Option<Notice> {
        match self.screen {
            Screen::Lesson => Some(self.wording().refusal(&self.school.lesson.as_ref()?.refusal?)),
            Screen::Replay => Some(self.shown_replay()?.notice(self.wording())),
            _ => Some(self.perspective()?.notice()),
        }
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// How the board and the stones look and sound.
    pub fn board_theme(&self) -> &crate::BoardTheme {
        &self.preferences.theme
    }

    /// Changes the settings, at once and in their file. If that cannot be written, they hold
    /// meanwhile, and writing is tried again.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.preferences.change(change, &mut self.shell);
    }

    /// What is amiss in the settings' file, a line each.
    pub fn settings_troubles(&self) -> Vec<String> {
        self.preferences.troubles(&self.shell)
    }

    /// The terms of the next game, with a handicap that its board has room for.
    pub fn next_terms(&self) -> Terms {
        let mut terms = self.settings().terms.clone();
        terms.fit_handicap();
        terms
    }

    /// The learners, their homework and the class.
    pub fn school(&self) -> &School {
        &self.school
    }

    /// The same, to take up work that a break has interrupted.
    pub fn school_mut(&mut self) -> &mut School {
        &mut self.school
    }

    /// The lesson, if it is on the screen.
    pub fn shown_lesson(&self) -> Option<&LessonSession> {
        if self.screen == Screen::Lesson { self.school.session() } else { None }
    }

    /// The list of games, which has something in it once [`Screen::Games`] has been opened.
    pub fn game_list(&self) -> &GameList {
        &self.studies.games
    }

    /// The match on the screen, as the person at this front end sees it.
    pub fn perspective(&self) -> Option<Perspective<'_>> {
        let open = self.shown_match()?;
        Some(Perspective {
            open,
            place: open.hosts_place(),
            language: self.language(),
            guest: None,
        })
    }

    /// The match, whichever screen is open. A plain front end takes the coach's advice from it.
    pub fn open_match_mut(&mut self) -> Option<&mut OpenMatch> {
        self.play.open.as_mut()
    }

    fn match_mut(&mut self) -> Result<&mut OpenMatch, Error> {
        match (self.screen, &mut self.play.open) {
            (Screen::Play, Some(open)) => Ok(open),
            _ => Err(Error::OnlyOn(Screen::Play)),
        }
    }

    /// Whether the app keeps working out who owns what in the position on the screen.
    pub fn shows_ownership(&self) -> bool {
        self.studies.overlay.is_some()
    }

    /// Who owns what: in the position on the screen, or for a moment in the one before.
    pub fn ownership(&self) -> Option<&Ownership> {
        Some(&self.studies.overlay.as_ref()?.judgement.as_ref()?.ownership)
    }

    /// A sentence that says whom the match on the screen counts for, unless nobody here has a name.
    /// [`UserAction::ChooseLearner`](crate::UserAction::ChooseLearner) changes that, even after the end.
    pub fn whose_game(&self) -> Option<String> {
        self.school.whose_game(self.shown_match()?, self.language())
    }

    /// What was amiss in the file on the screen, a line each, until something next happens in it.
    pub fn troubles(&self) -> Vec<String> {
        let warnings = match (self.screen, &self.play.open, &self.studies.open, &self.school.lesson)
        {
            (Screen::Play, Some(open), ..) if open.last_event.is_none() => &open.warnings,
            (Screen::Replay, _, Some(open), _) => &open.warnings,
            (Screen::Lesson, .., Some(open)) if let Some(file) = &open.file => {
                return file.troubles(self.wording());
            }
            _ => return Vec::new(),
        };
        warnings.iter().map(|it| self.wording().warning(it)).collect()
    }

    /// Replays a game from a file. Work on a study or a finished match of the library's is added to
    /// its recording; work on anything else goes into a study there, which is opened in its place
    /// from then on.
    pub fn replay(&mut self, opened: Opened) {
        self.studies.replay(opened, &self.shell);
        self.show(Screen::Replay);
    }

    /// Replays a game that others may have open too. Only its review is kept.
    pub fn replay_shared(&mut self, shared: Arc<SharedReview>) {
        self.replay(Opened::of(shared.game.clone()));
        if let Some(open) = &mut self.studies.open {
            open.replay.set_recorder(Box::new(Unrecorded));
            open.shared = Some(shared);
        }
    }

    /// Has the open study edited as problems, although no line of it may be marked yet.
    pub fn treat_study_as_problems(&mut self) {
        if let Some(open) = &mut self.studies.open {
            open.replay.treat_as_problems();
        }
    }

    /// Opens a lesson.
    pub fn learn(&mut self, lesson: Lesson, now: Instant) {
        self.school.learn(lesson, now);
        self.show(Screen::Lesson);
    }

    /// Opens a teacher's problems as a lesson. [`App::troubles`] then says what is amiss in them.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or has no problem.
    pub fn learn_file(&mut self, path: &Path, now: Instant) -> Result<(), Error> {
        self.school.learn_file(path, now)?;
        self.show(Screen::Lesson);
        Ok(())
    }

    /// Has a club's visitor learn here. Their progress belongs to this name in this browser.
    pub fn receive_visitor(&mut self, browser: Token, name: &str) {
        self.school.seat_learner(Learner::visitor(&self.shell.library, browser, name));
        self.leave_empty_screen();
    }

    fn replay_mut(&mut self) -> Result<&mut OpenReplay, Error> {
        match (self.screen, &mut self.studies.open) {
            (Screen::Replay, Some(open)) => Ok(open),
            _ => Err(Error::OnlyOn(Screen::Replay)),
        }
    }

    fn shown_timeline(&self) -> Option<&Timeline> {
        let of_match = self.shown_match().map(|open| open.game.timeline());
        self.shown_replay().map(|open| open.replay.timeline()).or(of_match)
    }

    fn is_learning(&self) -> bool {
        matches!(
            self.screen,
            Screen::Course | Screen::Lesson | Screen::Problems | Screen::Progress | Screen::Class
        )
    }

    /// With no other replay open, the replay is of the match. The library is listed anew.
    fn open_screen(&mut self, screen: Screen) {
        if !self.can_open(screen) {
            return;
        }
        let games = &self.studies.games;
        match (screen, &self.play.open) {
            (Screen::Replay, Some(played)) if self.studies.open.is_none() => {
                self.studies.replay_match(played, &self.shell)
            }
            (Screen::Survey, _) if self.survey.is_none() => self.open_survey(Vec::new()),
            (Screen::Games, _)
                if games.sources().is_empty() && !games.is_of_search() || games.is_stale =>
            {
                _ = self.studies.list_games(games.sources().to_vec(), &self.shell)
            }
            _ => {}
        }
        self.school.is_practice_awaited = false;
        self.school.shown_pupil = None;
        self.show(screen);
    }

    /// Goes to the nearest screen, if what was on the open one has been closed.
    fn leave_empty_screen(&mut self) {
        match self.screen {
            Screen::Play if self.play.open.is_none() => self.show(Screen::NewGame),
            Screen::Replay if self.studies.open.is_none() => self.open_screen(Screen::Games),
            Screen::Lesson if self.school.lesson.is_none() => self.show(Screen::Course),
            _ => {}
        }
    }

    fn show(&mut self, screen: Screen) {
        if screen == Screen::Play {
            self.studies.open.take_if(|open| open.mirrors_match && !open.is_worked_on());
        }
        self.studies.pause();
        self.play.pending = None;
        self.play.resumable.take();
        self.school.follow_screen(screen, &self.shell);
        self.screen = screen;
    }
}
