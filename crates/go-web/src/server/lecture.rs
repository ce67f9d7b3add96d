//! The host's board, shown on every pupil's device.

use std::{
    collections::BTreeMap,
    future,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, Ordering},
        mpsc::SyncSender,
    },
};

use go_app::{App, Block, Language, Learner, Sign, Touch, go_tutor};
use go_library::Token;
use tokio::sync::watch;

use crate::{
    page::{Button, Effect, Look, Notice, Page, Section, Side, Tile, Tone},
    parts::blocks,
    request::Request,
    server::{site::Site, study::Input},
};

/// The pupils who are here, and what is being shown to them.
#[derive(Debug, Default)]
pub(crate) struct Hall {
    lecture: watch::Sender<Option<Lecture>>,
    /// Each page's pupil, by a number that no other page has had.
    pupils: Mutex<BTreeMap<u32, String>>,
    last_number: AtomicU32,
}

#[derive(Clone, Debug)]
struct Lecture {
    /// The number of the host's page that gives it, and the way to that page's controller.
    lecturer: (u32, SyncSender<Input>),
    page: Page,
    /// The pupil who has the board, and the stone that they would put on it.
    holder: Option<u32>,
    stone: Option<Side>,
}

/// One page of the host's. Its lecture ends with it.
pub(crate) struct Lectern {
    site: Arc<Site>,
    lecturer: (u32, SyncSender<Input>),
}

/// One page of anyone's, which shows the lecture in place of its own if it is a pupil's.
pub(crate) struct Attendance {
    site: Arc<Site>,
    number: u32,
    pupil: Option<(Token, String)>,
    lectures: watch::Receiver<Option<Lecture>>,
    is_watching: bool,
}

impl Hall {
    fn new_number(&self) -> u32 {
        self.last_number.fetch_add(1, Ordering::Relaxed)
    }

    fn pupils(&self) -> MutexGuard<'_, BTreeMap<u32, String>> {
        self.pupils.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell_lecturer(&self, input: Input) {
        if let Some(lecture) = &*self.lecture.borrow() {
            lecture.lecturer.1.try_send(input).ok();
        }
    }
}

impl Lectern {
    pub(crate) fn new(site: &Arc<Site>, inputs: SyncSender<Input>) -> Lectern {
        Lectern { site: Arc::clone(site), lecturer: (site.hall.new_number(), inputs) }
    }

    /// Beginning takes the class over from any other page of the host's.
    pub(crate) fn switch(&self, is_on: bool) {
        if !is_on {
            return self.change(|lecture| *lecture = None);
        }
        let lecturer = self.lecturer.clone();
        let new = Lecture { lecturer, page: Page::default(), holder: None, stone: None };
        if let Some(old) = self.site.hall.lecture.send_replace(Some(new)) {
            old.lecturer.1.try_send(Input::Woken).ok();
        }
    }

    pub(crate) fn hand_to(&self, pupil: Option<u32>) {
        self.change(|lecture| lecture.iter_mut().for_each(|it| it.holder = pupil));
    }

    /// Shows the class the board of the host's screen, and adds the controls for that to the host's `page`.
    pub(crate) fn show(&self, app: &App, page: &mut Page) {
        let Some(view) = app.view() else { return self.switch(false) };
        let words = app.language();
        let mut controls = None;
        self.change(|lecture| {
            let Some(lecture) = lecture else { return };
            let shown = blocks::page(for_pupils(app), Some(&view), words, &|_| None);
            lecture.page = Page { motion: page.motion.clone(), cheer: page.cheer.clone(), ..shown };
            lecture.stone = match app.shown_lesson() {
                Some(session) => session.exercise().stone_in_hand().map(Side::from),
                None => Some(view.position().to_move().into()),
            };
            controls = Some(self.pupils_to_choose(lecture.holder, words));
        });
        let label = if controls.is_some() { words.lecture_stop() } else { words.lecture_begin() };
        let switch =
            Button::new(label, Effect::Send(Request::Lecture { is_on: controls.is_none() }));
        if let Some(row) = page.offers.iter_mut().min_by_key(|row| row.len()) {
            row.push(switch.on(controls.is_some()));
        }
        page.sections.splice(..0, controls);
    }

    fn pupils_to_choose(&self, holder: Option<u32>, words: Language) -> Section {
        let tile = |(&number, name): (&u32, &String)| {
            let has_board = holder == Some(number);
            let hand = Request::Hand { pupil: (!has_board).then_some(number) };
            let lines = Vec::from_iter(has_board.then(|| words.lecture_take_back()));
            let look = if has_board { Look::Suggested } else { Look::Plain };
            Tile { look, ..Tile::new(name.clone(), lines, Effect::Send(hand)) }
        };
        let mut tiles: Vec<Tile> = self.site.hall.pupils().iter().map(tile).collect();
        tiles.sort_by_cached_key(|it| it.title.to_lowercase());
        Section::new(words.lecture_hand_to(), words.lecture_nobody(), tiles)
    }

    /// Changes the lecture, if it is this page's.
    fn change(&self, change: impl FnOnce(&mut Option<Lecture>)) {
        self.site.hall.lecture.send_if_modified(|lecture| {
            let is_own = lecture.as_ref().is_some_and(|it| it.lecturer.0 == self.lecturer.0);
            if is_own {
                change(lecture);
            }
            is_own
        });
    }
}

impl Drop for Lectern {
    fn drop(&mut self) {
        self.switch(false);
    }
}

/// The host's screen without its tools, and without what would give an answer away.
fn for_pupils(app: &App) -> go_app::Page {
    let go_app::Page { title, mut marks, mut panel, .. } = app.page();
    marks.retain(|it| !matches!(it.sign, Sign::Variation(..)));
    panel.retain(|it| matches!(it, Block::Steps(_) | Block::Task(_)));
    if let Some(open) = app.shown_replay() {
        let view = open.replay().view();
        let turn = app.language().turn_of(view.position().to_move());
        let notice = go_app::Notice::new(Tone::Calm, turn, go_tutor::unmarked(view.comment()));
        panel.push(Block::Notice(notice, None));
    }
    go_app::Page { title, marks, panel, touch: Touch::Nothing, ..go_app::Page::default() }
}

impl Attendance {
    pub(crate) fn new(site: &Arc<Site>) -> Attendance {
        Attendance {
            site: Arc::clone(site),
            number: site.hall.new_number(),
            pupil: None,
            lectures: site.hall.lecture.subscribe(),
            is_watching: false,
        }
    }

    pub(crate) fn is_watching(&self) -> bool {
        self.is_watching
    }

    /// Says whose browser the page is in, if that is a pupil's who is free to watch.
    pub(crate) fn seat(&mut self, pupil: Option<(Token, String)>) {
        if self.pupil == pupil {
            return;
        }
        let hall = &self.site.hall;
        match pupil.clone() {
            Some((browser, name)) => {
                hall.pupils().insert(self.number, name.clone());
                let library = self.site.resources.library.clone();
                tokio::task::spawn_blocking(move || Learner::enrol(&library, browser, &name));
            }
            None => _ = hall.pupils().remove(&self.number),
        }
        hall.tell_lecturer(Input::Woken);
        self.pupil = pupil;
        self.lectures.mark_changed();
    }

    /// Gives back a request that is not meant for the lecture.
    pub(crate) fn take(&self, request: Request) -> Option<Request> {
        match request {
            _ if !self.is_watching => return Some(request),
            Request::Visit(_) | Request::Hide { .. } => return Some(request),
            Request::Click { point, .. } if self.has_board() => {
                self.site.hall.tell_lecturer(Input::Asked(Request::Place { point }))
            }
            _ => {}
        }
        None
    }

    fn has_board(&self) -> bool {
        self.lectures.borrow().as_ref().is_some_and(|it| it.holder == Some(self.number))
    }

    /// Waits for the lecture's next page, or for its end. This may be cancelled, and then loses nothing.
    pub(crate) async fn next_page(&mut self, words: Language) -> Option<Page> {
        loop {
            if self.pupil.is_none() && !self.is_watching || self.lectures.changed().await.is_err() {
                future::pending::<()>().await;
            }
            let lecture = self.lectures.borrow_and_update().clone();
            // A lecture that has just begun has no board yet.
            let lecture = lecture.filter(|it| self.pupil.is_some() && it.page.board.is_some());
            if std::mem::replace(&mut self.is_watching, lecture.is_some()) || self.is_watching {
                return lecture.map(|it| self.page_of(it, words));
            }
        }
    }

    fn page_of(&self, Lecture { mut page, holder, stone, .. }: Lecture, words: Language) -> Page {
        let has_board = holder == Some(self.number);
        let title = match holder.and_then(|it| self.site.hall.pupils().get(&it).cloned()) {
            _ if has_board => words.lecture_yours(),
            Some(name) => words.lecture_held_by(&name),
            None => words.lecture_shown(),
        };
        page.board.iter_mut().for_each(|it| it.in_hand = stone.filter(|_| has_board));
        let Page { title: titled, words: own_words, .. } = Page::titled(&title, words);
        let tone = if has_board { Tone::Good } else { Tone::Notable };
        page.notices.insert(0, Notice::new(tone, title, String::new()));
        Page { title: titled, words: own_words, ..page }
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.seat(None);
    }
}
