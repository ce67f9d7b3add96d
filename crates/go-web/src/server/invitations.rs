//! A server for one match, which lasts as long as the match is open.

use std::{net::Ipv4Addr, ops::Range, sync::Arc};

use go_app::{Address, App, Door, Error, Gateway, Opening};

use crate::{
    Listen,
    server::{
        http::Server,
        room::Room,
        site::{Resources, Site},
    },
};

/// A few known ports, just above the club's, are easier to let through a firewall than any.
const PORTS: Range<u16> = 8362..8370;

/// Opens each match that has a [friend](go_app::Seat::Friend) in it to browsers.
#[derive(Debug)]
pub struct Invitations {
    listen: Listen,
    resources: Resources,
}

impl Invitations {
    /// Lets `app` invite friends. Unless `listen` has an address, a match is open to the local
    /// network, or behind a proxy to this computer alone. Nothing listens until such a match begins.
    pub fn add_to(app: &mut App, listen: Listen) {
        app.set_gateway(Invitations { listen, resources: Resources::lent_by(app) });
    }
}

impl Gateway for Invitations {
    fn open(&self, opening: Opening<'_>) -> Result<(Box<dyn Door>, Address), Error> {
        let listen = self.listen.for_game(opening.links);
        let usual = match listen.public_url {
            Some(_) => Ipv4Addr::LOCALHOST,
            None => Ipv4Addr::UNSPECIFIED,
        };
        let ports = opening.links.port.into_iter().chain(PORTS).chain([0]);
        let (listener, address) = listen.bind(usual.into(), ports)?;
        let effects = opening.effects.clone();
        let site = Site::new(listen, address.clone(), None, self.resources.clone(), effects);
        // The room comes first, or a page that has been waiting would be told that its link is wrong.
        let room = Room::open(Arc::clone(&site), opening);
        Ok((Box::new(room.served_by(Server::start(listener, site)?)), address))
    }
}
