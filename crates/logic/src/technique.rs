//! The catalogue.

use ninefold_grid::Size;
use serde::{Deserialize, Serialize};

use crate::hunt::Hunt;
use crate::{Cancelled, techniques};

/// Where a technique is searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// On every board.
    AnySize,
    /// Its search is practical only up to 9×9.
    UpToNine,
    /// Up to 9×9, and only when asked for by name: an easier technique finds the same.
    OnRequest,
}

/// Each line is a variant, its name, its module in `techniques`, its reach, and its HoDoKu codes.
macro_rules! catalogue {
    ($($variant:ident $name:literal $family:ident $reach:ident [$($code:literal),*],)*) => {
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

            const fn family(self) -> &'static str {
                match self { $(Self::$variant => stringify!($family),)* }
            }

            pub(crate) const fn search(self) -> fn(&mut Hunt<'_>) -> Result<(), Cancelled> {
                match self { $(Self::$variant => techniques::$family::search,)* }
            }
        }
    };
}

catalogue! {
    FullHouse "full-house" singles AnySize ["0000"],
    HiddenSingle "hidden-single" singles AnySize ["0002"],
    NakedSingle "naked-single" singles AnySize ["0003"],
    Pointing "pointing" locked_candidates AnySize ["0100"],
    Claiming "claiming" locked_candidates AnySize ["0101"],
    LockedPair "locked-pair" subsets AnySize ["0110"],
    NakedPair "naked-pair" subsets AnySize ["0200"],
    HiddenPair "hidden-pair" subsets AnySize ["0210"],
    LockedTriple "locked-triple" subsets AnySize ["0111"],
    NakedTriple "naked-triple" subsets AnySize ["0201"],
    XWing "x-wing" fish AnySize ["0300"],
    HiddenTriple "hidden-triple" subsets AnySize ["0211"],
    Skyscraper "skyscraper" single_digit AnySize ["0400"],
    TwoStringKite "two-string-kite" single_digit AnySize ["0401", "0404"],
    XyWing "xy-wing" wings AnySize ["0800"],
    Swordfish "swordfish" fish AnySize ["0301"],
    TurbotFish "turbot-fish" single_digit AnySize ["0403"],
    EmptyRectangle "empty-rectangle" single_digit AnySize ["0402", "0405"],
    UniqueRectangle1 "unique-rectangle-1" rectangles AnySize ["0600"],
    BugPlusOne "bug-plus-one" bug AnySize ["0610"],
    RemotePair "remote-pair" chains AnySize ["0703"],
    XyzWing "xyz-wing" wings AnySize ["0801"],
    WWing "w-wing" wings AnySize ["0803"],
    FinnedXWing "finned-x-wing" fish AnySize ["0310"],
    SashimiXWing "sashimi-x-wing" fish AnySize ["0320"],
    UniqueRectangle2 "unique-rectangle-2" rectangles AnySize ["0601"],
    UniqueRectangle4 "unique-rectangle-4" rectangles AnySize ["0603"],
    UniqueRectangle3 "unique-rectangle-3" rectangles AnySize ["0602"],
    UniqueRectangle5 "unique-rectangle-5" rectangles AnySize ["0604"],
    UniqueRectangle6 "unique-rectangle-6" rectangles AnySize ["0605"],
    HiddenRectangle "hidden-rectangle" rectangles AnySize ["0606"],
    AvoidableRectangle1 "avoidable-rectangle-1" rectangles AnySize ["0607"],
    AvoidableRectangle2 "avoidable-rectangle-2" rectangles AnySize ["0608"],
    NakedQuad "naked-quad" subsets AnySize ["0202"],
    Jellyfish "jellyfish" fish AnySize ["0302"],
    HiddenQuad "hidden-quad" subsets AnySize ["0212"],
    ColourTrap "colour-trap" colouring AnySize ["0500"],
    ColourWrap "colour-wrap" colouring AnySize ["0501"],
    FinnedSwordfish "finned-swordfish" fish AnySize ["0311", "03111"],
    SashimiSwordfish "sashimi-swordfish" fish AnySize ["0321", "03211"],
    UniqueLoop1 "unique-loop-1" rectangles AnySize [],
    UniqueLoop2 "unique-loop-2" rectangles AnySize [],
    UniqueLoop4 "unique-loop-4" rectangles AnySize [],
    UniqueLoop3 "unique-loop-3" rectangles AnySize [],
    Bug2 "bug-2" bug AnySize [],
    Bug4 "bug-4" bug AnySize [],
    Bug3 "bug-3" bug AnySize [],
    WxyzWing "wxyz-wing" als AnySize [],
    XCycle "x-cycle" chains AnySize [],
    XChain "x-chain" chains AnySize ["0701"],
    XyChain "xy-chain" chains AnySize ["0702"],
    MultiColours "multi-colours" colouring AnySize ["0502", "0503"],
    FinnedJellyfish "finned-jellyfish" fish AnySize ["0312", "03121"],
    SashimiJellyfish "sashimi-jellyfish" fish AnySize ["0322", "03221"],
    SueDeCoq "sue-de-coq" sue_de_coq AnySize ["1101"],
    ContinuousLoop "continuous-loop" chains AnySize ["0706"],
    Aic "aic" chains AnySize ["0708"],
    DiscontinuousLoop "discontinuous-loop" chains AnySize ["0707"],
    Medusa "medusa" colouring AnySize [],
    AlsXz "als-xz" als AnySize ["0901"],
    AlignedPairExclusion "aligned-pair-exclusion" aligned_exclusion AnySize [],
    GroupedContinuousLoop "grouped-continuous-loop" chains AnySize ["0709"],
    GroupedAic "grouped-aic" chains AnySize ["0711"],
    GroupedDiscontinuousLoop "grouped-discontinuous-loop" chains OnRequest ["0710"],
    Fireworks "fireworks" fireworks AnySize [],
    FinnedFrankenXWing "finned-franken-x-wing" fish UpToNine ["0340"],
    FrankenSwordfish "franken-swordfish" fish UpToNine ["0331"],
    FrankenJellyfish "franken-jellyfish" fish UpToNine ["0332"],
    FinnedFrankenSwordfish "finned-franken-swordfish" fish UpToNine ["0341", "03411"],
    AlsXyWing "als-xy-wing" als UpToNine ["0902"],
    DeathBlossom "death-blossom" als UpToNine ["0904"],
    AlsChain "als-chain" als UpToNine ["0903"],
    AlignedTripleExclusion "aligned-triple-exclusion" aligned_exclusion UpToNine [],
    TemplateSet "template-set" templates UpToNine ["1201"],
    TemplateDelete "template-delete" templates UpToNine ["1202"],
    SkLoop "sk-loop" multi_sector UpToNine [],
    Tridagon "tridagon" tridagon UpToNine [],
    JuniorExocet "junior-exocet" exocet UpToNine [],
    Msls "msls" multi_sector UpToNine [],
    FinnedFrankenJellyfish "finned-franken-jellyfish" fish OnRequest ["0342", "03421"],
    MutantSwordfish "mutant-swordfish" fish OnRequest [],
    MutantJellyfish "mutant-jellyfish" fish OnRequest [],
    FinnedMutantSwordfish "finned-mutant-swordfish" fish OnRequest [],
    FinnedMutantJellyfish "finned-mutant-jellyfish" fish OnRequest ["0362", "03621"],
    FinnedMutantSquirmbag "finned-mutant-squirmbag" fish OnRequest ["0363"],
    FinnedMutantWhale "finned-mutant-whale" fish OnRequest ["0364"],
    Nishio "nishio" forcing AnySize [],
    CellForcingChain "cell-forcing-chain" forcing AnySize [],
    HouseForcingChain "house-forcing-chain" forcing AnySize [],
    DynamicForcingChain "dynamic-forcing-chain" forcing AnySize [],
    DynamicForcingChainPlus "dynamic-forcing-chain-plus" forcing AnySize [],
    NestedForcingChain "nested-forcing-chain" forcing AnySize [],
}

impl Technique {
    /// The technique with this name, or with this library code and any variant after it.
    pub fn find(name: &str) -> Option<Self> {
        let code = name.split('-').next()?;
        let is_meant = |technique: &Self| {
            technique.name().eq_ignore_ascii_case(name) || technique.library_codes().contains(&code)
        };
        Self::ALL.iter().copied().find(is_meant)
    }

    /// Whether its steps hold only if the puzzle has one solution.
    pub fn assumes_uniqueness(self) -> bool {
        matches!(self.family(), "rectangles" | "bug")
    }

    /// Whether it is searched for on a board of this size.
    pub fn works_at(self, size: Size) -> bool {
        self.reach() == Reach::AnySize || size <= Size::NINE
    }
}
