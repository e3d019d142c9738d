//! Any key, and a click on any control or anywhere else, in any order.

use std::alloc::System;
use std::time::Duration;

use egui::{Key, Modifiers, PointerButton, pos2, vec2};
use egui_kittest::Node;
use ninefold_game::Settings;
use ninefold_window::FileAnswer;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use crate::player::{DESKTOP, PHONE, Player, name_of};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn act(player: &mut Player, random: &mut Pcg64Mcg) {
    let screen = player.ctx().content_rect();
    let anywhere =
        pos2(random.random_range(0.0..screen.right()), random.random_range(0.0..screen.bottom()));
    let controls = player.controls();
    let (quit, others): (Vec<&Node<'_>>, Vec<&Node<'_>>) =
        controls.iter().partition(|it| name_of(it) == player.session().words().quit());
    let on_control = others.choose(random).map_or(anywhere, |it| it.rect().center());
    let quit: Vec<_> = quit.iter().map(|it| it.rect().expand(8.0)).collect();
    let is_safe = |place| !quit.iter().any(|rect| rect.contains(place));
    let modifiers = [Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND];
    let key = *Key::ALL.choose(random).expect("a key");
    let is_on_quit = player.focus() == player.session().words().quit();
    let would_quit = key == Key::Q || (is_on_quit && [Key::Enter, Key::Space].contains(&key));
    match random.random_range(0..20) {
        ..8 if is_safe(on_control) => player.click_at(on_control, PointerButton::Primary),
        8..10 if is_safe(anywhere) => player.click_at(anywhere, PointerButton::Primary),
        10 => player.click_at(anywhere, PointerButton::Secondary),
        11 => player.scroll(anywhere, vec2(0.0, random.random_range(-200.0..200.0))),
        12 => player.wait(Duration::from_secs(random.random_range(0..30))),
        13..16 => player.type_keys(&random.random_range(1..=9).to_string()),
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

#[test]
#[ignore = "takes minutes, and must run alone to weigh its memory"]
fn soak() {
    const ROUNDS: usize = 10;
    const ACTIONS_A_ROUND: usize = 1_500;

    for screen in [DESKTOP, PHONE] {
        let mut player = Player::with(screen, Settings::default());
        let random = &mut Pcg64Mcg::seed_from_u64(2026);
        let weigh = |_| {
            play(&mut player, ACTIONS_A_ROUND, random);
            let stats = ALLOCATOR.stats();
            stats.bytes_allocated - stats.bytes_deallocated
        };
        let weights: Vec<usize> = (0..ROUNDS).map(weigh).collect();
        println!("{screen}: bytes after each {ACTIONS_A_ROUND} actions: {weights:?}");
        // What is on show, and the cache of glyphs, come and go.
        let (early, late) = weights.split_at(ROUNDS / 2);
        assert!(late.iter().min() <= early.iter().max());
    }
}
