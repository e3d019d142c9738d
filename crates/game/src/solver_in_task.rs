//! For `#[serde(with)]` in a task: a solver of ours travels as its id, and a plug-in as its module.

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

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<dyn Solver>, D::Error> {
    let solver = match <(&str, Option<&[u8]>)>::deserialize(from)? {
        (id, None) => Catalogue::default().solvers().find(id),
        (_, Some(module)) => Plugin::load(module).ok().map(|it| Arc::new(it) as _),
    };
    solver.ok_or_else(|| D::Error::custom("no such solver"))
}
