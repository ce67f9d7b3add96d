//! `weiqi show`, `weiqi score` and `weiqi solve`: something about each of several files.

use std::{
    io::{self, Write},
    path::Path,
};

use futures_lite::future::block_on;
use go_app::{Effort, Engines, Error, Level, Opened};
use go_core::{Count, Fates, Judge, MoveNumber};
use go_session::Seek;
use go_tutor::Solution;
use go_words::printable;

use crate::{
    arguments::{Inspect, Score, Solve},
    console::{Failure, language, wording},
    json,
};

pub(crate) fn show(inspect: &Inspect) -> Result<(), Failure> {
    for_each_file(inspect, Seek::End, |path, opened| {
        let view = opened.replay.view();
        Ok(match inspect.json {
            true => json::line(&json::Game::new(path, opened, &view)),
            false => title(path, inspect, opened) + &go_tui::summary(&view, language()),
        })
    })
}

pub(crate) fn score(
    Score { inspect, dead, rules, .. }: &Score,
    engines: &Engines,
) -> Result<(), Failure> {
    for_each_file(inspect, Seek::End, |path, opened| {
        let view = opened.replay.view();
        let rules = rules.unwrap_or(view.details().counting_rules());
        let Fates { dead, unsettled } = match dead.or(view.count().map(Count::dead)) {
            Some(dead) => Fates { dead, ..Fates::default() },
            None => {
                let mut judge = engines.engine(Level::Five, Effort::default());
                block_on(judge.fates(&view.request())).unwrap_or_default()
            }
        };
        let count = view.count_under(rules, dead).map_err(|refusal| Error::Refused {
            path: path.to_owned(),
            refusal: Box::new(refusal),
        })?;
        Ok(match inspect.json {
            true => json::line(&json::Counted::new(path, &count, unsettled)),
            false => {
                title(path, inspect, opened)
                    + &go_tui::score_sheet(&view, &count, unsettled, language())
            }
        })
    })
}

pub(crate) fn solve(Solve { inspect, thinking }: &Solve, engines: &Engines) -> Result<(), Failure> {
    let effort = thinking.effort().or_time(Solution::TIME);
    // The moves of a problem's file are its answer.
    for_each_file(inspect, Seek::To(MoveNumber::START), |path, opened| {
        let view = opened.replay.view();
        let mut request = effort.applied_to(view.request());
        let next = view.continuations().next();
        let mover = next.map_or(view.position().to_move(), |it| it.color);
        request.game.set_to_move(mover);
        let mut judge = engines.engine(Level::Five, effort);
        let solution = block_on(Solution::of(&mut judge, &request))
            .map_err(|cause| Error::Unsolved(path.to_owned(), cause.to_string()))?;
        Ok(match inspect.json {
            true => json::line(&json::Solved::new(path, mover, &solution)),
            false => title(path, inspect, opened) + &wording().solution(mover, &solution) + "\n",
        })
    })
}

fn title(path: &Path, inspect: &Inspect, opened: &Opened) -> String {
    match opened.games {
        1 => printable(&path.to_string_lossy()) + "\n",
        games => language().game_of(path, inspect.choice.game().0.get(), games) + "\n",
    }
}

/// A file that fails is reported, and does not stop the rest.
fn for_each_file(
    inspect: &Inspect,
    usual: Seek,
    describe: impl Fn(&Path, &Opened) -> Result<String, Error>,
) -> Result<(), Failure> {
    let mut worst = None;
    for (index, path) in inspect.files.iter().enumerate() {
        let described = inspect.choice.open(path, usual).and_then(|it| describe(path, &it));
        let text = match described {
            Ok(text) if index > 0 && !inspect.json => format!("\n{text}"),
            Ok(text) => text,
            Err(error) => {
                let failed = json::failure(path, &wording().error(&error));
                worst = worst.max(Some(Failure::from(error)));
                if inspect.json { failed } else { String::new() }
            }
        };
        io::stdout().write_all(text.as_bytes())?;
    }
    worst.map_or(Ok(()), Err)
}
