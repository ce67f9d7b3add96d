//! Holds the answers to "is this group alive?" against marked dead stones and the exact reader.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Error, Result};
use fastrand::Rng;
use futures_lite::future::block_on;
use go_core::{Color, Game, Point, Position, Record, Request};
use go_engine::{Fight, Level, Settings};
use go_formats::Collection;
use go_tutor::{GroupStatus, Life};

use super::{DEAD, UNSURE, marked, read};
use crate::{ladder, parallel};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Finished games, with a cross on each dead stone
    endings: PathBuf,
    #[arg(long)]
    seed: u64,
}

struct Question {
    kind: &'static str,
    game: Game,
    stone: Point,
    truth: Life,
}

/// Prints each wrong answer, and then a tally of each kind of question.
pub(crate) fn run(options: &Options) -> Result<()> {
    let bytes = read(&options.endings)?;
    let games: Vec<_> = Collection::read(&bytes)?.games().collect::<Result<_, _>>()?;
    let answered = parallel::map(games.len(), |number| {
        let record = &games[number].record;
        let mut rng = Rng::with_seed((options.seed << 32) + number as u64);
        let mut judge = ladder::engine(Settings::at(Level::Five), options.seed);
        let mut answers = Vec::new();
        for question in questions(record, &mut rng) {
            let request = Request::new(question.game.clone(), record.details().clone());
            let status = block_on(GroupStatus::of(question.stone, &mut judge, &request));
            answers.push((status.map_err(Error::from_boxed)?.life, question));
        }
        anyhow::Ok(answers)
    });
    let mut tallies = BTreeMap::<&str, [u32; 3]>::new();
    for answers in answered {
        for (life, Question { kind, game, stone, truth }) in answers? {
            let [right, wrong, unsure] = tallies.entry(kind).or_default();
            if life == Life::Unsure {
                *unsure += 1;
            } else if life == truth || (life, truth) == (Life::Seki, Life::Alive) {
                *right += 1;
            } else {
                *wrong += 1;
                println!(
                    "{}\n{kind}: {stone} is {truth:?}, not {life:?}\n",
                    game.position().board()
                );
            }
        }
    }
    for (kind, [right, wrong, unsure]) in tallies {
        println!("{kind}: {right} right, {wrong} wrong and {unsure} unsure");
    }
    Ok(())
}

/// A dead chain and a living one at the end, and one that can be read out at a moment of the second half.
fn questions(record: &Record, rng: &mut Rng) -> Vec<Question> {
    let mut game = Game::from_record(record);
    let dead = marked(record, DEAD);
    let living = game.position().board().occupied() - dead - marked(record, UNSURE);
    let mut questions = Vec::new();
    for (kind, stones, truth) in [("dead", dead, Life::Dead), ("living", living, Life::Alive)] {
        if let Some(stone) = rng.choice(stones.iter().collect::<Vec<_>>()) {
            questions.push(Question { kind, game: game.clone(), stone, truth });
        }
    }
    let half = game.moves().len() / 2;
    for _ in 0..rng.usize(..=half) {
        game.undo();
    }
    let mut stones: Vec<Point> = game.position().board().occupied().iter().collect();
    rng.shuffle(&mut stones);
    if let Some((stone, truth)) = stones.into_iter().find_map(|it| Some((it, read_out(&game, it)?)))
    {
        questions.push(Question { kind: "read out", game, stone, truth });
    }
    questions
}

/// The fate of a chain that is shut in, by the reader alone.
fn read_out(game: &Game, stone: Point) -> Option<Life> {
    let board = game.position().board();
    let owner = board.get(stone)?;
    let mut fight = Fight::over(board, stone).filter(Fight::is_enclosed)?;
    let mut lives = |first: Color| {
        let game = Game::new(Position::new(board.clone(), first), game.rules());
        Some(fight.winner(&game)? == owner)
    };
    match (lives(owner)?, lives(!owner)?) {
        (_, true) => Some(Life::Alive),
        (true, false) => Some(Life::Unsettled),
        (false, false) => Some(Life::Dead),
    }
}
