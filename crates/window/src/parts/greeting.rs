//! The one question of a first start. It is no dialog, so the board round it can be played.

use egui::accesskit::Live;
use egui::{Align2, Area, Context, Frame, Id, Order, Rect, Stroke, vec2};
use ninefold_game::{Experience, Input};

use crate::look::{CARD_RADIUS, fonts};
use crate::view::View;
use crate::widgets::{Button, Emphasis, Text, button_rows};

const PADDING: f32 = 16.0;

pub(crate) fn show(ctx: &Context, view: &mut View<'_>, board: Rect) {
    let (words, palette, screen) = (view.words, view.palette, ctx.content_rect().shrink(4.0));
    let room = match view.is_on_phone() {
        true if screen.width() > screen.height() => screen.with_min_x(board.right() + 4.0),
        true => screen,
        false => board.shrink2(vec2((board.width() - 360.0) / 2.0, 28.0)),
    };
    let frame = Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.accent))
        .corner_radius(CARD_RADIUS);
    let area = Area::new(Id::unique("greeting"))
        .order(Order::Middle)
        .movable(false)
        .accessible_name(words.welcome());
    area.pivot(Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom()).show(ctx, |ui| {
        frame.shadow(palette.shadow(4)).inner_margin(PADDING).show(ui, |ui| {
            ui.set_width(room.width() - 2.0 * PADDING - 2.0);
            let question =
                ui.add(Text::new(words.welcome_question(), fonts::semibold(16.0), palette.ink));
            ui.ctx().accesskit_node_builder(question.id, |node| node.set_live(Live::Polite));
            for answer in Experience::ALL {
                ui.add_space(7.0);
                let emphasis =
                    if answer == Experience::None { Emphasis::Primary } else { Emphasis::Normal };
                if button_rows(
                    ui,
                    42.0,
                    [(Button::new(answer.label(words)).emphasis(emphasis), ())],
                )
                .is_some()
                {
                    view.send(Input::Answer(answer));
                }
            }
            ui.add_space(7.0);
            ui.add(Text::note(ui, words.welcome_note()));
        });
    });
}
