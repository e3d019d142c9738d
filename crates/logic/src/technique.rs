//! The catalogue.

use ninefold_grid::Size;
use serde::{Deserialize, Serialize};

use crate::finder::Finder;
use crate::{Cancelled, Uniqueness, techniques};

/// Where a technique is searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// On every board.
    AnySize,
    /// Its search is practical only up to 9×9.
    UpToNine,
    /// Its argument needs boxes of three by three.
    NineOnly,
    /// Up to 9×9, and only when asked for by name: an easier technique finds the same.
    OnRequest,
}

impl Reach {
    /// The boards that it takes in, as the commands name them.
    pub const fn sizes(self) -> &'static str {
        match self {
            Self::AnySize => "any size",
            Self::UpToNine | Self::OnRequest => "up to 9×9",
            Self::NineOnly => "9×9 only",
        }
    }
}

/// Each line is a variant, its name, its module in `techniques`, its reach, the uniqueness that it
/// needs, and its HoDoKu codes.
macro_rules! catalogue {
    ($($variant:ident $name:literal $family:ident $reach:ident $needs:ident [$($code:literal),*],)*) => {
        /// A named pattern. They are in the order in which a person finds them, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// Its codes in the test library of HoDoKu.
            const fn library_codes(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$($code),*],)* }
            }

            /// Where it is searched for.
            pub const fn reach(self) -> Reach {
                match self { $(Self::$variant => Reach::$reach,)* }
            }

            /// Whether its steps hold only if the puzzle has one solution.
            pub fn assumes_uniqueness(self) -> bool {
                match self { $(Self::$variant => Uniqueness::$needs == Uniqueness::Known,)* }
            }

            pub(crate) const fn search(self) -> fn(&mut Finder<'_>) -> Result<(), Cancelled> {
                match self { $(Self::$variant => techniques::$family::search,)* }
            }
        }
    };
}

catalogue! {
    FullHouse "full-house" singles AnySize Unknown ["0000"],
    HiddenSingle "hidden-single" singles AnySize Unknown ["0002"],
    NakedSingle "naked-single" singles AnySize Unknown ["0003"],
    Pointing "pointing" locked_candidates AnySize Unknown ["0100"],
    Claiming "claiming" locked_candidates AnySize Unknown ["0101"],
    LockedPair "locked-pair" subsets AnySize Unknown ["0110"],
    NakedPair "naked-pair" subsets AnySize Unknown ["0200"],
    HiddenPair "hidden-pair" subsets AnySize Unknown ["0210"],
    LockedTriple "locked-triple" subsets AnySize Unknown ["0111"],
    NakedTriple "naked-triple" subsets AnySize Unknown ["0201"],
    XWing "x-wing" fish AnySize Unknown ["0300"],
    HiddenTriple "hidden-triple" subsets AnySize Unknown ["0211"],
    Skyscraper "skyscraper" single_digit AnySize Unknown ["0400"],
    TwoStringKite "two-string-kite" single_digit AnySize Unknown ["0401", "0404"],
    XyWing "xy-wing" wings AnySize Unknown ["0800"],
    Swordfish "swordfish" fish AnySize Unknown ["0301"],
    TurbotFish "turbot-fish" single_digit AnySize Unknown ["0403"],
    EmptyRectangle "empty-rectangle" single_digit AnySize Unknown ["0402", "0405"],
    UniqueRectangle1 "unique-rectangle-1" rectangles AnySize Known ["0600"],
    BugPlusOne "bug-plus-one" bug AnySize Known ["0610"],
    RemotePair "remote-pair" chains AnySize Unknown ["0703"],
    XyzWing "xyz-wing" wings AnySize Unknown ["0801"],
    WWing "w-wing" wings AnySize Unknown ["0803"],
    FinnedXWing "finned-x-wing" fish AnySize Unknown ["0310"],
    SashimiXWing "sashimi-x-wing" fish AnySize Unknown ["0320"],
    UniqueRectangle2 "unique-rectangle-2" rectangles AnySize Known ["0601"],
    UniqueRectangle4 "unique-rectangle-4" rectangles AnySize Known ["0603"],
    UniqueRectangle3 "unique-rectangle-3" rectangles AnySize Known ["0602"],
    UniqueRectangle5 "unique-rectangle-5" rectangles AnySize Known ["0604"],
    UniqueRectangle6 "unique-rectangle-6" rectangles AnySize Known ["0605"],
    HiddenRectangle "hidden-rectangle" rectangles AnySize Known ["0606"],
    AvoidableRectangle1 "avoidable-rectangle-1" rectangles AnySize Known ["0607"],
    AvoidableRectangle2 "avoidable-rectangle-2" rectangles AnySize Known ["0608"],
    NakedQuad "naked-quad" subsets AnySize Unknown ["0202"],
    Jellyfish "jellyfish" fish AnySize Unknown ["0302"],
    HiddenQuad "hidden-quad" subsets AnySize Unknown ["0212"],
    ColourTrap "colour-trap" colouring AnySize Unknown ["0500"],
    ColourWrap "colour-wrap" colouring AnySize Unknown ["0501"],
    FinnedSwordfish "finned-swordfish" fish AnySize Unknown ["0311", "03111"],
    SashimiSwordfish "sashimi-swordfish" fish AnySize Unknown ["0321", "03211"],
    UniqueLoop1 "unique-loop-1" rectangles AnySize Known [],
    UniqueLoop2 "unique-loop-2" rectangles AnySize Known [],
    UniqueLoop4 "unique-loop-4" rectangles AnySize Known [],
    UniqueLoop3 "unique-loop-3" rectangles AnySize Known [],
    Bug2 "bug-2" bug AnySize Known [],
    Bug4 "bug-4" bug AnySize Known [],
    Bug3 "bug-3" bug AnySize Known [],
    WxyzWing "wxyz-wing" als AnySize Unknown [],
    XCycle "x-cycle" chains AnySize Unknown [],
    XChain "x-chain" chains AnySize Unknown ["0701"],
    XyChain "xy-chain" chains AnySize Unknown ["0702"],
    MultiColours "multi-colours" colouring AnySize Unknown ["0502", "0503"],
    FinnedJellyfish "finned-jellyfish" fish AnySize Unknown ["0312", "03121"],
    SashimiJellyfish "sashimi-jellyfish" fish AnySize Unknown ["0322", "03221"],
    SueDeCoq "sue-de-coq" sue_de_coq AnySize Unknown ["1101"],
    ContinuousLoop "continuous-loop" chains AnySize Unknown ["0706"],
    Aic "aic" chains AnySize Unknown ["0708"],
    DiscontinuousLoop "discontinuous-loop" chains AnySize Unknown ["0707"],
    Medusa "medusa" colouring AnySize Unknown [],
    AlsXz "als-xz" als AnySize Unknown ["0901"],
    AlignedPairExclusion "aligned-pair-exclusion" aligned_exclusion AnySize Unknown [],
    GroupedContinuousLoop "grouped-continuous-loop" chains AnySize Unknown ["0709"],
    GroupedAic "grouped-aic" chains AnySize Unknown ["0711"],
    GroupedDiscontinuousLoop "grouped-discontinuous-loop" chains OnRequest Unknown ["0710"],
    Fireworks "fireworks" fireworks AnySize Unknown [],
    FinnedFrankenXWing "finned-franken-x-wing" fish UpToNine Unknown ["0340"],
    FrankenSwordfish "franken-swordfish" fish UpToNine Unknown ["0331"],
    FrankenJellyfish "franken-jellyfish" fish UpToNine Unknown ["0332"],
    FinnedFrankenSwordfish "finned-franken-swordfish" fish UpToNine Unknown ["0341", "03411"],
    AlsXyWing "als-xy-wing" als UpToNine Unknown ["0902"],
    DeathBlossom "death-blossom" als UpToNine Unknown ["0904"],
    AlsChain "als-chain" als UpToNine Unknown ["0903"],
    AlignedTripleExclusion "aligned-triple-exclusion" aligned_exclusion UpToNine Unknown [],
    TemplateSet "template-set" templates UpToNine Unknown ["1201"],
    TemplateDelete "template-delete" templates UpToNine Unknown ["1202"],
    SkLoop "sk-loop" multi_sector UpToNine Unknown [],
    Tridagon "tridagon" tridagon NineOnly Unknown [],
    JuniorExocet "junior-exocet" exocet UpToNine Unknown [],
    Msls "msls" multi_sector UpToNine Unknown [],
    FinnedFrankenJellyfish "finned-franken-jellyfish" fish OnRequest Unknown ["0342", "03421"],
    MutantSwordfish "mutant-swordfish" fish OnRequest Unknown [],
    MutantJellyfish "mutant-jellyfish" fish OnRequest Unknown [],
    FinnedMutantSwordfish "finned-mutant-swordfish" fish OnRequest Unknown [],
    FinnedMutantJellyfish "finned-mutant-jellyfish" fish OnRequest Unknown ["0362", "03621"],
    FinnedMutantSquirmbag "finned-mutant-squirmbag" fish OnRequest Unknown ["0363"],
    FinnedMutantWhale "finned-mutant-whale" fish OnRequest Unknown ["0364"],
    Nishio "nishio" forcing AnySize Unknown [],
    CellForcingChain "cell-forcing-chain" forcing AnySize Unknown [],
    HouseForcingChain "house-forcing-chain" forcing AnySize Unknown [],
    DynamicForcingChain "dynamic-forcing-chain" forcing AnySize Unknown [],
    DynamicForcingChainPlus "dynamic-forcing-chain-plus" forcing AnySize Unknown [],
    NestedForcingChain "nested-forcing-chain" forcing AnySize Unknown [],
}

impl Technique {
    /// The last, which always has a step if the puzzle has one solution.
    pub const HARDEST: Self = Self::NestedForcingChain;

    /// The technique with this name, or with this library code and any variant after it.
    pub fn find(name: &str) -> Option<Self> {
        let code = name.split('-').next()?;
        let is_meant = |technique: &Self| {
            technique.name().eq_ignore_ascii_case(name) || technique.library_codes().contains(&code)
        };
        Self::ALL.iter().copied().find(is_meant)
    }

    /// Those that the coach tries unasked, easiest first.
    pub fn usual() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|technique| technique.reach() != Reach::OnRequest)
    }

    /// Whether it is searched for on a board of this size.
    pub fn works_at(self, size: Size) -> bool {
        match self.reach() {
            Reach::AnySize => true,
            Reach::UpToNine | Reach::OnRequest => size <= Size::NINE,
            Reach::NineOnly => size == Size::NINE,
        }
    }
}
