//! The rules as clauses, over the candidates that singles leave open.
//!
//! A variable for each candidate says "this cell takes this digit". Where a line crosses a box,
//! one more for each digit says "it is in this segment". Houses then choose among three or four
//! segments, not among all their cells, and locked candidates follow by propagation alone.

use batsat::{Lit, SolverInterface, Var};
use ninefold_grid::{Candidates, Cell, Digit, HouseKind, Layout};

pub(super) struct Encoding {
    /// The meaning of the first variables. Those of the segments follow.
    placements: Vec<(Cell, Digit)>,
    variables: u32,
    literals: Vec<Lit>,
    clause_ends: Vec<usize>,
}

impl Encoding {
    pub(super) fn of(candidates: &Candidates) -> Self {
        let size = candidates.size();
        let mut encoding = Self {
            placements: Vec::new(),
            variables: 0,
            literals: Vec::new(),
            clause_ends: Vec::new(),
        };
        let mut by_digit: Vec<Vec<Option<Lit>>> = vec![vec![None; size.area()]; size.side()];
        for cell in size.cells().filter(|&cell| candidates[cell].len() > 1) {
            let mut choices = Vec::new();
            for digit in candidates[cell] {
                let literal = encoding.new_variable();
                encoding.placements.push((cell, digit));
                by_digit[digit.index()][cell.index()] = Some(literal);
                choices.push(literal);
            }
            encoding.exactly_one(&choices);
        }
        for places in &by_digit {
            encoding.once_in_each_house(candidates, places, HouseKind::Row, size.box_columns());
            encoding.once_in_each_house(candidates, places, HouseKind::Column, size.box_rows());
        }
        encoding
    }

    /// Puts one digit once in each line of a kind and once in each box, by way of their segments.
    fn once_in_each_house(
        &mut self,
        candidates: &Candidates,
        places: &[Option<Lit>],
        lines: HouseKind,
        segment_length: usize,
    ) {
        let layout = Layout::classic(candidates.size());
        let mut segments_by_house: Vec<Vec<Lit>> = vec![Vec::new(); layout.houses().len()];
        for line in layout.houses().iter().filter(|house| house.kind() == lines) {
            for segment in line.cells().chunks(segment_length) {
                let within: Vec<Lit> =
                    segment.iter().filter_map(|cell| places[cell.index()]).collect();
                let Some(literal) = self.one_or_none_of(&within) else { continue };
                for house in layout.houses_of(segment[0]) {
                    if house.kind() == lines || house.kind() == HouseKind::Box {
                        segments_by_house[house.index()].push(literal);
                    }
                }
            }
        }
        // A house with no segment has the digit already: singles found no contradiction.
        for segments in segments_by_house.iter().filter(|segments| !segments.is_empty()) {
            self.exactly_one(segments);
        }
    }

    /// A literal that is true when one of these is, with no more than one of them true.
    fn one_or_none_of(&mut self, literals: &[Lit]) -> Option<Lit> {
        if literals.len() <= 1 {
            return literals.first().copied();
        }
        let any = self.new_variable();
        self.exactly_one(&[literals, &[!any]].concat());
        Some(any)
    }

    fn exactly_one(&mut self, literals: &[Lit]) {
        self.add_clause(literals);
        for (at, &first) in literals.iter().enumerate() {
            for &second in &literals[at + 1..] {
                self.add_clause(&[!first, !second]);
            }
        }
    }

    fn new_variable(&mut self) -> Lit {
        self.variables += 1;
        positive(self.variables - 1)
    }

    fn add_clause(&mut self, literals: &[Lit]) {
        self.literals.extend(literals);
        self.clause_ends.push(self.literals.len());
    }

    fn clauses(&self) -> impl Iterator<Item = &[Lit]> {
        let starts = [0].into_iter().chain(self.clause_ends.iter().copied());
        starts.zip(&self.clause_ends).map(|(start, &end)| &self.literals[start..end])
    }

    pub(super) fn load_into(&self, sat: &mut impl SolverInterface) {
        for _ in 0..self.variables {
            sat.new_var_default();
        }
        let mut buffer = Vec::new();
        for clause in self.clauses() {
            clause.clone_into(&mut buffer);
            sat.add_clause_reuse(&mut buffer);
        }
    }

    /// Each open candidate, with the literal that places it.
    pub(super) fn placements(&self) -> impl Iterator<Item = (Lit, Cell, Digit)> {
        (0..).zip(&self.placements).map(|(index, &(cell, digit))| (positive(index), cell, digit))
    }
}

fn positive(variable: u32) -> Lit {
    Lit::new(Var::unsafe_from_idx(variable), true)
}
