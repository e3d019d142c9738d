//! The paced rival.

use std::time::Duration;

use egui::{Color32, Vec2, vec2};
use ninefold_game::Settings;

use crate::player::{BLANK, DESKTOP, PHONE, Player};

const BOARD: &str = "Your paced rival has filled";
const GIVENS: usize = 30;

fn racing(screen: Vec2) -> Player {
    let mut player = Player::with(screen, Settings::default());
    for name in ["More", "Race a rival…", "Champion"] {
        player.click(name);
    }
    player
}

/// The colours of the cells on the small board.
fn squares(player: &Player) -> Vec<Color32> {
    let board = player.rect_of(BOARD);
    player.tiles_within(board.shrink(1.0)).into_iter().map(|tile| tile.fill).collect()
}

#[test]
fn the_small_board_shows_which_cells_are_filled_and_never_a_digit() {
    for screen in [DESKTOP, PHONE] {
        let mut player = racing(screen);
        assert!(player.sees(&format!("{BOARD} 0 of 51 cells")));
        let given = squares(&player)[0];
        assert_eq!(squares(&player), [given; GIVENS]);

        player.wait(Duration::from_secs(40));
        let mut filled = squares(&player);
        filled.retain(|&colour| colour != given);
        assert!(player.sees(&format!("{BOARD} {} of 51 cells", filled.len())));
        filled.dedup();
        assert_eq!(filled.len(), 1, "one colour tells no digit from another");
        assert_eq!(player.ink_within(player.rect_of(BOARD)), []);
        assert_eq!(player.board().progress().0, 0);
        assert!(player.front_ink().iter().any(|ink| ink.text == "Rival"));
    }
}

#[test]
fn a_pause_stops_the_rival_and_hides_its_board() {
    let mut player = racing(DESKTOP);
    player.wait(Duration::from_secs(30));
    let before = squares(&player);
    player.click("Pause");
    player.wait(Duration::from_secs(60));
    assert_eq!(squares(&player), []);
    player.click("Resume");
    assert_eq!(squares(&player), before);
}

#[test]
fn the_rival_is_still_there_after_a_restart_until_it_is_sent_away() {
    let mut player = racing(DESKTOP);
    player.wait(Duration::from_secs(30));
    let before = squares(&player);
    let mut player = player.restart();
    assert!(player.sees("Paced: Champion"));
    assert_eq!(squares(&player), before);
    player.click("More");
    player.click("Stop the race");
    assert!(!player.sees_part(BOARD));
}

#[test]
fn a_rival_is_chosen_in_the_solver_panel_too_and_a_win_says_how_it_went() {
    let mut player = Player::new();
    for name in ["Solvers and race", "Rival…", "Novice"] {
        player.click(name);
    }
    player.win();
    assert!(player.sees_part("You beat your paced rival by 51 cells!"));
}

#[test]
fn a_rival_started_from_the_solvers_is_in_sight_on_every_screen_even_beside_a_warning() {
    let wide = [(1000, 700), (1280, 648), (1280, 860), (1366, 650), (1366, 768), (1920, 950)];
    let others = [(360, 640), (390, 844), (768, 1024), (640, 360), (800, 600), (3840, 2160)];
    for (width, height) in wide.into_iter().chain(others) {
        for large_text in [false, true] {
            let screen = vec2(width as f32, height as f32);
            let mut player = Player::with(screen, Settings { large_text, ..Settings::default() });
            for name in ["Solvers and race", "Rival…", "Novice"] {
                player.reach(name);
            }
            // On the smallest phones a warning borrows the rival's place.
            for digit in if width * height > 360 * 640 { &["4", "5"][..] } else { &["4"] } {
                player.write(BLANK, digit);
                assert!(player.sees_part(BOARD), "{screen}, large text: {large_text}, {digit}");
                assert!(player.ctx().content_rect().contains_rect(player.rect_of(BOARD)));
            }
        }
    }
}
