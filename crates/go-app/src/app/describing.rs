//! The open screen as a [`Page`].

use go_core::{Color, Line};
use go_session::Seek;
use go_words::printable;

use super::{App, Offer, Screen, offer};
use crate::{Block, Entry, Notice, OpenReplay, Page, Purpose, Role, Tone, UserAction, page};

/// So many of the other learners can be chosen without typing.
const MOST_OTHERS: usize = 6;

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
        page.offering(self.offers())
    }

    /// An offer to choose each of those who have learned here lately.
    pub fn offers_of_learners(&self) -> Vec<Offer> {
        let choose =
            |name: &String| offer(self.shown_name(name), UserAction::ChooseLearner(name.clone()));
        self.other_learners().iter().take(MOST_OTHERS).map(choose).collect()
    }

    fn page_of_screen(&self) -> Option<Page> {
        let words = self.language;
        if self.is_preparing_practice() {
            let title = self.wording().preparing_practice();
            let notice = Notice::new(Tone::Notable, title.clone(), String::new());
            return Some(Page {
                title,
                panel: vec![Block::Notice(notice, None)],
                ..Page::default()
            });
        }
        match self.screen {
            Screen::Play => Some(self.perspective()?.page()),
            Screen::Replay => Some(self.replay_page(self.shown_replay()?)),
            Screen::Course => Some(self.course_page()),
            Screen::Lesson => Some(page::lesson(
                self.shown_lesson()?,
                self.current_learner().progress(),
                self.notice(),
                words,
            )),
            Screen::Progress => Some(self.current_learner().page(words)),
            Screen::Class => Some(self.class_page()),
            Screen::Home => Some(featuring(words.tab_play(), self.offers_at_home())),
            Screen::NewGame => Some(featuring(words.tab_new_game(), self.offer_to_resume())),
            Screen::Games => Some(featuring(words.tab_games(), self.offer_to_undelete())),
            Screen::Settings => Some(featuring(words.tab_settings(), None)),
        }
    }

    fn replay_page(&self, open: &OpenReplay) -> Page {
        let view = open.replay().view();
        let wording = self.wording();
        Page {
            title: Color::BOTH.map(|side| wording.player(view.details(), side)).join(" – "),
            players: Some(page::players(&view, self.side_to_act(), wording, |_| Vec::new())),
            marks: page::replay_marks(open),
            panel: self.way_back(open).into_iter().chain(page::count(&view, wording)).collect(),
            ..Page::default()
        }
    }

    /// A visitor has no tree to show where they are, and no match to try a move again in.
    fn way_back(&self, open: &OpenReplay) -> Option<Block> {
        if self.role != Role::Reader {
            return None;
        }
        let words = self.language;
        let record = open.replay().timeline().record();
        let game = Line::main(record);
        let shown = open.replay().view().node();
        let fork = record.ancestry(shown).find(|&id| game.number_at(id).is_some())?;
        if fork != shown {
            let back = offer(
                words.offer_back_to_game(),
                UserAction::Seek(Seek::Node(game.next(fork).unwrap_or(fork))),
            );
            let notice = Notice::new(
                Tone::Notable,
                words.trying_variation(),
                words.trying_variation_advice(),
            );
            return Some(Block::Notice(notice, Some(back.suggested(true))));
        }
        open.mistake()?;
        let notice = Notice::new(Tone::Calm, String::new(), String::new());
        Some(Block::Notice(notice, Some(offer(words.try_again(), UserAction::Seek(Seek::Back)))))
    }

    fn course_page(&self) -> Page {
        let words = self.language;
        let learner = self.current_learner();
        let contents =
            page::contents(learner.progress(), self.homework(), &self.next_lesson(), words);
        if self.role == Role::Pupil {
            return Page::headed(
                words.course_title(),
                vec![words.web_course_advice(learner.name())],
                vec![contents],
            );
        }
        let mut page =
            Page::headed(words.course_title(), vec![words.course_welcome()], vec![contents]);
        page.panel.push(Block::Entry(Entry {
            label: words.learner_is(&self.shown_name(learner.name())),
            advice: words.learner_advice(),
            value: String::new(),
            button: words.learner_switch(),
            purpose: Purpose::Learner,
            shortcuts: self.offers_of_learners(),
        }));
        page
    }

    fn class_page(&self) -> Page {
        let words = self.language;
        if let Some(page) =
            self.shown_pupil.as_ref().and_then(|pupil| self.class().page_of(pupil, words))
        {
            return page;
        }
        let mut page = self.class().page(words);
        page.panel.extend(self.class_troubles().into_iter().map(Block::alert));
        // In a browser, a teacher has no course to find these in.
        if self.role == Role::Teacher {
            page.main.push(page::to_try(self.homework(), words));
        }
        page
    }

    fn trouble_with_progress(&self) -> Option<String> {
        let learner = self.current_learner();
        match self.role {
            Role::Owner | Role::Teacher => learner.trouble(self.wording()),
            // The trouble itself names one of the host's files.
            Role::Pupil if !learner.is_sound() => Some(self.language.web_progress_not_saved()),
            Role::Pupil | Role::Reader => None,
        }
    }

    fn shown_name(&self, name: &str) -> String {
        if name.is_empty() { self.language.class_nameless() } else { printable(name) }
    }
}

/// A screen whose form or list is the front end's own.
fn featuring(title: String, offers: impl IntoIterator<Item = Offer>) -> Page {
    Page { title, featured: offers.into_iter().collect(), ..Page::default() }
}
