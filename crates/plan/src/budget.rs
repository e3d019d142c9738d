//! A limit on work. Time would give another plan on another machine.

use std::cell::Cell;

use ninefold_logic::{
    Cancelled, Position, Step, Technique, Uniqueness, all_steps, next_step_up_to,
};

/// Every search asks often whether it is cancelled, and each asking is one unit of work.
pub(crate) struct Budget<'a> {
    left: Cell<u32>,
    uniqueness: Uniqueness,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(
        units: u32,
        uniqueness: Uniqueness,
        is_cancelled: &'a dyn Fn() -> bool,
    ) -> Self {
        Self { left: Cell::new(units), uniqueness, is_cancelled }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.left.get() == 0
    }

    /// There are none once it is spent.
    pub(crate) fn all_steps(
        &self,
        position: &Position,
        technique: Technique,
    ) -> Result<Vec<Step>, Cancelled> {
        self.search(|stops| all_steps(position, technique, self.uniqueness, stops))
    }

    pub(crate) fn next_step(
        &self,
        position: &Position,
        hardest: Technique,
    ) -> Result<Option<Step>, Cancelled> {
        self.search(|stops| next_step_up_to(position, hardest, self.uniqueness, stops))
    }

    fn search<T: Default>(
        &self,
        search: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        let stops = || {
            self.left.set(self.left.get().saturating_sub(1));
            self.is_spent() || (self.is_cancelled)()
        };
        search(&stops).or_else(|stop| if self.is_spent() { Ok(T::default()) } else { Err(stop) })
    }
}
