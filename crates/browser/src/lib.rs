//! The game in a web page. Internal to Ninefold: it may change in any release.
//!
//! This crate gives `game` its platform, and shows `window` on a canvas. Whatever waits on the
//! browser is in the scripts of `web/`, each the other half of the module of the same name here.
//! The page and its workers run the same WebAssembly, so they understand each other's tasks.

#![cfg(target_family = "wasm")]

mod app;
mod assets;
mod clipboard;
mod files;
mod game;
mod keys;
mod mirror;
mod storage;
mod touches;
mod workers;
