//! What a UGF file adds to its game: a review's variations, diagrams, comments and labels.

use std::collections::{BTreeMap, HashMap};

use go_core::{Action, Color, Mark, MoveNumber, NodeId, Note, PointSet, Symbol};

use super::{Reader, section, stone};
use crate::{
    Guess, Problem,
    lines::{Line, strip_prefix},
    report::{Failure, Log, quote},
};

/// A limit on nodes with remarks, and on labels in one node, that no real file reaches.
const MOST_REMARKS: usize = 1 << 20;

#[derive(Default)]
struct Remarks {
    comment: String,
    marks: Vec<Mark>,
}

pub(super) fn read(reader: &mut Reader, text: &str, log: &mut Log) -> Result<(), Failure> {
    let main_line = go_core::Line::main(&reader.builder.record);
    let mut remarks = BTreeMap::<NodeId, Remarks>::new();
    let nodes = read_review(reader, &main_line, text, log)?;

    for line in section(text, "[Comment]").chain(section(text, "[MessageLine]")) {
        add_remark(reader, Some(remarks.entry(NodeId::ROOT).or_default()), line, log)?;
    }

    let mut target = None;
    for line in section(text, "[ReviewComment]") {
        match numbered(line, ".Comment,") {
            Some(number) => target = nodes.get(&number).copied(),
            None => add_remark(reader, target.map(|id| remarks.entry(id).or_default()), line, log)?,
        }
    }

    let mut target = None;
    let mut figure = None;
    for line in section(text, "[Figure]") {
        if let Some(number) = numbered(line, ".Text,") {
            target = Some(main_line.node_after(MoveNumber(number)));
        } else if let Some(number) = numbered(line, ".Fig,") {
            figure = open_figure(reader, &main_line, MoveNumber(number), line)?;
        } else if line.text.eq_ignore_ascii_case(".Text") {
            target = figure.map(|_| reader.builder.tip);
        } else if line.text.eq_ignore_ascii_case(".EndText") {
            target = None;
        } else if line.text.eq_ignore_ascii_case(".EndFig") {
            target = None;
            figure = None;
        } else if let (None, Some(start), Some(stone)) = (target, figure, stone(line)) {
            reader.put(&stone, start, line)?;
        } else {
            add_remark(reader, target.map(|id| remarks.entry(id).or_default()), line, log)?;
        }
        if remarks.len() > MOST_REMARKS {
            return Err(Failure(line.at, Problem::TooLarge));
        }
    }

    remarks.into_iter().try_for_each(|(id, Remarks { comment, marks })| {
        reader.builder.annotate(id, Note::Comment(comment.trim().to_owned()), 0)?;
        reader.builder.annotate(id, Note::Marks(marks), 0)
    })
}

fn numbered(line: Line<'_>, prefix: &str) -> Option<usize> {
    strip_prefix(line.text, prefix)?.split(',').next()?.trim().parse().ok()
}

/// Reads a point whose column and row count from 1.
fn numbered_point(reader: &Reader, column: &str, row: &str) -> Option<go_core::Point> {
    let from_zero = |number: &str| number.trim().parse::<u8>().ok()?.checked_sub(1);
    reader.point([from_zero(column)?, from_zero(row)?])
}

fn add_remark(
    reader: &Reader,
    remarks: Option<&mut Remarks>,
    line: Line<'_>,
    log: &mut Log,
) -> Result<(), Failure> {
    let label = line.text.strip_prefix(".#,").map(|label| label.splitn(3, ',').collect::<Vec<_>>());
    match (remarks, label.as_deref()) {
        (Some(remarks), _) if remarks.marks.len() > MOST_REMARKS => {
            return Err(Failure(line.at, Problem::TooLarge));
        }
        (Some(remarks), Some(&[column, row, label])) => match numbered_point(reader, column, row) {
            Some(point) => {
                remarks.marks.push(Mark { symbol: Symbol::Label(label.to_owned()), point })
            }
            None => log.warn(line.at, Guess::PointLeftOut(quote(line.text))),
        },
        (Some(remarks), _) => remarks.comment.extend([line.text, "\n"]),
        (None, _) if line.text.is_empty() => {}
        (None, _) => log.warn(line.at, Guess::Skipped(quote(line.text))),
    }
    Ok(())
}

/// A diagram has a position of its own. It becomes an alternative to the move that it is about.
fn open_figure(
    reader: &mut Reader,
    main_line: &go_core::Line,
    about: MoveNumber,
    line: Line<'_>,
) -> Result<Option<NodeId>, Failure> {
    let builder = &mut reader.builder;
    let node = main_line.node_of(about.min(main_line.last_move()).max(MoveNumber(1)));
    let Some(parent) = node.and_then(|id| builder.record[id].parent()) else { return Ok(None) };
    builder.tip = parent;
    builder.add(None, line.at)?;
    builder.set_up(builder.tip, PointSet::all(builder.record.size()), None, line.at)?;
    Ok(Some(builder.tip))
}

/// Adds the variations, and returns the node of each number. Outside a variation the review only
/// repeats the game, starting with the root.
fn read_review(
    reader: &mut Reader,
    main_line: &go_core::Line,
    text: &str,
    log: &mut Log,
) -> Result<HashMap<usize, NodeId>, Failure> {
    let mut nodes = HashMap::new();
    let mut branches = Vec::new();
    let mut next = MoveNumber::START;
    reader.builder.tip = NodeId::ROOT;
    for line in section(text, "[ReviewNode]").filter(|line| !line.text.is_empty()) {
        let fields: Vec<String> =
            line.text.splitn(6, ',').map(|field| field.trim().to_ascii_uppercase()).collect();
        match fields.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["VARIATION", ..] => branches.push(reader.builder.tip),
            ["VARIATIONEND", ..] => {
                reader.builder.tip = branches.pop().unwrap_or(reader.builder.tip)
            }
            ["NODE", number, side, column, row, ..] => {
                let color = [("1", Color::Black), ("2", Color::White)]
                    .into_iter()
                    .find(|&(code, _)| code == side);
                if branches.is_empty() {
                    reader.builder.tip = main_line.node_after(next);
                    next = next.next();
                } else if let Some((_, color)) = color {
                    if reader.builder.tip == main_line.end() {
                        // Add an empty node first, or the variation would continue the game itself.
                        reader.builder.add(None, line.at)?;
                        reader.builder.tip = main_line.end();
                    }
                    let action =
                        numbered_point(reader, column, row).map_or(Action::Pass, Action::Place);
                    reader.builder.play(color, action, line.at)?;
                }
                nodes.extend(number.parse().ok().map(|number: usize| (number, reader.builder.tip)));
            }
            _ => log.warn(line.at, Guess::Skipped(quote(line.text))),
        }
        if nodes.len() > MOST_REMARKS {
            return Err(Failure(line.at, Problem::TooLarge));
        }
    }
    Ok(nodes)
}
