/// Implements an operation on bit sets, whose right side is a set or a single member.
macro_rules! set_operation {
    ($Set:ident, $Op:ident::$op:ident and $OpAssign:ident::$op_assign:ident, $on_bits:expr) => {
        impl<T: Into<$Set>> $Op<T> for $Set {
            type Output = Self;

            #[inline]
            fn $op(self, other: T) -> Self {
                self.combine(other.into(), $on_bits)
            }
        }

        impl<T: Into<$Set>> $OpAssign<T> for $Set {
            #[inline]
            fn $op_assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
