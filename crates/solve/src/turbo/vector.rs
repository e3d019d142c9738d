//! Named operations on a cell's masks in all lanes at once.
//!
//! Everything here, and everything that calls it, is `inline(always)`: only code inlined into the
//! dispatched function is compiled for the processor's own instructions.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use super::board::Masks;

pub(super) type Vector<S> = u16x16<S>;
pub(super) type Flags<S> = mask16x16<S>;

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, masks: &Masks) -> Vector<S> {
    Vector::load_array_ref(simd, &masks.0)
}

#[inline(always)]
pub(super) fn without_lowest<S: Simd>(masks: Vector<S>) -> Vector<S> {
    masks & (masks - 1)
}

/// All ones in the lanes where the flag is set.
#[inline(always)]
pub(super) fn ones<S: Simd>(flags: Flags<S>) -> Vector<S> {
    flags.to_vector().cast_unsigned()
}

/// All ones in the lanes whose mask is empty.
#[inline(always)]
pub(super) fn where_empty<S: Simd>(masks: Vector<S>) -> Vector<S> {
    ones(masks.simd_eq(0))
}

/// A loop of at most four rounds, written out. Left rolled, as the compiler would leave it, the
/// small arrays that it indexes live in memory, and a step takes twice the instructions.
macro_rules! unrolled {
    (for $index:ident in 0..$end:ident $body:block) => {
        const { assert!($end <= 4) };
        unrolled!(@ $index, $end, $body, 0 1 2 3);
    };
    (@ $index:ident, $end:ident, $body:block, $($round:literal)*) => {
        $(if const { $round < $end } {
            let $index: usize = $round;
            $body
        })*
    };
}
pub(super) use unrolled;
