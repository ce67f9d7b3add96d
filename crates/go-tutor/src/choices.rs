//! Problems about the whole board, in which every move has been weighed beforehand.

use std::collections::BTreeMap;

use go_core::{
    Action, Color, Detail, EditError, Game, Move, NodeId, Note, Point, Position, Property, Record,
    Score, Setup,
};

/// The property that lists the moves that are no answer. `docs/reference/problem-files.md` gives its form.
pub(crate) const LOSSES: &str = "XL";

/// A move, as a judge has weighed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move.
    pub action: Action,
    /// How much worse it is than the best.
    pub loss: Score,
    /// The opponent's best answer.
    pub reply: Action,
}

/// A record that starts from a position.
///
/// # Errors
///
/// Never, in practice: a position fits in a record.
pub fn set_up(position: &Position) -> Result<Record, EditError> {
    let mut record = Record::new(position.board().size());
    let mut setup = Setup::default();
    Color::BOTH.into_iter().for_each(|it| setup.put(position.board().stones(it), Some(it)));
    setup.set_to_move(Some(position.to_move()));
    record.annotate(NodeId::ROOT, Note::Setup(Box::new(setup)))?;
    Ok(record)
}

/// A property with one value.
pub fn property(name: &str, value: impl ToString) -> Property {
    Property { name: name.into(), values: vec![value.to_string()] }
}

/// The problem of finding a move in `game` that loses at most `tolerance`, and the node at which it
/// is asked. The last move plays itself first, which also keeps any ko.
///
/// # Errors
///
/// If a choice is off the board.
pub fn problem_of_choices(
    game: &Game,
    choices: &[Choice],
    tolerance: Score,
) -> Result<(Record, NodeId), EditError> {
    let color = game.position().to_move();
    let mut before = game.clone();
    let last = before.undo();
    let mut record = set_up(before.position())?;
    record.describe(Detail::Rules(Some(game.rules())));
    let asked_at = last.map_or(Ok(NodeId::ROOT), |play| record.add(NodeId::ROOT, Some(play)))?;
    let mut choices = choices.to_vec();
    choices.sort_by_key(|it| it.loss);
    let (right, wrong) = choices.split_at(choices.partition_point(|it| it.loss <= tolerance));
    for choice in right {
        let answer = record.add(asked_at, Some(Move { color, action: choice.action }))?;
        record.annotate(answer, Note::Properties(vec![property("TE", 1)]))?;
    }
    let properties = last.map(|_| property("XA", "")).into_iter().chain([losses_of(wrong)]);
    record.annotate(asked_at, Note::Properties(properties.collect()))?;
    Ok((record, asked_at))
}

/// The property that lists what these moves lose, each to the nearest point.
pub fn losses_of(choices: &[Choice]) -> Property {
    let mut alike: BTreeMap<(i32, Option<Point>), String> = BTreeMap::new();
    for Choice { action, loss, reply } in choices {
        let points = (loss.hundredths() + 50) / 100;
        *alike.entry((points, reply.point())).or_insert_with(|| format!("{points} {reply}")) +=
            &format!(" {action}");
    }
    Property { name: LOSSES.into(), values: alike.into_values().collect() }
}

/// The choices that one value of [`LOSSES`] lists.
pub(crate) fn read(value: &str) -> Option<Vec<Choice>> {
    let mut words = value.split_whitespace();
    let loss = words.next()?.parse().ok()?;
    let reply = words.next()?.parse().ok()?;
    words.map(|word| Some(Choice { action: word.parse().ok()?, loss, reply })).collect()
}
