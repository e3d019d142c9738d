//! Makes a module's text safe to show.

/// One line of at most this many characters, with nothing that steers a terminal or turns text round.
pub(crate) fn plain(text: &str, most: usize) -> String {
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

fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            u32::from(character),
            0x61C | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0xFEFF
        )
}
