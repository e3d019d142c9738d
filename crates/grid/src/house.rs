use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, CellSet, Layout, Size, SmallCellSet};

/// A group of cells that holds every digit once.
#[derive(PartialEq, Eq)]
pub struct House {
    pub(crate) kind: HouseKind,
    pub(crate) number: usize,
    pub(crate) index: usize,
    pub(crate) cells: Vec<Cell>,
    pub(crate) set: CellSet,
}

/// The shapes that a house can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// Numbered in reading order.
    Box,
}

impl House {
    /// Whether it is a row, a column or a box.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind, as a player says it: from 1.
    #[inline]
    pub fn number(&self) -> usize {
        self.number
    }

    /// Its rank in [`Layout::houses`](crate::Layout::houses).
    #[inline]
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its cells, as a set, on a board up to 16×16.
    #[inline]
    pub fn set(&self) -> SmallCellSet {
        self.set.resized()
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

/// As its place in the table, so that it is read back as a reference to the same house.
impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.cells.len(), self.index).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static House {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (side, index): (usize, usize) = Deserialize::deserialize(deserializer)?;
        Size::with_side(side)
            .and_then(|size| Layout::classic(size).houses().get(index))
            .ok_or_else(|| D::Error::custom("no such house"))
    }
}
