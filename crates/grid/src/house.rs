use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, SmallCellSet};

/// A group of cells that holds every digit once.
#[derive(PartialEq, Eq)]
pub struct House {
    pub(crate) kind: HouseKind,
    pub(crate) number: usize,
    pub(crate) id: HouseId,
    pub(crate) cells: Vec<Cell>,
    pub(crate) set: CellSet,
}

/// A house's rank in its [`Layout`](crate::Layout).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseId(pub(crate) u16);

/// The shapes that a house can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// Numbered in reading order. The regions of a jigsaw are its boxes.
    Box,
    /// One that a clue adds, such as a diagonal.
    Extra,
}

impl HouseId {
    /// The rank, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl House {
    /// Whether it is a row, a column, a box or another.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Whether it is a row or a column.
    #[inline]
    pub fn is_line(&self) -> bool {
        matches!(self.kind, HouseKind::Row | HouseKind::Column)
    }

    /// Its number among the houses of its kind, as a player says it: from 1.
    #[inline]
    pub fn number(&self) -> usize {
        self.number
    }

    /// What stands for it in a proof.
    #[inline]
    pub fn id(&self) -> HouseId {
        self.id
    }

    /// Its rank in [`Layout::houses`](crate::Layout::houses).
    #[inline]
    pub fn index(&self) -> usize {
        self.id.index()
    }

    /// Its cells, as a set.
    #[inline]
    pub fn set(&self) -> CellSet {
        self.set
    }

    /// The same, on a board up to 16×16.
    #[inline]
    pub fn small_set(&self) -> SmallCellSet {
        self.set.narrowed()
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.kind, self.number)
    }
}
