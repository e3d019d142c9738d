//! The candidates of a search, and the work that their changes have caused.

use crate::mask::{MAX_SIDE, Mask, is_single, rank_of, singles};
use crate::places::{BLOCK, Place, Places};

/// The candidates allow no solution.
pub(crate) struct Failed;

pub(crate) type Narrowed = Result<(), Failed>;

/// A bit for each of the first houses. Any further house only keeps its cells different.
pub(crate) type Houses = u64;

/// A bit for each batch of propagators.
pub(crate) type Agenda = u128;

/// What is fixed about a cell.
#[derive(Clone, Copy)]
pub(crate) struct Site<const W: usize> {
    /// The cell alone.
    pub(crate) own: Places<W>,
    pub(crate) peers: Places<W>,
    pub(crate) watchers: Agenda,
    pub(crate) houses: Houses,
    pub(crate) has_links: bool,
}

/// The candidates, by cell and by digit. It is copied at each guess.
#[derive(Clone, Copy)]
pub(crate) struct State<const W: usize> {
    pub(crate) masks: [[Mask; BLOCK]; W],
    pub(crate) holders: [Places<W>; MAX_SIDE],
    /// For each digit, the houses where it is settled.
    pub(crate) placed: [Houses; MAX_SIDE],
    /// The cells that are not settled.
    pub(crate) open: Places<W>,
}

pub(crate) struct Board<'a, const W: usize> {
    pub(crate) state: State<W>,
    /// Every digit of the size.
    pub(crate) all: Mask,
    pub(crate) sites: &'a [[Site<W>; BLOCK]; W],
    /// The cells whose peers or linked cells have yet to hear of their change.
    pub(crate) changed: Places<W>,
    /// The digits that have lost places, and for each the houses where.
    pub(crate) thinned: Mask,
    pub(crate) thinned_in: [Houses; MAX_SIDE],
    pub(crate) agenda: Agenda,
}

impl<'a, const W: usize> Board<'a, W> {
    /// The remainders here spare a bounds check.
    #[inline(always)]
    pub(crate) fn mask(&self, place: Place) -> Mask {
        self.state.masks.as_flattened()[usize::from(place) % (BLOCK * W)]
    }

    #[inline(always)]
    pub(crate) fn site(&self, place: Place) -> &'a Site<W> {
        &self.sites.as_flattened()[usize::from(place) % (BLOCK * W)]
    }

    /// The cells that may hold a digit.
    #[inline(always)]
    pub(crate) fn holders(&self, digit: Mask) -> Places<W> {
        self.state.holders[rank_of(digit)]
    }

    /// The candidates of any of these cells.
    #[inline(always)]
    pub(crate) fn union(&self, places: &[Place]) -> Mask {
        places.iter().fold(0, |union, &place| union | self.mask(place))
    }

    /// Strikes all but these candidates of a cell.
    #[inline(always)]
    pub(crate) fn keep(&mut self, place: Place, allowed: Mask) -> Narrowed {
        match self.mask(place) & !allowed {
            0 => Ok(()),
            gone => self.remove(place, gone),
        }
    }

    #[inline(always)]
    fn remove(&mut self, place: Place, gone: Mask) -> Narrowed {
        let site = self.site(place);
        self.thinned |= gone;
        for rank in singles(gone).map(rank_of) {
            self.state.holders[rank] = self.state.holders[rank] - site.own;
            self.thinned_in[rank] |= site.houses;
        }
        self.note(place, self.mask(place) ^ gone)
    }

    /// Strikes a digit from some cells.
    #[inline(always)]
    pub(crate) fn strike(&mut self, places: Places<W>, digit: Mask) -> Narrowed {
        let (rank, mut houses) = (rank_of(digit), 0);
        let struck = self.state.holders[rank] & places;
        self.state.holders[rank] = self.state.holders[rank] - places;
        for place in struck {
            houses |= self.site(place).houses;
            self.note(place, self.mask(place) ^ digit)?;
        }
        self.thinned |= digit;
        self.thinned_in[rank] |= houses;
        Ok(())
    }

    #[inline(always)]
    fn note(&mut self, place: Place, mask: Mask) -> Narrowed {
        let site = self.site(place);
        self.state.masks.as_flattened_mut()[usize::from(place) % (BLOCK * W)] = mask;
        self.agenda |= site.watchers;
        let has_news = site.has_links | is_single(mask);
        self.changed =
            self.changed | std::hint::select_unpredictable(has_news, site.own, Places::EMPTY);
        if mask == 0 { Err(Failed) } else { Ok(()) }
    }

    /// A digit that stands in one of these cells leaves every cell that sees all its places there.
    /// That is pointing and claiming, and the same for cages, diagonals and chess moves.
    #[inline(always)]
    pub(crate) fn confine(&mut self, cells: Places<W>, digit: Mask) -> Narrowed {
        let holders = self.holders(digit);
        let mut places = holders & cells;
        let first = places.next().ok_or(Failed)?;
        let Some(second) = places.next() else { return self.keep(first, digit) };
        let mut seen = (holders - cells) & self.site(first).peers & self.site(second).peers;
        while !seen.is_empty() {
            let Some(next) = places.next() else { return self.strike(seen, digit) };
            seen = seen & self.site(next).peers;
        }
        Ok(())
    }

    /// Goes back to a state in which there was no work to do.
    #[inline(always)]
    pub(crate) fn restore(&mut self, state: &State<W>) {
        self.state = *state;
        (self.changed, self.thinned, self.thinned_in, self.agenda) =
            (Places::EMPTY, 0, [0; MAX_SIDE], 0);
    }
}
