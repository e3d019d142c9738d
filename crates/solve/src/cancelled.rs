/// The search was asked to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl From<Cancelled> for crate::Unfinished {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
