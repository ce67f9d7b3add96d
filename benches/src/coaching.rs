//! What the coach adds to a move, and how long a hint takes.

use std::{sync::mpsc, time::Instant};

use anyhow::Result;
use go_core::{Action, Game, Terms, Timeline};
use go_engine::{Engine, Level, Settings};
use go_session::{Command, Match, Unrecorded, Wake};
use go_tutor::{Coach, Coaching};

use crate::{
    figure::{Figure, Target},
    games,
};

const GAMES: u64 = 20;
const MOVES: usize = 300;

/// Plays a game through with both sides coached, and calls `each` with the milliseconds that the
/// move and then the coach took.
fn watch(
    game: &Game,
    wake: &Wake,
    mut each: impl FnMut(f64, f64, &mut Coach, &Match),
) -> Result<()> {
    let mut terms = Terms::default();
    terms.size = game.position().board().size();
    terms.rules = game.rules();
    let mut table =
        Match::new(Timeline::new(terms.record()?), Box::new(Unrecorded), Wake::default());
    let judge = Box::new(Engine::new(Settings::at(Level::Five)));
    let mut coach = Coach::new(judge, wake.clone());
    coach.set_coaching(Coaching::FULL);
    for play in game.moves() {
        let started = Instant::now();
        let command = if let Action::Place(point) = play.action {
            Command::Place(point)
        } else {
            Command::Pass
        };
        let events = table.send(command, started);
        let played = Instant::now();
        coach.watch(&events, &table.view());
        each(
            (played - started).as_secs_f64() * 1e3,
            played.elapsed().as_secs_f64() * 1e3,
            &mut coach,
            &table,
        );
    }
    Ok(())
}

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let (sender, woken) = mpsc::channel();
    let wake = Wake::new(move || sender.send(()).unwrap_or(()));
    let mut slowest = (0.0, 0.0);
    let mut said = 0;
    for game in (0..GAMES).map(|seed| games::game(seed, MOVES)) {
        // The least of three times for each move, so that a pause of the machine's is not counted.
        let mut least = [(f64::MAX, f64::MAX); MOVES];
        for _ in 0..3 {
            watch(&game, &wake, |played, coached, coach, table| {
                let times = &mut least[table.view().number().0 - 1];
                (*times, said) =
                    ((played.min(times.0), coached.min(times.1)), said + coach.take_news().len());
            })?;
        }
        slowest = least.into_iter().fold(slowest, |most, it| (it.0.max(most.0), it.1.max(most.1)));
    }
    println!("the coach spoke {} times", said / 3);

    let mut hints = Vec::new();
    watch(&games::game(0, MOVES), &wake, |_, _, coach, table| {
        let asked = Instant::now();
        if table.view().number().0 % 30 == 1 && coach.ask_for_hint(&table.view()) {
            while !coach.poll() && woken.recv().is_ok() {}
            hints.push(asked.elapsed().as_secs_f64());
        }
    })?;
    hints.sort_by(f64::total_cmp);
    Ok(vec![
        Figure {
            what: "Coaching the slowest move on 19×19",
            unit: "ms",
            ours: slowest.1,
            baseline: ("playing the slowest", slowest.0),
            target: Target::AtMost(5.0),
        },
        Figure {
            what: "The slowest hint on 19×19",
            unit: "s",
            ours: hints[hints.len() - 1],
            baseline: ("the quickest", hints[0]),
            target: Target::AtMost(1.0),
        },
    ])
}
