//! `weiqi serve`: a club's games, until the program is ended.

use std::{
    io::{self, Write},
    thread,
};

use go_app::App;
use go_web::{Club, Listen};

use crate::{
    console::{self, Failure, language},
    messages::Messages,
};

/// Any signal may end it: each move is with the operating system before anyone sees it.
pub(crate) fn run(listen: Listen, app: &App) -> Result<(), Failure> {
    let is_private =
        listen.address.is_none_or(|it| it.is_loopback()) && listen.public_url.is_none();
    let club = Club::open(app, listen)?;
    writeln!(io::stdout(), "{}\n{}", club.lobby_link(), club.host_link())?;
    console::tell(&language().serving());
    if is_private {
        console::tell(&language().serving_privately());
    }
    loop {
        thread::park();
    }
}
