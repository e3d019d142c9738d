//! Whether some primitives can be met, found by trying every way.
//!
//! Each primitive reads the digits of its cells in turn, and keeps one number: its tally. Ways
//! that agree on that and on what is left for the later cells are tried once.

use foldhash::{HashMap, HashSet};
use ninefold_grid::{Cell, Digit, DigitSet};
use ninefold_rules::{Primitive, Rules};

use super::Rejection;
use crate::{Fact, Remaining};

/// In cells looked at. Without a limit, every primitive at once would prove all that is true.
const MOST_WORK: usize = 4_000_000;
pub(super) const MOST_PRIMITIVES: usize = 128;
/// What each end of a sandwich adds to its tally. No filling comes near it.
const CRUST: i32 = 1_000;

/// The sum that some houses and sums make, each times its factor, unless one is neither.
pub fn total(rules: &Rules, parts: &[(usize, i8)]) -> Option<Primitive> {
    let (mut terms, mut total) = (Vec::new(), 0);
    for &(rank, times) in parts {
        let times = i32::from(times);
        match &rules.constraints().get(rank)?.primitive {
            Primitive::House(cells) => {
                terms.extend(cells.iter().map(|&cell| (cell, times)));
                total += times * (1..=cells.len() as i32).sum::<i32>();
            }
            Primitive::Sum(own, own_total) => {
                terms.extend(own.iter().map(|&(cell, factor)| (cell, times * factor)));
                total += times * own_total;
            }
            _ => return None,
        }
    }
    Some(Primitive::sum(terms, total))
}

/// A cell, as one of the cells of a primitive. It comes once for each that it is in.
struct Slot<'a> {
    cell: Cell,
    primitive: &'a Primitive,
    place: usize,
    is_last: bool,
}

pub(super) struct Trial<'a> {
    rules: &'a Rules,
    slots: Vec<Slot<'a>>,
    /// A stack: for each slot that is being tried, the digits left for it and for those after it.
    options: Vec<DigitSet>,
    /// For each tally, the options that have failed.
    dead_ends: HashMap<i32, HashSet<Box<[DigitSet]>>>,
    work_left: usize,
}

impl<'a> Trial<'a> {
    pub(super) fn new(rules: &'a Rules, primitives: impl Iterator<Item = &'a Primitive>) -> Self {
        let mut slots = Vec::new();
        for primitive in primitives {
            let cells = primitive.cells();
            let slot =
                |(place, &cell)| Slot { cell, primitive, place, is_last: place + 1 == cells.len() };
            slots.extend(cells.iter().enumerate().map(slot));
        }
        Self {
            rules,
            slots,
            options: Vec::new(),
            dead_ends: HashMap::default(),
            work_left: MOST_WORK,
        }
    }

    pub(super) fn has_way(&mut self, left: &Remaining<'_>) -> Result<bool, Rejection> {
        self.options.clear();
        self.options.extend(self.slots.iter().map(|slot| left.digits(slot.cell)));
        Ok(!left.shows(Fact::Contradiction) && self.goes_on(0, 0)?)
    }

    /// Whether the slots from this one on can be filled. Their options are the last in `options`.
    fn goes_on(&mut self, at: usize, tally: i32) -> Result<bool, Rejection> {
        let Some(&Slot { cell, primitive, place, is_last }) = self.slots.get(at) else {
            return Ok(true);
        };
        let (end, count) = (self.options.len(), self.slots.len() - at);
        let (own, later) = (end - count, end - count + 1..end);
        self.work_left = self.work_left.checked_sub(count).ok_or(Rejection::TooManyWays)?;
        let is_known =
            self.dead_ends.get(&tally).is_some_and(|it| it.contains(&self.options[own..]));
        if is_known || self.options[later.clone()].contains(&DigitSet::EMPTY) {
            return Ok(false);
        }
        for digit in self.options[own] {
            let Some(next) = read(primitive, place, digit, tally, &self.options[later.clone()])
            else {
                continue;
            };
            self.options.extend_from_within(later.clone());
            for (slot, digits) in self.slots[at + 1..].iter().zip(&mut self.options[end..]) {
                *digits &= self.rules.beside(cell, digit, slot.cell);
            }
            if self.goes_on(at + 1, if is_last { 0 } else { next })? {
                return Ok(true);
            }
            self.options.truncate(end);
        }
        // The last two are as soon tried again as looked up.
        if count > 2 {
            self.dead_ends.entry(tally).or_default().insert(self.options[own..].into());
        }
        Ok(false)
    }
}

/// The tally after one more digit, unless the primitive can then not be met. `later` begins with
/// the options of its other cells.
fn read(
    primitive: &Primitive,
    place: usize,
    digit: Digit,
    tally: i32,
    later: &[DigitSet],
) -> Option<i32> {
    let (value, bit) = (i32::from(digit.value()), 1 << digit.index());
    match primitive {
        // Clashes see to these.
        Primitive::House(_) | Primitive::Distinct(_) | Primitive::Pair(..) => Some(0),
        Primitive::Only(_, digits) => digits.contains(digit).then_some(0),
        Primitive::Sum(terms, total) => {
            let tally = tally + terms[place].1 * value;
            let (mut least, mut most) = (tally, tally);
            for (&(_, factor), digits) in terms[place + 1..].iter().zip(later) {
                let [low, high] =
                    [digits.first()?, digits.last()?].map(|it| factor * i32::from(it.value()));
                (least, most) = (least + low.min(high), most + low.max(high));
            }
            (least..=most).contains(total).then_some(tally)
        }
        Primitive::Run(cells) => {
            let seen: i32 = tally | bit;
            (seen.ilog2() - seen.trailing_zeros() < cells.len() as u32).then_some(seen)
        }
        // The tally is the first end, and then the digits strictly between the two.
        Primitive::Between(..) => match place {
            0 => Some(bit),
            1 => Some((tally.max(bit) - 1) & !(2 * tally.min(bit) - 1)),
            _ => (tally & bit != 0).then_some(tally),
        },
        Primitive::AtLeast(cells, wanted, times) => {
            let count = tally + i32::from(digit == *wanted);
            (count as usize + (cells.len() - place - 1) >= *times).then_some(count)
        }
        // Its cells are a house, so both ends are sure to come.
        Primitive::Sandwich(cells, total) => {
            match (tally / CRUST, value == 1 || value == cells.len() as i32) {
                (0, true) => Some(CRUST),
                (1, true) => (tally == CRUST + total).then_some(2 * CRUST),
                (1, false) => Some(tally + value).filter(|&it| it <= CRUST + total),
                _ => Some(tally),
            }
        }
    }
}
