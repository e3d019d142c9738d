//! When the window draws, and when it rests.

use std::time::Duration;

use crate::player::{BLANK, Player};

const SECOND: Duration = Duration::from_secs(1);

fn ripples(player: &mut Player) -> bool {
    let before = player.water();
    player.wait(SECOND);
    player.water() != before
}

#[track_caller]
fn assert_draws_on_each_second(player: &mut Player) {
    player.wait(Duration::from_millis(300));
    for millis in [700, 1000, 1000] {
        let delay = player.next_frame().expect("the clock is running");
        assert!(delay.abs_diff(Duration::from_millis(millis)).as_millis() < 5, "{delay:?}");
        let shown = player.clock();
        player.wait(delay);
        assert_ne!(player.clock(), shown);
    }
}

#[test]
fn during_play_the_water_ripples_and_every_sixtieth_is_drawn() {
    let mut player = Player::new();
    assert!(ripples(&mut player));
    assert!(player.next_frame().is_some_and(|delay| delay <= SECOND / 60));
}

#[test]
fn nothing_is_drawn_while_paused_or_minimised() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    player.click("Pause");
    assert!(!ripples(&mut player));
    assert_eq!(player.next_frame(), None);

    player.click("Resume");
    assert!(player.next_frame().is_some());
    player.set_minimised(true);
    assert_eq!(player.next_frame(), None);
}

#[test]
fn out_of_focus_the_water_is_still_and_only_the_seconds_are_drawn() {
    let mut player = Player::new();
    player.set_focused(false);
    assert!(!ripples(&mut player));
    assert_draws_on_each_second(&mut player);
    player.set_focused(true);
    assert!(ripples(&mut player));
}

#[test]
fn reduce_motion_stills_the_water_and_draws_once_a_second() {
    let mut player = Player::new();
    for name in ["Preferences", "Reduce motion", "Close"] {
        player.click(name);
    }
    player.write(BLANK, "4");
    assert!(!ripples(&mut player));
    assert_draws_on_each_second(&mut player);
}

#[test]
fn the_water_is_still_for_as_long_as_the_system_asks_for_less_motion() {
    let mut player = Player::new();
    player.set_system_reduces_motion(true);
    assert!(!ripples(&mut player));
    player.click("Preferences");
    assert!(!player.sees("Reduce motion"), "a switch that would do nothing");
    player.set_system_reduces_motion(false);
    assert!(ripples(&mut player) && !player.is_chosen("Reduce motion"));
}
