use ninefold_solve::Unfinished;

/// Why a recipe gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmade {
    /// No puzzle of that kind is made on a board of that size, so none was tried.
    #[error("no such puzzle is made at this size")]
    NotOffered,
    /// This many solved grids led to no puzzle of that kind.
    #[error("no such puzzle was found in {0} tries")]
    OutOfTries(u32),
    /// The work was cancelled, or the solver failed.
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
}
