//! The flags that say where browsers are served.

use std::net::IpAddr;

use clap::Args;
use go_web::{Listen, PublicUrl};

use super::{NetworkChoice, values};
use crate::console::language;

#[derive(Args)]
pub(crate) struct Reach {
    #[arg(long, value_name = "ADDRESS", value_parser = values::address, help = language().help_listen())]
    listen: Option<IpAddr>,
    #[arg(long, value_name = "N", value_parser = values::port, help = language().help_port())]
    port: Option<u16>,
    #[arg(long, value_name = "URL", value_parser = values::public_url, help = language().help_public_url())]
    public_url: Option<PublicUrl>,
}

impl Reach {
    pub(crate) fn listen(&self) -> Listen {
        let mut listen = Listen::default();
        listen.address = self.listen;
        listen.port = self.port;
        listen.public_url = self.public_url.clone();
        listen
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Serve {
    #[command(flatten)]
    pub(crate) reach: Reach,
    #[command(flatten)]
    pub(super) network: NetworkChoice,
}
