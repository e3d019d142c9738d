//! Tells a closed chain link by link. Its proof is a count, with the strong links as bases and the
//! weak links as covers, so their order round the loop has to be found again.

use ninefold_proof::{Candidate, Constraint, Inference, Reason, Remaining, Rule, Why};

use super::proof::Narrator;

/// One way round a loop.
struct Round {
    /// The candidates that are taken to be off at first, and that the last link strikes again.
    start: Vec<Candidate>,
    links: Vec<Inference>,
}

impl Narrator<'_> {
    /// Tells a count as a loop, and returns whether it is one.
    pub(super) fn go_round(&mut self, Reason { before, why, facts, .. }: &Reason<'_>) -> bool {
        let Why::Cover { bases, covers, .. } = why else { return false };
        let round = (0..covers.len()).find_map(|last| round(before, bases, covers, last));
        let chain =
            round.map(|Round { start, links }| Inference::new(Rule::Either(start, links), []));
        let Some(Why::Either(start, branch)) =
            chain.as_ref().and_then(|it| self.recheck(before, it))
        else {
            return false;
        };
        let (say, name) = (self.say, self.name);
        self.page.write(&say.suppose(name.facts(&branch.supposed)));
        self.branch(&branch, &[]);
        self.page.write(&say.loop_closes(name.one_of(start)));
        self.page.write(&say.loop_uses_up(name.constraints(covers), name.facts(facts)));
        true
    }
}

/// The way from the first base, through every base and cover once, that ends with this cover.
fn round(
    left: &Remaining<'_>,
    bases: &[Constraint],
    covers: &[Constraint],
    last: usize,
) -> Option<Round> {
    let shared = |base: Constraint, cover: Constraint| {
        let (mut members, covered) = (left.members(base), left.members(cover));
        members.retain(|member| covered.contains(member));
        members
    };
    let (mut bases, mut covers) = (bases.to_vec(), covers.to_vec());
    let (first, last) = (*bases.first()?, covers.remove(last));
    let start = shared(first, last);
    let (mut base, mut struck, mut links) = (bases.remove(0), start.clone(), Vec::new());
    loop {
        let mut rest = left.members(base);
        rest.retain(|member| !struck.contains(member));
        let holds_rest = |cover: &Constraint| {
            !struck.is_empty() && !rest.is_empty() && shared(base, *cover) == rest
        };
        if bases.is_empty() {
            links.push(Inference::striking(Rule::OneOf(base), start.iter().copied()));
            let is_closed = covers.is_empty() && holds_rest(&last) && are_apart(&rest, &start);
            return is_closed.then_some(Round { start, links });
        }
        let cover = covers.remove(covers.iter().position(holds_rest)?);
        let next = bases.remove(bases.iter().position(|&next| !shared(next, cover).is_empty())?);
        struck = Some(shared(next, cover)).filter(|struck| are_apart(&rest, struck))?;
        links.push(Inference::striking(Rule::OneOf(base), struck.iter().copied()));
        base = next;
    }
}

fn are_apart(some: &[Candidate], others: &[Candidate]) -> bool {
    !some.iter().any(|one| others.contains(one))
}
