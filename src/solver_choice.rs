//! Finds the solver that a name stands for.

use std::path::Path;
use std::sync::Arc;

use ninefold_game::{Cause, DataFolder, PluginFolder, has_plugin_extension};
use ninefold_plugin::Catalogue;
use ninefold_solve::{Solver, Solvers};
use ninefold_text::Language;

use crate::status::Failure;

/// A built-in solver, a plug-in's file, or an installed plug-in, tried in that order.
pub(crate) fn find(name: &str) -> Result<Arc<dyn Solver>, Failure> {
    if let Some(solver) = Catalogue::default().solvers().find(name) {
        return Ok(solver);
    }
    if has_plugin_extension(Path::new(name)) {
        let plugin = PluginFolder::load(Path::new(name))
            .map_err(|cause| Failure::Said(unusable(Path::new(name), &cause)))?;
        return Ok(Arc::new(plugin));
    }
    let (solvers, troubles) = installed();
    solvers.find(name).ok_or_else(|| {
        let known: Vec<&str> = solvers.iter().map(|solver| solver.about().id.as_str()).collect();
        let unknown =
            format!("there is no solver named {name:?}; choose from {}", known.join(", "));
        Failure::Several([vec![unknown], troubles].concat())
    })
}

/// Every solver, and a message for each installed plug-in that does not work.
pub(crate) fn installed() -> (Solvers, Vec<String>) {
    let storage = Arc::new(DataFolder::of_user());
    let folder = PluginFolder::open(storage.clone());
    let listings = folder.catalogue().listings();
    let troubles = listings.filter_map(|listing| {
        Some(unusable(&storage.path_of(listing.file), &listing.solver.err()?.into()))
    });
    (folder.catalogue().solvers(), troubles.collect())
}

fn unusable(path: &Path, cause: &Cause) -> String {
    let words = Language::English.words();
    words.cannot_use_plugin(path.to_string_lossy(), cause.sentence(words))
}
