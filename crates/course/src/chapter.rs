use ninefold_logic::Technique;

/// Techniques that share an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Chapter {
    /// A cell or a digit with one choice left.
    Singles,
    /// Where a box meets a line.
    Intersections,
    /// As many digits as cells in one house.
    Subsets,
    /// One digit, in as many rows as columns.
    Fish,
    /// Short links and colours on one digit.
    SingleDigit,
    /// A few cells with few candidates.
    Wings,
    /// Patterns that a puzzle with one solution must avoid.
    Uniqueness,
    /// Strong and weak links in turn.
    Chains,
    /// Cells with one digit more than they have room for.
    AlmostLockedSets,
    /// Supposing a candidate, and following what comes of it.
    ForcingChains,
    /// Fish with boxes, templates, and the patterns of the hardest puzzles.
    Exotic,
    /// The arithmetic of a killer.
    Cages,
    /// The other clues of variants.
    Clues,
    /// Houses that a classic board lacks.
    Regions,
}

impl Chapter {
    /// Every chapter, in teaching order.
    pub const ALL: [Self; 14] = [
        Self::Singles,
        Self::Intersections,
        Self::Subsets,
        Self::Fish,
        Self::SingleDigit,
        Self::Wings,
        Self::Uniqueness,
        Self::Chains,
        Self::AlmostLockedSets,
        Self::ForcingChains,
        Self::Exotic,
        Self::Cages,
        Self::Clues,
        Self::Regions,
    ];

    /// Its name in files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Wings => "wings",
            Self::Uniqueness => "uniqueness",
            Self::Chains => "chains",
            Self::AlmostLockedSets => "almost-locked-sets",
            Self::ForcingChains => "forcing-chains",
            Self::Exotic => "exotic",
            Self::Cages => "cages",
            Self::Clues => "clues",
            Self::Regions => "regions",
        }
    }

    /// Its techniques, in teaching order. Each technique is in one chapter.
    #[rustfmt::skip]
    pub const fn techniques(self) -> &'static [Technique] {
        use Technique::*;
        match self {
            Self::Singles => &[FullHouse, HiddenSingle, NakedSingle],
            Self::Intersections => &[Pointing, Claiming],
            Self::Subsets => &[
                NakedPair, LockedPair, HiddenPair, NakedTriple, LockedTriple, HiddenTriple,
                NakedQuad, HiddenQuad,
            ],
            Self::Fish => &[
                XWing, Swordfish, Jellyfish, FinnedXWing, SashimiXWing, FinnedSwordfish,
                SashimiSwordfish, FinnedJellyfish, SashimiJellyfish,
            ],
            Self::SingleDigit => &[
                Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, ColourTrap, ColourWrap,
                MultiColours,
            ],
            Self::Wings => &[XyWing, XyzWing, WWing, WxyzWing],
            Self::Uniqueness => &[
                UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4,
                UniqueRectangle5, UniqueRectangle6, HiddenRectangle, AvoidableRectangle1,
                AvoidableRectangle2, UniqueLoop1, UniqueLoop2, UniqueLoop3, UniqueLoop4, BugPlusOne,
                Bug2, Bug3, Bug4,
            ],
            Self::Chains => &[
                RemotePair, XChain, XCycle, XyChain, Aic, ContinuousLoop, DiscontinuousLoop, Medusa,
                GroupedAic, GroupedContinuousLoop, GroupedDiscontinuousLoop,
            ],
            Self::AlmostLockedSets => &[
                AlsXz, SueDeCoq, AlsXyWing, DeathBlossom, AlsChain, AlignedPairExclusion,
                AlignedTripleExclusion,
            ],
            Self::ForcingChains => &[
                Nishio, CellForcingChain, HouseForcingChain, DynamicForcingChain,
                DynamicForcingChainPlus, NestedForcingChain,
            ],
            Self::Exotic => &[
                FinnedFrankenXWing, FrankenSwordfish, FinnedFrankenSwordfish, FrankenJellyfish,
                FinnedFrankenJellyfish, MutantSwordfish, FinnedMutantSwordfish, MutantJellyfish,
                FinnedMutantJellyfish, FinnedMutantSquirmbag, FinnedMutantWhale, TemplateDelete,
                TemplateSet, Fireworks, SkLoop, Msls, JuniorExocet, Tridagon,
            ],
            Self::Cages => &[
                LastCell, CageCombinations, Permutations, RequiredDigit, InnieOrOutie, SplitCage,
                InniesAndOuties, MergedCages, InnieOutieDifference,
            ],
            Self::Clues => &[
                KnownNeighbour, LinkedCells, ThermometerBounds, SumBounds, WhisperLowHigh,
                TwoNeighbours, RenbanRun, BetweenBounds, QuadrupleDigits, SandwichGap, SandwichFilling,
            ],
            Self::Regions => &[CommonPeers, LawOfLeftovers],
        }
    }
}
