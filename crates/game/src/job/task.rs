//! Slow work as plain data, since a browser's worker shares no memory with its page.

use ninefold_solve::{Unfinished, Watch};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// All that one piece of slow work needs.
pub(crate) trait Task: Listed + Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished>;
}

/// A task that a worker knows. One that is left off the list in `worker` does not compile.
pub(crate) trait Listed {
    const NAME: &str;
}
