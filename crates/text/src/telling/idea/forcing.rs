//! Forcing chains, which are told by where they start and how they end.

use ninefold_proof::{Candidate, Constraint, Fact, Reason, Why};

use super::{BLUE, GREEN, Idea, Look, Mention};
use crate::telling::statements::digits_of;

impl Idea<'_> {
    pub(super) fn every_case(&mut self) -> Option<()> {
        let Reason { before, why: Why::Cases(Some(constraint), cases), .. } =
            self.reasons.first()?
        else {
            return None;
        };
        let (say, name, members) = (self.say, self.name, before.members(*constraint));
        let (digits, these) = (digits_of(&members), self.these_of(GREEN, members));
        let (opening, spotting) = match *constraint {
            Constraint::Cell(_) => (
                say.can_only_be(these, name.any_digit(digits)),
                say.spot_cell_forcing(name.digits(digits)),
            ),
            Constraint::Places(house, digit) => (
                say.fits_only_in(self.area(&[name.of_id(house)]), name.a_digit(digit), these),
                say.spot_house_forcing(name.digit(digit)),
            ),
        };
        let (chains, (target, _)) =
            (self.unlisted(BLUE, self.unmarked(), say.a_chain()), self.target());
        let ending = match self.step.conclusions().next()? {
            Fact::On(placed) => say.every_chain_places(name.digit(placed.digit), target),
            _ => say.every_chain_strikes(name.digit(self.struck_digit()?), target),
        };
        self.write([opening, say.each_starts(say.number(cases.len()), chains), ending]);
        self.draw_links_of_proof(|_| true);
        self.spot(&spotting);
        Some(())
    }

    pub(super) fn contradiction(&mut self) -> Option<()> {
        let Why::Suppose(branch) = &self.reasons.first()?.why else { return None };
        let [Fact::On(Candidate { digit, .. })] = branch.supposed[..] else { return None };
        let (say, name, (target, _)) = (self.say, self.name, self.target());
        let chain = self.unlisted(BLUE, self.unmarked(), say.a_chain_of_moves());
        let is_the_end = |it: &&Reason<'_>| {
            it.emptied.is_some()
                || it.facts.contains(&Fact::Contradiction)
                || it.why.is_impossible()
        };
        let ending = match branch.reasons.iter().find(is_the_end).map(|it| (&it.why, it.emptied)) {
            Some((&Why::OneOf(Constraint::Places(house, lost), ref left), _))
                if left.is_empty() =>
            {
                say.ends_with_no_place(self.area(&[name.of_id(house)]), name.a_digit(lost))
            }
            Some((_, Some(cell)) | (&Why::OneOf(Constraint::Cell(cell), _), None)) => {
                self.drawing.shaded |= cell;
                let mention = Mention { look: Look::Area, cells: cell.into() };
                say.ends_with_no_digit(self.point(mention, say.these_cells(1), name.cell(cell)))
            }
            Some((&Why::Primitives(&[rank, ..]), _)) => say.ends_with_no_way(self.clue(rank)?),
            Some((&Why::Total(parts), _)) => {
                say.ends_with_no_total(self.area(&name.houses_added(parts)))
            }
            _ => say.ends_in_contradiction().to_owned(),
        };
        self.write([say.suppose_it_is(target, name.digit(digit)), say.that_forces(chain), ending]);
        self.draw_links_of_proof(|_| true);
        self.spot(&say.spot_contradiction(name.digit(digit), self.step.technique.name()));
        Some(())
    }
}
