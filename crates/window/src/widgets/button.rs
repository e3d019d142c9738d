use egui::{
    Color32, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo,
    vec2,
};

use super::{CONTROL_HEIGHT, Text, control_strip, interact, strip};
use crate::cut::Cut;
use crate::look::icons::Icon;
use crate::look::{CONTROL_RADIUS, Metrics, Palette, TOUCH, fonts};

const GAP: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emphasis {
    /// The thing to do.
    Primary,
    /// The first of some equals.
    Tinted,
    Normal,
    /// The same, where there is no card under it.
    Raised,
    /// Words alone, until the pointer comes.
    Quiet,
    /// The same, in the accent colour.
    Link,
}

pub(crate) struct Button<'a> {
    label: &'a str,
    name: &'a str,
    icon: Option<Icon>,
    emphasis: Emphasis,
    is_enabled: bool,
    /// Of one that stays down.
    is_pressed: Option<bool>,
}

impl<'a> Button<'a> {
    pub(crate) const LINK_HEIGHT: f32 = 28.0;

    pub(crate) fn new(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            icon: None,
            emphasis: Emphasis::Normal,
            is_enabled: true,
            is_pressed: None,
        }
    }

    /// Shows an icon, and keeps the label for screen readers and a resting pointer.
    pub(crate) fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Gives screen readers a fuller name, where several buttons have the same label.
    pub(crate) fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// The width that its label needs.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        Text::new(self.label, fonts::medium(14.0), Color32::PLACEHOLDER).width(ui) + 20.0
    }

    fn least_width(&self, ui: &Ui) -> f32 {
        Metrics::of(ui).control(if self.icon.is_some() {
            CONTROL_HEIGHT - 10.0
        } else {
            self.width(ui) - 12.0
        })
    }

    pub(crate) fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Tells screen readers whether one that stays down is down.
    pub(crate) fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    /// Whether it was pressed.
    pub(crate) fn show(self, ui: &mut Ui, rect: Rect) -> bool {
        self.fill(ui, rect).clicked()
    }

    fn fill(self, ui: &mut Ui, rect: Rect) -> Response {
        let palette = Palette::in_use(ui);
        let (fill, colour) = match self.emphasis {
            Emphasis::Quiet if !self.is_enabled => (Color32::TRANSPARENT, palette.thin_line),
            _ if !self.is_enabled => {
                (palette.control, palette.muted.lerp_to_gamma(palette.control, 0.5))
            }
            _ if self.is_pressed == Some(true) => (palette.accent, palette.on_accent),
            Emphasis::Primary => (palette.accent, palette.on_accent),
            Emphasis::Tinted => (palette.tint, palette.accent),
            Emphasis::Link => (Color32::TRANSPARENT, palette.accent),
            Emphasis::Normal => (palette.control, palette.ink),
            Emphasis::Raised => (palette.card, palette.ink),
            Emphasis::Quiet => (Color32::TRANSPARENT, palette.muted),
        };
        let response = pressable(ui, rect, fill, self.is_enabled);
        response.widget_info(|| WidgetInfo {
            selected: self.is_pressed,
            ..WidgetInfo::labeled(Role::Button, self.is_enabled, self.name)
        });

        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), rect.center(), 8.5, colour);
            return response.on_hover_text(self.label);
        }
        Text::new(self.label, fonts::medium(14.0), colour)
            .centred()
            .paint(ui, rect.shrink2(vec2(2.0, 0.0)));
        response
    }
}

/// In the flow it is as wide as its label.
impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let rect = match self.emphasis {
            // Its words line up with the text above it.
            Emphasis::Link => strip(ui, Metrics::of(ui).control(Self::LINK_HEIGHT))
                .cut_left(self.width(ui))
                .translate(vec2(-10.0, 0.0)),
            _ => control_strip(ui).cut_left(self.width(ui) + 12.0),
        };
        self.fill(ui, rect)
    }
}

/// Buttons side by side: of one width if their labels allow, and else each as wide as it needs and a
/// share of the rest. Gives what goes with the one that was pressed.
pub(crate) fn button_row<'a, T>(
    ui: &mut Ui,
    mut rest: Rect,
    buttons: impl IntoIterator<Item = (Button<'a>, T)>,
) -> Option<T> {
    let buttons = Vec::from_iter(
        buttons.into_iter().map(|(button, value)| (button.least_width(ui), button, value)),
    );
    let (count, needed) = (buttons.len() as f32, buttons.iter().map(|it| it.0).sum::<f32>());
    let room = rest.width() - GAP * (count - 1.0);
    let are_equal = buttons.iter().all(|it| it.0 + 6.0 <= room / count);
    let mut pressed = None;
    for (width, button, value) in buttons {
        let width = match room - needed {
            _ if are_equal => room / count,
            ..0.0 => width * room / needed,
            spare => width + spare / count,
        };
        pressed = pressed
            .or(button.show(ui, rest.cut_left(width + GAP).cut_left(width)).then_some(value));
    }
    pressed
}

/// The same in the flow, in as many rows as they need.
pub(crate) fn button_rows<'a, T>(
    ui: &mut Ui,
    height: f32,
    buttons: impl IntoIterator<Item = (Button<'a>, T)>,
) -> Option<T> {
    let (mut buttons, mut pressed) = (buttons.into_iter().peekable(), None);
    while let Some(first) = buttons.next() {
        let mut room = ui.available_width() - first.0.least_width(ui);
        let mut row = vec![first];
        while let Some(next) = buttons.next_if(|(button, _)| GAP + button.least_width(ui) <= room) {
            room -= GAP + next.0.least_width(ui);
            row.push(next);
        }
        let rect = strip(ui, Metrics::of(ui).control(height));
        pressed = pressed.or(button_row(ui, rect, row));
        ui.add_space(if buttons.peek().is_some() { GAP } else { 0.0 });
    }
    pressed
}

/// The ground of anything that can be pressed: it deepens under the pointer and shows focus.
pub(crate) fn pressable(ui: &mut Ui, rect: Rect, fill: Color32, is_enabled: bool) -> Response {
    let response = interact(ui, rect, if is_enabled { Sense::click() } else { Sense::hover() });
    let depth = match (response.is_pointer_button_down_on(), response.hovered()) {
        _ if !is_enabled => 0.0,
        (true, _) => 0.14,
        (false, true) => 0.07,
        (false, false) => 0.0,
    };
    let palette = Palette::in_use(ui);
    let edge =
        if fill == Color32::TRANSPARENT { Color32::TRANSPARENT } else { palette.control_edge };
    let fill = fill.blend(palette.ink.gamma_multiply(depth));
    ui.painter().rect(rect, CONTROL_RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    focus_ring(ui, &response, CONTROL_RADIUS);
    if is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Shows where the keyboard is, and scrolls there when it arrives.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, radius: u8) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, Palette::in_use(ui).accent);
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            radius + 1,
            stroke,
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Cuts a button from each end of the row, for the page before and the page after. Gives the one chosen.
pub(crate) fn pager<T>(
    ui: &mut Ui,
    row: &mut Rect,
    previous: (&str, Option<T>),
    next: (&str, Option<T>),
) -> Option<T> {
    let mut turn = |(label, page): (&str, Option<T>), icon: Icon, rect: Rect| {
        let button = Button::new(label).with_icon(icon).emphasis(Emphasis::Quiet);
        let is_pressed = button.enabled(page.is_some()).show(ui, rect);
        page.filter(|_| is_pressed)
    };
    turn(previous, Icon::Left, row.cut_left(TOUCH)).or(turn(
        next,
        Icon::Right,
        row.cut_right(TOUCH),
    ))
}
