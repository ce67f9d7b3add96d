//! An opponent that only ever goes for liberties, played in the terminal.
//!
//! A `Player` is asked for each move on a thread of its own. Once it has been added to the app, every
//! front end offers it, and its games are recorded, counted, resumed and reviewed like any other.

use std::{
    error::Error,
    io::{self, BufReader, IsTerminal},
};

use go_app::{App, Language, Library, Lineup};
use go_core::{Action, BoxError, Color, Game, Player, Point, Reply, Request, Terms};
use go_tui::{Plain, Terminal};

struct Glutton;

impl Player for Glutton {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        let points = request.game.position().board().vacant();
        let best =
            points.iter().filter_map(|point| Some((worth(&request.game, point)?, point))).max();
        Ok(Reply::Act(best.map_or(Action::Pass, |(_, point)| Action::Place(point))))
    }
}

/// The stones that a move captures, how near it brings a chain to that, and its own liberties.
/// `None` if it is illegal, touches no opposing stone, or could be captured at once for nothing.
fn worth(game: &Game, point: Point) -> Option<(u32, i64, u32)> {
    let (mut game, prey) = (game.clone(), game.position().to_move().opponent());
    let captured = game.play(Action::Place(point)).ok()?.len();
    let board = game.position().board();
    let liberties = |stone| board.liberties(&board.chain(stone)).len();
    let touched = board.size().neighbors(point).filter(|&it| board.get(it) == Some(prey));
    match touched.map(liberties).min() {
        _ if captured > 0 => Some((captured, 0, liberties(point))),
        Some(left) if liberties(point) > 1 => Some((0, -i64::from(left), liberties(point))),
        _ => None,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App::new(Library::of_user(), Language::of_system());
    let glutton = app.add_opponent("Glutton", || Glutton);
    app.start(&Terms::default(), &Lineup::against(glutton, Color::Black), None)?;
    if io::stdin().is_terminal() {
        Terminal::default().run(&mut app)?;
    } else {
        Plain::default().run(&mut app, BufReader::new(io::stdin()), io::stdout(), io::stderr())?;
    }
    Ok(())
}
