//! `weiqi serve`: a club's games, until the program is ended.

use std::{
    io::{self, Write},
    thread,
};

use go_app::{App, Reach};
use go_web::{Club, Listen};

use crate::console::{self, Failure, language};

/// Any signal may end it: each move is with the operating system before anyone sees it.
pub(crate) fn run(listen: Listen, app: &App) -> Result<(), Failure> {
    let club = Club::open(app, listen)?;
    writeln!(io::stdout(), "{}\n{}", club.lobby_link(), club.host_link())?;
    console::tell(&language().serving());
    if club.address().reach == Reach::ThisComputer {
        console::tell(&language().serving_privately());
    }
    app.wording().other_addresses(club.address()).inspect(|others| console::tell(others));
    club.troubles().for_each(|trouble| console::tell(&trouble));
    loop {
        thread::park();
    }
}
