//! The kinds of variant that are made. Each is set by a file of `setters`.

use ninefold_grid::Size;
use ninefold_rules::Rule;
use serde::{Deserialize, Serialize};

use super::canvas::Canvas;
use super::setters;
use crate::Level;

/// How a kind gets its clues.
pub(super) struct Setter {
    pub(super) rules: &'static [Rule],
    /// Draws clues that are true of a solved grid. The rules about the whole board need none.
    pub(super) draw: Option<fn(&mut Canvas<'_>)>,
}

macro_rules! kinds {
    ($($(#[doc = $doc:literal])+ $kind:ident = $file:ident::$setter:ident,)+) => {
        /// A rule, or a few that go together, that puzzles are made with.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Kind {
            $($(#[doc = $doc])+ $kind,)+
        }

        impl Kind {
            /// Every kind, in the order in which they are offered.
            pub const ALL: &[Self] = &[$(Self::$kind,)+];

            pub(super) fn setter(self) -> Setter {
                match self {
                    $(Self::$kind => setters::$file::$setter,)+
                }
            }
        }
    };
}

kinds! {
    /// Cages over the whole board.
    Killer = killer::KILLER,
    /// Regions in place of boxes.
    Jigsaw = jigsaw::JIGSAW,
    /// Both long diagonals.
    Diagonal = whole_board::DIAGONAL,
    /// Four more boxes.
    Windoku = whole_board::WINDOKU,
    /// No repeat a knight's move apart.
    AntiKnight = whole_board::ANTI_KNIGHT,
    /// No repeat a king's move apart.
    AntiKing = whole_board::ANTI_KING,
    /// No consecutive neighbours.
    NonConsecutive = whole_board::NON_CONSECUTIVE,
    /// Thermometers.
    Thermo = thermo::THERMO,
    /// Arrows.
    Arrow = arrow::ARROW,
    /// White and black dots.
    Kropki = kropki::KROPKI,
    /// X and V.
    Xv = xv::XV,
    /// Signs between neighbours.
    GreaterThan = greater_than::GREATER_THAN,
    /// Odd and even cells.
    OddEven = odd_even::ODD_EVEN,
    /// German whispers.
    Whisper = whisper::WHISPER,
    /// Renban lines.
    Renban = renban::RENBAN,
    /// Sandwich sums.
    Sandwich = sandwich::SANDWICH,
}

impl Kind {
    /// Its name on the command line and in files.
    pub fn name(self) -> &'static str {
        self.rules()[0].names()[0]
    }

    /// The kind with this name.
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// The rules of its clues.
    pub fn rules(self) -> &'static [Rule] {
        self.setter().rules
    }

    /// The sizes that it is made in, smallest first.
    pub fn sizes(self) -> &'static [Size] {
        match self {
            Self::Killer | Self::Jigsaw | Self::Diagonal => &[Size::FOUR, Size::SIX, Size::NINE],
            _ => &[Size::NINE],
        }
    }
}

/// One kind or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kinds(Kind, Option<Kind>);

impl Kinds {
    /// Two different kinds, unless no grid meets them both, or too few to make puzzles of.
    pub fn pair(one: Kind, other: Kind) -> Option<Self> {
        const AT_ODDS: [(Kind, Kind); 1] = [(Kind::Windoku, Kind::NonConsecutive)];
        (one != other && !AT_ODDS.contains(&(one.min(other), one.max(other))))
            .then_some(Self(one, Some(other)))
    }

    /// The one that was named first.
    pub fn first(self) -> Kind {
        self.0
    }

    /// The other.
    pub fn second(self) -> Option<Kind> {
        self.1
    }

    /// The one or two kinds with these names, if they go together.
    pub fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        match names.into_iter().map(Kind::find).collect::<Option<Vec<_>>>()?[..] {
            [only] => Some(only.into()),
            [one, other] => Self::pair(one, other),
            _ => None,
        }
    }

    /// Each of them, in the order of [`Kind::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        let other = self.1.unwrap_or(self.0);
        [self.0.min(other)].into_iter().chain(self.1.map(|_| self.0.max(other)))
    }

    /// The sizes that they are made in, smallest first.
    pub fn sizes(self) -> &'static [Size] {
        if self.1.is_some() { &[Size::NINE] } else { self.0.sizes() }
    }

    /// The hardest level that they are made at on a board of this size. So are all below it.
    pub fn hardest_at(self, size: Size) -> Level {
        let has = |kind: Kind| self.iter().any(|it| it == kind);
        let has_drawn_clues = self.iter().any(|kind| kind.setter().draw.is_some());
        match size {
            Size::FOUR => Level::Easy,
            Size::SIX if has(Kind::Killer) => Level::Hard,
            // These rules say so much that a harder puzzle would seldom need its other kind.
            _ if has(Kind::NonConsecutive) && has_drawn_clues => Level::Easy,
            _ if has(Kind::Killer) && has(Kind::AntiKnight) => Level::Medium,
            _ => Level::Master,
        }
    }
}

impl From<Kind> for Kinds {
    fn from(kind: Kind) -> Self {
        Self(kind, None)
    }
}
