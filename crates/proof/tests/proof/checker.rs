//! The checker refuses whatever is not proved, even if it is true.

use ninefold_grid::{Digit, DigitSet, Grid, Layout, Size};
use ninefold_proof::Fact::{Contradiction, Off, On};
use ninefold_proof::Uniqueness::{Known, Unknown};
use ninefold_proof::{
    Candidate, Constraint, Deduction, Fact, Inference, Position, Rejection, Rule, Uniqueness,
};

/// The first row needs its 3 and 4 in the second box.
const HALF_ROW: &str = "12..............";
/// Of the corners of the first two rows and the odd columns, only r2c3 has more than 1 and 2.
const RECTANGLE: &str = "................ 311 411 313 413 321 421";

fn check(
    position: &Position,
    deduction: &Deduction,
    uniqueness: Uniqueness,
) -> Result<(), Rejection> {
    ninefold_proof::check(position, deduction.clone(), uniqueness).map(drop)
}

fn position(line: &str) -> Position {
    line.parse().expect(line)
}

/// A digit, a row and a column.
fn candidate(symbols: &str) -> Candidate {
    Candidate::from_symbols(Size::FOUR, symbols).expect(symbols)
}

fn cell_of(symbols: &str) -> Constraint {
    Constraint::Cell(candidate(symbols).cell)
}

fn concluding(fact: Fact, inferences: Vec<Inference>) -> Deduction {
    let (placements, eliminations) = match fact {
        On(placed) => (vec![placed], Vec::new()),
        Off(struck) => (Vec::new(), vec![struck]),
        Contradiction => Default::default(),
    };
    Deduction { premises: Vec::new(), inferences, placements, eliminations }
}

fn by(rule: Rule, fact: Fact) -> Deduction {
    concluding(fact, vec![Inference::new(rule, [fact])])
}

fn rectangle() -> Deduction {
    let pair: DigitSet = ["111", "211"].map(|text| candidate(text).digit).into_iter().collect();
    let corners = ["111", "113", "121", "123"].map(|text| (candidate(text).cell, pair));
    by(Rule::Deadly(corners.to_vec()), Off(candidate("123")))
}

#[test]
fn a_true_conclusion_needs_its_own_proof() {
    let (position, fact) = (position(HALF_ROW), Off(candidate("323")));
    let verdict = |step| check(&position, &step, Known);
    let first_row = position.houses().next().unwrap();
    let reason = Rule::OneOf(Constraint::Places(first_row.id(), candidate("313").digit));
    assert_eq!(verdict(by(reason.clone(), fact)), Ok(()));
    for elsewhere in [Vec::new(), vec![Inference::striking(reason, [candidate("324")])]] {
        assert_eq!(verdict(concluding(fact, elsewhere)), Err(Rejection::NotProved(fact)));
    }
    for unrelated in [
        Rule::OneOf(cell_of("141")),
        Rule::Cover { bases: vec![cell_of("313")], covers: vec![cell_of("323")] },
        Rule::EveryWay(vec![cell_of("141")]),
        Rule::Suppose(On(candidate("323")), Vec::new()),
        Rule::Either(vec![candidate("313")], Vec::new()),
    ] {
        assert_eq!(verdict(by(unrelated, fact)), Err(Rejection::DoesNotFollow(fact)));
    }
}

#[test]
fn a_step_must_change_the_position() {
    let (position, gone) = (position(HALF_ROW), candidate("114"));
    let verdict = |fact| check(&position, &concluding(fact, Vec::new()), Known);
    assert_eq!(verdict(Contradiction), Err(Rejection::NoConclusion));
    assert_eq!(verdict(Off(gone)), Err(Rejection::NotACandidate(gone)));
}

#[test]
fn a_deadly_pattern_needs_uniqueness() {
    let position = position(RECTANGLE);
    assert_eq!(check(&position, &rectangle(), Known), Ok(()));
    assert_eq!(check(&position, &rectangle(), Unknown), Err(Rejection::AssumesUniqueness));
}

#[test]
fn a_deadly_pattern_may_hold_an_entry_but_no_given() {
    let with_corner = |corner| position(&RECTANGLE.replacen('.', corner, 1));
    let verdict = |corner| check(&with_corner(corner), &rectangle(), Known);
    assert_eq!(verdict("+1"), Ok(()));
    assert_eq!(verdict("1"), Err(Rejection::NotDeadly));
}

#[test]
fn a_deadly_pattern_has_each_digit_twice_or_never_in_every_house() {
    let pair: DigitSet = ["111", "211"].map(|text| candidate(text).digit).into_iter().collect();
    // Three corners of the rectangle; then four that are balanced in lines, but lie in four boxes.
    for (struck, cells, fact) in [
        (RECTANGLE, &["111", "113", "123"][..], "123"),
        ("................ 311 411 313 413 331 431", &["111", "113", "131", "133"], "133"),
    ] {
        let pattern = cells.iter().map(|text| (candidate(text).cell, pair)).collect();
        let step = by(Rule::Deadly(pattern), Off(candidate(fact)));
        assert_eq!(check(&position(struck), &step, Known), Err(Rejection::NotDeadly), "{cells:?}");
    }
}

#[test]
fn cases_must_leave_no_possibility_out() {
    let (position, fact) = (position(HALF_ROW), Off(candidate("323")));
    let case = |symbols, inferences| (On(candidate(symbols)), inferences);
    let strike = |symbols| vec![Inference::new(Rule::OneOf(cell_of(symbols)), [fact])];
    let cases = vec![case("313", strike("313")), case("314", strike("314"))];
    assert_eq!(check(&position, &by(Rule::Cases(cases.clone()), fact), Known), Ok(()));
    for some in [&cases[..0], &cases[..1], &cases[1..]] {
        let step = by(Rule::Cases(some.to_vec()), fact);
        assert_eq!(check(&position, &step, Known), Err(Rejection::CasesIncomplete));
    }
}

#[test]
fn trying_every_way_is_no_licence_to_search() {
    let position = position(&format!("{}12345678.", ".".repeat(72)));
    let fact = Off(Candidate::from_symbols(Size::NINE, "979").unwrap());
    // The last cell alone shows the fact, but only after each way to fill those before it.
    let verdict = |others| {
        let cells = Size::NINE.cells().take(others).chain(Size::NINE.cells().next_back());
        check(&position, &by(Rule::EveryWay(cells.map(Constraint::Cell).collect()), fact), Known)
    };
    assert_eq!(verdict(2), Ok(()));
    assert_eq!(verdict(12), Err(Rejection::TooManyWays));
    assert_eq!(verdict(80), Err(Rejection::TooManyWays));
}

#[test]
fn a_digit_or_house_of_another_board_proves_nothing() {
    let position = Position::new(Grid::empty(Size::NINE));
    let one = Candidate::new(Size::NINE.cell(0, 0).unwrap(), Digit::new(1).unwrap());
    let lacking_digit =
        Constraint::Places(Layout::classic(Size::NINE).houses()[0].id(), Digit::new(10).unwrap());
    let foreign_house =
        Constraint::Places(Layout::classic(Size::SIXTEEN).houses()[40].id(), one.digit);
    for constraint in [lacking_digit, foreign_house] {
        let step = Deduction {
            premises: Vec::new(),
            inferences: vec![Inference::new(Rule::OneOf(constraint), [Fact::On(one)])],
            placements: vec![one],
            eliminations: Vec::new(),
        };
        assert_eq!(check(&position, &step, Known), Err(Rejection::OffTheBoard));
    }
}

fn with_clues(line: &str, clues: &str) -> Position {
    position(&format!("{}_{clues}{}", &line[..16], &line[16..]))
}

#[test]
fn no_pattern_is_deadly_where_a_clue_could_forbid_the_swap() {
    let verdict = |clues| check(&with_clues(RECTANGLE, clues), &rectangle(), Known);
    for touching in [
        "cage~5~r2c1~r3c1",
        "thermo~r1c1~r1c2",
        "anti-knight",
        "falling-diagonal",
        "white-negative",
        "sandwich~2~r1c1~r2c1~r3c1~r4c1",
        "region~r1c1~r1c2~r2c2~r3c2",
    ] {
        assert_eq!(verdict(touching), Err(Rejection::NotDeadly), "{touching}");
    }
    assert_eq!(verdict("cage~5~r3c1~r4c1"), Ok(()));
}

/// Rows, columns and boxes take the first twelve ranks. A cage is `Distinct`, and then its `Sum`.
#[test]
fn a_cage_proves_what_its_total_allows_and_no_more() {
    let position = with_clues("................", "cage~4~r1c1~r1c2");
    let verdict = |rule, struck| check(&position, &by(rule, Off(candidate(struck))), Known).is_ok();
    let sum = || Rule::Primitives(vec![13]);
    assert!(verdict(sum(), "211") && verdict(sum(), "411") && verdict(sum(), "113"));
    assert!(!verdict(sum(), "111") && !verdict(sum(), "213") && !verdict(sum(), "131"));
    // With no total it need not hold any one digit, so it is no house.
    assert!(!verdict(Rule::Primitives(vec![12]), "113"));
    let rest_of_row = || Rule::Total(vec![(0, 1), (13, -1)]);
    assert!(verdict(rest_of_row(), "313") && !verdict(rest_of_row(), "413"));
    let step = |rule| check(&position, &by(rule, Off(candidate("211"))), Known);
    assert_eq!(step(Rule::Total(vec![(12, 1)])), Err(Rejection::NoTotal));
    assert_eq!(step(Rule::Primitives(vec![14])), Err(Rejection::OffTheBoard));
}

#[test]
fn naming_every_primitive_is_no_licence_to_search() {
    let position = Position::new(Grid::empty(Size::NINE));
    let fact = Off(Candidate::from_symbols(Size::NINE, "111").unwrap());
    for count in [27, 10_000] {
        let all = Rule::Primitives((0..27).cycle().take(count).collect());
        assert!(check(&position, &by(all, fact), Known).is_err());
    }
}
