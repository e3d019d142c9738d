//! The title, what is being played, and the way to language, preferences and help.

use std::time::Duration;

use egui::{Rect, Ui, vec2};
use ninefold_game::{Command, Moment};
use ninefold_text::Language;

use crate::cut::Cut;
use crate::layout::Arrangement;
use crate::look::fonts;
use crate::look::icons::{self, Icon};

use crate::view::View;
use crate::widgets::{Button, CONTROL_HEIGHT, Emphasis, Text};

const NEWS_SHOWN_FOR: Duration = Duration::from_secs(5);

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, arrangement: Arrangement) {
    let (words, palette) = (view.words, view.palette);
    let whole = ui.max_rect().centred(vec2(ui.max_rect().width(), CONTROL_HEIGHT));
    let mut rest = whole;
    if arrangement != Arrangement::Wide
        && view
            .button(Command::Menu)
            .emphasis(Emphasis::Quiet)
            .with_icon(Icon::Menu)
            .show(ui, rest.cut_left(40.0))
    {
        view.run(Command::Menu);
    }
    if arrangement != Arrangement::Portrait {
        icons::logo(ui.painter(), rest.cut_left(40.0).center() - vec2(6.0, 0.0), 28.0, palette);
    }
    links(ui, view, &mut rest, arrangement);

    let news = news(ui, view);
    // On a phone there is room for one of the two, and news matters more than our name.
    if arrangement != Arrangement::Portrait || news.is_none() {
        let size = if arrangement == Arrangement::Portrait { 18.0 } else { 22.0 };
        let title = Text::new(words.game_title(), fonts::semibold(size), palette.ink);
        let place = rest.cut_left(title.width(ui) + 8.0);
        title.show(ui, place);
    }
    let puzzle = || (view.session.title(), palette.muted);
    if let Some((line, colour)) =
        news.or_else(|| (arrangement != Arrangement::Portrait).then(puzzle))
    {
        let text = Text::new(&line, fonts::medium(14.0), colour).centred();
        let middle = whole.centred(vec2(text.width(ui), CONTROL_HEIGHT));
        text.show(ui, if rest.contains_rect(middle) { middle } else { rest });
    }
}

fn news(ui: &Ui, view: &View<'_>) -> Option<(String, egui::Color32)> {
    let session = view.session;
    let is_fresh = |at: Moment| {
        let left = NEWS_SHOWN_FOR.checked_sub(session.now().since(at)).filter(|it| !it.is_zero());
        left.inspect(|&left| ui.ctx().request_repaint_after(left)).is_some()
    };
    let (words, palette) = (view.words, view.palette);
    let saved = session.last_written().and_then(|(path, at)| {
        Some((*at, words.saved_to(path.file_name()?.to_string_lossy()), palette.accent))
    });
    let copied = view.last_copy.map(|copy| match copy.is_copied {
        true => (copy.at, words.copied().to_owned(), palette.accent),
        false => (copy.at, words.not_copied().to_owned(), palette.conflict),
    });
    let latest =
        saved.into_iter().chain(copied).filter(|&(at, ..)| is_fresh(at)).max_by_key(|&(at, ..)| at);
    latest.map(|(_, news, colour)| (news, colour)).or_else(|| {
        session.is_unsaved().then(|| (words.not_being_saved().to_owned(), palette.conflict))
    })
}

fn links(ui: &mut Ui, view: &mut View<'_>, rest: &mut Rect, arrangement: Arrangement) {
    let words = view.words;
    let other = Language::ALL
        .into_iter()
        .find(|&language| language != words.language())
        .unwrap_or(Language::English);
    let links = [
        (other.words().language_name(), None),
        (
            Command::Preferences.label(words),
            Some(Icon::Sliders).filter(|_| arrangement == Arrangement::Portrait),
        ),
        (
            Command::Help.label(words),
            Some(Icon::Question).filter(|_| arrangement == Arrangement::Portrait),
        ),
    ];
    let widths = links.map(|(label, icon)| match icon {
        Some(_) => 40.0,
        None => Text::new(label, fonts::medium(14.0), view.palette.muted).width(ui) + 22.0,
    });
    let mut row = rest.cut_right(widths.iter().sum());
    let [language, preferences, help] =
        std::array::from_fn(|at| match (links[at], row.cut_left(widths[at])) {
            ((label, Some(icon)), rect) => {
                Button::new(label).emphasis(Emphasis::Quiet).with_icon(icon).show(ui, rect)
            }
            ((label, None), rect) => Button::new(label).emphasis(Emphasis::Quiet).show(ui, rect),
        });
    if language {
        view.change_settings(|settings| settings.language = Some(other));
    }
    if preferences {
        view.run(Command::Preferences);
    }
    if help {
        view.run(Command::Help);
    }
}
