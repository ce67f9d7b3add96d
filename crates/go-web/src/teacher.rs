//! What the host does for a class: sees how it stands, builds problems, and sets and prints them.

use std::time::Instant;

use go_app::{App, Error, GameNumber, Opened, Screen, UserAction};
use go_core::{NodeId, Size};
use go_library::Token;
use go_session::{Event, Seek, Study};
use go_tutor::{Course, Marking};

use crate::{
    page::{Download, Notice, Page, Tone},
    pages,
    request::Request,
    site::Site,
};

/// Where the host's address leads.
pub(crate) enum Task {
    Class,
    /// The homework or the set of problems that has this name in an address.
    Trial(String),
    Editor,
}

/// What the host's last request has left to show.
#[derive(Default)]
pub(crate) struct Teacher {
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
                let read = |path: &_| Opened::read(path, GameNumber::FIRST, Seek::Start).ok();
                match site.draft.borrow().as_deref().and_then(read) {
                    Some(draft) => return app.replay(draft),
                    None => UserAction::NewStudy(Size::SMALL),
                }
            }
        };
        app.act(action, Instant::now());
    }
}

impl Teacher {
    pub(crate) fn take(&mut self, request: Request, app: &mut App, site: &Site) -> Vec<Event> {
        self.notice = None;
        if request == Request::Print {
            self.print(app);
        }
        let Some(action) = action_of(request, app) else { return Vec::new() };
        let is_news = matches!(action, UserAction::SetHomework(_));
        let update = app.act(action, Instant::now());
        let news = update.news.clone().filter(|_| is_news);
        self.notice = update
            .error()
            .map(|it| trouble(it, app))
            .or_else(|| news.map(|body| Notice { tone: Tone::Good, title: String::new(), body }));
        if let Some(open) = app.shown_replay() {
            site.draft.send_replace(open.recording().map(Into::into));
        }
        update.events
    }

    pub(crate) fn page(&self, app: &App, token: Token) -> Page {
        let mut page = pages::teaching(app, token);
        page.notices.splice(..0, self.notice.clone());
        Page { download: self.download.clone(), ..page }
    }

    fn print(&mut self, app: &App) {
        let number = self.download.as_ref().map_or(0, |it| it.number + 1);
        match app.worksheet() {
            Ok(bytes) => self.download = Some(Download { number, name: "worksheet.pdf", bytes }),
            Err(error) => self.notice = Some(trouble(&error, app)),
        }
    }
}

fn trouble(error: &Error, app: &App) -> Notice {
    let body = go_words::sentences(&app.wording().error(error), "");
    Notice { tone: Tone::Alert, title: String::new(), body }
}

/// The page has one line to type in, which takes a comment in the editor and a name after it.
fn action_of(request: Request, app: &App) -> Option<UserAction> {
    use UserAction as User;
    let replay = app.shown_replay().map(|it| it.replay());
    match (request, replay) {
        (Request::Say { text }, Some(replay)) => {
            let marking = Marking::of(replay.view().comment());
            let text = marking.map_or(text.clone(), |it| go_tutor::marked(&text, it));
            Some(User::Study(Study::Comment(text)))
        }
        (Request::Say { text }, None) => Some(User::SetHomework(text)),
        (Request::Line { node }, Some(replay)) => Some(NodeId(node))
            .filter(|&it| replay.timeline().record().contains(it))
            .map(|it| User::Seek(Seek::Node(it))),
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
