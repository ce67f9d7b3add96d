//! A whole game on paper: its details, its moves in numbered diagrams, its comments and its variations.

mod pages;
mod pdf;
mod worksheet;

use std::{num::NonZeroUsize, ops::ControlFlow};

use go_core::{Line, MoveNumber, NodeId, Record, Timeline};
use go_words::Language;

use self::pages::{Pages, Type};
pub use self::worksheet::{Worksheet, WorksheetProblem};
use crate::{Crop, Diagram, DiagramError, Ink, Progress, Style, drawing};

/// The width of a diagram of the main line, and of any other, in points.
const LARGE: f32 = 340.0;
const SMALL: f32 = 250.0;

/// How to print a game. [`Booklet::pdf`] prints it, in black and white on A4.
///
/// ```
/// use go_core::{Record, Size, Timeline};
/// use go_diagram::Booklet;
///
/// let mut booklet = Booklet::default();
/// booklet.title = "Ann – 古力".into();
/// let game = Timeline::new(Record::new(Size::SMALL));
/// assert!(booklet.pdf(&game, |_| std::ops::ControlFlow::Continue(()))?.starts_with(b"%PDF"));
/// # Ok::<(), go_diagram::DiagramError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Booklet {
    /// The heading of the first page.
    pub title: String,
    /// The lines under it, such as the event, the terms and the result.
    pub details: Vec<String>,
    /// How many moves a diagram numbers, which is 50 by default.
    pub moves_per_diagram: NonZeroUsize,
    /// The part of the board that the diagrams show.
    pub crop: Crop,
    /// The language of the captions.
    pub language: Language,
}

impl Default for Booklet {
    fn default() -> Booklet {
        Booklet {
            title: String::new(),
            details: Vec::new(),
            moves_per_diagram: NonZeroUsize::new(50).expect("it is not zero"),
            crop: Crop::default(),
            language: Language::default(),
        }
    }
}

/// The rest of a line, from this node on, that is still to be printed.
struct Passage {
    first: NodeId,
    /// `None` on the main line. Variations are numbered as they are first mentioned.
    variation: Option<usize>,
    /// Where a variation branches off, if this is its beginning.
    origin: Option<String>,
}

impl Booklet {
    /// The most pages that are printed.
    pub const MAX_PAGES: usize = 1000;

    /// The game as a PDF. Its text is real text, in any system font that has its letters. `report`
    /// is called at each page, and may break off.
    ///
    /// # Errors
    ///
    /// If the crop does not fit the board, there are too many moves to a diagram or too many pages,
    /// or `report` broke off.
    pub fn pdf(
        &self,
        timeline: &Timeline,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<u8>, DiagramError> {
        pdf::write(&self.pages(timeline)?.finish(), &self.title, report)
    }

    fn pages(&self, timeline: &Timeline) -> Result<Pages, DiagramError> {
        let mut printer =
            Printer { booklet: self, timeline, pages: Pages::default(), variations: 0 };
        printer.pages.write(&self.title, Type::Title)?;
        self.details.iter().try_for_each(|line| printer.pages.write(line, Type::Body))?;
        let mut next = Some(NodeId::ROOT);
        // Each diagram of the main line is followed by its variations, in the order of their numbers.
        while let Some(first) = next.take() {
            let mut waiting = vec![Passage { first, variation: None, origin: None }];
            while let Some(passage) = waiting.pop() {
                for passage in printer.print(passage)? {
                    match passage {
                        Passage { variation: None, first, .. } => next = Some(first),
                        Passage { origin: None, .. } => waiting.push(passage),
                        _ => waiting.insert(0, passage),
                    }
                }
            }
        }
        Ok(printer.pages)
    }
}

struct Printer<'a> {
    booklet: &'a Booklet,
    timeline: &'a Timeline,
    pages: Pages,
    variations: usize,
}

impl Printer<'_> {
    /// Prints one diagram with its words, and returns what is to follow it, in order.
    fn print(
        &mut self,
        Passage { first, variation, origin }: Passage,
    ) -> Result<Vec<Passage>, DiagramError> {
        let record = self.timeline.record();
        let words = self.booklet.language;
        let line = Line::through(record, first);
        let number = |id| line.number_at(id).unwrap_or_default();
        let nodes = self.nodes_of_diagram(first);
        let last = nodes[nodes.len() - 1];
        let numbered = nodes.iter().find(|&&id| record[id].play().is_some()).map(|&id| number(id));
        let caption = match numbered {
            Some(first) if first < number(last) => words.diagram_moves(first, number(last)),
            Some(only) => words.diagram_move(only),
            None => words.diagram_to_play(self.timeline.position(last).to_move()),
        };
        self.draw(last, numbered, if variation.is_some() { SMALL } else { LARGE })?;
        if let Some(variation) = variation {
            self.pages.write(&words.booklet_variation(variation), Type::Heading)?;
        }
        self.pages.write(&caption, if variation.is_some() { Type::Body } else { Type::Heading })?;
        self.pages.write(&origin.unwrap_or_default(), Type::Body)?;

        let mut following = Vec::new();
        for &id in &nodes {
            let node = &record[id];
            let is_marked = !node.marks().is_empty() || !record.drawing(id).lines.is_empty();
            let has_own_diagram = match numbered {
                Some(_) => is_marked || node.territory().is_some(),
                None => id != last && is_marked,
            };
            let label = node.play().map(|_| words.diagram_move(number(id))).unwrap_or_default();
            // The numbers would hide marks, and a count.
            if has_own_diagram {
                self.draw(id, None, SMALL)?;
            }
            // A variation's first node has siblings too, but its elder has mentioned them.
            let parent = node.parent().filter(|&it| record[it].first_child() == Some(id));
            let alternatives = parent.into_iter().flat_map(|it| record.children(it).skip(1));
            let mut mentions = Vec::new();
            for alternative in alternatives {
                self.variations += 1;
                mentions.push(words.booklet_see(self.variations));
                let after = node.parent().map_or(MoveNumber::START, number);
                let origin = words.booklet_origin(after, variation.unwrap_or(0));
                following.push(Passage {
                    first: alternative,
                    variation: Some(self.variations),
                    origin: Some(origin),
                });
            }
            let own_details =
                node.details().map(|it| details_in_words(it, words)).unwrap_or_default();
            let named = node.properties().iter().filter(|it| ["N", "GC"].contains(&&*it.name));
            let named: Vec<_> = named.flat_map(|it| &it.values).map(|it| unescaped(it)).collect();
            let paragraphs =
                [&named.join("\n"), node.comment().trim(), &own_details, &mentions.join(" ")];
            if has_own_diagram || paragraphs.iter().any(|it| !it.is_empty()) {
                self.pages.write(&label, Type::Label)?;
            }
            paragraphs
                .into_iter()
                .try_for_each(|paragraph| self.pages.write(paragraph, Type::Body))?;
        }
        if let Some(first) = record[last].first_child() {
            following.push(Passage { first, variation, origin: None });
        }
        Ok(following)
    }

    /// A diagram has either so many moves, or one position that is set up.
    fn nodes_of_diagram(&self, first: NodeId) -> Vec<NodeId> {
        let record = self.timeline.record();
        let is_position = is_set_up(record, first);
        let mut room = if is_position { 0 } else { self.booklet.moves_per_diagram.get() };
        let mut has_room = |id: NodeId| {
            let left = room.checked_sub(usize::from(record[id].play().is_some()));
            room = left.unwrap_or(0);
            left.is_some() && (id == first || !is_set_up(record, id))
        };
        let line = std::iter::successors(Some(first), |&id| record[id].first_child());
        line.take_while(|&id| has_room(id)).collect()
    }

    fn draw(
        &mut self,
        last: NodeId,
        first: Option<MoveNumber>,
        width: f32,
    ) -> Result<(), DiagramError> {
        let Booklet { crop, language, .. } = *self.booklet;
        let style = Style { first, crop, ink: Ink::BlackAndWhite, language };
        let diagram = Diagram { is_bare: true, ..Diagram::new(self.timeline, last, style)? };
        self.pages.float(drawing::still(&diagram), width)
    }
}

/// Handicap stones are shown with the first moves, as in a book.
fn is_set_up(record: &Record, id: NodeId) -> bool {
    let is_opening = id == NodeId::ROOT
        && record.start().board().occupied().len() == record.details().handicap().stones().into();
    record[id].setup().is_some() && record[id].play().is_none() && !is_opening
}

/// A property's value without the backslashes that SGF needs.
fn unescaped(value: &str) -> String {
    let mut letters = value.chars();
    let next = || letters.next().and_then(|it| if it == '\\' { letters.next() } else { Some(it) });
    std::iter::from_fn(next).collect()
}

/// What a variation says of its own game.
fn details_in_words(details: &go_core::Details, words: Language) -> String {
    let texts = details.iter().filter_map(|detail| match detail {
        go_core::Detail::Text(go_core::Field::Result, _) => None,
        go_core::Detail::Text(_, text) => Some(text),
        go_core::Detail::Komi(komi) => komi.map(|komi| words.booklet_komi(komi)),
        _ => None,
    });
    texts.chain(details.result()).collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests;
