//! One step, ready to be told and drawn a stage at a time.

use ninefold_logic::{Candidate, Position, Step};
use ninefold_plan::Single;
use ninefold_proof::Constraint;
use ninefold_text::{Line, Sentence, Telling};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::steps::Steps;
use super::{Paragraph, Picture, Role, Stepper, Talk};
use crate::SceneInput;
use crate::voice::Voice;

/// How many lines back the links still show, faintly, while a proof is followed.
const TRAIL: usize = 12;

/// How much of a step is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Technique,
    /// Its digit or its area.
    Clue,
    Reason,
}

#[derive(Clone)]
pub(crate) struct Explanation {
    pub(crate) position: Position,
    pub(crate) step: Step,
    pub(crate) voice: Voice,
    telling: Telling,
    is_proof_open: bool,
    /// The line of the proof that the player has stepped to.
    followed: Option<usize>,
}

impl Explanation {
    pub(crate) fn new(position: Position, step: Step, voice: Voice) -> Self {
        let telling = voice.words.tell(&position, &step, voice.symbols);
        Self { position, step, voice, telling, is_proof_open: false, followed: None }
    }

    /// Tells it afresh if the language or the symbols have changed.
    pub(crate) fn keep_in(&mut self, voice: Voice) {
        if voice != self.voice {
            (self.voice, self.telling) =
                (voice, voice.words.tell(&self.position, &self.step, voice.symbols));
            self.followed = None;
        }
    }

    /// Takes the inputs that open the proof and step through it.
    pub(crate) fn respond(&mut self, input: &SceneInput) {
        match input {
            _ if self.telling.proof.is_empty() => {}
            SceneInput::ToggleProof => {
                (self.is_proof_open, self.followed) = (!self.is_proof_open, None)
            }
            SceneInput::NextLink | SceneInput::PreviousLink => {
                self.follow_link(*input == SceneInput::NextLink)
            }
            _ => {}
        }
    }

    /// Goes to the next or the last line that has links. Past either end, all the links show.
    fn follow_link(&mut self, is_forward: bool) {
        let lines = &self.telling.proof;
        let mut linked = (0..lines.len()).filter(|&at| !lines[at].links.is_empty());
        self.is_proof_open = true;
        self.followed = match (self.followed, is_forward) {
            (None, true) => linked.next(),
            (None, false) => linked.next_back(),
            (Some(current), true) => linked.find(|&at| at > current),
            (Some(current), false) => linked.rfind(|&at| at < current),
        };
    }

    pub(crate) fn clue(&self) -> Paragraph {
        self.telling.clue.clone().into()
    }

    pub(crate) fn spotting(&self) -> Paragraph {
        self.telling.spotting.as_str().into()
    }

    pub(crate) fn idea(&self) -> impl Iterator<Item = Paragraph> {
        self.telling.idea.iter().cloned().map(Paragraph::from)
    }

    pub(crate) fn is_proof_open(&self) -> bool {
        self.is_proof_open
    }

    /// Adds the conclusion and what follows from it, and then the idea or else the proof.
    pub(crate) fn give_reason(&self, talk: &mut Talk, sequel: Option<Sentence>) {
        let (words, Telling { conclusion, proof, .. }) = (self.voice.words, &self.telling);
        if !self.is_proof_open {
            talk.paragraphs.push(Paragraph::new(conclusion.clone(), Role::Lead));
            talk.paragraphs.extend(
                sequel.map(|it| Paragraph::new(it, Role::Sequel)).into_iter().chain(self.idea()),
            );
            talk.links.extend(
                (!proof.is_empty()).then(|| (words.follow_proof(), SceneInput::ToggleProof.into())),
            );
            return;
        }
        // The proof names its cells the short way, so the conclusion does too.
        talk.paragraphs.push(Paragraph::new(words.notation_key(), Role::Aside));
        talk.paragraphs.push(Paragraph::new(conclusion.named.as_str(), Role::Lead));
        let is_chain = proof.iter().filter(|line| !line.links.is_empty()).count() > 1;
        talk.stepper = is_chain
            .then_some(Stepper { line: self.followed.map(|at| talk.paragraphs.len() + at) });
        talk.paragraphs
            .extend(proof.iter().map(|line| Paragraph::new(line.text.as_str(), Role::Proof)));
        talk.links.push((words.back_to_idea(), SceneInput::ToggleProof.into()));
    }

    /// The position's candidates, unless the step can be seen from the digits alone.
    pub(crate) fn candidates(&self) -> Option<Position> {
        let position = &self.position;
        let unstruck = Position::of(position.puzzle().with_givens(position.digits().clone()));
        let is_plain = Single::of(&self.step).is_some_and(
            |Single { constraint, candidate: Candidate { cell, digit } }| {
                let is_seen = |cell, digit| !unstruck.has(Candidate::new(cell, digit));
                match constraint {
                    Constraint::Cell(_) => {
                        (position.size().digits() - digit).iter().all(|it| is_seen(cell, it))
                    }
                    Constraint::Places(house, _) => {
                        ((position.house(house).set() & position.open_cells()) - cell)
                            .iter()
                            .all(|it| is_seen(it, digit))
                    }
                }
            },
        );
        (!is_plain).then(|| position.clone())
    }

    pub(crate) fn picture(&self, stage: Stage) -> Picture {
        let Telling { clue, clue_digit, drawing, proof, .. } = &self.telling;
        let picture = match stage {
            Stage::Technique => return Picture::default(),
            Stage::Clue => Picture { digit: *clue_digit, ..Picture::pointing_with(clue) },
            Stage::Reason => {
                let links =
                    |lines: &[Line]| lines.iter().flat_map(|line| line.links.clone()).collect();
                let (earlier_links, links) = match self.followed {
                    Some(at) => {
                        (links(&proof[at.saturating_sub(TRAIL)..at]), proof[at].links.clone())
                    }
                    None => (Vec::new(), drawing.links.clone()),
                };
                Picture {
                    tinted: drawing.shaded,
                    parts: drawing.parts.clone(),
                    struck: self.step.eliminations.clone(),
                    placed: self.step.placements.clone(),
                    witnesses: drawing.witnesses,
                    barred: drawing.barred,
                    guides: drawing.guides.clone(),
                    links,
                    earlier_links,
                    has_rulers: true,
                    has_box_numbers: self.is_proof_open,
                    ..Picture::default()
                }
            }
        };
        Picture { candidates: self.candidates(), ..picture }
    }
}

/// The words are left behind, since the step gives them again.
impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = Steps {
            position: self.position.clone(),
            all: vec![self.step.clone()],
            are_in_turn: false,
        };
        (steps, self.voice).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Explanation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (Steps { position, mut all, .. }, voice) = Deserialize::deserialize(deserializer)?;
        Ok(Self::new(position, all.pop().ok_or_else(|| D::Error::custom("it has no step"))?, voice))
    }
}
