//! Runs a module within limits, and hands each of its calls back to us.

use std::mem;
use std::time::Duration;

use ninefold_solve::Fault;
use wasmi::errors::{ErrorKind, InstantiationError, MemoryError, TableError};
use wasmi::{
    Instance, Memory, Store, TrapCode, TypedFunc, TypedResumableCall, WasmParams, WasmResults,
};
use web_time::Instant;

use crate::LoadError;
use crate::call::Call;
use crate::memory_cap::MemoryCap;
use crate::plain::plain;

/// We look up from the module after this much fuel: well under a millisecond of ordinary code, and
/// about twenty when every instruction misses the cache.
const FUEL_SLICE: u64 = 100_000;
/// Fuel cannot see cache misses, with which a module could stretch its allowance to many minutes.
const MAX_TIME: Duration = Duration::from_secs(20);
/// A longer slice means that the machine slept or the process was stopped.
const MAX_SLICE_TIME: Duration = Duration::from_secs(1);

/// One instance of a module.
pub(crate) struct Sandbox {
    store: Store<MemoryCap>,
    instance: Instance,
    memory: Memory,
    fuel_in_reserve: u64,
    time_left: Duration,
    last_look: Instant,
}

impl Sandbox {
    pub(crate) fn new(
        store: Store<MemoryCap>,
        instance: Instance,
        fuel: u64,
    ) -> Result<Self, LoadError> {
        let memory = instance.get_memory(&store, "memory").ok_or(LoadError::Lacks("memory"))?;
        Ok(Self {
            store,
            instance,
            memory,
            fuel_in_reserve: fuel,
            time_left: MAX_TIME,
            last_look: Instant::now(),
        })
    }

    pub(crate) fn function<Params: WasmParams, Results: WasmResults>(
        &self,
        name: &'static str,
    ) -> Result<TypedFunc<Params, Results>, LoadError> {
        self.instance.get_typed_func(&self.store, name).map_err(|_| LoadError::Lacks(name))
    }

    /// The module's memory from an address to its end.
    pub(crate) fn memory_from(&mut self, address: u32) -> Result<&mut [u8], Fault> {
        self.memory.data_mut(&mut self.store).get_mut(address as usize..).ok_or(Fault::BadAddress)
    }

    /// Runs a function until it returns, fails, or `serve` declines to go on.
    pub(crate) fn run<Params: WasmParams, Results: WasmResults, E: From<Fault>>(
        &mut self,
        function: TypedFunc<Params, Results>,
        params: Params,
        mut serve: impl FnMut(&mut Self, Call) -> Result<(), E>,
    ) -> Result<Results, E> {
        self.refuel(0, 0)?;
        let mut state = function.call_resumable(&mut self.store, params);
        loop {
            state = match state.map_err(|error| fault_of(&error))? {
                TypedResumableCall::Finished(results) => return Ok(results),
                TypedResumableCall::OutOfFuel(suspended) => {
                    serve(self, Call::FuelSliceEnded)?;
                    self.refuel(0, suspended.required_fuel())?;
                    suspended.resume(&mut self.store)
                }
                TypedResumableCall::HostTrap(suspended) => {
                    let call = *suspended
                        .host_error()
                        .downcast_ref()
                        .ok_or_else(|| fault_of(suspended.host_error()))?;
                    serve(self, call)?;
                    self.refuel(call.fuel(), 0)?;
                    suspended.resume(&mut self.store, &[])
                }
            };
        }
    }

    /// Takes a charge, then gives the module its next slice, which must be at least `needed`.
    fn refuel(&mut self, charge: u64, needed: u64) -> Result<(), Fault> {
        let now = Instant::now();
        let spent = (now - mem::replace(&mut self.last_look, now)).min(MAX_SLICE_TIME);
        self.time_left = self.time_left.checked_sub(spent).ok_or(Fault::TooMuchWork)?;
        let unspent =
            self.fuel_in_reserve + self.store.get_fuel().map_err(|error| fault_of(&error))?;
        let left =
            unspent.checked_sub(charge).filter(|&left| left >= needed).ok_or(Fault::TooMuchWork)?;
        let slice = left.min(FUEL_SLICE.max(needed));
        self.fuel_in_reserve = left - slice;
        self.store.set_fuel(slice).map_err(|error| fault_of(&error))
    }
}

pub(crate) fn fault_of(error: &wasmi::Error) -> Fault {
    match (error.kind(), error.as_trap_code()) {
        (_, Some(TrapCode::StackOverflow)) => Fault::TooDeep,
        (_, Some(TrapCode::OutOfFuel)) => Fault::TooMuchWork,
        (_, Some(TrapCode::GrowthOperationLimited | TrapCode::OutOfSystemMemory))
        | (
            ErrorKind::Instantiation(
                InstantiationError::FailedToInstantiateMemory(
                    MemoryError::ResourceLimiterDeniedAllocation,
                )
                | InstantiationError::FailedToInstantiateTable(
                    TableError::ResourceLimiterDeniedAllocation,
                ),
            ),
            _,
        ) => Fault::TooMuchMemory,
        _ => Fault::Crashed(plain(&error.to_string(), 120)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Program;

    #[test]
    fn time_runs_out_even_if_fuel_does_not() {
        let program = Program::compile(&ninefold_test_plugins::module("loops")).unwrap();
        let mut sandbox = program.start(u64::MAX).unwrap();
        sandbox.time_left = Duration::from_millis(1);
        let solve = sandbox.function::<(u32, u32, u32), i32>("ninefold_solve").unwrap();
        assert_eq!(sandbox.run(solve, (2, 2, 1), |_, _| Ok(())), Err(Fault::TooMuchWork));
    }
}
