//! The open screen as a page.

use go_app::{Offer, Screen, Setting, Sound, Tone, Touch, UserAction};
use go_core::{Color, Timeline};
use go_session::Replay;

use super::{Network, Solo, Storage, Wish, sheets::SheetKind};
use crate::{
    page::{Appearance, Button, Effect, Icon, Notice, Page},
    parts::{self, blocks},
    request::Request,
};

/// The settings that the page itself obeys.
const OF_PAGE: [Setting; 5] =
    [Setting::Theme, Setting::Coordinates, Setting::Animation, Setting::Volume, Setting::TextSize];

pub(super) fn wishing(label: String, wish: Wish) -> Button {
    Button::new(label, Effect::Send(Request::Solo { wish }))
}

impl Solo {
    pub(super) fn page(&mut self) -> Page {
        let words = self.language();
        let described = self.app.page();
        self.offered.get_mut().clear();
        self.controls = described.controls().cloned().collect();
        let mut page = match self.app.screen() {
            Screen::Home => self.home(described),
            Screen::Games => self.games(described),
            Screen::Replay => self.replay_page(described),
            _ => self.plain(described),
        };
        if self.app.screen() == Screen::Settings {
            page.offers[0].push(Button::new(words.site_import(), Effect::Pick(())));
        }
        if let Some(seen) = self.app.perspective() {
            let more = wishing(words.site_more(), Wish::Sheet(Some(SheetKind::More)));
            match page.offers.first_mut() {
                Some(first) => first.push(more),
                None => page.offers.push(vec![more]),
            }
            for (player, side) in page.players.iter_mut().zip(Color::BOTH) {
                let is_ticking =
                    seen.stone_in_hand() == Some(side) && Sound::countdown(&seen.view()).is_some();
                player.tick = is_ticking.then(|| Sound::Tick.name());
            }
        }
        self.add_sheet(&mut page);
        self.add_notices(&mut page);
        if let Some(address) = self.own_address() {
            self.address = address;
        }

        Page {
            address: self.address.clone(),
            tabs: self.tabs(),
            question: self.app.confirmation().map(|it| parts::question(it, words)),
            appearance: Some(self.appearance()),
            ..self.animator.staging(page, &self.motion)
        }
    }

    fn appearance(&self) -> Appearance {
        let theme = self.app.board_theme();
        let settings = OF_PAGE.map(|it| (it.key(), self.app.settings().get(it)));
        Appearance {
            language: self.language().tag(),
            settings: settings.into(),
            theme_files: theme.files().map(|it| format!("{}/{it}", theme.name)).collect(),
            colors: [("board", theme.board), ("line", theme.lines), ("letters", theme.letters)]
                .into(),
        }
    }

    pub(super) fn effect_of(&self, action: &UserAction) -> Option<Effect> {
        self.offered.borrow_mut().push(action.clone());
        parts::by_verb(action).or_else(|| Some(Effect::Send(Request::choosing(action))))
    }

    pub(super) fn buttons(&self, offers: impl IntoIterator<Item = Offer>) -> Vec<Button> {
        offers.into_iter().filter_map(|it| parts::button(it, &|it| self.effect_of(it))).collect()
    }

    pub(super) fn plain(&self, described: go_app::Page) -> Page {
        blocks::page(described, self.app.view().as_ref(), self.language(), &|it| self.effect_of(it))
    }

    /// It has the board of the next game, on which a touch starts that.
    fn home(&self, mut described: go_app::Page) -> Page {
        let start = self.app.next_terms().record().ok().map(|it| Replay::new(Timeline::new(it)));
        let mut vacant = self.app.position().board().vacant().iter();
        let stone = vacant.next().and_then(|point| self.app.stone_for_click(point));
        described.touch = stone.map_or(Touch::Nothing, Touch::Stone);
        let view = self.app.overture().or(start.as_ref().map(Replay::view));
        let mut page =
            blocks::page(described, view.as_ref(), self.language(), &|it| self.effect_of(it));
        page.board.iter_mut().for_each(|it| it.plays_itself = self.app.overture().is_some());
        Page { players: Vec::new(), ..page }
    }

    /// A phone has room for the names of four.
    fn tabs(&self) -> Vec<Button> {
        let mut tabs = Vec::new();
        for offer in self.app.tabs().into_iter().filter(|it| it.is_enabled) {
            let icon = match offer.action {
                UserAction::Open(Screen::NewGame) => Some(Icon::Add),
                UserAction::Open(Screen::Settings) => Some(Icon::Settings),
                _ => None,
            };
            tabs.extend(self.buttons([offer]).into_iter().map(|it| Button { icon, ..it }));
        }
        tabs
    }

    fn add_notices(&self, page: &mut Page) {
        let words = self.language();
        let mut urgent = Vec::from_iter(self.message.clone());
        let screen = self.app.screen();
        match self.device.storage {
            Storage::Failing => urgent.push(Notice::new(
                Tone::Alert,
                words.site_not_stored(),
                words.site_not_stored_advice(),
            )),
            Storage::Unpromised
                if matches!(screen, Screen::Course | Screen::Games | Screen::Settings)
                    && !self.app.library().is_unused() =>
            {
                page.notices.push(Notice::new(Tone::Calm, String::new(), words.site_unpromised()))
            }
            _ => {}
        }
        match self.device.network {
            Network::Awaited(percent) if self.app.is_busy() => urgent.push(Notice::new(
                Tone::Notable,
                words.site_downloading(percent.into()),
                String::new(),
            )),
            Network::Unusable if matches!(screen, Screen::NewGame | Screen::Replay) => {
                page.notices.push(Notice::alert(words.site_no_network()))
            }
            _ => {}
        }
        page.notices.splice(..0, urgent);
    }
}
