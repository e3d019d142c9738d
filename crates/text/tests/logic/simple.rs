//! The techniques that have sentences of their own.

use ninefold_logic::{Technique, UncheckedStep, all_steps};
use ninefold_proof::{Inference, Position, Rule, Uniqueness};

use crate::support::{assert_told, board, candidates, in_column, in_row, proved_by};

const PUZZLE: &str =
    "....63....61.8..9...5.....7.4......3..8.1....2....958..249...5.....3.......2..6..";

#[track_caller]
fn assert_first_told(position: &str, technique: Technique, expected: [&[&str]; 2]) {
    let position: Position = position.parse().expect("it is a position");
    let steps = all_steps(&position, technique, Uniqueness::Known, &|| false).expect("it ends");
    assert_told(&position, &steps[0].to_unchecked(), expected);
}

#[test]
fn a_full_house_names_the_missing_digit() {
    assert_first_told(
        "123.............",
        Technique::FullHouse,
        [
            &[
                "Row 1 has only one empty cell.",
                "It needs every digit once, and the only one missing is 4.",
                "Write 4 in row 1, column 4.",
            ],
            &[
                "第 1 行只剩一个空格。",
                "每个数字都要在其中出现一次，现在只缺 4。",
                "在第 1 行第 4 列填入 4。",
            ],
        ],
    );
}

#[test]
fn a_hidden_single_says_why_the_other_cells_are_out() {
    assert_first_told(
        PUZZLE,
        Technique::HiddenSingle,
        [
            &[
                "Box 3 needs a 6, and only one of its cells can take it.",
                "Each of its other empty cells already has a 6 in the same row, column or box.",
                "Write 6 in row 3, column 8.",
            ],
            &[
                "第 3 宫需要一个 6，而其中只有一格能填。",
                "其余空格所在的行、列或宫里都已经有 6 了。",
                "在第 3 行第 8 列填入 6。",
            ],
        ],
    );
}

#[test]
fn a_hidden_single_owns_up_to_earlier_steps_and_a_letter_gets_its_article() {
    let struck = "2 3 4 5 6 7 8 9 A B C".split(' ').map(|column| format!(" AC{column}"));
    let position = ".".repeat(144) + &struck.collect::<String>();
    assert_first_told(
        &position,
        Technique::HiddenSingle,
        [
            &[
                "Row 12 needs an A, and only one of its cells can take it.",
                "In each of its other empty cells, an A was ruled out earlier or is already in \
                 the same row, column or box.",
                "Write A in row 12, column 1.",
            ],
            &[
                "第 12 行需要一个 A，而其中只有一格能填。",
                "其余空格要么先前已排除 A，要么所在的行、列或宫里已经有 A 了。",
                "在第 12 行第 1 列填入 A。",
            ],
        ],
    );
}

#[test]
fn a_naked_single_says_where_the_other_digits_are() {
    assert_first_told(
        PUZZLE,
        Technique::NakedSingle,
        [
            &[
                "The cell in row 7, column 5 can only be 7.",
                "Every other digit is already in its row, column or box.",
                "Write 7 in row 7, column 5.",
            ],
            &[
                "第 7 行第 5 列只能填 7。",
                "其他数字都已出现在它所在的行、列或宫里。",
                "在第 7 行第 5 列填入 7。",
            ],
        ],
    );
}

#[test]
fn a_naked_single_owns_up_to_earlier_steps() {
    assert_first_told(
        "1............... 212 312",
        Technique::NakedSingle,
        [
            &[
                "The cell in row 1, column 2 can only be 4.",
                "Earlier steps ruled out 2 and 3, and any other digit is already in its row, \
                 column or box.",
                "Write 4 in row 1, column 2.",
            ],
            &[
                "第 1 行第 2 列只能填 4。",
                "先前已排除 2 和 3，其他数字都已出现在它所在的行、列或宫里。",
                "在第 1 行第 2 列填入 4。",
            ],
        ],
    );
}

#[test]
fn pointing_goes_from_a_box_to_a_line() {
    assert_first_told(
        "................ 121 122",
        Technique::Pointing,
        [
            &[
                "In box 1, a 1 fits only in row 1.",
                "So row 1 gets its 1 inside box 1, and has no room for another.",
                "Remove 1 from row 1, columns 3 and 4.",
            ],
            &[
                "在第 1 宫里，1 只能填在第 1 行。",
                "所以第 1 行的 1 一定在第 1 宫里，它的其他格不能再填 1。",
                "删去第 1 行第 3、4 列的候选数 1。",
            ],
        ],
    );
}

#[test]
fn claiming_goes_from_a_line_to_a_box() {
    assert_first_told(
        PUZZLE,
        Technique::Claiming,
        [
            &[
                "In row 1, a 9 fits only in box 1.",
                "So box 1 gets its 9 inside row 1, and has no room for another.",
                "Remove 9 from row 3, columns 1 and 2.",
            ],
            &[
                "在第 1 行里，9 只能填在第 1 宫。",
                "所以第 1 宫的 9 一定在第 1 行里，它的其他格不能再填 9。",
                "删去第 3 行第 1、2 列的候选数 9。",
            ],
        ],
    );
}

#[test]
fn a_naked_subset_uses_up_its_digits() {
    assert_first_told(
        PUZZLE,
        Technique::NakedTriple,
        [
            &[
                "The three cells in column 5, rows 6, 7 and 9 can only be 4, 5 or 7.",
                "Between them they use up 4, 5 and 7, so no other cell of column 5 can have \
                 those digits.",
                "Remove 4 from row 3, column 5. Remove 5 and 7 from row 4, column 5.",
            ],
            &[
                "第 5 列第 6、7、9 行这三格都只能填 4、5 或 7。",
                "它们正好用完 4、5 和 7，所以第 5 列的其他格不能再填这些数字。",
                "删去第 3 行第 5 列的候选数 4。删去第 4 行第 5 列的候选数 5 和 7。",
            ],
        ],
    );
}

#[test]
fn a_locked_pair_names_both_houses() {
    assert_first_told(
        "................ 311 411 312 412",
        Technique::LockedPair,
        [
            &[
                "The two cells in row 1, columns 1 and 2 can only be 1 or 2.",
                "Between them they use up 1 and 2, so no other cell of row 1 or box 1 can have \
                 those digits.",
                "Remove 1 and 2 from row 1, columns 3 and 4; and row 2, columns 1 and 2.",
            ],
            &[
                "第 1 行第 1、2 列这两格都只能填 1 或 2。",
                "它们正好用完 1 和 2，所以第 1 行和第 1 宫的其他格不能再填这些数字。",
                "删去第 1 行第 3、4 列和第 2 行第 1、2 列的候选数 1 和 2。",
            ],
        ],
    );
}

#[test]
fn a_hidden_subset_fills_its_cells() {
    assert_first_told(
        PUZZLE,
        Technique::HiddenPair,
        [
            &[
                "In column 5, the digits 2 and 9 fit in only two cells: column 5, rows 3 and 4.",
                "They need a cell each, so those cells have no room for any other digit.",
                "Remove 4 from row 3, column 5. Remove 5 and 7 from row 4, column 5.",
            ],
            &[
                "在第 5 列里，2 和 9 只能填在两格中：第 5 列第 3、4 行。",
                "这些数字各占一格，所以这些格不能再填其他数字。",
                "删去第 3 行第 5 列的候选数 4。删去第 4 行第 5 列的候选数 5 和 7。",
            ],
        ],
    );
}

#[test]
fn a_plain_fish_spells_out_its_lines() {
    let position = board(&[(in_row(7, 4), "743 747"), (in_row(7, 9), "793 797")]);
    let rule = Rule::Cover {
        bases: vec![in_row(7, 4), in_row(7, 9)],
        covers: vec![in_column(7, 3), in_column(7, 7)],
    };
    let step = proved_by(Inference::striking(rule, candidates("713 717 723")));
    assert_told(
        &position,
        &UncheckedStep { technique: Technique::XWing, ..step },
        [
            &[
                "In rows 4 and 9, a 7 fits only in columns 3 and 7.",
                "Each of those rows needs its own 7, so those columns have no room for another.",
                "Remove 7 from row 1, columns 3 and 7; and row 2, column 3.",
            ],
            &[
                "在第 4、9 行里，7 只能填在第 3、7 列。",
                "这些行各需要一个 7，正好占满这些列，所以这些列的其他格不能再填 7。",
                "删去第 1 行第 3、7 列和第 2 行第 3 列的候选数 7。",
            ],
        ],
    );
}
