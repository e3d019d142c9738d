//! Cells that a dot, a sign or a line ties together.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet};
use ninefold_logic::demand::{Extreme, cells_read};
use ninefold_proof::Candidate;
use ninefold_rules::{Link, Rule as ClueRule};

use super::{GREEN, Idea};
use crate::telling::lists::grouped;
use crate::telling::statements::digits_of;

impl<'a> Idea<'a> {
    pub(super) fn known_neighbour(&mut self) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let known = (cells_read(name.rules, self.first_rule()?) - position.open_cells()).only()?;
        let (digit, link) = (position.digits()[known]?, self.links_of(known).next()?);
        self.state_clue(link.rank)?;
        let mention = self.mark(GREEN, vec![Candidate::new(known, digit)]);
        let named = say.digit_at_cells(1, name.digit(digit), name.cell(known));
        let (this, (target, _)) =
            (self.point(mention, say.these_digits(1, name.digit(digit)), named), self.target());
        let allowed = link.partners(digit);
        let forbidden = name.size.digits() - allowed;
        self.write([match () {
            () if allowed == digit.into() => say.matches_known(target, this),
            () if self.step.placements.is_empty() && forbidden.len() < allowed.len() => {
                say.known_keeps_out(this, name.digits(forbidden), target)
            }
            () => say.known_leaves(this, name.any_digit(allowed)),
        }]);
        let gone = allowed - digits_of(&self.step.placements);
        if !self.step.placements.is_empty() && !gone.is_empty() {
            self.write([say.cannot_go_there(name.digits(gone), gone.len())]);
        }
        Some(())
    }

    pub(super) fn linked_cells(&mut self) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let cell = self.concluded().first()?;
        let (link, struck) = (self.links_of(cell).next()?, digits_of(&self.struck()));
        self.state_clue(link.rank)?;
        let is_peer = position.layout().are_peers(cell, link.other);
        let partners_of = |digit: Digit| {
            link.partners(digit) - if is_peer { digit.into() } else { DigitSet::EMPTY }
        };
        let partners: DigitSet = struck.iter().flat_map(partners_of).collect();
        let (options, rule) =
            (position.candidates(link.other), name.rules.clue_of(link.rank)?.rule);
        let is_ordered =
            matches!(rule, ClueRule::GreaterThan | ClueRule::Maximum | ClueRule::Minimum);
        if partners.is_empty() && !is_ordered {
            self.mark(GREEN, self.contents(CellSet::from(cell) | link.other));
            self.write([say.has_no_partner(name.any_digit(struck))]);
            return Some(());
        }
        if self.concluded().len() > 1 || !(partners & options).is_empty() {
            self.no_way();
            return Some(());
        }
        let (other, (target, _)) =
            (self.called(GREEN, link.other.into(), say.the_other_cell()), self.target());
        let lowest = name.size.digits().first()?;
        let extreme = if link.partners(lowest).is_empty() { Extreme::Least } else { Extreme::Most };
        let (limit, is_least) =
            (i32::from(extreme.of(options)?.value()), extreme == Extreme::Least);
        self.write([match () {
            () if is_ordered && is_least => say.therefore(
                say.is(other, say.at_least(limit)),
                say.is(target, say.at_least(limit + 1)),
            ),
            () if is_ordered => say.therefore(
                say.is(other, say.at_most(limit)),
                say.is(target, say.at_most(limit - 1)),
            ),
            () if partners.len() <= options.len() => {
                say.would_need(name.any_digit(struck), target, other, 1, name.any_digit(partners))
            }
            () => {
                say.goes_with_none(other, name.any_digit(options), name.any_digit(struck), target)
            }
        }]);
        Some(())
    }

    pub(super) fn two_neighbours(&mut self) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let links = Vec::from_iter(self.links_of(self.concluded().only()?));
        let others: CellSet = links.iter().map(|link| link.other).collect();
        self.state_clue(links.first()?.rank)?;
        let mut rules = Vec::from_iter(
            links.iter().filter_map(|it| name.rules.clue_of(it.rank)).map(|it| self.rule_text(it)),
        );
        rules.dedup();
        let all = rules.into_iter().reduce(|first, next| say.sentences(first, next))?;
        self.sentences = vec![self.phrasing.sentence(&all)];
        let partners = |digit: Digit| -> DigitSet {
            links.iter().flat_map(|it| it.partners(digit) & position.candidates(it.other)).collect()
        };
        let cases: Vec<(DigitSet, DigitSet)> =
            grouped(digits_of(&self.struck()).iter().map(|it| (partners(it), it)));
        let (these, (target, _)) = (self.these_cells(GREEN, others), self.target());
        self.write([say.neighbours_differ(these, say.number(others.len()))]);
        if cases.iter().any(|(partners, _)| partners.len() >= others.len()) {
            self.no_way();
            return Some(());
        }
        let case = |(partners, digits): (DigitSet, DigitSet)| {
            say.would_have_only(name.any_digit(digits), partners.len(), name.digits(partners))
        };
        self.write([say.in_this_cell(target, name.groups(cases.into_iter().map(case)))]);
        Some(())
    }

    /// Those of a cell that the proof names.
    fn links_of(&self, cell: Cell) -> impl Iterator<Item = &'a Link> + use<'a> {
        let ranks = self.ranks().unwrap_or_default();
        self.name.rules.links(cell).iter().filter(|link| ranks.contains(&link.rank))
    }
}
