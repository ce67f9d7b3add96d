//! The course, replays and the host's teaching, which are one visitor's own. Each has a controller on a thread.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use go_app::{App, GuessTally, Language, Role, Screen, UserAction};
use go_core::MoveNumber;
use go_library::Token;
use go_session::{Event, Seek, Wake};

use crate::{
    page::Motion,
    parts::{Animator, open_lesson},
    request::Request,
    server::{
        directory::Game,
        lecture::Lectern,
        pages,
        site::Site,
        teacher::{Task, Teacher},
    },
};

/// Actions past this many are dropped.
const MOST_WAITING: usize = 100;

pub(crate) enum Subject {
    /// The contents, or a lesson at one of its steps.
    Course {
        browser: Token,
        learner: String,
        lesson: Option<String>,
        step: Option<usize>,
    },
    Replay {
        game: Arc<Game>,
        browser: Token,
        number: MoveNumber,
        manner: Manner,
    },
    Teaching(Task),
}

/// How a finished game is gone through.
pub(crate) enum Manner {
    Replay,
    Review,
    Guess(GuessTally),
}

pub(crate) enum Input {
    Asked(Request),
    Woken,
    /// Another page wants the editor.
    Displaced,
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
        screen: super::Screen,
    ) -> Option<Study> {
        let place = Arc::clone(&site.studies).try_acquire_owned().ok()?;
        let (sender, inputs) = mpsc::sync_channel(MOST_WAITING);
        let waker = sender.clone();
        let own = sender.clone();
        let wake = Wake::new(move || waker.try_send(Input::Woken).unwrap_or(()));
        let site = Arc::clone(site);
        let run = move || {
            let is_editor =
                matches!(subject, Subject::Teaching(Task::Editor { .. } | Task::Edit(_)));
            let desk = is_editor.then(|| site.desk.take(own.clone()));
            let mut app = match subject {
                Subject::Teaching(_) => site.resources.hosts_app(language),
                _ => site.resources.app(language),
            };
            app.on_wake(wake);
            app.set_role(subject.role());
            let is_open = begin(&mut app, &subject, &site).is_some();
            let mut teacher = Teacher::new(&app, &subject, Lectern::new(&site, own));
            let mut animator = Animator::new(site.effects.clone());
            let mut motion = Motion::default();
            let mut events = Vec::new();
            let mut is_stale = true;
            while !screen.is_closed() {
                if let Subject::Replay { browser, .. } = subject {
                    app.set_playing_elsewhere(site.directory.lock().is_playing_a_person(browser));
                }
                let update = app.poll(Instant::now());
                events.extend(update.events);
                if let Some(view) = app.view() {
                    animator.follow(&view, &events).play_on(&mut motion, true);
                }
                events.clear();
                // These two are looked at every second, and seldom have news.
                if std::mem::take(&mut is_stale)
                    || update.has_news
                    || app.school().is_preparing_practice()
                    || !matches!(app.screen(), Screen::Class | Screen::Course)
                {
                    let page = match &subject {
                        _ if !is_open => pages::refusal(
                            language,
                            language.web_refused(),
                            language.web_cannot_open(),
                        ),
                        Subject::Course { .. } => pages::school(&app, token, &site),
                        Subject::Teaching(_) => teacher.page(&app, token, &site),
                        Subject::Replay { game, .. }
                            if let Some(page) = pages::guessing(&app, token, &game.id) =>
                        {
                            page
                        }
                        Subject::Replay { game, .. } => pages::replay(&app, token, &game.id, &site),
                    };
                    let mut page = animator.staging(page, &motion);
                    if let Subject::Teaching(_) = subject {
                        teacher.lectern.show(&app, &mut page);
                    }
                    screen.send_replace(page);
                }
                let wait = app
                    .deadline()
                    .map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
                match inputs.recv_timeout(wait) {
                    Ok(Input::Asked(request)) if is_open => {
                        is_stale = true;
                        events = subject.take(request, &mut app, &mut teacher, &site);
                    }
                    Ok(Input::Displaced) => break,
                    _ => {}
                }
            }
            // The page was told that these had arrived.
            for input in inputs.try_iter() {
                if let Input::Asked(request) = input
                    && is_open
                {
                    subject.take(request, &mut app, &mut teacher, &site);
                }
            }
            drop((teacher, app, desk));
            // The screen is kept, or the page would connect again and take the editor back.
            screen.send_modify(|page| *page = pages::displaced(&page.address, language));
            while !screen.is_closed() && inputs.recv().is_ok() {}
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
    fn take(
        &self,
        request: Request,
        app: &mut App,
        teacher: &mut Teacher,
        site: &Site,
    ) -> Vec<Event> {
        if let Subject::Teaching(_) = self {
            return teacher.take(request, app, site);
        }
        request.action_in(app).map_or(Vec::new(), |action| app.act(action, Instant::now()).events)
    }

    fn role(&self) -> Role {
        match self {
            Subject::Course { .. } => Role::Pupil,
            Subject::Replay { .. } => Role::Reader,
            Subject::Teaching(_) => Role::Teacher,
        }
    }
}

fn begin(app: &mut App, subject: &Subject, site: &Site) -> Option<()> {
    let now = Instant::now();
    match subject {
        Subject::Course { browser, learner, lesson, step } => {
            app.receive_visitor(*browser, learner);
            app.act(UserAction::Open(Screen::Course), now);
            if let Some(name) = lesson {
                open_lesson(app, &pages::lesson_in_address(app, name), *step);
            }
        }
        Subject::Teaching(task) => task.begin(app, site)?,
        Subject::Replay { game, number, manner, .. } => {
            app.replay_shared(site.replay_of(game)?);
            app.act(UserAction::Seek(Seek::To(*number.min(&game.summary.moves))), now);
            match *manner {
                Manner::Replay => {}
                Manner::Review => _ = app.act(UserAction::ToggleReview, now),
                Manner::Guess(tally) => {
                    app.act(UserAction::GuessMoves, now);
                    // Past the last move, guessing begins afresh.
                    if app.view()?.number() == *number {
                        app.school_mut().take_up_guessing(tally);
                    }
                }
            }
        }
    }
    Some(())
}
