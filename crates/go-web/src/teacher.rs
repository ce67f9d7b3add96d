//! What the host does for a class: sees how it stands, builds problems, and sets and prints them.

use std::{ops::ControlFlow, path::Path, time::Instant};

use go_app::{App, Error, GameNumber, Opened, Screen, Tool, UserAction};
use go_core::{NodeId, Size};
use go_library::{Kind, Listing, Token};
use go_session::{Event, Seek, Study};
use go_tutor::{Course, LessonCommand, Marking};

use crate::{
    page::{Download, Notice, Page, Tone},
    pages,
    request::{Request, Verb},
    site::Site,
};

/// The editor lists so many of the host's latest studies.
const MOST_STUDIES: usize = 30;

/// Where the host's address leads.
pub(crate) enum Task {
    Class,
    /// The homework or the set of problems that has this name in an address.
    Trial(String),
    Editor,
}

/// What the host's last request has left to show.
pub(crate) struct Teacher {
    studies: Vec<Listing>,
    notice: Option<Notice>,
    download: Option<Download>,
}

impl Task {
    pub(crate) fn begin(&self, app: &mut App, site: &Site) {
        app.act(UserAction::Open(Screen::Class), Instant::now());
        let action = match self {
            Task::Class => return,
            Task::Trial(name) => {
                let mut lessons = app.homework().iter().chain(Course::built_in().lessons());
                let Some(lesson) = lessons.find(|it| pages::name_in_address(it) == *name) else {
                    return;
                };
                UserAction::TryLesson(lesson.name().into())
            }
            Task::Editor => {
                if site.draft.borrow().as_deref().is_some_and(|it| open_study(it, app).is_ok()) {
                    return;
                }
                UserAction::NewStudy(Size::SMALL)
            }
        };
        app.act(action, Instant::now());
    }
}

impl Teacher {
    pub(crate) fn new(app: &App) -> Teacher {
        Teacher { studies: other_studies(app), notice: None, download: None }
    }

    pub(crate) fn take(&mut self, request: Request, app: &mut App, site: &Site) -> Vec<Event> {
        let mut events = Vec::new();
        let done = match request {
            Request::Print => self.print(app).map(|()| None),
            Request::Study { number } => self.return_to(number, app).map(|()| None),
            _ => action_of(request, app).map_or(Ok(None), |it| Ok(self.act(it, app, &mut events))),
        };
        self.notice = done.unwrap_or_else(|error| Some(trouble(&error, app)));
        if let Some(open) = app.shown_replay() {
            site.draft.send_replace(open.file().map(Into::into));
        }
        events
    }

    pub(crate) fn page(&self, app: &App, token: Token) -> Page {
        let mut page = pages::teaching(app, token, &self.studies);
        page.notices.splice(..0, self.notice.clone());
        Page { download: self.download.clone(), ..page }
    }

    fn act(
        &mut self,
        action: UserAction,
        app: &mut App,
        events: &mut Vec<Event>,
    ) -> Option<Notice> {
        let is_news = matches!(action, UserAction::SetHomework(_));
        let leaves_study = matches!(action, UserAction::NewStudy(_));
        app.treat_study_as_problems();
        if let Some(start) = start_of_problem(app).filter(|_| sets_up_stones(&action, app)) {
            app.act(UserAction::Seek(Seek::Node(start)), Instant::now());
        }
        let update = app.act(action, Instant::now());
        if leaves_study {
            self.studies = other_studies(app);
        }
        let news = update.news.clone().filter(|_| is_news);
        let news = news.map(|body| Notice { tone: Tone::Good, title: String::new(), body });
        let notice = update.error().map(|it| trouble(it, app)).or(news);
        *events = update.events;
        notice
    }

    fn return_to(&mut self, number: usize, app: &mut App) -> Result<(), Error> {
        self.studies.get(number).map_or(Ok(()), |it| open_study(&it.path, app))?;
        self.studies = other_studies(app);
        Ok(())
    }

    fn print(&mut self, app: &App) -> Result<(), Error> {
        let number = self.download.as_ref().map_or(0, |it| it.number + 1);
        // A browser takes out of a name whatever its system forbids.
        let name = format!("{}.pdf", app.problems_to_print()?.title(app.language()));
        self.download = Some(Download { number, name, bytes: app.worksheet()? });
        Ok(())
    }
}

fn open_study(path: &Path, app: &mut App) -> Result<(), Error> {
    app.replay(Opened::read(path, GameNumber::FIRST, Seek::Start)?);
    let first = app.shown_replay().and_then(|it| pages::problems(it.replay()).first().copied());
    app.act(UserAction::Seek(first.map_or(Seek::Start, Seek::Node)), Instant::now());
    Ok(())
}

/// There are none unless the editor is open, since finding them reads the whole library.
fn other_studies(app: &App) -> Vec<Listing> {
    let Some(open) = app.shown_replay() else { return Vec::new() };
    let mut studies = Vec::new();
    app.library().list(|listings| {
        let is_other = |it: &Listing| it.kind == Kind::Study && Some(&*it.path) != open.file();
        studies.extend(listings.into_iter().filter(is_other));
        if studies.len() < MOST_STUDIES {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    studies.truncate(MOST_STUDIES);
    studies
}

fn start_of_problem(app: &App) -> Option<NodeId> {
    let replay = app.shown_replay()?.replay();
    pages::problem_of(replay.timeline().record(), replay.view().node())
}

/// Stones belong to the problem. Set up after a move, they would be missing when it is solved.
fn sets_up_stones(action: &UserAction, app: &App) -> bool {
    let holds_stone = app.shown_replay().is_some_and(|it| matches!(it.tool(), Tool::Stone(_)));
    matches!(action, UserAction::SelectTool(Tool::Stone(_)) | UserAction::Study(Study::Turn(_)))
        || holds_stone && matches!(action, UserAction::Click(_))
}

fn trouble(error: &Error, app: &App) -> Notice {
    let body = go_words::sentences(&app.wording().error(error), "");
    Notice { tone: Tone::Alert, title: String::new(), body }
}

/// The page has one place to type in, which takes a comment in the editor and a name after it.
fn action_of(request: Request, app: &App) -> Option<UserAction> {
    use UserAction as User;
    let replay = app.shown_replay().map(|it| it.replay());
    match (request, replay) {
        (Request::Say { text }, Some(replay)) => {
            let marking = Marking::of(replay.view().comment());
            let text = marking.map_or(text.clone(), |it| go_tutor::marked(&text, it));
            Some(User::Study(Study::CommentFurther(text)))
        }
        (Request::Say { text }, None) => Some(User::SetHomework(text)),
        (Request::Line { node }, Some(replay)) => Some(NodeId(node))
            .filter(|&it| replay.timeline().record().contains(it))
            .map(|it| User::Seek(Seek::Node(it))),
        (Request::Seek { number }, None) => {
            Some(User::Lesson(LessonCommand::Go(number.saturating_add(1))))
        }
        (Request::Act { verb: Verb::Back, .. }, None) => Some(User::Lesson(LessonCommand::Back)),
        (Request::Act { verb: Verb::Next, .. }, None) => Some(User::Lesson(LessonCommand::Next)),
        (Request::Act { verb: Verb::Start | Verb::End, .. }, None) => None,
        (Request::Withdraw, _) => {
            Some(User::RemoveHomework(app.shown_lesson()?.lesson().name().into()))
        }
        // A click anywhere else would start a game.
        (request, _) => request.action().map(|it| it.0).filter(|it| {
            matches!(it, User::Click(_) | User::Command(_) | User::Seek(_)) && app.view().is_some()
                || matches!(it, User::Study(_) | User::SelectTool(_) | User::MarkLine(_))
                || matches!(it, User::NewStudy(_) | User::NewProblem | User::TryProblems)
                || matches!(it, User::Lesson(_) | User::Open(_) | User::Confirm | User::Cancel)
        }),
    }
}
