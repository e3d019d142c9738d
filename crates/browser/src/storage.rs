//! Games and settings in the browser's database.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use ninefold_game::{Claim, Stamp, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    type Item;
    #[wasm_bindgen(method, getter)]
    fn content(this: &Item) -> js_sys::Uint8Array;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Item) -> f64;

    fn find(name: &str) -> Option<Item>;
    #[wasm_bindgen(js_name = namesUnder)]
    fn names_under(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(catch)]
    fn keep(name: &str, content: &[u8]) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn forget(name: &str) -> Result<(), js_sys::Error>;
}

pub(crate) struct BrowserStorage;

impl Storage for BrowserStorage {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(find(name).ok_or(io::ErrorKind::NotFound)?.content().to_vec())
    }

    fn write(&self, name: &str, content: &[u8]) -> io::Result<()> {
        keep(name, content).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        forget(name).map_err(refusal)
    }

    fn stamp(&self, name: &str) -> Option<Stamp> {
        let item = find(name)?;
        let written = SystemTime::UNIX_EPOCH + Duration::from_millis(item.written() as u64);
        Some((written, item.content().length().into()))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        names_under(&format!("{folder}/"))
    }

    /// The game runs in one tab at a time.
    fn claim(&self, _: &str) -> Option<Claim> {
        Some(Box::new(()))
    }

    fn locate(&self, _: &str) -> Option<PathBuf> {
        None
    }
}

fn refusal(error: js_sys::Error) -> io::Error {
    match String::from(error.name()).as_str() {
        "QuotaExceededError" => io::ErrorKind::QuotaExceeded.into(),
        "NoModificationAllowedError" => io::ErrorKind::ResourceBusy.into(),
        name if error.message().length() == 0 => io::Error::other(name),
        _ => io::Error::other(String::from(error.message())),
    }
}
