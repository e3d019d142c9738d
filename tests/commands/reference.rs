//! The completions and manual pages that the packages install.

use std::fs;

use crate::support::ninefold;

#[test]
fn every_shell_completes_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let run = ninefold(&["completions", shell]);
        assert_eq!(run.code, Some(0), "{shell}");
        assert!(run.output.contains("generate") && run.output.contains("symmetry"), "{shell}");
    }
    ninefold(&["completions", "cmd"]).assert_complains(&[], &["bash"]);
}

#[test]
fn every_page_that_the_manual_names_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("man1");
    ninefold(&["man-pages", folder.to_str().unwrap()]).assert_answers(&[], 0);
    let page = |name: &str| fs::read_to_string(folder.join(format!("{name}.1"))).unwrap();
    let main = page("ninefold").replace("\\-", "-");
    let named: Vec<&str> = main.lines().filter_map(|line| line.strip_suffix("(1)")).collect();
    assert!(named.contains(&"ninefold-generate"), "{named:?}");
    for name in named {
        assert!(page(name).contains("SYNOPSIS"), "{name}");
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let name = file.path().to_str().unwrap();
    ninefold(&["man-pages", name]).assert_complains(&[], &[name]);
}
