//! Keys and clicks. Letters are never shortcuts, since they start a typed point or command.

use go_app::Screen;
use go_session::Seek;
use go_tutor::Status;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{buttons, deed::Deed, lists, state::State};
use crate::order::Order;

const LONGEST_LINE: usize = 400;
/// How many rows Page Up and Page Down go.
const PAGE: isize = 10;

impl State<'_> {
    pub(super) fn take(&mut self, event: &Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            _ => {}
        }
    }

    fn point(&mut self, mouse: &MouseEvent) {
        let under = self.targets.iter().rfind(|it| it.0.contains((mouse.column, mouse.row).into()));
        match (mouse.kind, under.map(|it| it.1.clone())) {
            (MouseEventKind::Down(_), _) if self.shows_help => self.shows_help = false,
            (MouseEventKind::Down(MouseButton::Left), Some(deed)) => {
                self.button = None;
                self.act(deed);
            }
            (MouseEventKind::Moved, Some(Deed::Click(point))) => self.cursor = Some(point),
            (MouseEventKind::ScrollUp, _) => self.roll(-1),
            (MouseEventKind::ScrollDown, _) => self.roll(1),
            _ => {}
        }
    }

    fn roll(&mut self, by: isize) {
        match self.app.screen() {
            Screen::Replay => self.order(Order::Seek(Seek::By(by))),
            _ => self.page(by),
        }
    }

    fn page(&mut self, by: isize) {
        match self.app.view() {
            Some(_) => self.scroll = self.scroll.saturating_add_signed(by),
            None => {
                self.row =
                    self.row.saturating_add_signed(by).min(lists::length(self).saturating_sub(1))
            }
        }
    }

    fn order(&mut self, order: Order) {
        self.act(Deed::Order(order));
    }

    fn press(&mut self, key: &KeyEvent) {
        let screen = self.app.screen();
        // With AltGr both are held.
        let is_control =
            key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        match key.code {
            KeyCode::Char('c' | 'd' | 'q') if is_control => self.is_closing = true,
            code if !self.fits && !matches!(code, KeyCode::F(2..)) => {}
            _ if self.shows_help => self.shows_help = false,
            KeyCode::Enter if let Some((deed, _)) = self.question.take() => self.act(deed),
            _ if self.question.is_some() => self.question = None,
            KeyCode::Char('u') if is_control => self.edit(String::clear),
            KeyCode::Char('j' | 'm') if is_control => self.enter(),
            KeyCode::Char('h') if is_control => self.edit(shorten),
            KeyCode::Char(_) if is_control => {}
            KeyCode::F(1) => self.shows_help = true,
            KeyCode::F(number) => {
                let tab = buttons::tabs(self).into_iter().nth(usize::from(number).wrapping_sub(2));
                tab.and_then(|it| it.deed).into_iter().for_each(|deed| self.act(deed));
            }
            KeyCode::Char('?') if self.line.is_empty() => self.shows_help = true,
            KeyCode::Char(' ') if self.line.is_empty() && screen == Screen::Replay => {
                self.act(Deed::Autoplay)
            }
            KeyCode::Char(' ') if self.line.is_empty() => self.enter(),
            KeyCode::Char(letter)
                if self.line.len() < LONGEST_LINE && go_words::is_printable(letter) =>
            {
                self.edit(|line| line.push(letter))
            }
            KeyCode::Backspace => self.edit(shorten),
            KeyCode::Delete if self.line.is_empty() => self.act(Deed::Erase),
            KeyCode::Enter => self.enter(),
            KeyCode::Esc => self.escape(),
            KeyCode::Tab => self.next_button(1),
            KeyCode::BackTab => self.next_button(-1),
            KeyCode::PageUp => self.page(-PAGE),
            KeyCode::PageDown => self.page(PAGE),
            KeyCode::Home if screen == Screen::Replay => self.order(Order::Seek(Seek::Start)),
            KeyCode::End if screen == Screen::Replay => self.order(Order::Seek(Seek::End)),
            KeyCode::Left => self.arrow(-1, 0),
            KeyCode::Right => self.arrow(1, 0),
            KeyCode::Up => self.arrow(0, 1),
            KeyCode::Down => self.arrow(0, -1),
            _ => {}
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.line);
        (self.message, self.button) = (None, None);
        if self.app.screen() == Screen::Games {
            self.app.search(self.line.clone());
            self.row = 0;
        }
    }

    fn enter(&mut self) {
        let button =
            self.button.and_then(|index| buttons::actions(self).into_iter().nth(index)?.deed);
        let status = self.app.sitting().map(|it| it.exercise().status());
        let is_search = self.app.screen() == Screen::Games && self.line != "quit";
        match (button, status, self.cursor) {
            (Some(deed), ..) => {
                // Or the Enter that is meant for the next move would pass again.
                self.button.take_if(|_| self.app.screen() == Screen::Play);
                self.act(deed)
            }
            _ if !self.line.is_empty() && !is_search => self.submit(),
            _ if self.app.view().is_none() => self.act(Deed::Open),
            (_, Some(Status::Solved), _) => self.order(Order::Teach(go_tutor::LessonCommand::Next)),
            (_, Some(Status::Wrong), _) => self.order(Order::Teach(go_tutor::LessonCommand::Retry)),
            (_, _, Some(point)) if self.app.screen() != Screen::Replay => {
                self.act(Deed::Click(point))
            }
            _ => {}
        }
    }

    fn escape(&mut self) {
        self.app.stop_awaiting_engine();
        match self.app.screen() {
            _ if !self.line.is_empty() || self.message.is_some() || self.button.is_some() => {
                self.edit(String::clear)
            }
            Screen::Lesson => self.order(Order::Open(Screen::Course)),
            _ => self.act(Deed::Visit(Screen::Play)),
        }
    }

    fn next_button(&mut self, by: isize) {
        let buttons = buttons::actions(self);
        // One place more, for none.
        let places = buttons.len() as isize + 1;
        let here = self.button.unwrap_or(buttons.len()) as isize;
        let mut later = (1..=places).map(|step| (here + step * by).rem_euclid(places) as usize);
        let next = later.find(|&it| buttons.get(it).is_none_or(|it| it.deed.is_some()));
        self.button = next.filter(|&it| it < buttons.len());
    }

    fn arrow(&mut self, across: i8, up: i8) {
        self.button = None;
        let size = self.scene.position().board().size();
        match (self.app.screen(), across, up) {
            (Screen::Replay, -1, _) => self.order(Order::Seek(Seek::Back)),
            (Screen::Replay, 1, _) => self.order(Order::Seek(Seek::Next)),
            (Screen::Replay, _, 1) => self.order(Order::Seek(Seek::Above)),
            (Screen::Replay, ..) => self.order(Order::Seek(Seek::Below)),
            (Screen::Play | Screen::Lesson, ..) => {
                let moved = |it: go_core::Point| {
                    size.point(
                        it.column().checked_add_signed(across)?,
                        it.row().checked_add_signed(up)?,
                    )
                };
                self.cursor = self
                    .cursor
                    .map(|it| moved(it).unwrap_or(it))
                    .or(size.point(size.width() / 2, size.height() / 2));
            }
            (_, 0, _) => self.page((-up).into()),
            _ => self.act(Deed::Turn(across.into())),
        }
    }
}

fn shorten(line: &mut String) {
    line.pop();
}
