//! Lists to choose from: the game's prompts, a collection, and the pages that the player opens.

use ninefold_game::{
    Collection, Command, FrontEnd, Group, Input, Intent, Kind, Kinds, LeaveInput, Making, Prompt,
    Session, Settings, Summary, TimeLimit, wording,
};
use ninefold_text::Language;
use ratatui::Frame;
use ratatui::layout::Constraint;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Clear, Padding};

use crate::clues::can_draw_rule;
use crate::wrap;

const WIDTH: u16 = 62;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MenuPage {
    Main,
    MyGames,
    Help,
    Rules,
}

#[derive(Clone)]
pub(crate) enum Choice {
    Send(Input),
    /// Changes the settings, and leaves the list open.
    Change(Settings),
    Open(MenuPage),
    Close,
}

impl Choice {
    /// Unless it is for a window alone.
    pub(crate) fn of(intent: Intent) -> Option<Self> {
        Some(match intent {
            Intent::Input(input) => Self::Send(input),
            Intent::Menu => Self::Open(MenuPage::Main),
            Intent::Help => Self::Open(MenuPage::Help),
            Intent::Rules => Self::Open(MenuPage::Rules),
            Intent::MyGames => Self::Open(MenuPage::MyGames),
            _ => return None,
        })
    }
}

pub(crate) struct Menu<'a> {
    pub(crate) title: String,
    pub(crate) suggested: usize,
    pub(crate) escape: Choice,
    text: String,
    rows: Rows<'a>,
    session: &'a Session,
}

/// Long lists are put into words only where they are in sight.
enum Rows<'a> {
    Few(Vec<(String, Choice)>),
    Games(Vec<&'a Summary>),
    Puzzles(&'a Collection),
}

impl<'a> Menu<'a> {
    /// A prompt goes first, and what was under it comes back afterwards.
    pub(crate) fn on_show(session: &'a Session, page: Option<MenuPage>) -> Option<Self> {
        let words = session.words();
        let new = |title: &str, text: &str, rows| Self {
            title: title.to_owned(),
            suggested: 0,
            escape: Choice::Close,
            text: text.to_owned(),
            rows,
            session,
        };
        if let Some(prompt) = session.prompt() {
            let message = prompt.message(session);
            // The window's words lead to Save…, which is not here.
            let text = if prompt == Prompt::LeaveUnsaved {
                words.terminal_unsaved()
            } else {
                &message.text
            };
            let row = |(label, input): (&str, Input)| (label.to_owned(), Choice::Send(input));
            let rows = Rows::Few(message.answers.into_iter().rev().map(row).collect());
            return Some(Self {
                escape: Choice::Send(Input::Dismiss),
                ..new(&message.title, text, rows)
            });
        }
        if let Some(collection) = session.open_collection() {
            let name = collection.source().file_name().unwrap_or_default().to_string_lossy();
            let menu = new(
                &name,
                &words.collection_count(collection.entries().len()),
                Rows::Puzzles(collection),
            );
            let suggested = collection.last_chosen().unwrap_or(0);
            return Some(Self { suggested, escape: Choice::Send(Input::CloseCollection), ..menu });
        }
        Some(match page? {
            MenuPage::Main => new(words.menu(), "", Rows::Few(main_rows(session))),
            MenuPage::Help => {
                let sheet =
                    |group: Group| group.sheet(FrontEnd::Terminal, session.board().size(), words);
                let row = |(what, keys)| (words.cell_with(what, keys), Choice::Close);
                let rows = Rows::Few(Group::ALL.into_iter().flat_map(sheet).map(row).collect());
                new(
                    words.help_title(),
                    &format!(
                        "{}\n{}",
                        wording::help_opening(session.board().rules(), words),
                        words.terminal_marks()
                    ),
                    rows,
                )
            }
            MenuPage::Rules => {
                let (rules, close) =
                    (session.board().rules(), (words.close().to_owned(), Choice::Close));
                let lines = [wording::basic_rule(rules, words).to_owned()]
                    .into_iter()
                    .chain(wording::own_rules(rules, words));
                let text = Vec::from_iter(lines.chain([words.terminal_clue_marks().to_owned()]))
                    .join("\n");
                new(words.rules(), &text, Rows::Few(vec![close]))
            }
            MenuPage::MyGames => {
                let history = session.history();
                let games: Vec<&Summary> = history.unfinished().chain(history.finished()).collect();
                new(
                    words.my_games(),
                    if games.is_empty() { words.unfinished_none() } else { "" },
                    Rows::Games(games),
                )
            }
        })
    }

    pub(crate) fn length(&self) -> usize {
        match &self.rows {
            Rows::Few(rows) => rows.len(),
            Rows::Games(games) => games.len(),
            Rows::Puzzles(collection) => collection.entries().len(),
        }
    }

    pub(crate) fn choose(&self, row: usize) -> Option<Choice> {
        match &self.rows {
            Rows::Few(rows) => rows.get(row).map(|(_, choice)| choice.clone()),
            Rows::Games(games) => games.get(row).map(|game| Choice::Send(Input::chosen(game))),
            Rows::Puzzles(_) => Some(Choice::Send(LeaveInput::Choose(row).into())),
        }
    }

    fn label(&self, row: usize) -> String {
        let words = self.session.words();
        match &self.rows {
            Rows::Few(rows) => rows[row].0.clone(),
            Rows::Games(games) => {
                let game = games[row];
                words.scene_title(wording::stored_game(game, words), wording::standing(game, words))
            }
            Rows::Puzzles(collection) => wording::listed_puzzle(collection, row, words).join("  "),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame<'_>, marked: usize) {
        let screen = frame.area();
        let width = WIDTH.min(screen.width);
        let mut lines = wrap::lines(&self.text, width.saturating_sub(4), Style::new());
        lines.extend((!lines.is_empty()).then(Line::default));
        let room = usize::from(screen.height).saturating_sub(lines.len() + 2).clamp(1, 20);
        let first = marked.saturating_sub(room / 2).min(self.length().saturating_sub(room));
        let visible: Vec<usize> = (first..self.length()).take(room).collect();
        if let Rows::Puzzles(collection) = self.rows {
            collection.look_at(&visible);
        }
        lines.extend(visible.into_iter().map(|row| {
            let label = wrap::harmless(&self.label(row));
            if row == marked {
                Line::from(format!("> {label}")).reversed()
            } else {
                Line::from(format!("  {label}"))
            }
        }));
        let area =
            screen.centered(Constraint::Length(width), Constraint::Length(lines.len() as u16 + 2));
        let block = Block::bordered()
            .title(format!(" {} ", wrap::harmless(&self.title)).bold())
            .padding(Padding::horizontal(1));
        frame.render_widget(Clear, area);
        frame.render_widget(Text::from(lines), block.inner(area));
        frame.render_widget(block, area);
    }
}

fn main_rows(session: &Session) -> Vec<(String, Choice)> {
    let (words, settings) = (session.words(), session.settings());
    let command =
        |it: Command| Some((it.label(words).to_owned(), Choice::of(it.intent(session)?)?));
    let change = |name: &str, value: String, changed: Settings| {
        Some((words.cell_with(name, value), Choice::Change(changed)))
    };
    let as_now = || settings.clone();
    let drawn =
        Kind::ALL.iter().copied().filter(|kind| kind.rules().iter().copied().all(can_draw_rule));
    let kinds =
        after([None].into_iter().chain(drawn.map(|kind| Some(kind.into()))), settings.kinds);
    let families = Vec::from_iter(
        settings.kinds.into_iter().flat_map(Kinds::iter).map(|kind| kind.rules()[0]),
    );
    let size = after(settings.sizes_on_offer().iter().copied(), settings.next_size());
    let level = after(settings.levels_on_offer(), settings.next_level());
    let time_limit = after(
        [TimeLimit::None, TimeLimit::Easy, TimeLimit::Medium, TimeLimit::Hard],
        settings.time_limit,
    );
    let allowed = settings.time_limit.duration(settings.next_size());
    let language = Some(after(Language::ALL, words.language()));
    let (making, made) = match settings.making {
        Making::Quickly => (Making::WithSolver, words.made_quickly()),
        Making::WithSolver => (Making::Quickly, words.made_with_solver()),
    };
    let limit = allowed
        .map_or_else(|| words.limit_none().to_owned(), |limit| words.minutes(limit.as_secs() / 60));
    let rows = [
        command(Command::NewGame),
        change(
            words.kind(),
            wording::kind(&families, words).unwrap_or_else(|| words.classic().to_owned()),
            Settings { kinds, ..as_now() },
        ),
        change(
            words.size(),
            words.size_with_nickname(settings.next_size().side()),
            Settings { size, ..as_now() },
        ),
        change(
            words.level(),
            words.level_name(settings.next_level().name()),
            Settings { level, ..as_now() },
        ),
        change(words.made(), made.to_owned(), Settings { making, ..as_now() })
            .filter(|_| settings.kinds.is_none()),
        change(words.time_limit(), limit, Settings { time_limit, ..as_now() }),
        command(Command::Rules),
        command(Command::Daily),
        command(Command::DailyVariant),
        command(Command::Restart),
        command(Command::MyGames),
        command(Command::TheList),
        change(
            words.language_choice(),
            words.language_name().to_owned(),
            Settings { language, ..as_now() },
        ),
        command(Command::Quit),
    ];
    rows.into_iter().flatten().collect()
}

/// The option after this one, going round at the end.
fn after<T: Copy + PartialEq>(options: impl IntoIterator<Item = T>, current: T) -> T {
    let options: Vec<T> = options.into_iter().collect();
    let next = options.iter().position(|&option| option == current).map_or(0, |at| at + 1);
    options.get(next).or(options.first()).copied().unwrap_or(current)
}
