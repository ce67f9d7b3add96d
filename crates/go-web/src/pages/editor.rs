//! A study in which the host builds problems.

use go_app::{App, Language, Marking, Tool, UserAction};
use go_core::{Field, NodeId, Record, Size, Symbol};
use go_library::{Listing, Token};
use go_session::Replay;

use super::{act, board, buttons, by_verb};
use crate::{
    directory::GameId,
    page::{Button, Effect, Entry, Icon, Look, Notice, Page, Section, Tile, Tone},
    request::{Request, Verb},
};

pub(crate) fn editor(app: &App, token: Token, studies: &[Listing]) -> Option<Page> {
    let (open, toolbox) = app.shown_replay().zip(app.toolbox())?;
    let (replay, words) = (open.replay(), app.language());
    let view = replay.view();
    let described = go_app::Page { title: words.web_tab_problems(), players: None, ..app.page() };
    let mut page = Page { players: Vec::new(), ..board::page(&described, &view, words) };
    let place = open.file().map(|file| format!("/{}/{}", GameId::of(file).0, view.node().0));
    page.address = format!("{token}/problems{}", place.unwrap_or_default());
    if let Some(board) = &mut page.board {
        board.in_hand = (*open.tool() == Tool::Move).then(|| view.position().to_move().into());
        board.takes_clicks = board.in_hand.is_none();
        board.marks.extend(board::refused(open.last_change(), words));
    }
    let refusal = app.notice().filter(|it| it.tone == go_app::Tone::Alert).map(Notice::from);
    let advice = Notice { tone: Tone::Calm, title: String::new(), body: toolbox.advice };
    page.notices = refusal.into_iter().chain([advice]).collect();
    page.entry = Some(Entry {
        node: Some(view.node().0),
        label: words.web_comment(view.last_step().map_or("task", |_| "move")),
        // In a task, a word such as RIGHT is only a word.
        value: view
            .last_step()
            .map_or(view.comment().into(), |_| go_tutor::unmarked(view.comment())),
        button: None,
    });
    let [right, wrong, ..] = &toolbox.problems;
    page.sections = sections(replay, [&right.label, &wrong.label], words);
    page.sections.extend(other_studies(studies, words));

    // The names of the tools are too long for a button with no picture.
    let tools = toolbox.tools.into_iter().filter_map(|(tool, mut offer)| {
        let label = match tool {
            Tool::Move => words.web_tool_moves(),
            Tool::Stone(color) => app.wording().side(color),
            Tool::Mark(Symbol::Triangle) => "△".into(),
            _ => return None,
        };
        offer.label = label;
        Some(offer)
    });
    let edits = vec![toolbox.turn, toolbox.delete, toolbox.undo];
    page.offers = buttons(vec![tools.collect(), edits, toolbox.problems.into()], &by_verb);
    let back = Button { icon: Some(Icon::Back), ..Button::new(words.seek_back(), act(Verb::Back)) };
    page.offers[0].push(Button { effect: view.last_step().and(back.effect.clone()), ..back });
    Some(page)
}

/// A page has no room for a tree, so the problems are listed, and the lines of the one that is shown.
fn sections(replay: &Replay, [right, wrong]: [&str; 2], words: Language) -> Vec<Section> {
    let record = replay.timeline().record();
    let shown = replay.view().node();
    let problem_of = |id| problem_of(record, id);
    let nodes = (0..=record.newest().0).map(NodeId).filter(|&id| record.contains(id));
    let tile = |title, lines, is_shown, effect| Tile {
        look: if is_shown { Look::Suggested } else { Look::Plain },
        ..Tile::new(title, lines, effect)
    };
    let go_to = |id: NodeId| Effect::Send(Request::Line { node: id.0 });
    let grades = go_tutor::graded_lines(record);
    let line = |end: NodeId| {
        let plays = record.ancestry(end).filter_map(|id| record[id].play());
        let mut moves: Vec<_> = plays.map(|it| it.action.to_string()).collect();
        moves.reverse();
        let verdict = match grades.get(&end) {
            Some(Marking::Right) => format!("○ {right}"),
            Some(Marking::Wrong) => format!("× {wrong}"),
            None => words.web_unmarked(),
        };
        tile(moves.join(" "), vec![verdict], end == shown, go_to(end))
    };
    let ends = nodes.filter(|&id| record[id].first_child().is_none() && !is_problem(record, id));
    let problem = |(id, number): (NodeId, usize)| Tile {
        rows: board::rows(replay.timeline().position(id).board(), Default::default()),
        ..tile(words.web_problem(number), Vec::new(), Some(id) == problem_of(shown), go_to(id))
    };
    let study = |size: Size| {
        let verb = Verb::of(&UserAction::NewStudy(size))?;
        Some(tile(size.to_string(), Vec::new(), false, act(verb)))
    };
    vec![
        Section {
            title: words.web_lines(),
            empty: words.web_no_lines(),
            tiles: ends.filter(|&id| problem_of(id) == problem_of(shown)).map(line).collect(),
        },
        Section {
            title: words.web_tab_problems(),
            empty: String::new(),
            tiles: problems(replay).into_iter().zip(1..).map(problem).collect(),
        },
        Section {
            title: words.web_new_study(),
            empty: String::new(),
            tiles: [Size::SMALL, Size::MEDIUM, Size::FULL].into_iter().filter_map(study).collect(),
        },
    ]
}

fn other_studies(studies: &[Listing], words: Language) -> Option<Section> {
    let tile = |(number, study): (usize, &Listing)| {
        let summary = study.summary.as_ref().ok()?;
        let mut texts = [Field::Event, Field::Title, Field::Date]
            .into_iter()
            .filter_map(|it| summary.details.text(it).map(go_words::printable));
        Some(Tile {
            title: texts.next().unwrap_or_default(),
            lines: texts.collect(),
            rows: board::rows(&summary.board, Default::default()),
            progress: None,
            look: Look::Plain,
            effect: Effect::Send(Request::Study { number }),
        })
    };
    let tiles: Vec<Tile> = studies.iter().enumerate().filter_map(tile).collect();
    (!tiles.is_empty()).then(|| Section {
        title: words.web_earlier_studies(),
        empty: String::new(),
        tiles,
    })
}

/// The nodes at which problems start. A bare root is one only while there is no other.
pub(crate) fn problems(replay: &Replay) -> Vec<NodeId> {
    let record = replay.timeline().record();
    let (later, lines): (Vec<NodeId>, Vec<NodeId>) =
        record.children(NodeId::ROOT).partition(|&id| is_problem(record, id));
    let is_bare = lines.is_empty() && record.start().board().occupied().is_empty();
    (!is_bare || later.is_empty()).then_some(NodeId::ROOT).into_iter().chain(later).collect()
}

fn problem_of(record: &Record, node: NodeId) -> Option<NodeId> {
    record.ancestry(node).find(|&it| is_problem(record, it))
}

fn is_problem(record: &Record, id: NodeId) -> bool {
    record[id].play().is_none() && record[id].parent().is_none_or(|it| it == NodeId::ROOT)
}
