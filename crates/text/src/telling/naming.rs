//! Names for cells, digits and houses, and lists of them.

use ninefold_grid::{Cell, Digit, DigitSet, House, HouseKind, Layout, Size, SmallCellSet};
use ninefold_logic::{Step, Technique};

use super::lists::join;
use super::sentence::Phrasing;
use super::{Look, Mention, Phrases};
use crate::Symbols;

#[derive(Clone, Copy)]
pub(super) struct Namer<'a> {
    pub(super) say: &'a Phrases,
    pub(super) size: Size,
    pub(super) symbols: Symbols,
    /// Whether a cell is "row 1, column 4", or else "r1c4". One step keeps to one of the two.
    pub(super) spells_cells_out: bool,
}

impl<'a> Namer<'a> {
    /// The patterns that a beginner meets have few cells, and need no proof beside their idea.
    pub(super) fn for_step(say: &'a Phrases, size: Size, symbols: Symbols, step: &Step) -> Self {
        use Technique::{HiddenQuad, HiddenTriple, NakedQuad, NakedTriple};
        let is_simple = matches!(step.technique, HiddenTriple | NakedQuad | HiddenQuad)
            || step.technique <= NakedTriple;
        Self { say, size, symbols, spells_cells_out: is_simple }
    }

    /// "a, b and c"
    pub(super) fn all(self, items: impl IntoIterator<Item = String>) -> String {
        join(items, |a, b| self.say.list_more(a, b), |a, b| self.say.list_and(a, b))
    }

    /// "a, b or c"
    pub(super) fn any(self, items: impl IntoIterator<Item = String>) -> String {
        join(items, |a, b| self.say.list_more(a, b), |a, b| self.say.list_or(a, b))
    }

    /// "a, b, and c", for items that may hold lists themselves.
    pub(super) fn clauses(self, items: impl IntoIterator<Item = String>) -> String {
        join(items, |a, b| self.say.clauses_more(a, b), |a, b| self.say.clauses_and(a, b))
    }

    /// "a; b; c"
    pub(super) fn groups(self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().reduce(|a, b| self.say.groups(a, b)).unwrap_or_default()
    }

    pub(super) fn digit(self, digit: Digit) -> String {
        self.symbols.of(digit)
    }

    pub(super) fn digits(self, digits: DigitSet) -> String {
        self.all(digits.iter().map(|digit| self.digit(digit)))
    }

    pub(super) fn any_digit(self, digits: DigitSet) -> String {
        self.any(digits.iter().map(|digit| self.digit(digit)))
    }

    /// "a 7", "an 8"
    pub(super) fn a_digit(self, digit: Digit) -> String {
        let symbol = self.digit(digit);
        let sound =
            if matches!(&*symbol, "8" | "11" | "A" | "E" | "F") { "vowel" } else { "other" };
        self.say.a_digit(sound, symbol)
    }

    pub(super) fn cell(self, cell: Cell) -> String {
        let (row, column) = self.size.row_and_column(cell);
        if self.spells_cells_out {
            self.cells_in_full(cell.into())
        } else {
            self.say.cell(row + 1, column + 1)
        }
    }

    pub(super) fn cells(self, cells: SmallCellSet) -> String {
        match self.spells_cells_out {
            true => self.cells_in_full(cells),
            false => self.all(cells.iter().map(|cell| self.cell(cell))),
        }
    }

    pub(super) fn any_cell(self, cells: SmallCellSet) -> String {
        self.any(cells.iter().map(|cell| self.cell(cell)))
    }

    /// Names some houses in a phrase that points at them. Only rows and columns are numbered on the
    /// board, so a box is "this box".
    pub(super) fn area(self, phrasing: &mut Phrasing, houses: &[&House]) -> String {
        let (boxes, lines): (Vec<&House>, Vec<&House>) =
            houses.iter().partition(|house| house.kind() == HouseKind::Box);
        let lines = (!lines.is_empty()).then(|| self.houses(&lines));
        let boxes = (!boxes.is_empty()).then(|| self.say.these_boxes(boxes.len()));
        let mention = Mention {
            look: Look::Area,
            cells: houses.iter().flat_map(|house| house.cells()).copied().collect(),
        };
        phrasing.placeholder(
            Some(mention),
            self.all(lines.into_iter().chain(boxes)),
            self.houses(houses),
        )
    }

    /// "row 3, columns 1 and 2", by rows or by columns, whichever is shorter.
    pub(super) fn cells_in_full(self, cells: SmallCellSet) -> String {
        let by = |along, across| -> Vec<String> {
            let name = |line: &House| {
                let crossing = self.houses_meeting(across, cells & line.set());
                self.say.cells_of_line(self.house(line), self.houses(&crossing))
            };
            self.houses_meeting(along, cells).into_iter().map(name).collect()
        };
        let (rows, columns) =
            (by(HouseKind::Row, HouseKind::Column), by(HouseKind::Column, HouseKind::Row));
        let lines = if columns.len() < rows.len() { columns } else { rows };
        if cells.len() == 2 {
            return self.all(lines);
        }
        join(lines, |a, b| self.say.lines_more(a, b), |a, b| self.say.lines_and(a, b))
    }

    pub(super) fn house(self, house: &House) -> String {
        self.houses(&[house])
    }

    /// "rows 4 and 9 and box 2"
    pub(super) fn houses(self, houses: &[&House]) -> String {
        let say = self.say;
        let name_all = |kind: HouseKind| {
            let of_kind = houses.iter().filter(|house| house.kind() == kind);
            let mut numbers: Vec<usize> = of_kind.map(|house| house.number()).collect();
            numbers.sort_unstable();
            let written = numbers.iter().map(usize::to_string);
            let list = join(written, |a, b| say.list_more(a, b), |a, b| say.numbers_and(a, b));
            (!numbers.is_empty()).then(|| match kind {
                HouseKind::Row => say.rows(numbers.len(), list),
                HouseKind::Column => say.columns(numbers.len(), list),
                HouseKind::Box => say.boxes(numbers.len(), list),
            })
        };
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        // A comma would make "row 6, column 3", which reads as a cell.
        kinds.into_iter().filter_map(name_all).reduce(|a, b| say.list_and(a, b)).unwrap_or_default()
    }

    /// The first house that holds all of these cells.
    pub(super) fn house_holding(self, cells: SmallCellSet) -> Option<&'static House> {
        Layout::classic(self.size)
            .houses_of(cells.first()?)
            .find(|house| cells.is_within(house.set()))
    }

    fn houses_meeting(self, kind: HouseKind, cells: SmallCellSet) -> Vec<&'static House> {
        let houses = Layout::classic(self.size).houses().iter();
        houses.filter(|house| house.kind() == kind && house.set().meets(cells)).collect()
    }
}

/// The selector that a message uses for a kind of house.
pub(super) fn kind_of(house: &House) -> &'static str {
    match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
    }
}
