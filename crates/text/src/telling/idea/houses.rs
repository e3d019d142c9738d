//! What the houses of a variant show: common peers, and a jigsaw's leftovers.

use ninefold_grid::{CellSet, House};
use ninefold_proof::{Constraint, Rule};

use super::{GREEN, Idea, Look, Mention, PURPLE};
use crate::telling::statements::digits_of;

impl Idea<'_> {
    pub(super) fn common_peers(&mut self) -> Option<()> {
        let &Rule::OneOf(Constraint::Places(house, digit)) = self.first_rule()? else {
            return None;
        };
        let (say, name, house) = (self.say, self.name, self.name.of_id(house));
        let places = self.position.places(digit, house);
        let (house, these) = (self.area(&[house]), self.these(GREEN, places));
        let why = match digits_of(&self.step.eliminations).only() == Some(digit) {
            true => say.statement(self.target_sees(if places.len() == 2 {
                say.both()
            } else {
                say.them_all()
            })),
            false => say.whichever_rules_out(self.crossed_out().0),
        };
        self.write([say.fits_only_in(house, name.a_digit(digit), these), why]);
        Some(())
    }

    pub(super) fn leftovers(&mut self) -> Option<()> {
        let Rule::Cover { bases, covers } = self.first_rule()? else { return None };
        let (say, name, position) = (self.say, self.name, self.position);
        let (mut lines, mut regions) = (name.as_places(bases)?.0, name.as_places(covers)?.0);
        let cells_of =
            |houses: &[&House]| -> CellSet { houses.iter().flat_map(|it| it.set()).collect() };
        let (fewer, more) =
            (cells_of(&lines) - cells_of(&regions), cells_of(&regions) - cells_of(&lines));
        let [mut inner, mut outer] = [fewer, more];
        let is_turned = !lines.first()?.is_line();
        if is_turned {
            (lines, regions, inner, outer) = (regions, lines, outer, inner);
        }
        let (count, lines) = (lines.len(), self.area(&lines));
        let regions = name.area(&mut self.phrasing, &regions);
        self.look_at(&say.list_and(&lines, &regions));
        let roles = [say.leftovers_of("lines"), say.leftovers_of("regions")];
        let (first, second) =
            (self.called(GREEN, inner, &roles[0]), self.called(PURPLE, outer, &roles[1]));
        self.write([say.same_digits(&lines, count, regions), say.leftovers_match(first, second)]);
        let mut sides =
            [(GREEN, inner, &roles[0]), (PURPLE, outer, &roles[1])].map(|(badge, cells, role)| {
                self.point(Mention { look: Look::Part(badge), cells }, role, role)
            });
        sides.rotate_left(usize::from(is_turned));
        let digits = digits_of(&self.step.placements) | digits_of(&self.step.eliminations);
        let sentence = if fewer.iter().all(|cell| (position.options(cell) & digits).is_empty()) {
            say.leftovers_lack(&sides[0], name.any_digit(digits), &sides[1])
        } else if self.step.placements.is_empty() {
            let sees = self.target_sees(&say.every_place_there(name.digits(digits)));
            say.leftovers_need(&sides[1], name.digits(digits), &sides[0], sees)
        } else {
            say.leftovers_need(
                &sides[1],
                name.digits(digits),
                &sides[0],
                say.only_place_is(self.target().0),
            )
        };
        self.write([sentence]);
        Some(())
    }
}
