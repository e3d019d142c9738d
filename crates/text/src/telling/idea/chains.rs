//! Chains, which are told by their two ends, and loops.

use ninefold_grid::CellSet;
use ninefold_logic::Technique;
use ninefold_proof::{Fact, Rule, Why};

use super::{BLUE, GREEN, Idea, PURPLE, cells_counted};
use crate::telling::statements::digits_of;

impl Idea<'_> {
    pub(super) fn open_chain(&mut self) -> Option<()> {
        let Why::Either(first, otherwise) = &self.reasons.first()?.why else { return None };
        let (Why::OneOf(_, last) | Why::Cover { fins: last, .. }) = &otherwise.reasons.last()?.why
        else {
            return None;
        };
        let (say, name) = (self.say, self.name);
        let (from, to) = (digits_of(first).only()?, digits_of(last).only()?);
        let (start, end) = (self.one_of(GREEN, first.to_vec()), self.one_of(PURPLE, last.clone()));
        self.tell_links();
        self.write([say.chain_ends(start, name.digit(from), end, name.digit(to))]);
        let why = if from == to {
            let sees = self.target_sees(say.both());
            say.so_one_of(say.the_two_ends(), name.digit(from), sees)
        } else {
            let (crossed_out, count) = self.crossed_out();
            say.one_end_is_true(crossed_out, count)
        };
        self.write([why]);
        self.spot(&match self.step.technique {
            Technique::XChain => say.spot_x_chain(name.digit(from)),
            Technique::XyChain => say.spot_xy_chain(name.digit(from)),
            _ => self.with_groups(say.spot_aic(name.digit(from), name.digit(to))),
        });
        Some(())
    }

    pub(super) fn discontinuous_loop(&mut self) -> Option<()> {
        let &Rule::Suppose(supposed, _) = self.first_rule()? else { return None };
        let (Fact::On(candidate) | Fact::Off(candidate)) = supposed else { return None };
        let (say, (target, _), digit) = (self.say, self.target(), self.name.digit(candidate.digit));
        let (opening, closing) = match supposed {
            Fact::On(_) => (say.suppose_it_is(target, &digit), say.comes_back_to_deny(&digit)),
            _ => (say.suppose_it_is_not(target, &digit), say.comes_back_to_confirm(&digit)),
        };
        self.write([opening]);
        self.tell_links();
        self.write([closing]);
        self.spot(&self.with_groups(say.spot_discontinuous_loop(digit)));
        Some(())
    }

    pub(super) fn continuous_loop(&mut self) -> Option<()> {
        let (say, (crossed_out, count)) = (self.say, self.crossed_out());
        let the_loop = self.unlisted(GREEN, self.unmarked(), say.the_loop());
        let has_set = self.step.technique == Technique::GroupedContinuousLoop;
        let why = if has_set {
            say.loop_leaves_no_room(crossed_out)
        } else {
            say.loop_catches(crossed_out, count)
        };
        self.write([say.loop_alternates(the_loop), say.loop_either_way().to_owned(), why]);
        self.draw_links_of_proof(|_| true);
        let digits = self.name.digits(digits_of(&self.step.premises));
        self.spot(&match self.step.technique {
            Technique::XCycle => say.spot_x_cycle(digits),
            _ => self.with_groups(say.spot_continuous_loop(digits)),
        });
        Some(())
    }

    /// Its two chains, one for each digit, pass through the same cells, which alternate.
    pub(super) fn remote_pair(&mut self) -> Option<()> {
        let links = self.step.inferences.first()?.parts().map(|link| cells_counted(&link.rule));
        let path: Vec<CellSet> = links.collect::<Option<_>>()?;
        let same: CellSet = path.iter().step_by(2).copied().flatten().collect();
        let (say, name, pair) = (self.say, self.name, digits_of(&self.step.premises));
        let (one, other) = (self.these(GREEN, same), self.these(PURPLE, self.cells() - same));
        let sees = self.target_sees(say.one_of_each());
        self.write([
            say.can_each_only_be(say.two_groups(one, other), name.any_digit(pair)),
            say.remote_pair_why().to_owned(),
            say.statement(sees),
        ]);
        // The first chain has a line for its start, and one for each cell.
        let linked = self.proof.iter().filter(|line| !line.links.is_empty()).take(1 + path.len());
        self.drawing.links = linked.flat_map(|line| line.links.clone()).collect();
        self.spot(&say.spot_remote_pair(name.digits(pair)));
        Some(())
    }

    /// Why each link of the chain leads to the next.
    fn tell_links(&mut self) {
        let (say, digits) = (self.say, digits_of(&self.step.premises));
        let chain = self.unlisted(BLUE, self.unmarked(), say.the_chain());
        self.write([match self.step.technique {
            Technique::XChain => say.x_chain_links(chain, self.name.digits(digits)),
            Technique::XyChain => say.xy_chain_links(chain),
            _ => say.chain_links(chain),
        }]);
        self.draw_links_of_proof(|_| true);
    }

    fn with_groups(&self, spotting: String) -> String {
        use Technique::{GroupedAic, GroupedContinuousLoop, GroupedDiscontinuousLoop};
        match self.step.technique {
            GroupedAic | GroupedContinuousLoop | GroupedDiscontinuousLoop => {
                self.say.sentences(spotting, self.say.spot_groups())
            }
            _ => spotting,
        }
    }
}
