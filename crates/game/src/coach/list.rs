//! Every step that is open, by technique.

use ninefold_logic::Step;

use super::steps::Steps;
use super::{Explanation, Paragraph, Role, Talk};
use crate::SceneInput;
use crate::voice::Voice;

/// Only the technique of the chosen step is unfolded, and only that step is explained.
pub(super) fn tell(
    talk: &mut Talk,
    steps: &Steps,
    chosen: Option<(usize, &Explanation)>,
    voice: Voice,
) {
    let (Voice { words, symbols }, rules) = (voice, steps.position.rules());
    talk.title = words.all_steps().to_owned();
    talk.standing = Some(words.steps_open(steps.all.len()));
    let mut first = 0;
    for alike in steps.all.chunk_by(|one: &Step, next| one.technique == next.technique) {
        let places = first..first + alike.len();
        let unfolded = chosen.filter(|(at, _)| places.contains(at));
        let name = words.steps_of_technique(words.technique_name(alike[0].technique), alike.len());
        let toggle = SceneInput::ShowStep(unfolded.is_none().then_some(first));
        talk.paragraphs.push(Paragraph::new(name, Role::Group(toggle.into())));
        for (at, step) in places.zip(alike) {
            let Some((chosen, explanation)) = unfolded else { break };
            let role = if at == chosen {
                Role::Chosen
            } else {
                Role::Item(SceneInput::ShowStep(Some(at)).into())
            };
            talk.paragraphs.push(Paragraph::new(words.brief(rules, step, symbols), role));
            if at == chosen {
                talk.paragraphs.extend(explanation.idea());
            }
        }
        first += alike.len();
    }
}
