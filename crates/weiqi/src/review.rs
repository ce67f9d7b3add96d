//! `weiqi review`: the score through a game, and its costliest moves.

use std::{
    io::{self, Write},
    path::Path,
};

use go_app::{Effort, Engines, Error, Opened, Seat, annotate};
use go_core::{BoxError, Judge, Line, NodeId, Record, Timeline};
use go_library::{Cause, Destination, FileError, Format, Library};
use go_session::Seek;
use go_tutor::Review;
use go_words::printable;

use crate::{
    arguments,
    console::{self, Failure, language, wording},
    json,
};

pub(crate) fn print(arguments: &arguments::Review, engines: &Engines) -> Result<(), Failure> {
    // A file that cannot be written is better found before the wait than after it.
    let output = arguments.out.as_deref().map(|path| check_output(path, arguments.force));
    let output = output.transpose()?;
    let opened = arguments.choice.open(&arguments.file, Seek::End);
    if let Err(error) = &opened
        && arguments.json
    {
        io::stdout()
            .write_all(json::failure(&arguments.file, &wording().error(error)).as_bytes())?;
    }
    let opened = opened?;
    check_collection(arguments, opened.games)?;
    let view = opened.replay.view();
    let mut record = opened.replay.timeline().record().clone();
    let line = Line::through(&record, view.node());
    let seat = arguments.engine.as_ref().unwrap_or(&Seat::Person);
    let effort = arguments.thinking.effort();
    // A review that the game keeps is printed, unless another judge or effort is wanted.
    let has_wishes = effort != Effort::default() || arguments.engine.is_some();
    let stored = engines
        .stored_review(&record, &line)
        .or_else(|| review_in_study(arguments, &record, &line, engines));
    let (review, judge) = match stored {
        Some(stored) if !has_wishes && stored.0.last_move() == view.number() => stored,
        _ => {
            let mut review = Review::new(&record, &line).up_to(view.number()).thorough();
            judge_all(&mut review, &mut *engines.judge(seat, effort, wording()), effort)
                .map_err(|cause| Failure::File.because(&printable(&cause.to_string())))?;
            (review, engines.judge_name(seat))
        }
    };

    let text = match arguments.json {
        true => json::line(&json::Reviewed::new(&arguments.file, &review, &judge)),
        false => go_tui::review(
            &view,
            &go_app::ReviewSummary::of(&review, Some(&judge), language()),
            language(),
        ),
    };
    let printed = io::stdout().write_all(text.as_bytes());
    if let Some((destination, format)) = output {
        annotate(&mut record, &review, &judge, wording())
            .map_err(|it| Failure::File.because(&it.to_string()))?;
        destination.write(&format.encode(&Timeline::new(record))).map_err(Error::from)?;
    }
    Ok(printed?)
}

/// The review that was made when the file was studied, if the study still has the same moves.
fn review_in_study(
    arguments: &arguments::Review,
    game: &Record,
    line: &Line,
    engines: &Engines,
) -> Option<(Review, String)> {
    let opened = Opened::read(&arguments.file, arguments.choice.game(), Seek::Start).ok()?;
    let opened = opened.with_its_study(&Library::of_user());
    let study = opened.replay.timeline().record();
    let is_same = |&id: &NodeId| study.contains(id) && study[id].play() == game[id].play();
    (*line == Line::main(study) && line.nodes().iter().all(is_same))
        .then(|| engines.stored_review(study, line))?
}

fn check_output(path: &Path, overwrites: bool) -> Result<(Destination, Format), Failure> {
    let format = Format::of(path)
        .ok_or_else(|| Failure::Usage.because(&language().review_out_format(path)))?;
    match Destination::check(path, overwrites) {
        Ok(destination) => Ok((destination, format)),
        Err(FileError { cause: Cause::Exists, .. }) => {
            Err(Failure::File.because(&language().needs_force(path)))
        }
        Err(error) => Err(Error::from(error).into()),
    }
}

/// Only one game is written, so it must be chosen, and must not take the place of them all.
fn check_collection(arguments: &arguments::Review, games: usize) -> Result<(), Failure> {
    let Some(out) = arguments.out.as_deref().filter(|_| games > 1) else { return Ok(()) };
    if out.canonicalize().is_ok_and(|out| arguments.file.canonicalize().is_ok_and(|it| it == out)) {
        return Err(Failure::Usage.because(&language().review_out_collection(out)));
    }
    let several = || Error::from(FileError::new(&arguments.file, Cause::SeveralGames { games }));
    Ok(arguments.choice.game.map(drop).ok_or_else(several)?)
}

fn judge_all(review: &mut Review, judge: &mut dyn Judge, effort: Effort) -> Result<(), BoxError> {
    let bar = console::progress_bar();
    // The second looks take about as many requests again as there are positions.
    let expected = 2 * (review.last_move().0 as u64 + 1);
    while let Some(request) = review.next_request() {
        bar.set_length(expected.max(bar.position() + 4));
        bar.inc(1);
        review.add(judge.judge(&effort.applied_to(request))?);
    }
    Ok(())
}
