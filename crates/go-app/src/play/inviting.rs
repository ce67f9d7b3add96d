//! Opening a match to friends, and keeping it fair while they play.

use std::path::Path;

use go_core::{Color, Handicap, Record};
use go_library::{Links, SeatLink, Token};

use super::Play;
use crate::{Error, Invitation, Lineup, Opening, Place, Seat, shell::Shell};

impl Play {
    /// Whether a game against a friend is under way, so that no judge may be asked on any screen.
    pub(crate) fn forbids_aids(&self) -> bool {
        self.is_playing_elsewhere
            || self.open.as_ref().is_some_and(|open| {
                let is_a_friend = |side: Color| open.lineup.seats[side] == Seat::Friend;
                matches!(open.hosts_place(), Place::Seat(side) if is_a_friend(side.opponent()))
                    && open.outcome().is_none()
            })
    }

    /// Opens a door for the lineup's friends, if it has any. A recording gets the links that it had.
    pub(crate) fn invite(
        &mut self,
        lineup: &Lineup,
        resumed: Option<&Path>,
        shell: &Shell,
    ) -> Result<Option<Invitation>, Error> {
        if !lineup.has_friend() {
            return Ok(None);
        }
        let gateway = self.gateway.clone().ok_or(Error::CannotInvite)?;
        // Links that cannot be read are replaced, and the seats are then waiting for new ones.
        let mut links: Links =
            resumed.and_then(|it| shell.library.links(it).ok()?).unwrap_or_default();
        for side in Color::BOTH {
            let seat = links.seat_mut(side);
            let new = || SeatLink { token: Token::random(), holder: None };
            *seat = (lineup.seats[side] == Seat::Friend).then(|| seat.unwrap_or_else(new));
        }
        // The open match may have the port that is wanted.
        self.open.take_if(|open| open.invitation.is_some() && open.unsaved().is_none());

        let opening = Opening { links: &links, wake: shell.wake(), effects: shell.effects.clone() };
        let door = gateway.open(opening)?;
        Ok(Some(Invitation::new(links, door, shell.library.clone())))
    }

    /// Takes the guests of the open match along to its rematch.
    pub(crate) fn take_guests(&mut self, rematch: &Record) -> Option<Invitation> {
        let mut invitation = self.open.as_mut()?.invitation.take()?;
        invitation.begin_again(rematch.details().handicap() == Handicap::NONE);
        Some(invitation)
    }
}
