//! Takes away what forums and program code put around the cells on a line.

use super::flaw::MAX_LINE_BYTES;
use super::row;
use super::symbols::{is_digit_or_blank, uncommented};

/// The line without its wrapping, or `None` if it has none.
pub(super) fn removed(line: &str) -> Option<String> {
    let may_be_wrapped =
        line.starts_with('>') || memchr::memchr3(b'[', b'{', b'=', line.as_bytes()).is_some();
    if !may_be_wrapped || line.len() > MAX_LINE_BYTES {
        return None;
    }
    let unquoted = line.strip_prefix('>').map_or(line, |rest| rest.trim_start_matches(['>', ' ']));
    let text = without_forum_tags(unquoted);
    let text = literal(uncommented(&text)).map(str::to_owned).unwrap_or(text);
    (text != line).then_some(text)
}

/// `[code]`, `[color=red]` and their like. The cells of a table get bars between them.
fn without_forum_tags(line: &str) -> String {
    const TAGS: [&str; 12] = [
        "code", "pre", "tt", "quote", "color", "size", "font", "center", "spoiler", "table", "tr",
        "td",
    ];
    // On a large board, `[B]` alone is a cell.
    let has_closing_tag = line.contains("[/");
    let mut pieces = line.split('[');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once(']').unwrap_or_default();
        let tag = tag.split(['=', ' ', ':']).next().unwrap_or_default().to_ascii_lowercase();
        match tag.trim_start_matches('/') {
            _ if tag == "td" => text.extend(["| ", after]),
            _ if tag == "/tr" => text.extend(["|", after]),
            "b" | "i" | "u" if has_closing_tag => text += after,
            name if TAGS.contains(&name) => text += after,
            _ => text.extend(["[", piece]),
        }
    }
    text
}

/// The list or string in a line of code, such as `grid = np.array([[5, 3, 0, 0],`.
fn literal(line: &str) -> Option<&str> {
    let start = match line.split_once('=') {
        Some((name, value)) if is_declaration(name) => name.len() + 1 + opening_in(value)?,
        _ => opening_in(line).filter(|&start| is_list_maker(&line[..start]))?,
    };
    let value = &line[start..];
    let value = value.rfind([']', '}']).map_or(value, |end| &value[..=end]);
    let has_words =
        line[..start].contains(char::is_alphabetic) || line[start + value.len()..].contains('=');
    (has_words && row::symbols(value).is_some()).then_some(value)
}

/// The first bracket or quote that does not belong to a type, as in `new int[9][9]`.
fn opening_in(code: &str) -> Option<usize> {
    let is_dimension = |rest: &str| {
        let mut inside = rest.chars().skip(1).take(4);
        inside.find(|c| !c.is_ascii_digit() && *c != ',') == Some(']')
    };
    let mut openings = code.match_indices(['[', '{', '"', '\'', '`']).map(|(at, _)| at);
    openings.find(|&at| !is_dimension(&code[at..]))
}

fn is_declaration(name: &str) -> bool {
    name.trim_start().starts_with(char::is_alphabetic)
        && name.chars().filter(|&c| c.is_ascii_digit() || c == '.').count() <= 6
}

fn is_list_maker(code: &str) -> bool {
    let code = code.trim();
    (code.is_empty() || code.ends_with(['(', '!', ']']))
        && code.chars().filter(|&c| is_digit_or_blank(c)).count() <= 3
}
