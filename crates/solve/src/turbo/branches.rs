//! The untried branches of one lane.

use super::board::Position;

#[derive(Clone)]
pub(super) struct Branch<const AREA: usize> {
    pub(super) position: Position<AREA>,
    /// Its part of the whole search, if every guess halves what is left.
    pub(super) share: f64,
    /// Where the guess was that it is the rest of.
    pub(super) cell: usize,
}

/// A stack that another lane may also take from at the bottom. Its slots are reused, since
/// clearing one would cost as much as filling it.
#[derive(Default)]
pub(super) struct Branches<const AREA: usize> {
    slots: Vec<Branch<AREA>>,
    oldest: usize,
    end: usize,
}

impl<const AREA: usize> Branches<AREA> {
    pub(super) fn len(&self) -> usize {
        self.end - self.oldest
    }

    /// A new top, for the caller to overwrite.
    pub(super) fn push(&mut self) -> &mut Branch<AREA> {
        if self.oldest == self.end {
            self.clear();
        }
        if self.end == self.slots.len() {
            self.slots.resize(self.end + 4, Branch { position: [0; AREA], share: 0.0, cell: 0 });
        }
        self.end += 1;
        &mut self.slots[self.end - 1]
    }

    pub(super) fn take_newest(&mut self) -> Option<&Branch<AREA>> {
        (self.len() > 0).then(|| {
            self.end -= 1;
            &self.slots[self.end]
        })
    }

    pub(super) fn take_oldest(&mut self) -> Option<&Branch<AREA>> {
        (self.len() > 0).then(|| {
            self.oldest += 1;
            &self.slots[self.oldest - 1]
        })
    }

    /// Moves another stack onto the top of this one.
    pub(super) fn append(&mut self, other: &mut Self) {
        while let Some(branch) = other.take_oldest() {
            self.push().clone_from(branch);
        }
    }

    pub(super) fn clear(&mut self) {
        (self.oldest, self.end) = (0, 0);
    }
}
