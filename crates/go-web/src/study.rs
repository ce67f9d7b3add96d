//! The course, replays and the host's teaching, which are one visitor's own. Each has a controller on a thread.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use go_app::{App, GameNumber, Language, Screen, UserAction};
use go_core::{MoveNumber, Timeline};
use go_library::{GameFile, Token};
use go_session::{Seek, Wake};
use go_tutor::LessonCommand;

use crate::{
    directory::Game,
    messages::Messages,
    page::{self, Motion, Page},
    pages::{self, Animator},
    request::Request,
    site::Site,
    teacher::{Task, Teacher},
};

/// Actions past this many are dropped.
const MOST_WAITING: usize = 100;
/// The class is read again so often while the host looks at it, since pupils work meanwhile.
const CLASS_REFRESH: Duration = Duration::from_secs(4);

pub(crate) enum Subject {
    /// The contents, or a lesson at one of its steps.
    Course {
        learner: String,
        lesson: Option<String>,
        step: Option<usize>,
    },
    Replay {
        game: Arc<Game>,
        browser: Token,
        number: MoveNumber,
        shows_review: bool,
    },
    Teaching(Task),
}

enum Input {
    Asked(Request),
    Woken,
}

/// It ends when this is dropped.
pub(crate) struct Study(mpsc::SyncSender<Input>);

impl Study {
    /// There is none if the server has too many.
    pub(crate) fn open(
        site: &Arc<Site>,
        subject: Subject,
        token: Token,
        language: Language,
        screen: page::Screen,
    ) -> Option<Study> {
        let place = Arc::clone(&site.studies).try_acquire_owned().ok()?;
        let (sender, inputs) = mpsc::sync_channel(MOST_WAITING);
        let waker = sender.clone();
        let wake = Wake::new(move || waker.try_send(Input::Woken).unwrap_or(()));
        let site = Arc::clone(site);
        let run = move || {
            let mut app = match subject {
                Subject::Teaching(_) => site.resources.hosts_app(language),
                _ => site.resources.app(language),
            };
            app.on_wake(wake);
            let is_open = begin(&mut app, &subject, &site).is_some();
            let mut teacher = Teacher::new(&app);
            let mut animator = Animator::new(Arc::clone(&site.effect));
            let mut motion = Motion::default();
            let mut events = Vec::new();
            while !screen.is_closed() {
                let may_judge = subject.may_judge(&site);
                if !may_judge {
                    put_judges_away(&mut app);
                }
                events.extend(app.poll(Instant::now()).events);
                if let Some(view) = app.view() {
                    animator.follow(&view, &events).play_on(&mut motion, true);
                }
                events.clear();
                let page = match &subject {
                    _ if !is_open => {
                        pages::refusal(language, language.web_refused(), language.web_cannot_open())
                    }
                    Subject::Course { .. } => pages::course(&app, token),
                    Subject::Teaching(_) => teacher.page(&app, token),
                    Subject::Replay { game, .. } if let Some(session) = app.shown_lesson() => {
                        pages::guessing(&app, session, format!("{token}/replay/{}", game.id.0))
                    }
                    Subject::Replay { game, .. } => pages::replay(&app, token, &game.id, may_judge),
                };
                screen.send_replace(Page { motion: motion.clone(), ..page });
                let is_class = app.screen() == Screen::Class;
                let wait = app.deadline().map(|due| due.saturating_duration_since(Instant::now()));
                let wait = wait.or(is_class.then_some(CLASS_REFRESH)).unwrap_or(Duration::MAX);
                let Ok(Input::Asked(request)) = inputs.recv_timeout(wait) else {
                    if is_class {
                        app.act(UserAction::Open(Screen::Class), Instant::now());
                    }
                    continue;
                };
                if let Subject::Teaching(_) = subject {
                    events = teacher.take(request, &mut app, &site);
                } else if let Some((action, _)) = request.action()
                    && is_open
                    && subject.allows(&action)
                {
                    events = app.act(action, Instant::now()).events;
                }
            }
            drop(place);
        };
        thread::Builder::new().name("study".into()).spawn(run).ok()?;
        Some(Study(sender))
    }

    pub(crate) fn take(&self, request: Request) {
        self.0.try_send(Input::Asked(request)).ok();
    }
}

impl Drop for Study {
    /// Its screen must have been closed by now, which is what the thread then finds.
    fn drop(&mut self) {
        self.0.try_send(Input::Woken).ok();
    }
}

impl Subject {
    /// A position from a game in progress could be set up in any replay.
    fn may_judge(&self, site: &Site) -> bool {
        let Subject::Replay { browser, .. } = self else { return true };
        !site.directory.lock().is_playing_a_person(*browser)
    }

    fn allows(&self, action: &UserAction) -> bool {
        use UserAction::*;
        match self {
            Subject::Course { .. } => {
                matches!(action, Click(_) | Lesson(_) | ContinueCourse | Practise)
            }
            Subject::Teaching(_) => false,
            Subject::Replay { .. } => {
                matches!(action, Click(_) | Seek(_) | Command(_) | ToggleReview | ToggleOwnership)
                    || matches!(action, GuessMoves | Lesson(_) | Open(Screen::Replay))
            }
        }
    }
}

fn begin(app: &mut App, subject: &Subject, site: &Site) -> Option<()> {
    let mut actions = Vec::new();
    match subject {
        Subject::Course { learner, lesson, step } => {
            actions.push(UserAction::ChooseLearner(learner.clone()));
            actions.push(UserAction::Open(Screen::Course));
            actions.extend(lesson.as_deref().map(|name| {
                let homework = app.homework().iter().find(|it| pages::name_in_address(it) == name);
                match name {
                    "practise" => UserAction::Practise,
                    "progress" => UserAction::Open(Screen::Progress),
                    _ => UserAction::OpenLesson(homework.map_or(name, |it| it.name()).into()),
                }
            }));
            actions.extend(step.map(|step| UserAction::Lesson(LessonCommand::Go(step))));
        }
        Subject::Teaching(task) => task.begin(app, site),
        Subject::Replay { game, number, shows_review, .. } => {
            let recorded = || Some(GameFile::open(&game.path, GameNumber::FIRST).ok()?.timeline);
            app.replay_unrecorded(game.ending.clone().map(Timeline::new).or_else(recorded)?);
            actions.push(UserAction::Seek(Seek::To(*number.min(&game.summary.moves))));
            actions.extend(shows_review.then_some(UserAction::ToggleReview));
        }
    }
    actions.into_iter().for_each(|action| _ = app.act(action, Instant::now()));
    Some(())
}

fn put_judges_away(app: &mut App) {
    let review =
        app.shown_replay().and_then(|open| open.review()).map(|_| UserAction::ToggleReview);
    let ownership = app.shows_ownership().then_some(UserAction::ToggleOwnership);
    let guessing = app.shown_lesson().map(|_| UserAction::Open(Screen::Replay));
    review
        .into_iter()
        .chain(ownership)
        .chain(guessing)
        .for_each(|action| _ = app.act(action, Instant::now()));
}
