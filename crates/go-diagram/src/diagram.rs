use std::{borrow::Cow, ops::ControlFlow, sync::Arc};

use go_core::{Details, Line, MoveNumber, NodeId, Point, Size, Timeline};
use go_motion::{ArcToLid, CaptureEffect};
use go_words::Language;

use crate::{Bitmap, Crop, Progress, animation, crop::VisibleArea, drawing, raster};

/// Pixels of a PNG per unit of the SVG.
const PNG_SCALE: f32 = 1.5;

/// One position of a game, or the moves that lead to it, ready to be drawn.
#[derive(Clone, Debug)]
pub struct Diagram<'a> {
    pub(crate) timeline: &'a Timeline,
    pub(crate) line: Line,
    pub(crate) last: NodeId,
    pub(crate) style: Style,
    pub(crate) visible: VisibleArea,
    pub(crate) effect: Arc<dyn CaptureEffect>,
    /// Whether the names and the caption are left to the page around it.
    pub(crate) is_bare: bool,
    /// A problem is printed small, and none of its stones may be cropped away.
    pub(crate) is_problem: bool,
}

/// What a [`Diagram`] shows, and how. The default is the whole position, in colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// A still picture numbers the moves from this one on, as a book does: captured stones stay,
    /// and moves that have no place on the board are listed under it. An animation starts here.
    pub first: Option<MoveNumber>,
    /// The part of the board that is shown.
    pub crop: Crop,
    /// The colours.
    pub ink: Ink,
    /// The language of the caption.
    pub language: Language,
}

/// The colours of a [`Diagram`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// Slate and shell on wood.
    #[default]
    Color,
    /// Black and white, for print.
    BlackAndWhite,
}

/// Why a diagram cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiagramError {
    /// The first move is not among those that lead to the position.
    #[error("the moves run from 1 to {last}")]
    NoSuchMove {
        /// The move after which the position stands.
        last: MoveNumber,
    },
    /// There are more than [`Diagram::MAX_MOVES`] to number or to animate.
    #[error("a picture holds {} moves at most", Diagram::MAX_MOVES)]
    TooManyMoves,
    /// The crop reaches off the board.
    #[error("{point} is off the board")]
    OffBoard {
        /// The corner of the crop that is off the board.
        point: Point,
        /// The size of the board.
        size: Size,
    },
    /// The caller broke off an animation.
    #[error("the animation was cancelled")]
    Cancelled,
    /// A [`Booklet`](crate::Booklet) would have more than its most pages.
    #[error("a PDF holds {} pages at most", crate::Booklet::MAX_PAGES)]
    TooManyPages,
    /// One of the system's fonts cannot be put into a PDF.
    #[error("a font cannot be embedded")]
    Font,
}

impl<'a> Diagram<'a> {
    /// The most moves that one picture numbers or animates.
    pub const MAX_MOVES: usize = 1000;

    /// A picture of the position at `last`, which may be in a variation.
    ///
    /// # Errors
    ///
    /// If `style` names a move or a point that the game lacks, or too many moves.
    ///
    /// # Panics
    ///
    /// If the record never had such a node.
    pub fn new(timeline: &'a Timeline, last: NodeId, style: Style) -> Result<Self, DiagramError> {
        let line = Line::through(timeline.record(), last);
        let visible = VisibleArea::whole(timeline.record().size());
        let mut diagram = Diagram {
            timeline,
            line,
            last,
            style,
            visible,
            effect: Arc::new(ArcToLid),
            is_bare: false,
            is_problem: false,
        };
        if let Some(first) = style.first {
            if !(MoveNumber(1)..=diagram.number()).contains(&first) {
                return Err(DiagramError::NoSuchMove { last: diagram.number() });
            }
            diagram.check_length(first)?;
        }
        diagram.visible = VisibleArea::of(&diagram)?;
        Ok(diagram)
    }

    /// Returns this diagram without move numbers and with the same crop, as an animation ends.
    pub fn unnumbered(mut self) -> Self {
        self.style.first = None;
        self
    }

    /// Returns this diagram with another effect for an animation's captures.
    pub fn with_effect(self, effect: Arc<dyn CaptureEffect>) -> Self {
        Diagram { effect, ..self }
    }

    /// The picture as SVG.
    pub fn svg(&self) -> String {
        drawing::still(self).finish()
    }

    /// The picture as PNG. Names are set in any system font that has their letters.
    pub fn png(&self) -> Vec<u8> {
        raster::rasterize(&self.svg(), PNG_SCALE)
            .encode_png()
            .expect("a picture encodes into memory")
    }

    /// The picture as pixels, as large as fits in a square of `side` pixels.
    pub fn bitmap(&self, side: u32) -> Bitmap {
        raster::rasterize_within(&self.svg(), side)
    }

    /// The moves as an animation that loops, in which stones move as `go-motion` has them.
    /// `report` is called at each move, and may break off.
    ///
    /// # Errors
    ///
    /// If there are too many moves, or `report` broke off.
    pub fn gif(
        &self,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<u8>, DiagramError> {
        let first = self.style.first.unwrap_or(MoveNumber(1));
        self.check_length(first)?;
        animation::gif(self, first, report).ok_or(DiagramError::Cancelled)
    }

    /// The move after which the last position stands.
    pub(crate) fn number(&self) -> MoveNumber {
        self.line.number_at(self.last).unwrap_or_default()
    }

    /// The node that stands before a move, and those from there to the last.
    pub(crate) fn nodes_from(&self, first: MoveNumber) -> (NodeId, &[NodeId]) {
        let start = self.line.node_after(first.previous()).min(self.last);
        let nodes = self.line.nodes();
        let after = |id| nodes.partition_point(|&node| node <= id);
        (start, &nodes[after(start)..after(self.last)])
    }

    /// The result, if the picture reaches the end of the game.
    pub(crate) fn result(&self) -> Option<String> {
        self.details().result().filter(|_| self.timeline.record().has_result_at(self.last))
    }

    pub(crate) fn details(&self) -> Cow<'a, Details> {
        self.timeline.record().details_through(self.last)
    }

    fn check_length(&self, first: MoveNumber) -> Result<(), DiagramError> {
        let moves = self.number().0 - first.previous().0;
        (moves <= Diagram::MAX_MOVES).then_some(()).ok_or(DiagramError::TooManyMoves)
    }
}
