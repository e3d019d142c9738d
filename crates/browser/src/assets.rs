//! The files that the page fetches only when they are needed.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./assets.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchAsset)]
    fn fetch_asset(name: &str) -> Option<Vec<u8>>;
}

/// Runs in the page and in each worker, as the WebAssembly starts.
#[wasm_bindgen(start, private)]
fn offer_assets() {
    ninefold_asset::fetch_with(fetch_asset);
}
