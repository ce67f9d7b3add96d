//! What the controller needs of a front end for guests.

use std::fmt::Debug;

use go_library::{Exposure, Links, Token};

use go_session::{Event, Wake};
use go_words::Language;

use crate::{Error, OpenMatch, UserAction};

/// Opens matches to a network.
pub trait Gateway: Debug + Send + Sync {
    /// Lets in those who have these links, until the door is dropped.
    ///
    /// # Errors
    ///
    /// If it cannot listen.
    fn open(&self, opening: Opening<'_>) -> Result<(Box<dyn Door>, Address), Error>;
}

/// What a door is opened for.
#[derive(Debug)]
pub struct Opening<'a> {
    /// The tokens to let in, and the port that they were given out with.
    pub links: &'a Links,
    /// To be called when there is a [`Call`].
    pub wake: Wake,
    /// How captures and the result are shown.
    pub effects: crate::Effects,
}

/// The way between a match and its guests. No method may wait for a guest.
pub trait Door: Debug + Send + Sync {
    /// The oldest call that has not been taken.
    fn next_call(&mut self) -> Option<(GuestId, Call)>;

    /// Tells a guest who has arrived that they were not let in.
    fn turn_away(&mut self, guest: GuestId, reason: TurnedAway);

    /// Shows each guest in the audience their [perspective](OpenMatch::guests).
    fn show(&mut self, open: &OpenMatch, events: &[Event], audience: Audience);
}

/// Where a door can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// A link without its token.
    pub url: String,
    /// The port that is listened on.
    pub port: u16,
    /// Who can get there.
    pub reach: Reach,
    /// What to store, so that the game is opened no wider when it is resumed.
    pub exposure: Exposure,
    /// The same link by each of this computer's other addresses.
    pub other_urls: Vec<String>,
}

/// Who can get to an [`Address`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Only programs on this computer.
    ThisComputer,
    /// Anyone on a network that this computer is on.
    LocalNetwork,
    /// Whoever a proxy or a tunnel lets through.
    Proxy,
}

/// One page that is open. A person with two tabs is two guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuestId(pub u64);

/// Stands for a position in one game, with its dead stones. It outlasts a restart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp(pub u32);

/// What a guest does.
#[derive(Clone, Debug)]
pub enum Call {
    /// They follow a link.
    Arrive(Visitor),
    /// They ask for something, while they see the position that has this stamp.
    Act(UserAction, Stamp),
    /// Their page goes out of sight, or comes back.
    Hide(bool),
    /// They close the page, or lose their connection.
    Leave,
}

/// Someone who has followed a link.
#[derive(Clone, Debug)]
pub struct Visitor {
    /// The token in the link.
    pub token: Token,
    /// What tells their browser from another with the same link.
    pub browser: Token,
    /// What they call themselves.
    pub name: String,
    /// The language that they read.
    pub language: Language,
    /// How they come by a seat, if the token is a seat's.
    pub claim: Claim,
    /// Whether their page is out of sight.
    pub is_hidden: bool,
}

/// How a visitor comes by a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// They were sent its link.
    Invited,
    /// They found it open in a lobby. The seat then gets a token that their opponent has not seen.
    Joining,
    /// They say that it is theirs, though another browser took it and has left.
    TakingOver,
}

/// Who is to be shown a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Every guest. A refusal is only for the one who called, if that was a guest.
    Everyone(Option<GuestId>),
    /// The one who called, since nothing has changed for the others.
    Only(GuestId),
}

impl Audience {
    /// The guest whose call is being answered.
    pub fn caller(self) -> Option<GuestId> {
        match self {
            Audience::Everyone(caller) => caller,
            Audience::Only(caller) => Some(caller),
        }
    }
}

/// Why a visitor was not let in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TurnedAway {
    /// Someone has joined from a lobby, so the seat has another link now.
    LinkReplaced,
    /// Another browser has the seat.
    SeatTaken {
        /// Who took it.
        name: String,
        /// Whether they have left, so that the seat could be taken over.
        is_away: bool,
    },
}
