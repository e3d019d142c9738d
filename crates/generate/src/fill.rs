//! A random solved grid, made with no solver and no backtracking.
//!
//! A band is filled in two stages. First each box shares out the digits among its columns, then
//! each row takes one digit from every column. Both stages match places with digits where every
//! place has as many digits as every digit has places, and such a matching always exists.

use ninefold_grid::{Digit, DigitSet, Grid, Size};
use rand::{Rng, RngExt};

const MOST_PLACES: usize = Digit::MAX_VALUE as usize;

/// Some digits for each column, or for each place of a matching.
type Choices = [DigitSet; MOST_PLACES];

pub(crate) fn solved_grid(size: Size, random: &mut impl Rng) -> Grid {
    let (side, rows) = (size.side(), size.box_rows());
    let mut grid = Grid::empty(size);
    let mut cells = size.cells();
    let mut unused = [size.digits(); MOST_PLACES];
    for _band in 0..side / rows {
        let mut shares = share_out(size, &mut unused, random);
        for _row in 0..rows {
            let mut row = [None; MOST_PLACES];
            for (digit, column) in random_matching(size, &shares, random) {
                shares[column] -= digit;
                row[column] = Some(digit);
            }
            row[..side].iter().zip(&mut cells).for_each(|(&digit, cell)| grid[cell] = digit);
        }
    }
    grid
}

/// Takes from each column's unused digits those that it will have in the next band.
fn share_out(size: Size, unused: &mut Choices, random: &mut impl Rng) -> Choices {
    let rows = size.box_rows();
    let mut shares = [DigitSet::EMPTY; MOST_PLACES];
    for first_column in (0..size.side()).step_by(size.box_columns()) {
        let mut choices = [DigitSet::EMPTY; MOST_PLACES];
        let mut column_of = [0; MOST_PLACES];
        for (offset, column) in (first_column..first_column + size.box_columns()).enumerate() {
            choices[offset * rows..][..rows].fill(unused[column]);
            column_of[offset * rows..][..rows].fill(column);
        }
        for (digit, place) in random_matching(size, &choices, random) {
            shares[column_of[place]] |= digit;
            unused[column_of[place]] -= digit;
        }
    }
    shares
}

/// Gives each digit a place that has it among its choices.
fn random_matching<R: Rng>(
    size: Size,
    choices: &Choices,
    random: &mut R,
) -> impl Iterator<Item = (Digit, usize)> + use<R> {
    let mut place_of = [0; MOST_PLACES];
    let mut free = size.digits();
    for newcomer in 0..size.side() {
        // A place with no free choice takes a digit from another, which must then choose again.
        let mut place = newcomer;
        while (choices[place] & free).is_empty() {
            place = std::mem::replace(&mut place_of[any_of(choices[place], random).index()], place);
        }
        let digit = any_of(choices[place] & free, random);
        place_of[digit.index()] = place;
        free -= digit;
    }
    size.digits().iter().zip(place_of)
}

fn any_of(digits: DigitSet, random: &mut impl Rng) -> Digit {
    // A table, since no loop to a random rank can be predicted.
    let listed = MEMBERS.get(digits.bits() as usize);
    let count = listed.map_or_else(|| digits.len(), |it| it.0.into());
    let rank = random.random_range(0..count as u32) as usize;
    listed
        .map_or_else(|| digits.iter().nth(rank), |it| it.1[rank])
        .expect("every place has a choice")
}

/// For each set of the digits up to 9, their number and the digits in order.
static MEMBERS: [(u8, [Option<Digit>; 9]); 512] = {
    let (mut table, mut at) = ([(0, [None; 9]); 512], 0);
    while at < 512 * 9 {
        let (set, index) = (at / 9, at % 9);
        if set >> index & 1 == 1 {
            table[set].1[table[set].0 as usize] = Digit::new(index as u8 + 1);
            table[set].0 += 1;
        }
        at += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use ninefold_grid::ClassicRules;

    use super::*;
    use crate::Seed;

    #[test]
    fn every_seed_fills_the_board() {
        for size in Size::ALL {
            assert!(
                (0..3000).all(|seed| solved_grid(size, &mut Seed::new(seed).stream()).is_solved()),
                "{size}"
            );
        }
    }

    #[test]
    fn every_four_by_four_grid_can_come_up() {
        let grids = (0..5000).map(|seed| solved_grid(Size::FOUR, &mut Seed::new(seed).stream()));
        assert_eq!(grids.collect::<std::collections::HashSet<_>>().len(), 288);
    }
}
