use ninefold_grid::Candidates;
use ninefold_solve::{About, Fault, Search, Solver, Stop, Unfinished};
use wasmi::TypedFunc;

use crate::audit::Audit;
use crate::call::Call;
use crate::program::Program;
use crate::sandbox::Sandbox;
use crate::{LoadError, description};

const INTERFACE_VERSION: i32 = 1;
const MAX_DESCRIPTION_BYTES: usize = 8 << 10;
const FUEL_TO_DESCRIBE: u64 = 10_000_000;
/// Seconds of work. The sandbox also limits time.
const FUEL_TO_SOLVE: u64 = 5_000_000_000;
/// A search with a budget of guesses gets fuel to match, since a plug-in need not own up to guessing.
const FUEL_BEFORE_GUESSING: u64 = 1_000_000;
const FUEL_PER_GUESS: u64 = 100_000;

/// An outside solver.
pub struct Plugin {
    program: Program,
    about: About,
    module: Box<[u8]>,
}

impl Plugin {
    /// Checks a WebAssembly module and asks it to describe itself.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let program = Program::compile(bytes)?;
        let mut sandbox = program.start(FUEL_TO_DESCRIBE)?;
        let ignore = |_: &mut Sandbox, _: Call| Ok::<(), LoadError>(());
        initialise(&mut sandbox, ignore)?;
        // The version comes first: under another, the other exports may differ.
        let version: i32 = sandbox.run(sandbox.function("ninefold_interface")?, (), ignore)?;
        if version != INTERFACE_VERSION {
            return Err(LoadError::Interface(version));
        }
        solve_function(&sandbox)?;
        let address: u32 = sandbox.run(sandbox.function("ninefold_describe")?, (), ignore)?;
        let memory = sandbox.memory_from(address)?.iter().copied().take(MAX_DESCRIPTION_BYTES);
        let text: Vec<u8> = memory.take_while(|&byte| byte != 0).collect();
        let about = description::parse(&String::from_utf8_lossy(&text))?;
        Ok(Self { program, about, module: bytes.into() })
    }

    fn run(&self, candidates: &Candidates, search: &mut Search<'_>, fuel: u64) -> Result<(), Stop> {
        let failed_to_start = |error: LoadError| Fault::Crashed(error.to_string());
        let mut sandbox = self.program.start(fuel).map_err(failed_to_start)?;
        // Making a large memory takes a while.
        search.proceed()?;
        let function = solve_function(&sandbox).map_err(failed_to_start)?;
        let size = candidates.size();
        let limit = search.limits().solutions.min(i32::MAX as u64) as u32;
        let mut audit = Audit::new(candidates);
        let mut serve = |sandbox: &mut Sandbox, call: Call| {
            match call {
                Call::Candidates { address } => {
                    write_candidates(candidates, sandbox.memory_from(address)?)?
                }
                Call::Solution { address } => {
                    let solution = audit.accept(sandbox.memory_from(address)?)?;
                    search.found(|| solution)?;
                }
                Call::Guess => search.guess()?,
                Call::Progress { done, total } => search.reach(done as usize, total as usize),
                Call::FuelSliceEnded => {}
            }
            search.proceed()
        };
        initialise(&mut sandbox, &mut serve)?;
        let arguments = (size.box_rows() as u32, size.box_columns() as u32, limit);
        match sandbox.run(function, arguments, serve)? {
            0 => audit.confirm_there_are_no_more(search.watch()),
            _ => Err(Stop::Unfinished(Unfinished::GaveUp)),
        }
    }
}

impl Solver for Plugin {
    fn about(&self) -> &About {
        &self.about
    }

    fn module(&self) -> Option<&[u8]> {
        Some(&self.module)
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        if !self.about.sizes.contains(&candidates.size()) {
            return Err(Fault::UnsupportedSize(candidates.size()).into());
        }
        let for_guesses = search.limits().guesses.saturating_mul(FUEL_PER_GUESS);
        let budgeted = for_guesses.saturating_add(FUEL_BEFORE_GUESSING);
        match self.run(candidates, search, budgeted.min(FUEL_TO_SOLVE)) {
            Err(Stop::Unfinished(Unfinished::Failed(Fault::TooMuchWork)))
                if budgeted < FUEL_TO_SOLVE =>
            {
                Err(Stop::Unfinished(Unfinished::GaveUp))
            }
            result => result,
        }
    }
}

fn solve_function(sandbox: &Sandbox) -> Result<TypedFunc<(u32, u32, u32), i32>, LoadError> {
    sandbox.function("ninefold_solve")
}

/// Some compilers put a module's constructors in an export of this name.
fn initialise<E: From<Fault>>(
    sandbox: &mut Sandbox,
    serve: impl FnMut(&mut Sandbox, Call) -> Result<(), E>,
) -> Result<(), E> {
    sandbox.function("_initialize").map_or(Ok(()), |function| sandbox.run(function, (), serve))
}

fn write_candidates(candidates: &Candidates, memory: &mut [u8]) -> Result<(), Fault> {
    let masks =
        memory.as_chunks_mut().0.get_mut(..candidates.size().area()).ok_or(Fault::BadAddress)?;
    for (mask, cell) in masks.iter_mut().zip(candidates.size().cells()) {
        *mask = candidates[cell].bits().to_le_bytes();
    }
    Ok(())
}
