//! What a player keeps getting wrong.

use go_core::Score;
use go_tutor::{Cause, Progress, Stage, Weakness};
use go_words::{Language, printable, shortened};

use super::{Block, Page, Row, Shelf, Table, Tile};
use crate::{
    Offer, Survey, SurveyCommand, SurveyPart, UserAction, Wording, offer::offer,
    survey::is_same_name,
};

const MOST_TILES: usize = 24;
const MOST_FAILURES: usize = 3;

pub(crate) fn survey(survey: &Survey, progress: &Progress, words: Language) -> Page {
    let mut page = match survey.shown_part() {
        _ if survey.list().is_loading() => {
            Page::headed(words.survey_title(), vec![words.survey_reading()], Vec::new())
        }
        SurveyPart::Players => players(survey, words),
        SurveyPart::Summary => Page::headed(
            words.survey_title(),
            state(survey, progress, words),
            tables(survey, words),
        ),
        SurveyPart::Examples(cause) => examples(survey, cause, words),
    };
    let wording = Wording::new(words);
    let unreadable = survey
        .list()
        .listings()
        .iter()
        .filter(|it| it.summary.is_err())
        .map(|it| wording.summary(it));
    let mut failures: Vec<String> =
        unreadable.map(|it| format!("{}: {}", it.title, it.facts)).collect();
    failures.extend(
        survey.failures().into_iter().map(|(game, cause)| {
            format!("{}: {}", game.caption.replace('\n', " "), printable(cause))
        }),
    );
    if failures.len() > MOST_FAILURES {
        let rest = failures.split_off(MOST_FAILURES - 1);
        failures.push(words.more_warnings(rest.len()));
    }
    page.panel.extend((!failures.is_empty()).then(|| Block::alert(failures.join("\n"))));
    page
}

impl Survey {
    /// Until it knows of a game of the learner's, it asks who they are.
    fn shown_part(&self) -> SurveyPart {
        if self.games().is_empty() { SurveyPart::Players } else { self.part }
    }

    pub(crate) fn offers(&self, progress: &Progress, words: Language) -> Vec<Vec<Offer>> {
        let send = |label, command| offer(label, UserAction::Survey(command));
        if self.shown_part() != SurveyPart::Summary {
            let back = send(words.survey_summary(), SurveyCommand::Show(SurveyPart::Summary));
            return vec![vec![back.enabled(!self.games().is_empty()).suggested(true)]];
        }
        let label = if self.is_paused { words.survey_resume() } else { words.survey_pause() };
        let pause = send(label, SurveyCommand::Pause(!self.is_paused))
            .enabled(self.is_paused || self.is_working());
        let has_problems = self.problems_in(progress) > 0;
        vec![
            vec![send(words.survey_players(), SurveyCommand::Show(SurveyPart::Players)), pause],
            vec![
                offer(words.offer_practise_mistakes(), UserAction::Practise)
                    .enabled(has_problems)
                    .suggested(has_problems),
            ],
        ]
    }
}

fn players(survey: &Survey, words: Language) -> Page {
    let tile = |(name, games): (&str, usize)| {
        let is_me = survey.names.iter().any(|it| is_same_name(it, name));
        let label = if name.is_empty() { words.class_nameless() } else { shortened(name, 30.0) };
        let detail = if is_me { words.survey_is_me(games) } else { words.survey_games(games) };
        Tile::from(
            offer(label, UserAction::Survey(SurveyCommand::Claim(name.into(), !is_me)))
                .detailed(detail)
                .suggested(is_me),
        )
    };
    let shelf = Shelf {
        empty: words.survey_nobody(),
        ..Shelf::new(words.survey_who(), survey.players().into_iter().take(MOST_TILES).map(tile))
    };
    Page::headed(words.survey_title(), vec![words.survey_advice()], vec![Block::Tiles(vec![shelf])])
}

fn state(survey: &Survey, progress: &Progress, words: Language) -> Vec<String> {
    let mut lines = vec![words.survey_reviewed(survey.reviewed().len(), survey.games().len())];
    let kinds = survey.weaknesses().by_cause();
    if let Some(Weakness { cause: Some(cause), cost, .. }) = kinds.first() {
        lines.push(
            words.survey_worst(&cause.in_words(words), &Wording::new(words).in_tenths(*cost)),
        );
    }
    match (survey.is_working(), survey.waiting().next(), survey.problems_in(progress)) {
        (true, Some(_), _) => lines.push(words.survey_goes_on()),
        (true, None, _) => lines.push(words.survey_making_problems()),
        (false, _, 0) => {}
        (false, _, problems) => lines.push(words.survey_problems(problems)),
    }
    lines
}

fn tables(survey: &Survey, words: Language) -> Vec<Block> {
    let weaknesses = survey.weaknesses();
    if weaknesses.0.is_empty() {
        return Vec::new();
    }
    let figure =
        |points: Option<Score>| points.map_or("–".into(), |it| Wording::new(words).in_tenths(it));
    let trend = |halves: Option<[Score; 2]>| {
        halves.map_or("–".into(), |it| it.map(|it| figure(Some(it))).join("→"))
    };
    let of_kind = |it: Weakness<'_>| {
        let cells = [
            kind(it.cause, words),
            it.examples.len().to_string(),
            figure(Some(it.cost)),
            trend(it.trend),
        ];
        Row::new(cells)
            .leading_to(UserAction::Survey(SurveyCommand::Show(SurveyPart::Examples(it.cause))))
    };
    let of_stage = |(stage, name)| {
        Row::new([
            name,
            weaknesses.mistakes_in(stage).to_string(),
            figure(weaknesses.average_loss(stage)),
            trend(weaknesses.trend_in(stage)),
        ])
    };
    let stages = Stage::ALL.into_iter().zip([
        words.stage_opening(),
        words.stage_middle(),
        words.stage_end(),
    ]);
    let head = |first, points| [first, words.survey_times(), points, words.survey_trend()];
    vec![
        Block::Table(Table::new(
            head(words.survey_kind(), words.survey_loss_a_game()),
            weaknesses.by_cause().into_iter().map(of_kind),
        )),
        Block::Table(Table::new(
            head(words.survey_stage(), words.average_loss()),
            stages.map(of_stage),
        )),
    ]
}

fn examples(survey: &Survey, cause: Option<Cause>, words: Language) -> Page {
    let reviewed = survey.reviewed();
    let weakness = survey.weaknesses().by_cause().into_iter().find(|it| it.cause == cause);
    let mut tiles = Vec::new();
    for (game, example) in weakness.into_iter().flat_map(|it| it.examples).take(MOST_TILES) {
        let (game, mistake) = (reviewed[game].0, example.mistake);
        let label = format!(
            "{} · −{:.0}",
            Wording::new(words).play(mistake.number, mistake.play),
            f64::from(mistake.cost)
        );
        let open = offer(label, UserAction::ReplayExample(game.clone(), mistake.number));
        tiles.push(Tile {
            board: Some(example.board.clone()),
            ..open.detailed(game.caption.clone()).into()
        });
    }
    let shelf = Shelf::new(words.survey_examples(), tiles);
    Page::headed(
        kind(cause, words),
        vec![words.survey_examples_advice()],
        vec![Block::Tiles(vec![shelf])],
    )
}

fn kind(cause: Option<Cause>, words: Language) -> String {
    cause.map_or(words.kind_other(), |it| it.in_words(words))
}
