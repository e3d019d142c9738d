//! Plug-ins for tests, written in WAT so that `cargo test` needs no WebAssembly target.
//!
//! A file in `modules/` holds only what sets it apart. [`module`] adds `parts/shared.wat`, and an
//! honest version of each export that the file does not have. A plug-in is named after its file.

use std::fs;
use std::path::{Path, PathBuf};

const IMPORTS: &str = include_str!("../parts/imports.wat");
const SHARED: &str = include_str!("../parts/shared.wat");

/// The module that `modules/NAME.wat` stands for.
pub fn module(name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("modules/{name}.wat"));
    let fields = fs::read_to_string(path).expect("a module of that name");
    assemble(&fields, &format!("name: {name}\nauthor: Tests\nversion: 1.0\nsizes: 4 6 9"))
}

/// An honest solver with this description.
pub fn described(description: &str) -> Vec<u8> {
    assemble("", description)
}

/// An honest solver that also holds these fields of WAT.
pub fn with_fields(fields: &str) -> Vec<u8> {
    assemble(fields, "name: Padded\nsizes: 4")
}

/// Writes [`module`] to `NAME.wasm` in a folder, which it makes.
pub fn write(folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(format!("{name}.wasm"));
    fs::create_dir_all(folder).and_then(|()| fs::write(&path, module(name))).expect("a disk");
    path
}

fn assemble(fields: &str, description: &str) -> Vec<u8> {
    let exports = [
        ("memory", "memory", "1"),
        ("func", "ninefold_interface", "(result i32) (i32.const 1)"),
        ("func", "ninefold_describe", "(result i32) (i32.const 4096)"),
        ("func", "ninefold_solve", "(type $solve) (call $search (local.get 0) (local.get 1))"),
    ];
    let missing: String = exports
        .into_iter()
        .filter(|(_, name, _)| !fields.contains(&format!("(export \"{name}\")")))
        .map(|(kind, name, body)| format!("({kind} (export \"{name}\") {body})"))
        .collect();
    let text: String = description.bytes().map(|byte| format!("\\{byte:02x}")).collect();
    let source =
        format!("{IMPORTS} {fields} {missing} {SHARED} (data (i32.const 4096) \"{text}\")");
    wat::parse_str(source).unwrap_or_else(|error| panic!("{error}"))
}
