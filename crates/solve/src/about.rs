use ninefold_grid::Size;
use ninefold_rules::{Rule, Rules};

use crate::Fault;

/// What a solver says about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct About {
    /// The word that picks it on the command line and in the settings.
    pub id: String,
    /// The name shown to players.
    pub name: String,
    /// Who wrote it.
    pub author: String,
    /// Its own version.
    pub version: String,
    /// The sizes that it solves, smallest first.
    pub sizes: Vec<Size>,
    /// The rules that it takes beside the classic ones.
    pub rules: &'static [Rule],
    /// Its method in its own words, by language code. Our own solvers have theirs in `text`.
    pub descriptions: Vec<(String, String)>,
}

impl About {
    /// A solver that is part of Ninefold, and takes classic puzzles of every size.
    pub fn built_in(id: &str, name: &str) -> Self {
        Self {
            id: id.to_owned(),
            name: name.to_owned(),
            author: "Ninefold".to_owned(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            sizes: Size::ALL.to_vec(),
            rules: &[],
            descriptions: Vec::new(),
        }
    }

    /// Why it does not take puzzles with these rules, if it does not.
    pub fn refusal(&self, rules: &Rules) -> Option<Fault> {
        // A side that classic puzzles lack comes with regions, so it is up to the rules.
        let has_size =
            self.sizes.contains(&rules.size()) || !rules.is_classic() && !self.rules.is_empty();
        let lacking = rules.used().find(|rule| !self.rules.contains(rule));
        lacking
            .map(Fault::UnsupportedRule)
            .or((!has_size).then_some(Fault::UnsupportedSize(rules.size())))
    }
}
