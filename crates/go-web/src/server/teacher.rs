//! What the host does for a class: sees how it stands, builds problems, and sets and prints them.

use std::{ops::ControlFlow, path::Path, sync::Arc, time::Instant};

use go_app::{
    App, DecimalMark, Error, GameNumber, LessonCommand, Opened, PupilId, Purpose, Screen, Tool,
    UserAction,
};
use go_core::{NodeId, Size};
use go_library::{Kind, Listing, Token};
use go_session::{Command, Event, Seek};

use crate::{
    page::{Download, Notice, Page, Tone},
    request::{Request, Verb},
    server::{
        directory::{Game, GameId},
        lecture::Lectern,
        pages,
        site::Site,
        study::Subject,
    },
};

/// The editor lists so many of the host's latest studies.
const MOST_STUDIES: usize = 30;

/// Where the host's address leads.
pub(crate) enum Task {
    Class,
    /// The homework or the set of problems that has this name in an address.
    Trial(String),
    /// The editor, on the homework that has this name in an address.
    Edit(String),
    /// A finished game, to show to the class.
    Show(Arc<Game>),
    /// The pupil who has this key.
    Pupil(Token),
    /// The study of this name at this node, or else the one that was edited last.
    Editor {
        study: Option<String>,
        node: Option<NodeId>,
    },
}

/// What the host's last request has left to show.
pub(crate) struct Teacher {
    pub(crate) lectern: Lectern,
    /// The finished game that is open, in place of a study.
    game: Option<GameId>,
    studies: Vec<Listing>,
    notice: Option<Notice>,
    download: Option<Download>,
}

impl Task {
    pub(crate) fn begin(&self, app: &mut App, site: &Site) -> Option<()> {
        app.act(UserAction::Open(Screen::Class), Instant::now());
        let action = match self {
            Task::Class => return Some(()),
            Task::Edit(name) => UserAction::EditHomework(pages::lesson_in_address(app, name)),
            Task::Show(game) => {
                app.replay_shared(site.replay_of(game)?);
                UserAction::Seek(Seek::Start)
            }
            Task::Trial(name) => UserAction::TryLesson(pages::lesson_in_address(app, name)),
            Task::Pupil(key) => {
                let Some(pupil) = pupil_with(*key, app, site) else { return Some(()) };
                UserAction::ShowPupil(pupil)
            }
            Task::Editor { study, node } => {
                let named = study.as_ref().and_then(|name| {
                    studies(app).into_iter().map(|it| it.path).find(|it| GameId::of(it).0 == *name)
                });
                // After a restart, the draft is the study that was changed last, and is no finished game.
                let latest = || {
                    studies(app)
                        .into_iter()
                        .filter(|it| {
                            it.summary.as_ref().is_ok_and(|it| it.details.outcome().is_none())
                        })
                        .map(|it| it.path)
                        .max_by_key(|it| it.metadata().and_then(|it| it.modified()).ok())
                };
                let path = named.or(site.draft.borrow().clone()).or_else(latest);
                if path.is_none_or(|it| open_study(&it, app).is_err()) {
                    UserAction::NewStudy(Size::SMALL)
                } else if let Some(seek) = node.and_then(|it| way_to(it, app)) {
                    seek
                } else {
                    return Some(());
                }
            }
        };
        let update = app.act(action, Instant::now());
        (update.error().is_none() || !matches!(self, Task::Edit(_))).then_some(())
    }
}

impl Teacher {
    pub(crate) fn new(app: &App, subject: &Subject, lectern: Lectern) -> Teacher {
        let game = match subject {
            Subject::Teaching(Task::Show(game)) => Some(game.id.clone()),
            _ => None,
        };
        if game.is_some() {
            lectern.switch(true);
        }
        Teacher { lectern, game, studies: other_studies(app), notice: None, download: None }
    }

    pub(crate) fn take(&mut self, request: Request, app: &mut App, site: &Site) -> Vec<Event> {
        let mut events = Vec::new();
        if let Request::Comment { node, .. } = request {
            // A comment whose node has gone would be taken for another node's.
            let Some(seek) = way_to(NodeId(node), app) else { return events };
            if app.view().is_some_and(|view| view.node() != NodeId(node)) {
                app.act(seek, Instant::now());
            }
        }
        let done = match request {
            Request::Lecture { is_on } => {
                self.lectern.switch(is_on);
                Ok(None)
            }
            Request::Hand { pupil } => {
                self.lectern.hand_to(pupil);
                Ok(None)
            }
            Request::Print => self.print(app).map(|()| None),
            Request::Csv { half } => {
                let mark = if half.contains(',') { DecimalMark::Comma } else { DecimalMark::Point };
                self.offer("class.csv".into(), app.school().class_csv(mark, app.language()).into());
                Ok(None)
            }
            Request::Study { number } => self.return_to(number, app).map(|()| None),
            _ => action_of(request, app).map_or(Ok(None), |it| Ok(self.act(it, app, &mut events))),
        };
        self.notice = done.unwrap_or_else(|error| Some(trouble(&error, app)));
        if let (Some(open), None) = (app.shown_replay(), &self.game) {
            site.draft.send_replace(open.file().map(Into::into));
        }
        events
    }

    pub(crate) fn page(&self, app: &App, token: Token, site: &Site) -> Page {
        let board = match &self.game {
            Some(game) => pages::shown_game(app, token, game),
            None => pages::editor(app, token, &self.studies),
        };
        let mut page = board.unwrap_or_else(|| pages::school(app, token, site));
        page.notices.extend(
            app.unsaved().map(|(path, failure)| app.wording().save_failure(path, failure).into()),
        );
        page.notices.splice(..0, self.notice.clone());
        Page { download: self.download.clone(), ..page }
    }

    fn act(
        &mut self,
        action: UserAction,
        app: &mut App,
        events: &mut Vec<Event>,
    ) -> Option<Notice> {
        let is_news = matches!(action, UserAction::SetHomework(_) | UserAction::Confirm);
        let leaves_study = matches!(action, UserAction::NewStudy(_));
        if self.game.is_none() {
            app.treat_study_as_problems();
        }
        if matches!(action, UserAction::SelectTool(Tool::Stone(_)))
            && self.game.is_none()
            && let Some(open) = app.shown_replay()
        {
            app.act(UserAction::Seek(Seek::Node(open.replay().start_of_problem())), Instant::now());
        }
        let update = app.act(action, Instant::now());
        if leaves_study {
            self.studies = other_studies(app);
        }
        let news = update.news.clone().filter(|_| is_news);
        let news = news.map(|body| Notice::new(Tone::Good, String::new(), body));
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
        // A browser takes out of a name whatever its system forbids.
        let name = format!("{}.pdf", app.school().problems_to_print()?.title(app.language()));
        self.offer(name, app.school().worksheet(app.language())?);
        Ok(())
    }

    fn offer(&mut self, name: String, bytes: Vec<u8>) {
        let number = self.download.as_ref().map_or(0, |it| it.number + 1);
        self.download = Some(Download { number, name, bytes });
    }
}

fn open_study(path: &Path, app: &mut App) -> Result<(), Error> {
    app.replay(Opened::read(path, GameNumber::FIRST, Seek::Start)?);
    let first = app.shown_replay().map(|it| it.first_problem());
    app.act(UserAction::Seek(first.map_or(Seek::Start, Seek::Node)), Instant::now());
    Ok(())
}

/// There are none unless the editor is open, since finding them reads the whole library.
fn other_studies(app: &App) -> Vec<Listing> {
    let Some(open) = app.shown_replay() else { return Vec::new() };
    studies(app).into_iter().filter(|it| Some(&*it.path) != open.file()).collect()
}

fn studies(app: &App) -> Vec<Listing> {
    let mut studies = Vec::new();
    app.library().list(|listings| {
        studies.extend(listings.into_iter().filter(|it| it.kind == Kind::Study));
        if studies.len() < MOST_STUDIES {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    studies.truncate(MOST_STUDIES);
    studies
}

fn way_to(node: NodeId, app: &App) -> Option<UserAction> {
    let record = app.shown_replay()?.replay().timeline().record();
    record.contains(node).then_some(UserAction::Seek(Seek::Node(node)))
}

fn pupil_with(key: Token, app: &App, site: &Site) -> Option<PupilId> {
    app.school()
        .pupils(app.language())
        .into_iter()
        .map(|(id, _)| id)
        .find(|id| site.key_of(id) == Some(key))
}

fn trouble(error: &Error, app: &App) -> Notice {
    let body = go_words::sentences(&app.wording().error(error), "");
    Notice::new(Tone::Alert, String::new(), body)
}

fn action_of(request: Request, app: &App) -> Option<UserAction> {
    use UserAction as User;
    let replay = app.shown_replay().map(|it| it.replay());

    match (request, replay) {
        (Request::Comment { text, .. }, Some(_)) => Some(User::Fill(Purpose::Comment, text)),
        (Request::Place { point }, _) => Some(User::Command(Command::Place(point.parse().ok()?))),
        (Request::Enter { text, .. }, None) if let Some(set) = app.school().tried_homework() => {
            Some(User::RenameHomework(set.name().into(), text))
        }
        (Request::Enter { text, .. }, None) if app.school().is_trying() => {
            Some(User::SetHomework(text))
        }

        (Request::Act { verb: Verb::Start | Verb::End, .. }, None) => None,
        (Request::Seek { number }, None) => {
            Some(User::Lesson(LessonCommand::Go(number.saturating_add(1))))
        }
        (request, _) => request.action_in(app),
    }
}
