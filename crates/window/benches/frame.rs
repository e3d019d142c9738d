//! The work of one frame, layout and tessellation, beside stock egui showing as much.
//!
//! Run it with `cargo bench --bench frame`. The two take turns frame by frame, so that a busy
//! machine slows both and leaves the ratio true.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Button, Context, Pos2, RawInput, Rect, RichText, Ui, Vec2, vec2};
use ninefold_game::{
    Board, DataFolder, Date, Input, LeaveInput, Moment, PenInput, Platform, QueuedTask, Runner,
    Session, Settings,
};
use ninefold_grid::{Cell, ClassicRules, Size};
use ninefold_rules::Puzzle;
use ninefold_solve::{Sat, Solver, Verdict, Watch};
use ninefold_text::Language;
use ninefold_window::{Window, install};

const SCREEN: Vec2 = vec2(1280.0, 860.0);
const FRAME: Duration = Duration::from_micros(16_667);
/// Long enough for the glyphs to be cached, and for the rings of the opening moves to fade.
const WARM_UP: usize = 300;
const FRAMES: usize = 2000;

fn main() -> std::io::Result<()> {
    println!("Median of {FRAMES} frames at {} × {}", SCREEN.x, SCREEN.y);
    println!("{:<22}{:>11}{:>13}{:>8}{:>9}", "", "Ninefold", "stock egui", "ratio", "budget");
    let folder = tempfile::tempdir()?;
    report("9×9, mid-game", mid_game(&folder.path().join("9")), 1);
    report("16×16, full of notes", full_of_notes(&folder.path().join("16")), 3);
    Ok(())
}

fn report(name: &str, session: Session, budget_ms: u32) {
    let (board, mut now) = (session.game().board().clone(), session.now());
    let mut window = Window::new(session);
    let contexts = [(); 2].map(|()| Context::default());
    contexts.iter().for_each(install);
    let (mut ours, mut peers) = (Vec::new(), Vec::new());
    for _ in 0..WARM_UP + FRAMES {
        now = now + FRAME;
        ours.push(time_frame(&contexts[0], |ui| {
            window.update(ui.ctx(), now);
            window.show(ui);
        }));
        peers.push(time_frame(&contexts[1], |ui| stock_grid(ui, &board)));
    }
    let [ours, peer] = [ours, peers].map(|mut times| median_ms(&mut times[WARM_UP..]));
    println!("{name:<22}{ours:>8.3} ms{peer:>10.3} ms{:>8.2}{budget_ms:>6} ms", ours / peer);
}

fn time_frame(ctx: &Context, draw: impl FnMut(&mut Ui)) -> Duration {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, SCREEN));
    let start = Instant::now();
    let mut output = ctx.run_ui(RawInput { screen_rect, ..RawInput::default() }, draw);
    black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
    let time = start.elapsed();
    output.drop_without_applying_deltas();
    time
}

fn median_ms(times: &mut [Duration]) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1e3
}

/// The peer is the board alone: a button for each cell, with its digit or its notes as the label.
fn stock_grid(ui: &mut Ui, board: &Board) {
    let size = board.size();
    let pitch = Vec2::splat(660.0 / size.side() as f32);
    egui::Grid::new("board").show(ui, |ui| {
        for cell in size.cells() {
            let label = match board.digits()[cell] {
                Some(digit) => RichText::new(digit.symbol()).size(pitch.y * 0.55),
                None => RichText::new(notes_in_rows(board, cell)).size(pitch.y * 0.19),
            };
            ui.add(Button::new(label).min_size(pitch));
            if size.row_and_column(cell).1 + 1 == size.side() {
                ui.end_row();
            }
        }
    });
}

fn notes_in_rows(board: &Board, cell: Cell) -> String {
    let mut text = String::new();
    for (at, digit) in board.marks(cell).centre.iter().enumerate() {
        if at > 0 && at % board.size().box_columns() == 0 {
            text.push('\n');
        }
        text.push(digit.symbol());
    }
    text
}

/// Half of the blanks are filled, and the rest hold their candidates.
fn mid_game(folder: &Path) -> Session {
    let mut session = new_game(folder, Size::NINE);
    let puzzle = session.game().board().givens().clone();
    let Ok(Verdict::Unique(solution)) =
        Sat.verdict(&Puzzle::classic(puzzle.clone()), &Watch::default())
    else {
        panic!("every puzzle has one solution");
    };
    for cell in puzzle.blanks().step_by(2) {
        write(&mut session, cell, solution[cell].map(PenInput::Pick));
    }
    let digits = session.game().board().digits().clone();
    for cell in digits.blanks() {
        let candidates = Size::NINE.digits().iter().filter(|&digit| !digits.sees(cell, digit));
        write(&mut session, cell, candidates.map(PenInput::Note));
    }
    session
}

fn full_of_notes(folder: &Path) -> Session {
    let mut session = new_game(folder, Size::SIXTEEN);
    for cell in session.game().board().givens().clone().blanks() {
        write(&mut session, cell, Size::SIXTEEN.digits().iter().map(PenInput::Note));
    }
    session
}

fn write(session: &mut Session, cell: Cell, inputs: impl IntoIterator<Item = PenInput>) {
    for input in [PenInput::Select(Some(cell))].into_iter().chain(inputs) {
        session.send(input, Moment::ORIGIN);
    }
    // A queue of saves would be written during the measurement.
    session.save_and_wait();
}

fn new_game(folder: &Path, size: Size) -> Session {
    let platform = Platform {
        storage: Arc::new(DataFolder::at(folder)),
        files: Arc::new(ninefold_game::FileSystem),
        runner: Box::new(AtOnce),
        seed: 1,
        language: Language::English,
        calendar: Box::new(Date::default),
    };
    let mut session = Session::start(platform, Moment::ORIGIN);
    session.send(Input::Set(Settings { size, ..Settings::default() }), Moment::ORIGIN);
    session.send(LeaveInput::NewGame, Moment::ORIGIN);
    assert_eq!(session.game().board().size(), size);
    session
}

struct AtOnce;

impl Runner for AtOnce {
    fn start(&self, work: QueuedTask) {
        work.run();
    }
}
