use std::{mem, num::NonZeroU32};

use crate::{
    Board, ByColor, Color, Detail, Details, Mark, Move, Note, PointSet, Position, Property, Setup,
    Symbol, Timing,
};

const CHECKPOINT_INTERVAL: u32 = 32;

/// Identifies a node for the life of its record. Nodes are numbered from 0 as they are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

/// A link to a child or sibling. The root is never either, which frees 0 to mean "none".
type Link = NonZeroU32;

impl NodeId {
    /// The first node of every record.
    pub const ROOT: NodeId = NodeId(0);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn link(self) -> Link {
        Link::new(self.0).expect("the root is never linked to")
    }
}

/// One step of a [`Record`](crate::Record): set-up stones, then a move, and notes on the result.
/// Any of them may be absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    parent: u32,
    depth: u32,
    pub(super) first_child: Option<Link>,
    pub(super) last_child: Option<Link>,
    pub(super) next_sibling: Option<Link>,
    pub(super) is_removed: bool,
    pub(super) play: Option<Move>,
    /// Boxed, since most nodes have none and a collection has millions of nodes.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Notes {
    setup: Option<Box<Setup>>,
    comment: String,
    marks: Vec<Mark>,
    territory: Option<Box<ByColor<PointSet>>>,
    timing: Option<Box<Timing>>,
    properties: Vec<Property>,
    details: Option<Box<Details>>,
}

impl Notes {
    fn footprint(&self) -> usize {
        // What the allocator takes for the smallest string. Text counts twice: writing copies it.
        const ALLOCATION: usize = 32;
        let text = |text: &String| size_of::<String>() + ALLOCATION + 2 * text.len();
        let mark = |mark: &Mark| match &mark.symbol {
            Symbol::Label(label) => size_of::<Mark>() + text(label),
            _ => size_of::<Mark>(),
        };
        let property =
            |it: &Property| 2 * text(&it.name) + it.values.iter().map(text).sum::<usize>();
        let detail = |detail| match detail {
            Detail::Text(_, words) => size_of::<Details>() + text(&words),
            _ => size_of::<Details>(),
        };
        size_of::<Notes>()
            + self.details.as_ref().map_or(0, |it| it.iter().map(detail).sum())
            + self.setup.as_deref().map_or(0, size_of_val)
            + self.territory.as_deref().map_or(0, size_of_val)
            + self.timing.as_deref().map_or(0, size_of_val)
            + text(&self.comment)
            + self.marks.iter().map(mark).sum::<usize>()
            + self.properties.iter().map(property).sum::<usize>()
    }
}

impl Node {
    pub(super) fn below(parent: NodeId, above: &Node, play: Option<Move>) -> Node {
        Node { parent: parent.0, depth: above.depth + 1, play, ..Node::default() }
    }

    /// The node before this one; `None` for the root.
    pub fn parent(&self) -> Option<NodeId> {
        (self.depth > 0).then_some(NodeId(self.parent))
    }

    /// The node that continues this line.
    pub fn first_child(&self) -> Option<NodeId> {
        self.first_child.map(|link| NodeId(link.get()))
    }

    /// The next alternative to this node.
    pub fn next_sibling(&self) -> Option<NodeId> {
        self.next_sibling.map(|link| NodeId(link.get()))
    }

    /// The move made here.
    pub fn play(&self) -> Option<Move> {
        self.play
    }

    /// The stones put down or taken away outside of play.
    pub fn setup(&self) -> Option<&Setup> {
        self.notes.as_ref()?.setup.as_deref()
    }

    /// The comment, which may be empty.
    pub fn comment(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.comment)
    }

    /// The marks and labels on the board, in order and each once.
    pub fn marks(&self) -> &[Mark] {
        self.notes.as_ref().map_or(&[], |notes| &notes.marks)
    }

    /// Each player's points in a count made here, with the dead stones that stand on them.
    pub fn territory(&self) -> Option<&ByColor<PointSet>> {
        self.notes.as_ref()?.territory.as_deref()
    }

    /// The stones of `board` that the count made here calls dead; `None` if there was no count.
    pub fn dead_stones(&self, board: &Board) -> Option<PointSet> {
        let territory = self.territory()?;
        Some(
            territory.black & board.stones(Color::White)
                | territory.white & board.stones(Color::Black),
        )
    }

    /// The time that the move took and the time left after it, if they were recorded.
    pub fn timing(&self) -> Option<Timing> {
        self.notes.as_ref()?.timing.as_deref().copied()
    }

    /// The properties that a game file had on this node, and that a record does not interpret.
    pub fn properties(&self) -> &[Property] {
        self.notes.as_ref().map_or(&[], |notes| &notes.properties)
    }

    /// The values of one of those properties.
    pub fn property(&self, name: &str) -> Option<&[String]> {
        let property = self.properties().iter().find(|property| property.name == name)?;
        Some(&property.values)
    }

    /// This node's properties with these values under `name`. With none, that property is left out.
    pub fn with_property(&self, name: &str, values: Vec<String>) -> Note {
        let mut properties = self.properties().to_vec();
        properties.retain(|property| property.name != name);
        if !values.is_empty() {
            properties.push(Property { name: name.into(), values });
        }
        Note::Properties(properties)
    }

    /// The details that hold for the lines through this node, in place of the game's.
    pub fn details(&self) -> Option<&Details> {
        self.notes.as_ref()?.details.as_deref()
    }

    /// Turns the position at this node's parent into the one here, and returns the captured stones.
    pub fn apply_to(&self, position: &mut Position) -> PointSet {
        if let Some(setup) = self.setup() {
            position.arrange(setup);
        }
        self.play.map_or(PointSet::EMPTY, |play| position.force(play))
    }

    /// Whether a [`Timeline`](crate::Timeline) keeps the position here, once there is a child.
    pub(crate) fn is_checkpoint(&self) -> bool {
        self.depth > 0 && self.depth.is_multiple_of(CHECKPOINT_INTERVAL)
    }

    /// About how many bytes this node costs, with its share of a timeline and of growing vectors.
    pub(super) fn footprint(&self) -> usize {
        let snapshot = if self.is_checkpoint() { 3 * size_of::<Position>() } else { 0 };
        3 * size_of::<Node>() + snapshot + self.notes.as_deref().map_or(0, Notes::footprint)
    }

    /// Sets a note, and returns the one of its kind that was there.
    pub(super) fn swap(&mut self, note: Note) -> Note {
        let notes = self.notes.get_or_insert_default();
        let displaced = match note {
            Note::Setup(setup) => {
                let setup = (*setup != Setup::default()).then_some(setup);
                Note::Setup(mem::replace(&mut notes.setup, setup).unwrap_or_default())
            }
            Note::Comment(comment) => Note::Comment(mem::replace(&mut notes.comment, comment)),
            Note::Marks(mut marks) => {
                marks.sort();
                marks.dedup();
                marks.shrink_to_fit();
                Note::Marks(mem::replace(&mut notes.marks, marks))
            }
            Note::Territory(areas) => Note::Territory(mem::replace(&mut notes.territory, areas)),
            Note::Timing(timing) => {
                Note::Timing(mem::replace(&mut notes.timing, timing.map(Box::new)).map(|it| *it))
            }
            Note::Properties(list) => Note::Properties(mem::replace(&mut notes.properties, list)),
            Note::Details(details) => {
                let details = details.filter(|it| **it != Details::default());
                Note::Details(mem::replace(&mut notes.details, details))
            }
        };
        self.notes.take_if(|notes| **notes == Notes::default());
        displaced
    }

    /// The notes that are not empty.
    pub fn notes(&self) -> Vec<Note> {
        let Some(notes) = self.notes.clone() else { return Vec::new() };
        let Notes { setup, comment, marks, territory, timing, properties, details } = *notes;
        let notes = [
            setup.map(Note::Setup),
            (!comment.is_empty()).then_some(Note::Comment(comment)),
            (!marks.is_empty()).then_some(Note::Marks(marks)),
            territory.is_some().then_some(Note::Territory(territory)),
            timing.map(|timing| Note::Timing(Some(*timing))),
            (!properties.is_empty()).then_some(Note::Properties(properties)),
            details.is_some().then_some(Note::Details(details)),
        ];
        notes.into_iter().flatten().collect()
    }
}
