//! Games as nothing but the stones that came and went, so that a search needs no rules.

use std::iter;

use go_core::{Color, Outcome, PointSet, Position, Record, Size};

use crate::change::Change;

/// The main lines of some games, in about two bytes a move.
///
/// Each has its board's width and height, its winner's letter, four bytes for the number of its
/// changes, and then those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Index(Vec<u8>);

pub(crate) struct Indexed<'a> {
    /// A gap has none.
    pub(crate) size: Option<Size>,
    pub(crate) winner: Option<Color>,
    changes: &'a [[u8; 2]],
}

impl Index {
    /// Changes whenever [`Index::as_bytes`] would give other bytes for the same games.
    pub const VERSION: u32 = 1;

    /// What [`Index::as_bytes`] has given. Other bytes give wrong results, but nothing worse.
    pub fn from_bytes(bytes: Vec<u8>) -> Index {
        Index(bytes)
    }

    /// The index, to be kept for later.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Adds a game.
    pub fn add(&mut self, record: &Record) {
        let last = record.main_nodes().last().unwrap_or(go_core::NodeId::ROOT);
        let winner = match record.details_through(last).outcome() {
            Some(Outcome::Win(winner, _)) => winner.letter() as u8,
            _ => 0,
        };
        let changes = changes_in(record);
        self.0.extend([record.size().width(), record.size().height(), winner]);
        self.0.extend((changes.len() as u32).to_le_bytes());
        self.0.extend(changes.iter().flat_map(|it| it.0.to_le_bytes()));
    }

    /// Keeps the place of a game that could not be read.
    pub fn add_gap(&mut self) {
        self.0.extend([0; 7]);
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = Indexed<'_>> {
        let mut rest = &self.0[..];
        iter::from_fn(move || {
            let (&[width, height, winner], after) = rest.split_first_chunk()?;
            let (&count, after) = after.split_first_chunk()?;
            let changes = after.as_chunks().0.get(..u32::from_le_bytes(count) as usize)?;
            rest = &after[2 * changes.len()..];
            let winner = Color::BOTH.into_iter().find(|it| it.letter() as u8 == winner);
            Some(Indexed { size: Size::new(width, height).ok(), winner, changes })
        })
    }
}

impl Indexed<'_> {
    pub(crate) fn changes(&self) -> impl Iterator<Item = Change> {
        self.changes.iter().map(|&it| Change(u16::from_le_bytes(it)))
    }
}

/// A move comes before all that it brings about.
fn changes_in(record: &Record) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut position = Position::empty(record.size());
    for id in record.main_nodes() {
        let mut before = position.board().clone();
        record[id].apply_to(&mut position);
        if let Some(play) = record[id].play() {
            let point = play.action.point().filter(|&it| before.get(it).is_none());
            point.inspect(|&it| before.set(it, Some(play.color)));
            changes.push(Change::putting(play.color, point).by_move());
        }
        for color in Color::BOTH {
            let gone = before.stones(color) - position.board().stones(color);
            changes.extend(gone.iter().map(|it| Change::taking(color, it)));
        }
        for color in Color::BOTH {
            let come = position.board().stones(color) - before.stones(color);
            changes.extend(come.iter().map(|it| Change::putting(color, Some(it))));
        }
    }
    let mut changed_later = PointSet::EMPTY;
    for change in changes.iter_mut().rev() {
        let Some(point) = change.point() else { continue };
        if !change.takes() && !changed_later.contains(point) {
            *change = change.lasting();
        }
        changed_later |= point.into();
    }
    changes
}
