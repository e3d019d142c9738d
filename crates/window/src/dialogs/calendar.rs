//! The daily puzzles of one month.

use egui::{Color32, Rect, Role, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use ninefold_game::{Date, LeaveInput, Level, Status, wording};

use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{CONTROL_RADIUS, TOUCH, fonts};
use crate::view::{Request, View, region};
use crate::widgets::{Text, pager, pressable, segmented, strip};

/// `month` is any of its days.
pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, month: &mut Date, of_variants: &mut bool) {
    let kinds = [(false, view.words.classic()), (true, view.words.daily_variant())];
    *of_variants = segmented(ui, &kinds, *of_variants).unwrap_or(*of_variants);
    let (words, session, first) = (view.words, view.session, month.first_of_month());
    let mut row = strip(ui, TOUCH);
    let later = month.last_of_month().tomorrow().ok().filter(|&day| day <= session.today());
    let earlier = first.yesterday().ok();
    if let Some(other) =
        pager(ui, &mut row, (words.previous_month(), earlier), (words.next_month(), later))
    {
        *month = other;
        ui.ctx().request_repaint();
    }
    Text::new(
        &words.month_of_year(first.month(), first.year()),
        fonts::semibold(15.0),
        view.palette.ink,
    )
    .centred()
    .show(ui, row);
    for (weekday, rect) in (1..=7).zip(strip(ui, 24.0).split::<7>(0.0)) {
        Text::note(ui, &words.weekday(weekday)).centred().paint(ui, rect);
    }
    let (skipped, dailies) = (
        first.weekday().to_monday_zero_offset() as usize,
        session.history().dailies_of(first, *of_variants),
    );
    let weeks = (skipped + first.days_in_month() as usize).div_ceil(7);
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok())
        .take(first.days_in_month() as usize);
    for (day, rect) in days.zip(strip(ui, weeks as f32 * TOUCH).tiles(7, weeks, 0.0).skip(skipped))
    {
        show_day(
            &mut region(ui, &day.to_string(), rect),
            view,
            day,
            *of_variants,
            dailies.get(&day).copied(),
        );
    }
    ui.add_space(6.0);
    let level = if *of_variants { Level::Medium } else { session.settings().next_level() };
    ui.add(Text::note(ui, &words.calendar_note(words.level_name(level.name()))));
}

/// A won day has a tick, and a begun one a dot.
fn show_day(ui: &mut Ui, view: &mut View<'_>, day: Date, is_variant: bool, status: Option<Status>) {
    let (words, palette, today, rect) =
        (view.words, view.palette, view.session.today(), ui.max_rect());
    let response = pressable(ui, rect, Color32::TRANSPARENT, day <= today);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, day <= today, wording::day(day, words)));
    let (ground, mark) = (rect.shrink(2.0), Rect::center_bottom(&rect) - vec2(0.0, 10.0));
    if let Some(status) = status {
        ui.painter().rect_filled(
            ground,
            CONTROL_RADIUS,
            if status == Status::Won { palette.filtered } else { palette.tint },
        );
        let standing = if status == Status::Won { words.solved() } else { words.unfinished() };
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(standing));
        match status {
            Status::Won => Icon::Tick.paint(ui.painter(), mark, 5.0, palette.pattern),
            _ => _ = ui.painter().circle_filled(mark, 2.5, palette.accent),
        }
    }
    if day == today {
        ui.painter().rect_stroke(
            ground,
            CONTROL_RADIUS,
            Stroke::new(1.5, palette.accent),
            StrokeKind::Inside,
        );
    }
    let ink =
        if day <= today { palette.ink } else { palette.muted.lerp_to_gamma(palette.card, 0.5) };
    Text::new(&day.day().to_string(), fonts::medium(14.0), ink)
        .centred()
        .paint(ui, rect.translate(vec2(0.0, -3.0)));
    if response.clicked() {
        view.request(Request::CloseDialog);
        view.send(if is_variant {
            LeaveInput::DailyVariantOf(day)
        } else {
            LeaveInput::DailyOf(day)
        });
    }
}
