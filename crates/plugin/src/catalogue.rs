//! Outside solvers listed with our own.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_logic::Logic;
use ninefold_solve::{About, Solver, Solvers};

use crate::{LoadError, Plugin};

/// The ids and names of our own solvers. A plug-in may not pass itself off as one.
const RESERVED_IDS: [&str; 6] = ["classic", "dlx", "dancing-links", "sat", "turbo", "logic"];

/// One file of plug-ins, and what came of it.
pub struct Listing<'a> {
    /// The name of the file.
    pub file: &'a str,
    /// Its solver, or why it has none.
    pub solver: Result<Arc<dyn Solver>, LoadError>,
}

/// The built-in solvers, and plug-ins by the name of their file.
#[derive(Clone, Default)]
pub struct Catalogue {
    files: BTreeMap<String, Result<Arc<Plugin>, LoadError>>,
}

impl Catalogue {
    /// Records what a file holds now.
    pub fn insert(&mut self, file: String, plugin: Result<Plugin, LoadError>) {
        self.files.insert(file, plugin.map(Arc::new));
    }

    /// Forgets a file.
    pub fn remove(&mut self, file: &str) {
        self.files.remove(file);
    }

    /// Refuses a name that is, or reads like, that of a built-in solver.
    pub fn check_name(about: &About) -> Result<(), LoadError> {
        if RESERVED_IDS.contains(&about.id.as_str()) {
            Err(LoadError::NameTaken(about.name.clone()))
        } else {
            Ok(())
        }
    }

    /// Every file. Where two give the same name, the first keeps it.
    pub fn listings(&self) -> impl Iterator<Item = Listing<'_>> {
        self.files.iter().map(|(file, plugin)| {
            let solver = plugin.clone().and_then(|plugin| {
                Self::check_name(plugin.about())?;
                if self.file_of(&plugin.about().id) != Some(file) {
                    return Err(LoadError::NameTaken(plugin.about().name.clone()));
                }
                Ok(plugin as Arc<dyn Solver>)
            });
            Listing { file, solver }
        })
    }

    /// The file that the plug-in with this id comes from.
    pub fn file_of(&self, id: &str) -> Option<&str> {
        let mut files = self.files.iter();
        let (file, _) = files
            .find(|(_, plugin)| plugin.as_ref().is_ok_and(|plugin| plugin.about().id == id))?;
        (!RESERVED_IDS.contains(&id)).then_some(file)
    }

    /// Every solver that can be used, ours first.
    pub fn solvers(&self) -> Solvers {
        let mut solvers = Solvers::built_in();
        solvers.extend([Arc::new(Logic) as Arc<dyn Solver>]);
        solvers.extend(self.listings().filter_map(|listing| listing.solver.ok()));
        solvers
    }
}
