//! The game as static files: `web/`, the compiled game, its bindings, icons and licences.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold_icon::Shape;
use ninefold_picture::network::WEIGHTS;
use ninefold_text::fonts;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use super::contents::{Contents, gzip};
use super::reorder::reorder;
use super::{VERSION, digest, notices};
use crate::needs::Need;
use crate::shell::{self, in_project};

const PACKAGE: &str = "ninefold-browser";
const TARGET: &str = "wasm32-unknown-unknown";
const MOST_GZIPPED_BYTES: usize = 4_500_000;
const SERVICE_WORKER: &str = "service-worker.js";
const BLANK_RELEASE: &str = r#"{ digest: "", files: [] }"#;

type Files = BTreeMap<String, Vec<u8>>;

pub(super) fn needs() -> Vec<Need> {
    vec![Need::Target(TARGET)]
}

pub(super) fn build(folder: &Path) -> Result<()> {
    let mut files = files_in(&in_project("web"))?;
    files.extend(compile()?);
    files.extend(icons());
    for asset in [&fonts::NOTO_BOLD, &fonts::NOTO_COMMON, &WEIGHTS] {
        files.extend(asset.content().map(|content| (asset.name().to_owned(), content.to_vec())));
    }
    let blank = files.remove(SERVICE_WORKER).context("web/ has no service worker")?;
    let service_worker = with_release(String::from_utf8(blank)?, &files)?;
    files.insert(SERVICE_WORKER.to_owned(), service_worker.into_bytes());
    let licences = notices::licences(PACKAGE, TARGET)?;
    files.extend(licences.map(|(name, text)| (name.to_owned(), text.into_bytes())));

    let at_first_visit = files.iter().filter(|(name, _)| *name != fonts::NOTO_COMMON.name());
    let gzipped = at_first_visit.map(|(_, file)| Ok(gzip(file)?.len())).sum::<Result<usize>>()?;
    ensure!(gzipped < MOST_GZIPPED_BYTES, "web/ has grown to {gzipped} bytes, gzipped");
    let site = folder.join("web");
    if site.exists() {
        fs::remove_dir_all(&site).with_context(|| format!("cannot empty {}", site.display()))?;
    }
    files.iter().try_for_each(|(name, content)| shell::write(&site.join(name), content))?;
    println!("{}: {gzipped} bytes, gzipped", site.display());
    let archive = Contents::from(files).zip()?;
    shell::write(&folder.join(format!("ninefold-{VERSION}-web.zip")), archive)
}

/// The WebAssembly, and the script that binds it.
fn compile() -> Result<Files> {
    let (builds, bindings) = (in_project("target"), in_project("target/web-bindings"));
    let mut cargo = shell::cargo();
    cargo.args(["rustc", "--locked", "--package", PACKAGE, "--crate-type=cdylib", "--profile=web"]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(&builds);
    // Not in .cargo/config.toml, since a plug-in for the same target may not use vectors.
    cargo.arg(format!("--config=target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']"));
    // The searches recurse as deeply as on a desktop's threads.
    shell::run(cargo.args(["--", "-Clink-arg=-zstack-size=4194304"]))?;

    // The types are for checking the scripts, and are not shipped.
    Bindgen::new()
        .input_path(builds.join(TARGET).join("web/ninefold_browser.wasm"))
        .out_name("ninefold")
        .typescript(true)
        .web(true)?
        .generate(&bindings)?;
    let mut files = files_in(&bindings)?;
    files.retain(|name, _| !name.ends_with(".ts"));
    let module = files.get_mut("ninefold_bg.wasm").context("wasm-bindgen wrote no module")?;
    *module = reorder(module)?;
    Ok(files)
}

fn icons() -> Files {
    let icons = [
        ("icon.svg", ninefold_icon::svg(Shape::Rounded).into_bytes()),
        ("icon-192.png", ninefold_icon::png(192, Shape::Rounded)),
        ("icon-512.png", ninefold_icon::png(512, Shape::Rounded)),
        ("icon-maskable-512.png", ninefold_icon::png(512, Shape::Maskable)),
    ];
    icons.into_iter().map(|(name, content)| (name.to_owned(), content)).collect()
}

/// The service worker, told what to keep for playing offline.
fn with_release(service_worker: String, files: &Files) -> Result<String> {
    ensure!(service_worker.contains(BLANK_RELEASE), "{SERVICE_WORKER} has no {BLANK_RELEASE}");
    let digests: String = files.values().map(|content| digest(content)).collect();
    let release =
        json!({ "digest": digest(digests.as_bytes()), "files": Vec::from_iter(files.keys()) });
    Ok(service_worker.replace(BLANK_RELEASE, &release.to_string()))
}

fn files_in(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_file() && !name.starts_with('.') {
            files.insert(name, shell::read(entry.path())?);
        }
    }
    Ok(files)
}
