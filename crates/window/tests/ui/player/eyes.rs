//! What the last frame painted, and what it told a screen reader.

use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::Live;
use egui::epaint::ClippedShape;
use egui::{Color32, Context, Mesh, Rect, Role, Shape, ViewportCommand, ViewportId};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{Place, Player};

/// Some painted text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ink {
    pub(crate) text: String,
    pub(crate) colour: Color32,
    pub(crate) size: f32,
    /// Round the glyphs themselves.
    pub(crate) rect: Rect,
    pub(crate) clip: Rect,
    pub(crate) is_cut_short: bool,
}

impl Ink {
    pub(crate) fn is_red(&self) -> bool {
        let [red, green, blue, _] = self.colour.to_array();
        red.saturating_sub(green.max(blue)) > 100
    }
}

pub(crate) fn name_of(node: &Node<'_>) -> String {
    let node = node.accesskit_node();
    node.label().or_else(|| node.value()).unwrap_or_default()
}

fn is_control(node: &Node<'_>) -> bool {
    use Role::{Button, ComboBox, RadioButton, Switch, TextInput};
    matches!(node.accesskit_node().role(), Button | ComboBox | RadioButton | Switch | TextInput)
}

fn ink_in(shapes: &[ClippedShape]) -> Vec<Ink> {
    let ink = |clipped: &ClippedShape| match &clipped.shape {
        Shape::Text(text) => Some(Ink {
            text: text.galley.text().to_owned(),
            colour: text.fallback_color,
            size: text.galley.job.sections.first().map_or(0.0, |it| it.format.font_id.size),
            rect: text.galley.mesh_bounds.translate(text.pos.to_vec2()),
            clip: clipped.clip_rect,
            is_cut_short: text.galley.elided,
        }),
        _ => None,
    };
    shapes.iter().filter_map(ink).collect()
}

impl Player {
    pub(crate) fn ctx(&self) -> &Context {
        &self.harness.ctx
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.root().children_recursive()
    }

    /// Everything that a screen reader can reach.
    pub(crate) fn names(&self) -> Vec<String> {
        self.nodes().map(|node| name_of(&node)).filter(|name| !name.is_empty()).collect()
    }

    pub(crate) fn sees(&self, name: &str) -> bool {
        self.nodes().any(|node| name_of(&node) == name)
    }

    pub(crate) fn sees_part(&self, words: &str) -> bool {
        self.nodes().any(|node| name_of(&node).contains(words))
    }

    /// The controls of the open dialog, or else those of the page.
    pub(crate) fn controls(&self) -> Vec<Node<'_>> {
        let dialog = self.nodes().filter(|node| node.accesskit_node().role() == Role::Dialog);
        let front = dialog.last().unwrap_or(self.harness.root());
        front.children_recursive().filter(is_control).collect()
    }

    #[track_caller]
    pub(crate) fn control(&self, name: &str) -> Node<'_> {
        match self.controls().into_iter().rfind(|node| name_of(node) == name) {
            Some(node) => node,
            None => panic!("no control is called {name:?} among {:?}", self.names()),
        }
    }

    pub(crate) fn is_enabled(&self, name: &str) -> bool {
        !self.control(name).accesskit_node().is_disabled()
    }

    pub(crate) fn is_chosen(&self, name: &str) -> bool {
        self.control(name).accesskit_node().toggled() == Some(egui::accesskit::Toggled::True)
    }

    /// What a screen reader says of a control after its name.
    pub(crate) fn description(&self, name: &str) -> String {
        self.control(name).accesskit_node().description().unwrap_or_default()
    }

    /// The name of what has the keyboard.
    pub(crate) fn focus(&self) -> String {
        let focused = self.nodes().find(|node| node.accesskit_node().is_focused());
        focused.map(|node| name_of(&node)).unwrap_or_default()
    }

    /// Where something is, control or not.
    #[track_caller]
    pub(crate) fn rect_of(&self, words: &str) -> Rect {
        match self.nodes().find(|node| name_of(node).contains(words)) {
            Some(node) => node.rect(),
            None => panic!("{words:?} is not among {:?}", self.names()),
        }
    }

    /// What a screen reader says without being asked.
    pub(crate) fn announcement(&self) -> String {
        let is_live = |node: &Node<'_>| node.accesskit_node().live() == Live::Polite;
        self.nodes().find(is_live).map(|node| name_of(&node)).unwrap_or_default()
    }

    pub(crate) fn sees_clock(&self) -> bool {
        self.harness.query_by_role(Role::Timer).is_some()
    }

    pub(crate) fn clock(&self) -> String {
        name_of(&self.harness.get_by_role(Role::Timer))
    }

    pub(crate) fn clock_ink(&self) -> Vec<Ink> {
        self.ink_within(self.harness.get_by_role(Role::Timer).rect())
    }

    /// The percentage that a bar shows.
    pub(crate) fn bar(&self, name: &str) -> Option<f64> {
        let bars = self.harness.query_all_by_role_and_label(Role::ProgressIndicator, name);
        bars.last()?.accesskit_node().numeric_value()
    }

    pub(crate) fn cells_shown(&self) -> usize {
        self.names().iter().filter(|name| name.starts_with("Row ")).count()
    }

    fn cell_node(&self, (row, column): Place) -> Node<'_> {
        let name = self.session().words().cell_name(row, column);
        let is_it = |node: &Node<'_>| {
            name_of(node).strip_prefix(&name).is_some_and(|rest| rest.starts_with([':', '：']))
        };
        self.nodes().find(is_it).expect("the cell is on show")
    }

    /// The cells that a screen reader is told are chosen, in reading order.
    pub(crate) fn chosen_cells(&self) -> Vec<Place> {
        let place = |node: Node<'_>| {
            let name = name_of(&node);
            let (row, column) =
                name.strip_prefix("Row ")?.split_once(':')?.0.split_once(", column ")?;
            row.parse().ok().zip(column.parse().ok())
        };
        let is_chosen = |node: &Node<'_>| node.accesskit_node().is_selected() == Some(true);
        self.nodes().filter(is_chosen).filter_map(place).collect()
    }

    pub(crate) fn cell_rect(&self, place: Place) -> Rect {
        self.cell_node(place).rect()
    }

    /// What a screen reader says of a cell after its row and column.
    pub(crate) fn cell(&self, place: Place) -> String {
        let name = name_of(&self.cell_node(place));
        name.split_once(": ").expect("a name in English").1.to_owned()
    }

    pub(crate) fn cell_ink(&self, place: Place) -> Vec<Ink> {
        self.ink_within(self.cell_rect(place))
    }

    pub(crate) fn cell_text(&self, place: Place) -> String {
        self.cell_ink(place).into_iter().map(|ink| ink.text).collect()
    }

    pub(crate) fn board_rect(&self) -> Rect {
        let side = self.session().board().size().side();
        self.cell_rect((1, 1)).union(self.cell_rect((side, side)))
    }

    pub(crate) fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The part of the window through which the ground of a control shows.
    pub(crate) fn clip_of(&self, control: Rect) -> Option<Rect> {
        let is_ground = |clipped: &&ClippedShape| {
            matches!(&clipped.shape, Shape::Rect(ground)
                if ground.rect.min.distance(control.min) + ground.rect.max.distance(control.max) < 0.25)
        };
        self.harness.output().shapes.iter().rfind(is_ground).map(|clipped| clipped.clip_rect)
    }

    pub(crate) fn ink_within(&self, rect: Rect) -> Vec<Ink> {
        let mut ink = ink_in(&self.harness.output().shapes);
        ink.retain(|ink| rect.contains(ink.rect.center()));
        ink
    }

    /// The text of the open dialog, which follows its backdrop, or else that of the page.
    pub(crate) fn front_ink(&self) -> Vec<Ink> {
        let (shapes, window) = (&self.harness.output().shapes, self.ctx().content_rect());
        let backdrop = shapes.iter().rposition(|clipped| {
            matches!(&clipped.shape, Shape::Rect(shape) if shape.rect.contains_rect(window.shrink(1.0)))
        });
        ink_in(&shapes[backdrop.unwrap_or(0)..])
    }

    /// The background, which is the first mesh.
    pub(crate) fn water(&self) -> Arc<Mesh> {
        let mut meshes = self.shapes().filter_map(|shape| match shape {
            Shape::Mesh(mesh) => Some(Arc::clone(mesh)),
            _ => None,
        });
        meshes.next().expect("a background")
    }

    /// How soon the window wants to be drawn again, if at all.
    pub(crate) fn next_frame(&self) -> Option<Duration> {
        let delay = self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
        (delay != Duration::MAX).then_some(delay)
    }

    pub(super) fn commands(&self) -> &[ViewportCommand] {
        &self.harness.output().viewport_output[&ViewportId::ROOT].commands
    }

    /// Whether the window has asked the system to close it.
    pub(crate) fn is_closing(&self) -> bool {
        self.commands().contains(&ViewportCommand::Close)
    }
}
