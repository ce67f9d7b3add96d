//! The open screen as a [`Page`].

use go_core::NodeId;
use go_session::Event;
use go_words::{sentences, shortened};

use super::App;
use crate::{
    Block, Error, Form, Learner, Notice, Offer, Page, Purpose, Role, Screen, Seat, Tone,
    UserAction, offer::offer, page,
};

/// Beside a game, so many lines say what was amiss in its file. A teacher is told all about theirs.
const MOST_WARNINGS: usize = 2;
const MOST_SETTINGS_TROUBLES: usize = 8;

impl App {
    /// What the open screen has, besides the stones of its [view](App::view).
    pub fn page(&self) -> Page {
        let mut page = self.page_of_screen().unwrap_or_default();
        if let Some((ownership, view)) = self.ownership().zip(self.view()) {
            page.marks.extend(page::ownership_marks(ownership, &view));
        }
        if matches!(self.screen, Screen::Course | Screen::Lesson) {
            page.panel.extend(self.trouble_with_progress().map(Block::alert));
        }
        page.panel.splice(..0, self.aside());
        page.announcement = self.announcement();
        if page.buttons.is_empty() { page.offering(self.offers()) } else { page }
    }

    /// The course's contents, with someone's progress.
    pub fn contents(&self, learner: &Learner) -> Block {
        // Where a set of problems is opened by typing, its number is wanted too.
        let numbers_all = self.shell.is_plain();
        page::course(
            learner.progress(),
            self.school.homework(),
            &self.school.next_lesson(),
            numbers_all,
            self.language(),
        )
    }

    /// What the [overlay](App::ownership) adds up to, and who leads.
    pub fn total_of_areas(&self) -> Option<String> {
        let judgement = self.studies.overlay.as_ref()?.judgement.as_ref()?;
        self.view()
            .filter(|it| it.count().is_none() && !it.position().board().occupied().is_empty())?;
        Some(self.wording().areas(judgement))
    }

    /// What was amiss with a file, what is being waited for, or what can be done about the last action.
    fn aside(&self) -> Option<Block> {
        let words = self.language();
        let mut lines = self.troubles();
        if self.screen != Screen::Lesson && lines.len() > MOST_WARNINGS {
            let rest = lines.split_off(MOST_WARNINGS - 1);
            lines.push(words.more_warnings(rest.len()));
        }
        lines.extend(self.total_of_areas());
        let mut button = None;
        if self.role == Role::Owner {
            if self.unsaved().is_none() && self.screen != Screen::Class {
                lines.extend(self.wording().unwritten(self.library()).pop());
            }
            if let Some((request, offer)) = self.request() {
                lines.push(request);
                button = Some(offer.suggested(true));
            }
            lines.extend(self.shell.engines.startup.line().map(|line| shortened(&line, 100.0)));
            lines.extend(self.preferences.is_loading_network().then(|| words.network_loading()));
        } else if self.role == Role::Reader && self.play.forbids_aids() {
            lines.push(sentences(&self.wording().error(&Error::NoAidsYet), ""));
        }
        let notice = Notice::new(Tone::Notable, String::new(), lines.join("\n"));
        (!lines.is_empty()).then_some(Block::Notice(notice, button))
    }

    fn request(&self) -> Option<(String, Offer)> {
        let words = self.language();
        let cancel = offer(words.cancel(), UserAction::Cancel);
        if self.is_awaiting_engine() {
            return Some((words.engine_starting(), cancel));
        }
        if self.screen == Screen::Games
            && let Some(import) = &self.studies.import
        {
            return Some((import.state(words), cancel));
        }
        if self.screen == Screen::Games && self.studies.games.is_of_search() {
            let all = UserAction::ListGames(self.studies.games.sources().to_vec());
            return Some((words.search_listed(), offer(words.search_list_all(), all)));
        }
        if self.screen == Screen::Games
            && let Some(offer) = self.offer_to_undelete()
        {
            return Some((words.deleted_game(&shortened(&offer.detail, 44.0)), offer));
        }
        let open = self.shown_replay()?;
        if let Some(request) = open.awaited_point(words) {
            return Some((request, cancel));
        }
        if let Some(Event::Deleted(nodes)) = open.last_change {
            return Some((words.deleted_branch(nodes), open.toolbox(words).undo));
        }

        let original = open.original()?;
        let list = offer(words.offer_choose(), UserAction::ListGames(vec![original.path().into()]));
        let is_due = open.games > 1 && open.replay.view().node() == NodeId::ROOT;
        is_due.then(|| (words.offer_collection(original.game().0.get(), open.games), list))
    }

    fn new_game_page(&self) -> Page {
        let mut settings = self.settings().clone();
        settings.opponent = self.next_opponent();
        settings.terms.names[!settings.side] = self.play.opponent_name.clone();
        let mut others = vec![Seat::Person];
        others.extend(self.can_invite().then_some(Seat::Friend));
        others.extend(self.play.added.iter().map(|it| Seat::Added(it.name.clone())));
        others.extend(settings.engines.iter().cloned().map(Seat::Outside));
        let [players, terms] = self.describe_next_game();
        Page {
            panel: vec![Block::notice(Tone::Calm, shortened(&players, 40.0), terms)],
            main: vec![Block::Form(Form::new_game(
                &settings,
                &others,
                self.school.current_learner().rank(),
                self.language(),
            ))],
            ..featuring(self.language().tab_new_game(), self.offer_to_resume())
        }
    }

    fn settings_page(&self) -> Page {
        let words = self.language();
        if self.shell.is_in_browser {
            let panel =
                vec![Block::notice(Tone::Calm, words.moving_title(), words.moving_advice())];
            let main = vec![page::settings_in_browser(self.settings(), self.library(), words)];
            return Page { title: words.tab_settings(), panel, main, ..Page::default() };
        }
        let file = words.settings_file(self.library().settings_path());
        let mut panel = vec![Block::notice(Tone::Calm, String::new(), file)];
        let troubles = self.settings_troubles().into_iter().take(MOST_SETTINGS_TROUBLES);
        panel.extend(troubles.map(Block::alert));
        let main =
            vec![page::settings(self.settings(), self.network_name(), self.library(), words)];
        Page { title: words.tab_settings(), panel, main, ..Page::default() }
    }

    fn page_of_screen(&self) -> Option<Page> {
        let words = self.language();
        if self.school.is_preparing_practice() {
            let title = words.practice_preparing();
            let panel = vec![Block::notice(Tone::Notable, title.clone(), String::new())];
            return Some(Page { title, panel, ..Page::default() });
        }
        match self.screen {
            Screen::Play => Some(self.perspective()?.page()),
            Screen::Replay if self.role == Role::Teacher => {
                Some(page::editor(self.shown_replay()?, words))
            }
            Screen::Replay => Some(page::replay(self.shown_replay()?, self.role, words)),
            Screen::Course => Some(self.course_page()),
            Screen::Lesson => Some(page::lesson(
                self.school.lesson.as_ref()?,
                self.school.current_learner().progress(),
                words,
            )),
            Screen::Progress => Some(self.school.current_learner().own_page(words)),
            Screen::Problems => Some(page::problems(
                &self.school.filter,
                self.school.current_learner().progress(),
                words,
            )),
            Screen::Class => Some(self.class_page()),
            Screen::Survey => {
                Some(page::survey(self.survey()?, self.school.current_learner().progress(), words))
            }
            Screen::Home => Some(featuring(words.tab_play(), self.offers_at_home())),
            Screen::NewGame => Some(self.new_game_page()),
            Screen::Games => Some(featuring(words.tab_games(), self.offer_to_undelete())),
            Screen::Settings => Some(self.settings_page()),
        }
    }

    fn course_page(&self) -> Page {
        let words = self.language();
        let learner = self.school.current_learner();
        let main = vec![self.contents(learner)];
        if self.role == Role::Pupil {
            let advice = words.web_course_advice(learner.name());
            return Page::headed(words.course_title(), vec![advice], main);
        }
        let mut page = Page::headed(words.course_title(), vec![words.course_welcome()], main);
        page.panel.extend(self.prompt(Purpose::Learner).map(|it| Form::single(vec![vec![it]])));
        page
    }

    fn class_page(&self) -> Page {
        let words = self.language();
        if let Some(pupil) = &self.school.shown_pupil
            && let Some(page) = self.school.class().page_of(pupil, words)
        {
            return page;
        }
        let mut page = self.school.class().page(words);
        page.panel.extend(self.school.class_troubles(self.wording()).into_iter().map(Block::alert));
        // In a browser, a teacher has no course to find these in.
        if self.role == Role::Teacher {
            page.main.push(page::to_try(self.school.homework(), words));
        }
        page
    }

    fn trouble_with_progress(&self) -> Option<String> {
        let learner = self.school.current_learner();
        match self.role {
            Role::Owner | Role::Teacher => learner.trouble(self.wording()),
            // The trouble itself names one of the host's files.
            Role::Pupil if !learner.is_sound() => Some(self.language().web_progress_not_saved()),
            Role::Pupil | Role::Reader => None,
        }
    }
}

fn featuring(title: String, offers: impl IntoIterator<Item = Offer>) -> Page {
    Page { title, featured: offers.into_iter().collect(), ..Page::default() }
}
