use ninefold_grid::{CellSet, Digit};
use ninefold_logic::{Candidate, Position};
use ninefold_text::{Badge, Focus, Link, Part};

/// What the coach draws on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Where to look.
    pub tinted: CellSet,
    /// The digit to pick out wherever it stands.
    pub digit: Option<Digit>,
    /// The candidates to show in place of the player's notes.
    pub candidates: Option<Position>,
    /// The candidates that make a pattern with no parts to tell apart.
    pub ringed: Vec<Candidate>,
    /// The parts of any other pattern. Where two overlap, the smaller shows.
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
    /// The links being followed.
    pub links: Vec<Link>,
    /// The links that led up to those.
    pub earlier_links: Vec<Link>,
    /// Whether the words name rows and columns, which should then be numbered.
    pub has_rulers: bool,
}

impl Picture {
    /// The badge of the part that a candidate belongs to.
    pub fn badge_of(&self, candidate: Candidate) -> Option<Badge> {
        let parts = self.parts.iter().filter(|part| part.members.contains(&candidate));
        Some(parts.min_by_key(|part| part.members.len())?.badge)
    }

    pub(crate) fn pointing_at(focus: &Focus) -> Self {
        let tinted = focus.houses.iter().fold(focus.cells, |cells, house| cells | house.set());
        Self { tinted, digit: focus.digit, has_rulers: true, ..Self::default() }
    }
}
