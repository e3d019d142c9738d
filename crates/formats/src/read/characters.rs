//! Plain characters in place of those that input methods and word processors put in.

/// The text in plain characters, or `None` if it is so already.
pub(super) fn plain(text: &str) -> Option<String> {
    // Nearly every line is plain already, and collections run to millions of them.
    let has_control = memchr::memchr3(b'\x0B', b'\x0C', b'\x1A', text.as_bytes()).is_some();
    (has_control || !text.is_ascii())
        .then(|| text.replace('…', "...").chars().filter_map(plain_character).collect())
}

fn plain_character(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\x1A' => None,
        '\u{202A}'..='\u{202E}' | '\u{FE0E}' | '\u{FE0F}' => None,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '。' | '·' | '•' | '・' | '∙' | '⋅' | '◦' => Some('.'),
        '□' | '☐' | '◻' | '▢' | '⬜' | '口' | '○' | '◯' | '〇' => Some('.'),
        '×' => Some('x'),
        '、' => Some(','),
        '‐'..='―' | '−' => Some('-'),
        '¦' | '‖' | '丨' => Some('|'),
        '【' => Some('['),
        '】' => Some(']'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '\t' => Some('\t'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// As much of the input as a message should repeat.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|character| !character.is_control()).take(24).collect()
}
