//! What opens over the page.

mod comparison;
mod earlier_games;
mod file_browser;
mod frame;
mod help;
mod preferences;
mod prompts;

use egui::{Align2, Context, Frame, Id, Modal, Vec2, vec2};
use ninefold_game::EarlierGame;

pub(crate) use self::file_browser::FileBrowser;
use crate::layout::MENU_WIDTH;
use crate::motion::Motion;
use crate::parts::{menu, solver_panel};
use crate::view::{Request, View, region};

/// A dialog that the player opened. Those that the game opens are its prompts.
pub(crate) enum Dialog {
    Menu,
    Solvers,
    Preferences,
    Help,
    EarlierGames(Vec<EarlierGame>),
    Files(FileBrowser),
}

/// Shows one at a time. A prompt goes first, and the dialog under it comes back afterwards.
pub(crate) fn show(
    ctx: &Context,
    view: &mut View<'_>,
    dialog: Option<&mut Dialog>,
    motion: &Motion,
) {
    if let Some(prompt) = view.session.prompt() {
        return prompts::show(ctx, view, &prompt, motion);
    }
    if let Some(standings) = view.session.comparison() {
        return comparison::show(ctx, view, standings);
    }
    match dialog {
        None => {}
        Some(Dialog::Menu) => drawer(ctx, view),
        Some(Dialog::Solvers) => {
            frame::closable(ctx, view, "solvers", view.words.solvers(), solver_panel::sheet)
        }
        Some(Dialog::Preferences) => {
            frame::closable(ctx, view, "preferences", view.words.preferences(), preferences::show)
        }
        Some(Dialog::Help) => {
            frame::closable(ctx, view, "help", view.words.help_title(), help::show)
        }
        Some(Dialog::EarlierGames(games)) => {
            frame::closable(ctx, view, "earlier", view.words.earlier_games(), |ui, view| {
                earlier_games::show(ui, view, games)
            });
        }
        Some(Dialog::Files(browser)) => browser.show(ctx, view),
    }
}

fn drawer(ctx: &Context, view: &mut View<'_>) {
    const MARGIN: f32 = 14.0;
    let id = Id::unique("drawer");
    let area = Modal::default_area(id)
        .anchor(Align2::LEFT_TOP, Vec2::ZERO)
        .accessible_name(view.words.menu());
    let frame = Frame::new().fill(view.palette.background[0]).shadow(view.palette.shadow(3));
    let response = Modal::new(id)
        .area(area)
        .frame(frame)
        .backdrop_color(view.palette.backdrop)
        .show(ctx, |ui| {
            let (_, rect) =
                ui.allocate_space(vec2(MENU_WIDTH + 2.0 * MARGIN, ctx.content_rect().height()));
            menu::show(&mut region(ui, "menu", rect.shrink(MARGIN)), view);
        });
    if response.should_close() {
        view.request(Request::CloseDialog);
    }
}
