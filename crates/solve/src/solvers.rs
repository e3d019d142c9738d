use std::sync::Arc;

use crate::{About, Classic, DancingLinks, Sat, Solver, Turbo};

/// The solvers to choose from.
#[derive(Clone)]
pub struct Solvers {
    all: Vec<Arc<dyn Solver>>,
}

impl Solvers {
    /// The solvers that are part of Ninefold.
    pub fn built_in() -> Self {
        Self {
            all: vec![Arc::new(Classic), Arc::new(DancingLinks), Arc::new(Sat), Self::standard()],
        }
    }

    /// The solver to use when none is chosen.
    pub fn standard() -> Arc<dyn Solver> {
        Arc::new(Turbo::default())
    }

    /// Every solver, in the order in which they are listed.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Arc<dyn Solver>> {
        self.all.iter()
    }

    /// The solver with this id or name, in either case.
    pub fn find(&self, name: &str) -> Option<Arc<dyn Solver>> {
        let name = name.to_lowercase();
        let is_named = |about: &About| about.id == name || about.name.to_lowercase() == name;
        self.iter().find(|solver| is_named(solver.about())).cloned()
    }
}

impl Extend<Arc<dyn Solver>> for Solvers {
    fn extend<I: IntoIterator<Item = Arc<dyn Solver>>>(&mut self, solvers: I) {
        self.all.extend(solvers);
    }
}
