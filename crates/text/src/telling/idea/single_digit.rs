//! Two houses that force a digit to one end or the other of a short chain.

use ninefold_grid::{Cell, CellSet, Digit, House};
use ninefold_proof::{Constraint, Inference, Rule};

use super::{GREEN, Idea, ORANGE, PURPLE};
use crate::telling::statements::{cells_of, struck_by};

/// If the digit is not at the far place of the first house, it is at the near one, which rules out
/// some places of the second house and leaves the rest.
struct Chain<'a> {
    digit: Digit,
    houses: [&'a House; 2],
    far: Cell,
    near: Cell,
    ruled_out: CellSet,
    rest: CellSet,
}

impl<'a> Idea<'a> {
    pub(super) fn turbot_fish(&mut self) -> Option<()> {
        let Chain { digit, houses, far, near, ruled_out, rest } = self.short_chain()?;
        let (say, digit) = (self.say, self.name.digit(digit));
        let joint = self.position.houses_holding(ruled_out | near).next();
        let (houses, joint) = (self.area(&houses), joint.map(|joint| self.houses(&[joint])));
        let inner = self.these(PURPLE, ruled_out | near);
        let ends = self.role(GREEN, self.premises_in(rest | far), say.the_far_ends());
        let sees = self.target_sees(say.both());
        self.write([
            say.two_places_each(houses, &digit),
            joint.map_or_else(
                || say.see_each_other(&inner, &digit),
                |it| say.not_both(&inner, it, &digit),
            ),
            say.so_one_of(ends, &digit, sees),
        ]);
        self.spot(&say.spot_turbot_fish(digit, self.step.technique.name()));
        self.draw_links_of_proof(|_| true);
        Some(())
    }

    pub(super) fn empty_rectangle(&mut self) -> Option<()> {
        let Chain { digit, houses: [line, block], far, near, ruled_out, rest } =
            self.short_chain()?;
        let along = self.position.houses_holding(rest).find(|it| it.kind() == line.kind())?;
        let across = self.position.houses_holding(ruled_out | near).find(|it| it.is_line());
        [along].into_iter().chain(across).for_each(|arm| self.guide(arm.set() & block.set()));
        let (say, name) = (self.say, self.name);
        let cross = self.role(GREEN, self.premises_in(ruled_out | rest), say.this_cross());
        let (block, line) = (self.area(&[block]), self.area(&[line]));
        let (far, near) = (self.these(PURPLE, far.into()), self.these(ORANGE, near.into()));
        let (target, _) = self.target();
        self.write([
            say.fits_only_in(block, name.a_digit(digit), cross),
            say.fits_only_in(line, name.a_digit(digit), say.list_or(far, &near)),
            say.empty_rectangle_why(name.a_digit(digit), target, near),
        ]);
        self.spot(&say.spot_empty_rectangle(name.digit(digit)));
        self.draw_links_of_proof(|_| true);
        Some(())
    }

    fn short_chain(&self) -> Option<Chain<'a>> {
        let Rule::Either(start, links) = self.first_rule()? else { return None };
        let house_of = |link: &Inference| match link.rule {
            Rule::OneOf(Constraint::Places(house, _)) => Some(self.name.of_id(house)),
            _ => None,
        };
        let (&[start], [first, second]) = (&start[..], &links[..]) else { return None };
        let (digit, houses) = (start.digit, [house_of(first)?, house_of(second)?]);
        let [ends, places] = houses.map(|house| self.position.places(digit, house));
        let ruled_out = cells_of(&struck_by(&first.facts)) & places;
        Some(Chain {
            digit,
            houses,
            far: start.cell,
            near: (ends - start.cell).only()?,
            ruled_out,
            rest: places - ruled_out,
        })
    }
}
