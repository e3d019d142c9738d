//! For every technique, what the coach draws agrees with the board and with the words.

use std::sync::LazyLock;

use ninefold_course::{Exercise, example, exercise};
use ninefold_game::StudyInput;
use ninefold_grid::{CellSet, DigitSet, HouseKind, Layout, Size};
use ninefold_logic::{Candidate, Position, Technique, Uniqueness, all_steps};
use ninefold_text::{Language, Link, Look, Mention, Symbols, Telling};

use crate::support::Player;

/// These have variants that their worked examples lack.
const VARIED: [Technique; 3] =
    [Technique::AlsXz, Technique::MultiColours, Technique::FinnedSwordfish];

/// Each technique's example and one of its exercises, and many steps of those with variants.
static SAMPLES: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let both = |(seed, &technique)| [example(technique), exercise(technique, seed)];
    let mut samples: Vec<Exercise> =
        (0..).zip(Technique::ALL).flat_map(both).map(Option::unwrap).collect();
    for sample in samples.clone().into_iter().step_by(2) {
        for technique in VARIED {
            let steps = all_steps(&sample.position, technique, Uniqueness::Known, &|| false);
            let steps = steps.expect("it is not cancelled").into_iter().rev().take(4);
            samples.extend(steps.map(|step| Exercise { step, ..sample.clone() }));
        }
    }
    samples
});

fn told(sample: &Exercise, language: Language) -> Telling {
    language.words().tell(&sample.position, &sample.step, Symbols::Letters)
}

fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

#[test]
fn parts_are_premises_but_for_the_ways_out_of_an_impossible_pattern() {
    for sample @ Exercise { position, step, .. } in SAMPLES.iter() {
        let has_ways_out = step.assumes_uniqueness() || step.technique == Technique::Tridagon;
        for member in
            told(sample, Language::English).drawing.parts.iter().flat_map(|part| &part.members)
        {
            let is_on_board =
                position.has(*member) || position.digits()[member.cell] == Some(member.digit);
            let belongs = step.premises.contains(member) || (has_ways_out && is_on_board);
            assert!(belongs, "{:?}: {member:?}", step.technique);
        }
    }
}

#[test]
fn a_phrase_has_the_badge_of_a_part_that_is_drawn_in_its_cells() {
    for sample in SAMPLES.iter() {
        for language in Language::ALL {
            let Telling { idea, drawing, .. } = told(sample, language);
            for Mention { look, cells } in
                idea.iter().flat_map(|it| &it.spans).flat_map(|it| it.mention)
            {
                let Look::Part(badge) = look else { continue };
                let alike = drawing.parts.iter().filter(|part| part.badge == badge);
                let drawn: CellSet = alike.flat_map(|part| cells_of(&part.members)).collect();
                assert!(
                    cells.is_within(drawn | drawing.witnesses),
                    "{:?}: {look:?}",
                    sample.step.technique
                );
            }
        }
    }
}

#[test]
fn every_link_joins_candidates_or_sets_that_are_linked() {
    for sample @ Exercise { position, step, .. } in SAMPLES.iter() {
        let Telling { proof, drawing, .. } = told(sample, Language::English);
        for link in proof.iter().flat_map(|line| &line.links).chain(&drawing.links) {
            let holds = if link.is_strong { is_strong } else { is_weak };
            assert!(holds(position, link), "{:?}: {link:?} in {position}", step.technique);
        }
    }
}

fn is_weak(position: &Position, link: &Link) -> bool {
    let clash = |one: &Candidate, other: &Candidate| one.clashes_with(*other, position.rules());
    link.from.iter().all(|one| link.to.iter().all(|other| clash(one, other)))
}

/// Its ends are all the places of a digit in a house, or some cells cannot be filled without them.
fn is_strong(position: &Position, link: &Link) -> bool {
    let ends = [&link.from[..], &link.to[..]].concat();
    let (cells, digits) = (cells_of(&ends), ends.iter().map(|it| it.digit).collect::<DigitSet>());
    let exhausts_a_house = digits.only().is_some_and(|digit| {
        position.houses_holding(cells).any(|it| position.places(digit, it).is_within(cells))
    });
    // A set lies in one house, but for one cell that may bend it round a corner.
    let sets =
        position.houses().filter(|house| (cells - house.set()).len() <= 1).flat_map(|house| {
            let set = (house.set() & position.open_cells()) | cells;
            let bends = (position.open_cells() - set).iter().map(move |bend| set | bend);
            std::iter::once(set).chain(bends)
        });
    exhausts_a_house || { sets }.any(|set| !can_fill(position, set, &ends))
}

fn can_fill(position: &Position, cells: CellSet, barred: &[Candidate]) -> bool {
    let Some(cell) = cells.first() else { return true };
    let mut choices = position.candidates_in(cell, position.size().digits());
    choices.any(|choice| {
        let seen = position.candidates_in(cells & position.peers(cell), choice.digit);
        !barred.contains(&choice)
            && can_fill(position, cells - cell, &seen.chain(barred.to_vec()).collect::<Vec<_>>())
    })
}

#[test]
fn a_hidden_pair_tints_the_house_that_its_words_name() {
    let mut player = Player::new();
    player.ask(StudyInput::Learn(Technique::HiddenPair));
    let mut boxes =
        Layout::classic(Size::NINE).houses().iter().filter(|it| it.kind() == HouseKind::Box);
    assert!(player.hears().contains("In box 3,"));
    assert_eq!(player.session.picture().tinted, boxes.nth(2).unwrap().set());
}
