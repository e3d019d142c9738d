//! The few things that all rules come down to.

use std::sync::Arc;

use ninefold_grid::{Cell, Digit, DigitSet, Size};

/// One demand on some cells. Only a [`Sum`](Self::Sum) has any arithmetic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Primitive {
    /// Every digit stands here exactly once.
    House(Vec<Cell>),
    /// No digit stands here twice. There are fewer cells than digits.
    Distinct(Vec<Cell>),
    /// The cell holds one of these.
    Only(Cell, DigitSet),
    /// The table allows the digits of these two different cells, in this order.
    Pair([Cell; 2], Table),
    /// The digits times their factors add up to the total. No cell comes twice, and no factor is 0.
    Sum(Vec<(Cell, i32)>, i32),
    /// The digits differ, and are consecutive in some order. No cell comes twice.
    Run(Vec<Cell>),
    /// The digits of the inner cells lie strictly between those of the two ends, either way round.
    /// There is an inner cell. In a clue that cannot hold, a cell may be both.
    Between([Cell; 2], Vec<Cell>),
    /// The digit stands in at least this many of these different cells.
    AtLeast(Vec<Cell>, Digit, usize),
    /// In this row or column, the digits between the lowest and the highest add up to the total.
    Sandwich(Vec<Cell>, i32),
}

/// A primitive, and what it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    /// What it asks.
    pub primitive: Primitive,
    /// The rank of its clue. Rows, columns and boxes have none.
    pub clue: Option<usize>,
}

/// The pairs of digits that two cells may hold. The pairs of one clue share one table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table(Arc<[DigitSet]>);

impl Table {
    pub(crate) fn new(size: Size, allows: impl Fn(i32, i32) -> bool) -> Self {
        let seconds = |first: Digit| {
            let is_allowed = |second: &Digit| allows(first.value().into(), second.value().into());
            size.digits().iter().filter(is_allowed).collect()
        };
        Self(size.digits().iter().map(seconds).collect())
    }

    /// For each digit of the first cell, lowest first, what the second may hold.
    #[inline]
    pub fn rows(&self) -> &[DigitSet] {
        &self.0
    }
}

impl Primitive {
    /// A house, if there are enough cells for one.
    pub(crate) fn different(cells: Vec<Cell>, size: Size) -> Self {
        if cells.len() == size.side() { Self::House(cells) } else { Self::Distinct(cells) }
    }

    /// Gathers the terms of each cell into one.
    pub fn sum(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut gathered: Vec<(Cell, i32)> = Vec::new();
        for (cell, factor) in terms {
            match gathered.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, known)) => *known += factor,
                None => gathered.push((cell, factor)),
            }
        }
        gathered.retain(|&(_, factor)| factor != 0);
        Self::Sum(gathered, total)
    }

    /// The same table for each of these pairs.
    pub(crate) fn pairs(pairs: impl IntoIterator<Item = [Cell; 2]>, table: &Table) -> Vec<Self> {
        pairs.into_iter().map(|cells| Self::Pair(cells, table.clone())).collect()
    }

    /// The cells that it is about.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::House(cells)
            | Self::Distinct(cells)
            | Self::Run(cells)
            | Self::AtLeast(cells, ..)
            | Self::Sandwich(cells, _) => cells.clone(),
            Self::Only(cell, _) => vec![*cell],
            Self::Pair(cells, _) => cells.to_vec(),
            Self::Sum(terms, _) => terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Between(ends, inner) => [ends, &inner[..]].concat(),
        }
    }

    /// Its cells, if it says outright that they all differ.
    pub fn different_cells(&self) -> Option<&[Cell]> {
        match self {
            Self::House(cells) | Self::Distinct(cells) | Self::Run(cells) => Some(cells),
            _ => None,
        }
    }
}

/// Each of these cells with the same factor.
pub(crate) fn terms(cells: &[Cell], factor: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, factor))
}

/// Each cell of a path with the next.
pub(crate) fn steps(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.windows(2).map(|pair| [pair[0], pair[1]])
}
