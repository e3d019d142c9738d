//! The checker rejects the proofs of `positions/` once they are damaged.
//!
//! A damaged proof may still be valid, so a rejection is expected only where it plainly is not.

use std::fs;
use std::sync::LazyLock;

use ninefold_grid::DigitSet;
use ninefold_logic::{Technique, all_steps};
use ninefold_proof::Fact::{Contradiction, Off, On};
use ninefold_proof::Uniqueness::Known;
use ninefold_proof::{
    Candidate, Constraint, Deduction, Fact, Inference, Position, Rejection, Rule, check,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// The shortest step for each line of `positions/`.
static PROOFS: LazyLock<Vec<(Position, Deduction)>> = LazyLock::new(|| {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/positions"));
    let mut paths: Vec<_> =
        folder.expect("it is there").flatten().map(|file| file.path()).collect();
    paths.sort();
    let text: String = paths.iter().flat_map(fs::read_to_string).collect();
    let proof = |line: &str| {
        let mut fields = line.split(" | ");
        let (technique, position) =
            (Technique::find(fields.next()?)?, fields.nth(1)?.parse().ok()?);
        let step = all_steps(&position, technique, Known, &|| false).ok()?.into_iter().next()?;
        Some((position, step.to_unchecked().deduction))
    };
    text.lines().map(|line| proof(line).expect(line)).collect()
});

fn every_candidate(position: &Position) -> Vec<Candidate> {
    position.candidates_in(position.open_cells(), position.size().digits()).collect()
}

/// The candidates left if every fact of a proof is taken on trust.
#[derive(Clone)]
struct Trusting(Vec<DigitSet>);

impl Trusting {
    fn of(position: &Position) -> Self {
        let left = |cell| position.digits()[cell].map_or(position.candidates(cell), DigitSet::from);
        Self(position.size().cells().map(left).collect())
    }

    fn after(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        for fact in facts {
            match fact {
                On(placed) => self.0[placed.cell.index()] &= DigitSet::from(placed.digit),
                Off(struck) => self.0[struck.cell.index()] -= struck.digit,
                Contradiction => self.0.fill(DigitSet::EMPTY),
            }
        }
        self
    }

    fn has(&self, candidate: Candidate) -> bool {
        self.0[candidate.cell.index()].contains(candidate.digit)
    }

    fn is_contradictory(&self) -> bool {
        self.0.contains(&DigitSet::EMPTY)
    }

    /// Whether some inference, at any depth, is plainly wrong: a supposition that leads nowhere,
    /// or a constraint with a candidate left that goes with the denial of a fact.
    fn finds_gap(mut self, position: &Position, inferences: &[Inference]) -> bool {
        for Inference { rule, facts } in inferences {
            let inside = |supposed| self.clone().after([supposed]);
            let is_gap = match rule {
                _ if self.is_contradictory() => return false,
                Rule::OneOf(constraint) => members(position, *constraint)
                    .into_iter()
                    .filter(|&member| self.has(member))
                    .any(|member| facts.iter().any(|&fact| escapes(position, member, fact))),
                Rule::Suppose(supposed, parts) => {
                    !inside(*supposed).after(stated(parts)).is_contradictory()
                        || inside(*supposed).finds_gap(position, parts)
                }
                Rule::Either(candidates, parts) => {
                    let all_off = candidates.iter().copied().map(Off);
                    self.clone().after(all_off).finds_gap(position, parts)
                }
                Rule::Cases(cases) => {
                    cases.iter().any(|(case, parts)| inside(*case).finds_gap(position, parts))
                }
                _ => false,
            };
            if is_gap {
                return true;
            }
            self = self.after(facts.iter().copied());
        }
        false
    }
}

fn stated(inferences: &[Inference]) -> impl Iterator<Item = Fact> {
    inferences.iter().flat_map(|inference| inference.facts.iter().copied())
}

fn members(position: &Position, constraint: Constraint) -> Vec<Candidate> {
    match constraint {
        Constraint::Cell(cell) => {
            position.size().digits().iter().map(|digit| Candidate::new(cell, digit)).collect()
        }
        Constraint::Places(house, digit) => {
            position.house(house).cells().iter().map(|&cell| Candidate::new(cell, digit)).collect()
        }
    }
}

/// Whether a candidate, if true, would leave a fact unshown.
fn escapes(position: &Position, member: Candidate, fact: Fact) -> bool {
    match fact {
        On(placed) => placed != member,
        Off(struck) if struck.cell == member.cell => struck == member,
        Off(struck) => {
            struck.digit != member.digit || !position.peers(struck.cell).contains(member.cell)
        }
        Contradiction => true,
    }
}

/// The inferences of a proof, or those under one of its suppositions.
fn some_list<'a>(list: &'a mut Vec<Inference>, random: &mut Pcg64Mcg) -> &'a mut Vec<Inference> {
    let at = random.random_range(0..list.len().max(1));
    let has_parts = list.get(at).is_some_and(|inference| inference.parts().next().is_some());
    if !has_parts || random.random_ratio(1, 8) {
        return list;
    }
    match &mut list[at].rule {
        Rule::Suppose(_, parts) | Rule::Either(_, parts) => some_list(parts, random),
        Rule::Cases(cases) => {
            let case = random.random_range(0..cases.len());
            some_list(&mut cases[case].1, random)
        }
        _ => unreachable!("no other rule has parts"),
    }
}

/// Damages inferences at random, and expects a rejection wherever that leaves a plain gap.
fn assert_gaps_are_seen(damage: impl Fn(&Position, &mut Vec<Inference>, usize, &mut Pcg64Mcg)) {
    let (mut random, mut gaps) = (Pcg64Mcg::seed_from_u64(9), 0);
    for (position, step) in PROOFS.iter().flat_map(|proof| [proof; 40]) {
        let mut damaged = step.clone();
        let list = some_list(&mut damaged.inferences, &mut random);
        if !list.is_empty() {
            damage(position, list, random.random_range(0..list.len()), &mut random);
        }
        let start = Trusting::of(position);
        let end = start.clone().after(stated(&damaged.inferences));
        if damaged.eliminations.iter().any(|&struck| end.has(struck))
            || start.finds_gap(position, &damaged.inferences)
        {
            gaps += 1;
            assert!(check(position, damaged.clone(), Known).is_err(), "{position}\n{damaged:?}");
        }
    }
    assert!(gaps > 10 * PROOFS.len(), "only {gaps} damages were sure to matter");
}

#[test]
fn a_proof_without_a_needed_inference_is_rejected() {
    assert_gaps_are_seen(|_, list, at, _| drop(list.remove(at)));
}

#[test]
fn a_proof_from_the_wrong_constraint_is_rejected() {
    assert_gaps_are_seen(|position, list, at, random| {
        let Candidate { cell, digit } = *every_candidate(position).choose(random).unwrap();
        let places =
            position.layout().houses_of(cell).map(|house| Constraint::Places(house.id(), digit));
        let constraints: Vec<Constraint> = places.chain([Constraint::Cell(cell)]).collect();
        list[at].rule = Rule::OneOf(*constraints.choose(random).unwrap());
    });
}

/// Every position has a solution, so the opposite of what is proved is false.
#[test]
fn no_rule_proves_the_opposite_of_a_conclusion() {
    for (position, step) in PROOFS.iter() {
        let (placements, eliminations) = (step.eliminations.clone(), step.placements.clone());
        let reversed = Deduction { placements, eliminations, ..step.clone() };
        for opposite in reversed.conclusions() {
            for at in 0..step.inferences.len() {
                let mut damaged = reversed.clone();
                damaged.inferences[at].facts = vec![opposite];
                assert_eq!(
                    check(position, damaged, Known),
                    Err(Rejection::DoesNotFollow(opposite))
                );
            }
        }
    }
}

#[test]
fn a_conclusion_that_the_proof_never_reaches_is_rejected() {
    let mut random = Pcg64Mcg::seed_from_u64(9);
    for (position, step) in PROOFS.iter() {
        let end = Trusting::of(position).after(stated(&step.inferences));
        let mut untouched = every_candidate(position);
        untouched.retain(|&candidate| end.has(candidate));
        for &extra in untouched.sample(&mut random, 8) {
            let mut damaged = step.clone();
            damaged.eliminations.push(extra);
            assert_eq!(check(position, damaged, Known), Err(Rejection::NotProved(Off(extra))));
        }
    }
}
