//! What a still picture has on its board and under it.

use go_core::{Board, Color, Count, Drawing, Mark, MoveNumber, NodeId, Point, PointSet};

use crate::Diagram;

pub(crate) struct Figure<'a> {
    pub(crate) board: Board,
    pub(crate) numbers: Vec<(Point, MoveNumber)>,
    pub(crate) footnotes: Vec<Footnote>,
    pub(crate) marks: Vec<&'a Mark>,
    pub(crate) drawing: Drawing,
    /// The last move, where it has no number or mark.
    pub(crate) ringed: Option<Point>,
    pub(crate) count: Option<Count>,
    pub(crate) caption: String,
}

/// A move that the board cannot show.
pub(crate) struct Footnote {
    pub(crate) number: MoveNumber,
    pub(crate) color: Color,
    pub(crate) text: String,
}

impl<'a> Figure<'a> {
    pub(crate) fn of(diagram: &Diagram<'a>) -> Figure<'a> {
        let record = diagram.timeline.record();
        let language = diagram.style.language;
        let node = &record[diagram.last];
        let last = diagram.number();
        let position = diagram.timeline.position(diagram.last);
        let board = position.board().clone();
        // An answer speaks of the stones that its problem marked.
        let marked = if diagram.is_problem { NodeId::ROOT } else { diagram.last };
        let marks =
            record[marked].marks().iter().filter(|mark| diagram.visible.contains(mark.point));
        let mut figure = Figure {
            count: node
                .dead_stones(&board)
                .map(|dead| Count::of(&position, dead, &diagram.details())),
            ringed: node.play().and_then(|play| play.action.point()),
            marks: marks.collect(),
            drawing: record.drawing(marked),
            numbers: Vec::new(),
            footnotes: Vec::new(),
            caption: String::new(),
            board,
        };
        figure.caption = match diagram.style.first {
            Some(first) if first < last => language.diagram_moves(first, last),
            None if node.play().is_none() && node.setup().is_some() => {
                language.diagram_to_play(position.to_move())
            }
            _ if last == MoveNumber::START => String::new(),
            _ => language.diagram_move(last),
        };
        if let Some(first) = diagram.style.first {
            figure.number_moves(diagram, first);
        }
        figure.ringed.take_if(|&mut point| {
            figure.count.is_some()
                || !diagram.visible.contains(point)
                || figure.marks.iter().any(|mark| mark.point == point)
        });
        figure
    }

    fn number_moves(&mut self, diagram: &Diagram<'_>, first: MoveNumber) {
        let record = diagram.timeline.record();
        let language = diagram.style.language;
        let (start, nodes) = diagram.nodes_from(first);
        let mut number = first.previous();
        self.board = diagram.timeline.position(start).board().clone();
        self.count = None;
        self.ringed = None;
        for node in nodes.iter().map(|&id| &record[id]) {
            if let Some(setup) = node.setup() {
                let numbered: PointSet = self.numbers.iter().map(|&(point, _)| point).collect();
                let stones = Color::BOTH.map(|color| (setup.stones(color), Some(color)));
                for (points, stone) in stones.into_iter().chain([(setup.cleared(), None)]) {
                    (points - numbered).iter().for_each(|point| self.board.set(point, stone));
                }
            }
            let Some(play) = node.play() else { continue };
            number = number.next();
            let text = match play.action.point() {
                Some(point)
                    if self.board.get(point).is_none() && diagram.visible.contains(point) =>
                {
                    self.board.set(point, Some(play.color));
                    self.numbers.push((point, number));
                    continue;
                }
                Some(point) => {
                    let under = self.numbers.iter().find(|&&(taken, _)| taken == point);
                    language.diagram_at(&under.map_or(point.to_string(), |(_, it)| it.to_string()))
                }
                None => language.chip_pass(),
            };
            self.footnotes.push(Footnote { number, color: play.color, text });
        }
        self.marks.retain(|mark| self.numbers.iter().all(|&(point, _)| point != mark.point));
    }
}
