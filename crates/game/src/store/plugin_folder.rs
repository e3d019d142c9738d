//! The plug-ins in storage, kept in step with what is there.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use ninefold_plugin::{Catalogue, LoadError, Plugin};
use ninefold_solve::Solver;

use super::{FileSystem, Files, Stamp, Storage};
use crate::Cause;

const FOLDER: &str = "plugins";
/// The ending of a plug-in's name.
pub const PLUGIN_EXTENSION: &str = "wasm";

/// The installed plug-ins.
pub struct PluginFolder {
    storage: Arc<dyn Storage>,
    catalogue: Catalogue,
    loaded: BTreeMap<String, Stamp>,
    last_seen: BTreeMap<String, Stamp>,
}

impl PluginFolder {
    /// Loads what is there now.
    pub fn open(storage: Arc<dyn Storage>) -> Self {
        let mut folder = Self {
            storage,
            catalogue: Catalogue::default(),
            loaded: BTreeMap::new(),
            last_seen: BTreeMap::new(),
        };
        folder.last_seen = folder.look();
        folder.refresh();
        folder
    }

    /// The plug-ins, with our own solvers.
    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// Loads a plug-in from anywhere, without installing it.
    pub fn load(path: &Path) -> Result<Plugin, Cause> {
        Ok(Plugin::load(&FileSystem.read(path)?)?)
    }

    /// Catches up with the folder, and gives the newcomers that do not work. A file is loaded only
    /// when two looks in a row agree, since it may still be being copied.
    pub(crate) fn refresh(&mut self) -> Vec<(String, Cause)> {
        let seen = self.look();
        for (gone, _) in self.loaded.extract_if(.., |file, _| !seen.contains_key(file)) {
            self.catalogue.remove(&gone);
        }
        let mut newcomers = Vec::new();
        for (file, stamp) in &seen {
            if self.last_seen.get(file) == Some(stamp)
                && self.loaded.insert(file.clone(), *stamp) != Some(*stamp)
            {
                let bytes = self
                    .storage
                    .read(file)
                    .map_err(|error| LoadError::Unreadable(error.to_string()));
                self.catalogue.insert(file.clone(), bytes.and_then(|bytes| Plugin::load(&bytes)));
                newcomers.push(file.clone());
            }
        }
        self.last_seen = seen;
        newcomers
            .into_iter()
            .filter_map(|file| self.trouble_with(&file).map(|cause| (file, cause)))
            .collect()
    }

    /// Copies a working plug-in in, in place of any of the same name, and gives its id.
    pub(crate) fn install(&mut self, module: &[u8]) -> Result<String, Cause> {
        let plugin = Plugin::load(module)?;
        Catalogue::check_name(plugin.about())?;
        let id = plugin.about().id.clone();
        let file = self.catalogue.file_of(&id).map_or_else(|| self.free_name(&id), str::to_owned);
        self.storage.write(&file, module)?;
        self.loaded.extend(self.storage.stamp(&file).map(|stamp| (file.clone(), stamp)));
        self.catalogue.insert(file, Ok(plugin));
        Ok(id)
    }

    pub(crate) fn remove(&mut self, file: &str) -> Result<(), Cause> {
        if self.loaded.contains_key(file) {
            self.storage.remove(file)?;
            self.loaded.remove(file);
            self.catalogue.remove(file);
        }
        Ok(())
    }

    /// Why a file gives no solver, if it does not.
    pub(crate) fn trouble_with(&self, file: &str) -> Option<Cause> {
        self.catalogue
            .listings()
            .find(|listing| listing.file == file)?
            .solver
            .err()
            .map(Cause::from)
    }

    fn look(&self) -> BTreeMap<String, Stamp> {
        let files = plugin_names(self.storage.as_ref()).into_iter();
        files.filter_map(|file| self.storage.stamp(&file).map(|stamp| (file, stamp))).collect()
    }

    /// The prefix keeps clear of names that Windows reserves, such as `con`.
    fn free_name(&self, id: &str) -> String {
        let mut stem = format!("{FOLDER}/solver-{id}");
        while self.storage.stamp(&format!("{stem}.{PLUGIN_EXTENSION}")).is_some() {
            stem.push('_');
        }
        format!("{stem}.{PLUGIN_EXTENSION}")
    }
}

/// Whether the name says that a file is a plug-in.
pub fn has_plugin_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(PLUGIN_EXTENSION))
}

pub(crate) fn is_plugin_name(name: &str) -> bool {
    Path::new(name).parent() == Some(Path::new(FOLDER)) && has_plugin_extension(Path::new(name))
}

pub(crate) fn plugin_names(storage: &dyn Storage) -> Vec<String> {
    storage.list(FOLDER).into_iter().filter(|name| is_plugin_name(name)).collect()
}
