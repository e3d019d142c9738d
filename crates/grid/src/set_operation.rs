/// Implements an operation on bit sets, whose right side is a set or a single member.
macro_rules! set_operation {
    ($Set:ident $(<$WORDS:ident>)?, $Op:ident::$op:ident and $OpAssign:ident::$op_assign:ident, $on_bits:expr) => {
        impl<T: Into<Self> $(, const $WORDS: usize)?> $Op<T> for $Set$(<$WORDS>)? {
            type Output = Self;

            #[inline]
            fn $op(self, other: T) -> Self {
                self.combine(other.into(), $on_bits)
            }
        }

        impl<T: Into<Self> $(, const $WORDS: usize)?> $OpAssign<T> for $Set$(<$WORDS>)? {
            #[inline]
            fn $op_assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
