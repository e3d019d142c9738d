//! Proofs built by hand, for each rule that supposes nothing.

use ninefold_logic::{Technique, UncheckedStep};
use ninefold_proof::{Inference, Rule};

use crate::support::{
    assert_told, at, board, candidates, cell, in_box, in_column, in_row, on, proved_by,
};

#[test]
fn one_of_several_places() {
    let position = board(&[(in_box(5, 2), "514 515")]);
    let step = proved_by(Inference::striking(Rule::OneOf(in_box(5, 2)), candidates("518")));
    assert_told(
        &position,
        &step,
        [
            &["The 5 of box 2 must be in r1c4 or r1c5, so r1c8 is not 5."],
            &["第 2 宫的 5 必定在 r1c4 或 r1c5，所以 r1c8 不是 5。"],
        ],
    );
}

#[test]
fn a_cover_of_cells_in_one_house_says_where_a_digit_falls() {
    let position =
        board(&[(cell(1, 1), "111 311"), (cell(1, 2), "212 312"), (cell(1, 9), "119 219")]);
    let bases = vec![cell(1, 1), cell(1, 2), cell(1, 9)];
    let rule = Rule::Cover { bases, covers: vec![in_row(1, 1), in_row(2, 1), in_box(3, 1)] };
    assert_told(
        &position,
        &proved_by(Inference::striking(rule, candidates("323"))),
        [
            &["r1c1, r1c2 and r1c9 share a row and have only 1, 2 and 3 left. They take one \
                 each, with the 3 in r1c1 or r1c2, so r2c3 is not 3."],
            &[
                "r1c1、r1c2 和 r1c9 同行且只剩 1、2 和 3，只能各填一个，其中 3 在 r1c1 或 r1c2，所以 r2c3 不是 3。",
            ],
        ],
    );
}

#[test]
fn a_cover_of_cells_in_several_houses_is_counted() {
    let position = board(&[
        (cell(1, 1), "111 211 311"),
        (cell(1, 2), "212 312 412"),
        (cell(1, 9), "119 219"),
        (cell(3, 3), "333 433"),
    ]);
    let bases = vec![cell(1, 1), cell(1, 2), cell(1, 9), cell(3, 3)];
    let covers = vec![in_row(1, 1), in_row(2, 1), in_box(3, 1), in_box(4, 1)];
    let step = proved_by(Inference::striking(Rule::Cover { bases, covers }, candidates("115 422")));
    assert_told(
        &position,
        &step,
        [
            &[
                "The 4 cells r1c1, r1c2, r1c9 and r3c3 need a digit each.",
                "There are only these 4 to choose from, and each can be used once: 1 and 2 in \
                 row 1; 3 and 4 in box 1.",
                "That uses them all up, so r1c5 is not 1, and r2c2 is not 4.",
            ],
            &[
                "r1c1、r1c2、r1c9 和 r3c3 这 4 格各需要一个数字。",
                "可选的只有以下 4 个名额，每个只能用一次：第 1 行的 1 和 2；第 1 宫的 3 和 4。",
                "名额正好用完，所以 r1c5 不是 1，r2c2 不是 4。",
            ],
        ],
    );
}

#[test]
fn the_fins_of_a_franken_fish_are_told_apart() {
    let position = board(&[(in_row(8, 4), "841 842 843"), (in_box(8, 1), "811 822")]);
    let rule = Rule::Cover {
        bases: vec![in_row(8, 4), in_box(8, 1)],
        covers: vec![in_column(8, 1), in_column(8, 2)],
    };
    assert_told(
        &position,
        &proved_by(Inference::striking(rule, candidates("852"))),
        [
            &[
                "If r4c3 is 8, then r5c2 is not 8 (same box).",
                "Suppose instead that r4c3 is not 8. Then:",
                "  In row 4 and box 1, an 8 fits only in columns 1 and 2. Two are needed and \
                 there is room for just two, so r5c2 is not 8.",
                "Either way, r5c2 is not 8.",
            ],
            &[
                "如果 r4c3 是 8，那么 r5c2 不是 8（同宫）。",
                "反之，假设 r4c3 不是 8，那么：",
                "  在第 4 行和第 1 宫里，8 只能填在第 1、2 列。前者需要 2 个，后者也只容得下 2 个，所以 r5c2 不是 8。",
                "两种情况下，r5c2 都不是 8。",
            ],
        ],
    );
}

#[test]
fn every_way_lists_what_is_tried() {
    let position =
        board(&[(cell(1, 1), "111 211"), (cell(1, 5), "115 215"), (in_row(1, 1), "111 115 119")]);
    let rule = Rule::EveryWay(vec![cell(1, 1), cell(1, 5), in_row(1, 1)]);
    assert_told(
        &position,
        &proved_by(Inference::striking(rule, candidates("119"))),
        [
            &[
                "Try every way to fill r1c1 (1 or 2) and r1c5 (1 or 2), and to place 1 in row \
                 1, with no digit twice in a row, column or box.",
                "Every way that works shows that r1c9 is not 1.",
            ],
            &[
                "在同行、同列、同宫不重复的前提下，列出填写 r1c1（1 或 2）和 r1c5（1 或 2），安排第 1 行的 1 的所有方式。",
                "每种可行的方式都表明 r1c9 不是 1。",
            ],
        ],
    );
}

#[test]
fn a_deadly_pattern_opens_with_its_assumption() {
    let position = board(&[
        (cell(1, 1), "111 211"),
        (cell(1, 4), "114 214"),
        (cell(2, 1), "121 221"),
        (cell(2, 4), "124 224 324"),
    ]);
    let pair = position.candidates(at(1, 1));
    let rule =
        Rule::Deadly([at(1, 1), at(1, 4), at(2, 1), at(2, 4)].map(|cell| (cell, pair)).to_vec());
    assert_told(
        &position,
        &proved_by(Inference::new(rule, [on("324")])),
        [
            &[
                "If r1c1, r1c4, r2c1 and r2c4 held only 1 and 2, the two digits could be \
                 swapped there to give a second solution.",
                "The only way out is that r2c4 is 3.",
            ],
            &[
                "如果 r1c1、r1c4、r2c1 和 r2c4 只填 1 和 2，把这两个数字互换就会得到第二个解。",
                "唯一的出路：r2c4 是 3。",
            ],
        ],
    );
}

#[test]
fn a_loop_is_told_in_order_whatever_the_order_of_its_count() {
    let position = board(&[
        (cell(1, 1), "111 211"),
        (cell(1, 5), "215 315"),
        (cell(2, 5), "125 325"),
        (in_row(1, 5), "151 155"),
    ]);
    let bases = vec![cell(1, 1), in_row(1, 5), cell(1, 5), cell(2, 5)];
    let covers = vec![in_column(1, 1), in_column(1, 5), in_row(2, 1), in_box(3, 2)];
    let step = proved_by(Inference::striking(Rule::Cover { bases, covers }, candidates("219")));
    assert_told(
        &position,
        &UncheckedStep { technique: Technique::ContinuousLoop, ..step },
        [
            &[
                "Suppose r1c1 is not 1. Then:",
                "  The only digit left for r1c1 is 2, so r1c5 is not 2.",
                "  The only digit left for r1c5 is 3, so r2c5 is not 3.",
                "  The only digit left for r2c5 is 1, so r5c5 is not 1.",
                "  The only place left for 1 in row 5 is r5c1, so r1c1 is not 1.",
                "That closes a loop. If instead r1c1 is 1, the same links run backwards.",
                "Either way the loop takes up each of these: 1 in columns 1 and 5; 2 in row 1; 3 in \
                 box 2. So r1c9 is not 2.",
            ],
            &[
                "假设 r1c1 不是 1，那么：",
                "  r1c1 只能是 2，所以 r1c5 不是 2。",
                "  r1c5 只能是 3，所以 r2c5 不是 3。",
                "  r2c5 只能是 1，所以 r5c5 不是 1。",
                "  第 5 行的 1 只能填在 r5c1，所以 r1c1 不是 1。",
                "这样就连成了环。反之，如果 r1c1 是 1，同样的链可以倒着推一圈。",
                "无论哪个方向，环都会占用以下每一项：第 1、5 列的 1；第 1 行的 2；第 2 宫的 3。所以 r1c9 不是 2。",
            ],
        ],
    );
}

#[test]
fn a_count_that_falls_short_names_what_must_make_it_up() {
    let position =
        board(&[(cell(1, 1), "111 211"), (cell(1, 9), "119 319"), (cell(2, 2), "222 322")]);
    let bases = vec![cell(1, 1), cell(1, 9), cell(2, 2)];
    let rule = Rule::Cover { bases, covers: vec![in_row(1, 1), in_box(2, 1)] };
    assert_told(
        &position,
        &proved_by(Inference::striking(rule, candidates("312"))),
        [
            &[
                "The 3 cells r1c1, r1c9 and r2c2 need a digit each.",
                "Apart from 3 in r1c9 and r2c2, there are only these 2 to choose from, and each can \
                 be used once: 1 in row 1; 2 in box 1.",
                "That is too few, which means that r1c9 or r2c2 is 3, so r1c2 is not 3.",
            ],
            &[
                "r1c1、r1c9 和 r2c2 这 3 格各需要一个数字。",
                "除了 r1c9 和 r2c2 的 3，可选的只有以下 2 个名额，每个只能用一次：第 1 行的 1；第 1 宫的 2。",
                "名额不够，可见 r1c9 或 r2c2 是 3，所以 r1c2 不是 3。",
            ],
        ],
    );
}
