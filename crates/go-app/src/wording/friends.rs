use std::{io, net::SocketAddr};

use go_core::Color;
use go_session::{Proposal, View};

use super::{Notice, Tone, Wording};
use crate::{Address, Invitation, Link, Place, Presence, Reach};

impl Wording {
    /// Who can use an invitation's links, and whether they have had to change.
    pub fn invitation(self, invitation: &Invitation) -> Notice {
        let words = self.0;
        let reach = match invitation.address.reach {
            Reach::ThisComputer => words.reach_this_computer(),
            Reach::LocalNetwork => words.reach_local_network(&invitation.address.port.to_string()),
            Reach::Proxy => words.reach_proxy(),
        };
        let reach = self
            .other_addresses(&invitation.address)
            .map_or(reach.clone(), |it| format!("{reach} {it}"));
        let moved = invitation.lost_port.map(|port| words.links_changed(&port.to_string()) + " ");
        let tone = if moved.is_some() { Tone::Alert } else { Tone::Notable };
        Notice::new(tone, words.invitation_title(), moved.unwrap_or_default() + &reach)
    }

    /// What a link could begin with instead, if this computer is on several networks.
    pub fn other_addresses(self, address: &Address) -> Option<String> {
        let others = address.other_urls.join(" ");
        (!others.is_empty()).then(|| self.0.other_addresses(&others))
    }

    /// "To play White", or "To watch".
    pub fn link(self, link: &Link) -> String {
        link.seat.map_or_else(|| self.0.link_to_watch(), |side| self.0.link_to_play(side))
    }

    /// A word or two, such as "Away".
    pub fn presence(self, presence: Presence) -> String {
        match presence {
            Presence::Awaited => self.0.presence_awaited(),
            Presence::Here => self.0.presence_here(),
            Presence::Away => self.0.presence_away(),
        }
    }

    pub(crate) fn proposal(
        self,
        side: Color,
        proposal: Proposal,
        reader: Place,
        view: &View<'_>,
    ) -> Notice {
        let words = self.0;
        let other = side.opponent();
        let (kind, title, body) = match proposal {
            Proposal::Count => ("count", words.proposes_count(side), words.count_needs_both(other)),
            Proposal::Rematch => {
                ("rematch", words.proposes_rematch(side), words.rematch_needs_both(other))
            }
            Proposal::Pause => ("pause", words.proposes_pause(side), words.may_agree(other)),
            Proposal::Draw => ("draw", words.proposes_draw(side), words.may_agree(other)),
            Proposal::Resume => ("resume", words.proposes_resume(side), words.may_agree(other)),
            Proposal::Undo if view.moves_to_undo() == 0 && !view.being_proved().is_empty() => {
                ("proof", words.proposes_dropping_proof(side), words.may_agree(other))
            }
            Proposal::Undo if view.moves_to_undo() > 1 => {
                ("undo-two", words.proposes_undo_with_reply(side), words.may_agree(other))
            }
            Proposal::Undo => ("undo", words.proposes_undo(side), words.may_agree(other)),
        };
        match reader {
            Place::Seat(own) if own == side => {
                Notice::new(Tone::Notable, words.you_propose(kind), body)
            }
            Place::Seat(_) => Notice::new(Tone::Notable, title, words.yours_to_answer(kind)),
            _ => Notice::new(Tone::Notable, title, body),
        }
    }

    pub(super) fn listen_error(self, address: SocketAddr, cause: &io::Error) -> String {
        let port = address.port().to_string();
        match cause.kind() {
            io::ErrorKind::AddrInUse => self.0.port_in_use(&port),
            io::ErrorKind::PermissionDenied => self.0.port_forbidden(&port),
            io::ErrorKind::AddrNotAvailable => self.0.address_not_ours(&address.ip().to_string()),
            _ => self.0.cannot_listen(&address.to_string(), &cause.to_string()),
        }
    }
}
