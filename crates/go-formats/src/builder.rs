//! Builds a record, with the operations that the readers of all formats share.

use go_core::{
    Action, Color, Detail, EditError, Field, Handicap, Move, NodeId, Note, Outcome, Point,
    PointSet, Property, Record, Size,
};

use crate::{
    Guess, Problem, phrases,
    report::{Failure, Log, Offset, quote},
    rules,
    sgf::text::escape,
};

pub(crate) struct RecordBuilder {
    pub(crate) record: Record,
    /// The node that the next move is added to.
    pub(crate) tip: NodeId,
}

/// Readers check their points first, so only the record's size can refuse an edit.
fn too_large(at: Offset) -> impl FnOnce(EditError) -> Failure {
    move |_| Failure(at, Problem::TooLarge)
}

/// Reads `19` or `9:13`.
pub(crate) fn board_size(text: &str, at: Offset) -> Result<Size, Failure> {
    text.replace([':', '*'], "x")
        .trim()
        .parse()
        .map_err(|_| Failure(at, Problem::BoardSize(quote(text))))
}

impl RecordBuilder {
    pub(crate) fn new(size: Size) -> RecordBuilder {
        RecordBuilder { record: Record::new(size), tip: NodeId::ROOT }
    }

    /// The point at a column and a row that count from 0 at the top left.
    pub(crate) fn point_from_top(&self, column: u8, row: u8) -> Option<Point> {
        let size = self.record.size();
        size.point(column, (size.height() - 1).checked_sub(row)?)
    }

    pub(crate) fn off_board(&self, text: &str, at: Offset) -> Failure {
        Failure(at, Problem::OffBoard(quote(text), self.record.size()))
    }

    pub(crate) fn add(&mut self, play: Option<Move>, at: Offset) -> Result<(), Failure> {
        self.tip = self.record.add(self.tip, play).map_err(too_large(at))?;
        Ok(())
    }

    pub(crate) fn play(&mut self, color: Color, action: Action, at: Offset) -> Result<(), Failure> {
        self.add(Some(Move { color, action }), at)
    }

    pub(crate) fn annotate(&mut self, id: NodeId, note: Note, at: Offset) -> Result<(), Failure> {
        self.record.annotate(id, note).map_err(too_large(at))
    }

    pub(crate) fn set_text(&mut self, field: Field, text: &str) {
        self.record.describe(Detail::Text(field, text.trim().to_owned()));
    }

    pub(crate) fn set_rules(&mut self, words: &str) {
        rules::details(words).into_iter().for_each(|detail| self.record.describe(detail));
    }

    /// Sets the result from any spelling. Text that is not in SGF's form is kept beside it.
    pub(crate) fn set_result(&mut self, text: &str, at: Offset, log: &mut Log) {
        let text = text.trim();
        let outcome = text.parse::<Outcome>().ok().or_else(|| {
            self.set_text(Field::Result, text);
            phrases::outcome(text)
        });
        if outcome.is_none() && !text.is_empty() {
            log.warn(at, Guess::Unreadable(quote(text)));
        }
        self.record.describe(Detail::Outcome(outcome));
    }

    /// Keeps facts that a record has no place of its own for, as SGF properties of the root.
    pub(crate) fn keep(&mut self, facts: &[(&str, Option<&str>)]) -> Result<(), Failure> {
        let mut properties = Vec::new();
        for &(name, text) in facts {
            if let Some(text) = text.filter(|text| !text.is_empty()) {
                properties.push(Property { name: name.into(), values: vec![escape(text)] });
            }
        }
        self.annotate(NodeId::ROOT, Note::Properties(properties), 0)
    }

    /// Adds stones to a node's set-up, or has it clear their points.
    pub(crate) fn set_up(
        &mut self,
        id: NodeId,
        points: PointSet,
        stone: Option<Color>,
        at: Offset,
    ) -> Result<(), Failure> {
        let mut setup = self.record[id].setup().cloned().unwrap_or_default();
        setup.put(points, stone);
        self.annotate(id, Note::Setup(Box::new(setup)), at)
    }

    /// Puts the handicap on the fixed points, unless Black has stones before White's first move.
    /// Returns the handicap if it did.
    pub(crate) fn place_missing_handicap(
        &mut self,
        at: Offset,
        log: &mut Log,
    ) -> Result<Option<Handicap>, Failure> {
        let record = &self.record;
        let handicap = self.record.details().handicap();
        let opening = || {
            record
                .main_nodes()
                .map(|id| &record[id])
                .take_while(|node| node.play().is_none_or(|it| it.color == Color::Black))
        };
        let has_stone = |node: &go_core::Node| {
            node.play().is_some_and(|play| play.action != Action::Pass)
                || node.setup().is_some_and(|it| !it.stones(Color::Black).is_empty())
        };
        if handicap.stones() == 0 || opening().any(has_stone) {
            return Ok(None);
        }
        let Some(stones) = handicap.fixed_points(record.size()) else {
            log.warn(at, Guess::NoHandicapStones(handicap));
            return Ok(None);
        };
        self.set_up(NodeId::ROOT, stones, Some(Color::Black), at).map(|()| Some(handicap))
    }
}
