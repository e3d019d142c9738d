//! Any key, and a click or a pinch on any control or anywhere else, in any order.

use std::alloc::System;
use std::time::Duration;

use egui::{Color32, Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::Node;
use ninefold_game::{Input, LeaveInput, Settings};
use ninefold_window::FileAnswer;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use crate::player::{DESKTOP, PHONE, Player, name_of};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Once a finger has been seen lists can be flung, and a mouse that jumps as it presses would do that.
fn click(player: &mut Player, place: Pos2, button: PointerButton) {
    player.send([Event::PointerGone, Event::PointerMoved(place)]);
    player.click_at(place, button);
}

fn act(player: &mut Player, random: &mut Pcg64Mcg) {
    let screen = player.ctx().content_rect();
    let [anywhere, second, first_end, second_end] = [(); 4].map(|()| {
        pos2(random.random_range(0.0..screen.right()), random.random_range(0.0..screen.bottom()))
    });
    let is_quit = |node: &Node<'_>| name_of(node) == player.session().words().quit();
    let others: Vec<Node<'_>> = player.controls().into_iter().filter(|it| !is_quit(it)).collect();
    let on_control = others.choose(random).map_or(anywhere, |it| it.rect().center());
    // A click beside an open list reaches what is behind it.
    let quit: Vec<_> = player.nodes().filter(is_quit).map(|it| it.rect().expand(8.0)).collect();
    let is_safe = |place| !quit.iter().any(|rect| rect.contains(place));
    let modifiers = [Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND];
    let key = *Key::ALL.choose(random).expect("a key");
    let is_on_quit = player.focus() == player.session().words().quit();
    let would_quit = key == Key::Q || (is_on_quit && [Key::Enter, Key::Space].contains(&key));
    match random.random_range(0..20) {
        ..8 if is_safe(on_control) => click(player, on_control, PointerButton::Primary),
        8..10 if is_safe(anywhere) => click(player, anywhere, PointerButton::Primary),
        10 => click(player, anywhere, PointerButton::Secondary),
        11 => player.scroll(anywhere, vec2(0.0, random.random_range(-200.0..200.0))),
        12 => player.wait(Duration::from_secs(random.random_range(0..30))),
        13..16 => player.type_keys(&random.random_range(1..=9).to_string()),
        16 if is_safe(anywhere) => player.pinch([anywhere, second], [first_end, second_end]),
        _ if !would_quit => player.press_with(*modifiers.choose(random).expect("some"), key),
        _ => {}
    }
    if player.window().file_request().is_some() {
        player.answer(FileAnswer::Chosen(player.machine.path("chosen")));
    }
}

fn play(player: &mut Player, actions: usize, random: &mut Pcg64Mcg) {
    for _ in 0..actions {
        act(player, random);
        assert!(!player.session().has_quit());
        assert!(!player.controls().is_empty(), "there is nothing left to press");
    }
}

#[test]
fn the_window_outlasts_a_toddler() {
    for screen in [DESKTOP, PHONE] {
        let mut player = Player::with(screen, Settings::default());
        play(&mut player, 150, &mut Pcg64Mcg::seed_from_u64(6));
    }
}

/// The bytes in use with a small new game on show, and with no stored games or cached glyphs, which
/// rightly grow with play.
fn weigh(player: &mut Player) -> usize {
    for _ in 0..6 {
        player.press(Key::Escape);
    }
    player.tell(Input::Set(Settings::default()));
    player.tell(LeaveInput::Paste("1...3..22..3...1".to_owned()));
    player.delete_stored_games();
    player.forget_glyphs();
    player.forget_id_names();
    assert_eq!(player.cells_shown(), 16);
    // The texture of the glyphs on show grows in steps of megabytes, and the harness keeps a copy.
    let texels: usize = player.ctx().fonts(|fonts| fonts.font_image_resolution().iter().product());
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated - stats.bytes_deallocated - 2 * size_of::<Color32>() * texels
}

#[test]
#[ignore = "takes twenty minutes, and must run alone to weigh its memory"]
fn soak() {
    const ROUNDS: usize = 20;
    const ACTIONS_A_ROUND: usize = 1_500;
    const LEEWAY: usize = 256 << 10;

    for screen in [DESKTOP, PHONE] {
        let mut player = Player::with(screen, Settings::default());
        let random = &mut Pcg64Mcg::seed_from_u64(2026);
        let round = |_| {
            play(&mut player, ACTIONS_A_ROUND, random);
            weigh(&mut player)
        };
        let weights: Vec<usize> = (0..ROUNDS).map(round).collect();
        println!("{screen}: bytes after each {ACTIONS_A_ROUND} actions: {weights:?}");
        // Buffers reach their full size in the first rounds.
        let (early, late) = weights.split_at(ROUNDS / 2);
        let settled = early.iter().max().unwrap();
        assert!(late.iter().all(|bytes| *bytes < settled + LEEWAY));
    }
}
