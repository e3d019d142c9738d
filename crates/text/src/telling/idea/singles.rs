//! Singles, with the digits on the board that force them.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House};
use ninefold_logic::Technique;
use ninefold_plan::Single;
use ninefold_proof::{Candidate, Constraint};
use ninefold_rules::{Clue, Primitive};

use super::{GREEN, Idea, Look, Mention};
use crate::telling::statements::digits_of;

/// So many digits, struck by earlier steps, are not listed.
const MANY_DIGITS: usize = 4;

impl<'a> Idea<'a> {
    pub(super) fn single(&mut self) -> Option<()> {
        let Single { constraint, candidate } = Single::of(self.step)?;
        let (say, digit) = (self.say, self.name.digit(candidate.digit));
        match constraint {
            Constraint::Places(house, _) if self.step.technique == Technique::FullHouse => {
                let house = self.area(&[self.name.of_id(house)]);
                self.spot(&say.spot_full_house(&digit));
                self.write([say.full_house(house), say.full_house_why(digit)]);
            }
            Constraint::Places(house, _) => self.hidden_single(self.name.of_id(house), candidate),
            Constraint::Cell(_) => self.naked_single(candidate),
        }
        Some(())
    }

    fn hidden_single(&mut self, house: &House, Candidate { cell, digit }: Candidate) {
        let (say, name, position) = (self.say, self.name, self.position);
        let others = (house.set() & position.open_cells()) - cell;
        let (mut unblocked, mut blockers) = (others, Vec::new());
        // The digit that blocks the most comes first, so that few are needed.
        while let Some(blocker) = (self.holding(digit).iter())
            .filter(|&it| position.peers(it).meets(unblocked))
            .max_by_key(|&it| (position.peers(it) & unblocked).len())
        {
            let blocked = position.peers(blocker) & unblocked;
            for line in position.layout().houses_of(blocker).filter(|it| it.is_line()) {
                self.guide((line.set() & blocked) | blocker);
            }
            let struck = Vec::from_iter(blocked.iter().map(|cell| Candidate::new(cell, digit)));
            self.means.extend(name.rules_between(&[Candidate::new(blocker, digit)], &struck));
            unblocked -= blocked;
            blockers.push(Candidate::new(blocker, digit));
        }
        self.drawing.barred = others;
        self.spot(&say.spot_hidden_single(name.digit(digit)));
        let needs = say.hidden_single(self.area(&[house]), name.a_digit(digit));
        self.write([needs]);
        if !blockers.is_empty() {
            let (count, mention) = (blockers.len(), self.mark(GREEN, blockers));
            let named = say.digit_at_cells(
                count,
                name.digit(digit),
                name.cells(mention.cells.iter().collect()),
            );
            let blockers = self.point(mention, say.these_digits(count, name.digit(digit)), named);
            let blocked = match unblocked.is_empty() {
                true => say.all_other_cells(others.len()),
                false => say.some_other_cells((others - unblocked).len()),
            };
            self.write([say.blocks(blockers, count, blocked)]);
        }
        let is_barred =
            |&cell: &Cell| self.limit_on(cell).is_some_and(|(_, digits)| !digits.contains(digit));
        let limited: CellSet = unblocked.iter().filter(is_barred).collect();
        if let Some((clue, _)) = limited.first().and_then(|cell| self.limit_on(cell)) {
            let mention = Mention { look: Look::Area, cells: limited };
            let cells = self.point(mention, say.these_cells(limited.len()), name.cells(limited));
            self.write([say.limited(cells, limited.len(), clue.rule.id(), name.digit(digit))]);
            unblocked -= limited;
        }
        if !unblocked.is_empty() {
            let mention = Mention { look: Look::Area, cells: unblocked };
            let cells =
                self.point(mention, say.these_cells(unblocked.len()), name.cells(unblocked));
            self.write([say.ruled_out_before(name.digit(digit), cells)]);
        }
    }

    fn naked_single(&mut self, Candidate { cell, digit }: Candidate) {
        let (say, name, position) = (self.say, self.name, self.position);
        let limit = self.limit_on(cell);
        let (mut unseen, mut witnesses) =
            (limit.map_or(name.size.digits(), |it| it.1) - digit, Vec::new());
        // The house that rules out the most comes first, so that the witnesses lie together.
        let seen_in = |house: &House, among: DigitSet| position.digits().digits_in(house) & among;
        let mut houses = Vec::new();
        while let Some(house) = (position.layout().houses_of(cell))
            .filter(|it| !seen_in(it, unseen).is_empty())
            .max_by_key(|it| seen_in(it, unseen).len())
        {
            let filled = |&cell: &Cell| Some(Candidate::new(cell, position.digits()[cell]?));
            witnesses.extend(
                house.cells().iter().filter_map(filled).filter(|it| unseen.contains(it.digit)),
            );
            unseen -= seen_in(house, unseen);
            self.drawing.shaded |= house.set();
            houses.push(house);
        }
        self.spot(&say.spot_naked_single(name.digit(digit)));
        if let Some((clue, digits)) = limit {
            self.write([say.limited_to(clue.rule.id(), name.any_digit(digits))]);
        }
        if !witnesses.is_empty() {
            let seen = name.digits(digits_of(&witnesses));
            let mention = self.mark(GREEN, witnesses);
            houses.sort_by_key(|house| house.index());
            let kinds = name.all(houses.iter().map(|house| say.kind_of_house(name.kind_of(house))));
            let seen = self.point(mention, &seen, &seen);
            self.write([say.naked_single(kinds, houses.len(), seen)]);
        }
        let mut others = Vec::new();
        for &peer in position.layout().peers(cell) {
            if let Some(held) = position.digits()[peer].filter(|&it| unseen.contains(it)) {
                others.push(Candidate::new(peer, held));
                unseen -= held;
            }
        }
        let struck = Vec::from_iter(others.iter().map(|it| Candidate::new(cell, it.digit)));
        if let Some(means) = name.means(name.rules_between(&others, &struck)) {
            let count = others.len();
            let (seen, mention) = (name.digits(digits_of(&others)), self.mark(GREEN, others));
            let seen = self.point(mention, &seen, &seen);
            self.write([say.sees_by(seen, count, means)]);
        }
        self.write([match unseen.len() {
            0 => say.no_other_digit().to_owned(),
            MANY_DIGITS.. => say.rest_ruled_out_before().to_owned(),
            count => say.digits_ruled_out_before(name.digits(unseen), count),
        }]);
    }

    /// The clue that is about this cell alone, and the digits that it allows.
    fn limit_on(&self, cell: Cell) -> Option<(&'a Clue, DigitSet)> {
        let rules = self.name.rules;
        rules.constraints().iter().enumerate().find_map(|(rank, it)| match it.primitive {
            Primitive::Only(own, digits) if own == cell => Some((rules.clue_of(rank)?, digits)),
            _ => None,
        })
    }

    fn holding(&self, digit: Digit) -> CellSet {
        self.position
            .digits()
            .filled()
            .filter(|&(_, held)| held == digit)
            .map(|(cell, _)| cell)
            .collect()
    }
}
