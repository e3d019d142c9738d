//! What the words of a puzzle's rules say, as far as a few phrases tell.

use ninefold_rules::Rule;

/// Rules that setters often use and Ninefold lacks, each with the phrases that give it away.
const FOREIGN: [(&str, &[&str]); 19] = [
    ("fog", &["in fog", "the fog"]),
    ("doublers", &["doubler", "halver"]),
    ("zipper", &["zipper"]),
    ("entropic", &["entrop"]),
    ("modular", &["modular", "modulo"]),
    ("nabner", &["nabner"]),
    (
        "parity-line",
        &["parity line", "alternate between odd", "alternating parity", "differ in parity"],
    ),
    ("x-sum", &["x-sum", "first x digits", "first n digits", "first x cells"]),
    ("skyscraper", &["skyscraper"]),
    ("indexer", &["indexing", "indexer"]),
    ("lockout", &["lockout"]),
    ("double-arrow", &["double arrow"]),
    ("slow-thermo", &["slow thermo"]),
    ("look-and-say", &["look-and-say", "look and say"]),
    ("counting circles", &["counting circle"]),
    ("chaos construction", &["chaos construction"]),
    ("yin-yang", &["yin-yang", "yin yang"]),
    ("liars", &["liar", "wrogn"]),
    ("Schrödinger cells", &["schrödinger", "schrodinger"]),
];

/// In lower case, sentence by sentence.
pub(super) struct Prose(Vec<String>);

impl Prose {
    pub(super) fn new(text: &str) -> Self {
        Self(
            text.to_lowercase()
                .replace("\\n", "\n")
                .split(['.', '\n'])
                .map(|it| format!(" {it} "))
                .collect(),
        )
    }

    pub(super) fn has(&self, phrases: &[&str]) -> bool {
        self.says(&[phrases])
    }

    /// Whether one sentence has a phrase of each list.
    pub(super) fn says(&self, lists: &[&[&str]]) -> bool {
        self.sentences(lists).next().is_some()
    }

    fn sentences(&self, lists: &[&[&str]]) -> impl Iterator<Item = &String> {
        // A phrase must start a word: "king" is in "looking", and "liar" in "familiar".
        let has = |sentence: &str, phrase: &str| {
            sentence
                .match_indices(phrase)
                .any(|(at, _)| !sentence[..at].ends_with(char::is_alphabetic))
        };
        self.0
            .iter()
            .filter(move |it| lists.iter().all(|list| list.iter().any(|phrase| has(it, phrase))))
    }

    pub(super) fn foreign_rule(&self) -> Option<&'static str> {
        FOREIGN.iter().find(|(_, phrases)| self.has(phrases)).map(|&(name, _)| name)
    }

    /// The rules about the whole board that it states.
    pub(super) fn board_rules(&self) -> Vec<Rule> {
        const NEVER: &[&str] = &[
            "cannot",
            "can't",
            "can’t",
            "not ",
            "no ",
            "never",
            "anti",
            "must be different",
            "must contain different",
        ];
        let all_given = |things: &[&str]| {
            let claim = [&["all "], things, &["are given", "are shown", "are marked", "have been"]];
            self.sentences(&claim).any(|it| !it.contains("not "))
                || self.says(&[&["negative constraint"], things]) && !self.has(&["no negative"])
        };
        let [white, black, dots, xv] =
            [&["white"][..], &["black"], &["dots"], &["x ", "xs", "x's", "x’s", "xv", "v's", "vs"]]
                .map(all_given);
        let is_every_dot = dots && !white && !black;
        let stated = [
            (Rule::AntiKnight, self.says(&[&["knight", "antiknight"], NEVER])),
            (Rule::AntiKing, self.says(&[&["king", "antiking", "touch diagonally"], NEVER])),
            (
                Rule::Disjoint,
                self.has(&["disjoint"])
                    || self.says(&[&["same position", "same relative position"], &["box"]]),
            ),
            (
                Rule::NonConsecutive,
                self.has(&["non-consecutive", "nonconsecutive"])
                    || self.says(&[
                        &["orthogonal", "adjacent", "neighbo", "share an edge"],
                        &["cannot", "may not", "must not", "can't"],
                        &["consecutive"],
                    ]),
            ),
            (Rule::WhiteNegative, white || is_every_dot && self.has(&["white"])),
            (Rule::BlackNegative, black || is_every_dot && self.has(&["black"])),
            (Rule::XvNegative, xv),
        ];
        stated.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }

    /// What a line may mean, with its number. With colours, only what is said of such a line.
    pub(super) fn line_rules(&self, colours: Option<&[&str]>) -> Vec<(Rule, Option<u32>)> {
        const GAPS: [(&[&str], u32); 4] = [
            (&["5", "five", "german"], 5),
            (&["4", "four", "dutch"], 4),
            (&["3", "three"], 3),
            (&["6", "six"], 6),
        ];
        const LINE: &[&str] = &["line", "loop", "renban", "whisper", "palindrom"];
        let says = |lists: &[&[&str]]| self.says(&[lists, colours.as_slice()].concat());
        let others = [
            (
                Rule::Renban,
                says(&[&["renban"]])
                    || says(&[LINE, &["consecutive"], &["order", "set", "sequence", "repeat"]]),
            ),
            (Rule::Palindrome, says(&[&["palindrom", "read the same", "reads the same"]])),
            (
                Rule::RegionSum,
                says(&[&[
                    "region sum",
                    "region-sum",
                    "equal sum",
                    "same sum",
                    "same total",
                    "sum to the same",
                    "equal total",
                ]]),
            ),
        ];
        let is_whisper = |gap: &[&str]| says(&[LINE, &["differ", "whisper", "apart"], gap]);
        let whispers =
            GAPS.iter().filter(|gap| is_whisper(gap.0)).map(|gap| (Rule::Whisper, Some(gap.1)));
        whispers.chain(others.into_iter().filter(|it| it.1).map(|it| (it.0, None))).collect()
    }
}
