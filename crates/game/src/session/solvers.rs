//! Choosing, adding and removing solvers.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ninefold_solve::{Solver, Solvers};

use super::{Notice, Prompt, Session};
use crate::Cause;

const FOLDER_LOOK_INTERVAL: Duration = Duration::from_millis(500);

impl Session {
    /// The solvers to choose from.
    pub fn solvers(&self) -> &Solvers {
        &self.solvers
    }

    /// The solver that makes puzzles, races and shows solutions.
    pub fn solver(&self) -> Arc<dyn Solver> {
        self.settings
            .solver
            .as_deref()
            .and_then(|id| self.solvers.find(id))
            .unwrap_or_else(Solvers::standard)
    }

    /// The file of the chosen solver, if it is a plug-in.
    pub fn solver_file(&self) -> Option<&str> {
        self.plugins.catalogue().file_of(&self.solver().about().id)
    }

    /// The files among the plug-ins that give no solver, each with its name as a player knows it.
    pub fn broken_plugins(&self) -> impl Iterator<Item = (&str, &str)> {
        let broken = self.plugins.catalogue().listings().filter(|listing| listing.solver.is_err());
        broken.map(|listing| (listing.file, short_name(listing.file)))
    }

    pub(super) fn watch_plugin_folder(&mut self) {
        if self.now.since(self.last_folder_look) < FOLDER_LOOK_INTERVAL {
            return;
        }
        self.last_folder_look = self.now;
        for (file, cause) in self.plugins.refresh() {
            self.notices.push_back(Notice::CannotUsePlugin(self.plugin_path(&file), cause));
        }
        self.solvers = self.plugins.catalogue().solvers();
    }

    pub(super) fn add_solver(&mut self, path: PathBuf) {
        let module = self.files.read(&path).map_err(Cause::from);
        match module.and_then(|module| self.plugins.install(&module)) {
            Ok(id) => {
                self.solvers = self.plugins.catalogue().solvers();
                self.settings.solver = Some(id);
                self.shelf.write_settings(&self.settings);
            }
            Err(cause) => self.notices.push_back(Notice::CannotUsePlugin(path, cause)),
        }
    }

    pub(super) fn remove_solver(&mut self, file: &str) {
        if let Err(cause) = self.plugins.remove(file) {
            self.notices.push_back(Notice::CannotRemovePlugin(self.plugin_path(file), cause));
        }
        self.solvers = self.plugins.catalogue().solvers();
    }

    fn plugin_path(&self, file: &str) -> PathBuf {
        self.shelf.storage().locate(file).unwrap_or_else(|| short_name(file).into())
    }

    pub(super) fn removal_prompt(&self, file: &str) -> Prompt {
        let solver = self
            .plugins
            .catalogue()
            .listings()
            .find(|listing| listing.file == file)
            .and_then(|listing| listing.solver.ok());
        let name = solver
            .map_or_else(|| short_name(file).to_owned(), |solver| solver.about().name.clone());
        Prompt::RemoveSolver(name, self.plugins.trouble_with(file))
    }
}

fn short_name(file: &str) -> &str {
    Path::new(file).file_name().and_then(|name| name.to_str()).unwrap_or(file)
}
