//! Unique rectangles and loops.

use ninefold_grid::{Cell, SmallCellSet};

use crate::Rating;
use crate::bits::Bits;
use crate::board::Board;
use crate::mark::Mark;

/// How many cells may have extra digits, unless they all have the same one.
const MAX_GUARDS: usize = 2;
const MAX_SUBSET: usize = 7;

/// The four types, in order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    OneGuard,
    OneExtraDigit,
    Subset,
    LockedDigit,
}

struct LoopSearch<'a> {
    board: &'a Board,
    pair: Bits,
    /// The cells that a loop of the pair could pass through.
    core: SmallCellSet,
    path: Vec<Cell>,
    best: Option<((Rating, Ending), Vec<Mark>)>,
}

/// What a path has met so far.
#[derive(Clone, Copy, Default)]
struct Met {
    /// The houses of its even cells and of its odd cells, a bit each.
    houses: [u64; 2],
    guards: usize,
    extras: Bits,
}

pub(crate) fn apply(board: &mut Board) -> Option<Rating> {
    let mut search = LoopSearch {
        board,
        pair: Bits::EMPTY,
        core: SmallCellSet::EMPTY,
        path: Vec::new(),
        best: None,
    };
    for start in board.cells_where(Bits::is_pair) {
        search.pair = board.digits(start);
        if let Some(core) = search.core_around(start) {
            search.core = core;
            search.walk(start, None, Met::default());
        }
    }
    let ((rating, _), victims) = search.best?;
    board.strike_all(&victims);
    Some(rating)
}

impl LoopSearch<'_> {
    /// The places of a house that have both digits.
    fn places_of_pair(&self, house: usize) -> Bits {
        let [a, b] = self.pair.ends().map(|digit| self.board.places(house, digit));
        a & b
    }

    /// A loop has two cells in each house that it touches, so this drops each cell that is alone in
    /// a house until none is. Gives `None` if `start` is dropped.
    fn core_around(&self, start: Cell) -> Option<SmallCellSet> {
        let geometry = self.board.geometry;
        let seats = geometry.seats(start);
        if !seats.iter().all(|seat| self.places_of_pair(seat.house()).has_several()) {
            return None;
        }
        let mut core = self.board.cells_where(|digits| self.pair.is_within(digits));
        if core.iter().all(|cell| cell == start || self.board.digits(cell) != self.pair) {
            // Every other cell is a guard, and so many may have only one extra digit.
            core &= self.board.cells_where(|digits| digits.has_at_most(3));
        }
        while core.contains(start) {
            let has_company = |&cell: &Cell| {
                let others = core & geometry.peers(cell);
                let houses = geometry.seats(cell).iter().map(|seat| geometry.set(seat.house()));
                houses.fold(true, |all, house| all & others.meets(house))
            };
            let kept = geometry.set_of(core.iter().filter(has_company));
            if kept == core {
                return Some(core);
            }
            core = kept;
        }
        None
    }

    fn walk(&mut self, cell: Cell, came_by: Option<usize>, mut met: Met) {
        let board = self.board;
        let seats = board.geometry.seats(cell);
        let houses = seats.iter().fold(0, |houses, seat| houses | 1 << seat.house());
        let parity = self.path.len() % 2;
        if met.houses[parity] & houses != 0 || self.is_outdone(self.path.len() + 1) {
            return;
        }
        met.houses[parity] |= houses;
        self.path.push(cell);
        for house in seats.iter().map(|seat| seat.house()).filter(|&it| Some(it) != came_by) {
            for next in board.geometry.cells(house, self.places_of_pair(house)) {
                if next == self.path[0] && self.path.len() >= 4 && met.houses[0] == met.houses[1] {
                    self.conclude();
                } else if !self.path.contains(&next) {
                    // The scale also counts the extras of cells that it tried and left.
                    let extras = board.digits(next) - self.pair;
                    met.extras |= extras;
                    let fits =
                        extras.is_empty() || met.extras.is_single() || met.guards < MAX_GUARDS;
                    if fits && self.core.contains(next) {
                        let guards = met.guards + usize::from(!extras.is_empty());
                        self.walk(next, Some(house), Met { guards, ..met });
                    }
                }
            }
        }
        self.path.pop();
    }

    fn is_outdone(&self, length: usize) -> bool {
        self.best.as_ref().is_some_and(|((rating, _), _)| *rating < base_rating(length))
    }

    fn conclude(&mut self) {
        let (board, pair) = (self.board, self.pair);
        let guards: SmallCellSet =
            self.path.iter().copied().filter(|&it| board.digits(it) != pair).collect();
        let extras = guards.iter().fold(Bits::EMPTY, |all, it| all | board.digits(it)) - pair;
        if guards.len() == 1 {
            return self.offer(Ending::OneGuard, 0, board.marks_in(guards, pair));
        }
        if extras.len() == 1 {
            let victims = board.marks_in(board.geometry.seeing_all(guards), extras);
            self.offer(Ending::OneExtraDigit, 0, victims);
        }
        if guards.len() != 2 {
            return;
        }
        for count in (extras.len()..=MAX_SUBSET).filter(|_| extras.has_several()) {
            for house in board.geometry.houses_holding(guards) {
                self.naked_subsets(house, guards, extras, count);
                self.hidden_subsets(house, guards, extras, count);
            }
        }
        for digit in pair.iter() {
            if board.geometry.houses_holding(guards).any(|it| board.places(it, digit).len() == 2) {
                self.offer(Ending::LockedDigit, 0, board.marks_in(guards, pair.without(digit)));
            }
        }
    }

    fn naked_subsets(&mut self, house: usize, guards: SmallCellSet, extras: Bits, count: usize) {
        let board = self.board;
        if board.open(house).len() < 2 * count {
            return;
        }
        let shared = guards.iter().fold(extras, |shared, guard| shared & board.digits(guard));
        let others = board.open(house) - board.geometry.places_of(guards, house);
        others.choose(count - 1, count, &board.digits_by_place(house), &mut |places, digits| {
            if (digits | shared).len() == count && (digits | extras).len() == count {
                let rest = board.geometry.cells(house, others - places);
                self.offer(Ending::Subset, count - 1, board.marks_in(rest, digits | extras));
            }
        });
    }

    fn hidden_subsets(&mut self, house: usize, guards: SmallCellSet, extras: Bits, count: usize) {
        let (board, pair) = (self.board, self.pair);
        if board.open(house).len() <= 2 * count {
            return;
        }
        let guarded = board.geometry.places_of(guards, house);
        let places = board.places_by_digit(house);
        let of_pair = pair.iter().fold(Bits::EMPTY, |all, digit| all | places[digit]);
        let missing = Bits::passing(places, |places| !places.is_empty());
        (missing - pair - extras).choose(count - 2, count, places, &mut |digits, of_digits| {
            let outside = (of_pair | of_digits) - guarded;
            if outside.len() == count - 1 {
                let cells = board.geometry.cells(house, outside);
                let strangers = Bits::ALL - pair - digits;
                self.offer(Ending::Subset, count - 2, board.marks_in(cells, strangers));
            }
        });
    }

    fn offer(&mut self, ending: Ending, bonus: usize, victims: impl Iterator<Item = Mark>) {
        let rank = (base_rating(self.path.len()).plus(bonus), ending);
        if self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            let victims: Vec<Mark> = victims.collect();
            if !victims.is_empty() {
                self.best = Some((rank, victims));
            }
        }
    }
}

fn base_rating(length: usize) -> Rating {
    Rating::from_tenths(match length {
        ..=4 => 45,
        5..=6 => 46,
        7..=8 => 47,
        _ => 50,
    })
}
