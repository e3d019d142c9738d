//! The puzzles of a collection, to choose one from.

use egui::{Context, Id, Ui};
use ninefold_game::{Collection, Input, LeaveInput, Level, wording};

use super::frame;
use crate::cut::Cut;
use crate::view::{View, region};
use crate::widgets::{Row, Text, control_strip, drop_down, named, text_field};

/// A search of a hundred thousand titles is too slow for every frame, so new levels join this seldom.
const REFRESH_SECONDS: f64 = 0.25;

/// What the player has narrowed the list to.
#[derive(Clone, Default, PartialEq)]
struct Filter {
    level: Option<Level>,
    words: String,
}

#[derive(Default)]
struct Listing {
    filter: Filter,
    places: Vec<usize>,
    /// The filter, the number of grades and the time for which `places` was found.
    found_for: Option<(Filter, usize, f64)>,
}

/// The list keeps its filter and its place for as long as the collection is the same.
#[derive(Default)]
pub(crate) struct CollectionList(Option<(Id, Listing)>);

impl CollectionList {
    pub(super) fn show(&mut self, ctx: &Context, view: &mut View<'_>, collection: &Collection) {
        let (words, count) = (view.words, collection.entries().len());
        let id = Id::unique((collection.source(), collection.entries().as_ptr().addr(), count));
        self.0.take_if(|(known, _)| *known != id);
        let (_, listing) = self.0.get_or_insert_with(|| (id, Listing::default()));
        let title = collection.source().file_name().unwrap_or_default().to_string_lossy();
        let mut is_closed = false;
        let is_waved_away = frame::modal(ctx, "collection", &title, 560.0, |ui| {
            frame::heading(ui, &title);
            listing.filters(ui, view);
            listing.refresh(collection, ui.input(|input| input.time));
            listing.rows(ui, view, collection, id);
            let status = match (collection.graded(), listing.places.len()) {
                (graded, _) if graded < count => words.collection_rating(graded, count),
                (_, shown) if shown < count => words.collection_shown(shown, count),
                _ => words.collection_count(count),
            };
            ui.add_space(6.0);
            ui.add(Text::note(ui, &status));
            is_closed = frame::buttons(ui, &[words.close()]).is_some();
        });
        if listing.found_for.as_ref().is_some_and(|(_, graded, _)| *graded < count) {
            ctx.request_repaint_after_secs(0.1);
        }
        if is_closed || is_waved_away {
            view.send(Input::CloseCollection);
        }
    }
}

impl Listing {
    fn filters(&mut self, ui: &mut Ui, view: &View<'_>) {
        let (words, mut row) = (view.words, control_strip(ui));
        let named = Level::ALL.map(|level| (Some(level), words.level_name(level.name())));
        let levels: Vec<_> =
            [(None, words.all_levels().to_owned())].into_iter().chain(named).collect();
        let list = row.cut_right(138.0).cut_right(130.0);
        let field = text_field(
            &mut region(ui, "search", row),
            &mut self.filter.words,
            words.number_or_title(),
        );
        // Enter ends the typing, and must not also close the list.
        if field.response.lost_focus() {
            ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
        }
        if let Some(level) =
            drop_down(&mut region(ui, "level", list), words.level(), &levels, self.filter.level)
        {
            self.filter.level = level;
        }
        ui.add_space(10.0);
    }

    fn refresh(&mut self, collection: &Collection, time: f64) {
        let graded = collection.graded();
        let is_current = self.found_for.as_ref().is_some_and(|(filter, known, at)| {
            *filter == self.filter && (*known == graded || time - at < REFRESH_SECONDS)
        });
        if !is_current {
            self.places = collection.find(self.filter.level, &self.filter.words);
            self.found_for = Some((self.filter.clone(), graded, time));
        }
    }

    fn rows(&self, ui: &mut Ui, view: &mut View<'_>, collection: &Collection, id: Id) {
        let listed = (id, &self.filter.words, self.filter.level.map(Level::name));
        frame::list(ui, 450.0, listed, (self.places.len(), Row::HEIGHT), |ui, visible| {
            collection.look_at(&self.places[visible.clone()]);
            for &place in &self.places[visible] {
                let [title, note, level] = wording::listed_puzzle(collection, place, view.words);
                let row = Row::new(&title, &note)
                    .in_list()
                    .aside(&level)
                    .enabled(collection.entries()[place].puzzle.is_ok())
                    .marked(collection.last_chosen() == Some(place));
                if named(ui, &place.to_string(), |ui| ui.add(row)).clicked() {
                    view.send(LeaveInput::Choose(place));
                }
            }
        });
    }
}
