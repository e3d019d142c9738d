//! A puzzle with rules, as a reader puts it together.

use ninefold_grid::{Cell, DigitSet, Grid, Size};
use ninefold_rules::{Clue, Puzzle, Rule, Rules};

use super::Flaw;

pub(crate) const DIAGONALS: &[Rule] = &[Rule::FallingDiagonal, Rule::RisingDiagonal];

/// The size that a file with rules states.
pub(crate) fn any_size(side: usize) -> Result<Size, Flaw> {
    Size::with_any_side(side).ok_or(Flaw::Side(side))
}

#[derive(Clone)]
pub(crate) struct Setting {
    pub(crate) givens: Grid,
    pub(crate) clues: Vec<Clue>,
}

impl Setting {
    pub(crate) fn new(size: Size) -> Self {
        Grid::empty(size).into()
    }

    pub(crate) fn size(&self) -> Size {
        self.givens.size()
    }

    pub(crate) fn add(&mut self, clue: Clue) {
        self.clues.push(clue);
    }

    #[must_use]
    pub(crate) fn with(mut self, rules: &[Rule]) -> Self {
        self.clues.extend(rules.iter().map(|&rule| Clue::from(rule)));
        self
    }

    pub(crate) fn has(&self, rule: Rule) -> bool {
        self.clues.iter().any(|clue| clue.rule == rule)
    }

    /// A cell holds one of these digits: it is a given, odd or even, or lists them.
    pub(crate) fn limit(&mut self, cell: Cell, digits: DigitSet) {
        let all = self.size().digits();
        let odd: DigitSet = all.iter().step_by(2).collect();
        match digits.only() {
            Some(_) if self.givens[cell].is_none() => self.givens[cell] = digits.only(),
            Some(_) if self.givens[cell] == digits.only() => {}
            _ if digits == all => {}
            _ if digits == odd => self.add(Clue::new(Rule::Odd, [cell], [])),
            _ if digits == all - odd => self.add(Clue::new(Rule::Even, [cell], [])),
            _ => {
                let numbers = Vec::from_iter(digits.iter().map(|digit| digit.value().into()));
                self.add(Clue::new(Rule::GivenCandidates, [cell], numbers));
            }
        }
    }

    /// A clue for each name in a map that names a group, or none, for each cell.
    pub(crate) fn add_regions<T: PartialEq>(
        &mut self,
        rule: Rule,
        names: impl Iterator<Item = Option<T>>,
    ) {
        let groups = groups(self.size(), names).into_iter();
        self.clues.extend(groups.map(|(_, cells)| Clue::new(rule, cells, [])));
    }

    /// A cage for each name in a map, with the total that one of its cells has, if that is not 0.
    pub(crate) fn add_cages<T: PartialEq>(
        &mut self,
        names: impl IntoIterator<Item = Option<T>>,
        totals: &[u32],
    ) {
        for (_, cells) in groups(self.size(), names.into_iter()) {
            let total = cells.iter().map(|cell| totals[cell.index()]).find(|&total| total > 0);
            self.add(Clue::new(Rule::Cage, cells, Vec::from_iter(total)));
        }
    }

    /// Boxes of this height, which may not be the usual one.
    pub(crate) fn add_boxes(&mut self, high: usize) {
        let size = self.size();
        let places = size.cells().map(|cell| size.row_and_column(cell));
        self.add_regions(
            Rule::Region,
            places.map(|(row, column)| Some((row / high, column / (size.side() / high)))),
        );
    }

    /// The rows take the place of the boxes, and so add nothing.
    pub(crate) fn drop_boxes(&mut self) {
        if self.size().box_rows() > 1 {
            self.add_boxes(1);
        }
    }

    pub(crate) fn into_puzzle(mut self) -> Result<Puzzle, Flaw> {
        let size = self.size();
        if self.clues.iter().any(|clue| clue.rule == Rule::ExtraRegion) {
            name_the_extra_regions(&mut self.clues, size);
        }
        Ok(Puzzle::new(Rules::new(size, self.clues)?, self.givens))
    }
}

impl From<Grid> for Setting {
    fn from(givens: Grid) -> Self {
        Self { givens, clues: Vec::new() }
    }
}

/// Each name in a map, with its cells.
pub(crate) fn groups<T: PartialEq>(
    size: Size,
    names: impl Iterator<Item = Option<T>>,
) -> Vec<(T, Vec<Cell>)> {
    let mut groups: Vec<(T, Vec<Cell>)> = Vec::new();
    for (cell, name) in size.cells().zip(names).filter_map(|(cell, name)| Some((cell, name?))) {
        match groups.iter_mut().find(|(known, _)| *known == name) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((name, vec![cell])),
        }
    }
    groups
}

/// For each cell, the first cell of the patch that these pairs join it to.
pub(crate) fn patches(
    size: Size,
    joined: impl IntoIterator<Item = (Cell, Cell)>,
) -> Vec<Option<Cell>> {
    let mut firsts = Vec::from_iter(size.cells().map(Some));
    for (one, other) in joined {
        let (one, other) = (firsts[one.index()], firsts[other.index()]);
        firsts
            .iter_mut()
            .filter(|first| **first == one.max(other))
            .for_each(|first| *first = one.min(other));
    }
    firsts
}

/// Some formats have only lists of cells for a diagonal or a windoku, which players know by name.
fn name_the_extra_regions(clues: &mut Vec<Clue>, size: Size) {
    clues
        .iter_mut()
        .filter(|it| it.rule == Rule::ExtraRegion)
        .for_each(|it| it.cells.sort_unstable());
    for rule in [Rule::FallingDiagonal, Rule::RisingDiagonal, Rule::Windoku] {
        let Ok(named) = Rules::new(size, [rule.into()]) else { continue };
        let houses = named.houses().skip(2 * size.side() + named.regions().len());
        let regions = Vec::from_iter(houses.map(|cells| Clue::new(Rule::ExtraRegion, cells, [])));
        if !regions.is_empty() && regions.iter().all(|region| clues.contains(region)) {
            clues.retain(|clue| !regions.contains(clue));
            clues.push(rule.into());
        }
    }
}
