//! Aligned pair and triple exclusion.

use ninefold_grid::{Cell, CellSet};

use super::bits::Bits;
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

fn victims<const N: usize>(board: &Board, cells: [Cell; N], seen: CellSet) -> Option<Vec<Mark>> {
    seen.iter().nth(1)?;
    let mut used = [Bits::EMPTY; N];
    combine(board, &cells, seen, [Bits::EMPTY; N], 0, &mut used);
    let unused = |(cell, used)| board.marks_in([cell], board.digits(cell) - used);
    Some(cells.into_iter().zip(used).flat_map(unused).collect::<Vec<_>>())
        .filter(|it| !it.is_empty())
}

/// Adds to `used` each way to fill the cells from `next` on that empties no cell `seen`.
fn combine<const N: usize>(
    board: &Board,
    cells: &[Cell; N],
    seen: CellSet,
    mut chosen: [Bits; N],
    next: usize,
    used: &mut [Bits; N],
) {
    let peers = board.geometry.peers(cells[next]);
    let earlier = (0..next).filter(|&at| peers.contains(cells[at]));
    let free = earlier.fold(board.digits(cells[next]), |free, at| free - chosen[at]);
    if next + 1 < N {
        for digit in free.iter() {
            chosen[next] = Bits::of(digit);
            combine(board, cells, seen, chosen, next + 1, used);
        }
        return;
    }
    let taken = chosen.iter().fold(Bits::EMPTY, |taken, &digit| taken | digit);
    chosen[next] = seen.iter().fold(free, |free, cell| match board.digits(cell) - taken {
        Bits::EMPTY => Bits::EMPTY,
        left if left.has_several() => free,
        last => free - last,
    });
    if !chosen[next].is_empty() {
        used.iter_mut().zip(chosen).for_each(|(used, digits)| *used = *used | digits);
    }
}
