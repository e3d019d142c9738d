//! The idea of a pattern: a few sentences that point at its parts, and the drawing of those parts.
//!
//! Both are read back from the proof and the premises, so a step needs to carry nothing more. Each
//! file here tells one family of techniques.

mod chains;
mod clues;
mod colours;
mod deadly;
mod fish;
mod forcing;
mod houses;
mod large;
mod lines;
mod pairs;
mod sandwich;
mod sets;
mod single_digit;
mod singles;
mod subsets;
mod sums;
mod wings;

use ninefold_grid::{Cell, CellSet, Digit, House};
use ninefold_logic::{Reach, Step, Technique};
use ninefold_proof::{Branch, Candidate, Fact, Inference, Position, Reason, Rule, Why};
use ninefold_rules::Rule as ClueRule;

use super::naming::Namer;
use super::page::typeset;
use super::sentence::Phrasing;
use super::statements::{as_cells, cells_of, digits_of, struck_by};
use super::{Badge, Drawing, LOOPS, Line, Link, Look, Mention, Part, Phrases, Sentence};

const GREEN: Badge = Badge::GreenCircle;
const PURPLE: Badge = Badge::PurpleSquare;
const ORANGE: Badge = Badge::OrangeDiamond;
const BLUE: Badge = Badge::BlueShield;
/// More arrows than this at once are a tangle, and are left to be followed line by line.
const MOST_ARROWS: usize = 24;

pub(super) struct Idea<'a> {
    say: &'a Phrases,
    name: Namer<'a>,
    position: &'a Position,
    step: &'a Step,
    reasons: &'a [Reason<'a>],
    proof: &'a [Line],
    phrasing: Phrasing,
    /// The rules by which cells see each other in it, beside houses.
    means: Vec<ClueRule>,
    /// Sends the eye to its clue, if it is about one.
    pub(super) subject: Option<Sentence>,
    pub(super) sentences: Vec<Sentence>,
    pub(super) spotting: String,
    pub(super) drawing: Drawing,
}

impl<'a> Idea<'a> {
    pub(super) fn of(
        name: Namer<'a>,
        position: &'a Position,
        step: &'a Step,
        reasons: &'a [Reason<'a>],
        proof: &'a [Line],
    ) -> Self {
        let blank = || Self {
            say: name.say,
            name,
            position,
            step,
            reasons,
            proof,
            phrasing: Phrasing::default(),
            means: Vec::new(),
            subject: None,
            sentences: Vec::new(),
            spotting: String::new(),
            drawing: Drawing::default(),
        };
        let mut idea = blank();
        if idea.tell().is_none() {
            idea = blank();
            idea.mark(GREEN, step.premises.clone());
            idea.draw_links_of_proof(|_| true);
        }
        idea.note_means(reasons);
        // A forcing chain's idea names no link.
        if let Some(means) = name.means(std::mem::take(&mut idea.means))
            && step.technique < Technique::Nishio
        {
            idea.write([name.say.also_by(means)]);
        }
        idea
    }

    fn note_means(&mut self, reasons: &[Reason<'_>]) {
        for Reason { why, facts, .. } in reasons {
            let (sources, branches): (&[Candidate], &[Branch<'_>]) = match why {
                Why::OneOf(_, sources)
                | Why::Deadly(_, sources)
                | Why::Cover { fins: sources, .. } => (sources, &[]),
                Why::Either(sources, branch) => (sources, std::slice::from_ref(branch)),
                Why::Suppose(branch) => (&[], std::slice::from_ref(branch)),
                Why::Cases(_, branches) => (&[], branches),
                _ => continue,
            };
            self.means.extend(self.name.rules_between(sources, &struck_by(facts)));
            branches.iter().for_each(|branch| self.note_means(&branch.reasons));
        }
    }

    /// Gives up on a proof that lacks its technique's usual shape, which then speaks for itself.
    fn tell(&mut self) -> Option<()> {
        use Technique as T;
        if self.step.technique.reach() == Reach::Variants {
            self.spot(&self.say.spot_variant(self.step.technique.name()));
        }
        match self.step.technique {
            T::LastCell | T::CageCombinations | T::SumBounds => self.sum(),
            T::InnieOrOutie | T::SplitCage | T::InniesAndOuties | T::InnieOutieDifference => {
                self.sum()
            }
            T::Permutations | T::RequiredDigit => self.any_clue(),
            T::MergedCages => self.merged_cages(),
            T::KnownNeighbour => self.known_neighbour(),
            T::LinkedCells => self.linked_cells(),
            T::TwoNeighbours => self.two_neighbours(),
            T::ThermometerBounds => self.thermometer(),
            T::WhisperLowHigh => self.whisper(),
            T::RenbanRun => self.renban(),
            T::BetweenBounds => self.between(),
            T::QuadrupleDigits => self.quadruple(),
            T::SandwichGap | T::SandwichFilling => self.sandwich(),
            T::CommonPeers => self.common_peers(),
            T::LawOfLeftovers => self.leftovers(),
            T::FullHouse | T::HiddenSingle | T::NakedSingle => self.single(),
            T::Pointing | T::Claiming => self.locked_candidates(),
            T::LockedPair | T::LockedTriple | T::NakedPair | T::NakedTriple | T::NakedQuad => {
                self.naked_subset()
            }
            T::HiddenPair | T::HiddenTriple | T::HiddenQuad => self.hidden_subset(),
            T::Skyscraper | T::TwoStringKite | T::TurbotFish => self.turbot_fish(),
            T::EmptyRectangle => self.empty_rectangle(),
            T::XyWing | T::XyzWing => self.pivoted_wing(),
            T::WWing => self.w_wing(),
            T::ColourTrap | T::ColourWrap | T::MultiColours | T::Medusa => self.colours(),
            T::RemotePair => self.remote_pair(),
            T::XChain | T::XyChain | T::Aic | T::GroupedAic => self.open_chain(),
            T::DiscontinuousLoop | T::GroupedDiscontinuousLoop => self.discontinuous_loop(),
            T::WxyzWing | T::AlsXz | T::AlsXyWing | T::AlsChain => self.linked_sets(),
            T::DeathBlossom => self.blossom(),
            T::SueDeCoq => self.sue_de_coq(),
            T::SkLoop | T::Msls => self.counted_digits(),
            T::AlignedPairExclusion => self.aligned(2),
            T::AlignedTripleExclusion => self.aligned(3),
            T::TemplateSet | T::TemplateDelete => self.templates(),
            T::Fireworks => self.fireworks(),
            T::JuniorExocet => self.exocet(),
            T::Tridagon => self.tridagon(),
            T::CellForcingChain | T::HouseForcingChain => self.every_case(),
            technique if technique >= T::Nishio => self.contradiction(),
            technique if technique.assumes_uniqueness() => self.deadly(),
            technique if LOOPS.contains(&technique) => self.continuous_loop(),
            _ => self.fish(),
        }
    }

    fn write<const N: usize>(&mut self, sentences: [String; N]) {
        self.sentences.extend(sentences.map(|text| self.phrasing.sentence(&text)));
    }

    fn spot(&mut self, how: &str) {
        self.spotting = typeset(None, how);
    }

    /// Draws a part, with the digit of a filled cell as a witness.
    fn mark(&mut self, badge: Badge, mut members: Vec<Candidate>) -> Mention {
        let mention = Mention { look: Look::Part(badge), cells: cells_of(&members) };
        self.drawing.witnesses |= cells_of(&members) - self.position.open_cells();
        members.retain(|&it| self.position.has(it));
        let part = Part { badge, members };
        if !part.members.is_empty() && !self.drawing.parts.contains(&part) {
            self.drawing.parts.push(part);
        }
        mention
    }

    fn point(
        &mut self,
        mention: Mention,
        pointing: impl Into<String>,
        named: impl Into<String>,
    ) -> String {
        self.phrasing.placeholder(Some(mention), pointing.into(), named.into())
    }

    /// Marks the premises in some cells, and gives "these two cells".
    fn these(&mut self, badge: Badge, cells: CellSet) -> String {
        self.these_of(badge, self.premises_in(cells))
    }

    fn these_of(&mut self, badge: Badge, members: Vec<Candidate>) -> String {
        let mention = self.mark(badge, members);
        self.point(
            mention,
            self.say.these_cells(mention.cells.len()),
            self.name.cells(mention.cells.iter().collect()),
        )
    }

    /// "this cell", or "one of these cells"
    fn one_of(&mut self, badge: Badge, members: Vec<Candidate>) -> String {
        let mention = self.mark(badge, members);
        self.point(
            mention,
            self.say.one_of_these(mention.cells.len()),
            self.name.any_cell(mention.cells.iter().collect()),
        )
    }

    /// A part that has a name, such as "the fin".
    fn role(&mut self, badge: Badge, members: Vec<Candidate>, role: &str) -> String {
        let mention = self.mark(badge, members);
        self.point(
            mention,
            role,
            self.say.role_with_cells(role, self.name.cells(mention.cells.iter().collect())),
        )
    }

    /// The same for one that is too large to list, or was listed before.
    fn unlisted(&mut self, badge: Badge, members: Vec<Candidate>, role: &str) -> String {
        let mention = self.mark(badge, members);
        self.point(mention, role, role)
    }

    /// The cells that the step is about, and their number.
    fn target(&mut self) -> (String, usize) {
        let (look, cells) = match cells_of(&self.step.placements) {
            CellSet::EMPTY => (Look::Struck, cells_of(&self.step.eliminations)),
            cells => (Look::Placed, cells),
        };
        (
            self.point(
                Mention { look, cells },
                self.say.these_cells(cells.len()),
                self.name.cells(cells),
            ),
            cells.len(),
        )
    }

    /// "this cell sees both"
    fn target_sees(&mut self, what: &str) -> String {
        let (target, count) = self.target();
        self.say.sees(target, count, what)
    }

    /// "the crossed-out candidates", and their number.
    fn crossed_out(&mut self) -> (String, usize) {
        let struck = &self.step.eliminations;
        let mention = Mention { look: Look::Struck, cells: cells_of(struck) };
        (
            self.point(mention, self.say.crossed_out(struck.len()), self.say.removed(struck.len())),
            struck.len(),
        )
    }

    /// Shades some houses, and names them.
    fn area(&mut self, houses: &[&House]) -> String {
        houses.iter().for_each(|house| self.drawing.shaded |= house.set());
        self.name.area(&mut self.phrasing, houses)
    }

    /// The same with no row or column shaded, since nothing else on the board says which the others are.
    fn houses(&mut self, houses: &[&House]) -> String {
        let boxes = houses.iter().filter(|house| !house.is_line());
        boxes.for_each(|house| self.drawing.shaded |= house.set());
        self.name.area(&mut self.phrasing, houses)
    }

    /// Draws a line through some cells of one row or column.
    fn guide(&mut self, cells: CellSet) {
        if let (Some(first), Some(last)) = (cells.first(), cells.iter().last())
            && first != last
        {
            self.drawing.guides.push([first, last]);
        }
    }

    fn link(&mut self, from: Candidate, to: Candidate, is_strong: bool) {
        self.drawing.links.push(Link { from: vec![from], to: vec![to], is_strong });
    }

    fn draw_links_of_proof(&mut self, is_wanted: fn(&Link) -> bool) {
        let links = self.proof.iter().flat_map(|line| &line.links).filter(|it| is_wanted(it));
        if links.clone().map(Link::arrow_count).sum::<usize>() <= MOST_ARROWS {
            self.drawing.links = links.cloned().collect();
        }
    }

    fn premises_in(&self, cells: CellSet) -> Vec<Candidate> {
        self.step.premises.iter().copied().filter(|it| cells.contains(it.cell)).collect()
    }

    /// The premises that are in no part so far, and are not concluded.
    fn unmarked(&self) -> Vec<Candidate> {
        let (step, parts) = (self.step, &self.drawing.parts);
        let lists = [&step.eliminations, &step.placements]
            .into_iter()
            .chain(parts.iter().map(|it| &it.members));
        step.premises
            .iter()
            .copied()
            .filter(|it| !lists.clone().any(|all| all.contains(it)))
            .collect()
    }

    fn cells(&self) -> CellSet {
        cells_of(&self.step.premises)
    }

    /// The one digit that it removes.
    fn struck_digit(&self) -> Option<Digit> {
        digits_of(&self.step.eliminations).only()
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
}

/// The cells whose digits a rule counts, if it counts nothing else.
fn cells_counted(rule: &Rule) -> Option<CellSet> {
    match rule {
        &Rule::OneOf(constraint) => as_cells(&[constraint]),
        Rule::Cover { bases, .. } => as_cells(bases),
        _ => None,
    }
}

/// The cell of the first case, if a rule takes cases.
fn cell_tried(rule: &Rule) -> Option<Cell> {
    let Rule::Cases(cases) = rule else { return None };
    let (Fact::On(first), _) = cases.first()? else { return None };
    Some(first.cell)
}
