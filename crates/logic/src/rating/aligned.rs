//! Aligned pair and triple exclusion.

use ninefold_grid::{Cell, CellSet};

use super::bits::{Bits, MAX_SIDE};
use super::board::{Board, Mark};

pub(super) fn pair(board: &mut Board) -> bool {
    let bases = bases(board, 2);
    let victims =
        pairs(&bases).find_map(|(a, b)| victims(board, [a.cell, b.cell], a.sees & b.sees));
    victims.is_some_and(|victims| board.strike_all(&victims))
}

pub(super) fn triple(board: &mut Board) -> bool {
    let (geometry, bases) = (board.geometry, bases(board, 3));
    let victims = pairs(&bases).filter(|(a, b)| (a.sees & b.sees).len() >= 2).find_map(|(a, b)| {
        let mut untried = (a.sees | b.sees) - a.cell - b.cell;
        let mut seats = geometry.seats(a.cell).iter().chain(geometry.seats(b.cell));
        seats.find_map(|seat| {
            let thirds = untried & geometry.set(seat.house());
            untried -= thirds;
            thirds.iter().find_map(|third| {
                victims(board, [a.cell, b.cell, third], a.sees & b.sees & geometry.peers(third))
            })
        })
    });
    victims.is_some_and(|victims| board.strike_all(&victims))
}

/// An open cell, and those of its peers that so few cells could empty.
struct Base {
    cell: Cell,
    sees: CellSet,
}

fn bases(board: &Board, count: usize) -> Vec<Base> {
    let small = board.cells_where(|digits| (2..=count).contains(&digits.len()));
    let open = board.cells_where(Bits::has_several).iter();
    open.map(|cell| Base { cell, sees: small & board.geometry.peers(cell) })
        .filter(|base| base.sees.len() >= 2)
        .collect()
}

fn pairs(bases: &[Base]) -> impl Iterator<Item = (&Base, &Base)> {
    bases.iter().enumerate().flat_map(|(at, last)| bases[..at].iter().map(move |it| (it, last)))
}

/// The most cells that can see two others: the rest of their line and of their box.
const MAX_SEEN: usize = 2 * MAX_SIDE;

fn victims<const N: usize>(board: &Board, cells: [Cell; N], seen: CellSet) -> Option<Vec<Mark>> {
    seen.iter().nth(1)?;
    let digits = cells.map(|cell| board.digits(cell));
    let all = digits.iter().fold(Bits::EMPTY, |all, &digits| all | digits);
    let (mut at_risk, mut count) = ([Bits::EMPTY; MAX_SEEN], 0);
    for cell in seen {
        at_risk[count] = board.digits(cell);
        count += usize::from((board.digits(cell) - all).is_empty());
    }
    if count == 0 {
        return None;
    }
    let mut ways = Ways { board, cells, at_risk: &at_risk[..count], unused: digits };
    if ways.use_all(0, [Bits::EMPTY; N]) {
        return None;
    }
    Some(
        cells
            .into_iter()
            .zip(ways.unused)
            .flat_map(|(cell, it)| board.marks_in([cell], it))
            .collect(),
    )
}

/// The ways to fill some cells without emptying one that sees them all.
struct Ways<'a, const N: usize> {
    board: &'a Board,
    cells: [Cell; N],
    /// The digits of each cell that could be emptied.
    at_risk: &'a [Bits],
    /// The digits of each cell that no way has used so far.
    unused: [Bits; N],
}

impl<const N: usize> Ways<'_, N> {
    /// Tries the ways to fill the cells from `next` on, and says whether every digit found a use.
    fn use_all(&mut self, next: usize, mut chosen: [Bits; N]) -> bool {
        let peers = self.board.geometry.peers(self.cells[next]);
        let earlier = (0..next).filter(|&at| peers.contains(self.cells[at]));
        let free = earlier.fold(self.board.digits(self.cells[next]), |free, at| free - chosen[at]);
        if next + 1 < N {
            return free.iter().any(|digit| {
                chosen[next] = Bits::of(digit);
                self.use_all(next + 1, chosen)
            });
        }
        let taken = chosen.iter().fold(Bits::EMPTY, |taken, &digit| taken | digit);
        chosen[next] = self.at_risk.iter().fold(free, |free, &digits| match digits - taken {
            Bits::EMPTY => Bits::EMPTY,
            left if left.has_several() => free,
            last => free - last,
        });
        if !chosen[next].is_empty() {
            self.unused = std::array::from_fn(|at| self.unused[at] - chosen[at]);
        }
        self.unused == [Bits::EMPTY; N]
    }
}
