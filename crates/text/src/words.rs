use std::fmt::Display;

use ninefold_grid::{Cell, CellSet, House, Size};
use ninefold_logic::{Position, Step, Technique};
use ninefold_plan::Single;
use ninefold_rules::{Rule, Rules};

use crate::bundle::Bundle;
use crate::telling::{self, Phrases};
use crate::{Language, Sentence, Symbols, Telling};

/// The sentences of one language.
pub struct Words {
    bundle: Bundle,
    techniques: Bundle,
    rules: Bundle,
    phrases: Phrases,
}

impl Words {
    pub(crate) const fn new(language: Language) -> Self {
        Self {
            bundle: Bundle { language, table: &GAME },
            techniques: Bundle { language, table: &TECHNIQUES },
            rules: Bundle { language, table: &RULES },
            phrases: Phrases::new(language),
        }
    }

    /// The language that they are in.
    pub fn language(&self) -> Language {
        self.bundle.language
    }

    /// What players call a technique.
    pub fn technique_name(&self, technique: Technique) -> String {
        self.techniques.find(technique.name(), &[]).unwrap_or_default()
    }

    /// How a technique works and why, in a sentence or two.
    pub fn technique_idea(&self, technique: Technique) -> String {
        self.techniques.find(&format!("{}-idea", technique.name()), &[]).unwrap_or_default()
    }

    /// What a setter calls a rule.
    pub fn rule_name(&self, rule: Rule) -> String {
        self.rules.find(rule.id(), &[]).unwrap_or_default()
    }

    /// What players call a puzzle that has it.
    pub fn kind_name(&self, rule: Rule) -> String {
        self.rules.find(&format!("{}-kind", rule.id()), &[]).unwrap_or_else(|| self.rule_name(rule))
    }

    /// The same, unless other families of rules make that kind too.
    pub fn tutorial_name(&self, rule: Rule) -> String {
        self.rules
            .find(&format!("{}-tutorial", rule.id()), &[])
            .unwrap_or_else(|| self.kind_name(rule))
    }

    /// What a rule asks, with this setting or else the usual one.
    pub fn rule_text(&self, rule: Rule, setting: Option<u32>, size: Size) -> String {
        let usual = rule.usual_number(size);
        let number = setting.filter(|_| usual.is_some()).or(usual);
        let arguments: [(&str, &dyn Display); 2] =
            [("number", &number.unwrap_or(0)), ("usual", &(number == usual))];
        self.rules.find(&format!("{}-rule", rule.id()), &arguments).unwrap_or_default()
    }

    /// What the clue of this rank asks, as seen from one of its cells.
    pub fn clue_text(&self, rules: &Rules, rank: usize, cell: Cell, symbols: Symbols) -> String {
        let clue = &rules.clues()[rank];
        let digits = clue.digits().map(|digit| symbols.of(digit));
        let is_across =
            matches!(clue.cells[..], [one, next, ..] if rules.size().direction(one, next).0 == 0);
        let arguments: [(&str, &dyn Display); 7] = [
            ("way", &if is_across { "row" } else { "column" }),
            ("number", &clue.number().map_or("none".to_owned(), |number| number.to_string())),
            (
                "top",
                &rules.size().digits().iter().last().map(|it| symbols.of(it)).unwrap_or_default(),
            ),
            (
                "digits",
                &digits.reduce(|first, next| self.list_more(first, next)).unwrap_or_default(),
            ),
            ("count", &CellSet::from_iter(clue.cells.iter().copied()).len()),
            ("place", &clue.cells.iter().position(|&it| it == cell).map_or(0, |at| at + 1)),
            ("rank", &rules.clues()[..=rank].iter().filter(|it| it.rule == clue.rule).count()),
        ];
        let own = self.rules.find(&format!("{}-clue", clue.rule.id()), &arguments);
        own.unwrap_or_else(|| self.rule_text(clue.rule, clue.number(), rules.size()))
    }

    /// A step in words and in a picture, given the position before it.
    pub fn tell(&self, position: &Position, step: &Step, symbols: Symbols) -> Telling {
        telling::tell(&self.phrases, position, step, symbols)
    }

    /// The words alone, with cells by name and with digits as files have them.
    pub fn step(&self, position: &Position, step: &Step) -> Vec<String> {
        let Telling { conclusion, idea, proof, .. } = self.tell(position, step, Symbols::Letters);
        let heading = (!proof.is_empty()).then(|| self.phrases.the_proof().to_owned());
        let proof = proof.into_iter().map(|line| format!("  {}", line.text));
        [conclusion]
            .into_iter()
            .chain(idea)
            .map(|sentence| sentence.named)
            .chain(heading)
            .chain(proof)
            .collect()
    }

    /// A step's conclusion, short enough for a list.
    pub fn brief(&self, rules: &Rules, step: &Step, symbols: Symbols) -> String {
        telling::brief(&self.phrases, rules, step, symbols)
    }

    /// Says which digit a step brings into sight.
    pub fn sequel(&self, rules: &Rules, step: &Step, single: Single, symbols: Symbols) -> Sentence {
        telling::sequel(&self.phrases, rules, step, single, symbols)
    }

    /// Says that something is in this house.
    pub fn area_clue(&self, rules: &Rules, house: &House) -> Sentence {
        telling::area_clue(&self.phrases, rules, house)
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
