//! Joins items into a list, and gathers them by what they share.

/// `more` joins each item but the last, and `finally` the last.
pub(super) fn join(
    items: impl IntoIterator<Item = String>,
    more: impl Fn(String, String) -> String,
    finally: impl Fn(String, String) -> String,
) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(more) {
        Some(others) => finally(others, last),
        None => last,
    }
}

/// The values of each key, with the keys in order of first appearance.
pub(super) fn grouped<K: PartialEq, V, C: FromIterator<V>>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, C)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups.into_iter().map(|(key, values)| (key, values.into_iter().collect())).collect()
}
