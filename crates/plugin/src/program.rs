//! Checks and compiles a module, and starts instances of it.

use ninefold_solve::Fault;
use wasmi::{CompilationMode, Config, CustomFuelCosts, Engine, Linker, Module, Store};

use crate::memory_cap::MemoryCap;
use crate::plain::plain;
use crate::sandbox::{Sandbox, fault_of};
use crate::{LoadError, call, size_limits};

const MAX_FILE_BYTES: usize = 8 << 20;
const MAX_CALL_DEPTH: usize = 10_000;
const MAX_STACK_BYTES: usize = 16 << 20;
/// Filling and copying memory is charged at about the speed of other code. Nothing is compiled
/// while a module runs, so the other two are never charged.
const FUEL_COSTS: CustomFuelCosts = CustomFuelCosts {
    bytes_copied_per_fuel: 16,
    fuel_per_bytes_translated: 0,
    fuel_per_bytes_validated: 0,
};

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
        size_limits::check(bytes)?;
        let mut config = Config::default();
        config
            .consume_fuel(true)
            .fuel_cost(FUEL_COSTS)
            // Compiling on first use would charge fuel by what ran before, and results must repeat.
            .compilation_mode(CompilationMode::Eager)
            // A start function cannot be suspended, so it could not be cancelled.
            .allow_start_fn(false)
            .ignore_custom_sections(true)
            .set_max_recursion_depth(MAX_CALL_DEPTH)
            .set_max_stack_height(MAX_STACK_BYTES);
        let engine = Engine::new(&config);
        let module = Module::new(&engine, bytes).map_err(invalid)?;
        if let Some(import) = module.imports().find(|import| !call::is_offered(import)) {
            let name = format!("{}.{}", import.module(), import.name());
            return Err(LoadError::Imports(plain(&name, 80)));
        }
        Ok(Self { module, linker: call::linker(&engine).map_err(invalid)? })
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
        Sandbox::new(store, instance, fuel)
    }
}

/// The engine's message may quote names from the module.
fn invalid(error: wasmi::Error) -> LoadError {
    LoadError::Invalid(plain(&error.to_string(), 160))
}
