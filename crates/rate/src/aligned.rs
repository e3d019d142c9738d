//! Aligned pair and triple exclusion.

use ninefold_grid::{Cell, SmallCellSet};

use crate::bits::{Bits, MAX_SIDE, Sets};
use crate::board::Board;
use crate::mark::Mark;

/// Takes the first pair that excludes anything, by its later cell and then by its earlier.
pub(crate) fn pair(board: &mut Board) -> bool {
    let (geometry, bivalue) = (board.geometry, board.cells_where(Bits::is_pair));
    let mut suspects = Vec::new();
    for digit in 0..geometry.side {
        let holders = board.cells_where(|digits| digits.contains(digit));
        // To be excluded, a mark must force several cells, which then leave another with no digit.
        for cell in holders & geometry.seeing_several(holders & bivalue) {
            let forced = holders & bivalue & geometry.peers(cell);
            let taken = forced.iter().fold(Bits::EMPTY, |taken, it| taken | board.digits(it));
            let others = geometry.seeing_several(forced).iter().filter(|&other| other != cell);
            let emptied = others.filter(|&other| {
                board.digits(other).has_several() & board.digits(other).is_within(taken)
            });
            suspects.extend(emptied.map(|other| [cell.max(other), cell.min(other)]));
        }
    }
    suspects.sort_unstable();
    let mut suspects = suspects.into_iter();
    let victims = suspects.find_map(|it| victims(board, it, bivalue & geometry.seeing_all(it)));
    victims.is_some_and(|victims| board.strike_all(&victims))
}

/// Takes the first triple that excludes anything, with pairs in the same order.
pub(crate) fn triple(board: &mut Board) -> bool {
    let geometry = board.geometry;
    let small = board.cells_where(|digits| digits.has_several() & digits.has_at_most(3));
    let open = board.cells_where(Bits::has_several);
    let victims = open.iter().find_map(|b| {
        let partners = open & geometry.seeing_several(small & geometry.peers(b));
        partners.iter().take_while(|&a| a < b).find_map(|a| with_third(board, [a, b], small))
    });
    victims.is_some_and(|victims| board.strike_all(&victims))
}

/// Tries as the third cell each of the `small` ones that sees one of a pair.
fn with_third(board: &Board, [a, b]: [Cell; 2], small: SmallCellSet) -> Option<Vec<Mark>> {
    let geometry = board.geometry;
    let digits = board.digits(a) | board.digits(b);
    // A cell that sees the pair is at risk only if they and one more could take all of its digits.
    let seen = (small & geometry.seeing_all([a, b])).iter();
    let seen = geometry.set_of(seen.filter(|&cell| (board.digits(cell) - digits).has_at_most(1)));
    let mut untried =
        small & (geometry.peers(a) | geometry.peers(b)) & geometry.seeing_several(seen);
    if untried.is_empty() {
        return None;
    }
    let threat = Threat::of(board, [a, b], seen);
    if threat.is_idle() {
        return None;
    }
    geometry.seats(a).iter().chain(geometry.seats(b)).find_map(|seat| {
        let thirds = untried & geometry.set(seat.house());
        untried -= thirds;
        let mut thirds = thirds.iter().filter(|&it| it != a && it != b);
        thirds.find_map(|third| {
            let is_suspect = threat.bears_on(board.digits(third));
            is_suspect.then(|| victims(board, [a, b, third], seen & geometry.peers(third)))?
        })
    })
}

/// The most that a pair could deny to a third cell: as if the third saw them, and all that both see.
/// It is worked out once for a pair, and rules out nearly every third.
struct Threat {
    /// The digits that are denied however the pair is filled.
    always: Bits,
    /// For each cell of the pair, the digits that are denied whenever it has a given digit.
    by_digit: [Sets; 2],
}

impl Threat {
    fn of(board: &Board, [a, b]: [Cell; 2], seen: SmallCellSet) -> Self {
        let are_peers = board.geometry.peers(a).contains(b);
        let mut at_risk = AtRisk::default();
        seen.iter().for_each(|cell| at_risk.push_if(true, board.digits(cell)));
        let all_for = |cell: Cell| -> Sets {
            let has = |digit| board.digits(cell).contains(digit);
            std::array::from_fn(|digit| if has(digit) { Bits::ALL } else { Bits::EMPTY })
        };
        let mut threat = Self { always: Bits::ALL, by_digit: [all_for(a), all_for(b)] };
        for x in board.digits(a).iter() {
            for y in board.digits(b).iter().filter(|&y| y != x || !are_peers) {
                let taken = Bits::of(x) | Bits::of(y);
                let denied = taken | at_risk.denied_after(taken);
                threat.always &= denied;
                threat.by_digit[0][x] &= denied;
                threat.by_digit[1][y] &= denied;
            }
        }
        threat
    }

    fn is_idle(&self) -> bool {
        self.always.is_empty() && !self.holds_for_some_digit(Bits::has_several)
    }

    fn bears_on(&self, digits: Bits) -> bool {
        digits.meets(self.always) || self.holds_for_some_digit(|denied| digits.is_within(denied))
    }

    fn holds_for_some_digit(&self, test: impl Fn(Bits) -> bool) -> bool {
        self.by_digit.as_flattened().iter().fold(false, |any, &denied| any | test(denied))
    }
}

/// The digits of each cell that could be emptied.
#[derive(Default)]
struct AtRisk {
    /// No more cells can see two others than those of their line and of their box.
    cells: [Bits; 2 * MAX_SIDE],
    count: usize,
}

impl AtRisk {
    /// Writes either way, since a branch on this could not be predicted.
    fn push_if(&mut self, is_at_risk: bool, digits: Bits) {
        self.cells[self.count] = digits;
        self.count += usize::from(is_at_risk);
    }

    /// The digits that would empty a cell, once those `taken` are gone.
    fn denied_after(&self, taken: Bits) -> Bits {
        self.cells[..self.count].iter().fold(Bits::EMPTY, |denied, &digits| match digits - taken {
            Bits::EMPTY => Bits::ALL,
            left if left.has_several() => denied,
            last => denied | last,
        })
    }
}

fn victims<const N: usize>(
    board: &Board,
    cells: [Cell; N],
    seen: SmallCellSet,
) -> Option<Vec<Mark>> {
    let digits = cells.map(|cell| board.digits(cell));
    let all = digits.iter().fold(Bits::EMPTY, |all, &digits| all | digits);
    let mut at_risk = AtRisk::default();
    for cell in seen {
        at_risk.push_if(board.digits(cell).is_within(all), board.digits(cell));
    }
    // What one such cell excludes, a subset or a wing has already removed.
    if at_risk.count < 2 {
        return None;
    }
    let mut ways = Ways { board, cells, at_risk, unused: digits };
    if ways.use_all(0, [Bits::EMPTY; N]) {
        return None;
    }
    let unused = cells.into_iter().zip(ways.unused);
    Some(unused.flat_map(|(cell, digits)| board.marks_in([cell], digits)).collect())
}

/// The ways to fill some cells without emptying one that sees them all.
struct Ways<'a, const N: usize> {
    board: &'a Board,
    cells: [Cell; N],
    at_risk: AtRisk,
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
        chosen[next] = free - self.at_risk.denied_after(taken);
        if !chosen[next].is_empty() {
            self.unused = std::array::from_fn(|at| self.unused[at] - chosen[at]);
        }
        self.unused == [Bits::EMPTY; N]
    }
}
