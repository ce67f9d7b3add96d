//! `weiqi review`: the score through a game, and its costliest moves.

use std::io::{self, Write};

use go_app::{Opened, Seat, judge_at};
use go_core::Line;
use go_session::Seek;
use go_tutor::Review;

use crate::{
    arguments,
    console::{self, Failure, language, wording},
};

pub(crate) fn print(arguments: &arguments::Review) -> Result<(), Failure> {
    let choice = &arguments.choice;
    let effort = arguments.thinking.effort();
    let opened =
        Opened::read(&arguments.file, choice.game(), choice.at.map_or(Seek::End, Seek::To))?;
    console::warn(&arguments.file, &opened.warnings);
    let view = opened.replay.view();
    let bar = console::progress_bar();
    let record = opened.replay.timeline().record().up_to(view.node());
    let mut review = Review::new(&record, &Line::main(&record));
    let mut judge = judge_at(arguments.engine.as_ref().unwrap_or(&Seat::Person), effort, wording());

    bar.set_length(review.last_move().0 as u64 + 1);
    while let Some(request) = review.next_request() {
        let judgement =
            judge.judge(&effort.applied_to(request)).inspect_err(|_| bar.finish_and_clear());
        review
            .add(judgement.map_err(|cause| {
                Failure::File.because(&go_words::printable(&cause.to_string()))
            })?);
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(io::stdout().write_all(go_tui::review(&view, &review, language()).as_bytes())?)
}
