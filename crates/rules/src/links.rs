//! The cells that a dot, a sign or a line ties to each other.

use ninefold_grid::{Cell, Digit, DigitSet, Size};

use crate::{Constraint, Primitive};

/// One end of a [`Primitive::Pair`].
#[derive(Clone, Debug)]
pub struct Link {
    /// The cell at the other end.
    pub other: Cell,
    /// The rank of its constraint.
    pub rank: usize,
    partners: Vec<DigitSet>,
}

impl Link {
    /// What the other cell may hold beside this digit.
    #[inline]
    pub fn partners(&self, digit: Digit) -> DigitSet {
        self.partners[digit.index()]
    }
}

pub(crate) fn by_cell(constraints: &[Constraint], size: Size) -> Vec<Vec<Link>> {
    let mut links = vec![Vec::new(); size.area()];
    for (rank, constraint) in constraints.iter().enumerate() {
        let Primitive::Pair([first, second], table) = &constraint.primitive else { continue };
        let firsts = |second: Digit| -> DigitSet {
            size.digits().iter().filter(|it| table.rows()[it.index()].contains(second)).collect()
        };
        links[first.index()].push(Link { other: *second, rank, partners: table.rows().to_vec() });
        let partners = size.digits().iter().map(firsts).collect();
        links[second.index()].push(Link { other: *first, rank, partners });
    }
    links
}
