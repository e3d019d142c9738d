//! Turns one function into a solver plug-in for Ninefold.
//!
//! Write a function that reads a [`Puzzle`] and tells a [`Report`] each solution, name it in
//! [`plugin!`], and build the crate as a `cdylib` for `wasm32-unknown-unknown`. On any other target
//! it stays an ordinary function, which [`run`] calls for your tests. `docs/plugins.md` in
//! Ninefold's source has the steps and the limits.
//!
//! ```
//! use ninefold_plugin_kit::{Puzzle, Report, Stop, plugin, run};
//!
//! plugin!(solve, "name: First Fit\nsizes: 4 6\ndescription.en: Fills the cells in order.");
//!
//! fn solve(puzzle: &Puzzle, report: &mut Report) -> Result<(), Stop> {
//!     extend(&mut Vec::new(), puzzle, report)
//! }
//!
//! fn extend(digits: &mut Vec<u8>, puzzle: &Puzzle, report: &mut Report) -> Result<(), Stop> {
//!     let cell = digits.len();
//!     let Some(mut fitting) = puzzle.candidates().get(cell).copied() else {
//!         return report.solution(digits);
//!     };
//!     for (other, digit) in digits.iter().enumerate() {
//!         if puzzle.houses_of(other).iter().any(|house| puzzle.houses_of(cell).contains(house)) {
//!             fitting &= !(1 << (digit - 1));
//!         }
//!     }
//!     while fitting != 0 {
//!         digits.push(fitting.trailing_zeros() as u8 + 1);
//!         fitting &= fitting - 1;
//!         if fitting != 0 {
//!             report.guess();
//!         }
//!         extend(digits, puzzle, report)?;
//!         digits.pop();
//!     }
//!     Ok(())
//! }
//!
//! let empty = Puzzle::new(2, 2, vec![0b1111; 16]);
//! assert_eq!(run(solve, &empty, 1000).solutions.len(), 288);
//! ```

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod host;
mod puzzle;
mod report;

pub use puzzle::Puzzle;
pub use report::{Outcome, Report, Stop, run};

/// Makes a function the solver of this crate's plug-in. Use it once.
///
/// The function is a `fn(&Puzzle, &mut Report) -> Result<(), Stop>`. It returns `Ok` when it has
/// reported every solution, which may be none.
///
/// The text is a literal, or an `include_str!`, of `key: value` lines. `name` and `sizes` are
/// required; `author`, `version` and `description.LANGUAGE` are optional.
#[macro_export]
macro_rules! plugin {
    ($solve:path, $about:expr $(,)?) => {
        // Checked on every target, so that a mistake shows without building for WebAssembly.
        const _: (
            fn(&$crate::Puzzle, &mut $crate::Report) -> ::core::result::Result<(), $crate::Stop>,
            &str,
        ) = ($solve, ::core::concat!($about));

        // SAFETY: the interface reserves these names, so no other symbol has them.
        #[cfg(target_arch = "wasm32")]
        const _: () = {
            #[unsafe(no_mangle)]
            extern "C" fn ninefold_interface() -> u32 {
                1
            }

            #[unsafe(no_mangle)]
            extern "C" fn ninefold_describe() -> *const u8 {
                ::core::concat!($about, "\0").as_ptr()
            }

            #[unsafe(no_mangle)]
            extern "C" fn ninefold_solve(box_rows: usize, box_columns: usize, limit: usize) -> u32 {
                $crate::host::serve($solve, box_rows, box_columns, limit)
            }
        };
    };
}
