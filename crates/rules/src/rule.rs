//! The list of rules. Each is defined in a file of `definitions`.

use ninefold_grid::Size;
use serde::{Deserialize, Serialize};

use crate::board::{Board, Filled};
use crate::{Clue, Mark, Numbers, Primitive, Shape, definitions};

/// All that there is to know about a rule.
pub(crate) struct Definition {
    pub(crate) id: &'static str,
    pub(crate) names: &'static [&'static str],
    pub(crate) shape: Shape,
    pub(crate) numbers: Numbers,
    pub(crate) lower: fn(&Clue, &Board) -> Vec<Primitive>,
    /// Written apart from `lower`, so that each tests the other.
    pub(crate) holds: fn(&Clue, &Board, Filled<'_>) -> bool,
    pub(crate) marks: fn(&Clue, &Board) -> Vec<Mark>,
}

macro_rules! rules {
    ($($(#[doc = $doc:literal])+ $rule:ident = $file:ident::$definition:ident,)+) => {
        /// A kind of clue.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Rule {
            $($(#[doc = $doc])+ $rule,)+
        }

        impl Rule {
            /// Every rule, in the order in which they are listed.
            pub const ALL: &[Self] = &[$(Self::$rule,)+];

            pub(crate) fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$rule => &definitions::$file::$definition,)+
                }
            }
        }
    };
}

rules! {
    /// Different digits, with a total if it has a number.
    Cage = cage::CAGE,
    /// One region of a jigsaw. A board with any has no boxes.
    Region = regions::REGION,
    /// The diagonal from the top left holds every digit.
    FallingDiagonal = diagonal::FALLING,
    /// The diagonal from the bottom left holds every digit.
    RisingDiagonal = diagonal::RISING,
    /// Shaded cells with different digits.
    ExtraRegion = regions::EXTRA,
    /// More boxes, set one cell in from the edges and from each other.
    Windoku = windoku::WINDOKU,
    /// Cells at the same place in their boxes differ.
    Disjoint = disjoint::DISJOINT,
    /// Cells a knight's move apart differ.
    AntiKnight = chess::ANTI_KNIGHT,
    /// Cells a king's move apart differ.
    AntiKing = chess::ANTI_KING,
    /// Neighbours are never 1 apart.
    NonConsecutive = non_consecutive::NON_CONSECUTIVE,
    /// Digits rise from the first cell.
    Thermo = thermo::THERMO,
    /// The first cell is the total of the rest.
    Arrow = arrow::ARROW,
    /// The first cells, as many as its number, spell the total of the rest.
    PillArrow = arrow::PILL,
    /// Two neighbours differ by its number.
    WhiteDot = kropki::WHITE,
    /// One of two neighbours is its number times the other.
    BlackDot = kropki::BLACK,
    /// Neighbours with no dot are not 1 apart.
    WhiteNegative = kropki::WHITE_NEGATIVE,
    /// Neighbours with no dot are in none of the ratios of the black dots.
    BlackNegative = kropki::BLACK_NEGATIVE,
    /// Two neighbours add up to 10.
    X = xv::X,
    /// Two neighbours add up to 5.
    V = xv::V,
    /// Neighbours with no X or V add up to neither.
    XvNegative = xv::NEGATIVE,
    /// The first of two neighbours is the larger.
    GreaterThan = greater_than::GREATER_THAN,
    /// A cell is above each neighbour that is no maximum.
    Maximum = min_max::MAXIMUM,
    /// A cell is below each neighbour that is no minimum.
    Minimum = min_max::MINIMUM,
    /// A cell is odd.
    Odd = odd_even::ODD,
    /// A cell is even.
    Even = odd_even::EVEN,
    /// A cell holds one of its numbers.
    GivenCandidates = given_candidates::GIVEN_CANDIDATES,
    /// Successive cells are at least its number apart.
    Whisper = whisper::WHISPER,
    /// A run of different digits, in any order.
    Renban = renban::RENBAN,
    /// The line reads the same from both ends.
    Palindrome = palindrome::PALINDROME,
    /// The inner cells lie strictly between the ends.
    Between = between::BETWEEN,
    /// The borders of regions cut the line into pieces of equal total.
    RegionSum = region_sum::REGION_SUM,
    /// The second half of its cells copies the first.
    Clone = clone::CLONE,
    /// Its numbers stand in four cells round a corner.
    Quadruple = quadruple::QUADRUPLE,
    /// The total between the lowest and the highest digit of a row or a column.
    Sandwich = sandwich::SANDWICH,
    /// The total of a diagonal.
    LittleKiller = little_killer::LITTLE_KILLER,
}

impl Rule {
    /// Its word in saves and in messages, which never changes.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    /// The rule with this id.
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.id() == id)
    }

    /// The names that setters use for it, alone or with others: a white dot is part of `kropki`.
    pub fn names(self) -> &'static [&'static str] {
        self.definition().names
    }

    /// The first rule of those that go by its name, which stands for them all in a title.
    pub fn family(self) -> Self {
        Self::ALL.iter().copied().find(|rule| rule.names()[0] == self.names()[0]).unwrap_or(self)
    }

    /// The cells that a clue takes.
    pub fn shape(self) -> Shape {
        self.definition().shape
    }

    /// The numbers that a clue takes.
    pub fn numbers(self) -> Numbers {
        self.definition().numbers
    }

    /// Whether the number of a clue is a total.
    pub fn has_total(self) -> bool {
        matches!(self.numbers(), Numbers::Total | Numbers::OptionalTotal)
    }

    /// The number that a clue has if it is given none.
    pub fn usual_number(self, size: Size) -> Option<u32> {
        match self.numbers() {
            Numbers::Setting { usual, .. } => Some(usual(size)),
            _ => None,
        }
    }
}
