//! A few cells with few candidates that trap a digit between them.

use ninefold_grid::CellSet;
use ninefold_proof::{Candidate, Constraint, Rule};

use super::{GREEN, Idea, ORANGE, PURPLE, cell_tried, cells_counted};

impl Idea<'_> {
    pub(super) fn pivoted_wing(&mut self) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let (pivot, trapped) = (cell_tried(self.first_rule()?)?, self.struck_digit()?);
        let (digits, mut cases) = (position.candidates(pivot), Vec::new());
        let at_pivot = self.these(GREEN, pivot.into());
        let mut pincers = Vec::from_iter(self.cells() - pivot);
        pincers.sort_by_key(|&pincer| (position.candidates(pincer) - trapped).first());
        for (pincer, badge) in pincers.into_iter().zip([PURPLE, ORANGE]) {
            let shared = (position.candidates(pincer) - trapped).only()?;
            self.link(Candidate::new(pivot, shared), Candidate::new(pincer, shared), false);
            cases.push(say.pincer(
                name.digit(shared),
                self.these(badge, pincer.into()),
                name.digit(trapped),
            ));
        }
        let has_it_too = digits.contains(trapped);
        let sees = self.target_sees(if has_it_too { say.all_three() } else { say.both() });
        let holders = if has_it_too { say.the_three() } else { say.those_two() };
        self.write([
            say.can_only_be(at_pivot, name.any_digit(digits)),
            say.statement(name.groups(cases)),
            say.so_one_of(holders, name.digit(trapped), sees),
        ]);
        let (digits, trapped) = (name.digits(digits), name.digit(trapped));
        self.spot(&if has_it_too {
            say.spot_xyz_wing(digits, trapped)
        } else {
            say.spot_xy_wing(digits, trapped)
        });
        Some(())
    }

    pub(super) fn w_wing(&mut self) -> Option<()> {
        let (say, name, position) = (self.say, self.name, self.position);
        let wings: CellSet = self.rules().into_iter().filter_map(cells_counted).flatten().collect();
        let (house, bridged) = self.rules().into_iter().find_map(|rule| match *rule {
            Rule::OneOf(Constraint::Places(house, digit)) => Some((name.of_id(house), digit)),
            _ => None,
        })?;
        let bridge: Vec<Candidate> = position.candidates_in(house.set(), bridged).collect();
        let (&[near, far], trapped) = (&bridge[..], name.digit(self.struck_digit()?)) else {
            return None;
        };
        self.link(near, far, true);
        for foot in [near, far] {
            self.link(
                Candidate::new((wings & position.peers(foot.cell)).first()?, bridged),
                foot,
                false,
            );
        }
        let (pair, bridged) = (position.candidates(wings.first()?), name.digit(bridged));
        let (these, house) = (self.these(GREEN, wings), self.houses(&[house]));
        let places = self.role(PURPLE, bridge, &say.places_for_its(&bridged));
        let sees = self.target_sees(say.both());
        self.write([
            say.can_each_only_be(these, name.any_digit(pair)),
            say.w_wing_why(&bridged, house, places),
            say.so_one_of(say.them(), trapped, sees),
        ]);
        self.spot(&say.spot_w_wing(name.digits(pair), bridged));
        Some(())
    }
}
