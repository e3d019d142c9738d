//! Copying, of which a browser tells only later whether it worked.

use std::cell::Cell;
use std::rc::Rc;

use egui::Context;
use js_sys::{Promise, Uint8Array};
use ninefold_window::Clipping;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForPaste)]
    pub(crate) fn ask_for_paste();
    #[wasm_bindgen(js_name = copyText)]
    pub(crate) fn copy_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = copyPicture)]
    fn copy_picture(png: Uint8Array) -> Promise;
}

#[derive(Default)]
pub(crate) struct Clipboard {
    answer: Rc<Cell<Option<bool>>>,
}

impl Clipboard {
    pub(crate) fn copy(&self, ctx: &Context, clipping: &Clipping) {
        let copying = match clipping {
            Clipping::Text(text) => copy_text(text),
            Clipping::Png(file) => copy_picture(file.as_slice().into()),
        };
        let (ctx, answer) = (ctx.clone(), Rc::clone(&self.answer));
        spawn_local(async move {
            answer.set(Some(JsFuture::from(copying).await.is_ok_and(|it| it.is_truthy())));
            ctx.request_repaint();
        });
    }

    /// Whether the last copy worked, once that is known.
    pub(crate) fn take_answer(&self) -> Option<bool> {
        self.answer.take()
    }
}
