//! Patterns made of sets of cells.

use ninefold_grid::{CellSet, Digit, DigitSet, House, HouseKind};
use ninefold_logic::Technique;
use ninefold_proof::{Constraint, Inference, Remaining, Rule};

use super::{Badge, GREEN, Idea, ORANGE, PURPLE, cell_tried, cells_counted};
use crate::telling::statements::{digits_of, struck_by};

impl Idea<'_> {
    pub(super) fn linked_sets(&mut self) -> Option<()> {
        let Rule::Either(_, links) = self.first_rule()? else { return self.doubly_linked_sets() };
        let passage = |link: &Inference| {
            Some((cells_counted(&link.rule)?, struck_by(&link.facts).first()?.digit))
        };
        let mut sets: Vec<(CellSet, Digit)> = links.iter().map(passage).collect::<Option<_>>()?;
        sets.dedup();
        let [(first, linking), ref middle @ .., (last, shared)] = sets[..] else { return None };
        let (say, name, shared) = (self.say, self.name, self.name.digit(shared));
        let (first, last) = (self.set(GREEN, first, 0), self.set(PURPLE, last, 1));
        if middle.is_empty() {
            self.write([say.two_sets(first, last), say.sets_cannot_both_hold(name.digit(linking))]);
        } else {
            let between = self.these(ORANGE, middle.iter().flat_map(|&(cells, _)| cells).collect());
            let digits =
                name.all(sets[..sets.len() - 1].iter().map(|&(_, digit)| name.digit(digit)));
            self.write([say.chain_of_sets(first, between, last), say.sets_pass_it_on(digits)]);
        }
        let sees = self.target_sees(&say.every_digit_in_both(&shared));
        self.write([say.one_set_holds(middle.len(), &shared, sees)]);
        self.draw_links_of_proof(|link| !link.is_strong);
        self.spot(&match self.step.technique {
            Technique::WxyzWing => {
                say.spot_wxyz_wing(name.digits(digits_of(&self.step.premises)), shared)
            }
            _ => say.spot_sets(say.number(sets.len()), name.digit(linking), shared),
        });
        Some(())
    }

    /// The proof counts all the cells together, so the two sets have to be found again.
    fn doubly_linked_sets(&mut self) -> Option<()> {
        let (say, name, position, cells) =
            (self.say, self.name, self.position, cells_counted(self.first_rule()?)?);
        let digits_in = |set: CellSet| digits_of(&self.premises_in(set));
        let is_almost_locked = |set: CellSet| {
            name.house_holding(set).is_some() && digits_in(set).len() == set.len() + 1
        };
        let linking = |set: CellSet| -> DigitSet {
            let is_link =
                |&digit: &Digit| name.house_holding(position.cells_with(digit) & cells).is_some();
            (digits_in(set) & digits_in(cells - set)).iter().filter(is_link).collect()
        };
        let mut choices = position.houses().flat_map(|house| subsets(house.set() & cells));
        let one = choices.find(|&set| {
            is_almost_locked(set) && is_almost_locked(cells - set) && linking(set).len() == 2
        })?;
        let linking = name.digits(linking(one));
        let (first, second) = (self.set(GREEN, one, 0), self.set(PURPLE, cells - one, 1));
        let (crossed_out, _) = self.crossed_out();
        self.write([
            say.two_sets(first, second),
            say.sets_linked_twice(&linking),
            say.no_room_for(crossed_out),
        ]);
        self.spot(&say.spot_doubly_linked_sets(linking));
        Some(())
    }

    /// "this set". One of a single cell would hardly be known for a set without the word.
    fn set(&mut self, badge: Badge, cells: CellSet, rank: usize) -> String {
        let mention = self.mark(badge, self.premises_in(cells));
        self.point(mention, self.say.this_set(rank), self.say.set_of(self.name.cells(cells)))
    }

    pub(super) fn blossom(&mut self) -> Option<()> {
        let stem = cell_tried(self.first_rule()?)?;
        let (say, name, digits) = (self.say, self.name, self.position.candidates(stem));
        let (at_stem, digit) = (self.these(GREEN, stem.into()), name.digit(self.struck_digit()?));
        let petals = self.these(PURPLE, self.cells() - stem);
        let sees = self.target_sees(&say.every_digit_in_those(&digit));
        self.write([
            say.can_only_be(at_stem, name.any_digit(digits)),
            say.blossom_why(petals, &digit),
            say.statement(sees),
        ]);
        self.draw_links_of_proof(|link| !link.is_strong);
        self.spot(&say.spot_blossom(name.digits(digits), digit));
        Some(())
    }

    pub(super) fn sue_de_coq(&mut self) -> Option<()> {
        let Rule::Cover { covers, .. } = self.first_rule()? else { return None };
        let (say, name, position, cells) = (self.say, self.name, self.position, self.cells());
        let lines = || position.houses().filter(|house| house.is_line());
        let (line, block) = (position.houses_of_kind(HouseKind::Box))
            .flat_map(|block| lines().map(move |line| (line, block)))
            .filter(|(line, block)| cells.is_within(line.set() | block.set()))
            .max_by_key(|(line, block)| (cells & line.set() & block.set()).len())?;
        let supplied_by = |wanted: &House| -> DigitSet {
            let digit = |cover: &Constraint| match *cover {
                Constraint::Places(house, digit) if house == wanted.id() => Some(digit),
                _ => None,
            };
            covers.iter().filter_map(digit).collect()
        };
        let (by_line, by_box) = (supplied_by(line), supplied_by(block));
        if by_line.len() + by_box.len() != cells.len() {
            return None;
        }
        let crossing = line.set() & block.set() & cells;
        let core = name.digits(digits_of(&self.premises_in(crossing)));
        let parts =
            [(GREEN, crossing), (PURPLE, cells - block.set()), (ORANGE, cells - line.set())];
        let parts = name.all(parts.map(|(badge, cells)| self.these(badge, cells)));
        let (line, block, count) =
            (self.area(&[line]), self.area(&[block]), say.number(cells.len()));
        let (crossed_out, _) = self.crossed_out();
        self.write([
            say.need_digits(parts, &count),
            say.line_and_box_supply(count, name.digits(by_line), line, name.digits(by_box), block),
            say.all_used_up(crossed_out),
        ]);
        self.spot(&say.spot_sue_de_coq(core));
        Some(())
    }

    /// A locked set over many houses: each candidate is counted in its row, its column or its box.
    pub(super) fn counted_digits(&mut self) -> Option<()> {
        let Rule::Cover { covers, .. } = self.first_rule()? else { return None };
        let (say, position, left) = (self.say, self.position, Remaining::of(self.position));
        let (mut uncounted, mut supplies) = (self.step.premises.clone(), Vec::new());
        for (kind, badge, word) in [
            (HouseKind::Row, GREEN, "row"),
            (HouseKind::Column, PURPLE, "column"),
            (HouseKind::Box, ORANGE, "box"),
        ] {
            let mut rooms = covers.clone();
            rooms.retain(
                |room| matches!(room, Constraint::Places(house, _) if position.house(*house).kind() == kind),
            );
            let counted = left.members_of_all(&rooms);
            let members = uncounted.extract_if(.., |it| counted.contains(it)).collect();
            if !rooms.is_empty() {
                supplies.push(self.unlisted(
                    badge,
                    members,
                    &say.supplied_by(rooms.len(), say.kinds_of_house(word)),
                ));
            }
        }
        let (count, (crossed_out, _)) = (self.cells().len(), self.crossed_out());
        self.write([
            say.pattern_needs(count),
            say.houses_supply(count, self.name.all(supplies)),
            say.all_used_up(crossed_out),
        ]);
        let digits = self.name.digits(digits_of(&self.step.eliminations));
        self.spot(&if self.step.technique == Technique::SkLoop {
            say.spot_sk_loop(digits)
        } else {
            say.spot_msls(digits)
        });
        Some(())
    }
}

fn subsets(cells: CellSet) -> Vec<CellSet> {
    cells.iter().fold(vec![CellSet::EMPTY], |sets, cell| {
        sets.into_iter().flat_map(|set| [set, set | cell]).collect()
    })
}
