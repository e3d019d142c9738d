//! How much memory a module may have.

use wasmi::ResourceLimiter;
use wasmi::errors::LimiterError;

/// One instruction can touch all of it, and Cancel must wait for that: over 1 ms for each new MiB.
const MAX_MEMORY_BYTES: usize = 16 << 20;
const MAX_TABLE_ELEMENTS: usize = 100_000;

/// Stops a module that asks for too much, so that the cause is known. The engine's own limiter can
/// do that too, but it also stops one that happens to grow just as its slice of fuel runs out.
pub(crate) struct MemoryCap;

fn allow(desired: usize, most: usize) -> Result<bool, LimiterError> {
    if desired <= most { Ok(true) } else { Err(LimiterError::ResourceLimiterDeniedAllocation) }
}

impl ResourceLimiter for MemoryCap {
    fn memory_growing(
        &mut self,
        _: usize,
        desired: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        allow(desired, MAX_MEMORY_BYTES)
    }

    fn table_growing(
        &mut self,
        _: usize,
        desired: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        allow(desired, MAX_TABLE_ELEMENTS)
    }

    fn instances(&self) -> usize {
        1
    }

    fn tables(&self) -> usize {
        4
    }

    fn memories(&self) -> usize {
        1
    }
}
