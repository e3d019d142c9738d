//! The numbers and letters that name the rows and columns of a table.

use ninefold_grid::Size;

use crate::read::symbols::is_separator;

/// Whether labels such as `3`, `C`, `r3` or `Row 3` count up from 0 or 1.
pub(super) fn count_up(labels: impl Iterator<Item = String>) -> bool {
    /// Rows that are lettered may leave out I, which looks like 1.
    const J: usize = 10;
    let rank = |label: String| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_uppercase() - b'A') + 1)
        }
        _ => label.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok(),
    };
    labels.map(rank).collect::<Option<Vec<usize>>>().is_some_and(|ranks| {
        ranks.first().is_some_and(|&first| first <= 1)
            && ranks.windows(2).all(|pair| pair[0] + 1 == pair[1] || pair == [J - 2, J])
    })
}

/// Whether a line counts up through the columns of a board, or through its alphabet.
pub(super) fn is_column_header(text: &str) -> bool {
    const ALPHABETS: [&str; 3] = ["0123456789ABCDEF", "123456789ABCDEFG", "ABCDEFGHIJKLMNOP"];
    if text.contains(['.', '<']) {
        return false;
    }
    let words = || text.split(|c| is_separator(c) || c == '*').filter(|word| !word.is_empty());
    let joined: String = words().map(str::to_ascii_uppercase).collect();
    let numbered = || words().filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    Size::with_side(joined.len()).is_some() && ALPHABETS.iter().any(|it| it.starts_with(&joined))
        || numbered().count() >= Size::FOUR.side() && count_up(numbered().map(str::to_owned))
}

/// Whether a header lists the digits `0` to `F`. `0,1,…,9,10` only numbers the columns.
pub(super) fn lists_hexadecimal(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    text.starts_with('0') && text.ends_with(['F', 'f']) && is_column_header(text)
}
