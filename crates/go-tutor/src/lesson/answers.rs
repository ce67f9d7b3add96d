//! What a problem's tree means, in the ways that teachers and problem sites write them.

use std::collections::BTreeSet;

use go_core::{Color, NodeId, Record};

use super::text::{Keyword, has_keyword};

/// How a comment or a node's name starts, in lower case, on a line that fails.
const FAILURES: [&str; 6] = ["wrong", "fail", "incorrect", "неверн", "неправильн", "ошибка"];

pub(super) fn has(record: &Record, id: NodeId, name: &str) -> bool {
    record[id].properties().iter().any(|property| property.name == name)
}

/// Where each problem of a game starts. Some files hold many, as variations that set up stones.
pub(super) fn problems(record: &Record) -> Vec<NodeId> {
    let sets_up = |&id: &NodeId| record[id].play().is_none() && record[id].setup().is_some();
    let mut openings = record.main_nodes().take_while(|&id| record[id].play().is_none());
    let fork = openings.find(|&id| record.children(id).filter(sets_up).nth(1).is_some());
    fork.map_or(vec![NodeId::ROOT], |id| record.children(id).filter(sets_up).collect())
}

/// Whether a game is only words, as the first of a collection may be.
pub(super) fn is_title_page(record: &Record) -> bool {
    record.newest() == NodeId::ROOT
        && record[NodeId::ROOT].properties().iter().all(|it| it.name != "XT")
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

/// The first line from `top` that is not marked as a failure.
fn main_line(record: &Record, top: NodeId) -> impl Iterator<Item = NodeId> {
    let fails = |id: NodeId| {
        let names =
            record[id].properties().iter().filter(|it| it.name == "N").flat_map(|it| &it.values);
        let mut texts = names
            .map(String::as_str)
            .chain([record[id].comment()])
            .map(|it| it.trim().to_lowercase());
        has(record, id, "BM") || texts.any(|text| FAILURES.iter().any(|it| text.starts_with(it)))
    };
    std::iter::successors(Some(top), move |&id| record.children(id).min_by_key(|&it| fails(it)))
}

/// The learner's colour: the side said to be to play, or else the first not to move by itself.
pub(super) fn learner(record: &Record, top: NodeId) -> Option<Color> {
    let line: Vec<_> = main_line(record, top).collect();
    let mut movers = line
        .iter()
        .filter(|&&id| !has(record, id, "XA"))
        .filter_map(|&id| Some(record[id].play()?.color));
    let opening = line.iter().take_while(|&&id| record[id].play().is_none());
    let named = opening.filter_map(|&id| record[id].setup()?.to_move()).last();
    let named = named.filter(|_| line.iter().all(|&id| !has(record, id, "XA")));
    named.filter(|&color| movers.clone().any(|it| it == color)).or(movers.next())
}

/// The answers, and the nodes on the way to them.
pub(super) fn right_nodes(record: &Record, top: NodeId, learner: Color) -> BTreeSet<NodeId> {
    let nodes = branch(record, top);
    let marked = |is_marked: &dyn Fn(NodeId) -> bool| {
        Some(nodes[1..].iter().copied().filter(|&id| is_marked(id)).collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
    };
    let is_learners = |id: NodeId| record[id].play().is_none_or(|it| it.color == learner);
    let answers = marked(&|id| has_keyword(record[id].comment(), Keyword::Right))
        .or_else(|| marked(&|id| has(record, id, "TE") && is_learners(id)))
        .unwrap_or_else(|| main_line(record, top).collect());
    let mut right = BTreeSet::new();
    for answer in answers {
        // A mark on a node that only heads a variation is meant for its move.
        for id in record.ancestry(first_move(record, answer)) {
            if !right.insert(id) {
                break;
            }
        }
    }
    right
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
