//! The links of an unchanged board.

use crate::bits::Bits;
use crate::board::Board;
use crate::mark::{Mark, Scope, Unit};

/// The units that lead from on to off, and from off to on.
pub(super) struct Links {
    pub(super) weak: Scope,
    pub(super) strong: Scope,
}

impl Links {
    pub(super) const ANY: Self = Self { weak: Scope::Any, strong: Scope::Any };
}

/// A link from one mark to another, by their ranks.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u16,
    pub(super) to: u16,
}

pub(super) struct Graph<'a> {
    pub(super) board: &'a Board,
    pub(super) links: &'a Links,
    /// The marks that have a partner: a chain goes on through no others.
    pub(super) marks: Vec<Mark>,
    /// Each strong link is here twice in a row, once each way.
    pub(super) strong: Vec<Edge>,
    pub(super) weak: Vec<Edge>,
    /// The board with just those marks.
    linked: Board,
    ranks: Vec<u16>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(board: &'a Board, links: &'a Links) -> Self {
        let (mut marks, mut strong) = (Vec::with_capacity(128), Vec::with_capacity(256));
        let (mut linked, mut ranks) = (Board::bare(board.geometry), vec![0; board.mark_limit()]);
        let mut link = |unit: Unit| {
            let mut rank = |option: usize| {
                let mark = board.mark_at(unit, option);
                if !linked.has(mark) {
                    linked.add(mark);
                    ranks[mark.index()] = marks.len() as u16;
                    marks.push(mark);
                }
                ranks[mark.index()]
            };
            let [first, second] = board.options(unit).ends();
            let (from, to) = (rank(first), rank(second));
            strong.extend([Edge { from, to }, Edge { from: to, to: from }]);
        };
        if links.strong.has_cell() {
            board.cells_where(Bits::is_pair).iter().for_each(|cell| link(Unit::Cell(cell)));
        }
        if links.strong.has_houses() {
            for house in board.geometry.houses() {
                let digits = Bits::passing(board.places_by_digit(house), Bits::is_pair);
                digits.iter().for_each(|digit| link(Unit::house(house, digit)));
            }
        }
        let mut weak = Vec::with_capacity(4 * strong.len());
        let graph = Self { board, links, marks, strong, weak: Vec::new(), linked, ranks };
        for (from, &mark) in (0..).zip(&graph.marks) {
            graph.for_each_clash(mark, |it, _| {
                weak.push(Edge { from, to: graph.ranks[it.index()] })
            });
        }
        Self { weak, ..graph }
    }

    /// Where one of [`Self::marks`] lies among them.
    #[inline]
    pub(super) fn rank(&self, mark: Mark) -> usize {
        self.ranks[mark.index()].into()
    }

    /// Visits the marks that are on if this one is off.
    #[inline]
    pub(super) fn for_each_partner(&self, mark: Mark, mut visit: impl FnMut(Mark, Unit)) {
        self.board.for_each_unit(mark, self.links.strong, |unit, others| {
            if let Some(other) = others.only() {
                visit(self.board.mark_at(unit, other), unit);
            }
        });
    }

    /// Visits the marks that are off if this one is on, and that have a partner.
    #[inline]
    pub(super) fn for_each_clash(&self, mark: Mark, mut visit: impl FnMut(Mark, Unit)) {
        self.linked.for_each_unit(mark, self.links.weak, |unit, others| {
            for other in others.iter() {
                visit(self.linked.mark_at(unit, other), unit);
            }
        });
    }

    /// The first unit in which one mark puts the other off.
    #[inline]
    pub(super) fn weak_link(&self, from: Mark, to: Mark) -> Option<Unit> {
        if from.cell == to.cell {
            let is_link = from != to && self.links.weak.has_cell();
            return is_link.then_some(Unit::Cell(from.cell));
        }
        let geometry = self.board.geometry;
        if from.digit() != to.digit() || !geometry.peers(from.cell).contains(to.cell) {
            return None;
        }
        let mut seats = geometry.seats(from.cell).iter().zip(geometry.seats(to.cell));
        seats.find(|(a, b)| a.house() == b.house()).map(|(a, _)| Unit::house(a.house(), to.digit()))
    }
}
