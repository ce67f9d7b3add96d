//! What a problem's tree means, in the ways that teachers and problem sites write them.

use std::collections::BTreeSet;

use go_core::{Color, NodeId, Record};

use super::{
    text::{Keyword, has_keyword},
    words,
};

pub(super) fn has(record: &Record, id: NodeId, name: &str) -> bool {
    record[id].properties().iter().any(|property| property.name == name)
}

/// Whether a game is only words, as the first of a collection may be.
pub(super) fn is_title_page(record: &Record) -> bool {
    record.newest() == NodeId::ROOT
        && !has(record, NodeId::ROOT, "XT")
        && record.start().board().occupied().is_empty()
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
    let nodes = branch(record, NodeId::ROOT);
    let [good, bad] = if learner == Color::Black { ["GB", "GW"] } else { ["GW", "GB"] };
    let is_learners = |id: NodeId| record[id].play().is_none_or(|it| it.color == learner);
    let fails = |id| {
        is_called_wrong(record, id)
            || has(record, id, bad)
            || has(record, id, "BM") && is_learners(id)
    };
    // A node is sound if some line through it has no mark of failure.
    let mut unmarked = BTreeSet::from([NodeId::ROOT]);
    for &id in &nodes[1..] {
        let is_reached = record[id].parent().is_some_and(|it| unmarked.contains(&it));
        unmarked.extend((is_reached && !fails(id)).then_some(id));
    }
    let ends: Vec<NodeId> =
        unmarked.iter().copied().filter(|&id| record[id].first_child().is_none()).collect();
    let sound = on_the_way_to(record, ends.iter().copied());

    let is_keyed = |id: NodeId| has_keyword(record[id].comment(), Keyword::Right);
    // Where the answers have keywords, `TE` is only praise, and may be in a line that fails.
    let has_keys = nodes[1..].iter().copied().any(is_keyed);
    let is_praised = |id: NodeId| {
        texts(record, id).any(words::says_right)
            || has(record, id, good)
            || has(record, id, "TE") && is_learners(id) && !has_keys
    };
    let is_answer = |&id: &NodeId| is_keyed(id) || sound.contains(&id) && is_praised(id);
    let mut answers: Vec<NodeId> = nodes[1..].iter().copied().filter(is_answer).collect();
    let marks_every_failure = nodes.iter().any(|&id| has(record, id, "WV"))
        || ends.len() == 1 && unmarked.len() < nodes.len();
    if answers.is_empty() && marks_every_failure {
        answers = ends.clone();
    }
    let is_marked = !answers.is_empty();
    if !is_marked {
        let next = |&id: &NodeId| record.children(id).find(|it| sound.contains(it));
        answers.extend(std::iter::successors(Some(NodeId::ROOT), next).last());
    }
    // A mark on a node that only heads a variation is meant for its move.
    (on_the_way_to(record, answers.into_iter().map(|it| first_move(record, it))), is_marked)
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
