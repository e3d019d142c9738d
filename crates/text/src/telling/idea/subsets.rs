//! Locked candidates and subsets: what some cells of a house keep to themselves.

use ninefold_grid::House;
use ninefold_logic::Technique;
use ninefold_proof::{Constraint, Rule};

use super::{GREEN, Idea};
use crate::telling::statements::{as_cells, cells_of};

impl Idea<'_> {
    pub(super) fn locked_candidates(&mut self) -> Option<()> {
        let &Rule::OneOf(Constraint::Places(house, digit)) = self.first_rule()? else {
            return None;
        };
        let house = self.name.of_id(house);
        let (say, name, places) = (self.say, self.name, self.position.places(digit, house));
        let other =
            self.position.houses_holding(places | cells_of(&self.step.eliminations)).next()?;
        let is_pointing = self.step.technique == Technique::Pointing;
        self.guide(if is_pointing { other } else { house }.set());
        let (house, cells, other) =
            (self.houses(&[house]), self.these(GREEN, places), self.houses(&[other]));
        self.write([
            say.fits_only_in(house, name.a_digit(digit), cells),
            say.locked_why(places.len(), other, name.digit(digit)),
        ]);
        self.spot(&if is_pointing {
            say.spot_pointing(name.digit(digit))
        } else {
            say.spot_claiming(name.digit(digit))
        });
        Some(())
    }

    pub(super) fn naked_subset(&mut self) -> Option<()> {
        let Rule::Cover { bases, covers } = self.first_rule()? else { return None };
        let (cells, (_, digits)) = (as_cells(bases)?, self.name.as_places(covers)?);
        let (say, name, losers) = (self.say, self.name, cells_of(&self.step.eliminations));
        let houses: Vec<&House> =
            self.position.houses_holding(cells).filter(|it| it.set().meets(losers)).collect();
        let (these, houses) = (self.these(GREEN, cells), self.area(&houses));
        self.write([
            say.can_only_be(these, name.any_digit(digits)),
            say.naked_subset_why(cells.len(), houses),
        ]);
        let (count, digits) = (say.number(cells.len()), name.digits(digits));
        self.spot(&match self.step.technique {
            Technique::LockedPair | Technique::LockedTriple => {
                say.spot_locked_subset(count, digits)
            }
            _ => say.spot_naked_subset(count, digits),
        });
        Some(())
    }

    pub(super) fn hidden_subset(&mut self) -> Option<()> {
        let Rule::Cover { bases, covers } = self.first_rule()? else { return None };
        let ((houses, digits), cells) = (self.name.as_places(bases)?, as_cells(covers)?);
        let (say, count, digits) =
            (self.say, self.say.number(cells.len()), self.name.digits(digits));
        let (house, these) = (self.area(&houses), self.these(GREEN, cells));
        self.write([say.hidden_subset(house, &digits, these), say.hidden_subset_why(&count)]);
        self.spot(&say.spot_hidden_subset(count, digits));
        Some(())
    }
}
