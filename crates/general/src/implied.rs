//! Those of the implied sums that are worth their cost in a search.

use ninefold_grid::Cell;
use ninefold_rules::{Primitive, Rules};

/// A longer sum says too little for its cost, unless its cells share a house. A difference says less still.
const LONGEST: usize = 6;

/// Some terms and their total.
pub(crate) type Equation = (Vec<(Cell, i32)>, i32);

pub(crate) fn sums(rules: &Rules) -> Vec<Equation> {
    let mut implied: Vec<Equation> = Vec::new();
    for sum in rules.implied_sums() {
        let sign = sum.terms[0].1.signum();
        let is_mixed = sum.terms.iter().any(|term| term.1 * sign < 0);
        if sum.is_rest_of_house || sum.terms.len() + usize::from(is_mixed) <= LONGEST {
            let terms = sum.terms.iter().map(|&(cell, factor)| (cell, sign * factor));
            implied.push((terms.collect(), sign * sum.total));
        }
    }
    implied.sort_unstable_by(|one, other| (one.0.len(), one).cmp(&(other.0.len(), other)));
    implied.dedup();
    implied.retain(|(terms, total)| {
        let is_it =
            |it: &Primitive| matches!(it, Primitive::Sum(own, to) if (own, to) == (terms, total));
        !rules.constraints().iter().any(|it| is_it(&it.primitive))
    });
    implied
}

#[cfg(test)]
mod tests {
    use ninefold_grid::Size;
    use ninefold_rules::{Clue, Rule};

    use super::*;

    #[test]
    fn cages_leave_the_rest_of_a_row_and_the_cell_that_sticks_out() {
        let cell = |row, column| Size::FOUR.cell(row, column).unwrap();
        let inside = Clue::new(Rule::Cage, [cell(0, 0), cell(0, 1)], [3]);
        let across = Clue::new(Rule::Cage, [cell(0, 2), cell(0, 3), cell(1, 3)], [8]);
        let implied = sums(&Rules::new(Size::FOUR, [inside, across]).unwrap());
        assert!(implied.contains(&(vec![(cell(0, 2), 1), (cell(0, 3), 1)], 7)));
        assert!(implied.contains(&(vec![(cell(1, 3), 1)], 1)));
    }
}
