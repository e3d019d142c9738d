//! Drawing on candidates, the filter and the bookmark.

use ninefold_game::{
    Brush, Candidate, Filter, Gesture, Mode, PenInput, SceneInput, Sketch, StudyInput, Technique,
    Tool,
};
use ninefold_text::Badge;

use crate::support::{Disk, PUZZLE, Player, digit};

const GREEN: Badge = Badge::GreenCircle;
type Place = (usize, usize, u8);

fn candidate(player: &Player, (row, column, value): Place) -> Candidate {
    Candidate::new(player.cell(row, column), digit(value))
}

fn press(player: &mut Player, Candidate { cell, digit }: Candidate) {
    player.send(PenInput::Gesture(cell, Gesture::CandidatePress(digit)));
}

fn draw(player: &mut Player, brush: Brush, places: &[Place]) {
    player.send(PenInput::SetBrush(brush));
    places.iter().for_each(|&place| press(player, candidate(player, place)));
}

fn drawn(player: &Player) -> Vec<(Candidate, Sketch)> {
    player.session.board().sketches().collect()
}

#[test]
fn a_candidate_has_one_colour_and_the_same_colour_again_takes_it_off() {
    let mut player = Player::with_notes();
    let one = candidate(&player, (1, 1, 2));
    draw(&mut player, Brush::Colour(Badge::BlueShield), &[(1, 1, 2)]);
    draw(&mut player, Brush::Colour(GREEN), &[(1, 1, 2)]);
    assert_eq!(drawn(&player), [(one, Sketch::Colour(GREEN))]);
    press(&mut player, one);
    assert_eq!(drawn(&player), []);
}

#[test]
fn a_link_is_one_move_and_is_the_same_from_either_end() {
    let mut player = Player::with_notes();
    let [from, to] = [(1, 1, 2), (1, 2, 2)].map(|place| candidate(&player, place));
    draw(&mut player, Brush::Strong, &[(1, 2, 2)]);
    assert_eq!((player.session.pen().anchor, drawn(&player)), (Some(to), vec![]));
    press(&mut player, from);
    draw(&mut player, Brush::Weak, &[(1, 1, 2), (1, 2, 2)]);
    assert_eq!(drawn(&player), [(from, Sketch::Link { to, is_strong: false })]);
    player.send(SceneInput::Undo);
    assert_eq!(drawn(&player), [(from, Sketch::Link { to, is_strong: true })]);
    player.send(SceneInput::Undo);
    assert_eq!(drawn(&player), []);
    draw(&mut player, Brush::Strong, &[(1, 1, 2), (1, 1, 2)]);
    assert_eq!((player.session.pen().anchor, drawn(&player)), (None, vec![]));
}

#[test]
fn digits_draw_in_the_chosen_cells_and_write_nothing() {
    let mut player = Player::with_notes();
    player.send(PenInput::SetBrush(Brush::Colour(GREEN)));
    player.select_all(&[(1, 1), (1, 2), (2, 3)]);
    player.send(PenInput::WriteAs(Mode::Digit, digit(2)));
    let coloured = [(1, 1, 2), (1, 2, 2)].map(|at| (candidate(&player, at), Sketch::Colour(GREEN)));
    assert_eq!((drawn(&player), player.digits().as_str()), (coloured.into(), PUZZLE));
    player.send(PenInput::Erase);
    assert_eq!((drawn(&player), player.notes(1, 1).as_str()), (vec![], "123"));
}

#[test]
fn the_rubber_takes_a_link_from_either_end_and_rubbing_out_all_can_be_undone() {
    let mut player = Player::with_notes();
    draw(&mut player, Brush::Strong, &[(1, 1, 2), (1, 2, 2), (4, 1, 1), (4, 2, 1)]);
    draw(&mut player, Brush::Rubber, &[(1, 2, 2)]);
    let left = drawn(&player);
    assert!(left.len() == 1 && left[0].0 == candidate(&player, (4, 1, 1)));
    player.send(SceneInput::RubOutAll);
    assert_eq!(drawn(&player), []);
    player.send(SceneInput::Undo);
    assert_eq!(drawn(&player), left);
}

#[test]
fn a_drawing_goes_with_its_candidate_and_comes_back_with_it() {
    let mut player = Player::with_notes();
    draw(&mut player, Brush::Strong, &[(1, 1, 2), (1, 2, 2)]);
    player.send(PenInput::SetMode(Mode::Digit));
    player.write(1, 2, 4);
    assert_eq!(drawn(&player), []);
    player.send(SceneInput::Undo);
    assert_eq!(drawn(&player).len(), 1);
}

#[test]
fn practice_can_be_drawn_on_and_that_is_no_answer() {
    let mut player = Player::new();
    player.ask(StudyInput::Practise(Technique::XWing));
    let (question, position) = (player.hears(), player.position());
    let cell = position.digits().blanks().next().unwrap();
    let ends = Vec::from_iter(position.candidates(cell).iter().map(|it| Candidate::new(cell, it)));
    player.send(PenInput::SetBrush(Brush::Weak));
    ends[..2].iter().for_each(|&end| press(&mut player, end));
    player.settle();
    assert_eq!(drawn(&player), [(ends[0], Sketch::Link { to: ends[1], is_strong: false })]);
    assert_eq!(player.hears(), question);
    player.send(SceneInput::Undo);
    assert_eq!(drawn(&player), []);
    player.send(PenInput::SetTool(None));
    player.find(Technique::XWing);
}

fn tinted(player: &Player) -> Vec<usize> {
    let cells = player.session.filter().expect("a filter").cells(player.session.board());
    cells.iter().map(ninefold_grid::Cell::index).collect()
}

#[test]
fn the_filter_stays_on_while_the_player_writes_and_follows_their_notes() {
    let mut player = Player::with_notes();
    player.send(PenInput::SetTool(Some(Tool::Highlight)));
    player.send(PenInput::Pick(digit(4)));
    assert_eq!(tinted(&player), [1, 14]);
    player.send(PenInput::Gesture(player.cell(1, 2), Gesture::Press));
    player.send(PenInput::Note(digit(4)));
    assert_eq!(tinted(&player), [14]);
    player.send(PenInput::SetFilter(Some(Filter::Pairs)));
    assert_eq!(tinted(&player), [1, 2, 3, 4, 11, 12, 13]);
}

#[test]
fn a_tried_line_is_taken_back_in_one_move_or_kept() {
    let mut player = Player::with_notes();
    player.write(1, 1, 2);
    let marked = player.session.board().clone();
    let try_a_line = |player: &mut Player| {
        player.send(SceneInput::Bookmark);
        player.write(1, 2, 1);
        player.note(4, 4, 1);
    };
    try_a_line(&mut player);
    let tried = player.session.board().clone();
    assert!(player.session.on_trial().unwrap().contains(player.cell(1, 2)));
    player.send(SceneInput::BackToBookmark);
    assert_eq!((player.session.board(), player.session.on_trial()), (&marked, None));
    player.send(SceneInput::Undo);
    assert!(player.session.board() == &tried && player.session.on_trial().is_some());
    player.send(SceneInput::KeepLine);
    assert_eq!((player.session.board(), player.session.on_trial()), (&tried, None));
}

#[test]
fn all_of_it_is_there_after_a_restart() {
    let mut player = Player::with_notes();
    draw(&mut player, Brush::Colour(GREEN), &[(4, 1, 1)]);
    draw(&mut player, Brush::Strong, &[(1, 1, 2), (1, 2, 2)]);
    player.send(PenInput::SetFilter(Some(Filter::Pairs)));
    player.send(SceneInput::Bookmark);
    player.send(PenInput::SetMode(Mode::Digit));
    player.write(4, 4, 3);
    let (before, sketches) = (player.snapshot(), drawn(&player));
    let mut player = player.restart();
    assert_eq!((player.snapshot(), drawn(&player)), (before, sketches));
    assert_eq!(player.session.filter(), Some(Filter::Pairs));
    player.send(SceneInput::BackToBookmark);
    assert_eq!(player.digits(), PUZZLE);
}

#[test]
fn a_version_3_save_holds_a_drawing_a_filter_and_a_line_on_trial() {
    let sample = include_str!("../samples/v3.ninefold");
    let mut player = Player::on(&Disk::with("games/sample.ninefold", sample));
    assert_eq!((player.snapshot().as_str(), drawn(&player).len()), (sample, 2));
    assert_eq!(player.session.filter(), Some(Filter::Pairs));
    assert_eq!(player.digits(), "......2443.....3");
    player.send(SceneInput::BackToBookmark);
    assert_eq!(player.digits(), PUZZLE);
}

#[test]
fn a_game_with_no_drawing_or_bookmark_still_opens_in_older_releases() {
    let mut player = Player::with_notes();
    player.send(PenInput::SetFilter(Some(Filter::Pairs)));
    assert!(player.snapshot().contains(r#""version":2"#));
    player.send(SceneInput::Bookmark);
    assert!(player.snapshot().contains(r#""version":3"#));
}
