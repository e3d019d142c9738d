//! Colouring. Its proof is one chain through the premises, so they are coloured again here.

use ninefold_grid::CellSet;
use ninefold_logic::Technique;
use ninefold_proof::Candidate;

use super::{Badge, Sketch};
use crate::Link;

/// Sentences, and the clashes that they speak of.
type Argument = (Vec<String>, Vec<Link>);

/// The place of a colour among the parts. Opposites stand side by side.
type Colour = usize;

const fn opposite(colour: Colour) -> Colour {
    colour ^ 1
}

impl Sketch<'_> {
    pub(super) fn colours(&mut self) -> Option<()> {
        let say = self.say;
        let is_medusa = self.step.technique == Technique::Medusa;
        let (mut uncoloured, mut outline) = (self.step.premises.clone(), Vec::new());
        while !uncoloured.is_empty() {
            let [one, other] = self.cluster(&mut uncoloured, &mut outline, is_medusa);
            if other.is_empty() || self.parts.len() == Badge::ALL.len() {
                return None;
            }
            let is_first = self.parts.is_empty();
            self.mark(if is_first { say.part_colour() } else { say.part_second_colour() }, one);
            self.mark(say.part_opposite_colour(), other);
        }
        self.page.write(match self.step.technique {
            Technique::Medusa => say.colours_alternate_in_cells(),
            Technique::MultiColours => say.colours_alternate_twice(),
            _ => say.colours_alternate(),
        });
        // The links of many digits would hide the colours.
        if is_medusa {
            outline.clear();
        }
        let is_struck = |&colour: &Colour| {
            self.parts[colour].members.iter().all(|it| self.step.eliminations.contains(it))
        };
        let wrap = (0..self.parts.len()).filter(is_struck).find_map(|colour| self.wrap(colour));
        let (sentences, clashes) = wrap.or_else(|| self.trap())?;
        outline.extend(clashes);
        self.sum_up(sentences, outline);
        Some(())
    }

    /// Takes the first candidate and all that strong links join to it, in their two colours.
    fn cluster(
        &self,
        uncoloured: &mut Vec<Candidate>,
        links: &mut Vec<Link>,
        crosses_digits: bool,
    ) -> [Vec<Candidate>; 2] {
        let position = self.position;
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
                links.push(Link { from: vec![node], to: vec![next], is_strong: true });
                waiting.push((next, opposite(side)));
            }
        }
        sides
    }

    /// Why a whole colour is false.
    fn wrap(&self, colour: Colour) -> Option<Argument> {
        let (say, name, position) = (self.say, self.name, self.position);
        let twice = || {
            let (one, other) = self.clash_between(colour, colour)?;
            let sentence =
                say.colour_twice(self.coloured(colour, one), self.coloured(colour, other));
            Some((vec![sentence], vec![weak(one, other)]))
        };
        let against_both = || {
            let far = (0..self.parts.len()).step_by(2).find(|far| far / 2 != colour / 2)?;
            let (mut sentences, mut links) = self.bridge(colour, far)?;
            let (more_sentences, more_links) = self.bridge(colour, opposite(far))?;
            sentences.extend(more_sentences);
            sentences.push(say.colour_meets_both().to_owned());
            links.extend(more_links);
            Some((sentences, links))
        };
        let emptying = || {
            (position.open_cells() - self.cells()).iter().find_map(|cell| {
                let victims = position.candidates_in(cell, name.size.digits());
                let links =
                    victims.map(|victim| Some(weak(self.striking(colour, victim)?, victim)));
                let sentence = say.colour_empties(self.badges(colour), name.cell(cell));
                Some((vec![sentence], links.collect::<Option<_>>()?))
            })
        };
        let (mut sentences, links) = twice().or_else(against_both).or_else(emptying)?;
        sentences.push(say.colour_is_false(self.badges(colour)));
        Some((sentences, links))
    }

    /// Why each candidate struck clashes with two colours of which one is true.
    fn trap(&self) -> Option<Argument> {
        if self.parts.len() == 2 {
            return self.caught_between(0, 1);
        }
        [(0, 2), (0, 3), (1, 2), (1, 3)].into_iter().find_map(|(near, far)| {
            let (mut sentences, mut links) = self.bridge(near, far)?;
            let (one, other) = (opposite(near), opposite(far));
            let (catches, clashes) = self.caught_between(one, other)?;
            sentences.push(self.say.opposites_remain(self.badges(one), self.badges(other)));
            sentences.extend(catches);
            links.extend(clashes);
            Some((sentences, links))
        })
    }

    fn caught_between(&self, one: Colour, other: Colour) -> Option<Argument> {
        let (mut sentences, mut links) = (Vec::new(), Vec::new());
        for &victim in &self.step.eliminations {
            let (first, second) = (self.striking(one, victim)?, self.striking(other, victim)?);
            sentences.push(self.say.colours_catch(
                self.name.candidates(&[victim]),
                self.coloured(one, first),
                self.coloured(other, second),
            ));
            links.extend([weak(first, victim), weak(second, victim)]);
        }
        Some((sentences, links))
    }

    /// Why colours of two clusters are not both true.
    fn bridge(&self, near: Colour, far: Colour) -> Option<Argument> {
        let (one, other) = self.clash_between(near, far)?;
        let sentence = self.say.colours_clash(self.coloured(near, one), self.coloured(far, other));
        Some((vec![sentence], vec![weak(one, other)]))
    }

    fn clash_between(&self, one: Colour, other: Colour) -> Option<(Candidate, Candidate)> {
        self.parts[one].members.iter().find_map(|&own| Some((own, self.striking(other, own)?)))
    }

    fn striking(&self, colour: Colour, victim: Candidate) -> Option<Candidate> {
        self.parts[colour]
            .members
            .iter()
            .copied()
            .find(|&it| it.clashes_with(victim, self.name.size))
    }

    /// "green circles"
    fn badges(&self, colour: Colour) -> String {
        self.parts[colour].badge.name(self.say, 2)
    }

    /// "3 in r1c8 (green circle)"
    fn coloured(&self, colour: Colour, member: Candidate) -> String {
        let badge = self.parts[colour].badge.name(self.say, 1);
        self.say.with_badge(self.name.candidates(&[member]), badge)
    }
}

fn weak(from: Candidate, to: Candidate) -> Link {
    Link { from: vec![from], to: vec![to], is_strong: false }
}
