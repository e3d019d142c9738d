//! The links of an unchanged board.

use std::ops::Range;

use crate::rating::board::{Board, Mark, Unit};

/// Which of [`Board::units_of`] lead from on to off, and from off to on.
pub(super) struct Links {
    pub(super) weak: Range<usize>,
    pub(super) strong: Range<usize>,
}

pub(super) struct Graph<'a> {
    pub(super) board: &'a Board,
    /// The board with just the marks that have a partner: a chain goes on through no others.
    pub(super) linked: Board,
    links: &'a Links,
    partners: Vec<(Mark, Unit)>,
    partners_by_mark: Vec<Range<u16>>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(board: &'a Board, links: &'a Links, marks: &[Mark]) -> Self {
        let (mut linked, mut partners) = (board.clone(), Vec::new());
        let mut partners_by_mark = vec![0..0; board.mark_limit()];
        for &mark in marks {
            let start = partners.len();
            for &(unit, option) in &board.units_of(mark)[links.strong.clone()] {
                if let Some(other) = board.options(unit).without(option).only() {
                    let partner = board.mark_at(unit, other);
                    if partners[start..].iter().all(|&(known, _)| known != partner) {
                        partners.push((partner, unit));
                    }
                }
            }
            partners_by_mark[mark.index()] = start as u16..partners.len() as u16;
            if partners.len() == start {
                linked.strike(mark);
            }
        }
        Self { board, linked, links, partners, partners_by_mark }
    }

    /// The marks that are on if this one is off.
    #[inline]
    pub(super) fn partners(&self, mark: Mark) -> &[(Mark, Unit)] {
        let Range { start, end } = self.partners_by_mark[mark.index()];
        &self.partners[start.into()..end.into()]
    }

    /// The first unit in which one mark puts the other off.
    #[inline]
    pub(super) fn weak_link(&self, from: Mark, to: Mark) -> Option<Unit> {
        if from.cell == to.cell {
            return (from != to && self.links.weak.contains(&0)).then_some(Unit::Cell(from.cell));
        }
        let geometry = self.board.geometry;
        if from.digit() != to.digit() || !geometry.peers(from.cell).contains(to.cell) {
            return None;
        }
        let mut seats = geometry.seats(from.cell).iter().zip(geometry.seats(to.cell));
        seats.find(|(a, b)| a.house() == b.house()).map(|(a, _)| Unit::house(a.house(), to.digit()))
    }

    /// Visits the marks of `among` that are off if this one is on.
    #[inline]
    pub(super) fn for_each_rival(
        &self,
        among: &Board,
        mark: Mark,
        mut visit: impl FnMut(Mark, Unit),
    ) {
        for &(unit, option) in &among.units_of(mark)[self.links.weak.clone()] {
            for other in among.options(unit).without(option).iter() {
                visit(among.mark_at(unit, other), unit);
            }
        }
    }
}
