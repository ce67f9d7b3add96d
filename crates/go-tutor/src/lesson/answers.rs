//! What a problem's tree means, in the ways that teachers and problem sites write them.

use std::collections::BTreeSet;

use go_core::{Color, NodeId, Record, Symbol};

use super::{
    text::{Keyword, has_keyword},
    words::{self, Praise},
};

pub(super) fn has(record: &Record, id: NodeId, name: &str) -> bool {
    record[id].property(name).is_some()
}

/// Whether a game is only words, as the first of a collection may be.
pub(super) fn is_title_page(record: &Record) -> bool {
    record.newest() == NodeId::ROOT
        && !has(record, NodeId::ROOT, "XT")
        && record.start().board().occupied().is_empty()
}

/// The last node of the main line that comes before any move.
pub(super) fn opening(record: &Record) -> NodeId {
    record.main_nodes().take_while(|&id| record[id].play().is_none()).last().unwrap_or(NodeId::ROOT)
}

/// A node and all below it.
pub(super) fn branch(record: &Record, top: NodeId) -> Vec<NodeId> {
    let mut nodes = vec![top];
    let mut done = 0;
    while let Some(&id) = nodes.get(done) {
        nodes.extend(record.children(id));
        done += 1;
    }
    nodes
}

/// Whether a node comes before any move and heads no variation. Its comment is then the task, and no
/// word of it is a mark.
pub(super) fn is_task(record: &Record, id: NodeId) -> bool {
    first_move(record, id) == id && record.ancestry(id).all(|it| record[it].play().is_none())
}

/// A node's name, and its comment.
fn texts(record: &Record, id: NodeId) -> impl Iterator<Item = &str> {
    let names =
        record[id].properties().iter().filter(|it| it.name == "N").flat_map(|it| &it.values);
    names.map(String::as_str).chain([record[id].comment()])
}

fn is_called_wrong(record: &Record, id: NodeId) -> bool {
    has(record, id, "WV")
        || has_keyword(record[id].comment(), Keyword::Wrong)
        || texts(record, id).any(words::says_wrong)
}

/// The first line that does not start out as a failure.
fn main_line(record: &Record) -> impl Iterator<Item = NodeId> {
    let fails = |id| has(record, id, "BM") || is_called_wrong(record, id);
    std::iter::successors(Some(NodeId::ROOT), move |&id| {
        record.children(id).min_by_key(|&it| fails(it))
    })
}

/// The side that the problem says is to play, before any move.
fn named_side(record: &Record) -> Option<Color> {
    let opening = || main_line(record).take_while(|&id| record[id].play().is_none());
    let set_up = opening().filter_map(|id| record[id].setup()?.to_move()).last();
    let named =
        set_up.or_else(|| opening().find_map(|id| words::side_to_play(record[id].comment())));
    named.filter(|_| main_line(record).all(|id| !has(record, id, "XA")))
}

/// The learner's colour: the side said to be to play, or else the first not to move by itself.
pub(super) fn learner(record: &Record) -> Option<Color> {
    let moves = main_line(record).filter(|&id| !has(record, id, "XA"));
    let movers: Vec<Color> = moves.filter_map(|id| Some(record[id].play()?.color)).collect();
    named_side(record).filter(|it| movers.contains(it)).or(movers.first().copied())
}

/// The side that is said to play, if a line starts with a move of the other's.
pub(super) fn skipped_side(record: &Record) -> Option<Color> {
    let last = main_line(record).take_while(|&id| record[id].play().is_none()).last()?;
    let firsts =
        record.children(last).map(|it| first_move(record, it)).filter(|&it| !has(record, it, "XA"));
    let colors: Vec<Color> = firsts.filter_map(|it| Some(record[it].play()?.color)).collect();
    named_side(record).or(learner(record)).filter(|side| colors.contains(&side.opponent()))
}

/// The answers with the nodes on the way to them, and whether the file marks them.
pub(super) fn right_nodes(record: &Record, learner: Color) -> (BTreeSet<NodeId>, bool) {
    let mut nodes = branch(record, NodeId::ROOT);
    nodes.retain(|&id| !is_task(record, id));
    let [good, bad] = if learner == Color::Black { ["GB", "GW"] } else { ["GW", "GB"] };
    let is_learners = |id: NodeId| record[id].play().is_none_or(|it| it.color == learner);
    let fails = |id| {
        is_called_wrong(record, id)
            || texts(record, id).any(|text| words::says_fails(text, learner))
            || has(record, id, bad)
            || has(record, id, "BM") && is_learners(id)
    };
    let failures: BTreeSet<NodeId> = nodes.iter().copied().filter(|&id| fails(id)).collect();
    let mut ends = ends_without(record, &failures);
    let sound = on_the_way_to(record, ends.iter().copied());
    let end_of_line = |top: NodeId| {
        let next = |&id: &NodeId| record.children(id).find(|it| sound.contains(it));
        std::iter::successors(Some(top), next).last().unwrap_or(top)
    };

    let is_keyed = |id: NodeId| has_keyword(record[id].comment(), Keyword::Right);
    let mut answers: Vec<NodeId> = nodes.iter().copied().filter(|&id| is_keyed(id)).collect();
    // Where the answers have keywords, `TE` is only praise, and may be in a line that fails.
    let heeds_tesuji = answers.is_empty();
    let mut others = Vec::new();
    for &id in nodes.iter().filter(|id| sound.contains(id)) {
        let is_good =
            has(record, id, good) || has(record, id, "TE") && is_learners(id) && heeds_tesuji;
        match texts(record, id).find_map(|text| words::praise(text, learner)) {
            Some(Praise::Line) => answers.push(end_of_line(id)),
            Some(Praise::Also) => others.push(id),
            Some(Praise::Move) => answers.push(id),
            None if is_good => answers.push(id),
            None => {}
        }
    }
    if answers.is_empty() && !others.is_empty() {
        answers.push(end_of_line(NodeId::ROOT));
    }
    answers.extend(others);

    if answers.is_empty() {
        let triangled: Vec<NodeId> =
            nodes.iter().copied().filter(|&id| has_triangle_on_move(record, id)).collect();
        let spared = ends_without(record, &triangled.iter().chain(&failures).copied().collect());
        let uses_triangles = !triangled.is_empty() && !spared.is_empty();
        if uses_triangles {
            ends = spared;
        }
        let marks_every_failure = uses_triangles
            || nodes.iter().any(|&id| has(record, id, "WV"))
            || ends.len() == 1 && !failures.is_empty();
        if marks_every_failure {
            answers = ends;
        }
    }
    let has_one_line = nodes.iter().filter(|&&id| record[id].first_child().is_none()).count() == 1;
    let is_marked = !answers.is_empty() || has_one_line;
    if answers.is_empty() {
        answers.push(end_of_line(NodeId::ROOT));
    }
    // A mark on a node that only heads a variation is meant for its move.
    (on_the_way_to(record, answers.into_iter().map(|it| first_move(record, it))), is_marked)
}

/// The ends of the lines that pass through none of these nodes.
fn ends_without(record: &Record, failures: &BTreeSet<NodeId>) -> Vec<NodeId> {
    let mut ends = Vec::new();
    let mut waiting = vec![NodeId::ROOT];
    while let Some(id) = waiting.pop() {
        if record[id].first_child().is_none() {
            ends.push(id);
        }
        waiting.extend(record.children(id).filter(|child| !failures.contains(child)));
    }
    ends
}

/// Older collections mark a failure in this way.
fn has_triangle_on_move(record: &Record, id: NodeId) -> bool {
    let point = record[id].play().and_then(|play| play.action.point());
    record[id].marks().iter().any(|it| it.symbol == Symbol::Triangle && Some(it.point) == point)
}

pub(super) fn on_the_way_to(
    record: &Record,
    ends: impl Iterator<Item = NodeId>,
) -> BTreeSet<NodeId> {
    let mut nodes = BTreeSet::new();
    for end in ends {
        record.ancestry(end).find(|&id| !nodes.insert(id));
    }
    nodes
}

/// The node itself, or the move that it is only a heading for.
pub(super) fn first_move(record: &Record, id: NodeId) -> NodeId {
    let is_heading = |id: NodeId| record[id].play().is_none() && record[id].setup().is_none();
    let is_variation = record[id].parent().is_some_and(|it| record.children(it).nth(1).is_some());
    let line = std::iter::successors(Some(id), |&it| {
        record[it].first_child().filter(|_| is_variation && is_heading(it))
    });
    line.last().unwrap_or(id)
}
