//! Refuses, before it is compiled, a module that would be far more work than its size suggests.
//!
//! wasmi has such limits, but only as one fixed set, which modules from ordinary compilers exceed.

use wasmparser::{Parser, Payload};

use crate::LoadError;

/// Of functions, and of globals. Every puzzle gets a fresh instance of each, for which no fuel is
/// charged.
const MAX_ITEMS: usize = 100_000;
/// A call of two bytes is compiled to a move for each parameter and result. C promises 127
/// parameters.
const MAX_PARAMETERS: usize = 128;
const MAX_RESULTS: usize = 32;
/// In all functions together. Four bytes declare thousands, but each use takes two bytes, so no
/// file within the limit can use this many.
const MAX_LOCALS: usize = 5_000_000;

/// Damage is left for the engine to name.
pub(crate) fn check(bytes: &[u8]) -> Result<(), LoadError> {
    let mut locals = 0_usize;
    for payload in Parser::new(0).parse_all(bytes).map_while(Result::ok) {
        match payload {
            Payload::FunctionSection(all) => at_most(all.count() as usize, MAX_ITEMS, "functions")?,
            Payload::GlobalSection(all) => at_most(all.count() as usize, MAX_ITEMS, "globals")?,
            Payload::TypeSection(all) => {
                for signature in all.into_iter_err_on_gc_types().map_while(Result::ok) {
                    at_most(signature.params().len(), MAX_PARAMETERS, "parameters to a function")?;
                    at_most(signature.results().len(), MAX_RESULTS, "results of a function")?;
                }
            }
            Payload::CodeSectionEntry(body) => {
                let groups = body.get_locals_reader().into_iter().flatten().map_while(Result::ok);
                locals = groups.fold(locals, |sum, (count, _)| sum.saturating_add(count as usize));
                at_most(locals, MAX_LOCALS, "local variables")?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn at_most(count: usize, most: usize, what: &str) -> Result<(), LoadError> {
    if count > most {
        return Err(LoadError::Invalid(format!("{count} {what}, and the limit is {most}")));
    }
    Ok(())
}
