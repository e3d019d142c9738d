//! What reaches standard error is only text.

use crate::support::{PUZZLE, ninefold};

#[test]
fn outside_text_cannot_steer_the_terminal_or_forge_a_line() {
    let name = "a\x1b]0;b\x07\u{9b}\u{202e}\nninefold: c/d";
    let (plugin, flag) = (format!("{name}.wasm"), format!("--{name}"));
    for arguments in [
        &["solve", name][..],
        &["verify", name],
        &["terminal", name],
        &["convert", PUZZLE, "-o", name],
        &["solve", PUZZLE, "--solver", &plugin],
        &["solve", PUZZLE, name],
        &["generate", "--level", name],
        &["generate", &flag],
    ] {
        let run = ninefold(arguments);
        assert_eq!(run.code, Some(2), "{arguments:?}");
        assert!(run.messages.contains(r"a\u{1b}]0;b\u{7}\u{9b}\u{202e}\nninefold"), "{run:?}");
        assert!(!run.messages.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{run:?}");
    }
}

#[test]
fn a_message_names_what_was_asked_for_and_no_file_of_our_own() {
    ninefold(&["solve", ""]).assert_complains(&[], &["the argument is empty"]);
    let run = ninefold(&["convert", PUZZLE, "-o", "no-such-folder/out.txt"]);
    assert_eq!(
        run.messages,
        "ninefold: no-such-folder/out.txt: There is no such file or folder.\n"
    );
}
