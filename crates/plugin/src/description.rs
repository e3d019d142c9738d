//! What a plug-in says of itself.

use ninefold_grid::Size;
use ninefold_solve::About;

use crate::LoadError;
use crate::plain::plain;

/// Reads `key: value` lines. Unknown keys and sizes are left for later versions.
pub(crate) fn parse(text: &str) -> Result<About, LoadError> {
    let fields = || {
        text.lines().filter_map(|line| line.split_once(':')).map(|(key, value)| (key.trim(), value))
    };
    let field = |name: &str| fields().find(|(key, _)| *key == name).map_or("", |(_, value)| value);

    let name = plain(field("name"), 40);
    let words: Vec<&str> = name
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let id = words.join("-").to_lowercase();
    let sides: Vec<usize> =
        field("sizes").split([' ', ',']).filter_map(|side| side.trim().parse().ok()).collect();
    let sizes: Vec<Size> =
        Size::ALL.into_iter().filter(|size| sides.contains(&size.side())).collect();
    if id.is_empty() || sizes.is_empty() {
        return Err(LoadError::Description(if id.is_empty() { "name" } else { "sizes" }));
    }
    let description = |(key, value): (&str, &str)| {
        Some((plain(key.strip_prefix("description.")?, 16), plain(value, 300)))
    };
    let descriptions = fields().filter_map(description).collect();
    Ok(About {
        id,
        name,
        author: plain(field("author"), 60),
        version: plain(field("version"), 20),
        sizes,
        rules: &[],
        descriptions,
    })
}
