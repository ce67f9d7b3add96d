//! `weiqi match`: a series between two computer players.

use std::{
    io::{self, Write},
    mem,
    sync::mpsc,
    time::{Duration, Instant},
};

use go_app::{App, Lineup, Seat};
use go_core::{ByColor, Color, Outcome, Placement, Rules};
use go_session::{Event, Wake};

use crate::{
    arguments::Series,
    console::{self, Failure, language},
};

const USUAL_GAMES: u32 = 10;

pub(crate) fn play(arguments: &Series, mut app: App) -> Result<(), Failure> {
    let mut terms = arguments.terms.checked(Rules::Chinese)?;
    let mut lineup = Lineup::default();
    let is_computer = |seat: &Seat| !matches!(seat, Seat::Person | Seat::Friend);
    let ByColor { black, white } = arguments.seats.named();
    let (Some(black), Some(white), Placement::Fixed) =
        (black.filter(is_computer), white.filter(is_computer), terms.placement)
    else {
        return Err(Failure::Usage.because(&language().match_needs_computers()));
    };
    let first = black.to_string();
    let games = arguments.games.map_or(USUAL_GAMES, |games| games.get());
    lineup.seats = ByColor { black, white };
    lineup.effort = arguments.thinking.effort();

    let (wake, woken) = mpsc::channel();
    app.on_wake(Wake::new(move || wake.send(()).unwrap_or(())));
    let mut side = Color::Black;
    let mut wins = 0.0;
    for game in 1..=games {
        app.start(&terms, &lineup, None)?;
        let outcome = finish(&mut app, &woken)?;
        wins += match outcome {
            Outcome::Win(winner, _) => f64::from(winner == side),
            _ => 0.5,
        };
        let path = app.shown_match().ok_or(go_app::Error::NoGame)?.path();
        console::check_saved(&app)?;
        let [black, white] = Color::BOTH.map(|color| lineup.seats[color].to_string());
        writeln!(
            io::stdout(),
            "{}",
            language().match_game(game, &black, &white, &outcome.to_string(), path)
        )?;

        mem::swap(&mut lineup.seats.black, &mut lineup.seats.white);
        mem::swap(&mut terms.names.black, &mut terms.names.white);
        side = side.opponent();
        lineup.effort.seed = lineup.effort.seed.map(|seed| seed.wrapping_add(1));
    }
    let [rate, low, high] =
        with_interval(wins, games.into()).map(|share| (share * 100.0).round() as u32);
    let wins = go_core::Score::from_hundredths((wins * 100.0) as i32);
    Ok(writeln!(io::stdout(), "{}", language().match_total(&first, wins, games, rate, low, high))?)
}

fn finish(app: &mut App, woken: &mpsc::Receiver<()>) -> Result<Outcome, Failure> {
    loop {
        for event in app.poll(Instant::now()).events {
            match event {
                Event::Ended(outcome) => return Ok(outcome),
                Event::PlayerFailed(_, cause) => {
                    return Err(Failure::File.because(&app.wording().player_failure(&cause)));
                }
                _ => {}
            }
        }
        let wait = app
            .deadline()
            .map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        woken.recv_timeout(wait).ok();
    }
}

/// The share of wins, and the ends of its 95% interval by Wilson's method.
fn with_interval(wins: f64, games: f64) -> [f64; 3] {
    const Z: f64 = 1.96;
    let share = wins / games;
    let padded = games + Z * Z;
    let middle = (wins + Z * Z / 2.0) / padded;
    let reach = Z * (wins * (1.0 - share) + Z * Z / 4.0).sqrt() / padded;
    [share, middle - reach, middle + reach]
}

#[test]
fn the_interval_is_wilsons() {
    let rounded = |wins, games| with_interval(wins, games).map(|it| (it * 1000.0).round());
    assert_eq!(
        (rounded(54.0, 60.0), rounded(0.0, 10.0)),
        ([900.0, 799.0, 953.0], [0.0, 0.0, 278.0])
    );
}
