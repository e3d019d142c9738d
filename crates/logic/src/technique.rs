//! The catalogue.

use ninefold_grid::Size;
use ninefold_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::finder::Request;
use crate::{Cancelled, UncheckedStep, Uniqueness, techniques};

/// Where a technique is searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// On every board.
    AnySize,
    /// On any but a 25×25.
    UpToSixteen,
    /// It is about clues, or about houses that a classic board lacks.
    Variants,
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
            Self::UpToSixteen => "up to 16×16",
            Self::Variants => "variants",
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

            pub(crate) fn search(self, request: Request<'_>) -> Result<Vec<UncheckedStep>, Cancelled> {
                match self { $(Self::$variant => request.put_to(techniques::$family::search),)* }
            }
        }
    };
}

catalogue! {
    FullHouse "full-house" singles AnySize Unknown ["0000"],
    HiddenSingle "hidden-single" singles AnySize Unknown ["0002"],
    NakedSingle "naked-single" singles AnySize Unknown ["0003"],
    LastCell "last-cell" sums Variants Unknown [],
    KnownNeighbour "known-neighbour" pairs Variants Unknown [],
    CageCombinations "cage-combinations" sums Variants Unknown [],
    ThermometerBounds "thermometer-bounds" lines Variants Unknown [],
    WhisperLowHigh "whisper-low-high" lines Variants Unknown [],
    RenbanRun "renban-run" demands Variants Unknown [],
    SumBounds "sum-bounds" sums Variants Unknown [],
    BetweenBounds "between-bounds" demands Variants Unknown [],
    QuadrupleDigits "quadruple-digits" demands Variants Unknown [],
    LinkedCells "linked-cells" pairs Variants Unknown [],
    SandwichGap "sandwich-gap" sandwich Variants Unknown [],
    SandwichFilling "sandwich-filling" sandwich Variants Unknown [],
    Permutations "permutations" demands Variants Unknown [],
    InnieOrOutie "innie-or-outie" rule_of_45 Variants Unknown [],
    Pointing "pointing" locked_candidates AnySize Unknown ["0100"],
    Claiming "claiming" locked_candidates AnySize Unknown ["0101"],
    CommonPeers "common-peers" common_peers Variants Unknown [],
    RequiredDigit "required-digit" demands Variants Unknown [],
    LockedPair "locked-pair" subsets AnySize Unknown ["0110"],
    NakedPair "naked-pair" subsets AnySize Unknown ["0200"],
    HiddenPair "hidden-pair" subsets AnySize Unknown ["0210"],
    TwoNeighbours "two-neighbours" pairs Variants Unknown [],
    LawOfLeftovers "law-of-leftovers" leftovers Variants Unknown [],
    SplitCage "split-cage" rule_of_45 Variants Unknown [],
    InniesAndOuties "innies-and-outies" rule_of_45 Variants Unknown [],
    LockedTriple "locked-triple" subsets AnySize Unknown ["0111"],
    NakedTriple "naked-triple" subsets AnySize Unknown ["0201"],
    XWing "x-wing" fish UpToSixteen Unknown ["0300"],
    HiddenTriple "hidden-triple" subsets AnySize Unknown ["0211"],
    MergedCages "merged-cages" merged_cages Variants Unknown [],
    InnieOutieDifference "innie-outie-difference" rule_of_45 Variants Unknown [],
    Skyscraper "skyscraper" single_digit UpToSixteen Unknown ["0400"],
    TwoStringKite "two-string-kite" single_digit UpToSixteen Unknown ["0401", "0404"],
    XyWing "xy-wing" wings UpToSixteen Unknown ["0800"],
    Swordfish "swordfish" fish UpToSixteen Unknown ["0301"],
    TurbotFish "turbot-fish" single_digit UpToSixteen Unknown ["0403"],
    EmptyRectangle "empty-rectangle" single_digit UpToSixteen Unknown ["0402", "0405"],
    UniqueRectangle1 "unique-rectangle-1" rectangles UpToSixteen Known ["0600"],
    BugPlusOne "bug-plus-one" bug UpToSixteen Known ["0610"],
    RemotePair "remote-pair" chains UpToSixteen Unknown ["0703"],
    XyzWing "xyz-wing" wings UpToSixteen Unknown ["0801"],
    WWing "w-wing" wings UpToSixteen Unknown ["0803"],
    FinnedXWing "finned-x-wing" fish UpToSixteen Unknown ["0310"],
    SashimiXWing "sashimi-x-wing" fish UpToSixteen Unknown ["0320"],
    UniqueRectangle2 "unique-rectangle-2" rectangles UpToSixteen Known ["0601"],
    UniqueRectangle4 "unique-rectangle-4" rectangles UpToSixteen Known ["0603"],
    UniqueRectangle3 "unique-rectangle-3" rectangles UpToSixteen Known ["0602"],
    UniqueRectangle5 "unique-rectangle-5" rectangles UpToSixteen Known ["0604"],
    UniqueRectangle6 "unique-rectangle-6" rectangles UpToSixteen Known ["0605"],
    HiddenRectangle "hidden-rectangle" rectangles UpToSixteen Known ["0606"],
    AvoidableRectangle1 "avoidable-rectangle-1" rectangles UpToSixteen Known ["0607"],
    AvoidableRectangle2 "avoidable-rectangle-2" rectangles UpToSixteen Known ["0608"],
    NakedQuad "naked-quad" subsets AnySize Unknown ["0202"],
    Jellyfish "jellyfish" fish UpToSixteen Unknown ["0302"],
    HiddenQuad "hidden-quad" subsets AnySize Unknown ["0212"],
    ColourTrap "colour-trap" colouring UpToSixteen Unknown ["0500"],
    ColourWrap "colour-wrap" colouring UpToSixteen Unknown ["0501"],
    FinnedSwordfish "finned-swordfish" fish UpToSixteen Unknown ["0311", "03111"],
    SashimiSwordfish "sashimi-swordfish" fish UpToSixteen Unknown ["0321", "03211"],
    UniqueLoop1 "unique-loop-1" rectangles UpToSixteen Known [],
    UniqueLoop2 "unique-loop-2" rectangles UpToSixteen Known [],
    UniqueLoop4 "unique-loop-4" rectangles UpToSixteen Known [],
    UniqueLoop3 "unique-loop-3" rectangles UpToSixteen Known [],
    Bug2 "bug-2" bug UpToSixteen Known [],
    Bug4 "bug-4" bug UpToSixteen Known [],
    Bug3 "bug-3" bug UpToSixteen Known [],
    WxyzWing "wxyz-wing" als UpToSixteen Unknown [],
    XCycle "x-cycle" chains UpToSixteen Unknown [],
    XChain "x-chain" chains UpToSixteen Unknown ["0701"],
    XyChain "xy-chain" chains UpToSixteen Unknown ["0702"],
    MultiColours "multi-colours" colouring UpToSixteen Unknown ["0502", "0503"],
    FinnedJellyfish "finned-jellyfish" fish UpToSixteen Unknown ["0312", "03121"],
    SashimiJellyfish "sashimi-jellyfish" fish UpToSixteen Unknown ["0322", "03221"],
    SueDeCoq "sue-de-coq" sue_de_coq UpToSixteen Unknown ["1101"],
    ContinuousLoop "continuous-loop" chains UpToSixteen Unknown ["0706"],
    Aic "aic" chains UpToSixteen Unknown ["0708"],
    DiscontinuousLoop "discontinuous-loop" chains UpToSixteen Unknown ["0707"],
    Medusa "medusa" colouring UpToSixteen Unknown [],
    AlsXz "als-xz" als UpToSixteen Unknown ["0901"],
    AlignedPairExclusion "aligned-pair-exclusion" aligned_exclusion UpToSixteen Unknown [],
    GroupedContinuousLoop "grouped-continuous-loop" chains UpToSixteen Unknown ["0709"],
    GroupedAic "grouped-aic" chains UpToSixteen Unknown ["0711"],
    GroupedDiscontinuousLoop "grouped-discontinuous-loop" chains OnRequest Unknown ["0710"],
    Fireworks "fireworks" fireworks UpToSixteen Unknown [],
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
    CellForcingChain "cell-forcing-chain" forcing UpToSixteen Unknown [],
    HouseForcingChain "house-forcing-chain" forcing UpToSixteen Unknown [],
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

    /// Whether it is searched for under these rules.
    pub fn works_in(self, rules: &Rules) -> bool {
        let is_in_reach = match self.reach() {
            Reach::AnySize => true,
            Reach::UpToSixteen => rules.size() <= Size::SIXTEEN,
            Reach::Variants => !rules.clues().is_empty(),
            Reach::UpToNine | Reach::OnRequest => rules.size() <= Size::NINE,
            Reach::NineOnly => rules.size() == Size::NINE,
        };
        is_in_reach && (!self.needs_usual_boxes() || rules.has_usual_boxes())
    }

    /// Where that is, to end the words "it is searched for only".
    pub fn limit(self) -> String {
        let boxes = if self.needs_usual_boxes() { ", with the usual boxes" } else { "" };
        match self.reach() {
            Reach::Variants => "in variants".to_owned(),
            Reach::NineOnly => format!("at 9×9{boxes}"),
            reach => format!("{}{boxes}", reach.sizes()),
        }
    }

    fn needs_usual_boxes(self) -> bool {
        matches!(self, Self::SkLoop | Self::Tridagon | Self::JuniorExocet)
    }

    /// The same for a classic board of this size.
    pub fn works_at(self, size: Size) -> bool {
        self.works_in(&Rules::classic(size))
    }
}
