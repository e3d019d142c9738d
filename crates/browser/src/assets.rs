//! The font that the page fetches only when it is needed.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    #[wasm_bindgen(js_name = commonChinese)]
    fn common_chinese() -> Option<Vec<u8>>;
}

/// Runs in the page and in each worker, as the WebAssembly starts.
#[wasm_bindgen(start, private)]
fn offer_fonts() {
    ninefold_text::fonts::fetch_common_chinese_with(common_chinese);
}
