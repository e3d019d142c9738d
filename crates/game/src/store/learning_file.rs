//! The file `learning.json`, as `docs/saves.md` describes it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document;
use crate::{Cause, Learning};

const FORMAT: &str = "ninefold-learning";
const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct LearningFile {
    format: String,
    version: u64,
    knows_rules: bool,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    rules: BTreeSet<String>,
    finds: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    needs: Vec<String>,
}

pub(super) fn encode(Learning { knows_rules, rules, finds, needs }: Learning) -> String {
    document::pretty(&LearningFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        knows_rules,
        rules,
        finds,
        needs,
    })
}

pub(super) fn decode(bytes: &[u8]) -> Result<Learning, Cause> {
    let LearningFile { knows_rules, rules, finds, needs, .. } =
        document::parse(bytes, FORMAT, VERSION..=VERSION)?;
    Ok(Learning { knows_rules, rules, finds, needs })
}
