//! What the coach says of the puzzle in the editor.

use ninefold_grid::{CellSet, Size};
use ninefold_solve::Verdict;
use ninefold_text::Words;

use super::diagnosis::Detail;
use super::{Editor, differences};
use crate::{Input, LeaveInput, SceneInput, Talk, Trouble, wording};

type Choice = (&'static str, Input);

impl Editor {
    pub(super) fn say(&self, chosen: CellSet, words: &'static Words) -> Talk {
        let (draft, board) = (&self.draft, &self.draft.board);
        let (title, mut line, mut choices) = match () {
            () if !draft.unchecked.is_empty() => self.of_doubts(chosen, words),
            () if draft.is_blank() => {
                let picture = (words.from_picture(), Input::AskForPicture);
                let paste = (words.paste(), Input::AskForPaste);
                (self.name(words).to_owned(), self.how(words), vec![paste, picture])
            }
            () if self.has_lost_work() => {
                return Talk::of_lost_work(words.editor().to_owned(), words);
            }
            () => self.of_solutions(words),
        };
        let mut lines = Vec::new();
        if let Some(Trouble { cause, cells }) = &draft.trouble {
            lines.push(cause.sentence(words));
            line = if cells.is_empty() { words.editor_check() } else { words.editor_mend() }.into();
        }
        if self.lacks_clues() {
            lines.push(words.scan_clues().to_owned());
            // Of course a variant's givens have several solutions.
            if draft.unchecked.is_empty() && !self.is_playable() {
                (line, choices) = (words.editor_how_clues().to_owned(), Vec::new());
            }
        }
        lines.push(line);
        let counter = wording::contents(draft.given().len(), board.rules().clues().len(), words);
        let corners = draft.scan.as_ref().map(|_| (words.adjust_corners(), Input::AdjustCorners));
        Talk {
            title,
            counter: Some(counter).filter(|_| !draft.is_blank()),
            paragraphs: lines.into_iter().map(Into::into).collect(),
            links: self.switch(chosen, words).into_iter().chain(corners).collect(),
            choices,
            ..Talk::default()
        }
    }

    fn of_doubts(&self, chosen: CellSet, words: &'static Words) -> (String, String, Vec<Choice>) {
        let (unchecked, scan) = (self.draft.unchecked, self.draft.scan.as_ref());
        let (line, label, cells) = match chosen.only().filter(|&it| unchecked.contains(it)) {
            Some(cell) => {
                let is_repaired = scan.is_some_and(|it| it.repaired.contains(cell));
                let is_blank = self.draft.board.digits()[cell].is_none();
                let why = match is_repaired {
                    true if is_blank || self.draft.board.is_given(cell) => words.scan_repaired(),
                    true => words.scan_no_given(),
                    false => words.scan_doubtful(),
                };
                let how = if is_blank { words.scan_fill() } else { words.scan_correct() };
                (words.sentences(why, how), words.it_is_right(), chosen)
            }
            None => (words.scan_marked().to_owned(), words.check_next(), CellSet::EMPTY),
        };
        let mut choices = vec![(label, SceneInput::Check(cells).into())];
        choices.extend(self.is_playable().then(|| (words.play(), LeaveInput::PlayEdited.into())));
        (words.cells_to_check(unchecked.len()), line, choices)
    }

    fn of_solutions(&self, words: &'static Words) -> (String, String, Vec<Choice>) {
        let (title, line, choice) = match self.verdict() {
            None => (words.editor_counting(), String::new(), None),
            Some(Verdict::Unsolvable) => (
                words.no_solution(),
                self.explain_detail(words),
                (!self.earlier.is_empty()).then(|| (words.undo(), SceneInput::Undo.into())),
            ),
            Some(Verdict::Ambiguous) if self.is_barely_begun() => (
                words.several_solutions(),
                self.how(words),
                Some((words.paste(), Input::AskForPaste)),
            ),
            Some(Verdict::Ambiguous) => (
                words.several_solutions(),
                self.explain_detail(words),
                Some((words.add_given(), SceneInput::AddGiven.into())),
            ),
            Some(Verdict::Unique(_)) if !self.is_playable() => {
                (words.one_solution(), words.cause_already_solved().to_owned(), None)
            }
            Some(Verdict::Unique(_)) => (
                words.one_solution(),
                match (self.writes_entries, &self.draft.scan) {
                    (true, _) => self.how(words),
                    (false, Some(_)) => words.scan_compare().to_owned(),
                    (false, None) => self.explain_detail(words),
                },
                Some((words.play(), LeaveInput::PlayEdited.into())),
            ),
        };
        (title.to_owned(), line, choice.into_iter().chain([self.clear(words)]).collect())
    }

    fn how(&self, words: &Words) -> String {
        match self.draft.board.size() <= Size::SIXTEEN {
            _ if self.writes_entries => words.editor_how_entries().to_owned(),
            true => words.sentences(words.editor_how(), words.editor_how_clues()),
            false => words.editor_how().to_owned(),
        }
    }

    fn clear(&self, words: &'static Words) -> Choice {
        (words.clear(), SceneInput::ClearEditor(self.draft.board.size()).into())
    }

    fn switch(&self, chosen: CellSet, words: &'static Words) -> Option<Choice> {
        let digits = Some(chosen & self.draft.filled()).filter(|it| !it.is_empty())?;
        let label = match digits.is_within(self.draft.given()) {
            true => words.make_entry(),
            false => words.make_given(),
        };
        Some((label, SceneInput::SwitchGiven(chosen).into()))
    }

    fn explain_detail(&self, words: &Words) -> String {
        match self.detail() {
            None => words.hint_thinking().to_owned(),
            Some(Detail::Suspects(cells)) => words.editor_suspects(cells.len()),
            Some(Detail::SuspectClues(cells, ranks)) if cells.is_empty() && ranks.is_empty() => {
                words.editor_no_suspect().to_owned()
            }
            Some(Detail::SuspectClues(cells, ranks)) => {
                let name =
                    |&rank: &usize| words.rule_name(self.draft.board.rules().clues()[rank].rule);
                let rules = ranks.iter().map(name).map(|name| words.editor_suspect_rule(name));
                let red = (!cells.is_empty()).then(|| words.editor_suspect_clues().to_owned());
                wording::paragraph(rules.chain(red), words)
            }
            Some(Detail::Clash(_)) if !self.draft.board.rules().is_classic() => {
                words.editor_broken().to_owned()
            }
            Some(Detail::Clash(_)) => words.editor_clash().to_owned(),
            Some(Detail::Contradiction(_)) => words.editor_contradiction().to_owned(),
            Some(Detail::Rated(difficulty)) => wording::difficulty(*difficulty, words),
            Some(Detail::Pair(pair)) => words.editor_pair(differences(pair).len()),
        }
    }
}
