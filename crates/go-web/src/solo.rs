//! One person's whole Weiqi behind a page, with no server. It runs in a browser's worker, where the
//! library's files are in [memory](go_library::memory).

mod address;
mod games;
mod link;
mod opening;
mod replay;
mod screen;
mod sheets;

use std::{cell::RefCell, path::PathBuf, sync::Arc, time::Duration};

use go_app::{
    App, Control, Export, Language, Library, Medium, Remote, Screen, Tone, Tool, Update,
    UserAction, go_tutor::Course,
};
use go_core::NodeId;
use go_library::{Format, memory};
use go_session::{Event, Seek, Study, Wake};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use self::sheets::SheetKind;
use crate::{
    page::{Motion, Notice, Sent},
    parts::Animator,
    request::Request,
};

/// The library's folder. Files that the person has opened lie beside it.
const HOME: &str = "library";
/// The names of the packed files that are fetched when they are needed. A language's tag follows its.
const COLLECTION: &str = "collection";
const LANGUAGE: &str = "language-";

/// The controller of the static site. It is given a page's requests, and makes its messages.
#[derive(Debug)]
pub struct Solo {
    app: App,
    /// The site's own, which links start with.
    url: String,
    /// What follows its `#`. A screen that has no address keeps the last one.
    address: String,
    sheet: Option<SheetKind>,
    is_editing: bool,
    is_first_visit: bool,
    /// How many pages of the list of games come before the shown one.
    pages_turned: usize,
    /// What came of the last action.
    message: Option<Notice>,
    device: Device,
    animator: Animator,
    motion: Motion,
    /// The actions and controls of the last page, which requests refer to.
    offered: RefCell<Vec<UserAction>>,
    controls: Vec<Control>,
    sent: Sent,
    parcels: Vec<Parcel>,
}

/// A file for the browser to save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    /// Its name, whose ending says what it is.
    pub name: String,
    /// Its content, or else the recording that a picture is still to be drawn from.
    pub bytes: Vec<u8>,
    /// The node that such a picture shows.
    pub node: Option<NodeId>,
}

/// A request that no server takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wish {
    Sheet(Option<SheetKind>),
    Edit(bool),
    TurnTo(usize),
    Select(usize),
    /// Saves the game as a file with this ending.
    Export(String),
    Paste(String),
    Storage(Storage),
    Network(Network),
    /// Something in the browser has failed, and has been started again.
    Crashed(String),
    /// The picture of this name has been made.
    Saved(String),
    /// A picture could not be made, for this reason.
    Failed(String),
    NoClipboard,
}

#[derive(Clone, Copy, Debug, Default)]
struct Device {
    storage: Storage,
    network: Network,
}

/// How well the browser keeps what it is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Storage {
    #[default]
    Lasting,
    /// It has made no promise, and a private window makes none.
    Unpromised,
    Failing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Network {
    #[default]
    Unawaited,
    /// Something waits for it, and so many percent of it are here.
    Awaited(u8),
    /// This device cannot run it.
    Unusable,
}

impl Solo {
    /// `url` is the site's. `wake` is called when there is something to [poll](Solo::poll) for.
    pub fn new(url: &str, remote: Arc<dyn Remote>, wake: Wake) -> Solo {
        let mut app = App::in_browser(Library::at(HOME), remote);
        app.on_wake(wake);
        app.play_overture();
        app.act(UserAction::Open(Screen::Home), Instant::now());
        Solo {
            is_first_visit: app.library().is_unused(),
            animator: Animator::new(app.effects()),
            app,
            url: url.into(),
            address: String::new(),
            sheet: None,
            is_editing: false,
            pages_turned: 0,
            message: None,
            device: Device::default(),
            motion: Motion::default(),
            offered: RefCell::default(),
            controls: Vec::new(),
            sent: Sent::default(),
            parcels: Vec::new(),
        }
    }

    /// The language of its next page.
    pub fn language(&self) -> Language {
        self.app.language()
    }

    /// The name of a packed file of the site's that must be [supplied](Solo::supply) before the next page, and
    /// before any request if `is_bound_for_course`. A newcomer's first lesson waits for no problems.
    pub fn missing_file(&self, is_bound_for_course: bool) -> Option<String> {
        if !self.language().is_at_hand() {
            return Some(format!("{LANGUAGE}{}", self.language().tag()));
        }
        let is_needed =
            is_bound_for_course || !self.is_first_visit || self.app.screen().replaces_board();
        (is_needed && Course::lacks_collection()).then(|| COLLECTION.into())
    }

    /// Takes the text of such a file.
    pub fn supply(&self, name: &str, text: String) {
        match name.strip_prefix(LANGUAGE).and_then(Language::from_tag) {
            Some(language) => language.supply(&text),
            None => Course::supply_collection(text),
        }
    }

    /// Takes in the files that another tab has stored. If one is a game that is open here, that is
    /// opened anew, and this returns true.
    pub fn follow(&mut self, files: Vec<(PathBuf, Option<memory::Stored>)>) -> bool {
        let is_outdated = files.iter().any(|(path, _)| self.app.has_open(path));
        // A recording that is closed writes itself out, so that must come before the file changes.
        if is_outdated {
            self.app.close_games();
        }
        for (path, stored) in files {
            memory::load(path, stored);
        }
        if is_outdated {
            let address = std::mem::take(&mut self.address);
            self.go_to(&address);
        }
        is_outdated
    }

    /// Does what a page asks for. A message that is not understood does nothing.
    pub fn take(&mut self, message: &str) {
        let Ok(request) = serde_json::from_str::<Request>(message) else { return };
        match request {
            Request::Visit(hello) => {
                self.app.set_visible(!hello.is_hidden);
                self.go_to(&hello.address);
            }
            Request::Hide { is_hidden } => self.app.set_visible(!is_hidden),
            Request::Solo { wish } => self.grant(wish),
            Request::Comment { text, node } => self.comment(NodeId(node), text),
            Request::Enter { text, .. } if self.app.screen() == Screen::Games => {
                self.act(UserAction::Search(text))
            }
            Request::Enter { text, control } => {
                if let Some(control) = self.controls.get(control) {
                    self.act(control.action(&text));
                }
            }
            Request::Choose { .. } => {
                let chosen =
                    self.offered.get_mut().iter().find(|it| Request::choosing(it) == request);
                if let Some(action) = chosen.cloned() {
                    self.act(action);
                }
            }
            _ => {
                if let Some((action, _)) = request.action() {
                    self.act(action);
                }
            }
        }
    }

    /// Takes in whatever has happened meanwhile.
    pub fn poll(&mut self) {
        let update = self.app.poll(Instant::now());
        self.note(update);
    }

    /// How soon [`Solo::poll`] is due, if nothing wakes it before.
    pub fn patience(&self) -> Option<Duration> {
        Some(self.app.deadline()?.saturating_duration_since(Instant::now()))
    }

    /// The parts of the page that have changed, as JSON. Whatever has been written must be stored first.
    pub fn changes(&mut self) -> Option<String> {
        let page = self.page();
        self.sent.changes(page)
    }

    /// The next file that the person has asked for.
    pub fn take_parcel(&mut self) -> Option<Parcel> {
        self.parcels.pop()
    }

    fn grant(&mut self, wish: Wish) {
        let words = self.language();
        match wish {
            Wish::Sheet(sheet) => self.sheet = sheet,
            Wish::Edit(is_editing) => {
                self.act(UserAction::SelectTool(Tool::Move));
                self.is_editing = is_editing;
            }
            Wish::TurnTo(pages) => self.pages_turned = pages,
            Wish::Select(index) => {
                self.act(UserAction::SelectGame(index));
                self.sheet = Some(SheetKind::Game);
            }
            Wish::Export(ending) => {
                self.sheet = None;
                let parcel = self.parcel(&ending);
                let is_to_draw = parcel.as_ref().is_some_and(|it| it.node.is_some());
                self.message = is_to_draw
                    .then(|| Notice::new(Tone::Notable, words.export_running(), String::new()));
                self.parcels.extend(parcel);
            }
            Wish::Paste(text) => self.act(UserAction::Paste(text)),
            Wish::Storage(storage) => self.device.storage = storage,
            Wish::Network(network) => self.device.network = network,
            Wish::Crashed(cause) => {
                self.message = Some(Notice::new(
                    Tone::Alert,
                    words.site_crashed(),
                    words.site_crashed_advice(&go_words::shortened(&cause, 160.0)),
                ))
            }
            Wish::Failed(cause) => self.message = Some(Notice::alert(go_words::printable(&cause))),
            Wish::Saved(name) => {
                self.message =
                    Some(Notice::new(Tone::Good, String::new(), words.exported_to(name.as_ref())))
            }
            Wish::NoClipboard => self.message = Some(Notice::alert(words.no_clipboard())),
        }
    }

    fn act(&mut self, action: UserAction) {
        if !matches!(
            action,
            UserAction::SetAid(..) | UserAction::Fill(..) | UserAction::ChangeSpeed(_)
        ) {
            self.sheet = None;
        }
        if matches!(action, UserAction::Search(_) | UserAction::Open(_) | UserAction::ListGames(_))
        {
            self.pages_turned = 0;
        }
        self.message = None;
        let update = self.app.act(action.clone(), Instant::now());
        if let UserAction::ExportEverything(path) = action
            && let Some(bytes) = memory::remove(&path)
        {
            self.parcels.push(Parcel { name: path.display().to_string(), bytes, node: None });
        }
        self.note(update);
    }

    fn note(&mut self, update: Update) {
        if let Some(error) = update.error() {
            self.message =
                Some(Notice::alert(go_words::sentences(&self.app.wording().error(error), "")));
        } else if let Some(news) = update.news {
            self.message = Some(Notice::new(Tone::Good, String::new(), news));
        }
        self.is_editing &= self.app.screen() == Screen::Replay;
        self.is_editing |= self.app.shown_replay().is_some_and(|it| *it.tool() != Tool::Move);
        self.animate(&update.events);
    }

    fn animate(&mut self, events: &[Event]) {
        let Some(view) = self.app.view().or(self.app.overture()) else {
            self.animator = Animator::new(self.app.effects());
            return;
        };
        let before = self.motion.number;
        self.animator.follow(&view, events).play_on(&mut self.motion, true);
        if self.motion.number != before
            && let Some(rate) = self.app.settings().animation.rate()
        {
            self.motion.hasten(rate);
        }
    }

    /// What has been typed may arrive after the replay has moved on.
    fn comment(&mut self, node: NodeId, text: String) {
        let Some(open) = self.app.shown_replay() else { return };
        let shown = open.replay().view().node();
        if !open.replay().timeline().record().contains(node) {
            return;
        }
        if node != shown {
            self.act(UserAction::Seek(Seek::Node(node)));
        }
        self.act(UserAction::Study(Study::CommentFurther(text)));
        if node != shown {
            self.act(UserAction::Seek(Seek::Node(shown)));
        }
    }

    fn parcel(&self, ending: &str) -> Option<Parcel> {
        let medium = Medium::of(&PathBuf::from(format!("game.{ending}")))?;
        let path = Export::suggested_path(self.app.view()?.details(), medium);
        let (export, timeline) = self.app.plain_export(&path)?;
        let (format, node) = match medium {
            Medium::Sgf => (Format::Sgf, None),
            _ => (Format::Recording, Some(export.last)),
        };
        Some(Parcel { name: path.display().to_string(), bytes: format.encode(timeline), node })
    }
}
