//! Keys and clicks. Letters are never shortcuts, since they start a typed point or command.

use go_app::{Input, Purpose, Screen, Setting, UserAction};
use go_session::Seek;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{
    buttons::{buttons, suggested},
    lists,
    state::{Overlay, State, Target},
};
use crate::{
    blocks::Choice,
    typed::{self, Typed},
};

const LONGEST_LINE: usize = 400;
/// How many rows Page Up and Page Down go.
const PAGE: isize = 10;

impl State<'_> {
    pub(super) fn take(&mut self, event: &Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) => self.use_mouse(mouse),
            _ => {}
        }
    }

    fn use_mouse(&mut self, mouse: &MouseEvent) {
        let under = self.targets.iter().rfind(|it| it.0.contains((mouse.column, mouse.row).into()));
        let notches = if mouse.kind == MouseEventKind::ScrollUp { -1 } else { 1 };
        match (mouse.kind, under.map(|it| it.1.clone())) {
            (MouseEventKind::Down(_), _) if self.overlay.is_some() => self.overlay = None,
            (MouseEventKind::Down(MouseButton::Left), Some(target)) => {
                self.button = None;
                match target {
                    Target::Action(action) => self.act(action),
                    Target::Help => self.overlay = Some(Overlay::Help),
                    Target::Row(row) if row != lists::selected(self) => lists::select(self, row),
                    Target::Row(_) => self.open_row(),
                }
            }
            (MouseEventKind::Moved, Some(Target::Action(UserAction::Click(point)))) => {
                self.act(UserAction::SetCursor(Some(point)))
            }
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, _) => match self.app.screen() {
                Screen::Replay => self.act(UserAction::Seek(Seek::By(notches))),
                _ => self.scroll_by(notches),
            },
            _ => {}
        }
    }

    fn scroll_by(&mut self, rows: isize) {
        if lists::has_rows(self) {
            lists::select(self, lists::selected(self).saturating_add_signed(rows));
        } else {
            self.scroll = self.scroll.saturating_add_signed(rows);
        }
    }

    fn press(&mut self, key: &KeyEvent) {
        let is_replay = self.app.screen() == Screen::Replay;
        let is_asked = self.app.confirmation().is_some();
        // With AltGr both are held.
        let is_control =
            key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        // The links appear unasked, so they must not swallow the first letter of a move.
        if self.overlay == Some(Overlay::Links)
            && key.code.as_char().is_some_and(char::is_alphabetic)
        {
            self.overlay = None;
        }
        match key.code {
            KeyCode::Char('c' | 'd' | 'q') if is_control => self.act(UserAction::Quit),
            KeyCode::Enter if is_asked => self.act(UserAction::Confirm),
            _ if is_asked => self.act(UserAction::Cancel),
            code if !self.fits && !matches!(code, KeyCode::F(2..)) => {}
            _ if self.overlay.is_some() => self.overlay = None,
            KeyCode::Char('u') if is_control => self.edit(String::clear),
            KeyCode::Char('j' | 'm') if is_control => self.enter(),
            KeyCode::Char('h') if is_control => self.edit(|line| _ = line.pop()),
            KeyCode::Char(_) if is_control => {}
            KeyCode::F(1) => self.overlay = Some(Overlay::Help),
            KeyCode::F(number) => {
                if let Some(tab) = self.app.tabs().get(usize::from(number).wrapping_sub(2)) {
                    self.act(tab.action.clone());
                }
            }
            KeyCode::Char('?') if self.line.is_empty() => self.overlay = Some(Overlay::Help),
            KeyCode::Char(' ') if self.line.is_empty() && is_replay => {
                self.act(UserAction::ToggleAutoplay)
            }
            KeyCode::Char(' ') if self.line.is_empty() => self.enter(),
            KeyCode::Char(letter)
                if self.line.len() < LONGEST_LINE && go_words::is_printable(letter) =>
            {
                self.edit(|line| line.push(letter))
            }
            KeyCode::Backspace => self.edit(|line| _ = line.pop()),
            KeyCode::Delete if self.line.is_empty() => self.clear_answer(),
            KeyCode::Enter => self.enter(),
            KeyCode::Esc => self.escape(),
            KeyCode::Tab => self.next_button(1),
            KeyCode::BackTab => self.next_button(-1),
            KeyCode::PageUp => self.scroll_by(-PAGE),
            KeyCode::PageDown => self.scroll_by(PAGE),
            KeyCode::Home if is_replay => self.act(UserAction::Seek(Seek::Start)),
            KeyCode::End if is_replay => self.act(UserAction::Seek(Seek::End)),
            KeyCode::Left => self.arrow(-1, 0, Seek::Back),
            KeyCode::Right => self.arrow(1, 0, Seek::Next),
            KeyCode::Up => self.arrow(0, 1, Seek::Above),
            KeyCode::Down => self.arrow(0, -1, Seek::Below),
            _ => {}
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.line);
        self.message = None;
        self.button = None;
        if self.app.screen() == Screen::Games {
            self.act(UserAction::Search(self.line.clone()));
        }
    }

    fn enter(&mut self) {
        let button = self.button.and_then(|index| buttons(self.app).into_iter().nth(index)?.1);
        let is_search = self.app.screen() == Screen::Games && self.line != "quit";
        match (button, self.app.screen()) {
            (Some(action), screen) => {
                // Otherwise the Enter that is meant for the next move would pass again.
                if screen == Screen::Play {
                    self.button = None;
                }
                self.act(action)
            }
            _ if !self.line.is_empty() && !is_search => self.submit(),
            (_, Screen::Replay) => {}
            // In the count, Enter marks a chain, and accepting has its button.
            (_, Screen::Play) => {
                if let Some(point) = self.app.cursor() {
                    self.act(UserAction::Click(point));
                }
            }
            _ if lists::control(self).is_some()
                && let Some(offer) = suggested(self.app) =>
            {
                self.act(offer.action)
            }
            _ if lists::has_rows(self) => self.open_row(),
            _ => self.act(UserAction::Proceed),
        }
    }

    /// Acts on the line that has been typed. In a form, most words are the selected row's value.
    fn submit(&mut self) {
        let line = std::mem::take(&mut self.line);
        let word = line.trim().to_lowercase();
        let is_command = ["quit", "help", "play", "replay", "learn", "invite", "practise", "even"]
            .contains(&word.as_str());
        let open = |screen| Ok(Typed::Action(UserAction::Open(screen)));
        let is_before_game = matches!(self.app.screen(), Screen::NewGame | Screen::Home);
        let typed = match (word.as_str(), typed::parse(line.trim(), self.app), lists::control(self))
        {
            ("new", ..) => open(Screen::NewGame),
            ("play", ..) if !self.app.can_open(Screen::Play) && is_before_game => {
                open(Screen::NewGame)
            }
            ("games", ..) => open(Screen::Games),
            ("settings", ..) => open(Screen::Settings),
            ("resume", ..) if is_before_game && let Some(game) = self.app.unfinished() => {
                Ok(Typed::Action(UserAction::Resume(game.path.clone(), None)))
            }
            // This row is the first, and so is selected when a command is typed.
            (_, Ok(typed), Some(control)) if control.purpose == Setting::Opponent.into() => {
                Ok(typed)
            }
            (_, _, Some(control)) if !is_command => Ok(Typed::Action(control.action(&line))),
            (_, typed, _) => typed,
        };
        match typed {
            Ok(Typed::Action(action)) => self.act(action),
            Ok(Typed::Coach(switches)) => {
                for switch in switches {
                    self.act(switch);
                }
                self.message = Some(typed::coach_state(self.app));
            }
            Ok(Typed::Answer(words)) | Err(words) => self.message = Some(words),
            Ok(Typed::Help) => self.overlay = Some(Overlay::Help),
            Ok(Typed::Links) => self.overlay = Some(Overlay::Links),
            Ok(Typed::Board | Typed::Time | Typed::Nothing) => {}
        }
    }

    fn open_row(&mut self) {
        match self.app.screen() {
            Screen::Games => self.act(UserAction::Proceed),
            _ if let Some(Choice::Act(action)) = lists::page_choices(self.app).get(self.row) => {
                self.act(action.clone())
            }
            _ => self.next_choice(1),
        }
    }

    /// Changes the selected row of a form to the value that lies `step` places on.
    fn next_choice(&mut self, step: isize) {
        if let Some(action) = lists::control(self).and_then(|it| it.step(step)) {
            self.act(action);
        }
    }

    /// Empties the selected row of a form. Of several engines, the last one goes.
    fn clear_answer(&mut self) {
        let Some(control) = lists::control(self) else { return };
        match (&control.purpose, &control.input) {
            (Purpose::Setting(Setting::Engines), Input::Line(_, removals))
                if let Some(last) = removals.last() =>
            {
                self.act(last.action.clone())
            }
            (Purpose::Setting(Setting::Network), _) | (_, Input::Text) => {
                self.act(control.action(""))
            }
            _ => {}
        }
    }

    fn escape(&mut self) {
        let has_something_to_clear =
            !self.line.is_empty() || self.message.is_some() || self.button.is_some();
        self.act(UserAction::Cancel);
        match self.app.screen() {
            _ if has_something_to_clear => self.edit(String::clear),
            Screen::Lesson => self.act(UserAction::Open(Screen::Course)),
            _ => self.act(UserAction::Open(Screen::Play)),
        }
    }

    fn next_button(&mut self, step: isize) {
        let buttons = buttons(self.app);
        // The place after the last button stands for none.
        let places = buttons.len() as isize + 1;
        let here = self.button.unwrap_or(buttons.len()) as isize;
        let mut later = (1..=places).map(|count| (here + count * step).rem_euclid(places) as usize);
        let next = later.find(|&it| buttons.get(it).is_none_or(|it| it.1.is_some()));
        self.button = next.filter(|&it| it < buttons.len());
    }

    fn arrow(&mut self, right: i8, up: i8, seek: Seek) {
        self.button = None;
        match self.app.screen() {
            Screen::Replay => self.act(UserAction::Seek(seek)),
            Screen::Play | Screen::Lesson => self.act(UserAction::MoveCursor(right, up)),
            _ if right == 0 => self.scroll_by((-up).into()),
            _ => self.next_choice(right.into()),
        }
    }
}
