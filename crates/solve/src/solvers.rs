use std::sync::Arc;

use crate::{Classic, DancingLinks, Sat, Solver};

/// The solvers to choose from.
#[derive(Clone)]
pub struct Solvers {
    all: Vec<Arc<dyn Solver>>,
}

impl Solvers {
    /// The solvers that are part of Ninefold.
    pub fn built_in() -> Self {
        Self { all: vec![Arc::new(Classic), Arc::new(DancingLinks), Arc::new(Sat)] }
    }

    /// The solver to use when none is chosen.
    pub fn standard() -> Arc<dyn Solver> {
        Arc::new(DancingLinks)
    }

    /// Every solver, in the order in which they are listed.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Arc<dyn Solver>> {
        self.all.iter()
    }

    /// The solver with this id, in either case.
    pub fn find(&self, id: &str) -> Option<Arc<dyn Solver>> {
        self.iter().find(|solver| solver.about().id.eq_ignore_ascii_case(id)).cloned()
    }
}
