use ninefold_grid::Size;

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
    /// Its method in its own words, by language code. Our own solvers have theirs in `text`.
    pub descriptions: Vec<(String, String)>,
}

impl About {
    /// A solver that is part of Ninefold, and takes every size.
    pub fn built_in(id: &str, name: &str) -> Self {
        Self {
            id: id.to_owned(),
            name: name.to_owned(),
            author: "Ninefold".to_owned(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            sizes: Size::ALL.to_vec(),
            descriptions: Vec::new(),
        }
    }
}
