//! The two cards of the menu.

use egui::{Context, Frame, Id, ScrollArea, Ui, UiBuilder};
use ninefold_game::{Command, Kind, Kinds, Making, TimeLimit, wording};

use super::header;
use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::layout::GAP;
use crate::view::{Request, View, region};
use crate::widgets::{
    Button, Emphasis, Fold, Text, button_rows, control_strip, drop_down, field, folding_card,
    segmented,
};

/// Scrolling clips, so the scrolled area is this much larger than the cards, for their shadows.
const SHADOW_ROOM: f32 = 10.0;
const ROOMY_HEIGHT: f32 = 790.0;

const CARDS: [&str; 2] = ["game", "next game"];

pub(crate) fn is_folded(ctx: &Context) -> bool {
    CARDS.into_iter().all(|name| Fold::load(ctx, Id::unique(name), true).openness == 0.0)
}

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let mut ui = region(ui, "scrolled", ui.max_rect().expand(SHADOW_ROOM));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        Frame::new().inner_margin(SHADOW_ROOM).show(ui, |ui| {
            // A phone shows less of it at once, so there the way to a new game comes first.
            let [game, next_game] = CARDS;
            for (rank, name) in
                if view.is_on_phone() { [next_game, game] } else { CARDS }.into_iter().enumerate()
            {
                ui.add_space(rank as f32 * GAP);
                match name == game {
                    true => folding_card(ui, name, view.words.game(), |ui| game_card(ui, view)),
                    false => folding_card(ui, name, view.words.next_game(), |ui| {
                        next_game_card(ui, view)
                    }),
                }
            }
            if view.is_on_phone() {
                ui.add_space(GAP);
                folding_card(ui, "links", view.words.settings_and_help(), |ui| {
                    header_card(ui, view)
                });
            }
        });
    });
}

fn game_card(ui: &mut Ui, view: &mut View<'_>) {
    use Command::{Daily, DailyVariant, Learn, MyGames, Open, OpenPicture, Quit, Save, TakePhoto};
    let button = |command| (view.button(command), Some(command));
    let more = (Button::new(view.words.more_actions()), None);
    let picture = if view.has_camera() { TakePhoto } else { OpenPicture };
    let quit = view.web_page.is_none().then(|| button(Quit));
    let is_roomy = ui.content_rect().height() >= ROOMY_HEIGHT;
    let mut buttons =
        Vec::from_iter([button(Daily)].into_iter().chain(is_roomy.then(|| button(DailyVariant))));
    buttons.extend([button(Learn), button(MyGames)]);
    buttons.extend((is_roomy || quit.is_none()).then(|| button(picture)));
    buttons.extend([more, button(Open), button(Save)].into_iter().chain(quit));
    // A low window has room for two rows only, and keeps the rest under More.
    let lengths = if is_roomy { &[2, 3, 4][..] } else { &[3, 4] };
    let mut pressed = None;
    for (rank, &length) in lengths.iter().enumerate() {
        ui.add_space(if rank > 0 { 6.0 } else { 0.0 });
        pressed = pressed.or(button_rows(ui, 32.0, buttons.drain(..length.min(buttons.len()))));
    }
    match pressed {
        Some(Some(command)) => view.close_and_run(command),
        Some(None) => view.request(Request::Show(Dialog::More)),
        None => {}
    }
}

/// What a phone's page has no room for.
fn header_card(ui: &mut Ui, view: &mut View<'_>) {
    let links =
        header::links(view).into_iter().map(|(label, link)| (Button::new(label), Some(link)));
    let solvers = (Button::new(view.words.solvers()), None);
    match button_rows(ui, 44.0, links.chain([solvers])) {
        Some(Some(link)) => link.follow(view),
        Some(None) => view.request(Request::Show(Dialog::Solvers)),
        None => {}
    }
}

fn next_game_card(ui: &mut Ui, view: &mut View<'_>) {
    let (words, settings) = (view.words, view.session.settings());
    kind_fields(ui, view);
    let sizes = Vec::from_iter(
        settings.sizes_on_offer().iter().map(|&size| (size, words.size_with_nickname(size.side()))),
    );
    if let Some(size) = list_field(ui, words.size(), &sizes, settings.next_size()) {
        view.change_settings(|settings| settings.size = size);
    }
    let levels: Vec<_> =
        settings.levels_on_offer().map(|it| (it, words.level_name(it.name()))).collect();
    if let Some(level) = list_field(ui, words.level(), &levels, settings.next_level()) {
        view.change_settings(|settings| settings.level = level);
    }

    // On a low screen the button matters more.
    if settings.kinds.is_none()
        && (view.is_on_phone() || ui.content_rect().height() >= ROOMY_HEIGHT)
    {
        ui.add(Text::note(ui, &words.level_needs(settings.next_level().name())).lines(2));
    }
    ui.add_space(2.0);
    let names = TimeLimit::ALL.map(|limit| wording::time_limit(limit, settings.next_size(), words));
    let limits = Vec::from_iter(TimeLimit::ALL.into_iter().zip(names.iter().map(String::as_str)));
    if let Some(limit) =
        field(ui, words.time_limit(), |ui| segmented(ui, &limits, settings.time_limit))
    {
        view.change_settings(|settings| settings.time_limit = limit);
    }
    ui.add_space(9.0);
    match settings.kinds {
        None => making_field(ui, view),
        Some(kinds) => {
            let rule = |kind: Kind| words.rule_text(kind.rules()[0], None, settings.next_size());
            ui.add(Text::note(ui, &wording::paragraph(kinds.iter().map(rule), words)).lines(2));
        }
    }
    ui.add_space(9.0);
    if button_rows(ui, 42.0, [(view.button(Command::NewGame).emphasis(Emphasis::Primary), ())])
        .is_some()
    {
        view.close_and_run(Command::NewGame);
    }
}

/// The kind, and for a variant a second one.
fn kind_fields(ui: &mut Ui, view: &mut View<'_>) {
    let (words, kinds) = (view.words, view.session.settings().kinds);
    let named = |kind: Option<Kind>| (kind, wording::made_kind(kind, words));
    let all = || Kind::ALL.iter().copied();
    let (first, second) = (kinds.map(Kinds::first), kinds.and_then(Kinds::second));
    let firsts = Vec::from_iter([None].into_iter().chain(all().map(Some)).map(named));
    if let Some(kind) = list_field(ui, words.kind(), &firsts, first) {
        view.change_settings(|settings| settings.kinds = kind.map(Kinds::from));
    }
    let Some(first) = first else { return };
    let partners = all().filter(|&kind| Kinds::pair(first, kind).is_some()).map(Some).map(named);
    let seconds =
        Vec::from_iter([(None, words.no_second_kind().to_owned())].into_iter().chain(partners));
    if let Some(kind) = list_field(ui, words.second_kind(), &seconds, second) {
        view.change_settings(|settings| {
            settings.kinds = kind.map_or(Some(first.into()), |kind| Kinds::pair(first, kind))
        });
    }
}

fn making_field(ui: &mut Ui, view: &mut View<'_>) {
    let (words, settings) = (view.words, view.session.settings());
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
}

/// A list with its label beside it, so that the card fits a small screen.
fn list_field<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    options: &[(T, String)],
    chosen: T,
) -> Option<T> {
    let mut line = control_strip(ui);
    ui.add_space(6.0);
    Text::label(ui, label).show(ui, line.cut_left(46.0));
    drop_down(&mut ui.new_child(UiBuilder::new().max_rect(line)), label, options, chosen)
}
