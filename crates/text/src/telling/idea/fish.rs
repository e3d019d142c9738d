//! Fish of every size, with fins or none.

use ninefold_grid::House;
use ninefold_proof::{Candidate, Reason, Why};

use super::{GREEN, Idea, PURPLE};
use crate::telling::naming::Namer;
use crate::telling::statements::cells_of;

impl Idea<'_> {
    pub(super) fn fish(&mut self) -> Option<()> {
        let Why::Cover { bases, covers, .. } = &self.reasons.first()?.why else { return None };
        let ((bases, digits), (covers, _)) =
            (self.name.as_places(bases)?, self.name.as_places(covers)?);
        let fins_of = |reason: &Reason<'_>| match &reason.why {
            Why::Cover { fins, .. } => fins.clone(),
            _ => Vec::new(),
        };
        // Two fish on the same bases make one step, and each has fins of its own.
        let fins: Vec<Candidate> = self.reasons.iter().flat_map(fins_of).collect();
        let (say, name, digit) = (self.say, self.name, digits.only()?);
        let (count, kind, fin_count) =
            (say.number(bases.len()), shared_kind(name, &bases), cells_of(&fins).len());
        covers.iter().filter(|it| it.is_line()).for_each(|line| self.guide(line.set()));
        let (in_bases, in_covers) = (self.area(&bases), self.houses(&covers));
        let body = self.these(GREEN, self.cells() - cells_of(&fins));
        let (a_digit, digit) = (name.a_digit(digit), name.digit(digit));
        let is_basic = kind != "house" && shared_kind(name, &covers) != "house";
        let spotting = if is_basic {
            say.spot_fish(&digit, &count)
        } else {
            say.spot_complex_fish(&digit, &count)
        };
        if fins.is_empty() {
            self.spot(&spotting);
            self.write([
                say.fits_only_in(in_bases, &a_digit, body),
                say.fish_covers(in_covers),
                say.fish_why(
                    count,
                    say.kinds_of_house(kind),
                    a_digit,
                    say.kinds_of_house(if is_basic {
                        shared_kind(name, &covers)
                    } else {
                        "others"
                    }),
                ),
            ]);
            return Some(());
        }
        self.spot(&say.sentences(spotting, say.spot_fins()));
        let fins = self.role(PURPLE, fins, &say.the_fins(fin_count));
        self.write([say.fits_only_in(in_bases, a_digit, say.list_or(body, fins))]);
        if self.reasons.len() > 1 {
            let (target, _) = self.target();
            self.write([say.twin_fish().to_owned(), say.twin_fish_why(target)]);
        } else {
            let sees = self.target_sees(say.it());
            self.write([say.finless(fin_count, &digit, in_covers), say.finned(fin_count, sees)]);
        }
        Some(())
    }
}

fn shared_kind(name: Namer<'_>, houses: &[&House]) -> &'static str {
    match houses {
        [first, rest @ ..]
            if first.is_line() && rest.iter().all(|it| it.kind() == first.kind()) =>
        {
            name.kind_of(first)
        }
        _ => "house",
    }
}
