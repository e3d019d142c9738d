//! An example plug-in that asks "where can this digit go?" rather than "what can go here?".
//!
//! Each digit has a bitboard of its places, so one subtraction strikes it from a row, a column and
//! a box. When nothing is forced, the search takes the digit and house with the fewest places, and
//! tries first with one of those places, then without it.

mod bitboard;

use ninefold_plugin_kit::{Puzzle, Report, Stop, plugin};

use crate::bitboard::Bitboard;

plugin!(solve, include_str!("../about.txt"));

/// Reports every solution of the puzzle.
pub fn solve(puzzle: &Puzzle, report: &mut Report) -> Result<(), Stop> {
    // A width known to the compiler unrolls every loop over words.
    match puzzle.candidates().len() {
        ..=128 => Search::<2>::run(puzzle, report),
        129..=256 => Search::<4>::run(puzzle, report),
        _ => Search::<10>::run(puzzle, report),
    }
}

/// What is known of one digit.
#[derive(Clone)]
struct Layer<const WORDS: usize> {
    /// Where it may go. Filled cells are masked out on use, which spares touching every layer.
    places: Bitboard<WORDS>,
    /// The houses that lack it, one bit each.
    lacking: u128,
    /// Its places at the last scan. While they stay the same, so does `narrowest`.
    scanned: Option<Bitboard<WORDS>>,
    narrowest: Option<Choice>,
}

/// One of the places that a digit has in some house.
#[derive(Clone, Copy)]
struct Choice {
    digit: usize,
    cell: usize,
    places: usize,
}

#[derive(Clone)]
struct Position<const WORDS: usize> {
    layers: Vec<Layer<WORDS>>,
    blanks: Bitboard<WORDS>,
}

impl<const WORDS: usize> Position<WORDS> {
    fn places(&self, digit: usize) -> Bitboard<WORDS> {
        self.layers[digit].places & self.blanks
    }
}

struct Contradiction;

struct Search<'a, const WORDS: usize> {
    puzzle: &'a Puzzle,
    report: &'a mut Report,
    houses: Vec<Bitboard<WORDS>>,
    /// Shared by all branches, since each writes over every cell that it fills.
    solution: Vec<u8>,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    fn run(puzzle: &'a Puzzle, report: &'a mut Report) -> Result<(), Stop> {
        let mut houses = vec![Bitboard::EMPTY; 3 * puzzle.side()];
        let lacking = (1 << houses.len()) - 1;
        let layer = Layer { places: Bitboard::EMPTY, lacking, scanned: None, narrowest: None };
        let mut position = Position { layers: vec![layer; puzzle.side()], blanks: Bitboard::EMPTY };
        for (cell, mut mask) in puzzle.candidates().iter().copied().enumerate() {
            position.blanks.insert(cell);
            for house in puzzle.houses_of(cell) {
                houses[house].insert(cell);
            }
            while mask != 0 {
                position.layers[mask.trailing_zeros() as usize].places.insert(cell);
                mask &= mask - 1;
            }
        }
        Self { puzzle, report, houses, solution: vec![0; puzzle.candidates().len()] }
            .explore(position)
    }

    fn explore(&mut self, mut position: Position<WORDS>) -> Result<(), Stop> {
        while self.fill_forced(&mut position).is_ok() {
            let area = self.solution.len();
            self.report.progress(area - position.blanks.len(), area);
            let choices = position.layers.iter().filter_map(|layer| layer.narrowest);
            let Some(Choice { digit, cell, .. }) = choices.min_by_key(|choice| choice.places)
            else {
                return self.report.solution(&self.solution);
            };
            self.report.guess();
            let mut trial = position.clone();
            self.place(&mut trial, digit, cell);
            self.explore(trial)?;
            position.layers[digit].places.remove(cell);
        }
        Ok(())
    }

    fn place(&mut self, position: &mut Position<WORDS>, digit: usize, cell: usize) {
        let layer = &mut position.layers[digit];
        for house in self.puzzle.houses_of(cell) {
            layer.places = layer.places - self.houses[house];
            layer.lacking &= !(1 << house);
        }
        position.blanks.remove(cell);
        self.solution[cell] = digit as u8 + 1;
    }

    fn fill_forced(&mut self, position: &mut Position<WORDS>) -> Result<(), Contradiction> {
        loop {
            // Naked singles cost far less to find, so they go first.
            while self.fill_naked_singles(position)? {}
            let blanks = position.blanks;
            for digit in 0..position.layers.len() {
                self.scan(position, digit)?;
            }
            if position.blanks == blanks {
                return Ok(());
            }
        }
    }

    /// Fills the cells that lie on only one bitboard, and tells whether there were any.
    fn fill_naked_singles(
        &mut self,
        position: &mut Position<WORDS>,
    ) -> Result<bool, Contradiction> {
        let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for layer in &position.layers {
            twice = twice | (once & layer.places);
            once = once | layer.places;
        }
        if position.blanks - once != Bitboard::EMPTY {
            return Err(Contradiction);
        }
        let singles = position.blanks - twice;
        for digit in 0..position.layers.len() {
            while let Some(cell) = (position.places(digit) & singles).first() {
                self.place(position, digit, cell);
            }
        }
        Ok(singles != Bitboard::EMPTY)
    }

    /// Puts a digit wherever a house has one place for it, and notes its narrowest other house.
    fn scan(&mut self, position: &mut Position<WORDS>, digit: usize) -> Result<(), Contradiction> {
        let mut places = position.places(digit);
        if position.layers[digit].scanned.replace(places) == Some(places) {
            return Ok(());
        }
        let mut narrowest: Option<Choice> = None;
        let mut waiting = position.layers[digit].lacking;
        while waiting != 0 {
            let in_house = places & self.houses[waiting.trailing_zeros() as usize];
            waiting &= waiting - 1;
            let count = in_house.len();
            if narrowest.is_some_and(|choice| choice.places <= count) {
                continue;
            }
            let cell = in_house.first().ok_or(Contradiction)?;
            if count == 1 {
                self.place(position, digit, cell);
                places = position.places(digit);
                waiting &= position.layers[digit].lacking;
            } else {
                narrowest = Some(Choice { digit, cell, places: count });
            }
        }
        position.layers[digit].narrowest = narrowest;
        Ok(())
    }
}
