use ninefold_grid::{Cell, CellSet, Digit};
use ninefold_logic::{Candidate, Position};
use ninefold_text::{Badge, Link, Look, Part, Sentence};

/// What the coach draws on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Where to look.
    pub tinted: CellSet,
    /// The digit to pick out wherever it stands.
    pub digit: Option<Digit>,
    /// The candidates to show in place of the player's notes.
    pub candidates: Option<Position>,
    /// Candidates to pick out, where they make no pattern.
    pub ringed: Vec<Candidate>,
    /// The parts of a pattern. Where two overlap, the smaller shows.
    pub parts: Vec<Part>,
    /// The candidates that go.
    pub struck: Vec<Candidate>,
    /// The digits to write.
    pub placed: Vec<Candidate>,
    /// The digits on the board that the step rests on.
    pub witnesses: CellSet,
    /// The empty cells that those rule out.
    pub barred: CellSet,
    /// The cells that hold something wrong.
    pub faulty: CellSet,
    /// Straight lines from one cell to another.
    pub guides: Vec<[Cell; 2]>,
    /// The links being followed.
    pub links: Vec<Link>,
    /// The links that led up to those.
    pub earlier_links: Vec<Link>,
    /// Whether the words name rows and columns, which should then be numbered.
    pub has_rulers: bool,
    /// The same for boxes.
    pub has_box_numbers: bool,
}

impl Picture {
    /// The badge of the part that a candidate belongs to.
    pub fn badge_of(&self, candidate: Candidate) -> Option<Badge> {
        let parts = self.parts.iter().filter(|part| part.members.contains(&candidate));
        Some(parts.min_by_key(|part| part.members.len())?.badge)
    }

    /// What a cell shares with the phrase that points at it. One in two parts has no look of its own.
    pub fn look_of(&self, cell: Cell) -> Option<Look> {
        let is_here = |candidate: &Candidate| candidate.cell == cell;
        let in_cell = self.parts.iter().flat_map(|part| &part.members).filter(|it| is_here(it));
        let mut badges = in_cell.filter_map(|&it| self.badge_of(it));
        let badge = badges.next().filter(|&first| badges.all(|it| it == first));
        match () {
            () if self.placed.iter().any(is_here) => Some(Look::Placed),
            () if self.struck.iter().any(is_here) => Some(Look::Struck),
            () => badge.map(Look::Part).or(self.tinted.contains(cell).then_some(Look::Area)),
        }
    }

    /// The cells that the player must see: those of the pattern, or else those pointed at.
    pub fn focus(&self) -> CellSet {
        let members = self.parts.iter().flat_map(|part| &part.members);
        let marked: CellSet =
            members.chain(&self.struck).chain(&self.placed).map(|it| it.cell).collect();
        if marked.is_empty() { self.tinted | self.faulty } else { marked | self.witnesses }
    }

    /// Tints what a sentence points at.
    pub(crate) fn pointing_with(sentence: &Sentence) -> Self {
        let tinted =
            sentence.spans.iter().filter_map(|span| span.mention).flat_map(|it| it.cells).collect();
        Self { tinted, has_rulers: true, ..Self::default() }
    }
}
