//! The collection as a grid, with the filter that narrows it.

use std::collections::BTreeSet;

use go_tutor::{Course, Lesson, Part, Progress};
use go_words::Language;

use super::{Arrangement, Block, Choice, Control, Form, Input, Page, Shelf, Tile};
use crate::{
    Facet, ProblemFilter, Purpose, UserAction,
    offer::offer,
    school::{Band, STANDINGS},
};

pub(crate) fn problems(filter: &ProblemFilter, progress: &Progress, words: Language) -> Page {
    let shelf = |set: &Lesson| {
        let tiles = filter.among(set, progress).into_iter().map(|(number, standing)| Tile {
            standings: vec![standing],
            ..offer(number.to_string(), UserAction::PickProblem(set.name().into(), number)).into()
        });
        Shelf { arrangement: Arrangement::Grid, ..Shelf::new(set.title(words), tiles) }
    };
    let mut shelves: Vec<Shelf> = Course::built_in().part(Part::Collection).map(shelf).collect();
    shelves.retain(|it| !it.tiles.is_empty());
    let listed = shelves.iter().map(|it| it.tiles.len()).sum();
    let about = vec![words.problems_listed(listed), words.problems_legend()];
    let mut page = Page::headed(words.problems_all(), about, vec![Block::Tiles(shelves)]);
    page.panel.push(Form::single(vec![controls(filter, words).into()]));
    page
}

fn controls(filter: &ProblemFilter, words: Language) -> [Control; 3] {
    let control = |facet, label, value: Option<String>, choices: Vec<Choice>| {
        let choices = [Choice::new("all", words.problems_any())].into_iter().chain(choices);
        let value = value.unwrap_or("all".into());
        Control::new(Purpose::Filter(facet), label, value, Input::Choice(choices.collect()))
    };
    let sets = || Course::built_in().part(Part::Collection);
    let themes = sets().map(|it| Choice::new(it.name(), it.title(words)));
    let bands: BTreeSet<Band> = sets().flat_map(Lesson::difficulties).map(Band::of).collect();
    let level =
        |Band(kyu): Band| Choice::new(kyu, words.problems_band(kyu.into(), u32::from(kyu) - 4));
    let results = STANDINGS.map(|(word, _)| Choice::new(word, words.problems_standing(word)));
    let result = STANDINGS.iter().find(|it| Some(it.1) == filter.standing).map(|it| it.0.into());
    let band = filter.band.map(|it| it.0.to_string());
    [
        control(
            Facet::Level,
            words.problems_level(),
            band,
            bands.into_iter().rev().map(level).collect(),
        ),
        control(Facet::Result, words.problems_result(), result, results.into()),
        control(Facet::Theme, words.problems_theme(), filter.theme.clone(), themes.collect()),
    ]
}
