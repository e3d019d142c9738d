//! The shortened JSON of SudokuPad.

use serde_json::Value;

/// What it calls the members that are read here.
const SHORT_NAMES: [(&str, &str); 19] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("t", "title"),
];

/// The shortened form has bare names, single quotes and nothing for an empty object in a list.
pub(super) fn lengthened(mut text: &str) -> String {
    let (mut json, quote) = (String::new(), if text.contains('"') { '"' } else { '\'' });
    while let Some(first) = text.chars().next() {
        let mut is_escaped = true;
        let mut closes = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == quote && !was_escaped
        };
        let length = match first {
            _ if first == quote => text.find(&mut closes).map_or(text.len(), |end| end + 1),
            _ => text.find(['{', '}', '[', ']', ',', ':']).unwrap_or(text.len()).max(1),
        };
        let (token, rest) = text.split_at(length);
        let string = |text: &str| Value::from(text).to_string();
        json += &match token {
            "," | "]" if json.ends_with(',') || json.ends_with('[') && token == "," => {
                format!("{{}}{token}")
            }
            "{" | "}" | "[" | "]" | "," | ":" => token.to_owned(),
            _ if first == quote => string(&token.trim_matches(quote).replace("\\'", "'")),
            _ if rest.starts_with(':') => {
                string(SHORT_NAMES.iter().find(|it| it.0 == token).map_or(token, |it| it.1))
            }
            "t" | "f" => (token == "t").to_string(),
            "#0" => string("#000000"),
            "#F" => string("#FFFFFF"),
            _ if token.len() == 6 && token.chars().all(|c| c.is_ascii_hexdigit()) => {
                string(&format!("#{token}"))
            }
            _ => token
                .parse::<f64>()
                .ok()
                .filter(|it| it.is_finite())
                .map_or_else(|| string(token), |it| it.to_string()),
        };
        text = rest;
    }
    json
}
