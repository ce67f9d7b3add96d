//! The server of an invitation or a club.

mod club;
mod desk;
mod directory;
mod http;
mod inbox;
mod interfaces;
mod invitations;
mod keeper;
mod lecture;
mod limits;
mod listen;
mod pages;
mod room;
mod site;
mod socket;
mod study;
mod tables;
mod teacher;
mod visit;

pub use self::{
    club::Club,
    invitations::Invitations,
    listen::{Listen, ParsePublicUrlError, PublicUrl},
};
use crate::page::Page;

/// Where a visitor's newest page is left for their socket.
type Screen = tokio::sync::watch::Sender<Page>;
