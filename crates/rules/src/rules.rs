use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, Grid, House, Layout, Size};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Board, Filled};
use crate::combinations::{can_share_out, combinations};
use crate::outline::{Border, borders};
use crate::plain::{Breaches, Plain};
use crate::strokes::{CAGED_NOTE_INSETS, OUTSIDE_MARGIN, draw};
use crate::{
    BadClue, Clue, Constraint, ImpliedSum, Link, Mark, Numbers, Primitive, Rule, Shape, Stroke,
    implied, links,
};

/// A size and some clues. It is cheap to clone, and equal whatever the order of the clues was.
#[derive(Clone)]
pub struct Rules(Arc<Tables>);

/// A solver needs only some of these, so each is made when it is first asked for.
struct Tables {
    board: Board,
    constraints: OnceLock<Vec<Constraint>>,
    layout: OnceLock<Layout>,
    links: OnceLock<Vec<Vec<Link>>>,
    implied_sums: OnceLock<Vec<ImpliedSum>>,
    plain: OnceLock<Plain>,
    strokes: OnceLock<Vec<Stroke>>,
    borders: OnceLock<Vec<Border>>,
}

impl Rules {
    /// Rows, columns and the usual boxes.
    pub fn classic(size: Size) -> Self {
        const SIDES: usize = Digit::MAX_VALUE as usize + 1;
        static BY_SIDE: [OnceLock<Rules>; SIDES] = [const { OnceLock::new() }; SIDES];
        let classic = || Self::of(Board::new(size, Vec::new()).expect("no clue can be bad"));
        BY_SIDE[size.side()].get_or_init(classic).clone()
    }

    /// Those and these clues, in which regions take the place of the boxes.
    pub fn new(size: Size, clues: impl IntoIterator<Item = Clue>) -> Result<Self, BadClue> {
        let clues = Vec::from_iter(clues);
        if clues.is_empty() {
            Ok(Self::classic(size))
        } else {
            Board::new(size, clues).map(Self::of)
        }
    }

    fn of(board: Board) -> Self {
        Self(Arc::new(Tables {
            board,
            constraints: OnceLock::new(),
            layout: OnceLock::new(),
            links: OnceLock::new(),
            implied_sums: OnceLock::new(),
            plain: OnceLock::new(),
            strokes: OnceLock::new(),
            borders: OnceLock::new(),
        }))
    }

    /// The shape of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.board.size
    }

    /// Whether there is no clue, and the size is one that classic puzzles come in.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.clues().is_empty() && Size::ALL.contains(&self.size())
    }

    /// The clues, in the order of [`Rule::ALL`].
    #[inline]
    pub fn clues(&self) -> &[Clue] {
        &self.0.board.clues
    }

    /// Each rule that has a clue, in the same order.
    pub fn used(&self) -> impl Iterator<Item = Rule> {
        self.clues().chunk_by(|one, next| one.rule == next.rule).map(|clues| clues[0].rule)
    }

    /// The [family](Rule::family) of each, once.
    pub fn families(&self) -> Vec<Rule> {
        let mut families = Vec::from_iter(self.used().map(Rule::family));
        families.dedup();
        families
    }

    /// The ranks of the clues that are written on this cell, or give it another house.
    pub fn clues_at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let has_house_here = move |rank: usize| {
            let mut own = self.constraints().iter().filter(|it| it.clue == Some(rank));
            own.any(|it| matches!(&it.primitive, Primitive::House(cells) if cells.contains(&cell)))
        };
        (0..self.clues().len()).filter(move |&rank| match &self.clues()[rank].cells[..] {
            [] => has_house_here(rank),
            cells => cells.contains(&cell),
        })
    }

    /// The sets of digits that a clue can still hold, if it has a total and its digits differ.
    /// Like [`allowed`](Self::allowed), it goes by the digits that are written.
    pub fn combinations_left(
        &self,
        rank: usize,
        grid: &Grid,
    ) -> Option<impl Iterator<Item = DigitSet>> {
        let clue = &self.clues()[rank];
        let total = clue.number().filter(|_| clue.rule.shape() == Shape::Group)? as i32;
        let options =
            |&cell: &Cell| grid[cell].map_or_else(|| self.allowed(grid, cell), DigitSet::from);
        let options = Vec::from_iter(clue.cells.iter().map(options));
        let all = combinations(options.iter().copied().flatten().collect(), options.len(), total);
        Some(all.filter(move |&digits| can_share_out(digits, &options)))
    }

    /// The boxes, or the regions that take their place. They need not cover the board.
    pub fn regions(&self) -> &[Vec<Cell>] {
        &self.0.board.regions
    }

    /// Whether it has boxes, and they are not those of a jigsaw.
    pub fn has_usual_boxes(&self) -> bool {
        !self.regions().is_empty() && self.used().all(|rule| rule != Rule::Region)
    }

    /// The rank of the box or region that a cell lies in.
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        self.plain().region_of(cell)
    }

    /// The bold lines between regions.
    pub fn borders(&self) -> &[Border] {
        self.0.borders.get_or_init(|| borders(&self.0.board))
    }

    /// All that a solution must meet: the rows, the columns, the regions, and then each other clue.
    /// Written proofs cite these by rank, so their order never changes.
    pub fn constraints(&self) -> &[Constraint] {
        self.0.constraints.get_or_init(|| {
            let board = &self.0.board;
            let houses = board.lines().chain(board.regions.iter().cloned());
            let houses =
                houses.map(|cells| Constraint { primitive: Primitive::House(cells), clue: None });
            let lowered = board.clues.iter().enumerate().flat_map(|(rank, clue)| {
                let primitives = (clue.rule.definition().lower)(clue, board).into_iter();
                primitives.map(move |primitive| Constraint { primitive, clue: Some(rank) })
            });
            houses.chain(lowered).collect()
        })
    }

    /// Every group of cells that holds each digit once.
    pub fn houses(&self) -> impl Iterator<Item = &[Cell]> {
        self.constraints().iter().filter_map(|it| match &it.primitive {
            Primitive::House(cells) => Some(&cells[..]),
            _ => None,
        })
    }

    /// The same houses with their names, and the peers of each cell.
    #[inline]
    pub fn layout(&self) -> &Layout {
        self.0.layout.get_or_init(|| {
            let (size, regions) = (self.size(), self.regions());
            let extras = self.houses().skip(2 * size.side() + regions.len());
            let groups = self.constraints().iter().filter_map(|it| it.primitive.different_cells());
            Layout::new(size, regions.to_vec(), extras.map(<[Cell]>::to_vec).collect(), groups)
        })
    }

    /// The constraint that a house of the layout is, with its rank.
    pub fn constraint_of(&self, house: &House) -> Option<(usize, &Constraint)> {
        let all = self.constraints().iter().enumerate();
        all.filter(|(_, it)| matches!(it.primitive, Primitive::House(_))).nth(house.index())
    }

    /// The clue that the constraint of this rank came from.
    pub fn clue_of(&self, rank: usize) -> Option<&Clue> {
        self.clues().get(self.constraints().get(rank)?.clue?)
    }

    /// The pairs that a cell is one of.
    #[inline]
    pub fn links(&self, cell: Cell) -> &[Link] {
        &self.0.links.get_or_init(|| links::by_cell(self.constraints(), self.size()))[cell.index()]
    }

    /// What another cell may hold while this one holds this digit, by peers and pairs alone.
    #[inline]
    pub fn beside(&self, cell: Cell, digit: Digit, other: Cell) -> DigitSet {
        if cell == other {
            return digit.into();
        }
        let all = self.size().digits();
        let unseen = if self.layout().are_peers(cell, other) { all - digit } else { all };
        let links = self.links(cell).iter().filter(|link| link.other == other);
        links.fold(unseen, |left, link| left & link.partners(digit))
    }

    /// What the rule of 45 makes of the sums, the plainest first.
    pub fn implied_sums(&self) -> &[ImpliedSum] {
        self.0.implied_sums.get_or_init(|| implied::sums(self))
    }

    /// The cells that cannot repeat this one's digit, by a house, a cage or a chess move.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.layout().peer_set(cell)
    }

    /// The cells whose digits [`allowed`](Self::allowed) looks at, and which look at this one's.
    pub fn bound_to(&self, cell: Cell) -> CellSet {
        self.plain().bound_to(cell)
    }

    /// The digits that no peer holds, and that no one clue forbids as the grid stands. The cell's
    /// own digit does not count, nor does a clue that is broken already.
    pub fn allowed(&self, grid: &Grid, cell: Cell) -> DigitSet {
        self.plain().allowed(self.constraints(), grid, cell)
    }

    /// What the digits of a grid break, as anyone can see without solving it.
    pub fn breaches(&self, grid: &Grid) -> Breaches {
        self.plain().breaches(self.constraints(), grid)
    }

    /// Whether the grid is full and meets every rule's own definition. This reads no primitive.
    pub fn is_solved(&self, grid: &Grid) -> bool {
        let (board, filled) = (&self.0.board, Filled(grid));
        grid.size() == board.size
            && grid.digits().iter().all(|it| it.is_some_and(|it| board.size.digits().contains(it)))
            && board.lines().all(|line| filled.differ(&line))
            && board.regions.iter().all(|region| filled.differ(region))
            && board.clues.iter().all(|clue| (clue.rule.definition().holds)(clue, board, filled))
    }

    /// How the clues look, each mark with the rank of its clue. Regions show as their borders.
    pub fn marks(&self) -> impl Iterator<Item = (usize, Mark)> {
        self.clues().iter().enumerate().flat_map(|(rank, clue)| {
            (clue.rule.definition().marks)(clue, &self.0.board)
                .into_iter()
                .map(move |it| (rank, it))
        })
    }

    /// The marks as lines, discs and text, in the order in which they are painted.
    pub fn strokes(&self) -> &[Stroke] {
        self.0.strokes.get_or_init(|| draw(self.marks(), self.size()))
    }

    /// The room that its marks need on each side of the board, in cells.
    pub fn margin(&self) -> f32 {
        if self.used().any(|rule| matches!(rule.shape(), Shape::Line | Shape::Diagonal)) {
            OUTSIDE_MARGIN
        } else {
            0.0
        }
    }

    /// The share of a cell that notes leave free for its clues: at its top, and on its other sides.
    pub fn note_insets(&self) -> [f32; 2] {
        if self.used().any(|rule| matches!(rule.numbers(), Numbers::OptionalTotal)) {
            CAGED_NOTE_INSETS
        } else {
            [0.0; 2]
        }
    }

    fn plain(&self) -> &Plain {
        self.0.plain.get_or_init(|| Plain::new(&self.0.board, self.layout(), self.constraints()))
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.board == other.0.board
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size(), self.clues()).hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.size().side()).field(&self.clues()).finish()
    }
}

/// For passing between copies of one build, as the types of `grid` are.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.size(), self.clues()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, clues): (Size, Vec<Clue>) = Deserialize::deserialize(deserializer)?;
        Self::new(size, clues).map_err(D::Error::custom)
    }
}
