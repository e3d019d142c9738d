//! The solvers, the chosen one's particulars, and the race.

use egui::{Context, Rect, Ui, vec2};
use ninefold_game::{Command, Race, RaceState, Rival, SolverInput, wording};

use super::{race, rival, solver_list};
use crate::FilePurpose;
use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::look::fonts;
use crate::view::{Request, View, region};
use crate::widgets::{
    Button, CARD_HEADER, CARD_PADDING, CONTROL_HEIGHT, Emphasis, Fold, Text, button_row, card,
    control_strip, scroll_area_for, strip,
};

pub(crate) const CLOSED_HEIGHT: f32 = CARD_HEADER;
pub(crate) const OPEN_HEIGHT: f32 = CARD_HEADER + BODY_HEIGHT + 16.0;
const BODY_HEIGHT: f32 = 2.0 * CONTROL_HEIGHT + 12.0;

/// Opens in place in a wide window. Elsewhere that would squeeze the board, so it opens as a sheet.
pub(crate) fn open(ctx: &Context, view: &mut View<'_>, fold: Fold) {
    if !view.panel_opens_in_place {
        view.request(Request::Show(Dialog::Solvers));
    } else if !fold.is_open {
        fold.toggle(ctx);
    }
}

/// A paced rival shows here when no other card has room for it.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, fold: Fold, shows_rival: bool) {
    let fold = if view.panel_opens_in_place { fold } else { fold.closed() };
    let mut rest = ui.max_rect();
    card(ui, rest);
    let header = rest.cut_top(CARD_HEADER);
    let tools = (fold.openness > 0.0)
        .then(|| header.shrink2(vec2(CARD_PADDING + 26.0, 9.0)).cut_right(330.0));
    match fold.header(ui, header, tools, view.words.solvers(), true) {
        true if fold.is_open => fold.toggle(ui.ctx()),
        true => open(ui.ctx(), view, fold),
        false => {}
    }
    let Some(tools) = tools else {
        return summary(&mut region(ui, "summary", header), view, shows_rival);
    };
    if let Some(opponent) = view.session.game().rival().filter(|_| shows_rival) {
        let place = beside_title(ui, view, header).with_max_x(tools.left() - CARD_PADDING);
        rival_in_header(&mut region(ui, "summary", header), view, place, opponent);
    }
    tool_buttons(&mut region(ui, "tools", tools), view, Emphasis::Quiet);
    let ui = &mut fold.body(ui, "body", rest);
    let mut rest = ui.max_rect().with_max_y(rest.top() + BODY_HEIGHT);
    let columns = if solver_list::length(view) > 4 && rest.width() > 1100.0 { 3 } else { 2 };
    let list = rest.cut_left(solver_list::room_for(ui, columns, 2).x);
    solver_list::show(&mut region(ui, "list", list), view, columns);
    rest.cut_left(22.0);
    let column = &mut region(ui, "particulars", rest.cut_left(rest.width() * 0.34));
    scroll_area_for(column, &view.session.solver().about().name)
        .show(column, |ui| particulars(ui, view));
    rest.cut_left(22.0);
    race_buttons(&mut region(ui, "race", rest.cut_left(190.0)), view, false);
    rest.cut_left(22.0);
    race_report(&mut region(ui, "report", rest), view);
}

/// The same content, stacked.
pub(crate) fn sheet(ui: &mut Ui, view: &mut View<'_>) {
    // A low window has width to spare, and no room for a third row.
    let columns = if ui.available_width() >= 380.0 { 3 } else { 2 };
    let rows = solver_list::length(view).div_ceil(columns).min(3);
    let rect = strip(ui, solver_list::room_for(ui, columns, rows).y + 6.0);
    solver_list::show(&mut region(ui, "list", rect), view, columns);
    ui.add_space(6.0);
    let rect = control_strip(ui);
    tool_buttons(&mut region(ui, "tools", rect), view, Emphasis::Normal);
    ui.add_space(10.0);
    particulars(ui, view);
    ui.add_space(4.0);
    race_buttons(ui, view, true);
    ui.add_space(8.0);
    race_report(ui, view);
}

fn beside_title(ui: &Ui, view: &View<'_>, header: Rect) -> Rect {
    let mut rest = header.shrink2(vec2(CARD_PADDING, 6.0));
    rest.cut_left(
        Text::new(view.words.solvers(), fonts::semibold(15.0), view.palette.ink).width(ui) + 12.0,
    );
    rest.cut_right(24.0);
    rest
}

fn rival_in_header(ui: &mut Ui, view: &View<'_>, mut room: Rect, opponent: &Rival) {
    rival::standings(ui, view, room.cut_right(420.0).expand2(vec2(0.0, 2.0)), opponent);
}

/// A shut panel still names the solver, and shows a race.
fn summary(ui: &mut Ui, view: &View<'_>, shows_rival: bool) {
    let mut rest = beside_title(ui, view, ui.max_rect());
    // Beside a folded menu there is room for the title alone.
    if rest.width() < 200.0 {
        return;
    }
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
        view.send(SolverInput::RemoveSolver(file.to_owned()));
    }
    if Button::new(words.add_solver()).emphasis(emphasis).show(ui, add) {
        view.request(Request::ChooseFile(FilePurpose::AddSolver));
    }
    if Button::new(words.compare()).emphasis(emphasis).show(ui, compare) {
        view.send(SolverInput::Compare);
    }
}

fn particulars(ui: &mut Ui, view: &View<'_>) {
    let (words, palette, solver) = (view.words, view.palette, view.session.solver());
    let about = solver.about();
    let heading = format!("{} · {}", about.name, wording::solver_sizes(about, words));
    let or_dash = |text: &str| if text.is_empty() { "–" } else { text }.to_owned();
    let credit = words.solver_credit(or_dash(&about.author), or_dash(&about.version));
    let [first, second] = [18.0, 22.0].map(|height| strip(ui, height));
    Text::new(&heading, fonts::semibold(13.5), palette.ink).show(ui, first);
    Text::new(&credit, fonts::regular(12.0), palette.muted).show(ui, second);
    ui.add(
        Text::new(&wording::solver_method(about, words), fonts::regular(12.5), palette.ink)
            .lines(if view.panel_opens_in_place { 2 } else { 3 }),
    );
}

fn race_buttons(ui: &mut Ui, view: &mut View<'_>, is_one_row: bool) {
    let (words, row) = (view.words, control_strip(ui));
    let (race, input) = match view.session.race().is_some_and(Race::is_running) {
        true => (Button::new(words.stop_race()), SolverInput::StopRace),
        false => (Button::new(words.race()).emphasis(Emphasis::Primary), SolverInput::StartRace),
    };
    let rival =
        Button::new(words.rival_choice()).enabled(Command::RaceRival.is_enabled(view.session));
    let solution = view.button(Command::ShowSolution);
    let mut buttons = vec![
        (race, None),
        (rival, Some(Command::RaceRival)),
        (solution, Some(Command::ShowSolution)),
    ];
    let second_row = buttons.split_off(if is_one_row { 3 } else { 2 });
    let below = row.translate(vec2(0.0, row.height() + 8.0));
    match button_row(ui, row, buttons).or(button_row(ui, below, second_row)) {
        Some(Some(command)) => view.close_and_run(command),
        Some(None) => view.send(input),
        None => {}
    }
}

/// It keeps its height when a race begins, so that a sheet does not move under the pointer.
fn race_report(ui: &mut Ui, view: &View<'_>) {
    let (words, muted) = (view.words, view.palette.muted);
    let Some(race) = view.session.race() else {
        let invitation = words.race_invitation(&view.session.racer().about().name);
        ui.add_space(4.0);
        ui.add(Text::new(&invitation, fonts::regular(13.0), muted).lines(4));
        return;
    };
    let rect = strip(ui, 56.0);
    race::bars(ui, view, rect, race);
    let line = strip(ui, 20.0);
    if let RaceState::Solved { guesses, .. } = race.state() {
        Text::new(&words.guesses(guesses), fonts::regular(12.0), muted)
            .on_the_right()
            .show(ui, line);
    }
}
