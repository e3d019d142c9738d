//! Puzzles with other rules, which must never pass for plain ones.

use std::fmt;

use ninefold_rules::Rule;

use super::characters::excerpt;
use super::flaw::Flaw;
use super::setting::DIAGONALS;

/// A kind of puzzle that is announced, in a form that does not give its clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Cages with sums.
    Killer,
    /// Irregular regions in place of boxes.
    Jigsaw,
    /// The diagonals are houses too.
    Diagonal,
    /// Grids that overlap.
    Samurai,
    /// Four more boxes.
    Hyper,
    /// Another kind, by the name that its file gives it.
    Other(String),
}

/// The side of the square that five overlapping grids fill, and how many cells each of its rows has.
pub(super) const SAMURAI_SIDE: usize = 21;
pub(super) const SAMURAI_ROWS: [usize; SAMURAI_SIDE] =
    [18, 18, 18, 18, 18, 18, 21, 21, 21, 9, 9, 9, 21, 21, 21, 18, 18, 18, 18, 18, 18];

impl Variant {
    pub(super) fn other(name: &str) -> Self {
        Self::Other(excerpt(name))
    }

    /// Its rules, if its name says all that there is to them.
    pub(super) fn rules(self) -> Result<&'static [Rule], Flaw> {
        match self {
            Self::Diagonal => Ok(DIAGONALS),
            Self::Hyper => Ok(&[Rule::Windoku]),
            other => Err(other.into()),
        }
    }

    /// The variant that a word in lower case stands for, with or without "sudoku" in it.
    pub(super) fn called(name: &str) -> Option<Self> {
        Some(match name.replace("sudoku", "").as_str() {
            "killer" | "杀手" | "殺手" => Self::Killer,
            "jigsaw" | "irregular" | "squiggly" | "nonomino" | "锯齿" | "不规则" => {
                Self::Jigsaw
            }
            "x" | "diagonal" | "对角线" | "對角線" => Self::Diagonal,
            "samurai" | "武士" => Self::Samurai,
            "hyper" | "windoku" | "窗口" => Self::Hyper,
            "thermo" | "arrow" | "sandwich" | "kropki" | "kenken" | "kendoku" => Self::other(name),
            _ => return None,
        })
    }

    /// The variant that a title announces. A passing word is not enough: "diagonal" may be the
    /// symmetry, and "killer" the level.
    pub(super) fn announced_by(title: &str) -> Option<Self> {
        const MOST_WORDS: usize = 8;
        const LONGEST: usize = 300;
        let title = Some(title).filter(|title| title.len() <= LONGEST)?;
        let title = title.to_lowercase().replace("x-wing", "wing").replace("x-c", "c");
        let title = title.replace("数独", " sudoku ").replace("數獨", " sudoku ");
        let title = title.replace("sudoku", " sudoku ");
        let words: Vec<&str> =
            title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let names: Vec<&str> =
            words.iter().copied().filter(|word| word.starts_with(char::is_alphabetic)).collect();
        match names[..] {
            _ if names.len() > MOST_WORDS || title.contains("://") => None,
            ["cage" | "cages" | "killercage", ..] => Some(Self::Killer),
            [only] | ["variant" | "type" | "rules", only] if only != "x" => Self::called(only),
            _ => words.windows(2).find_map(|pair| match *pair {
                [name, "sudoku"] | ["sudoku", name @ ("x" | "killer" | "samurai" | "jigsaw")] => {
                    Self::called(name)
                }
                _ => None,
            }),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Killer => write!(f, "a killer Sudoku"),
            Self::Jigsaw => write!(f, "a jigsaw Sudoku"),
            Self::Diagonal => write!(f, "a diagonal Sudoku (Sudoku X)"),
            Self::Samurai => write!(f, "a samurai Sudoku"),
            Self::Hyper => write!(f, "a hyper Sudoku (Windoku)"),
            Self::Other(name) => write!(f, "{name:?}"),
        }
    }
}

/// Whether these cells name the region of each cell of a jigsaw. In a solution, neighbours differ.
pub(super) fn is_region_map<T: PartialEq>(cells: &[T]) -> bool {
    let alike = cells.iter().zip(cells.iter().skip(1)).filter(|(cell, next)| cell == next).count();
    let region_size = |name: &T| cells.iter().filter(|&cell| cell == name).count();
    alike * 4 > cells.len() && cells.iter().all(|name| region_size(name).pow(2) == cells.len())
}
