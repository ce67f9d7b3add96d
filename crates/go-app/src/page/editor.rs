//! A study in which a teacher builds problems, for a front end that has no room for a tree.

use go_core::{NodeId, Record, Size, Symbol};
use go_session::{Replay, Seek};
use go_tutor::Marking;
use go_words::Language;

use super::{Block, Control, Form, Input, Page, Shelf, Tile, Touch, marks};
use crate::{OpenReplay, Purpose, Tone, Tool, UserAction, Wording, offer::offer};

pub(crate) fn editor(open: &OpenReplay, words: Language) -> Page {
    let toolbox = open.toolbox(words);
    let view = open.replay.view();
    let wording = Wording::new(words);
    let mut panel = Vec::new();
    let notice = open.notice(wording);
    if notice.tone == Tone::Alert {
        panel.push(Block::Notice(notice, None));
    }
    panel.push(match wording.finding_in(open) {
        Some(finding) => Block::notice(Tone::Notable, String::new(), finding),
        None => Block::notice(Tone::Calm, String::new(), toolbox.advice),
    });
    // In a task, a word such as RIGHT is only a word.
    let (about, comment) = match view.last_step() {
        Some(_) => ("move", go_tutor::unmarked(view.comment())),
        None => ("task", view.comment().into()),
    };
    panel.push(Form::single(vec![vec![Control::new(
        Purpose::Comment,
        words.web_comment(about),
        comment,
        Input::Text,
    )]]));
    panel.push(Block::Tiles(shelves(&open.replay, words)));

    // The names of the tools are too long for a button with no picture.
    let mut tools = Vec::new();
    for (tool, mut offer) in toolbox.tools {
        offer.label = match tool {
            Tool::Move => words.web_tool_moves(),
            Tool::Stone(color) => words.side(color),
            Tool::Mark(Symbol::Triangle) => "△".into(),
            _ => continue,
        };
        tools.push(offer);
    }
    Page {
        title: words.web_tab_problems(),
        marks: marks::replay_marks(open, wording),
        touch: if open.tool == Tool::Move {
            Touch::Stone(view.position().to_move())
        } else {
            Touch::Point
        },
        panel,
        buttons: vec![
            tools,
            vec![toolbox.turn, toolbox.delete, toolbox.undo],
            toolbox.problems.into(),
        ],
        ..Page::default()
    }
}

/// The lines of the problem that is shown, the problems, and the boards that a new study can have.
fn shelves(replay: &Replay, words: Language) -> Vec<Shelf> {
    let record = replay.timeline().record();
    let shown = replay.view().node();
    let problem = problem_of(record, shown);
    let go_to = |label, id| offer(label, UserAction::Seek(Seek::Node(id)));

    let grades = go_tutor::graded_lines(record);
    let mut lines = Vec::new();
    for end in (0..=record.newest().0).map(NodeId).filter(|&id| record.contains(id)) {
        if record[end].first_child().is_some()
            || is_problem(record, end)
            || problem_of(record, end) != problem
        {
            continue;
        }
        let plays = record.ancestry(end).filter_map(|id| record[id].play());
        let mut moves: Vec<_> = plays.map(|it| it.action.to_string()).collect();
        moves.reverse();
        let verdict = match grades.get(&end) {
            Some(Marking::Right) => format!("○ {}", words.tool_right()),
            Some(Marking::Wrong) => format!("× {}", words.tool_wrong()),
            None => words.web_unmarked(),
        };
        lines.push(go_to(moves.join(" "), end).detailed(verdict).suggested(end == shown).into());
    }
    let tile = |(id, number)| Tile {
        board: Some(replay.timeline().position(id).board().clone()),
        ..go_to(words.web_problem(number), id).suggested(Some(id) == problem).into()
    };
    let study = |size: Size| offer(size.to_string(), UserAction::NewStudy(size)).into();
    vec![
        Shelf { empty: words.web_no_lines(), ..Shelf::new(words.web_lines(), lines) },
        Shelf::new(words.web_tab_problems(), problems(record).into_iter().zip(1..).map(tile)),
        Shelf::new(words.web_new_study(), [Size::SMALL, Size::MEDIUM, Size::FULL].map(study)),
    ]
}

impl OpenReplay {
    /// Where its first problem starts.
    pub fn first_problem(&self) -> NodeId {
        problems(self.replay.timeline().record())[0]
    }
}

/// The nodes at which problems start. A bare root is one only while there is no other.
fn problems(record: &Record) -> Vec<NodeId> {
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
