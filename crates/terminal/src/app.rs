//! The session, and the one list that may be open over it.

use ninefold_game::{Input, LeaveInput, Moment, PenInput, Session};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::geometry::Geometry;
use crate::keys::{self, PAGE_LINES};
use crate::menu::{Choice, Menu, MenuPage};
use crate::{board, panel, wrap};

const PANEL_GAP: u16 = 2;
const LEAST_PANEL_WIDTH: u16 = 20;
const GREATEST_PANEL_WIDTH: u16 = 44;

pub(crate) struct App {
    session: Session,
    page: Option<MenuPage>,
    /// The marked row, and the title of the list that it belongs to.
    marked: Option<(String, usize)>,
    /// How many lines of a long hint have been scrolled past.
    scrolled: usize,
}

impl App {
    pub(crate) fn new(session: Session) -> Self {
        Self { session, page: None, marked: None, scrolled: 0 }
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.session.has_quit()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.session.is_waiting()
    }

    pub(crate) fn tick(&mut self, now: Moment) {
        self.session.tick(now);
        self.session.take_events();
    }

    pub(crate) fn handle(&mut self, event: Event) {
        match (event, Menu::on_show(&self.session, self.page)) {
            (Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }), _) => {}
            (Event::Key(key), _) if keys::is_interrupt(key, &self.session) => {
                self.send(LeaveInput::Quit)
            }
            (Event::Key(key), Some(menu)) => {
                let (title, row, length) =
                    (menu.title.clone(), self.marked_row(&menu), menu.length());
                let choice = match key.code {
                    KeyCode::Enter | KeyCode::Char(' ') => menu.choose(row),
                    KeyCode::Esc => Some(menu.escape),
                    code => return self.marked = Some((title, keys::row_after(code, row, length))),
                };
                choice.into_iter().for_each(|choice| self.carry_out(choice));
            }
            (Event::Key(KeyEvent { code: KeyCode::PageUp, .. }), None) => {
                self.scrolled = self.scrolled.saturating_sub(PAGE_LINES)
            }
            (Event::Key(KeyEvent { code: KeyCode::PageDown, .. }), None) => {
                self.scrolled += PAGE_LINES
            }
            (Event::Key(key), None) => {
                if let Some(choice) =
                    keys::command(key, &self.session).and_then(|(_, it)| Choice::of(it))
                {
                    self.carry_out(choice);
                }
            }
            (Event::Paste(text), None) => self.send(LeaveInput::Paste(text)),
            _ => {}
        }
        self.session.set_dialog_open(self.page.is_some());
    }

    fn marked_row(&self, menu: &Menu<'_>) -> usize {
        let own = self.marked.as_ref().filter(|(title, _)| *title == menu.title);
        own.map_or(menu.suggested, |&(_, row)| row).min(menu.length().saturating_sub(1))
    }

    fn carry_out(&mut self, choice: Choice) {
        match choice {
            Choice::Change(settings) => {
                self.send(Input::Set(settings));
                // The list is the same, though a change of language gives it another title.
                let title = Menu::on_show(&self.session, self.page).map(|menu| menu.title);
                self.marked = title.zip(self.marked.take().map(|(_, row)| row));
                return;
            }
            Choice::Send(input) => {
                self.page = None;
                self.send(input);
            }
            Choice::Open(page) => {
                if page == MenuPage::MyGames {
                    self.send(Input::RefreshHistory);
                }
                self.page = Some(page);
            }
            Choice::Close => self.page = None,
        }
        self.marked = None;
    }

    fn send(&mut self, input: impl Into<Input>) {
        let input = input.into();
        if !matches!(input, Input::Pen(PenInput::Move(_))) {
            self.scrolled = 0;
        }
        self.session.send(input, self.session.now());
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame<'_>) {
        let (session, words) = (&self.session, self.session.words());
        let [header, body, footer] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
                .areas(frame.area());
        let room = (body.width.saturating_sub(PANEL_GAP + LEAST_PANEL_WIDTH), body.height);
        match Geometry::largest_within(session.board().rules(), session.symbols(), room) {
            Some(geometry) => {
                let (width, height) = geometry.extent();
                let panel_width = (body.width - width - PANEL_GAP).min(GREATEST_PANEL_WIDTH);
                let left = body.x + (body.width - width - PANEL_GAP - panel_width) / 2;
                let top = body.y + (body.height - height) / 2;
                board::draw(
                    frame.buffer_mut(),
                    Rect::new(left, top, width, height),
                    &geometry,
                    session,
                );
                let panel_top =
                    if height < 19 { body.y + body.height.saturating_sub(19) / 2 } else { top };
                let side = Rect::new(
                    left + width + PANEL_GAP,
                    panel_top,
                    panel_width,
                    body.bottom() - panel_top,
                );
                panel::draw(frame, side, session, &mut self.scrolled);
            }
            None => {
                let (width, height) =
                    Geometry::least_extent(session.board().rules(), session.symbols());
                let message =
                    words.terminal_too_small(width + PANEL_GAP + LEAST_PANEL_WIDTH, height + 2);
                frame.render_widget(wrap::paragraph(&message, body.width), body);
            }
        }
        let title = wrap::harmless(&format!("{} · {}", words.game_title(), session.title()));
        frame.render_widget(Line::from(title).bold().centered(), header);
        frame.render_widget(Line::from(keys::reminder(session)).dim().centered(), footer);
        if let Some(menu) = Menu::on_show(session, self.page) {
            menu.draw(frame, self.marked_row(&menu));
        }
    }
}
