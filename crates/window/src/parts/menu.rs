//! The two cards of the menu.

use egui::{Id, Rect, ScrollArea, Ui, vec2};
use ninefold_game::{Input, Making, TimeLimit};
use ninefold_grid::Size;

use crate::FilePurpose;
use crate::cut::Cut;
use crate::dialogs::{Dialog, Shelf, Way};
use crate::layout::GAP;
use crate::look::fonts;
use crate::view::{Request, View, region};
use crate::widgets::{
    Button, CARD_HEADER, CARD_PADDING, CONTROL_HEIGHT, Emphasis, Fold, Text, card, drop_down,
    segmented, strip,
};

const BUTTON_GAP: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 32.0;
const NEW_GAME_HEIGHT: f32 = 42.0;
const LABEL_HEIGHT: f32 = 22.0;
const SIDE_LABEL_WIDTH: f32 = 46.0;
const NOTE_HEIGHT: f32 = 17.0;
const FIELD_GAP: f32 = 8.0;
/// Scrolling clips, so the scrolled area is this much larger than the cards, for their shadows.
const SHADOW_ROOM: f32 = 10.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let mut ui = region(ui, "scrolled", ui.max_rect().expand(SHADOW_ROOM));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        let game_height = NEW_GAME_HEIGHT + 4.0 * (BUTTON_GAP + BUTTON_HEIGHT);
        let next_height = 4.0 * CONTROL_HEIGHT
            + 2.0 * LABEL_HEIGHT
            + 3.0 * FIELD_GAP
            + 2.0 * 6.0
            + 3.0 * NOTE_HEIGHT;
        ui.add_space(SHADOW_ROOM);
        if let Some(mut body) = folding_card(ui, "game", view.words.game(), game_height) {
            game_card(&mut body, view);
        }
        ui.add_space(GAP);
        if let Some(mut body) = folding_card(ui, "next game", view.words.next_game(), next_height) {
            next_game_card(&mut body, view);
        }
        ui.add_space(SHADOW_ROOM);
    });
}

/// Gives the region of the body, unless the card is shut.
fn folding_card(ui: &mut Ui, name: &str, title: &str, body_height: f32) -> Option<Ui> {
    let fold = Fold::load(ui.ctx(), Id::unique(name), true);
    let mut rect = strip(ui, CARD_HEADER + (body_height + CARD_PADDING - 4.0) * fold.openness)
        .shrink2(vec2(SHADOW_ROOM, 0.0));
    card(ui, rect);
    if fold.header(ui, rect.cut_top(CARD_HEADER), title, false) {
        fold.toggle(ui.ctx());
    }
    (fold.openness > 0.0).then(|| {
        let mut body = region(
            ui,
            name,
            rect.shrink2(vec2(CARD_PADDING, 0.0)).with_max_y(rect.top() + body_height),
        );
        body.shrink_clip_rect(rect.with_min_y(rect.top() - 4.0));
        body.multiply_opacity(fold.openness);
        body
    })
}

fn game_card(ui: &mut Ui, view: &mut View<'_>) {
    let (words, mut rest) = (view.words, ui.max_rect());
    if Button::new(words.new_game())
        .emphasis(Emphasis::Primary)
        .show(ui, rest.cut_top(NEW_GAME_HEIGHT))
    {
        view.request(Request::CloseDialog);
        view.send(Input::NewGame);
    }
    rest.cut_top(BUTTON_GAP);
    let buttons = [
        (words.daily(), Request::Input(Input::Daily)),
        (words.learn(), Request::Show(Dialog::learn(view.session))),
        (words.open_file(), Request::ChooseFile(FilePurpose::Open)),
        (words.save_file(), Request::ChooseFile(FilePurpose::Save)),
        (words.type_in(), Request::Input(Input::Edit(None))),
        (words.print_or_export(), Request::Show(Dialog::Sharing(Way::Print))),
        (words.my_games(), Request::Show(Dialog::MyGames(Shelf::Unfinished))),
        if view.web_page.is_some() {
            (words.copy_link(), Request::CopyLink)
        } else {
            (words.quit(), Request::Input(Input::Quit))
        },
    ];
    for ((label, request), rect) in buttons.into_iter().zip(rest.tiles(2, 4, BUTTON_GAP)) {
        if Button::new(label).show(ui, rect) {
            view.request(Request::CloseDialog);
            view.request(request);
        }
    }
}

fn next_game_card(ui: &mut Ui, view: &mut View<'_>) {
    let (words, settings, mut rest) = (view.words, view.session.settings(), ui.max_rect());

    let sizes = Size::ALL.map(|size| (size, words.size_with_nickname(size.side())));
    let control = one_line_field(ui, view, &mut rest, words.size());
    if let Some(size) = drop_down(ui, control, words.size(), &sizes, settings.size) {
        view.change_settings(|settings| settings.size = size);
    }
    rest.cut_top(FIELD_GAP);

    let levels = settings.hardest_level().and_easier();
    let levels: Vec<_> = levels.map(|level| (level, words.level_name(level.name()))).collect();
    let control = one_line_field(ui, view, &mut rest, words.level());
    if let Some(level) = drop_down(ui, control, words.level(), &levels, settings.next_level()) {
        view.change_settings(|settings| settings.level = level);
    }
    rest.cut_top(FIELD_GAP);

    let ways =
        [(Making::Quickly, words.made_quickly()), (Making::WithSolver, words.made_with_solver())];
    let control = field(ui, view, &mut rest, words.made());
    if let Some(making) = segmented(ui, control, &ways, settings.making) {
        view.change_settings(|settings| settings.making = making);
    }
    let explanation = match settings.making {
        Making::Quickly => words.made_quickly_note().to_owned(),
        Making::WithSolver => words.made_with_solver_note(&view.session.solver().about().name),
    };
    note(ui, view, &mut rest, &explanation, 2.0);
    rest.cut_top(FIELD_GAP);

    let limits = [
        (TimeLimit::None, words.limit_none()),
        (TimeLimit::Easy, words.limit_easy()),
        (TimeLimit::Medium, words.limit_medium()),
        (TimeLimit::Hard, words.limit_hard()),
    ];
    let control = field(ui, view, &mut rest, words.time_limit());
    if let Some(limit) = segmented(ui, control, &limits, settings.time_limit) {
        view.change_settings(|settings| settings.time_limit = limit);
    }
    let allowed = settings
        .time_limit
        .duration(settings.size)
        .map(|limit| words.minutes(limit.as_secs() / 60));
    note(ui, view, &mut rest, allowed.as_deref().unwrap_or(words.limit_none_note()), 1.0);
}

/// Shows a label, and gives the place for its control.
fn field(ui: &mut Ui, view: &View<'_>, rest: &mut Rect, label: &str) -> Rect {
    Text::new(label, fonts::medium(13.0), view.palette.muted)
        .show(ui, rest.cut_top(LABEL_HEIGHT).cut_top(LABEL_HEIGHT - 3.0));
    rest.cut_top(CONTROL_HEIGHT)
}

/// The same with the label beside the control, so that the card fits a small screen.
fn one_line_field(ui: &mut Ui, view: &View<'_>, rest: &mut Rect, label: &str) -> Rect {
    let mut line = rest.cut_top(CONTROL_HEIGHT);
    Text::new(label, fonts::medium(13.0), view.palette.muted)
        .show(ui, line.cut_left(SIDE_LABEL_WIDTH));
    line
}

fn note(ui: &mut Ui, view: &View<'_>, rest: &mut Rect, words: &str, lines: f32) {
    rest.cut_top(6.0);
    Text::new(words, fonts::regular(12.0), view.palette.muted)
        .show_wrapped(ui, rest.cut_top(NOTE_HEIGHT * lines));
}
