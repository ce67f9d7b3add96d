//! Opening a match to friends, and keeping it fair while they play.

use std::{path::Path, sync::Arc, time::Instant};

use go_core::{Color, Handicap, Record};
use go_library::{Links, SeatLink, Token};

use super::{App, Screen, Update};
use crate::{Error, Gateway, Invitation, Lineup, Opening, Perspective, Place, Seat, UserAction};

impl App {
    /// Lets matches with a [friend](Seat::Friend) be started and resumed.
    pub fn set_gateway(&mut self, gateway: impl Gateway + 'static) {
        self.gateway = Some(Arc::new(gateway));
    }

    /// Whether a [friend](Seat::Friend) can be invited.
    pub fn can_invite(&self) -> bool {
        self.gateway.is_some()
    }

    /// The match on the screen, as the person at this front end sees it.
    pub fn perspective(&self) -> Option<Perspective<'_>> {
        let open = self.shown_match()?;
        Some(Perspective { open, place: open.hosts_place(), language: self.language, guest: None })
    }

    /// Says whether the person is playing someone elsewhere. Meanwhile no judge helps them here,
    /// since a position from that game could be set up in any replay.
    pub fn set_playing_elsewhere(&mut self, is_playing: bool) {
        self.is_playing_elsewhere = is_playing;
        if is_playing {
            self.put_judges_away();
            if self.screen == Screen::Lesson {
                self.show(Screen::Replay);
            }
        }
    }

    pub(super) fn put_judges_away(&mut self) {
        self.overlay = None;
        if let Some(open) = &mut self.open_replay {
            open.review = None;
            open.analysis = None;
        }
    }

    /// Whether a game against a friend is under way, so that no judge may be asked on any screen.
    pub(super) fn forbids_aids(&self) -> bool {
        self.is_playing_elsewhere
            || self.open_match.as_ref().is_some_and(|open| {
                let is_a_friend = |side: Color| open.lineup.seats[side] == Seat::Friend;
                matches!(open.hosts_place(), Place::Seat(side) if is_a_friend(side.opponent()))
                    && open.outcome().is_none()
            })
    }

    pub(super) fn check_permission(&self, action: &UserAction) -> Result<(), Error> {
        if !self.role.allows(action) {
            return Err(Error::NotAllowed);
        }
        if action.effect().is_aid() && self.forbids_aids() {
            return Err(Error::NoAidsYet);
        }
        Ok(())
    }

    /// Opens a door for the lineup's friends, if it has any. A recording gets the links that it had.
    pub(super) fn invite(
        &mut self,
        lineup: &Lineup,
        resumed: Option<&Path>,
    ) -> Result<Option<Invitation>, Error> {
        if !lineup.has_friend() {
            return Ok(None);
        }
        let gateway = self.gateway.clone().ok_or(Error::CannotInvite)?;
        // Links that cannot be read are replaced, and the seats are then waiting for new ones.
        let mut links: Links =
            resumed.and_then(|it| self.library.links(it).ok()?).unwrap_or_default();
        for side in Color::BOTH {
            let seat = links.seat_mut(side);
            let new = || SeatLink { token: Token::random(), holder: None };
            *seat = (lineup.seats[side] == Seat::Friend).then(|| seat.unwrap_or_else(new));
        }
        // The open match may have the port that is wanted.
        self.open_match.take_if(|open| open.invitation.is_some() && open.unsaved().is_none());
        if !self.can_open(self.screen) {
            self.show(Screen::NewGame);
        }
        let opening = Opening { links: &links, wake: self.wake(), effect: self.capture_effect() };
        let door = gateway.open(opening)?;
        Ok(Some(Invitation::new(links, door, self.library.clone())))
    }

    /// Takes the guests of the open match along to its rematch.
    pub(super) fn take_guests(&mut self, rematch: &Record) -> Option<Invitation> {
        let mut invitation = self.open_match.as_mut()?.invitation.take()?;
        invitation.begin_again(rematch.details().handicap() == Handicap::NONE);
        Some(invitation)
    }

    pub(super) fn say(&mut self, text: &str) -> Result<(), Error> {
        let language = self.language;
        let open = self.match_mut()?;
        let Place::Seat(side) = open.hosts_place() else { return Err(Error::NobodyToTell) };
        open.say(side, text, language);
        open.show_guests(&[]);
        Ok(())
    }

    pub(super) fn poll_guests(&mut self, update: &mut Update, now: Instant) {
        let Some(open) = &mut self.open_match else { return };
        let happened = open.attend_guests(now);
        update.has_news |= happened.is_some();
        let events = happened.unwrap_or_default();
        self.confirmation.take_if(|it| events.iter().any(|event| it.is_outdated_by(event)));
        if self.screen == Screen::Play {
            update.events.extend(events);
        }
        if std::mem::take(&mut open.is_rematch_agreed) {
            let is_at_risk = self.match_is_at_risk();
            update.note_opening(if is_at_risk {
                Err(Error::Unsaved)
            } else {
                self.start_rematch()
            });
        }
    }
}
