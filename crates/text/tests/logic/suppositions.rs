//! Proofs built by hand, for each rule that supposes something.

use ninefold_proof::{Constraint, Fact, Inference, Rule};

use crate::support::{assert_told, board, candidates, cell, in_box, in_row, off, on, proved_by};

fn link(constraint: Constraint, fact: Fact) -> Inference {
    Inference::new(Rule::OneOf(constraint), [fact])
}

#[test]
fn a_chain_is_told_link_by_link() {
    let position = board(&[(in_row(5, 9), "594 598"), (in_box(5, 2), "514 534 516")]);
    let links = vec![
        link(in_row(5, 9), on("594")),
        Inference::new(Rule::OneOf(cell(9, 4)), [off("514"), off("534")]),
        link(in_box(5, 2), off("518")),
    ];
    let step = proved_by(Inference::new(Rule::Either(candidates("598"), links), [off("518")]));
    assert_told(
        &position,
        &step,
        [
            &[
                "If r9c8 is 5, then r1c8 is not 5 (same column).",
                "Suppose instead that r9c8 is not 5. Then:",
                "  The only place left for 5 in row 9 is r9c4, so r1c4 and r3c4 are not 5.",
                "  The only place left for 5 in box 2 is r1c6, so r1c8 is not 5.",
                "Either way, r1c8 is not 5.",
            ],
            &[
                "如果 r9c8 是 5，那么 r1c8 不是 5（同列）。",
                "反之，假设 r9c8 不是 5，那么：",
                "  第 9 行的 5 只能填在 r9c4，所以 r1c4 和 r3c4 都不是 5。",
                "  第 2 宫的 5 只能填在 r1c6，所以 r1c8 不是 5。",
                "两种情况下，r1c8 都不是 5。",
            ],
        ],
    );
}

#[test]
fn cases_are_taken_in_turn_and_nothing_goes_unsaid() {
    let position =
        board(&[(cell(1, 1), "111 211"), (in_row(2, 1), "211 215"), (in_row(1, 1), "111 115")]);
    let cases = vec![
        (on("111"), vec![link(in_row(2, 1), on("215"))]),
        (on("211"), vec![link(in_row(1, 1), on("115"))]),
    ];
    let step = proved_by(Inference::new(Rule::Cases(cases), [off("315")]));
    assert_told(
        &position,
        &step,
        [
            &[
                "r1c1 must be 1 or 2. Take each case in turn.",
                "Suppose r1c1 is 1. Then:",
                "  With r1c1 taken, the only place left for 2 in row 1 is r1c5.",
                "  A cell holds only one digit, so r1c5 is not 3.",
                "Suppose r1c1 is 2. Then:",
                "  With r1c1 taken, the only place left for 1 in row 1 is r1c5.",
                "  A cell holds only one digit, so r1c5 is not 3.",
                "Either way, r1c5 is not 3.",
            ],
            &[
                "r1c1 必定是 1 或 2。逐一来看。",
                "假设 r1c1 是 1，那么：",
                "  r1c1 已被占用，第 1 行的 2 只能填在 r1c5。",
                "  一格只能填一个数字，所以 r1c5 不是 3。",
                "假设 r1c1 是 2，那么：",
                "  r1c1 已被占用，第 1 行的 1 只能填在 r1c5。",
                "  一格只能填一个数字，所以 r1c5 不是 3。",
                "两种情况下，r1c5 都不是 3。",
            ],
        ],
    );
}

#[test]
fn a_supposition_inside_another_is_indented_twice() {
    let position = board(&[
        (cell(1, 2), "112 212 312"),
        (cell(1, 3), "113 213 313"),
        (cell(1, 4), "114 214 314"),
    ]);
    let strike = |from, list| Inference::striking(Rule::OneOf(from), candidates(list));
    let inner = vec![strike(cell(1, 2), "213 214"), strike(cell(1, 3), "314")];
    let outer = vec![
        strike(cell(1, 1), "112 113 114"),
        Inference::new(Rule::Suppose(on("212"), inner), [off("212")]),
        strike(cell(1, 2), "313 314"),
        strike(cell(1, 3), "214"),
    ];
    let step = proved_by(Inference::new(Rule::Suppose(on("111"), outer), [off("111")]));
    assert_told(
        &position,
        &step,
        [
            &[
                "Suppose r1c1 is 1. Then:",
                "  Since r1c1 is 1, r1c2, r1c3 and r1c4 are not 1 (same row).",
                "  Suppose r1c2 is 2. Then:",
                "    Since r1c2 is 2, r1c3 and r1c4 are not 2 (same row).",
                "    The only digit left for r1c3 is 3, so r1c4 is not 3.",
                "    That leaves no digit for r1c4, which is impossible.",
                "  So the supposition is wrong: r1c2 is not 2.",
                "  The only digit left for r1c2 is 3, so r1c3 and r1c4 are not 3.",
                "  The only digit left for r1c3 is 2, so r1c4 is not 2.",
                "  That leaves no digit for r1c4, which is impossible.",
                "So the supposition is wrong: r1c1 is not 1.",
            ],
            &[
                "假设 r1c1 是 1，那么：",
                "  因为 r1c1 是 1，所以 r1c2、r1c3 和 r1c4 都不是 1（同行）。",
                "  假设 r1c2 是 2，那么：",
                "    因为 r1c2 是 2，所以 r1c3 和 r1c4 都不是 2（同行）。",
                "    r1c3 只能是 3，所以 r1c4 不是 3。",
                "    这样 r1c4 就无数可填，矛盾。",
                "  所以假设不成立，r1c2 不是 2。",
                "  r1c2 只能是 3，所以 r1c3 和 r1c4 都不是 3。",
                "  r1c3 只能是 2，所以 r1c4 不是 2。",
                "  这样 r1c4 就无数可填，矛盾。",
                "所以假设不成立，r1c1 不是 1。",
            ],
        ],
    );
}

#[test]
fn a_house_with_no_place_left_ends_the_supposition() {
    let position = board(&[(in_row(5, 9), "594")]);
    let step = proved_by(Inference::new(
        Rule::Suppose(off("594"), vec![link(in_row(5, 9), on("594"))]),
        [on("594")],
    ));
    assert_told(
        &position,
        &step,
        [
            &[
                "Suppose r9c4 is not 5. Then:",
                "  No place is left for 5 in row 9, which is impossible.",
                "So the supposition is wrong: r9c4 is 5.",
            ],
            &[
                "假设 r9c4 不是 5，那么：",
                "  第 9 行的 5 无处可填，矛盾。",
                "所以假设不成立，r9c4 是 5。",
            ],
        ],
    );
}

#[test]
fn a_count_that_cannot_be_met_ends_the_supposition() {
    let position = board(&[(cell(1, 1), "111 211"), (cell(1, 9), "119 319"), (cell(2, 2), "222")]);
    let bases = vec![cell(1, 1), cell(1, 9), cell(2, 2)];
    let count = Inference::new(
        Rule::Cover { bases, covers: vec![in_row(1, 1), in_box(2, 1)] },
        [on("319")],
    );
    let step = proved_by(Inference::new(Rule::Suppose(off("319"), vec![count]), [on("319")]));
    assert_told(
        &position,
        &step,
        [
            &[
                "Suppose r1c9 is not 3. Then:",
                "  The 3 cells r1c1, r1c9 and r2c2 need a digit each.",
                "  There are only these 2 to choose from, and each can be used once: 1 in row 1; \
                 2 in box 1.",
                "  That is too few, which is impossible.",
                "So the supposition is wrong: r1c9 is 3.",
            ],
            &[
                "假设 r1c9 不是 3，那么：",
                "  r1c1、r1c9 和 r2c2 这 3 格各需要一个数字。",
                "  可选的只有以下 2 个名额，每个只能用一次：第 1 行的 1；第 1 宫的 2。",
                "  名额不够，矛盾。",
                "所以假设不成立，r1c9 是 3。",
            ],
        ],
    );
}
