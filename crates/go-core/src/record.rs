mod details;
mod drawing;
mod edit;
mod irregular;
mod line;
mod node;
mod note;
mod transform;

use std::{borrow::Cow, iter, ops::Index};

pub use details::{Detail, Details, Field};
pub use drawing::{Drawing, Stroke};
pub use edit::{Edit, EditError};
pub use irregular::{Fault, Irregularity};
pub use line::Line;
pub use node::{Node, NodeId};
pub use note::{Mark, Note, Property, Setup, Symbol};
pub use transform::Transform;

use crate::{Board, Color, Move, Point, Position, Size};

/// A game's history: its details and a tree of moves. The first child of each node continues
/// the main line, and later ones are variations.
///
/// A record checks that points lie on its board and nothing else, so it may hold illegal moves.
/// Nodes live in an arena: an id is never reused, and no walk over the tree recurses.
///
/// ```
/// use go_core::{Action, Color, Move, NodeId, Note, Record, Size};
///
/// let mut record = Record::new(Size::SMALL);
/// let play = Move { color: Color::Black, action: Action::Place("E5".parse()?) };
/// let node = record.add(NodeId::ROOT, Some(play))?;
/// record.annotate(node, Note::Comment("The centre.".into()))?;
/// assert_eq!(record[node].comment(), "The centre.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    size: Size,
    details: Details,
    nodes: Vec<Node>,
    footprint: usize,
    /// How many nodes have details of their own. Nearly no record has any, and then none are looked for.
    detailed_nodes: usize,
}

impl Record {
    /// A record refuses to grow past about this many bytes of memory, which is five million moves.
    /// No file, however it is made, can then exhaust the machine.
    pub const MAX_FOOTPRINT: usize = 768 << 20;

    /// A record of an empty board: a root, which never has a move, and no details.
    pub fn new(size: Size) -> Record {
        let root = Node::default();
        Record {
            size,
            details: Details::default(),
            footprint: root.footprint(),
            nodes: vec![root],
            detailed_nodes: 0,
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Who played, on what terms, and how it ended.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// The details of the [line through a node](Line::through): the game's, and over them any that
    /// the nodes of that line have.
    ///
    /// # Panics
    ///
    /// If the record never had such a node.
    pub fn details_through(&self, id: NodeId) -> Cow<'_, Details> {
        let mut details = Cow::Borrowed(&self.details);
        if self.detailed_nodes > 0 {
            let line = Line::through(self, id);
            let own = line.nodes().iter().filter_map(|&id| self[id].details());
            own.for_each(|own| details.to_mut().overlay(own));
        }
        details
    }

    /// The node with this id, even if it has been removed from the tree.
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.index())
    }

    /// The node that was added last.
    pub fn newest(&self) -> NodeId {
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// A node's children, the main line's first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self[id].first_child(), |&child| self[child].next_sibling())
    }

    /// The nodes of the main line, from the root.
    pub fn main_nodes(&self) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(NodeId::ROOT), |&id| self[id].first_child())
    }

    /// A node and those above it, up to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&id| self[id].parent())
    }

    /// Whether a node is in the tree: neither it nor one above it has been removed.
    pub fn contains(&self, id: NodeId) -> bool {
        self.get(id).is_some() && self.ancestry(id).all(|id| !self[id].is_removed)
    }

    /// The position at the root. White starts a handicap game unless the set-up says otherwise.
    pub fn start(&self) -> Position {
        let first = if self.details.handicap().stones() > 0 { Color::White } else { Color::Black };
        let mut position = Position::new(Board::empty(self.size), first);
        self[NodeId::ROOT].apply_to(&mut position);
        position
    }

    /// Adds a last child to `parent`, with a move or without.
    ///
    /// # Errors
    ///
    /// If there is no such parent, the move is off the board, or the record is full.
    pub fn add(&mut self, parent: NodeId, play: Option<Move>) -> Result<NodeId, EditError> {
        self.check_points(play.and_then(|play| play.action.point()))?;
        let id = NodeId(self.nodes.len() as u32);
        let node = Node::below(parent, self.existing(parent)?, play);
        self.resize(0, node.footprint())?;
        let above = &mut self.nodes[parent.index()];
        match above.last_child.replace(id.link()) {
            Some(elder) => self.nodes[elder.get() as usize].next_sibling = Some(id.link()),
            None => above.first_child = Some(id.link()),
        }
        self.nodes.push(node);
        Ok(id)
    }

    /// Takes a node, with all below it, out of the tree.
    ///
    /// # Errors
    ///
    /// If it is the root, or is not among its parent's children.
    pub fn remove(&mut self, id: NodeId) -> Result<(), EditError> {
        let node = self.get(id).filter(|node| !node.is_removed);
        let parent = node.and_then(Node::parent).ok_or(EditError::NoSuchNode(id))?;
        let elder = self.children(parent).take_while(|&child| child != id).last();
        let younger = self.nodes[id.index()].next_sibling.take();
        self.nodes[id.index()].is_removed = true;
        match elder {
            Some(elder) => self.nodes[elder.index()].next_sibling = younger,
            None => self.nodes[parent.index()].first_child = younger,
        }
        if younger.is_none() {
            self.nodes[parent.index()].last_child = elder.map(NodeId::link);
        }
        Ok(())
    }

    /// Puts a removed node back where it was among its parent's children.
    ///
    /// # Errors
    ///
    /// If no such node has been removed.
    pub fn restore(&mut self, id: NodeId) -> Result<(), EditError> {
        let node = self.get(id).filter(|node| node.is_removed);
        let parent = node.and_then(Node::parent).ok_or(EditError::NoSuchNode(id))?;
        // Children are always in the order of their ids.
        let younger = match self.children(parent).take_while(|&child| child < id).last() {
            Some(elder) => self.nodes[elder.index()].next_sibling.replace(id.link()),
            None => self.nodes[parent.index()].first_child.replace(id.link()),
        };
        if younger.is_none() {
            self.nodes[parent.index()].last_child = Some(id.link());
        }
        let node = &mut self.nodes[id.index()];
        node.next_sibling = younger;
        node.is_removed = false;
        Ok(())
    }

    /// Replaces one kind of note on a node.
    ///
    /// # Errors
    ///
    /// If there is no such node, the note names a point off the board, or the record is full.
    pub fn annotate(&mut self, id: NodeId, note: Note) -> Result<(), EditError> {
        self.check_points(note.points().iter())?;
        let before = self.existing(id)?.footprint();
        self.detailed_nodes -= usize::from(self[id].details().is_some());
        let displaced = self.nodes[id.index()].swap(note);
        let resized = self.resize(before, self[id].footprint()).inspect_err(|_| {
            self.nodes[id.index()].swap(displaced);
        });
        self.detailed_nodes += usize::from(self[id].details().is_some());
        resized
    }

    /// Replaces one of the details.
    pub fn describe(&mut self, detail: Detail) {
        self.details.set(detail);
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..=self.newest().0).map(NodeId)
    }

    fn existing(&self, id: NodeId) -> Result<&Node, EditError> {
        self.get(id).ok_or(EditError::NoSuchNode(id))
    }

    fn resize(&mut self, freed: usize, taken: usize) -> Result<(), EditError> {
        let footprint = self.footprint + taken - freed;
        if footprint > Record::MAX_FOOTPRINT {
            return Err(EditError::Full);
        }
        self.footprint = footprint;
        Ok(())
    }

    fn check_points(&self, points: impl IntoIterator<Item = Point>) -> Result<(), EditError> {
        let stray = points.into_iter().find(|&point| !self.size.contains(point));
        stray.map_or(Ok(()), |point| Err(EditError::OffBoard(point)))
    }
}

impl Index<NodeId> for Record {
    type Output = Node;

    /// # Panics
    ///
    /// If this record never had such a node.
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}
