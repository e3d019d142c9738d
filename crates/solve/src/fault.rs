use ninefold_grid::Size;
use ninefold_rules::Rule;
use serde::{Deserialize, Serialize};

/// A way in which a solver can fail. Our own only ever decline a size or a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Fault {
    /// It was given a size that it does not claim.
    #[error("it does not solve {0} boards")]
    UnsupportedSize(Size),
    /// It was given a rule that it does not claim.
    #[error("it does not know the rule {}", .0.names()[0])]
    UnsupportedRule(Rule),
    /// Its solution breaks a rule or a given.
    #[error("it gave a wrong solution")]
    WrongSolution,
    /// Its solution holds something that is no digit of the size.
    #[error("it gave a digit that is out of range")]
    OutOfRange,
    /// It counted one solution twice.
    #[error("it gave the same solution twice")]
    RepeatedSolution,
    /// It said that there were no more solutions, and there were.
    #[error("it missed a solution")]
    MissedSolution,
    /// It pointed outside its own memory.
    #[error("it gave an address outside its memory")]
    BadAddress,
    /// It ran past the limit on work.
    #[error("it ran too long")]
    TooMuchWork,
    /// It asked for more memory than the limit.
    #[error("it asked for too much memory")]
    TooMuchMemory,
    /// Its calls nested past the limit.
    #[error("its calls nested too deeply")]
    TooDeep,
    /// It trapped, with the engine's message.
    #[error("it crashed: {0}")]
    Crashed(String),
}
