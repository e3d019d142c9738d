//! Up to Expert, all that comes before a proof is in sight with no scrolling.

use egui::{Vec2, vec2};
use ninefold_game::{SceneInput, Technique};
use ninefold_logic::Reach;
use ninefold_text::Language;

use crate::hints::facing_on;
use crate::player::PHONE;

fn assert_every_reason_fits(screen: Vec2) {
    let (mut faults, mut seen) = (Vec::new(), 0);
    let up_to_expert = Technique::ALL
        .iter()
        .filter(|it| **it <= Technique::Bug3 && it.reach() != Reach::OnRequest);
    for (&technique, language) in
        up_to_expert.flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let mut player = facing_on(screen, language, technique);
        let name = language.words().technique_name(technique);
        player.type_keys("HHH");
        // The plan of least effort may start with another step.
        for _ in 0..4 {
            if player.session().talk().is_some_and(|talk| talk.title != name) {
                player.tell(SceneInput::AnotherHint);
            }
        }
        let talk = player.session().talk().expect("a hint");
        seen += usize::from(talk.title == name);
        let is_offer =
            |text: &str| talk.links.iter().chain(&talk.choices).any(|(label, _)| *label == text);
        let hidden = player
            .front_ink()
            .into_iter()
            .filter(|ink| ink.rect.bottom() > ink.clip.bottom() + 1.0 && !is_offer(&ink.text));
        faults.extend(hidden.map(|ink| format!("{name}: {}", ink.text)));
    }
    assert!(seen > 50, "{seen}");
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_reason_fits_at_1366_by_768() {
    assert_every_reason_fits(vec2(1366.0, 768.0));
}

#[test]
fn every_reason_fits_at_360_by_640() {
    assert_every_reason_fits(PHONE);
}
