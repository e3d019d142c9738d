//! Colouring. Its proof is one chain through the premises, so they are coloured again here.

use ninefold_grid::CellSet;
use ninefold_logic::Technique;
use ninefold_proof::Candidate;

use super::{Badge, Idea, Look, Mention};
use crate::telling::statements::digits_of;

/// The place of a colour among the parts. Opposites stand side by side.
type Colour = usize;

const fn opposite(colour: Colour) -> Colour {
    colour ^ 1
}

impl Idea<'_> {
    pub(super) fn colours(&mut self) -> Option<()> {
        let (say, technique) = (self.say, self.step.technique);
        let (mut uncoloured, mut listed) = (self.step.premises.clone(), Vec::new());
        while !uncoloured.is_empty() {
            for side in self.cluster(&mut uncoloured) {
                let rank = self.drawing.parts.len();
                let (badge, members) = (*Badge::ALL.get(rank)?, self.name.candidates(&side));
                let mention = Some(self.mark(badge, side)).filter(|it| !it.cells.is_empty())?;
                listed.push(self.point(
                    mention,
                    say.badges(rank),
                    say.role_with_cells(say.colour(rank), members),
                ));
            }
        }
        let digit = self.name.digits(digits_of(&self.step.premises));
        let opening = match &listed[..] {
            [one, other] if technique == Technique::Medusa => say.colours_across_digits(one, other),
            [one, other] => say.colours_alternate(&digit, one, other),
            [a, b, c, d] => say.two_networks(&digit, a, b, c, d),
            _ => return None,
        };
        self.write([opening]);
        let is_struck = |&colour: &Colour| {
            self.members(colour).iter().all(|it| self.step.eliminations.contains(it))
        };
        match (0..listed.len()).find(is_struck) {
            Some(colour) => self.wrap(colour)?,
            None => self.trap()?,
        }
        self.spot(&match technique {
            Technique::Medusa => {
                say.spot_medusa(self.name.digits(digits_of(&self.step.eliminations)))
            }
            _ => say.spot_colours(digit, technique.name()),
        });
        Some(())
    }

    /// Takes the first candidate and all that strong links join to it, in their two colours.
    fn cluster(&mut self, uncoloured: &mut Vec<Candidate>) -> [Vec<Candidate>; 2] {
        let (position, crosses_digits) = (self.position, self.step.technique == Technique::Medusa);
        let are_linked = |one: Candidate, other: Candidate| {
            let cells = CellSet::from(one.cell) | other.cell;
            if one.digit == other.digit {
                position.houses_holding(cells).any(|it| position.places(one.digit, it) == cells)
            } else {
                crosses_digits && cells.len() == 1 && position.candidates(one.cell).len() == 2
            }
        };
        let mut sides = [Vec::new(), Vec::new()];
        let mut waiting = vec![(uncoloured.remove(0), 0)];
        while let Some((node, side)) = waiting.pop() {
            sides[side].push(node);
            for next in uncoloured.extract_if(.., |&mut next| are_linked(node, next)) {
                // The links of many digits would hide the colours.
                if !crosses_digits {
                    self.link(node, next, true);
                }
                waiting.push((next, opposite(side)));
            }
        }
        sides
    }

    /// Why a whole colour is false.
    fn wrap(&mut self, colour: Colour) -> Option<()> {
        let (say, position, named) = (self.say, self.position, self.colour(colour));
        let far = (0..self.drawing.parts.len()).step_by(2).find(|far| far / 2 != colour / 2);
        let why = if let Some((one, other)) = self.clash(colour, colour) {
            self.link(one, other, false);
            let mention = Mention {
                look: Look::Part(Badge::ALL[colour]),
                cells: CellSet::from(one.cell) | other.cell,
            };
            say.colour_twice(self.point(
                mention,
                say.two_of_one_colour(),
                self.name.candidates(&[one, other]),
            ))
        } else if let Some(far) = far {
            for (one, other) in [self.clash(colour, far)?, self.clash(colour, opposite(far))?] {
                self.link(one, other, false);
            }
            say.colour_meets_both(&named)
        } else {
            let clashes_in = |cell| {
                let victims = position.candidates_in(cell, position.size().digits());
                victims
                    .map(|victim| Some((self.striking(colour, victim)?, victim)))
                    .collect::<Option<Vec<_>>>()
            };
            let (cell, clashes) = (position.open_cells() - self.cells())
                .iter()
                .find_map(|it| Some((it, clashes_in(it)?)))?;
            clashes.into_iter().for_each(|(one, victim)| self.link(one, victim, false));
            self.drawing.shaded |= cell;
            let mention = Mention { look: Look::Area, cells: cell.into() };
            say.colour_empties(
                &named,
                self.point(mention, say.these_cells(1), self.name.cell(cell)),
            )
        };
        self.write([why, say.colour_is_false(named)]);
        Some(())
    }

    /// Why each candidate struck clashes with two colours of which one is true.
    fn trap(&mut self) -> Option<()> {
        let (say, (crossed_out, count)) = (self.say, self.crossed_out());
        let catches =
            |idea: &Self, one: Colour, other: Colour| -> Option<Vec<(Candidate, Candidate)>> {
                let both = |&victim: &Candidate| {
                    [one, other].map(|it| Some((idea.striking(it, victim)?, victim)))
                };
                idea.step.eliminations.iter().flat_map(both).collect()
            };
        let mut clashes = Vec::new();
        if self.drawing.parts.len() == 2 {
            clashes.extend(catches(self, 0, 1)?);
        } else {
            let bridged = |(near, far)| {
                Some((
                    near,
                    far,
                    self.clash(near, far)?,
                    catches(self, opposite(near), opposite(far))?,
                ))
            };
            let (near, far, bridge, caught) =
                [(0, 2), (0, 3), (1, 2), (1, 3)].into_iter().find_map(bridged)?;
            clashes.extend(caught.into_iter().chain([bridge]));
            let [near, far, one, other] =
                [near, far, opposite(near), opposite(far)].map(|it| self.colour(it));
            self.write([say.colours_clash(near, far, one, other)]);
        }
        clashes.into_iter().for_each(|(one, other)| self.link(one, other, false));
        self.write([say.colours_catch(crossed_out, count)]);
        Some(())
    }

    fn members(&self, colour: Colour) -> &[Candidate] {
        &self.drawing.parts[colour].members
    }

    fn clash(&self, one: Colour, other: Colour) -> Option<(Candidate, Candidate)> {
        self.members(one).iter().find_map(|&own| Some((own, self.striking(other, own)?)))
    }

    fn striking(&self, colour: Colour, victim: Candidate) -> Option<Candidate> {
        self.members(colour).iter().copied().find(|&it| it.clashes_with(victim, self.name.rules))
    }

    /// "the green circles"
    fn colour(&mut self, colour: Colour) -> String {
        let mention = self.mark(Badge::ALL[colour], self.members(colour).to_vec());
        self.point(mention, self.say.badges(colour), self.say.colour(colour))
    }
}
