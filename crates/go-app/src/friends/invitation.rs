//! The links to a match, who has come by them, and what they have said.

use std::collections::{BTreeMap, VecDeque};

use go_core::{ByColor, Color};
use go_library::{Library, Links, Token};
use go_session::Event;
use go_words::{Language, printable};
use qrcode::{EcLevel, QrCode};

use super::{Address, Door, GuestId};
use crate::{App, Confirmation, OpenMatch, Place};

/// In characters.
const LONGEST_NAME: usize = 40;
const CHAT_LINES_KEPT: usize = 50;

/// What makes a match one that people at other machines take part in.
#[derive(Debug)]
pub struct Invitation {
    pub(crate) links: Links,
    /// It is taken out only while it is being shown the match.
    pub(super) door: Option<Box<dyn Door>>,
    pub(crate) address: Address,
    /// The port that earlier links named, if it could not be had again.
    pub(crate) lost_port: Option<u16>,
    pub(crate) library: Library,
    pub(crate) guests: BTreeMap<GuestId, Guest>,
    /// Whether the players have been at the board together since this game was opened.
    has_started: bool,
    /// Who has moved since then.
    has_moved: ByColor<bool>,
    chat: VecDeque<ChatLine>,
}

#[derive(Debug)]
pub(crate) struct Guest {
    pub(crate) token: Token,
    pub(crate) language: Language,
    /// The last thing that happened, or that they were refused.
    pub(crate) last_event: Option<Event>,
    pub(crate) confirmation: Option<Confirmation>,
    /// Whether their page is out of sight, as behind another tab or app.
    pub(crate) is_hidden: bool,
}

/// A link to give out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The seat that it leads to. With none, it is for watchers.
    pub seat: Option<Color>,
    /// The whole of it.
    pub url: String,
}

/// Knows when a front end should show the links unasked: while a friend has yet to be sent theirs.
#[derive(Debug, Default)]
pub struct LinkPrompt(Option<Vec<Link>>);

/// Where the friend of one seat is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Nobody has taken the seat yet.
    Awaited,
    /// They have a page open.
    Here,
    /// They have none.
    Away,
}

/// Something that a player has said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    /// Later lines have higher numbers.
    pub number: u32,
    /// Who said it.
    pub speaker: String,
    /// One line, which is safe to print.
    pub text: String,
}

impl Invitation {
    /// The most characters in a line of chat.
    pub const LONGEST_REMARK: usize = 200;

    pub(crate) fn new(
        mut links: Links,
        (door, address): (Box<dyn Door>, Address),
        library: Library,
    ) -> Invitation {
        links.exposure = Some(address.exposure.clone());
        let lost_port = links.port.replace(address.port).filter(|&old| old != address.port);
        Invitation {
            links,
            door: Some(door),
            address,
            lost_port,
            library,
            guests: BTreeMap::new(),
            has_started: false,
            has_moved: ByColor::default(),
            chat: VecDeque::new(),
        }
    }

    /// A name as it is recorded: one short line.
    pub fn tidy_name(name: &str) -> String {
        one_line(name, LONGEST_NAME)
    }

    /// The tokens, and who holds each seat.
    pub fn tokens(&self) -> &Links {
        &self.links
    }

    /// Each friend's link, and then the watchers'.
    pub fn links(&self) -> Vec<Link> {
        let seats = self.links.seats();
        let of_seats = Color::BOTH.into_iter().filter_map(|it| Some((Some(it), seats[it]?.token)));
        let link = |(seat, token)| Link { seat, url: format!("{}#{token}", self.address.url) };
        of_seats.chain([(None, self.links.watchers)]).map(link).collect()
    }

    /// Where the friend of a side is, if a friend plays it.
    pub fn presence(&self, side: Color) -> Option<Presence> {
        let seat = self.links.seats()[side]?;
        Some(match seat.holder {
            None => Presence::Awaited,
            Some(_) if self.guests.values().any(|it| it.token == seat.token) => Presence::Here,
            Some(_) => Presence::Away,
        })
    }

    /// Whether a friend has yet to be sent their link: the first, or one that has had to change.
    fn needs_sharing(&self) -> bool {
        Color::BOTH.into_iter().any(|it| self.presence(it) == Some(Presence::Awaited))
            || self.lost_port.is_some() && self.missing_friend().is_some()
    }

    /// How many pages are open, those of watchers included.
    pub fn guest_count(&self) -> usize {
        self.guests.len()
    }

    /// The latest lines, oldest first.
    pub fn chat(&self) -> impl DoubleEndedIterator<Item = &ChatLine> + ExactSizeIterator {
        self.chat.iter()
    }

    /// A friend whom the game waits for. No clock runs until all have been here at once.
    pub(crate) fn missing_friend(&self) -> Option<Color> {
        if self.has_started {
            return None;
        }
        let is_missing = |&side: &Color| {
            let Some(seat) = self.links.seats()[side] else { return false };
            !self.guests.values().any(|guest| guest.token == seat.token && !guest.is_hidden)
        };
        Color::BOTH.into_iter().find(is_missing)
    }

    pub(crate) fn has_started(&self) -> bool {
        self.has_started
    }

    /// Returns whether the game has started. With no clocks, it is enough that every page is open.
    pub(crate) fn start_if_all_are_here(
        &mut self,
        has_clocks: bool,
        is_host_missing: bool,
    ) -> bool {
        let is_connected = |side| self.presence(side).is_none_or(|it| it == Presence::Here);
        self.has_started |= match has_clocks {
            true => self.missing_friend().is_none() && !is_host_missing,
            false => Color::BOTH.into_iter().all(is_connected),
        };
        self.has_started
    }

    /// Two who take turns at one screen are never there at once.
    pub(crate) fn note_moves(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Played(step) = event {
                self.has_moved[step.play.color] = true;
            }
        }
        self.has_started |= self.has_moved.black && self.has_moved.white;
    }

    pub(crate) fn place_of(&self, token: Token) -> Option<Place> {
        let is_theirs =
            |&side: &Color| self.links.seats()[side].is_some_and(|it| it.token == token);
        let seat = Color::BOTH.into_iter().find(is_theirs).map(Place::Seat);
        seat.or((token == self.links.watchers).then_some(Place::Watcher))
    }

    pub(crate) fn add_to_chat(&mut self, speaker: String, text: &str) {
        let text = one_line(text, Invitation::LONGEST_REMARK);
        let number = self.chat.back().map_or(1, |it| it.number.saturating_add(1));
        self.chat.extend((!text.is_empty()).then_some(ChatLine { number, speaker, text }));
        if self.chat.len() > CHAT_LINES_KEPT {
            self.chat.pop_front();
        }
    }

    /// Carries everyone over to a rematch.
    pub(crate) fn begin_again(&mut self, swaps_colors: bool) {
        if swaps_colors {
            self.links.swap_seats();
        }
        (self.has_started, self.has_moved) = (false, ByColor::default());
        for guest in self.guests.values_mut() {
            guest.last_event = None;
            guest.confirmation = None;
        }
    }
}

impl Link {
    /// Its QR code, row by row, with `true` for dark. A camera needs the light `margin`, which is in
    /// modules. A link that is too long for a code gets only the margin.
    pub fn qr_code(&self, margin: usize) -> Vec<Vec<bool>> {
        let code = QrCode::with_error_correction_level(&self.url, EcLevel::L).ok();
        let width = code.as_ref().map_or(0, QrCode::width);
        let inside = |it: usize| it.checked_sub(margin).filter(|&it| it < width);
        let is_dark = |x, y| Some(code.as_ref()?[(inside(x)?, inside(y)?)] == qrcode::Color::Dark);
        let lines = 0..width + 2 * margin;
        lines
            .clone()
            .map(|y| lines.clone().map(|x| is_dark(x, y) == Some(true)).collect())
            .collect()
    }
}

impl LinkPrompt {
    /// Whether to show the links now, or to put them away. Nothing is said while nothing changes,
    /// so that the person can do either.
    pub fn follow(&mut self, app: &App) -> Option<bool> {
        let invitation = app.shown_match().and_then(OpenMatch::invitation);
        let due = invitation.filter(|it| it.needs_sharing()).map(Invitation::links);
        (std::mem::replace(&mut self.0, due) != self.0).then_some(self.0.is_some())
    }
}

fn one_line(text: &str, longest: usize) -> String {
    printable(text).trim().chars().take(longest).collect::<String>().trim_end().into()
}
