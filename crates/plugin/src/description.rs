//! What a plug-in says of itself, made safe to show.

use ninefold_grid::Size;
use ninefold_solve::About;

use crate::LoadError;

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
        descriptions,
    })
}

/// One line of at most this many characters, with nothing that steers a terminal or turns text round.
pub(crate) fn plain(text: &str, most: usize) -> String {
    let is_invisible = |character: char| {
        character.is_control()
            || matches!(character, '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}')
    };
    let words: Vec<String> =
        text.split_whitespace().take(most).map(|word| word.replace(is_invisible, "")).collect();
    let line = words.join(" ");
    let line = line.trim();
    if line.chars().count() <= most {
        line.to_owned()
    } else {
        line.chars().take(most - 1).chain(['…']).collect()
    }
}
