//! Runs a module within limits, and hands each of its calls back to us.

use std::time::Duration;
use std::{fmt, mem};

use ninefold_solve::Fault;
use wasmi::errors::{ErrorKind, HostError, InstantiationError, MemoryError, TableError};
use wasmi::{
    CompilationMode, Config, CustomFuelCosts, EnforcedLimits, Engine, Instance, Linker, Memory,
    Module, Store, TrapCode, TypedFunc, TypedResumableCall, WasmParams, WasmResults,
};
use web_time::Instant;

use crate::LoadError;
use crate::description::plain;
use crate::memory_cap::MemoryCap;

const MAX_FILE_BYTES: usize = 8 << 20;
const MAX_CALL_DEPTH: usize = 10_000;
const MAX_STACK_BYTES: usize = 16 << 20;
/// We look up from the module after this much fuel: well under a millisecond of ordinary code, and
/// about twenty when every instruction misses the cache.
const FUEL_SLICE: u64 = 100_000;
/// Filling and copying memory is charged at about the speed of other code. Nothing is compiled
/// while a module runs, so the other two are never charged.
const FUEL_COSTS: CustomFuelCosts = CustomFuelCosts {
    bytes_copied_per_fuel: 16,
    fuel_per_bytes_translated: 0,
    fuel_per_bytes_validated: 0,
};
/// Fuel cannot see cache misses, with which a module could stretch its allowance to many minutes.
const MAX_TIME: Duration = Duration::from_secs(20);
/// A longer slice means that the machine slept or the process was stopped.
const MAX_SLICE_TIME: Duration = Duration::from_secs(1);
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
    Breath,
}

impl Call {
    /// Our time is charged too, or a loop of calls would outlast any allowance.
    fn fuel(self) -> u64 {
        match self {
            Self::Candidates { .. } | Self::Solution { .. } => 5_000,
            Self::Guess | Self::Progress { .. } => 200,
            Self::Breath => 0,
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl HostError for Call {}

/// A module that is checked and compiled.
pub(crate) struct Program {
    module: Module,
    linker: Linker<MemoryCap>,
}

impl Program {
    pub(crate) fn compile(bytes: &[u8]) -> Result<Self, LoadError> {
        if !bytes.starts_with(b"\0asm") {
            return Err(LoadError::NotWebAssembly);
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(LoadError::TooLarge);
        }
        let mut config = Config::default();
        config
            .consume_fuel(true)
            .fuel_cost(FUEL_COSTS)
            // Compiling on first use would charge fuel by what ran before, and results must repeat.
            .compilation_mode(CompilationMode::Eager)
            // A start function cannot be suspended, so it could not be cancelled.
            .allow_start_fn(false)
            .ignore_custom_sections(true)
            .enforced_limits(EnforcedLimits::strict())
            .set_max_recursion_depth(MAX_CALL_DEPTH)
            .set_max_stack_height(MAX_STACK_BYTES);
        let engine = Engine::new(&config);
        let module = Module::new(&engine, bytes).map_err(invalid)?;
        if let Some(import) = module.imports().find(|import| {
            import.module() != HOST_MODULE || !HOST_FUNCTIONS.contains(&import.name())
        }) {
            return Err(LoadError::Imports(plain(
                &format!("{}.{}", import.module(), import.name()),
                80,
            )));
        }
        Ok(Self { module, linker: linker(&engine).map_err(invalid)? })
    }

    /// A fresh instance, which knows nothing of earlier ones, with this much fuel in all.
    pub(crate) fn start(&self, fuel: u64) -> Result<Sandbox, LoadError> {
        let mut store = Store::new(self.module.engine(), MemoryCap);
        store.limiter(|cap| cap);
        let instance =
            self.linker.instantiate_and_start(&mut store, &self.module).map_err(|error| {
                match fault_of(&error) {
                    Fault::TooMuchMemory => Fault::TooMuchMemory.into(),
                    _ => invalid(error),
                }
            })?;
        let memory = instance.get_memory(&store, "memory").ok_or(LoadError::Lacks("memory"))?;
        Ok(Sandbox {
            store,
            instance,
            memory,
            fuel_in_reserve: fuel,
            time_left: MAX_TIME,
            last_look: Instant::now(),
        })
    }
}

fn linker(engine: &Engine) -> Result<Linker<MemoryCap>, wasmi::Error> {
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
                    serve(self, Call::Breath)?;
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

fn fault_of(error: &wasmi::Error) -> Fault {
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

/// The engine's message may quote names from the module.
fn invalid(error: wasmi::Error) -> LoadError {
    LoadError::Invalid(plain(&error.to_string(), 160))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_runs_out_even_if_fuel_does_not() {
        let program = Program::compile(&ninefold_test_plugins::module("loops")).unwrap();
        let mut sandbox = program.start(u64::MAX).unwrap();
        sandbox.time_left = Duration::from_millis(1);
        let solve = sandbox.function::<(u32, u32, u32), i32>("ninefold_solve").unwrap();
        assert_eq!(sandbox.run(solve, (2, 2, 1), |_, _| Ok(())), Err(Fault::TooMuchWork));
    }
}
