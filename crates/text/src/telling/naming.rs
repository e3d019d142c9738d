//! Names for cells, digits and houses, and lists of them.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House, HouseId, HouseKind, Size};
use ninefold_logic::demand::cells_read;
use ninefold_logic::{Reach, Step, Technique};
use ninefold_proof::Candidate;
use ninefold_rules::{Clue, Rule, Rules};

use super::lists::{grouped, join};
use super::sentence::Phrasing;
use super::statements::cells_of;
use super::{Look, Mention, Phrases};
use crate::Symbols;

const MOST_CELLS_OF_A_CLUE: usize = 4;

/// Whether a technique needs no proof beside its idea.
pub(super) fn is_simple(technique: Technique) -> bool {
    use Technique::{HiddenQuad, HiddenTriple, NakedQuad, NakedTriple};
    matches!(technique, HiddenTriple | NakedQuad | HiddenQuad)
        || technique <= NakedTriple
        || technique.reach() == Reach::Variants
}

#[derive(Clone, Copy)]
pub(super) struct Namer<'a> {
    pub(super) say: &'a Phrases,
    pub(super) rules: &'a Rules,
    pub(super) size: Size,
    pub(super) symbols: Symbols,
    /// Whether a cell is "row 1, column 4", or else "r1c4". One step keeps to one of the two.
    pub(super) spells_cells_out: bool,
}

impl<'a> Namer<'a> {
    /// Cells are spelled out in the patterns that a beginner meets, unless a clue has many.
    pub(super) fn for_step(
        say: &'a Phrases,
        rules: &'a Rules,
        symbols: Symbols,
        step: &Step,
    ) -> Self {
        let read = step.inferences.iter().flat_map(|it| cells_read(rules, &it.rule));
        let cells =
            read.collect::<CellSet>() | cells_of(&step.premises) | cells_of(&step.eliminations);
        let is_large =
            step.technique.reach() == Reach::Variants && cells.len() > MOST_CELLS_OF_A_CLUE;
        Self {
            spells_cells_out: is_simple(step.technique) && !is_large,
            ..Self::new(say, rules, symbols)
        }
    }

    /// One that names cells the short way.
    pub(super) fn new(say: &'a Phrases, rules: &'a Rules, symbols: Symbols) -> Self {
        Self { say, rules, size: rules.size(), symbols, spells_cells_out: false }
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

    pub(super) fn cells(self, cells: CellSet) -> String {
        match self.spells_cells_out {
            true => self.cells_in_full(cells),
            false => self.all(cells.iter().map(|cell| self.cell(cell))),
        }
    }

    pub(super) fn any_cell(self, cells: CellSet) -> String {
        self.any(cells.iter().map(|cell| self.cell(cell)))
    }

    /// Names some houses in a phrase that points at them. Only rows and columns are numbered on the
    /// board, so a box is "this box".
    pub(super) fn area(self, phrasing: &mut Phrasing, houses: &[&House]) -> String {
        let (lines, others): (Vec<&House>, Vec<&House>) =
            houses.iter().partition(|house| house.is_line());
        let lines = (!lines.is_empty()).then(|| self.houses(&lines));
        let by_kind: Vec<(&str, Vec<()>)> = grouped(others.iter().map(|it| (self.kind_of(it), ())));
        let boxes = by_kind.into_iter().map(|(kind, all)| match all.len() {
            1 => self.say.this_house(kind, self.say.kind_of_house(kind)),
            _ => self.say.these_houses(kind),
        });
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
    pub(super) fn cells_in_full(self, cells: CellSet) -> String {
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
        let mut houses = houses.to_vec();
        houses.sort_by_key(|house| house.index());
        let name_all = |(kind, houses): (&str, Vec<&House>)| {
            let written = houses.iter().map(|house| self.number_of(house).to_string());
            let list = join(written, |a, b| say.list_more(a, b), |a, b| say.numbers_and(a, b));
            match kind {
                "row" => say.rows(houses.len(), list),
                "column" => say.columns(houses.len(), list),
                "box" => say.boxes(houses.len(), list),
                "diagonal" if houses.len() > 1 => say.both_diagonals().to_owned(),
                "diagonal" => say.the_diagonal(self.rule_of(houses[0]).map_or("", Rule::id)),
                _ if houses.len() > 1 => say.numbered(say.kinds_of_named_house(kind), list),
                _ => say.numbered(say.kind_of_house(kind), list),
            }
        };
        let by_kind = grouped(houses.into_iter().map(|house| (self.kind_of(house), house)));
        // A comma would make "row 6, column 3", which reads as a cell.
        by_kind.into_iter().map(name_all).reduce(|a, b| say.list_and(a, b)).unwrap_or_default()
    }

    /// The selector that a message uses for a kind of house.
    pub(super) fn kind_of(self, house: &House) -> &'static str {
        match house.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box if self.rules.has_usual_boxes() => "box",
            HouseKind::Box => "region",
            HouseKind::Extra => match self.rule_of(house) {
                Some(Rule::FallingDiagonal | Rule::RisingDiagonal) => "diagonal",
                Some(Rule::Windoku) => "window",
                Some(Rule::Disjoint) => "group",
                Some(Rule::Cage) => "cage",
                _ => "shaded",
            },
        }
    }

    fn rule_of(self, house: &House) -> Option<Rule> {
        Some(self.rules.clue_of(self.rules.constraint_of(house)?.0)?.rule)
    }

    /// Extra houses are counted among those of their own kind.
    fn number_of(self, house: &House) -> usize {
        let earlier = &self.rules.layout().houses()[..=house.index()];
        match house.kind() {
            HouseKind::Extra => {
                earlier.iter().filter(|it| self.kind_of(it) == self.kind_of(house)).count()
            }
            _ => house.number(),
        }
    }

    /// The house that a proof names.
    pub(super) fn of_id(self, id: HouseId) -> &'a House {
        &self.rules.layout()[id]
    }

    /// The clue by which two candidates clash, unless a cell or a house is reason enough.
    pub(super) fn clue_between(self, one: Candidate, other: Candidate) -> Option<&'a Clue> {
        let (rules, cells) = (self.rules, CellSet::from(one.cell) | other.cell);
        let is_repeat = one.digit == other.digit;
        if rules.clues().is_empty()
            || cells.len() == 1
            || is_repeat && self.house_holding(cells).is_some()
        {
            return None;
        }
        let holds_both = |group: &[Cell]| is_repeat && cells.iter().all(|it| group.contains(&it));
        let group = rules
            .constraints()
            .iter()
            .position(|it| it.primitive.different_cells().is_some_and(holds_both));
        let mut links = rules.links(one.cell).iter();
        let link = links
            .find(|it| it.other == other.cell && !it.partners(one.digit).contains(other.digit));
        rules.clue_of(group.or(link.map(|link| link.rank))?)
    }

    /// The rules by which some candidates strike others, where no house does.
    pub(super) fn rules_between(self, sources: &[Candidate], struck: &[Candidate]) -> Vec<Rule> {
        let pairs = sources.iter().flat_map(|&one| struck.iter().map(move |&other| (one, other)));
        pairs.filter_map(|(one, other)| Some(self.clue_between(one, other)?.rule)).collect()
    }

    /// "a knight's move and a white dot", unless there is none.
    pub(super) fn means(self, mut rules: Vec<Rule>) -> Option<String> {
        rules.sort_unstable();
        let mut phrases = Vec::from_iter(rules.iter().map(|rule| self.say.means(rule.id())));
        phrases.dedup();
        (!phrases.is_empty()).then(|| self.all(phrases))
    }

    /// "the cage at r1c4", or "the rule for neighbours" where it has no place.
    pub(super) fn clue(self, clue: &Clue) -> String {
        match clue.cells.first() {
            Some(&cell) => self.say.clue_at(self.say.clue_noun(clue.rule.id()), self.cell(cell)),
            None => self.say.rule_for_neighbours().to_owned(),
        }
    }

    /// The first house that holds all of these cells.
    pub(super) fn house_holding(self, cells: CellSet) -> Option<&'a House> {
        self.rules.layout().houses_of(cells.first()?).find(|house| cells.is_within(house.set()))
    }

    fn houses_meeting(self, kind: HouseKind, cells: CellSet) -> Vec<&'a House> {
        let houses = self.rules.layout().houses().iter();
        houses.filter(|house| house.kind() == kind && house.set().meets(cells)).collect()
    }
}
