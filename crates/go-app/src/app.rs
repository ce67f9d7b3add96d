mod acting;
mod analysing;
mod assigning;
mod browsing;
mod confirming;
mod correcting;

mod crediting;
mod describing;
mod filling;
mod inviting;
mod judging;
mod keeping;
mod learning;
mod network;
mod offers;
mod playing;
mod pointing;
mod polling;
mod practising;
mod reviewing;
mod schooling;
mod settings;
mod studying;
mod teaching;
mod toolbox;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, OnceLock},
    time::{Duration, Instant},
};

use go_core::Point;
use go_library::{Library, Listing, Warning, Writer};
use go_motion::{ArcToLid, CaptureEffect};
use go_session::{View, Wake};

use go_words::Language;

pub(crate) use self::{analysing::RunningAnalysis, offers::offer, reviewing::RunningReview};
pub use self::{
    confirming::{Confirmation, ConfirmationKind},
    offers::{Emphasis, Offer},
    polling::Update,
};
pub use self::{filling::Purpose, toolbox::Toolbox};
use self::{
    judging::{Judges, OwnershipOverlay},
    learning::OpenLesson,
    network::NetworkChoice,
    playing::PendingMatch,
    practising::MistakeSearch,
};
use crate::{
    Engines, Exporting, GameList, Gateway, Learner, Notice, OpenMatch, OpenReplay, PupilId, Role,
    Settings, UserAction, Wording, class::Class, homework::Homework, lineup::AddedOpponent,
    settings::Fault,
};

/// Long enough for a person's own stone to settle before the computer replies.
const MOVE_DELAY: Duration = Duration::from_millis(500);

/// What a front end has open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The choices before a game.
    NewGame,
    /// A match.
    Play,
    /// A replay.
    Replay,
    /// A list of games.
    Games,
    /// The contents of the course.
    Course,
    /// A lesson, or a set of problems.
    Lesson,
    /// The settings.
    Settings,
    /// The first choice: to learn, play, go on or replay.
    Home,
    /// How the learner is getting on.
    Progress,
    /// Who has done what, for a teacher.
    Class,
}

impl Screen {
    /// Whether its [`Page`](crate::Page) takes the place of the board.
    pub fn replaces_board(self) -> bool {
        match self {
            Screen::Games | Screen::Course | Screen::Progress | Screen::Class => true,
            Screen::Home
            | Screen::NewGame
            | Screen::Settings
            | Screen::Play
            | Screen::Replay
            | Screen::Lesson => false,
        }
    }
}

/// How a front end talks to a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEndKind {
    /// It prints one thing after another, and asks nothing. An action that would lose work is
    /// refused, and the app waits for the coach and for an engine to start.
    #[default]
    Plain,
    /// It keeps a screen up to date. It shows each [`Confirmation`], the computer's moves are
    /// paced so that they can be seen, and no call waits.
    Interactive,
}

/// The controller that every front end drives. A match, a replay and a lesson each stay open behind
/// the other screens until another replaces them.
#[derive(Debug)]
pub struct App {
    library: Library,
    language: Language,
    screen: Screen,
    open_match: Option<OpenMatch>,
    open_replay: Option<OpenReplay>,
    open_lesson: Option<OpenLesson>,
    pending_match: Option<PendingMatch>,
    games: GameList,
    /// These are read from the disk when they are first needed.
    learner: OnceLock<Learner>,
    resumable: OnceLock<Option<Listing>>,
    other_learners: OnceLock<Vec<String>>,
    homework: OnceLock<Homework>,
    class: OnceLock<Class>,
    /// When the files of the class are next looked at.
    class_due: Option<Instant>,
    shown_pupil: Option<PupilId>,
    mistake_search: Option<MistakeSearch>,
    is_practice_awaited: bool,

    settings: Settings,
    /// The settings as they last were when nothing was waiting to be written.
    saved_settings: Settings,
    settings_writer: Writer,
    /// How many files were behind, and what a starting engine had said, when the front end last heard.
    last_heard: (usize, Option<String>),
    export: Option<(Exporting, PathBuf)>,
    settings_faults: Vec<Fault>,
    opponent_name: String,
    confirmation: Option<Confirmation>,
    cursor: Option<Point>,
    overlay: Option<OwnershipOverlay>,
    role: Role,
    front_end: FrontEndKind,
    move_delay: Duration,
    is_visible: bool,
    /// Whether the person plays someone in another app.
    is_playing_elsewhere: bool,
    /// This is set late, since a game may be opened before its front end exists.
    wake: Arc<Mutex<Wake>>,
    effect: Arc<dyn CaptureEffect>,
    added: Vec<AddedOpponent>,
    engines: Engines,
    network: NetworkChoice,
    judges: Judges,
    gateway: Option<Arc<dyn Gateway>>,
}

impl App {
    /// An app on the new-game screen. It takes every setting but the language from the library.
    pub fn new(library: Library, language: Language) -> App {
        let (settings, settings_faults) = Settings::load(&library);
        App {
            library,
            language,
            screen: Screen::NewGame,
            open_match: None,
            open_replay: None,
            open_lesson: None,
            pending_match: None,
            games: GameList::default(),
            learner: OnceLock::new(),
            resumable: OnceLock::new(),
            homework: OnceLock::new(),
            class: OnceLock::new(),
            mistake_search: None,
            is_practice_awaited: false,
            other_learners: OnceLock::new(),
            class_due: None,
            shown_pupil: None,
            saved_settings: settings.clone(),
            settings_writer: Writer::default(),
            last_heard: (0, None),
            export: None,
            settings,
            settings_faults,
            opponent_name: String::new(),
            confirmation: None,
            cursor: None,
            overlay: None,
            front_end: FrontEndKind::Plain,
            role: Role::Owner,
            move_delay: Duration::ZERO,
            is_visible: true,
            is_playing_elsewhere: false,
            wake: Arc::default(),
            effect: Arc::new(ArcToLid),
            added: Vec::new(),
            engines: Engines::default(),
            network: NetworkChoice::default(),
            judges: Judges::default(),
            gateway: None,
        }
    }

    /// Tells the app what kind of front end drives it.
    pub fn set_front_end(&mut self, kind: FrontEndKind) {
        self.front_end = kind;
        if kind == FrontEndKind::Interactive {
            let wake = self.wake();
            self.engines.startup.listen(move |_| wake.call());
        }
        self.set_move_delay(if kind == FrontEndKind::Plain { Duration::ZERO } else { MOVE_DELAY });
    }

    /// From now on, refuses each action that this role may not take.
    pub fn set_role(&mut self, role: Role) {
        self.role = role;
    }

    /// Whether its role may take an action on the open screen.
    pub fn allows(&self, action: &UserAction) -> bool {
        self.role.allows(&self.meaning_of(action.clone()))
    }

    /// Tells the app whether the screen can be seen. While it cannot, the clocks stand still.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
    }

    /// Where games, settings and progress are kept.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The language that the app speaks.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Words in the app's language.
    pub fn wording(&self) -> Wording {
        Wording::new(self.language)
    }

    /// How captures are shown.
    pub fn capture_effect(&self) -> Arc<dyn CaptureEffect> {
        Arc::clone(&self.effect)
    }

    /// Shows captures another way, in each front end that starts from now on and in exported
    /// animations.
    pub fn set_capture_effect(&mut self, effect: impl CaptureEffect + 'static) {
        self.effect = Arc::new(effect);
    }

    /// The open screen.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Whether `screen` has anything to show.
    pub fn can_open(&self, screen: Screen) -> bool {
        match screen {
            Screen::Lesson => self.open_lesson.is_some(),
            Screen::Play => self.open_match.is_some(),
            Screen::Replay => self.open_match.is_some() || self.open_replay.is_some(),
            _ => true,
        }
    }

    /// The match, if it is on the screen.
    pub fn shown_match(&self) -> Option<&OpenMatch> {
        self.open_match.as_ref().filter(|_| self.screen == Screen::Play)
    }

    /// The replay, if it is on the screen.
    pub fn shown_replay(&self) -> Option<&OpenReplay> {
        self.open_replay.as_ref().filter(|_| self.screen == Screen::Replay)
    }

    /// The match, the replay or the exercise that is on the screen.
    pub fn view(&self) -> Option<View<'_>> {
        match self.screen {
            Screen::Lesson => Some(self.shown_lesson()?.exercise().view()),
            Screen::Replay => Some(self.shown_replay()?.replay.view()),
            _ => Some(self.shown_match()?.game.view()),
        }
    }

    /// What was amiss in the file of the game on the screen, until something next happens in it.
    pub fn warnings(&self) -> &[Warning] {
        match (self.screen, &self.open_match, &self.open_replay, &self.open_lesson) {
            (Screen::Play, Some(open), ..) if open.last_event.is_none() => &open.warnings,
            (Screen::Replay, _, Some(open), _) => &open.warnings,
            (Screen::Lesson, .., Some(open)) => open.file.as_ref().map_or(&[], |it| &it.warnings),
            _ => &[],
        }
    }

    /// What to tell the person now: what just happened, or else what to do. A lesson has words of
    /// its own, so there it only says why an answer was refused.
    pub fn notice(&self) -> Option<Notice> {
        match self.screen {
            Screen::Lesson => Some(self.wording().refusal(&self.open_lesson.as_ref()?.refusal?)),
            Screen::Replay => Some(self.shown_replay()?.notice(self.wording())),
            _ => Some(self.perspective()?.notice()),
        }
    }

    fn set_move_delay(&mut self, delay: Duration) {
        self.move_delay = delay;
        self.open_match.iter_mut().for_each(|open| open.game.set_pause(delay));
        self.open_lesson.iter_mut().for_each(|open| open.session.set_pause(delay));
    }

    /// With no other replay open, the replay is of the match. The library is listed anew.
    fn open_screen(&mut self, screen: Screen) {
        match screen {
            Screen::Replay if self.open_replay.is_none() => self.open_replay_of_match(),
            Screen::Games if self.games.sources().is_empty() || self.games.is_stale => {
                self.list_games(self.games.sources().to_vec())
            }
            _ if self.can_open(screen) => self.show(screen),
            _ => {}
        }
    }

    fn show(&mut self, screen: Screen) {
        let goes_stale = |open: &mut OpenReplay| open.mirrors_match && !open.is_worked_on();
        self.open_replay.take_if(|open| screen == Screen::Play && goes_stale(open));
        self.open_replay.iter_mut().for_each(|open| open.replay.pause());
        self.screen = screen;
        self.pending_match = None;
        self.is_practice_awaited = false;
        self.resumable.take();
        self.other_learners.take();
        self.refresh_homework();
        self.class.take();
        self.shown_pupil = None;
    }
}
