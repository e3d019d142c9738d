//! The title, what is being played, and the way to language, preferences and help.

use std::time::Duration;

use egui::{Ui, vec2};
use ninefold_game::{Command, Moment};
use ninefold_text::Language;

use crate::cut::Cut;
use crate::layout::Layout;
use crate::look::fonts;
use crate::look::icons::{self, Icon};

use crate::view::{View, region};
use crate::widgets::{Button, CONTROL_HEIGHT, Emphasis, Text};

const NEWS_SHOWN_FOR: Duration = Duration::from_secs(5);

/// `title` stands in for the name of what is being played.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, layout: &Layout, title: Option<&str>) {
    let (words, palette, is_on_phone) = (view.words, view.palette, view.is_on_phone());
    let height = if is_on_phone { ui.max_rect().height() } else { CONTROL_HEIGHT };
    let mut below = ui.max_rect();
    let whole = match layout.links {
        Some(_) => below.cut_top(height),
        None => below.centred(vec2(below.width(), height)),
    };
    let mut rest = whole;
    // The button takes the place of the logo, so that the name stays where it is.
    let corner = rest.cut_left(44.0);
    if layout.menu.is_some() {
        icons::logo(ui.painter(), corner.center() - vec2(8.0, 0.0), 28.0, palette);
    } else if view
        .button(Command::Menu)
        .emphasis(Emphasis::Quiet)
        .with_icon(Icon::Menu)
        .show(&mut region(ui, "menu", corner), corner)
    {
        view.run(Command::Menu);
    }
    let news = news(ui, view);
    if is_on_phone {
        let played =
            || (title.map_or_else(|| view.session.short_title(), str::to_owned), palette.ink);
        let (line, colour) = news.unwrap_or_else(played);
        return Text::new(&line, fonts::semibold(15.0), colour).show(ui, rest);
    }
    let links = links(view);
    let widths = Vec::from_iter(links.iter().map(|(label, _)| Button::new(label).width(ui) + 2.0));
    let needed: f32 = widths.iter().sum();
    let mut row =
        layout.links.map_or_else(|| rest.cut_right(needed), |mut apart| apart.cut_right(needed));
    let share = row.width() / needed;
    for ((label, link), width) in links.into_iter().zip(widths) {
        if Button::new(label).emphasis(Emphasis::Quiet).show(ui, row.cut_left(width * share)) {
            link.follow(view);
        }
    }
    let name = Text::new(words.game_title(), fonts::semibold(22.0), palette.ink);
    let place = rest.cut_left(name.width(ui) + 8.0);
    name.show(ui, place);
    let (line, colour) = news.unwrap_or_else(|| (view.session.title(), palette.muted));
    let text = Text::new(&line, fonts::medium(14.0), colour);
    if layout.links.is_some() {
        return text.show(ui, below);
    }
    let text = text.centred();
    let middle = whole.centred(vec2(text.width(ui), CONTROL_HEIGHT));
    text.show(ui, if rest.contains_rect(middle) { middle } else { rest });
}

fn news(ui: &Ui, view: &View<'_>) -> Option<(String, egui::Color32)> {
    let session = view.session;
    let is_fresh = |at: Moment| {
        let left = NEWS_SHOWN_FOR.checked_sub(session.now().since(at)).filter(|it| !it.is_zero());
        left.inspect(|&left| ui.ctx().request_repaint_after(left)).is_some()
    };
    let (words, palette) = (view.words, view.palette);
    let saved = session.last_written().and_then(|(path, at)| {
        let news = match view.is_on_phone() {
            true => words.saved().to_owned(),
            false => words.saved_to(path.file_name()?.to_string_lossy()),
        };
        Some((*at, news, palette.accent))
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

/// What the header leads to. On a phone the drawer does.
#[derive(Clone, Copy)]
pub(super) enum Link {
    Speak(Language),
    Run(Command),
}

impl Link {
    pub(super) fn follow(self, view: &mut View<'_>) {
        match self {
            Self::Speak(language) => {
                view.change_settings(|settings| settings.language = Some(language))
            }
            Self::Run(command) => view.close_and_run(command),
        }
    }
}

pub(super) fn links(view: &View<'_>) -> Vec<(&'static str, Link)> {
    let words = view.words;
    let other =
        Language::ALL.into_iter().find(|&it| it != words.language()).unwrap_or(Language::English);
    let run = |command: Command| (command.label(words), Link::Run(command));
    let rules = Command::Rules.is_enabled(view.session).then(|| run(Command::Rules));
    let always = [
        (other.words().language_name(), Link::Speak(other)),
        run(Command::Preferences),
        run(Command::Help),
    ];
    rules.into_iter().chain(always).collect()
}
