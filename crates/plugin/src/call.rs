//! The four functions that a module may import. Each suspends it, and says what it wanted.

use std::fmt;

use wasmi::errors::HostError;
use wasmi::{Engine, ImportType, Linker};

use crate::memory_cap::MemoryCap;

const HOST_MODULE: &str = "ninefold";
const HOST_FUNCTIONS: [&str; 4] = ["candidates", "solution", "guess", "progress"];

/// Why a running module has stopped to talk to us.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Call {
    Candidates {
        address: u32,
    },
    Solution {
        address: u32,
    },
    Guess,
    Progress {
        done: u32,
        total: u32,
    },
    /// It asks nothing: it has only used up a slice of fuel.
    FuelSliceEnded,
}

impl Call {
    /// Our time is charged too, or a loop of calls would outlast any allowance.
    pub(crate) fn fuel(self) -> u64 {
        match self {
            Self::Candidates { .. } | Self::Solution { .. } => 5_000,
            Self::Guess | Self::Progress { .. } => 200,
            Self::FuelSliceEnded => 0,
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl HostError for Call {}

pub(crate) fn is_offered(import: &ImportType<'_>) -> bool {
    import.module() == HOST_MODULE && HOST_FUNCTIONS.contains(&import.name())
}

pub(crate) fn linker(engine: &Engine) -> Result<Linker<MemoryCap>, wasmi::Error> {
    let suspend = |call: Call| Err::<(), _>(wasmi::Error::host(call));
    let [candidates, solution, guess, progress] = HOST_FUNCTIONS;
    let mut linker = Linker::new(engine);
    linker
        .func_wrap(HOST_MODULE, candidates, move |address: u32| {
            suspend(Call::Candidates { address })
        })?
        .func_wrap(HOST_MODULE, solution, move |address: u32| suspend(Call::Solution { address }))?
        .func_wrap(HOST_MODULE, guess, move || suspend(Call::Guess))?
        .func_wrap(HOST_MODULE, progress, move |done: u32, total: u32| {
            suspend(Call::Progress { done, total })
        })?;
    Ok(linker)
}
