//! Going over a finished game on its timeline.

use std::time::Duration;

use egui::{Key, PointerButton, Pos2, vec2};

use crate::player::{BLANK, Player};

const CHART: &str = "Progress over time";

fn reviewing() -> Player {
    let mut player = Player::new();
    player.win_after_a_slip();
    player.click("Review");
    player
}

#[test]
fn the_review_opens_on_a_summary_and_a_chart_of_the_entries() {
    let player = reviewing();
    let summary = player.announcement();
    assert!(
        summary.contains("52 entries in 00:55.") && summary.contains("1 × Mistake"),
        "{summary}"
    );
    assert!(player.sees("00:55 / 00:55"));

    let chart = player.rect_of(CHART);
    assert!(player.circles_within(chart).len() > 40, "a dot for each single");
    let is_slanted = |[from, to]: &[Pos2; 2]| from.x != to.x && from.y != to.y;
    let mut cross = player.strokes_within(chart.expand(2.0));
    cross.extend(
        player.curves_within(chart.expand(2.0)).iter().map(|it| [it.points[0], it.points[1]]),
    );
    cross.retain(is_slanted);
    assert_eq!(cross.len(), 2, "the mistake has a shape of its own");
    assert!(cross[0][0].x < chart.lerp_inside([0.15, 0.0]).x);
}

#[test]
fn the_buttons_and_the_keys_step_through_the_entries() {
    let steps = [
        ("To the start", Key::Home, "00:00", "empty"),
        ("Next entry", Key::ArrowRight, "00:05", "1, wrong"),
        ("Next entry", Key::ArrowRight, "00:45", "4"),
        ("Previous entry", Key::ArrowLeft, "00:05", "1, wrong"),
        ("To the end", Key::End, "00:55", "4"),
    ];
    let mut player = reviewing();
    for is_by_key in [false, true] {
        for (button, key, time, content) in steps {
            if is_by_key {
                player.press(key)
            } else {
                player.click(button)
            }
            assert!(player.sees(&format!("{time} / 00:55")), "{button}");
            assert_eq!(player.cell(BLANK), content);
        }
    }
}

#[test]
fn a_click_or_a_drag_on_the_chart_goes_to_that_time() {
    let mut player = reviewing();
    let chart = player.rect_of(CHART);
    player.click_at(chart.center(), PointerButton::Primary);
    assert!(player.sees("00:27 / 00:55"));
    assert!(player.announcement().starts_with("Mistake\n00:05 · 1 in row 1, column 3"));
    player.slide(chart.center(), [chart.left_center() - vec2(50.0, 0.0)]);
    assert!(player.sees("00:00 / 00:55"));
    assert_eq!(player.cell(BLANK), "empty");
}

#[test]
fn space_starts_and_stops_the_replay() {
    let mut player = reviewing();
    player.press(Key::Space);
    assert_eq!(player.cell(BLANK), "empty");
    assert!(player.next_frame().is_some());
    player.wait(Duration::from_millis(600));
    assert_eq!(player.cell(BLANK), "1, wrong");
    player.press(Key::Space);
    player.wait(Duration::from_secs(3));
    assert_eq!(player.cell(BLANK), "1, wrong");
}

#[test]
fn the_longest_stall_shows_its_easiest_step_and_leads_to_practice_and_back() {
    let mut player = reviewing();
    player.click("Longest stall");
    let stall = player.announcement();
    assert!(
        stall.starts_with("Stalled for 00:4") && stall.contains("The way on: Hidden Single"),
        "{stall}"
    );
    assert!(!player.circles_within(player.board_rect()).is_empty());
    player.click("Practise");
    assert!(player.sees("Learn · Hidden Single"));
    player.click("Back");
    assert_eq!(player.announcement(), stall);
}

#[test]
fn a_reviewed_board_takes_no_digit_and_escape_leaves_it() {
    let mut player = reviewing();
    player.click("To the start");
    player.write(BLANK, "2");
    assert_eq!(player.cell(BLANK), "empty");
    player.press(Key::Escape);
    player.press(Key::Escape);
    assert!(!player.sees(CHART) && player.sees("Solved"));
    player.click("Review");
    assert!(player.sees(CHART));
}

#[test]
fn a_click_near_a_mark_goes_to_that_mark() {
    let mut player = reviewing();
    let chart = player.rect_of(CHART).shrink(6.0);
    player.click_at(chart.lerp_inside([5.0 / 55.0, 1.0]) - vec2(8.0, 3.0), PointerButton::Primary);
    assert!(player.sees("00:05 / 00:55") && player.announcement().starts_with("Mistake"));
}
