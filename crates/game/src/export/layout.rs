use ninefold_print::{Paper, PerPage};
use serde::{Deserialize, Serialize};

/// Where Letter is the usual paper, as Unicode's locale data has it.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/// How puzzles are put on paper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintLayout {
    /// By default, that of the system's region.
    pub paper: Paper,
    /// By default, two.
    pub per_page: PerPage,
    /// By default, at the back.
    pub answers: Answers,
    /// Heads each page of puzzles, unless it is empty. It may be any text at all.
    pub title: String,
    /// Whether each such page has a line for a name, a class and a date.
    pub has_name_line: bool,
    /// Whether each has the rules in a sentence.
    pub has_rules: bool,
}

/// Where the solutions go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answers {
    /// After the puzzles.
    AtBack,
    /// Into a PDF of their own.
    Apart,
    /// Nowhere.
    LeftOut,
}

impl Default for PrintLayout {
    fn default() -> Self {
        // Unix has a setting for paper, apart from the language.
        let mut settings = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().flat_map(std::env::var);
        let locale = settings.find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale);
        let paper = paper_of(&locale.unwrap_or_default());
        Self {
            paper,
            per_page: PerPage::Two,
            answers: Answers::AtBack,
            title: String::new(),
            has_name_line: false,
            has_rules: false,
        }
    }
}

fn paper_of(locale: &str) -> Paper {
    let mut after_language = locale.split(['-', '_', '.', '@']).skip(1);
    if after_language.any(|part| LETTER_REGIONS.contains(&part)) {
        Paper::Letter
    } else {
        Paper::A4
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_region_decides_the_paper_and_not_the_language() {
        for locale in ["en_US.UTF-8", "fr-CA", "es_MX", "zh-Hans-US"] {
            assert_eq!(paper_of(locale), Paper::Letter, "{locale}");
        }
        for locale in ["en_GB.UTF-8", "zh-CN", "ca_ES@valencia", "en", "C", ""] {
            assert_eq!(paper_of(locale), Paper::A4, "{locale}");
        }
    }
}
