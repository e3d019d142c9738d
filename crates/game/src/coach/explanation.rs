//! One step, ready to be told and drawn a stage at a time.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House};
use ninefold_logic::{Candidate, Position, Step, Technique, UncheckedStep, Uniqueness};
use ninefold_proof::{Constraint, Rule};
use ninefold_text::{Focus, Line, Telling};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Picture, Stepper, Talk};
use crate::SceneInput;
use crate::voice::Voice;

/// How many lines back the links still show, faintly, while a proof is followed.
const TRAIL: usize = 12;

/// How much of a step is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Where,
    Which,
    Why,
}

#[derive(Clone)]
pub(crate) struct Explanation {
    pub(crate) position: Position,
    pub(crate) step: Step,
    pub(crate) voice: Voice,
    telling: Telling,
    /// The line that the player has stepped to.
    followed: Option<usize>,
}

impl Explanation {
    pub(crate) fn new(position: Position, step: Step, voice: Voice) -> Self {
        let telling = voice.words.tell(&position, &step, voice.symbols);
        Self { position, step, voice, telling, followed: None }
    }

    /// Tells it afresh if the language or the symbols have changed.
    pub(crate) fn keep_in(&mut self, voice: Voice) {
        if voice != self.voice {
            *self = Self::new(self.position.clone(), self.step.clone(), voice);
        }
    }

    /// Takes the inputs that step through a chain.
    pub(crate) fn respond(&mut self, input: &SceneInput) {
        if matches!(input, SceneInput::NextLink | SceneInput::PreviousLink) {
            self.follow_link(*input == SceneInput::NextLink);
        }
    }

    /// Goes to the next or the last line that has links. Past either end, the outline shows.
    fn follow_link(&mut self, is_forward: bool) {
        let lines = &self.telling.lines;
        let mut linked = (0..lines.len()).filter(|&at| !lines[at].links.is_empty());
        self.followed = match (self.followed, is_forward) {
            (None, true) => linked.next(),
            (None, false) => linked.next_back(),
            (Some(current), true) => linked.find(|&at| at > current),
            (Some(current), false) => linked.rfind(|&at| at < current),
        };
    }

    pub(crate) fn pointer(&self) -> String {
        self.voice.words.point_at(self.position.size(), &self.focus(), self.voice.symbols)
    }

    /// Adds the whole reason to what is being said.
    pub(crate) fn give_reason(&self, talk: &mut Talk) {
        let is_chain = self.telling.lines.iter().filter(|line| !line.links.is_empty()).count() > 1;
        let line = self.followed.map(|at| talk.lines.len() + at);
        talk.stepper = is_chain.then_some(Stepper { line });
        talk.lines.extend(self.telling.lines.iter().map(|line| line.text.clone()));
    }

    /// The position's candidates, unless the step can be seen from the digits alone.
    pub(crate) fn candidates(&self) -> Option<Position> {
        let is_plain = self.step.technique <= Technique::NakedSingle
            && self.single().is_some_and(|(constraint, placed)| {
                alternatives(&self.position, constraint, placed)
                    .all(|other| self.position.digits().sees(other.cell, other.digit))
            });
        (!is_plain).then(|| self.position.clone())
    }

    pub(crate) fn picture(&self, stage: Stage) -> Picture {
        let mut picture = Picture::pointing_at(&self.focus());
        picture.candidates = self.candidates().filter(|_| stage > Stage::Where);
        if stage < Stage::Why {
            return picture;
        }
        let step = &self.step;
        (picture.struck, picture.placed) = (step.eliminations.clone(), step.placements.clone());
        self.mark_pattern(&mut picture);
        let Telling { lines, outline, .. } = &self.telling;
        let links = |lines: &[Line]| lines.iter().flat_map(|line| line.links.clone()).collect();
        (picture.earlier_links, picture.links) = match self.followed {
            Some(at) => (links(&lines[at.saturating_sub(TRAIL)..at]), lines[at].links.clone()),
            None => (Vec::new(), outline.clone()),
        };
        if let Some((constraint, placed)) =
            self.single().filter(|_| step.technique != Technique::FullHouse)
        {
            for other in alternatives(&self.position, constraint, placed) {
                picture.witnesses |= self.witness(other, picture.witnesses);
                picture.barred |= CellSet::from(other.cell) - placed.cell;
            }
        }
        picture
    }

    fn mark_pattern(&self, picture: &mut Picture) {
        picture.parts.clone_from(&self.telling.parts);
        for part in &mut picture.parts {
            let filled = part.members.extract_if(.., |it| !self.position.has(*it));
            picture.witnesses |= filled.map(|it| it.cell).collect::<CellSet>();
        }
        if picture.parts.is_empty() {
            picture.ringed.clone_from(&self.step.premises);
            picture
                .ringed
                .retain(|it| !picture.struck.contains(it) && !picture.placed.contains(it));
        }
    }

    /// The constraint with one candidate left, and that candidate, if the step is a single.
    fn single(&self) -> Option<(Constraint, Candidate)> {
        match (&self.step.inferences.first()?.rule, &self.step.placements[..]) {
            (&Rule::OneOf(constraint), &[placed]) => Some((constraint, placed)),
            _ => None,
        }
    }

    /// A digit that rules a candidate out. One that already serves is best, as fewer are easier.
    fn witness(&self, Candidate { cell, digit }: Candidate, serving: CellSet) -> CellSet {
        let holds_it = |&peer: &Cell| self.position.digits()[peer] == Some(digit);
        let all: CellSet = self.position.peers(cell).iter().filter(holds_it).collect();
        (all & serving).first().or(all.first()).into_iter().collect()
    }

    fn focus(&self) -> Focus {
        let step = &self.step;
        let cells: CellSet = step.premises.iter().map(|premise| premise.cell).collect();
        let digits: DigitSet = step.premises.iter().map(|premise| premise.digit).collect();
        let is_hidden_subset = matches!(
            step.technique,
            Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad
        );
        let houses: Vec<&'static House> = match step.inferences.first().map(|first| &first.rule) {
            Some(&Rule::OneOf(Constraint::Places(house, _))) => vec![house],
            Some(Rule::OneOf(Constraint::Cell(_))) => return Focus { cells, ..Focus::default() },
            // Its solved corners are no premises, so the house of the others would mislead.
            Some(Rule::Deadly(pairs)) => {
                let corners = pairs.iter().map(|&(cell, _)| cell).collect::<CellSet>();
                let cells = cells | (corners - self.position.open_cells());
                return Focus { cells, ..Focus::default() };
            }
            Some(Rule::Cover { bases, .. }) if digits.len() == 1 || is_hidden_subset => {
                houses_among(bases)
            }
            _ => self.position.houses_holding(cells).take(1).collect(),
        };
        // In a full house, the digit is all that there is to find.
        let digit: Option<Digit> = digits.only().filter(|_| step.technique != Technique::FullHouse);
        let cells = if houses.is_empty() { cells } else { CellSet::EMPTY };
        Focus { houses, cells, digit }
    }
}

/// The words are left behind, since the step gives them again. The step is checked on arrival.
impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.position, self.step.to_unchecked(), self.voice).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Explanation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (position, step, voice): (_, UncheckedStep, _) =
            Deserialize::deserialize(deserializer)?;
        let step = step.check(&position, Uniqueness::Known).map_err(D::Error::custom)?;
        Ok(Self::new(position, step, voice))
    }
}

/// What else could have met a constraint, among the empty cells.
fn alternatives(
    position: &Position,
    constraint: Constraint,
    placed: Candidate,
) -> impl Iterator<Item = Candidate> {
    let (cells, digits) = match constraint {
        Constraint::Cell(cell) => (cell.into(), position.size().digits() - placed.digit),
        Constraint::Places(house, digit) => {
            ((house.set() & position.open_cells()) - placed.cell, digit.into())
        }
    };
    cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
}

fn houses_among(constraints: &[Constraint]) -> Vec<&'static House> {
    let house = |constraint: &Constraint| match *constraint {
        Constraint::Places(house, _) => Some(house),
        Constraint::Cell(_) => None,
    };
    let mut houses: Vec<_> = constraints.iter().filter_map(house).collect();
    houses.dedup();
    houses
}
