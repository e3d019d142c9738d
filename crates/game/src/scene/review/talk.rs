//! What the coach says during a review.

use std::collections::BTreeMap;

use ninefold_text::Words;

use super::{JudgedEntry, Judgement, Review, Subject};
use crate::job::Pending;
use crate::play::RecordKind;
use crate::voice::Voice;
use crate::wording::{self, clock_time};
use crate::{Input, Paragraph, Replay, Role, SceneInput, StudyInput, Talk, Tone};

impl Judgement {
    /// A few words.
    pub fn name(self, words: &Words) -> String {
        match self {
            Self::Justified(technique) => words.technique_name(technique),
            Self::Hinted => words.verdict_hinted().to_owned(),
            Self::Leap => words.verdict_leap().to_owned(),
            Self::Mistake => words.verdict_mistake().to_owned(),
        }
    }
}

impl Review {
    pub(super) fn say(&self, voice: Voice) -> Talk {
        match self.subject {
            Subject::Summary | Subject::Opening => self.summary(voice.words),
            Subject::Entry(number) => self.of_entry(number, voice),
            Subject::KeyStep(rank) => self.of_key_step(rank, voice.words),
            Subject::Stall(rank) => self.of_stall(rank, voice.words),
        }
    }

    fn summary(&self, words: &'static Words) -> Talk {
        let mut talk = Talk { title: words.review().to_owned(), ..Talk::default() };
        if self.analysis.is_lost() {
            return Talk::of_lost_work(talk.title, words);
        }
        if self.analysis().is_none() {
            let why = if self.analysis.is_running() {
                words.review_working()
            } else {
                words.remark_improper()
            };
            talk.say(why.to_owned());
            return talk;
        }
        let mut counts = BTreeMap::<Judgement, usize>::new();
        self.entries().iter().for_each(|entry| *counts.entry(entry.judgement).or_default() += 1);
        talk.say(words.review_summary(self.entries().len(), clock_time(self.length())));
        let tally = |(judgement, count): (Judgement, usize)| {
            words.review_tally(judgement.name(words), count)
        };
        talk.paragraphs.extend(self.help_had(words).map(Paragraph::from));
        self.list_key_steps(&mut talk, words);
        talk.say(Paragraph::new(words.your_entries(), Role::Heading));
        talk.paragraphs.extend(counts.into_iter().map(tally).map(Paragraph::from));
        if self.stalls().is_empty() {
            talk.say(words.review_no_stall().to_owned());
        }
        talk.choices.extend(self.first_stall(words));
        let replay = if self.is_playing() { words.pause() } else { words.replay() };
        talk.choices.push((replay, SceneInput::Replay(Replay::PlayOrPause).into()));
        talk
    }

    /// Most hints remove candidates, so the entries that they wrote would count too few.
    fn help_had(&self, words: &Words) -> Option<String> {
        let applied =
            self.game.records().iter().filter(|record| record.kind == RecordKind::Hint).count();
        let asked = self.game.particulars().hints;
        (asked > 0).then(|| words.review_help(asked, applied))
    }

    fn list_key_steps(&self, talk: &mut Talk, words: &Words) {
        match self.key_steps.as_ref().and_then(Pending::result) {
            None => {}
            Some(steps) if steps.is_empty() => talk.say(words.only_singles()),
            Some(steps) => {
                talk.say(Paragraph::new(words.key_steps(), Role::Heading));
                for (rank, explanation) in steps.iter().enumerate() {
                    let show = SceneInput::Replay(Replay::KeyStep(rank)).into();
                    talk.say(Paragraph::new(
                        words.technique_name(explanation.step.technique),
                        Role::Item(show),
                    ));
                }
            }
        }
    }

    fn of_key_step(&self, rank: usize, words: &'static Words) -> Talk {
        let (explanation, count) = (&self.key_steps()[rank], self.key_steps().len());
        let technique = explanation.step.technique;
        let onward = match rank + 1 < count {
            true => (words.next_step(), SceneInput::Replay(Replay::KeyStep(rank + 1)).into()),
            false => (words.summary(), SceneInput::Replay(Replay::End).into()),
        };
        let mut talk = Talk {
            standing: Some(words.key_step(rank + 1, count)),
            choices: vec![onward, (words.practise(), StudyInput::Practise(technique).into())],
            ..Talk::titled(words.technique_name(technique))
        };
        explanation.give_reason(&mut talk, None);
        talk
    }

    fn of_entry(&self, number: usize, Voice { words, symbols }: Voice) -> Talk {
        let JudgedEntry { at, written, judgement, .. } = self.entries()[number];
        let place = wording::place(self.board.size(), written.cell, words);
        let (comment, lesson) = match judgement {
            Judgement::Justified(technique) => (
                words.technique_idea(technique),
                Some((words.learn_more(), StudyInput::Learn(technique).into())),
            ),
            Judgement::Hinted => (words.verdict_hinted_why().to_owned(), None),
            Judgement::Leap => (words.verdict_leap_why().to_owned(), None),
            Judgement::Mistake => (words.verdict_mistake_why().to_owned(), None),
        };
        let summary = (words.summary(), SceneInput::Replay(Replay::End).into());
        Talk {
            title: judgement.name(words),
            counter: Some(words.progress_count(number + 1, self.entries().len())),
            paragraphs: vec![
                words.review_entry(clock_time(at), symbols.of(written.digit), place).into(),
                comment.into(),
            ],
            choices: [summary].into_iter().chain(lesson).collect(),
            ..Talk::default()
        }
    }

    fn of_stall(&self, rank: usize, words: &'static Words) -> Talk {
        let (stall, count) = (&self.stalls()[rank], self.stalls().len());
        let technique = stall.explanation.step.technique;
        let onward = if rank + 1 < count {
            (words.next_stall(), SceneInput::Replay(Replay::Stall(rank + 1)).into())
        } else {
            (words.summary(), SceneInput::Replay(Replay::End).into())
        };
        let mut talk = Talk {
            title: words.stalled_for(clock_time(stall.length)),
            counter: Some(words.progress_count(rank + 1, count)),
            standing: Some(words.way_out_of_stall(words.technique_name(technique))),
            choices: vec![(words.practise(), StudyInput::Practise(technique).into()), onward],
            ..Talk::default()
        };
        if !stall.mistakes.is_empty() {
            talk.say(words.stall_with_mistake(stall.mistakes.len()));
            talk.tone = Tone::Wrong;
        }
        stall.explanation.give_reason(&mut talk, None);
        talk
    }

    fn first_stall(&self, words: &'static Words) -> Option<(&'static str, Input)> {
        (!self.stalls().is_empty())
            .then(|| (words.longest_stall(), SceneInput::Replay(Replay::Stall(0)).into()))
    }
}
