use ninefold_grid::Digit;
use serde::{Deserialize, Serialize};

/// How digits are shown to a player. Files always have letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symbols {
    /// 1 to 9, then A to P.
    #[default]
    Letters,
    /// 1 to 25.
    Numbers,
    /// Shapes, for players who cannot read yet.
    Shapes,
}

impl Symbols {
    /// The characters that stand for the shapes in a sentence.
    pub const SHAPES: [char; 6] = ['●', '▲', '■', '★', '♥', '◆'];

    /// What stands for a digit.
    pub fn of(self, digit: Digit) -> String {
        match (self, Self::SHAPES.get(digit.index())) {
            (Self::Shapes, Some(shape)) => shape.to_string(),
            (Self::Numbers, _) => digit.value().to_string(),
            _ => digit.to_string(),
        }
    }
}
