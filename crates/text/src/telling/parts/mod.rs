//! Shows the parts of a pattern: which is the pivot, which are the fins, which colour is which.
//!
//! They are read back from the proof and the premises, so a step needs to carry nothing more.

mod chains;
mod colours;
mod large;
mod sets;
mod small;

use ninefold_grid::{CellSet, DigitSet};
use ninefold_logic::{Step, Technique};
use ninefold_proof::{Candidate, Inference, Position, Reason, Rule};

use super::naming::Namer;
use super::page::Page;
use super::{LOOPS, Line, Link, Phrases, conclusion};

/// A part with more cells than this is left to the picture and the proof.
const MOST_CELLS_LISTED: usize = 16;

/// How a part is drawn. The words give the colour and the shape, so either is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// The first part, or the only one.
    GreenCircle,
    /// The second.
    PurpleSquare,
    /// The third.
    OrangeDiamond,
    /// The fourth.
    BlueShield,
}

impl Badge {
    /// Every badge, in the order in which parts take them.
    pub const ALL: [Self; 4] =
        [Self::GreenCircle, Self::PurpleSquare, Self::OrangeDiamond, Self::BlueShield];

    fn name(self, say: &Phrases, count: usize) -> String {
        match self {
            Self::GreenCircle => say.green_circles(count),
            Self::PurpleSquare => say.purple_squares(count),
            Self::OrangeDiamond => say.orange_diamonds(count),
            Self::BlueShield => say.blue_shields(count),
        }
    }
}

/// Candidates that play the same role in a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// How they are drawn.
    pub badge: Badge,
    /// The candidates. The digit of a filled cell counts as one.
    pub members: Vec<Candidate>,
}

/// The parts of a step, and the words that introduce them.
pub(super) struct Sketch<'a> {
    say: &'a Phrases,
    name: Namer<'a>,
    position: &'a Position,
    step: &'a Step,
    reasons: &'a [Reason<'a>],
    pub(super) parts: Vec<Part>,
    pub(super) page: Page,
    /// The links that show the pattern at a glance, where the proof's own would not.
    pub(super) outline: Option<Vec<Link>>,
}

impl<'a> Sketch<'a> {
    pub(super) fn of(
        name: Namer<'a>,
        position: &'a Position,
        step: &'a Step,
        reasons: &'a [Reason<'a>],
        proof: &[Line],
    ) -> Self {
        let blank = || {
            let (parts, page) = (Vec::new(), Page::default());
            Self { say: name.say, name, position, step, reasons, parts, page, outline: None }
        };
        let mut sketch = blank();
        if sketch.take_apart(proof).is_none() {
            sketch = blank();
            sketch.mark_the_rest(name.say.part_pattern());
        }
        sketch
    }

    /// Gives up on a proof that lacks its technique's usual shape.
    fn take_apart(&mut self, proof: &[Line]) -> Option<()> {
        use Technique as T;
        match self.step.technique {
            T::ColourTrap | T::ColourWrap | T::MultiColours | T::Medusa => self.colours(),
            T::XyWing | T::XyzWing => self.pivoted_wing(),
            T::WWing => self.w_wing(),
            T::RemotePair => self.remote_pair(proof),
            T::WxyzWing | T::AlsXz | T::AlsXyWing | T::AlsChain => self.linked_sets(proof),
            T::DeathBlossom => self.blossom(proof),
            T::SueDeCoq => self.sue_de_coq(),
            T::SkLoop | T::Msls => self.counted_digits(),
            T::AlignedPairExclusion => self.aligned(2),
            T::AlignedTripleExclusion => self.aligned(3),
            T::Fireworks => self.fireworks(),
            T::JuniorExocet => self.exocet(),
            T::Tridagon => self.tridagon(),
            technique if technique.assumes_uniqueness() => self.deadly(),
            technique if LOOPS.contains(&technique) => self.chain(proof),
            _ => self.fish().or_else(|| self.chain(proof)),
        }
    }

    fn next_badge(&self) -> Badge {
        Badge::ALL[self.parts.len() % Badge::ALL.len()]
    }

    /// Adds a part, unless it is empty, and the line that says which it is.
    fn mark_as(&mut self, role: &str, members: Vec<Candidate>, listing: String) {
        if members.is_empty() {
            return;
        }
        let (say, badge) = (self.say, self.next_badge());
        let look = badge.name(say, members.len());
        self.page.write(&if cells_of(&members).len() > MOST_CELLS_LISTED {
            say.part_unlisted(role, look)
        } else {
            say.part(role, look, listing)
        });
        self.parts.push(Part { badge, members });
    }

    fn mark(&mut self, role: &str, members: Vec<Candidate>) {
        let listing = self.name.candidates(&members);
        self.mark_as(role, members, listing);
    }

    fn mark_cells(&mut self, role: &str, cells: CellSet) {
        self.mark_set(role, self.premises_in(cells));
    }

    /// Names the cells and the digits apart, which is shorter than saying which has which.
    fn mark_set(&mut self, role: &str, members: Vec<Candidate>) {
        let (cells, digits) = (cells_of(&members), digits_of(&members));
        let listing = self.say.cells_with_digits(self.name.cells(cells), self.name.digits(digits));
        self.mark_as(role, members, listing);
    }

    /// Marks the premises that are in no part so far, and are not concluded.
    fn mark_the_rest(&mut self, role: &str) {
        let mut rest = self.step.premises.clone();
        rest.retain(|it| {
            !self.is_concluded(it) && !self.parts.iter().any(|part| part.members.contains(it))
        });
        self.mark(role, rest);
    }

    fn is_concluded(&self, candidate: &Candidate) -> bool {
        self.step.eliminations.contains(candidate) || self.step.placements.contains(candidate)
    }

    fn premises_in(&self, cells: CellSet) -> Vec<Candidate> {
        self.step.premises.iter().copied().filter(|it| cells.contains(it.cell)).collect()
    }

    fn cells(&self) -> CellSet {
        cells_of(&self.step.premises)
    }

    fn first_rule(&self) -> Option<&'a Rule> {
        Some(&self.step.inferences.first()?.rule)
    }

    /// The rules of the proof at any depth, in the order in which they are told.
    fn rules(&self) -> Vec<&'a Rule> {
        fn within(inference: &Inference) -> Vec<&Rule> {
            std::iter::once(&inference.rule).chain(inference.parts().flat_map(within)).collect()
        }
        self.step.inferences.iter().flat_map(within).collect()
    }

    /// Gives the reason in the pattern's own terms. The proof then follows as a check on it.
    fn sum_up(&mut self, sentences: impl IntoIterator<Item = String>, outline: Vec<Link>) {
        sentences.into_iter().for_each(|sentence| self.page.write(&sentence));
        self.page.write(&conclusion(self.name, self.step, |cells| self.name.cells(cells)));
        self.page.write(self.say.in_full());
        self.outline = Some(outline);
    }
}

fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}
