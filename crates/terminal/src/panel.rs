//! What stands beside the board: the clock, the chosen cell, and advice or the coach's words.

use ninefold_game::{
    Advice, Command, FrontEnd, Mode, Paragraph, Role, SceneKind, Session, Talk, Tone, wording,
};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};

use crate::board::notes_in;
use crate::{clues, keys, wrap};

pub(crate) fn draw(frame: &mut Frame<'_>, area: Rect, session: &Session, scrolled: &mut usize) {
    let mut lines = Vec::new();
    for (text, style) in state(session) {
        lines.extend(wrap::lines(&text, area.width, style));
    }
    lines.push(Line::default());
    match session.talk() {
        Some(talk) => {
            let room = usize::from(area.height).saturating_sub(lines.len());
            lines.extend(coach(&talk, session, area.width, room, scrolled));
        }
        None => {
            let advice = session.advice();
            let style = if advice.is_warning() { Style::new().red() } else { Style::new() };
            lines.extend(wrap::lines(&in_our_terms(advice, session), area.width, style));
        }
    }
    frame.render_widget(Text::from(lines), area);
}

/// Here an underline marks equal digits, and there is no keypad or button to press.
fn in_our_terms(advice: Advice, session: &Session) -> String {
    let words = session.words();
    let own = match advice {
        Advice::Welcome => words.terminal_welcome(),
        Advice::Mistake => words.terminal_mistake(),
        Advice::PickUp | Advice::Erases => words.advice_choose(),
        Advice::Clues(cell) if !clues::can_draw(session.board().rules()) => {
            return session.describe_clues(cell);
        }
        _ => return advice.text(session),
    };
    own.to_owned()
}

fn state(session: &Session) -> Vec<(String, Style)> {
    let (words, game, now) = (session.words(), session.game(), session.now());
    let field = |name: &str, value: String| (words.cell_with(name, value), Style::new());
    let mut state = Vec::new();
    if matches!(session.scene(), SceneKind::Play) {
        state.extend(session.clock().map(|it| field(it.name(words), wording::clock_time(it.time))));
        let (filled, blanks) = game.progress();
        state.push(field(words.progress(), words.progress_count(filled, blanks)));
        let rival = game.rival().map(|rival| rival.filled(game.elapsed(now)).len());
        state.extend(
            rival.map(|filled| field(words.paced_rival(), words.progress_count(filled, blanks))),
        );
        let writing = match session.pen().mode {
            Mode::Digit => words.terminal_writing_digits(),
            _ => words.terminal_writing_notes(),
        };
        state.push((writing.to_owned(), Style::new().bold()));
    }
    if let Some(cell) = session.pen().cursor.filter(|_| !session.is_board_hidden()) {
        let picture = session.picture();
        let candidates = picture.candidates.is_some().then(|| notes_in(session, &picture, cell));
        state.push((
            session.describe_cell(cell, candidates, session.mistakes().contains(cell), false),
            Style::new(),
        ));
    }
    if !clues::can_draw(session.board().rules()) {
        state.push((words.terminal_cannot_draw().to_owned(), Style::new().yellow()));
    }
    if session.is_unsaved() {
        state.push((words.not_being_saved().to_owned(), Style::new().red().bold()));
    }
    state
}

fn coach(
    talk: &Talk,
    session: &Session,
    width: u16,
    room: usize,
    scrolled: &mut usize,
) -> Vec<Line<'static>> {
    let words = session.words();
    let title = talk
        .counter
        .as_ref()
        .map_or(talk.title.clone(), |counter| words.scene_title(&talk.title, counter));
    let mut lines = wrap::lines(&title, width, Style::new().bold());
    lines.extend(talk.standing.iter().flat_map(|it| wrap::lines(it, width, Style::new().dim())));
    let close = Command::CloseTalk.keys(FrontEnd::Terminal).map(|key| (key, words.close()));
    let answers = keys::answers(session)
        .into_iter()
        .chain(close)
        .map(|(key, label)| Line::from(format!("{key:<6}{label}")).cyan());
    let answers: Vec<Line<'static>> = answers.collect();

    let (mut body, mut in_focus) = (Vec::new(), None);
    for (at, Paragraph { sentence, role }) in talk.paragraphs.iter().enumerate() {
        let is_in_focus =
            *role == Role::Chosen || talk.stepper.is_some_and(|it| it.line == Some(at));
        let style = match (talk.tone, role) {
            (Tone::Right, _) if at == 0 => Style::new().green().bold(),
            (Tone::Wrong, _) if at == 0 => Style::new().red().bold(),
            _ if is_in_focus => Style::new().reversed(),
            (_, Role::Lead | Role::Heading | Role::Group(_)) => Style::new().bold(),
            _ => Style::new(),
        };
        in_focus = in_focus.or(is_in_focus.then_some(body.len()));
        body.extend(wrap::lines(&sentence.named, width, style));
    }
    let shown = room.saturating_sub(lines.len() + answers.len() + 1).max(1);
    if let Some(line) = in_focus.filter(|_| *scrolled == 0) {
        *scrolled = line.saturating_sub(1);
    }
    *scrolled = (*scrolled).min(body.len().saturating_sub(shown));
    let more = if body.len() > shown { words.terminal_more() } else { "" };
    lines.extend(body.into_iter().skip(*scrolled).take(shown));
    lines.push(Line::from(more).dim());
    lines.extend(answers);
    lines
}
