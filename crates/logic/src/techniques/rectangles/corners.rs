//! Finds the rectangles, and has the two endings that need their shape.
//!
//! A corner may have lost one of the two digits. It is enough that the deadly pattern could still
//! be written one way round, since only givens could forbid the swap.

use ninefold_grid::{Cell, Digit, DigitSet, HouseKind, SmallCellSet};

use crate::finder::Finder;
use crate::techniques::deadly::Pattern;
use crate::{Candidate, Constraint, Fact, Inference, Rule, SmallPosition};

const LINES: [HouseKind; 2] = [HouseKind::Row, HouseKind::Column];

pub(super) struct Rectangle<'a> {
    position: &'a SmallPosition,
    /// In reading order, so that the reverse order gives each one's opposite.
    corners: [Cell; 4],
    pair: DigitSet,
    pub(super) pattern: Pattern<'a>,
}

impl<'a> Rectangle<'a> {
    /// Those with a corner that cannot escape: with some corner filled, or else with none.
    pub(super) fn all(position: &'a SmallPosition, is_avoidable: bool) -> Vec<Self> {
        let options_of = |cell: Cell| match position.digits()[cell] {
            Some(digit) if is_avoidable && position.givens()[cell].is_none() => digit.into(),
            // A lone candidate is a single, which needs no rectangle.
            _ if position.candidates(cell).len() < 2 => DigitSet::EMPTY,
            _ => position.candidates(cell),
        };
        let options: Vec<DigitSet> = position.size().cells().map(options_of).collect();
        let is_filled = |&cell: &Cell| position.digits()[cell].is_some();
        let mut rectangles = Vec::new();
        for_each_frame(position, |corners| {
            for pair in pairs_fitting(corners.map(|cell| options[cell.index()])) {
                if corners.iter().any(|&cell| (position.candidates(cell) - pair).is_empty())
                    && corners.iter().any(is_filled) == is_avoidable
                    && let Some(pattern) =
                        Pattern::new(position, corners.map(|cell| (cell, pair)).into())
                {
                    rectangles.push(Self { position, corners, pair, pattern });
                }
            }
        });
        rectangles
    }

    /// Type 6. Two opposite corners can escape, and a digit makes an X-Wing on the rectangle. It
    /// cannot take both of those corners, so it takes the other two.
    pub(super) fn offer_x_wing(&self, finder: &mut Finder<'_>) {
        let roof = self.pattern.roof;
        if roof.len() != 2 {
            return;
        }
        for digit in self.pair {
            let forced_along = |kind: HouseKind| -> Option<Vec<Inference>> {
                roof.iter().map(|corner| self.forcing(digit, kind, corner)).collect()
            };
            if let Some(mut otherwise) = LINES.into_iter().find_map(forced_along) {
                otherwise.push(self.pattern.showing([Fact::Contradiction]));
                let floor = self.position.candidates_in(self.cells() - roof, digit).collect();
                let struck = self.position.candidates_in(roof, digit);
                let inference = Inference::striking(Rule::Either(floor, otherwise), struck);
                finder.offer(self.pattern.members(), vec![inference]);
            }
        }
    }

    /// The hidden rectangle. A corner faces one that cannot escape, and its row and column have a
    /// digit only on the rectangle. It holds that digit, or both its neighbours do and it escapes.
    pub(super) fn offer_hidden(&self, finder: &mut Finder<'_>) {
        let roof = self.pattern.roof;
        if roof.len() < 2 {
            return;
        }
        let facing = self.corners.into_iter().zip(self.corners.into_iter().rev());
        for (corner, opposite) in facing.filter(|&(_, opposite)| !roof.contains(opposite)) {
            let neighbours = self.cells() - corner - opposite;
            for digit in self.pair {
                let force_neighbour = |neighbour: Cell| {
                    let line =
                        self.position.houses_holding(SmallCellSet::from(corner) | neighbour).next();
                    self.forcing(digit, line?.kind(), neighbour)
                };
                let forced: Option<Vec<_>> = neighbours.iter().map(force_neighbour).collect();
                let Some(mut otherwise) = forced else { continue };
                let struck = || self.position.candidates_in(corner, self.pair - digit);
                otherwise.push(if roof.contains(corner) {
                    self.pattern.showing(struck().map(Fact::Off))
                } else {
                    self.pattern.showing([Fact::Contradiction])
                });
                let rule = Rule::Either(vec![Candidate::new(corner, digit)], otherwise);
                finder.offer(self.pattern.members(), vec![Inference::striking(rule, struck())]);
            }
        }
    }

    /// If a corner's line has a digit in its two corners alone, the inference that puts it in this
    /// one once the other has lost it.
    fn forcing(&self, digit: Digit, kind: HouseKind, corner: Cell) -> Option<Inference> {
        let line = self.position.layout().houses_of(corner).find(|house| house.kind() == kind)?;
        (self.position.places(digit, line) == self.cells() & line.small_set()).then(|| {
            let rule = Rule::OneOf(Constraint::Places(line.id(), digit));
            Inference::new(rule, [Fact::On(Candidate::new(corner, digit))])
        })
    }

    fn cells(&self) -> SmallCellSet {
        self.corners.into_iter().collect()
    }
}

/// Visits each four cells that lie in two rows, two columns and two boxes, or any regions.
fn for_each_frame(position: &SmallPosition, mut visit: impl FnMut([Cell; 4])) {
    let (size, has_usual_boxes) = (position.size(), position.rules().has_usual_boxes());
    let rows = &position.layout().houses()[..size.side()];
    let two_lines = |per_box: usize| -> Vec<(usize, usize, bool)> {
        (0..size.side())
            .flat_map(|far| (0..far).map(move |near| (near, far, near / per_box == far / per_box)))
            .collect()
    };
    let column_pairs = two_lines(size.box_columns());
    for (top, bottom, is_one_band) in two_lines(size.box_rows()) {
        let (top, bottom) = (rows[top].cells(), rows[bottom].cells());
        for &(left, right, is_one_stack) in &column_pairs {
            if is_one_band != is_one_stack || !has_usual_boxes {
                visit([top[left], top[right], bottom[left], bottom[right]]);
            }
        }
    }
}

/// The pairs with one digit that fits one diagonal and another that fits the other.
fn pairs_fitting(options: [DigitSet; 4]) -> impl Iterator<Item = DigitSet> {
    let (falling, rising) = (options[0] & options[3], options[1] & options[2]);
    falling.iter().flat_map(move |one| {
        let is_repeat = move |other| other < one && falling.contains(other) && rising.contains(one);
        let others = (rising - one).iter().filter(move |&other| !is_repeat(other));
        others.map(move |other| DigitSet::from(one) | other)
    })
}
