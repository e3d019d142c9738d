//! Which presses are clicks.
//!
//! egui takes any press that stays within a few points for a click. Here it is one that was aimed
//! at a control and ends on it, however it wavers and however long it lasts.

mod targets;

use egui::response::Flags;
use egui::{Context, Event, Id, PointerButton, Pos2, Response, Ui};

use self::targets::Targets;

/// Nobody sees a control and presses it in fewer seconds than this.
const REACTION: f64 = 0.25;
/// The seconds within which a press near the last one is the second half of a double tap.
const DOUBLE_TAP: f64 = 0.5;
const DOUBLE_TAP_REACH: f32 = 40.0;
/// A finger that takes a list further than this is scrolling it.
const SCROLL_SLOP: f32 = 12.0;

#[derive(Clone, Copy)]
struct Press {
    origin: Pos2,
    button: PointerButton,
    /// The control that it will click if it ends there.
    target: Option<Id>,
    is_aimed: bool,
    is_in_list: bool,
}

#[derive(Clone, Default)]
struct Presses {
    targets: Targets,
    /// Where and when the last press ended.
    last_release: Option<(Pos2, f64)>,
    held: Option<Press>,
    /// The places of this frame's presses that were not aimed at what lies there.
    strays: Vec<Pos2>,
    /// Whether such a press ended in this frame.
    has_stray_ended: bool,
    /// The click of this frame, if egui has taken it for a drag.
    click: Option<(Id, PointerButton)>,
}

fn key() -> Id {
    Id::unique("presses")
}

fn read<R>(ctx: &Context, reader: impl FnOnce(&Presses) -> R) -> R {
    ctx.data_mut(|data| reader(data.get_temp_mut_or_default(key())))
}

/// Call it at the start of each frame.
pub(crate) fn follow(ctx: &Context) {
    let mut presses: Presses = ctx.data_mut(|data| data.remove_temp(key())).unwrap_or_default();
    let (events, now) = ctx.input(|input| (input.events.clone(), input.time));
    presses.targets.note(ctx, now, DOUBLE_TAP);
    presses.strays.clear();
    (presses.has_stray_ended, presses.click) = (false, None);
    for event in events {
        match event {
            Event::PointerButton { pos, button, pressed: true, .. } => {
                presses.begin(ctx, pos, button, now)
            }
            Event::PointerButton { pos, pressed: false, .. } => presses.end(ctx, pos, now),
            Event::PointerMoved(pos) => presses.move_to(pos),
            // A cancelled touch has no release.
            Event::PointerGone => presses.held.iter_mut().for_each(|it| it.target = None),
            _ => {}
        }
    }
    ctx.data_mut(|data| data.insert_temp(key(), presses));
}

/// Corrects what egui says of a control.
pub(crate) fn amend(response: &mut Response) {
    let (has_stray_ended, click) = read(&response.ctx, |it| (it.has_stray_ended, it.click));
    if has_stray_ended {
        response.flags.remove(Flags::CLICKED);
    }
    // These two are the clicks that egui accepts without asking its own record of the pointer.
    match click.filter(|&(id, _)| id == response.id) {
        Some((_, PointerButton::Primary)) => response.flags.insert(Flags::FAKE_PRIMARY_CLICKED),
        Some((_, PointerButton::Secondary)) => response.flags.insert(Flags::LONG_TOUCHED),
        _ => {}
    }
}

/// For a control that acts as soon as it is pressed: whether this frame's press at `pos` was
/// aimed at it, and at nothing that lies over it.
pub(crate) fn is_aimed(ui: &Ui, pos: Pos2, id: Id) -> bool {
    targets::rect_of(ui, id).is_some_and(|rect| rect.expand(1.0).contains(pos))
        && ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id())
        && !read(ui, |presses| presses.strays.contains(&pos))
}

impl Presses {
    fn begin(&mut self, ctx: &Context, origin: Pos2, button: PointerButton, now: f64) {
        let is_second = self.last_release.is_some_and(|(place, time)| {
            place.distance(origin) < DOUBLE_TAP_REACH && now - time < DOUBLE_TAP
        });
        let since = now - if is_second { DOUBLE_TAP } else { REACTION };
        let is_aimed = !self.targets.have_changed_at(origin, since);
        self.strays.extend((!is_aimed).then_some(origin));
        let target = targets::topmost_at(ctx, origin).filter(|_| is_aimed);
        let is_in_list = targets::scrolls_at(ctx, origin);
        self.held = Some(Press { origin, button, target, is_aimed, is_in_list });
    }

    /// A control in a list goes with the finger, which therefore never leaves it.
    fn move_to(&mut self, pos: Pos2) {
        if let Some(press) = &mut self.held
            && press.is_in_list
            && (pos.y - press.origin.y).abs() > SCROLL_SLOP
        {
            press.target = None;
        }
    }

    fn end(&mut self, ctx: &Context, pos: Pos2, now: f64) {
        let Some(press) = self.held.take() else { return };
        self.last_release = Some((pos, now));
        self.has_stray_ended = !press.is_aimed;
        let is_on_target = press.target == targets::topmost_at(ctx, pos);
        if is_on_target && !ctx.input(|input| input.pointer.any_click()) {
            self.click = press.target.map(|id| (id, press.button));
        }
    }
}
