//! The name of every technique fits wherever it is shown.

use egui::{Key, Modifiers, Vec2, vec2};
use ninefold_game::{Chapter, StudyInput, Technique};
use ninefold_text::Language;

use crate::player::{Machine, PHONE, Player};

/// Here the title bar, the coach's card and the columns of Learn are all at their narrowest.
const SMALL: Vec2 = vec2(800.0, 600.0);

fn cut_short(player: &Player) -> impl Iterator<Item = String> {
    player.front_ink().into_iter().filter(|ink| ink.is_cut_short).map(|ink| ink.text)
}

fn is_painted(player: &Player, technique: Technique) -> bool {
    let name = player.session().words().technique_name(technique);
    player.front_ink().iter().any(|ink| ink.text == name)
}

#[test]
fn every_name_fits_in_the_list_of_lessons() {
    let mut faults = Vec::new();
    for (language, screen) in Language::ALL.into_iter().flat_map(|it| [(it, SMALL), (it, PHONE)]) {
        let mut player = Player::start(Machine::speaking(language), screen, []);
        player.press_with(Modifiers::COMMAND, Key::L);
        // From the end, since the first chapter starts open.
        for chapter in Chapter::ALL.into_iter().rev() {
            player.activate(&language.words().chapter_name(chapter.id()));
            assert!(chapter.techniques().iter().all(|&it| is_painted(&player, it)), "{chapter:?}");
            faults.extend(cut_short(&player));
        }
    }
    assert_eq!(faults, [""; 0]);
}

fn assert_every_lesson_fits(language: Language) {
    let lesson = StudyInput::Learn(Technique::FullHouse);
    let mut player = Player::start(Machine::speaking(language), SMALL, [lesson.into()]);
    let mut faults = Vec::new();
    for &technique in Chapter::ALL.into_iter().flat_map(Chapter::techniques) {
        if technique != Technique::FullHouse {
            player.activate(language.words().next_lesson());
        }
        assert!(is_painted(&player, technique), "{technique:?}");
        faults.extend(cut_short(&player));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_name_fits_over_its_lesson_in_english() {
    assert_every_lesson_fits(Language::English);
}

#[test]
fn every_name_fits_over_its_lesson_in_chinese() {
    assert_every_lesson_fits(Language::Chinese);
}
