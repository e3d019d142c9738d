//! The primitives of some rules, arranged for propagation.

use fearless_simd::Simd;
use ninefold_grid::{Candidates, Cell, DigitSet, Size};
use ninefold_rules::{Primitive, Rules, Table};

use crate::board::{Agenda, Board, Houses, Narrowed, Site, State};
use crate::combinations::LANES;
use crate::implied;
use crate::mask::{MAX_SIDE, Mask, is_single, rank_of, singles, up_to};
use crate::places::{BLOCK, Place, Places, place_of};
use crate::propagators::{Kind, Propagator, Scratch, Sum};

/// A table of pairs is looked up by this many digits at a time, which is all of a 9×9's.
const CHUNK_BITS: usize = 9;

/// What the digits of one cell allow in another: a table for each chunk of its mask.
type Supports = [[Mask; 1 << CHUNK_BITS]; 2];

pub(crate) struct Network<const W: usize> {
    pub(crate) size: Size,
    sites: Box<[[Site<W>; BLOCK]; W]>,
    pub(crate) houses: Vec<Places<W>>,
    /// What each cell may hold before anything is written.
    limits: Vec<Mask>,
    /// For each cell, the cells that it is paired with, each with its rank in `supports`.
    links: Vec<Vec<(Place, usize)>>,
    supports: Vec<Supports>,
    propagators: Vec<Propagator>,
    /// How many propagators share a bit of the agenda.
    batch: usize,
}

impl<const W: usize> Network<W> {
    pub(crate) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let site = Site {
            own: Places::EMPTY,
            peers: Places::EMPTY,
            watchers: 0,
            houses: 0,
            has_links: false,
        };
        let mut network = Self {
            size,
            sites: Box::new([[site; BLOCK]; W]),
            houses: Vec::new(),
            limits: vec![mask_of(size.digits()); size.area()],
            links: vec![Vec::new(); size.area()],
            supports: Vec::new(),
            propagators: Vec::new(),
            batch: 1,
        };
        let primitives = || rules.constraints().iter().map(|it| &it.primitive);
        size.cells().for_each(|cell| network.site(cell).own = places(&[cell]));
        for cells in primitives().filter_map(Primitive::different_cells) {
            let all = places(cells);
            for &cell in cells {
                let site = network.site(cell);
                site.peers = site.peers | (all - site.own);
            }
        }
        let mut tables = Vec::new();
        primitives().for_each(|primitive| network.add(primitive, &mut tables));
        network.watch();
        network
    }

    /// Adds the implied sums, which are only worth their cost in a long search.
    pub(crate) fn strengthen(&mut self, rules: &Rules) {
        implied::sums(rules).iter().for_each(|(terms, total)| self.add_sum(terms, *total));
        self.watch();
    }

    fn site(&mut self, cell: Cell) -> &mut Site<W> {
        &mut self.sites.as_flattened_mut()[cell.index()]
    }

    fn add<'a>(&mut self, primitive: &'a Primitive, tables: &mut Vec<&'a Table>) {
        let kind = match primitive {
            Primitive::House(cells) if self.houses.len() < Houses::BITS as usize => {
                let bit = 1 << self.houses.len();
                cells.iter().for_each(|&cell| self.site(cell).houses |= bit);
                return self.houses.push(places(cells));
            }
            Primitive::House(_) | Primitive::Distinct(_) => return,
            Primitive::Only(cell, digits) => return self.limits[cell.index()] &= mask_of(*digits),
            Primitive::Pair([first, second], table) => {
                let rank = tables.iter().position(|&known| known == table).unwrap_or_else(|| {
                    self.supports.extend(supports(table));
                    tables.push(table);
                    tables.len() - 1
                });
                for (way, [from, to]) in [[first, second], [second, first]].into_iter().enumerate()
                {
                    self.links[from.index()].push((place_of(*to), 2 * rank + way));
                    self.site(*from).has_links = true;
                }
                return;
            }
            Primitive::Sum(terms, total) => return self.add_sum(terms, *total),
            Primitive::Run(cells) => match self.size.side().checked_sub(cells.len()) {
                Some(last) => Kind::OneOf(
                    (0..=last)
                        .map(|start| up_to(cells.len() as i32) << start)
                        .chain([0; LANES])
                        .collect(),
                ),
                None => return self.limits.fill(0),
            },
            Primitive::Between(..) => Kind::Between,
            Primitive::AtLeast(_, digit, times) => Kind::AtLeast(mask_of((*digit).into()), *times),
            Primitive::Sandwich(_, total) => Kind::Sandwich(*total),
        };
        self.propagators.push(Propagator {
            cells: primitive.cells().into_iter().map(place_of).collect(),
            kind,
        });
    }

    fn add_sum(&mut self, terms: &[(Cell, i32)], total: i32) {
        // No cell would ever wake a sum whose terms have all cancelled.
        if terms.is_empty() && total != 0 {
            self.limits.fill(0);
        }
        let (sum, cells) = Sum::new(terms, total, self.sites.as_flattened());
        self.propagators.push(Propagator { cells, kind: Kind::Sum(sum) });
    }

    fn watch(&mut self) {
        self.batch = self.propagators.len().div_ceil(Agenda::BITS as usize).max(1);
        let sites = self.sites.as_flattened_mut();
        sites.iter_mut().for_each(|site| site.watchers = 0);
        for (bit, batch) in self.propagators.chunks(self.batch).enumerate() {
            for &place in batch.iter().flat_map(|propagator| &propagator.cells) {
                sites[usize::from(place)].watchers |= 1 << bit;
            }
        }
    }

    /// A board of these candidates with all its work still to do, unless a cell has none.
    pub(crate) fn board(&self, candidates: &Candidates) -> Option<Board<'_, W>> {
        let (all, open) = (mask_of(self.size.digits()), self.size.cells().map(place_of).collect());
        let mut holders = [Places::EMPTY; MAX_SIDE];
        holders[..self.size.side()].fill(open);
        let mut board = Board {
            state: State { masks: [[all; BLOCK]; W], holders, placed: [0; MAX_SIDE], open },
            all,
            sites: &self.sites,
            changed: open,
            thinned: 0,
            thinned_in: [0; MAX_SIDE],
            agenda: self.sites.as_flattened().iter().fold(0, |agenda, site| agenda | site.watchers),
        };
        for cell in self.size.cells() {
            board
                .keep(place_of(cell), mask_of(candidates[cell]) & self.limits[cell.index()])
                .ok()?;
        }
        Some(board)
    }

    /// Narrows the candidates until nothing changes, in rounds of the propagators and then the houses.
    #[inline(always)]
    pub(crate) fn propagate(
        &self,
        simd: impl Simd,
        board: &mut Board<'_, W>,
        scratch: &mut Scratch,
    ) -> Narrowed {
        let mut ahead = Agenda::MAX;
        loop {
            while let Some(place) = board.changed.next() {
                self.spread(place, board)?;
            }
            if board.thinned != 0 && board.agenda & ahead == 0 {
                for digit in singles(std::mem::take(&mut board.thinned)) {
                    self.look_in_houses(digit, board)?;
                }
            } else if board.agenda != 0 {
                if board.agenda & ahead == 0 {
                    ahead = Agenda::MAX;
                }
                let bit = (board.agenda & ahead).trailing_zeros() as usize;
                ahead = Agenda::MAX << bit << 1;
                board.agenda ^= 1 << bit;
                for propagator in self.propagators[bit * self.batch..].iter().take(self.batch) {
                    propagator.narrow(simd, board, scratch)?;
                }
            } else {
                return Ok(());
            }
        }
    }

    /// Tells a cell's peers and linked cells of its change.
    #[inline(always)]
    fn spread(&self, place: Place, board: &mut Board<'_, W>) -> Narrowed {
        let (mask, site) = (board.mask(place), board.site(place));
        if is_single(mask) {
            board.state.open = board.state.open - site.own;
            board.state.placed[rank_of(mask)] |= site.houses;
            board.strike(site.peers, mask)?;
        }
        if site.has_links {
            for &(other, table) in &self.links[usize::from(place)] {
                let [low, high] = &self.supports[table];
                board.keep(
                    other,
                    low[usize::from(mask) % low.len()] | high[usize::from(mask) >> CHUNK_BITS],
                )?;
            }
        }
        Ok(())
    }

    /// Finds the hidden singles and the locked candidates of a digit.
    #[inline(always)]
    fn look_in_houses(&self, digit: Mask, board: &mut Board<'_, W>) -> Narrowed {
        let rank = rank_of(digit);
        let mut houses = std::mem::take(&mut board.thinned_in[rank]) & !board.state.placed[rank];
        while houses != 0 {
            board.confine(self.houses[houses.trailing_zeros() as usize], digit)?;
            houses &= houses - 1;
        }
        Ok(())
    }
}

fn places<const W: usize>(cells: &[Cell]) -> Places<W> {
    cells.iter().copied().map(place_of).collect()
}

fn mask_of(digits: DigitSet) -> Mask {
    digits.bits() as Mask
}

/// From the first cell to the second, and back.
fn supports(table: &Table) -> [Supports; 2] {
    let forward = Vec::from_iter(table.rows().iter().map(|&row| mask_of(row)));
    let column =
        |second: usize| forward.iter().rev().fold(0, |firsts, row| firsts << 1 | row >> second & 1);
    [forward.clone(), (0..forward.len()).map(column).collect()].map(|rows| {
        let mut supports = [[0; 1 << CHUNK_BITS]; 2];
        for (chunk, rows) in supports.iter_mut().zip(rows.chunks(CHUNK_BITS)) {
            for (bit, row) in rows.iter().enumerate() {
                let (without, with) = chunk.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | row);
            }
        }
        supports
    })
}
