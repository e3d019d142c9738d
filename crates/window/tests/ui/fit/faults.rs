//! What counts as not fitting.

use egui::{Rect, Vec2, pos2};

use crate::player::{Ink, Player, name_of};

/// Anti-aliasing and rounding to pixels blur every edge by about this much.
const SLACK: f32 = 1.0;

/// A control or some text, and the part of the window through which it shows.
#[derive(Clone, Copy)]
struct Extent {
    rect: Rect,
    clip: Rect,
}

impl Extent {
    fn of(ink: &Ink) -> Self {
        Self { rect: ink.rect, clip: ink.clip }
    }

    fn in_sight(self) -> Rect {
        self.rect.intersect(self.clip)
    }

    /// Things that scroll together must keep apart even while they are out of sight.
    fn overlaps(self, other: Self) -> bool {
        let shared = match self.clip == other.clip {
            true => self.rect.intersect(other.rect),
            false => self.in_sight().intersect(other.in_sight()),
        };
        shared.size().min_elem() > 2.0 * SLACK
    }

    fn sticks_out(self, way: Vec2) -> bool {
        let reach = |rect: Rect| rect.min.to_vec2().dot(way).max(rect.max.to_vec2().dot(way));
        reach(self.rect) > reach(self.clip) + SLACK
    }
}

fn controls(player: &Player) -> Vec<(String, Extent)> {
    let window = player.ctx().content_rect();
    let extent = |rect| Extent { rect, clip: player.clip_of(rect).unwrap_or(window) };
    player.controls().iter().map(|node| (name_of(node), extent(node.rect()))).collect()
}

/// The faults of the open dialog, or else those of the page.
pub(super) fn faults_of(player: &mut Player) -> Vec<String> {
    let (ink, controls) = (player.front_ink(), controls(player));
    assert!(!ink.is_empty() && !controls.is_empty());
    let mut faults = collisions(&ink, &controls);
    let cut_short = ink.iter().filter(|ink| ink.is_cut_short);
    faults.extend(cut_short.map(|ink| format!("{:?} is cut short", ink.text)));

    let mut everything = together(ink, controls);
    for way in [Vec2::LEFT, Vec2::RIGHT, Vec2::DOWN, Vec2::UP] {
        // What lies above or below the edge is no fault if the wheel brings it into sight.
        let hidden = everything.iter().filter(|(_, it)| way.x == 0.0 && it.sticks_out(way));
        let mut hidden: Vec<Extent> = hidden.map(|&(_, it)| it).collect();
        hidden.retain(|it| it.clip.is_positive());
        hidden.dedup_by_key(|it| it.clip);
        for Extent { rect, clip } in &hidden {
            player.scroll(pos2(rect.center().x, clip.center().y), way * 1e4);
        }
        if !hidden.is_empty() {
            everything = together(player.front_ink(), self::controls(player));
        }
        let clipped = everything.iter().filter(|(_, it)| it.sticks_out(way));
        faults.extend(clipped.map(|(name, _)| format!("{name:?} is clipped")));
    }
    faults
}

/// Controls under 44 points and text under 14. What is on the board takes its size from the cells.
pub(super) fn too_small_for_a_phone(player: &Player) -> Vec<String> {
    let first = player.session().words().cell_name(1, 1);
    let is_page = player.controls().iter().any(|node| name_of(node).starts_with(&first));
    let board = if is_page { player.board_rect().expand(20.0) } else { Rect::NOTHING };
    let controls = controls(player).into_iter().filter(|(_, it)| !board.contains_rect(it.rect));
    let controls = controls.filter(|(_, it)| it.rect.size().min_elem() < 43.5);
    let ink =
        player.front_ink().into_iter().filter(|it| it.size < 14.0 && !board.contains_rect(it.rect));
    let names = controls.map(|(name, _)| name).chain(ink.map(|it| it.text));
    names.map(|name| format!("{name:?} is too small")).collect()
}

fn together(ink: Vec<Ink>, controls: Vec<(String, Extent)>) -> Vec<(String, Extent)> {
    ink.iter().map(|ink| (ink.text.clone(), Extent::of(ink))).chain(controls).collect()
}

fn collisions(ink: &[Ink], controls: &[(String, Extent)]) -> Vec<String> {
    let mut faults = Vec::new();
    for (at, (name, control)) in controls.iter().enumerate() {
        for (other, _) in controls[..at].iter().filter(|(_, other)| control.overlaps(*other)) {
            faults.push(format!("the controls {name:?} and {other:?} overlap"));
        }
        let crosses = |ink: &&Ink| {
            control.overlaps(Extent::of(ink)) && !control.rect.expand(SLACK).contains_rect(ink.rect)
        };
        for ink in ink.iter().filter(crosses) {
            faults.push(format!("{:?} crosses the edge of {name:?}", ink.text));
        }
    }
    for (at, one) in ink.iter().enumerate() {
        for other in ink[..at].iter().filter(|other| Extent::of(one).overlaps(Extent::of(other))) {
            faults.push(format!("{:?} and {:?} overlap", one.text, other.text));
        }
    }
    faults
}
