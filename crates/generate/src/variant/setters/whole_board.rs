//! The rules about the whole board, which have nothing to draw.

use ninefold_rules::Rule;

use crate::variant::kind::Setter;

pub(in crate::variant) const DIAGONAL: Setter =
    Setter { rules: &[Rule::FallingDiagonal, Rule::RisingDiagonal], draw: None };
pub(in crate::variant) const WINDOKU: Setter = Setter { rules: &[Rule::Windoku], draw: None };
pub(in crate::variant) const ANTI_KNIGHT: Setter =
    Setter { rules: &[Rule::AntiKnight], draw: None };
pub(in crate::variant) const ANTI_KING: Setter = Setter { rules: &[Rule::AntiKing], draw: None };
pub(in crate::variant) const NON_CONSECUTIVE: Setter =
    Setter { rules: &[Rule::NonConsecutive], draw: None };
