//! The two cards of the menu.

use egui::{Frame, ScrollArea, Ui, UiBuilder};
use ninefold_game::{Command, Making, TimeLimit};
use ninefold_grid::Size;

use super::header;
use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::layout::GAP;
use crate::view::{Request, View, region};
use crate::widgets::{
    Button, CONTROL_HEIGHT, Emphasis, Text, button_grid, drop_down, field, folding_card, segmented,
    strip,
};

/// Scrolling clips, so the scrolled area is this much larger than the cards, for their shadows.
const SHADOW_ROOM: f32 = 10.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let mut ui = region(ui, "scrolled", ui.max_rect().expand(SHADOW_ROOM));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        Frame::new().inner_margin(SHADOW_ROOM).show(ui, |ui| {
            folding_card(ui, "game", view.words.game(), |ui| game_card(ui, view));
            ui.add_space(GAP);
            folding_card(ui, "next game", view.words.next_game(), |ui| next_game_card(ui, view));
            if view.is_on_phone() {
                ui.add_space(GAP);
                folding_card(ui, "more", view.words.more(), |ui| header_card(ui, view));
            }
        });
    });
}

fn game_card(ui: &mut Ui, view: &mut View<'_>) {
    use Command::{CopyLink, Daily, Learn, MyGames, NewGame, Open, Print, Quit, Save, TypeIn};
    let new_game =
        button_grid(ui, 1, 42.0, [(view.button(NewGame).emphasis(Emphasis::Primary), NewGame)]);
    ui.add_space(6.0);
    let last = if view.web_page.is_some() { CopyLink } else { Quit };
    let others = [Daily, Learn, Open, Save, TypeIn, Print, MyGames, last];
    if let Some(command) =
        button_grid(ui, 2, 32.0, others.map(|it| (view.button(it), it))).or(new_game)
    {
        view.close_and_run(command);
    }
}

/// What a phone's page has no room for.
fn header_card(ui: &mut Ui, view: &mut View<'_>) {
    let links = header::links(view.words).map(|(label, link)| (Button::new(label), Some(link)));
    let solvers = (Button::new(view.words.solvers()), None);
    match button_grid(ui, 2, 44.0, links.into_iter().chain([solvers])) {
        Some(Some(link)) => link.follow(view),
        Some(None) => view.request(Request::Show(Dialog::Solvers)),
        None => {}
    }
}

fn next_game_card(ui: &mut Ui, view: &mut View<'_>) {
    let (words, settings) = (view.words, view.session.settings());
    let sizes = Size::ALL.map(|size| (size, words.size_with_nickname(size.side())));
    if let Some(size) = list_field(ui, words.size(), &sizes, settings.size) {
        view.change_settings(|settings| settings.size = size);
    }
    let levels: Vec<_> =
        settings.levels_on_offer().map(|it| (it, words.level_name(it.name()))).collect();
    if let Some(level) = list_field(ui, words.level(), &levels, settings.next_level()) {
        view.change_settings(|settings| settings.level = level);
    }

    ui.add(Text::note(ui, &words.level_needs(settings.next_level().name())).lines(2));
    let ways =
        [(Making::Quickly, words.made_quickly()), (Making::WithSolver, words.made_with_solver())];
    if let Some(making) = field(ui, words.made(), |ui| segmented(ui, &ways, settings.making)) {
        view.change_settings(|settings| settings.making = making);
    }
    let explanation = match settings.making {
        Making::Quickly => words.made_quickly_note().to_owned(),
        Making::WithSolver => words.made_with_solver_note(&view.session.solver().about().name),
    };
    ui.add_space(3.0);
    ui.add(Text::note(ui, &explanation).lines(2));
    ui.add_space(9.0);

    let limits = [
        (TimeLimit::None, words.limit_none()),
        (TimeLimit::Easy, words.limit_easy()),
        (TimeLimit::Medium, words.limit_medium()),
        (TimeLimit::Hard, words.limit_hard()),
    ];
    if let Some(limit) =
        field(ui, words.time_limit(), |ui| segmented(ui, &limits, settings.time_limit))
    {
        view.change_settings(|settings| settings.time_limit = limit);
    }
    let allowed = settings
        .time_limit
        .duration(settings.size)
        .map(|limit| words.minutes(limit.as_secs() / 60));
    ui.add_space(3.0);
    ui.add(Text::note(ui, allowed.as_deref().unwrap_or(words.limit_none_note())));
}

/// A list with its label beside it, so that the card fits a small screen.
fn list_field<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    options: &[(T, String)],
    chosen: T,
) -> Option<T> {
    let mut line = strip(ui, CONTROL_HEIGHT);
    ui.add_space(8.0);
    Text::label(ui, label).show(ui, line.cut_left(46.0));
    drop_down(&mut ui.new_child(UiBuilder::new().max_rect(line)), label, options, chosen)
}
