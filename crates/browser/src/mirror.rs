//! Tells the page what is on the canvas, so that it can stand labelled elements in for a screen reader.

use std::collections::HashMap;

use egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use egui::{Context, Event};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// Naming every control takes longer than drawing it, so most frames do without.
const SECONDS_BETWEEN: f64 = 0.15;

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = showMirror)]
    fn show_mirror(elements: &str);
}

#[derive(Default)]
pub(crate) struct Mirror {
    shown: String,
    last_made: f64,
    pressed: Vec<NodeId>,
}

impl Mirror {
    /// Presses the control of this id in the next frame.
    pub(crate) fn press(&mut self, id: &str) {
        self.pressed.extend(id.parse().map(NodeId));
    }

    pub(crate) fn begin_frame(&mut self, ctx: &Context, events: &mut Vec<Event>, now: f64) {
        for target_node in self.pressed.drain(..) {
            let request = |action| ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node,
                data: None,
            };
            events.extend(
                [Action::Focus, Action::Click].map(request).map(Event::AccessKitActionRequest),
            );
        }
        if now - self.last_made >= SECONDS_BETWEEN {
            self.last_made = now;
            ctx.enable_accesskit();
        } else {
            ctx.disable_accesskit();
        }
    }

    /// A frame that was left out may have been the last, so it asks for one more.
    pub(crate) fn keep_up(&self, ctx: &Context) {
        if ctx.time() > self.last_made {
            ctx.request_repaint_after_secs(SECONDS_BETWEEN as f32);
        }
    }

    pub(crate) fn show(&mut self, tree: &TreeUpdate, zoom: f32) {
        let nodes: HashMap<NodeId, &Node> =
            tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let (mut elements, mut to_visit) =
            (Vec::new(), Vec::from_iter(tree.tree.as_ref().map(|it| it.root)));
        while let Some((id, node)) = to_visit.pop().and_then(|id| Some((id, *nodes.get(&id)?))) {
            // What a dialog covers is out of reach.
            if node.role() == Role::Dialog {
                elements.clear();
            }
            elements.extend(element(id, node, id == tree.focus, zoom.into()));
            to_visit.extend(node.children().iter().rev());
        }
        let elements = Value::Array(elements).to_string();
        if elements != self.shown {
            show_mirror(&elements);
            self.shown = elements;
        }
    }
}

fn element(id: NodeId, node: &Node, is_focused: bool, zoom: f64) -> Option<Value> {
    let role = match node.role() {
        Role::Button | Role::ComboBox => "button",
        Role::RadioButton => "radio",
        Role::Switch => "switch",
        Role::TextInput => "textbox",
        Role::ProgressIndicator => "progressbar",
        Role::Image => "img",
        Role::Timer => "timer",
        Role::Label => "paragraph",
        _ => return None,
    };
    let (name, bounds) = (node.label().or(node.value())?, node.bounds()?);
    let is_on = node.toggled().map(|it| it == Toggled::True);
    Some(json!({
        "id": id.0.to_string(),
        "name": name,
        "place": ([bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|it| (it * zoom).round())),
        "isFocused": is_focused,
        "isLive": node.live() == Some(Live::Polite),
        "attributes": {
            "role": role,
            "aria-description": node.description().or(node.value().filter(|&value| value != name)),
            "aria-checked": is_on.filter(|_| role != "button"),
            "aria-pressed": is_on.filter(|_| role == "button"),
            "aria-current": node.is_selected().filter(|&is_selected| is_selected),
            "aria-expanded": node.is_expanded(),
            "aria-disabled": node.is_disabled().then_some(true),
            "aria-haspopup": (node.role() == Role::ComboBox).then_some(true),
            "aria-valuenow": node.numeric_value(),
        },
    }))
}
