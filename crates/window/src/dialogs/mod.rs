//! What opens over the page.

mod add_clue;
mod calendar;
mod collection;
mod comparison;
mod corners;
mod file_browser;
mod frame;
mod help;
mod learn;
mod more;
mod my_games;
mod preferences;
mod prompts;
mod rival;
mod rules;
mod sharing;
mod statistics;
mod this_game;
mod worksheets;

use egui::{Align2, Context, Frame, Id, Modal, Vec2, vec2};
use ninefold_game::{Chapter, Corners, Prompt, SceneKind, Session};
use ninefold_rules::Rule;

use self::add_clue::ClueForm;
use self::collection::CollectionList;
pub(crate) use self::file_browser::FileBrowser;
use self::learn::Section;
pub(crate) use self::my_games::GamesTab;
use self::sharing::Sharing;
pub(crate) use self::sharing::SharingTab;
use crate::layout::MENU_WIDTH;
use crate::motion::Motion;
use crate::parts::{menu, solver_panel};
use crate::presses;
use crate::view::{Request, View, region};

/// A dialog that the player opened. Those that the game opens are its prompts.
pub(crate) enum Dialog {
    Menu,
    More,
    Solvers,
    Preferences,
    Help,
    ThisGame,
    Rival,
    Rules,
    AddClue(ClueForm),
    /// With the section that is open.
    Learn(Option<Section>),
    MyGames(GamesTab),
    Sharing(SharingTab),
    Files(Box<FileBrowser>),
}

/// What dialogs keep from one opening to the next.
#[derive(Default)]
pub(crate) struct DialogState {
    collection: CollectionList,
    sharing: Sharing,
    last_rule: Option<Rule>,
    /// The corners as they have been dragged, while the player is asked for them.
    corners: Option<Corners>,
}

impl Dialog {
    /// Learn, open where the player is or would go next.
    pub(crate) fn learn(session: &Session) -> Self {
        let technique = match session.scene() {
            SceneKind::Lesson(technique) => Some(technique),
            _ => session.learning().next_to_learn(),
        };
        let has_it =
            |chapter: &Chapter| technique.is_some_and(|it| chapter.techniques().contains(&it));
        Self::Learn(Chapter::ALL.into_iter().find(has_it).map(Section::Chapter))
    }
}

/// Shows one at a time. A prompt goes first, and the dialog under it comes back afterwards.
pub(crate) fn show(
    ctx: &Context,
    view: &mut View<'_>,
    dialog: Option<&mut Dialog>,
    kept: &mut DialogState,
    motion: &Motion,
) {
    let dragged = kept.corners.take();
    match view.session.prompt() {
        Some(Prompt::Corners(framing)) => {
            let moved = kept.corners.insert(dragged.unwrap_or(framing.corners));
            return corners::show(ctx, view, &framing, moved);
        }
        Some(prompt) => return prompts::show(ctx, view, &prompt, motion),
        None => {}
    }
    if let Some(standings) = view.session.comparison() {
        return comparison::show(ctx, view, standings);
    }
    if let Some(collection) = view.session.open_collection() {
        return kept.collection.show(ctx, view, collection);
    }
    let (Some(dialog), words) = (dialog, view.words) else { return };
    match dialog {
        Dialog::Menu => drawer(ctx, view),
        Dialog::More => frame::closable(ctx, view, "more", words.more(), 420.0, more::show),
        Dialog::Solvers => {
            frame::closable(ctx, view, "solvers", words.solvers(), 400.0, solver_panel::sheet)
        }
        Dialog::Preferences => {
            frame::closable(ctx, view, "preferences", words.preferences(), 700.0, preferences::show)
        }
        Dialog::Help => frame::closable(ctx, view, "help", words.help_title(), 700.0, help::show),
        Dialog::ThisGame => {
            frame::closable(ctx, view, "this game", words.this_game(), 400.0, this_game::show)
        }
        Dialog::Rival => {
            frame::closable(ctx, view, "rival", words.paced_rival(), 400.0, rival::show)
        }
        Dialog::Rules => frame::closable(ctx, view, "rules", words.rules(), 460.0, rules::show),
        Dialog::AddClue(form) => form.show(ctx, view, &mut kept.last_rule),
        Dialog::Learn(open) => {
            frame::closable(ctx, view, "learn", words.learn(), 520.0, |ui, view| {
                learn::show(ui, view, open)
            })
        }
        Dialog::MyGames(tab) => my_games::show(ctx, view, tab),
        Dialog::Sharing(tab) => kept.sharing.show(ctx, view, tab),
        Dialog::Files(browser) => browser.show(ctx, view),
    }
}

fn drawer(ctx: &Context, view: &mut View<'_>) {
    const MARGIN: f32 = 14.0;
    let (id, width) = (Id::unique("drawer"), if view.is_on_phone() { 292.0 } else { MENU_WIDTH });
    let area = Modal::default_area(id)
        .anchor(Align2::LEFT_TOP, Vec2::ZERO)
        .accessible_name(view.words.menu());
    let frame = Frame::new().fill(view.palette.background[0]).shadow(view.palette.shadow(3));
    let mut response = Modal::new(id)
        .area(area)
        .frame(frame)
        .backdrop_color(view.palette.backdrop)
        .show(ctx, |ui| {
            let (_, rect) =
                ui.allocate_space(vec2(width + 2.0 * MARGIN, ctx.content_rect().height()));
            menu::show(&mut region(ui, "menu", rect.shrink(MARGIN)), view);
        });
    presses::amend(&mut response.backdrop_response);
    if response.should_close() {
        view.request(Request::CloseDialog);
    }
}
