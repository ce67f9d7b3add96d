//! A match with people at other machines. A [`Door`] only carries their calls in and the match
//! out: who gets a seat, and what each may do and see, is decided here.

mod door;
mod hosting;
mod invitation;

pub(crate) use self::invitation::Guest;
pub use self::{
    door::{
        Address, Audience, Call, Claim, Door, Gateway, GuestId, Opening, Reach, Stamp, TurnedAway,
        Visitor,
    },
    invitation::{ChatLine, Invitation, Link, LinkPrompt, Presence},
};
