use std::{collections::HashSet, iter, ops::Range};

use go_core::{MoveNumber, NodeId, Record};

/// A record's variations laid out on a grid: the main line along row 0, and each branch on the
/// highest row below it where it crosses nothing.
///
/// The way from a node to a child on a lower row runs down the node's own column, and then one
/// cell diagonally.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The nodes, sorted by cell.
    nodes: Vec<TreeNode>,
    cells: Vec<Option<Cell>>,
    extent: Cell,
}

/// A place in a [`Tree`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The node's depth, where the root is in column 0.
    pub column: u32,
    /// The row, where the main line is row 0.
    pub row: u32,
}

/// A node in a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TreeNode {
    /// The node's place on the grid.
    pub cell: Cell,
    /// The node's id in the record.
    pub node: NodeId,
    /// The last move at or before the node.
    pub number: MoveNumber,
}

impl Tree {
    pub(crate) fn of(record: &Record) -> Tree {
        let mut nodes = Vec::new();
        let mut cells = vec![None; record.newest().0 as usize + 1];
        // For each column, the first row under everything that is in it or runs through it.
        let mut floor: Vec<u32> = Vec::new();
        // The cells at which branches start.
        let mut taken = HashSet::new();
        // The latest branch of a line goes first, so that earlier ones pass under it.
        let mut heads = vec![(NodeId::ROOT, 0, MoveNumber::START)];
        while let Some((head, start, mut number)) = heads.pop() {
            let chain = || iter::successors(Some(head), |&id| record[id].first_child());
            let end = start + chain().count();
            floor.resize(floor.len().max(end), 0);
            let row = floor[start..end].iter().copied().max().unwrap_or(0);
            // A branch must not seem to run on into another that starts just after its end.
            let is_taken = |row| taken.contains(&Cell { column: end as u32, row });
            let row = (row..).find(|&row| !is_taken(row)).unwrap_or(row);
            taken.insert(Cell { column: start as u32, row });
            floor[start..end].fill(row + 1);
            if let Some(before) = start.checked_sub(1) {
                floor[before] = floor[before].max(row);
            }
            for (node, column) in chain().zip(start..) {
                number = if record[node].play().is_some() { number.next() } else { number };
                let cell = Cell { column: column as u32, row };
                nodes.push(TreeNode { cell, node, number });
                cells[node.0 as usize] = Some(cell);
                let waiting = heads.len();
                heads.extend(record.children(node).skip(1).map(|id| (id, column + 1, number)));
                heads[waiting..].reverse();
            }
        }
        nodes.sort_unstable_by_key(|tree_node| tree_node.cell);
        let extent =
            Cell { column: floor.len() as u32, row: floor.iter().copied().max().unwrap_or(0) };
        Tree { nodes, cells, extent }
    }

    /// How many columns and rows there are.
    pub fn extent(&self) -> Cell {
        self.extent
    }

    /// Where a node is, if it is in the tree.
    pub fn cell_of(&self, node: NodeId) -> Option<Cell> {
        *self.cells.get(node.0 as usize)?
    }

    /// The nodes of one column that lie on some rows, from the top. The cost does not grow with
    /// the nodes that are left out.
    pub fn within(&self, column: u32, rows: Range<u32>) -> &[TreeNode] {
        let find =
            |row| self.nodes.partition_point(|tree_node| tree_node.cell < Cell { column, row });
        &self.nodes[find(rows.start.min(rows.end))..find(rows.end)]
    }
}
