//! What the player has chosen.

use std::time::Duration;

use ninefold_generate::{Kinds, Level, Method, Recipe, Symmetry, VariantRecipe};
use ninefold_grid::Size;
use ninefold_rules::{Primitive, Rules};
use ninefold_text::{Language, Symbols};

use crate::making::Order;
use crate::{Strength, Upkeep};

/// Preferences, and the choices for the next game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// Whether to do without animation.
    pub reduce_motion: bool,
    /// The size asked for, which is kept while the kind is not made in it.
    pub size: Size,
    /// The rules of the next game. `None` is the classic ones.
    pub kinds: Option<Kinds>,
    /// How the next puzzle is made.
    pub making: Making,
    /// The level asked for, which is kept while the size or the making cannot give it.
    pub level: Level,
    /// The limit on the next game.
    pub time_limit: TimeLimit,
    /// The id of the chosen solver. `None` is the standard one.
    pub solver: Option<String>,
    /// Whether to use the strongest colours and lines.
    pub high_contrast: bool,
    /// Whether to draw all text larger.
    pub large_text: bool,
    /// Whether to keep the time out of sight until the game ends.
    pub hide_clock: bool,
    /// Whether 4×4 and 6×6 have shapes in place of digits.
    pub shapes: bool,
    /// Whether large boards have 10, 11 and so on in place of letters.
    pub numbers_above_nine: bool,
    /// Whether each centre note keeps the place that its key has, and does not join the others.
    pub fixed_notes: bool,
    /// Whether the keypad picks a digit up, for cells to be pressed with.
    pub digit_first: bool,
    /// Whether an entry takes its digit out of the notes round it.
    pub tidy_notes: bool,
    /// Whether every wrong entry is marked, and not only those in conflict.
    pub check_against_solution: bool,
    /// The rival last raced.
    pub rival: Strength,
    /// Whether that rival joins each new game.
    pub keeps_rival: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            reduce_motion: false,
            size: Size::NINE,
            kinds: None,
            making: Making::WithSolver,
            level: Level::Easy,
            time_limit: TimeLimit::None,
            solver: None,
            high_contrast: false,
            large_text: false,
            hide_clock: false,
            shapes: false,
            numbers_above_nine: false,
            fixed_notes: false,
            digit_first: false,
            tidy_notes: true,
            check_against_solution: false,
            rival: Strength::Casual,
            keeps_rival: false,
        }
    }
}

impl Settings {
    /// The sizes to choose from.
    pub fn sizes_on_offer(&self) -> &'static [Size] {
        self.kinds.map_or(&Size::ALL, Kinds::sizes)
    }

    /// The size that the next game will have.
    pub fn next_size(&self) -> Size {
        if self.sizes_on_offer().contains(&self.size) { self.size } else { Size::NINE }
    }

    /// The hardest level that the chosen kind, size and making can give.
    fn hardest_level(&self) -> Level {
        match self.making {
            _ if let Some(kinds) = self.kinds => kinds.hardest_at(self.next_size()),
            Making::Quickly => Level::Easy,
            Making::WithSolver => Level::hardest_at(self.size),
        }
    }

    /// The levels to choose from.
    pub fn levels_on_offer(&self) -> impl Iterator<Item = Level> + use<> {
        self.hardest_level().and_easier()
    }

    /// The level that the next game will have.
    pub fn next_level(&self) -> Level {
        self.level.min(self.hardest_level())
    }

    /// How digits are shown in a puzzle with these rules.
    pub fn symbols(&self, rules: &Rules) -> Symbols {
        match rules.size().side() {
            _ if self.shapes && suits_shapes(rules) => Symbols::Shapes,
            10.. if self.numbers_above_nine => Symbols::Numbers,
            _ => Symbols::Letters,
        }
    }

    pub(crate) fn order(&self) -> Order {
        let (size, level, symmetry) = (self.next_size(), self.next_level(), Symmetry::Rotational);
        let method = match (self.kinds, self.making) {
            (Some(kinds), _) => {
                return Order::Variant(VariantRecipe { size, kinds, level, symmetry });
            }
            (None, Making::Quickly) => Method::QuickLevel(level),
            (None, Making::WithSolver) => Method::Level(level),
        };
        Order::Classic(Recipe { size, method, symmetry })
    }

    pub(crate) fn upkeep(&self) -> Upkeep {
        if self.tidy_notes { Upkeep::Automatic } else { Upkeep::ByHand }
    }
}

/// The colours of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// The ways to make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Making {
    /// Only givens that a hidden single restores are removed.
    Quickly,
    /// The chosen solver proves each removal.
    WithSolver,
}

/// How long a game may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLimit {
    /// The clock counts up.
    None,
    /// 30 minutes at 9×9.
    Easy,
    /// 20 minutes at 9×9.
    Medium,
    /// 10 minutes at 9×9.
    Hard,
}

impl TimeLimit {
    /// Every limit, the loosest first.
    pub const ALL: [Self; 4] = [Self::None, Self::Easy, Self::Medium, Self::Hard];

    /// The time allowed on a board of this size.
    pub fn duration(self, size: Size) -> Option<Duration> {
        // Roughly in step with the cells, with more for large boards, where each takes longer to scan.
        let tightest_minutes = match size.side() {
            ..=4 => 2,
            5..=6 => 4,
            7..=8 => 8,
            9 => 10,
            10 => 13,
            11..=12 => 20,
            13..=16 => 40,
            _ => 100,
        };
        let allowance = match self {
            Self::None => return None,
            Self::Easy => 3,
            Self::Medium => 2,
            Self::Hard => 1,
        };
        Some(Duration::from_mins(tightest_minutes * allowance))
    }
}

/// There are too few shapes for a large board, and they have no sum or order for a clue to speak of.
pub(crate) fn suits_shapes(rules: &Rules) -> bool {
    rules.size().side() <= Symbols::SHAPES.len()
        && rules.constraints().iter().all(|it| matches!(it.primitive, Primitive::House(_)))
}
