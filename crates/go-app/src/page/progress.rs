//! How a learner is getting on.

use go_engine::Rank;
use go_tutor::{Course, Kind, Moment, Part, Progress, Strength};
use go_words::Language;

use super::{Block, Page, RankGraph, Row, Table};
use crate::Wording;

/// The graph has this many games at most, the latest.
const MOST_GAMES: usize = 60;

pub(crate) fn progress(name: &str, progress: &Progress, words: Language) -> Page {
    let wording = Wording::new(words);
    let games = &progress.training.games;
    let history = progress.training.strengths();
    let wins = games.iter().filter(|it| it.won).count();
    let mut lines = vec![match progress.training.strength().map(|it| wording.strength(it)) {
        None => words.progress_no_games(),
        Some(rank) if games.is_empty() => words.progress_stated(&rank),
        Some(rank) => words.progress_rank(&rank, wins, games.len()),
    }];
    lines.extend(
        progress.shown_problem_strength().map(|it| words.progress_level(&wording.strength(it))),
    );
    lines.push(words.progress_due(progress.due(Moment::now()).len()));
    let row = |part| {
        let [done, all] = done_in(part, progress);
        Row::new([wording.part(part), format!("{done} / {all}")])
    };
    let head = vec![String::new(), words.class_done()];
    let title =
        if name.is_empty() { words.progress_own_title() } else { words.progress_title(name) };
    let mut main = Vec::new();
    if !games.is_empty() {
        main.push(Block::Graph(RankGraph::of(&history, words)));
    }
    main.push(Block::Table(Table::new(head, Part::ALL.map(row))));
    Page::headed(title, lines, main)
}

/// How many of a part's lessons, or of its problems, are done, and how many it has. A problem that was
/// solved before it was dropped counts in both.
pub(crate) fn done_in(part: Part, progress: &Progress) -> [usize; 2] {
    let dropped = if part == Part::Collection { progress.solved_and_dropped() } else { 0 };
    Course::built_in().part(part).fold([dropped; 2], |[done, all], lesson| {
        let (solved, steps) = (progress.solved(lesson), lesson.step_count());
        match lesson.kind() {
            Kind::Lesson => [done + usize::from(solved == steps), all + 1],
            _ => [done + solved, all + steps],
        }
    })
}

impl RankGraph {
    fn of(history: &[Strength], words: Language) -> RankGraph {
        let all: Vec<f32> = history.iter().map(|it| it.0).collect();
        let shown = &all[all.len().saturating_sub(MOST_GAMES + 1)..];
        let low = shown.iter().copied().fold(f32::MAX, f32::min).floor() - 1.0;
        let high = shown.iter().copied().fold(low + 4.0, f32::max).ceil() + 1.0;
        let height = |strength: f32| (strength - low) / (high - low);
        let ranks = Rank::all().step_by(((high - low) / 5.0).ceil() as usize);
        let ticks = ranks.map(|it| (height(Strength::of(it).0), it.to_string()));
        RankGraph {
            caption: words.progress_graph(shown.len() - 1),
            heights: shown.iter().copied().map(height).collect(),
            ticks: ticks.filter(|it| (0.0..=1.0).contains(&it.0)).collect(),
        }
    }
}
