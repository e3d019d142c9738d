//! What the definition of a rule may look at.

use ninefold_grid::{Cell, CellSet, DigitSet, Grid, Size};

use crate::{BadClue, Clue, MAX_CLUES, Misfit, Rule, Table};

/// A size, its regions, and some clues that are checked and sorted.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) size: Size,
    pub(crate) clues: Vec<Clue>,
    /// The boxes, or the regions that take their place.
    pub(crate) regions: Vec<Vec<Cell>>,
}

impl Board {
    pub(crate) fn new(size: Size, mut clues: Vec<Clue>) -> Result<Self, BadClue> {
        if let Some(clue) = clues.get(MAX_CLUES) {
            return Err(BadClue { rule: clue.rule, misfit: Misfit::TooMany });
        }
        if let Some(clue) = clues.first().filter(|_| size > Size::SIXTEEN) {
            return Err(BadClue { rule: clue.rule, misfit: Misfit::Size });
        }
        for Clue { rule, cells, numbers } in &mut clues {
            (rule.shape().tidy(cells, size))
                .and_then(|()| rule.numbers().tidy(numbers, cells.len(), size))
                .map_err(|misfit| BadClue { rule: *rule, misfit })?;
            // Players read a pill rightwards or downwards, however it was drawn.
            if *rule == Rule::PillArrow {
                cells[..numbers[0] as usize].sort_unstable();
                rule.shape().tidy(cells, size).map_err(|misfit| BadClue { rule: *rule, misfit })?;
            }
        }
        clues.sort_unstable();
        clues.dedup();
        let own = clues.iter().filter(|clue| clue.rule == Rule::Region);
        let own = Vec::from_iter(own.map(|clue| clue.cells.clone()));
        if CellSet::from_iter(own.iter().flatten().copied()).len() != own.len() * size.side() {
            return Err(BadClue { rule: Rule::Region, misfit: Misfit::Overlap });
        }
        let boxes = usual_boxes(size);
        let lacks_boxes = |clue: &&Clue| match clue.rule {
            Rule::Windoku => boxes.is_empty(),
            Rule::Disjoint | Rule::RegionSum => boxes.is_empty() && own.is_empty(),
            _ => false,
        };
        if let Some(clue) = clues.iter().find(lacks_boxes) {
            return Err(BadClue { rule: clue.rule, misfit: Misfit::NoBoxes });
        }
        if own == boxes {
            clues.retain(|clue| clue.rule != Rule::Region);
        }
        Ok(Self { size, clues, regions: if own.is_empty() { boxes } else { own } })
    }

    /// The rows, and then the columns.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Vec<Cell>> {
        let (size, side) = (self.size, self.size.side());
        let rows = (0..side).map(move |row| size.cells().skip(row * side).take(side).collect());
        rows.chain((0..side).map(move |column| size.cells().skip(column).step_by(side).collect()))
    }

    pub(crate) fn region_of(&self, cell: Cell) -> Option<usize> {
        self.regions.iter().position(|region| region.contains(&cell))
    }

    pub(crate) fn clues_of(&self, rule: Rule) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(move |clue| clue.rule == rule)
    }

    /// Every two cells that lie one of these steps apart.
    pub(crate) fn pairs(&self, steps: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
        self.size.cells().flat_map(move |cell| {
            steps.iter().filter_map(move |&step| Some([cell, self.size.step(cell, step)?]))
        })
    }

    /// Every two neighbours that no clue of these rules joins.
    pub(crate) fn edges_without(&self, rules: &[Rule]) -> impl Iterator<Item = [Cell; 2]> {
        let marked = Vec::from_iter(self.clues.iter().filter(|clue| rules.contains(&clue.rule)));
        self.pairs(&[(0, 1), (1, 0)])
            .filter(move |pair| marked.iter().all(|clue| clue.cells != pair))
    }

    pub(crate) fn table(&self, allows: impl Fn(i32, i32) -> bool) -> Table {
        Table::new(self.size, allows)
    }

    pub(crate) fn digits_where(&self, passes: impl Fn(u8) -> bool) -> DigitSet {
        self.size.digits().iter().filter(|digit| passes(digit.value())).collect()
    }
}

/// A board whose side is prime has none.
fn usual_boxes(size: Size) -> Vec<Vec<Cell>> {
    let mut boxes = vec![Vec::new(); if size.box_rows() > 1 { size.side() } else { 0 }];
    for cell in size.cells() {
        if let Some(cells) = boxes.get_mut(size.box_of(cell)) {
            cells.push(cell);
        }
    }
    boxes
}

/// A grid with no blank.
#[derive(Clone, Copy)]
pub(crate) struct Filled<'a>(pub(crate) &'a Grid);

impl Filled<'_> {
    pub(crate) fn value(self, cell: Cell) -> i32 {
        self.0[cell].map_or(0, |digit| digit.value().into())
    }

    pub(crate) fn values(self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map(|&cell| self.value(cell)).collect()
    }

    /// The values of the first two cells.
    pub(crate) fn pair(self, cells: &[Cell]) -> (i32, i32) {
        (self.value(cells[0]), self.value(cells[1]))
    }

    pub(crate) fn total(self, cells: &[Cell]) -> i32 {
        cells.iter().map(|&cell| self.value(cell)).sum()
    }

    pub(crate) fn differ(self, cells: &[Cell]) -> bool {
        DigitSet::from_iter(cells.iter().filter_map(|&cell| self.0[cell])).len() == cells.len()
    }
}
