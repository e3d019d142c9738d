//! Gives the Windows programs their icon, version information, manifest and stack.

use std::path::Path;
use std::{env, fs, io};

use ninefold_icon::Shape;
use winresource::WindowsResource;

const MANIFEST: &str = "packaging/windows/ninefold.manifest";
/// As on Linux, where the tests run. Windows' linkers reserve 1 or 2 MiB.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed={MANIFEST}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
    let stack = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={stack}{STACK_BYTES}");
    // Rust's own GNU toolchain has no resource compiler, and the game plays without them.
    if let Err(error) = embed_resources() {
        println!("cargo::warning=the program will have no icon or manifest: {error}");
    }
}

fn embed_resources() -> io::Result<()> {
    let icon = Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("ninefold.ico");
    fs::write(&icon, icon_file())?;
    WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set_manifest(&fs::read_to_string(MANIFEST)?)
        .set("ProductName", "Ninefold")
        .set("FileDescription", "Ninefold")
        .set("LegalCopyright", "Copyright (c) 2026 The Ninefold developers")
        .compile()
}

/// An ICO file is a header, a directory, and then the pictures.
fn icon_file() -> Vec<u8> {
    const SIDES: [u32; 8] = [16, 20, 24, 32, 40, 48, 64, 256];
    let mut directory = vec![0, 0, 1, 0, SIDES.len() as u8, 0];
    let first_picture = directory.len() + 16 * SIDES.len();
    let mut pictures = Vec::new();
    for side in SIDES {
        let picture = ninefold_icon::png(side, Shape::Rounded);
        // Width and height, with 0 for 256; no palette; one plane of 32 bits.
        directory.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        for number in [picture.len(), first_picture + pictures.len()] {
            directory.extend((number as u32).to_le_bytes());
        }
        pictures.extend(picture);
    }
    [directory, pictures].concat()
}
