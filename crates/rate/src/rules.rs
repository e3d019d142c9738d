//! The scale's rules, in its order.

use crate::board::Board;
use crate::chains::{Chain, Forcing};
use crate::changes::Changes;
use crate::locks::Lock;
use crate::{Rating, aligned, bug, direct, loops, wings};

pub(crate) struct Rule {
    /// The lowest rating of its steps. It never falls along the list, so a ceiling cuts the list.
    pub(crate) lowest: Rating,
    /// The rules up to this rating reach every board that this one does. So once a puzzle is known
    /// to be that hard, this one can change nothing in its rating.
    pub(crate) needless_from: Rating,
    pub(crate) search: RuleSearch,
}

pub(crate) enum RuleSearch {
    /// Its steps all rate the same. It is told what has changed since it last found none.
    Fixed(fn(&mut Board, Changes) -> bool),
    Lock(Lock),
    /// It gives the rating of its step.
    Graded(fn(&mut Board) -> Option<Rating>),
    Chain(Chain),
}

impl Rule {
    const fn until(self, tenths: u8) -> Self {
        Self { needless_from: Rating::from_tenths(tenths), ..self }
    }
}

const fn rule(tenths: u8, search: RuleSearch) -> Rule {
    Rule { lowest: Rating::from_tenths(tenths), needless_from: Rating::MAX, search }
}

const fn fixed(tenths: u8, apply: fn(&mut Board, Changes) -> bool) -> Rule {
    rule(tenths, RuleSearch::Fixed(apply))
}

const fn lock(tenths: u8, lock: Lock) -> Rule {
    rule(tenths, RuleSearch::Lock(lock))
}

const fn forcing(forcing: Forcing) -> Rule {
    rule(forcing.base().tenths(), RuleSearch::Chain(Chain::Forcing(forcing)))
}

pub(crate) static RULES: [Rule; 35] = [
    fixed(10, direct::full_houses).until(15),
    fixed(12, |board, changes| direct::hidden_singles(board, changes, board.geometry.boxes())),
    fixed(15, |board, changes| direct::hidden_singles(board, changes, board.geometry.columns())),
    fixed(15, |board, changes| direct::hidden_singles(board, changes, board.geometry.rows())),
    fixed(17, |board, _| direct::locked_digit(board, &board.geometry.pointing)).until(26),
    fixed(19, |board, _| direct::locked_digit(board, &board.geometry.claiming)).until(28),
    fixed(20, |board, changes| direct::hidden_subset(board, changes, 2)).until(34),
    fixed(23, |board, _| direct::naked_singles(board)),
    fixed(25, |board, changes| direct::hidden_subset(board, changes, 3)).until(40),
    lock(26, Lock::Pointing),
    lock(28, Lock::Claiming),
    lock(30, Lock::Naked(2)),
    lock(32, Lock::Fish(2)),
    lock(34, Lock::Hidden(2)),
    lock(36, Lock::Naked(3)),
    lock(38, Lock::Fish(3)),
    lock(40, Lock::Hidden(3)),
    fixed(42, |board, _| wings::apply(board, 2)),
    fixed(44, |board, _| wings::apply(board, 3)),
    rule(45, RuleSearch::Graded(loops::apply)),
    lock(50, Lock::Naked(4)),
    lock(52, Lock::Fish(4)),
    lock(54, Lock::Hidden(4)),
    rule(56, RuleSearch::Graded(bug::apply)),
    fixed(62, |board, _| aligned::pair(board)),
    rule(65, RuleSearch::Chain(Chain::Simple)),
    fixed(75, |board, _| aligned::triple(board)),
    forcing(Forcing::Nishio),
    forcing(Forcing::Static),
    forcing(Forcing::Dynamic(0)),
    forcing(Forcing::Dynamic(1)),
    forcing(Forcing::Dynamic(2)),
    forcing(Forcing::Dynamic(3)),
    forcing(Forcing::Dynamic(4)),
    forcing(Forcing::Dynamic(5)),
];

#[cfg(test)]
mod tests {
    use crate::*;

    #[test]
    fn lowest_ratings_never_fall() {
        assert!(RULES.is_sorted_by_key(|rule| rule.lowest));
    }
}
