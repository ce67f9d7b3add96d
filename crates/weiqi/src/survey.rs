//! `weiqi review FOLDER --player NAME`: what one player keeps getting wrong.

use std::{
    borrow::Cow,
    io::{self, Write},
    sync::mpsc,
    time::Instant,
};

use go_app::{App, Block, Survey, UserAction};
use go_core::Score;
use go_session::Wake;
use go_tutor::{Cause, Stage, Weakness};
use go_words::{printable, shortened};
use serde::Serialize;

use crate::{
    arguments::Review,
    console::{self, Failure, language, wording},
    json::{self, Number},
    teach,
};

const MOST_NAMES: usize = 8;
/// Of each kind of mistake, in text.
const MOST_EXAMPLES: usize = 3;

#[derive(Serialize)]
struct Surveyed<'a> {
    player: &'a str,
    games: usize,
    stages: Vec<ByStage>,
    kinds: Vec<ByKind<'a>>,
}

#[derive(Serialize)]
struct ByStage {
    stage: &'static str,
    mistakes: usize,
    average_loss: Option<Number>,
    trend: Option<[Number; 2]>,
}

#[derive(Serialize)]
struct ByKind<'a> {
    kind: Option<&'static str>,
    mistakes: usize,
    loss_a_game: Number,
    trend: Option<[Number; 2]>,
    examples: Vec<Example<'a>>,
}

#[derive(Serialize)]
struct Example<'a> {
    file: Cow<'a, str>,
    game: usize,
    #[serde(rename = "move")]
    number: usize,
    loss: Number,
}

pub(crate) fn print(arguments: &Review, app: &mut App) -> Result<(), Failure> {
    if let Some(name) = &arguments.learner {
        teach::act(app, UserAction::ChooseLearner(name.clone()))?;
    }
    let Some(player) = &arguments.player else {
        return Err(Failure::Usage.because(&language().review_needs_player(&arguments.file)));
    };
    let judge = (arguments.engine.clone().unwrap_or_default(), arguments.thinking.effort());
    app.survey_player(player, vec![arguments.file.clone()], &judge);
    finish(app);
    let Some(survey) = app.survey() else { return Ok(()) };
    check(survey, player, arguments)?;

    let summary = Surveyed::new(player, survey);
    let text = if arguments.json {
        json::line(&summary)
    } else {
        let mut page = app.page();
        // What failed has gone to standard error.
        page.panel.retain(|it| matches!(it, Block::Heading(..)));
        go_tui::page(&page, language()) + &examples(survey)
    };
    io::stdout().write_all(text.as_bytes())?;
    if survey.reviewed().is_empty() { Err(Failure::File) } else { Ok(()) }
}

fn finish(app: &mut App) {
    let (sender, wakes) = mpsc::channel();
    app.on_wake(Wake::new(move || _ = sender.send(())));
    let bar = console::progress_bar();
    loop {
        app.poll(Instant::now());
        if let Some(survey) = app.survey().filter(|it| !it.games().is_empty()) {
            bar.set_length(survey.games().len() as u64);
            bar.set_position(survey.reviewed().len() as u64);
        }
        if !app.is_busy() || wakes.recv().is_err() {
            return;
        }
    }
}

/// Tells of each game that is left out, and fails if the player has none.
fn check(survey: &Survey, player: &str, arguments: &Review) -> Result<(), Failure> {
    let mut warnings = console::Warnings::default();
    let listings = survey.list().listings();
    for listing in listings.iter().filter(|it| it.summary.is_err()) {
        warnings.tell(&listing.path, &wording().summary(listing).facts);
    }
    for (game, cause) in survey.failures() {
        warnings.tell(&game.path, &printable(cause));
    }
    if !survey.games().is_empty() {
        return Ok(());
    }
    let names: Vec<_> =
        survey.players().iter().take(MOST_NAMES).map(|it| shortened(it.0, 30.0)).collect();
    Err(match names.is_empty() {
        true => Failure::File.because(&language().review_no_players(&arguments.file)),
        false => Failure::Usage.because(&language().review_no_such_player(
            &arguments.file,
            &printable(player),
            &names.join(", "),
        )),
    })
}

fn examples(survey: &Survey) -> String {
    let reviewed = survey.reviewed();
    let mut text = String::new();
    for Weakness { cause, examples, .. } in survey.weaknesses().by_cause() {
        text +=
            &format!("\n{}\n", cause.map_or(language().kind_other(), |it| it.in_words(language())));
        for (game, example) in examples.into_iter().take(MOST_EXAMPLES) {
            let (game, mistake) = (reviewed[game].0, example.mistake);
            let file = printable(&game.path.to_string_lossy());
            text += &format!(
                "  −{:<3.0} {file} --game {} --move {}\n",
                f64::from(mistake.cost),
                game.number,
                mistake.number
            );
        }
    }
    text
}

impl<'a> Surveyed<'a> {
    fn new(player: &'a str, survey: &'a Survey) -> Surveyed<'a> {
        let (reviewed, weaknesses) = (survey.reviewed(), survey.weaknesses());
        let trend = |halves: Option<[Score; 2]>| halves.map(|it| it.map(Number));
        let by_stage = |(stage, name)| ByStage {
            stage: name,
            mistakes: weaknesses.mistakes_in(stage),
            average_loss: weaknesses.average_loss(stage).map(Number),
            trend: trend(weaknesses.trend_in(stage)),
        };
        let example = |(game, it): (usize, &go_tutor::Example)| Example {
            file: reviewed[game].0.path.to_string_lossy(),
            game: reviewed[game].0.number.0.get(),
            number: it.mistake.number.0,
            loss: Number(it.mistake.cost),
        };
        let by_kind = |it: Weakness<'_>| ByKind {
            kind: it.cause.map(Cause::name),
            mistakes: it.examples.len(),
            loss_a_game: Number(it.cost),
            trend: trend(it.trend),
            examples: it.examples.into_iter().map(example).collect(),
        };
        Surveyed {
            player,
            games: reviewed.len(),
            stages: Stage::ALL
                .into_iter()
                .zip(["opening", "middle", "end"])
                .map(by_stage)
                .collect(),
            kinds: weaknesses.by_cause().into_iter().map(by_kind).collect(),
        }
    }
}
