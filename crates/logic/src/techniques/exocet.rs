//! The Junior Exocet: whichever two digits fill two *base* cells must also fill two *targets*.
//!
//! The base cells share a box and a line, and have three or four digits between them. Three *cross
//! lines* run across their band: one through the third cell of that box and line, and one through
//! a target in each other box. A digit in the base needs a place on all three. Outside the band,
//! two houses cover all of its places on them, so one lies inside, where only the targets are left.
//!
//! The two digits of the base thus take both targets, which lose every digit that the base lacks.

use ninefold_grid::{Cell, Digit, DigitSet, House, HouseKind, SmallCellSet};

use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Fact, Inference, Rule, SmallPosition};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    // A digit already written on a cross line counts as one of its places.
    let mut holders: Vec<SmallCellSet> =
        position.size().digits().iter().map(|digit| position.cells_with(digit)).collect();
    position.digits().filled().for_each(|(cell, digit)| holders[digit.index()] |= cell);
    for line in position.houses().filter(|house| house.is_line()) {
        finder.proceed()?;
        let boxes = || {
            position
                .houses_of_kind(HouseKind::Box)
                .filter(|block| block.small_set().meets(line.small_set()))
        };
        let band = boxes().fold(SmallCellSet::EMPTY, |band, block| band | block.small_set());
        for block in boxes() {
            let segment = block.small_set() & line.small_set();
            for spare in segment {
                let cells: Vec<Cell> = (segment - spare).iter().collect();
                let [one, other] = cells[..] else { continue };
                let digits = position.candidates(one) | position.candidates(other);
                let is_undecided = |&cell: &Cell| position.candidates(cell).len() > 1;
                if matches!(digits.len(), 3 | 4) && cells.iter().all(is_undecided) {
                    let (cells, holders) = ([one, other], &holders[..]);
                    Base { position, holders, cells, digits, spare, line, block, band }
                        .search(finder);
                }
            }
        }
    }
    Ok(())
}

struct Base<'a> {
    position: &'a SmallPosition,
    /// For each digit, the cells that hold it or may.
    holders: &'a [SmallCellSet],
    cells: [Cell; 2],
    digits: DigitSet,
    /// The third cell of the line in the box.
    spare: Cell,
    line: &'a House,
    block: &'a House,
    band: SmallCellSet,
}

impl<'a> Base<'a> {
    fn search(&self, finder: &mut Finder<'_>) {
        let targets = self.targets();
        for (at, &one) in targets.iter().enumerate() {
            for &other in &targets[at + 1..] {
                if let Some(exocet) = self.aimed_at([one, other]) {
                    exocet.offer(finder);
                }
            }
        }
    }

    /// The cells of the band that are, out of the base's sight, the only room for its digits on
    /// their cross lines.
    fn targets(&self) -> Vec<Cell> {
        let room = self
            .digits
            .iter()
            .fold(SmallCellSet::EMPTY, |room, digit| room | self.holders[digit.index()]);
        let unseen = room & (self.band - self.line.small_set() - self.block.small_set());
        let is_target = |&cell: &Cell| {
            self.position.digits()[cell].is_none()
                && self.cross_line(cell).is_some_and(|line| (line.small_set() & unseen).len() == 1)
        };
        unseen.iter().filter(is_target).collect()
    }

    fn cross_line(&self, cell: Cell) -> Option<&'a House> {
        self.position.layout().houses_of(cell).find(|house| !house.small_set().is_within(self.band))
    }

    fn aimed_at(&self, [one, other]: [Cell; 2]) -> Option<Exocet<'_>> {
        let targets = SmallCellSet::from(one) | other;
        if self.position.houses_holding(targets).any(|house| house.kind() == HouseKind::Box) {
            return None;
        }
        let lines = [self.cross_line(self.spare)?, self.cross_line(one)?, self.cross_line(other)?];
        let crossed =
            lines.iter().fold(SmallCellSet::EMPTY, |cells, line| cells | line.small_set());
        let cover = |digit: Digit| {
            let outside = self.holders[digit.index()] & (crossed - self.band);
            Some((digit, covering(self.position, outside, 2)?))
        };
        let covers = self.digits.iter().map(cover).collect::<Option<_>>()?;
        Some(Exocet { base: self, targets, lines, crossed, covers })
    }
}

/// At most this many houses that hold all of these cells between them.
fn covering(position: &SmallPosition, cells: SmallCellSet, most: usize) -> Option<Vec<&House>> {
    let Some(cell) = cells.first() else { return Some(Vec::new()) };
    let rest = most.checked_sub(1)?;
    position.layout().houses_of(cell).find_map(|house| {
        let mut houses = covering(position, cells - house.small_set(), rest)?;
        houses.insert(0, house);
        Some(houses)
    })
}

struct Exocet<'a> {
    base: &'a Base<'a>,
    targets: SmallCellSet,
    lines: [&'a House; 3],
    /// The cells of those lines.
    crossed: SmallCellSet,
    /// For each base digit, the houses that cover its places on the lines outside the band.
    covers: Vec<(Digit, Vec<&'a House>)>,
}

impl Exocet<'_> {
    fn offer(&self, finder: &mut Finder<'_>) {
        let &Base { position, cells: [first, second], digits, .. } = self.base;
        if self.struck().next().is_none() {
            return;
        }
        let proof = self.by_cases(first, position.candidates(first), second.into(), |one| {
            self.by_cases(second, position.candidates(second) - one, SmallCellSet::EMPTY, |other| {
                self.counting(DigitSet::from(one) | other)
            })
        });
        finder.offer(position.candidates_in(self.crossed | first | second, digits), vec![proof]);
    }

    /// Tries each digit in a base cell. It leaves the cross lines in sight and the base cells
    /// `to_come`, and the proof goes on.
    fn by_cases(
        &self,
        cell: Cell,
        digits: DigitSet,
        to_come: SmallCellSet,
        go_on: impl Fn(Digit) -> Inference,
    ) -> Inference {
        let position = self.base.position;
        let seen = (self.crossed | to_come) & position.peers(cell);
        let case = |digit: Digit| {
            let rule = Rule::OneOf(Constraint::Cell(cell));
            let mut parts =
                vec![Inference::striking(rule, position.candidates_in(seen, digit)), go_on(digit)];
            parts.retain(|part| !part.facts.is_empty());
            (Fact::On(Candidate::new(cell, digit)), parts)
        };
        Inference::striking(Rule::Cases(digits.iter().map(case).collect()), self.struck())
    }

    /// Two digits need six places on the cross lines, and only the targets make up that number.
    fn counting(&self, pair: DigitSet) -> Inference {
        let (mut bases, mut covers) = (Vec::new(), Vec::new());
        for (digit, houses) in self.covers.iter().filter(|(digit, _)| pair.contains(*digit)) {
            // A cross line that serves as a cover would stand on both sides of the count.
            let places = |house: &&House| Constraint::Places(house.id(), *digit);
            bases.extend(self.lines.iter().filter(|line| !houses.contains(line)).map(places));
            covers.extend(houses.iter().filter(|house| !self.lines.contains(house)).map(places));
        }
        covers.extend(self.targets.iter().map(Constraint::Cell));
        Inference::striking(Rule::Cover { bases, covers }, self.struck())
    }

    fn struck(&self) -> impl Iterator<Item = Candidate> {
        let position = self.base.position;
        position.candidates_in(self.targets, position.size().digits() - self.base.digits)
    }
}
