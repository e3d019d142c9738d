//! The solvers, the chosen one's particulars, and the race.

use egui::{Context, Rect, Ui, vec2};
use ninefold_game::{Input, Race, RaceState, Rival, wording};

use super::{race, rival, solver_list};
use crate::FilePurpose;
use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::layout::Shape;
use crate::look::fonts;
use crate::view::{Request, View, region};
use crate::widgets::{
    Button, CARD_HEADER, CARD_PADDING, CONTROL_HEIGHT, Emphasis, Fold, Text, card, strip,
};

pub(crate) const CLOSED_HEIGHT: f32 = CARD_HEADER;
pub(crate) const OPEN_HEIGHT: f32 = CARD_HEADER + BODY_HEIGHT + 16.0;
const BODY_HEIGHT: f32 = 2.0 * CONTROL_HEIGHT + 12.0;

/// Opens in place in a wide window. Elsewhere that would squeeze the board, so it opens as a sheet.
pub(crate) fn open(ctx: &Context, view: &mut View<'_>, shape: Shape, fold: Fold) {
    if shape != Shape::Wide {
        view.request(Request::Show(Dialog::Solvers));
    } else if !fold.is_open {
        fold.toggle(ctx);
    }
}

/// A paced rival shows here when no other card has room for it.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, shape: Shape, fold: Fold, shows_rival: bool) {
    let fold = if shape == Shape::Wide { fold } else { fold.closed() };
    let mut rest = ui.max_rect();
    card(ui, rest);
    let header = rest.cut_top(CARD_HEADER);
    let tools = (fold.openness > 0.0)
        .then(|| header.shrink2(vec2(CARD_PADDING + 26.0, 9.0)).cut_right(330.0));
    match fold.header_around(ui, header, tools, view.words.solvers(), true) {
        true if fold.is_open => fold.toggle(ui.ctx()),
        true => open(ui.ctx(), view, shape, fold),
        false => {}
    }
    let Some(tools) = tools else {
        return summary(&mut region(ui, "summary", header), view, shows_rival);
    };
    if let Some(opponent) = view.session.game().rival().filter(|_| shows_rival) {
        let place = beside_title(header).with_max_x(tools.left() - CARD_PADDING);
        rival_in_header(&mut region(ui, "summary", header), view, place, opponent);
    }
    tool_buttons(&mut region(ui, "tools", tools), view, Emphasis::Quiet);
    let mut body = region(
        ui,
        "body",
        rest.shrink2(vec2(CARD_PADDING, 0.0)).with_max_y(rest.top() + BODY_HEIGHT),
    );
    body.shrink_clip_rect(rest.with_min_y(rest.top() - 4.0));
    body.multiply_opacity(fold.openness);

    let (ui, mut rest) = (&mut body.new_child(egui::UiBuilder::new()), body.max_rect());
    let columns = if solver_list::length(view) > 4 && rest.width() > 1100.0 { 3 } else { 2 };
    let list = rest.cut_left(solver_list::room_for(columns, 2).x);
    solver_list::show(&mut region(ui, "list", list), view, columns);
    rest.cut_left(22.0);
    particulars(ui, view, rest.cut_left(rest.width() * 0.34));
    rest.cut_left(22.0);
    let mut buttons = rest.cut_left(190.0);
    let [race, paced] = buttons.cut_top(CONTROL_HEIGHT + 2.0).split(6.0);
    race_buttons(ui, view, [race, paced, buttons.cut_bottom(CONTROL_HEIGHT + 2.0)]);
    rest.cut_left(22.0);
    race_report(ui, view, rest);
}

/// The same content, stacked.
pub(crate) fn sheet(ui: &mut Ui, view: &mut View<'_>) {
    // A low window has width to spare, and no room for a third row.
    let columns = if ui.available_width() >= 380.0 { 3 } else { 2 };
    let rows = solver_list::length(view).div_ceil(columns).min(3);
    let rect = strip(ui, solver_list::room_for(columns, rows).y + 6.0);
    solver_list::show(&mut region(ui, "list", rect), view, columns);
    ui.add_space(6.0);
    let rect = strip(ui, CONTROL_HEIGHT);
    tool_buttons(&mut region(ui, "tools", rect), view, Emphasis::Normal);
    ui.add_space(10.0);
    let rect = strip(ui, BODY_HEIGHT + 12.0);
    particulars(ui, view, rect);
    let rect = strip(ui, CONTROL_HEIGHT + 2.0);
    race_buttons(ui, view, rect.split(8.0));
    ui.add_space(8.0);
    let rect = strip(ui, BODY_HEIGHT - 8.0);
    race_report(ui, view, rect);
}

fn beside_title(header: Rect) -> Rect {
    let mut rest = header.shrink2(vec2(CARD_PADDING, 6.0));
    rest.cut_left(66.0);
    rest.cut_right(24.0);
    rest
}

fn rival_in_header(ui: &mut Ui, view: &View<'_>, mut room: Rect, opponent: &Rival) {
    rival::standings(ui, view, room.cut_right(420.0).expand2(vec2(0.0, 2.0)), opponent);
}

/// A shut panel still names the solver, and shows a race.
fn summary(ui: &mut Ui, view: &View<'_>, shows_rival: bool) {
    let mut rest = beside_title(ui.max_rect());
    if let Some(opponent) = view.session.game().rival().filter(|_| shows_rival) {
        return rival_in_header(ui, view, rest, opponent);
    }
    match view.session.race() {
        Some(race) => race::bars(ui, view, rest.cut_right(420.0), race),
        None => drop(
            Text::new(
                &view.session.solver().about().name,
                fonts::regular(13.0),
                view.palette.muted,
            )
            .on_the_right()
            .paint(ui, rest),
        ),
    }
}

fn tool_buttons(ui: &mut Ui, view: &mut View<'_>, emphasis: Emphasis) {
    let (words, file) = (view.words, view.session.solver_file());
    let [remove, add, compare] = ui.max_rect().split(6.0);
    let is_offered = file.is_some() || emphasis == Emphasis::Normal;
    let button = Button::new(words.remove()).emphasis(emphasis).enabled(file.is_some());
    if is_offered
        && button.show(&mut region(ui, "remove", remove), remove)
        && let Some(file) = file
    {
        view.send(Input::RemoveSolver(file.to_owned()));
    }
    if Button::new(words.add_solver()).emphasis(emphasis).show(ui, add) {
        view.request(Request::ChooseFile(FilePurpose::AddSolver));
    }
    if Button::new(words.compare()).emphasis(emphasis).show(ui, compare) {
        view.send(Input::Compare);
    }
}

fn particulars(ui: &mut Ui, view: &View<'_>, mut rest: Rect) {
    let (words, palette, solver) = (view.words, view.palette, view.session.solver());
    let about = solver.about();
    let heading = format!("{} · {}", about.name, wording::solver_sizes(about, words));
    Text::new(&heading, fonts::semibold(13.5), palette.ink).show(ui, rest.cut_top(18.0));
    let or_dash = |text: &str| if text.is_empty() { "–" } else { text }.to_owned();
    let credit = words.solver_credit(or_dash(&about.author), or_dash(&about.version));
    Text::new(&credit, fonts::regular(12.0), palette.muted).show(ui, rest.cut_top(20.0));
    let method = wording::solver_method(about, words);
    Text::new(&method, fonts::regular(12.5), palette.ink)
        .show_wrapped(ui, rest.with_max_y(rest.top() + 56.0).translate(vec2(0.0, 2.0)));
}

fn race_buttons(ui: &mut Ui, view: &mut View<'_>, [race, paced, solution]: [Rect; 3]) {
    let words = view.words;
    let (button, input) = if view.session.race().is_some_and(Race::is_running) {
        (Button::new(words.stop_race()), Input::StopRace)
    } else {
        (Button::new(words.race()).emphasis(Emphasis::Primary), Input::StartRace)
    };
    if button.show(ui, race) {
        view.send(input);
    }
    let is_open = !view.session.game().phase().is_over();
    if Button::new(words.rival_choice()).enabled(is_open).show(ui, paced) {
        view.request(Request::Show(Dialog::Rival));
    }
    if Button::new(words.show_solution()).enabled(is_open).show(ui, solution) {
        view.request(Request::CloseDialog);
        view.send(Input::ShowSolution);
    }
}

fn race_report(ui: &mut Ui, view: &View<'_>, mut rest: Rect) {
    let (words, muted) = (view.words, view.palette.muted);
    let Some(race) = view.session.race() else {
        let invitation = words.race_invitation(&view.session.solver().about().name);
        return Text::new(&invitation, fonts::regular(13.0), muted)
            .show_wrapped(ui, rest.shrink2(vec2(0.0, 4.0)));
    };
    race::bars(ui, view, rest.cut_top(56.0), race);
    if let RaceState::Solved { guesses, .. } = race.state() {
        Text::new(&words.guesses(guesses), fonts::regular(12.0), muted)
            .on_the_right()
            .show(ui, rest.cut_top(18.0));
    }
}
