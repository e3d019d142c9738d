//! How the things that are not plain data travel in an errand, for `#[serde(with)]`.

/// A game travels as its save.
pub(crate) mod game {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::{Game, Moment, save};

    pub(crate) fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&save::encode(game, Moment::ORIGIN))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        save::decode(<&[u8]>::deserialize(from)?).map_err(|_| D::Error::custom("not a save"))
    }
}

/// A solver of ours travels as its id, and a plug-in as its module.
pub(crate) mod solver {
    use std::sync::Arc;

    use ninefold_plugin::{Catalogue, Plugin};
    use ninefold_solve::Solver;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(
        solver: &Arc<dyn Solver>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        (&solver.about().id, solver.module()).serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Arc<dyn Solver>, D::Error> {
        let solver = match <(&str, Option<&[u8]>)>::deserialize(from)? {
            (id, None) => Catalogue::default().solvers().find(id),
            (_, Some(module)) => Plugin::load(module).ok().map(|it| Arc::new(it) as _),
        };
        solver.ok_or_else(|| D::Error::custom("no such solver"))
    }
}
