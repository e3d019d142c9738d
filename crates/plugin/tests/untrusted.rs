//! Each way in which a module can misbehave is stopped, with its own cause.

use std::thread;

use ninefold_grid::{Grid, Size};
use ninefold_plugin::{Catalogue, LoadError, Plugin};
use ninefold_rules::Puzzle;
use ninefold_solve::{About, Fault, Limits, Outcome, Sat, Search, Solver, Unfinished, Watch};
use ninefold_test_plugins::{described, module, with_fields};

const PUZZLE: &str = "......2443......";
const EMPTY: &str = "................";
const UNSOLVABLE: &str = "123....4........";

fn plugin(name: &str) -> Plugin {
    Plugin::load(&module(name)).expect("it loads")
}

fn solve(solver: &dyn Solver, puzzle: &str, limits: Limits) -> Outcome {
    let puzzle: Grid = puzzle.parse().expect("a puzzle");
    solver.solve(&(&puzzle).into(), Search::new(limits, &Watch::default()))
}

fn about(description: &str) -> Result<About, LoadError> {
    Plugin::load(&described(description)).map(|plugin| plugin.about().clone())
}

#[test]
fn an_honest_solver_counts_and_solves_as_ours_do() {
    for plugin in ["honest", "grows-within-limit"].map(plugin) {
        let count = |puzzle, most| solve(&plugin, puzzle, Limits::solutions(most)).count();
        assert_eq!([count(EMPTY, 1000), count(EMPTY, 7)], [Ok(288), Ok(7)]);
        assert_eq!([count(PUZZLE, 2), count(UNSOLVABLE, 2)], [Ok(1), Ok(0)]);
        assert_eq!(
            solve(&plugin, PUZZLE, Limits::ANY).first,
            solve(&Sat, PUZZLE, Limits::ANY).first
        );
    }
}

#[test]
fn a_module_that_breaks_the_interface_does_not_load() {
    let refusals = [
        ("imports", LoadError::Imports("wasi_snapshot_preview1.fd_write".into())),
        ("version-2", LoadError::Interface(2)),
        ("wrong-signature", LoadError::Lacks("ninefold_solve")),
        ("starts-huge", Fault::TooMuchMemory.into()),
        ("starts-with-huge-table", Fault::TooMuchMemory.into()),
        ("loops-in-describe", Fault::TooMuchWork.into()),
        ("loops-in-initialize", Fault::TooMuchWork.into()),
        ("describes-past-memory", Fault::BadAddress.into()),
    ];
    for (name, cause) in refusals {
        assert_eq!(Plugin::load(&module(name)).err(), Some(cause), "{name}");
    }
    for (name, word) in [("has-start", "start"), ("imports-wrong-type", "guess")] {
        let error = Plugin::load(&module(name)).err();
        assert!(matches!(&error, Some(LoadError::Invalid(why)) if why.contains(word)), "{error:?}");
    }
}

#[test]
fn a_file_that_is_no_whole_module_does_not_load() {
    let refusal = |bytes: &[u8]| Plugin::load(bytes).err();
    for bytes in ["", "(module)", "\x7fELF"] {
        assert_eq!(refusal(bytes.as_bytes()), Some(LoadError::NotWebAssembly));
    }
    assert_eq!(refusal(b"\0asm\x01\0\0\0"), Some(LoadError::Lacks("memory")));
    let mut bytes = module("honest");
    assert!(matches!(refusal(&bytes[..bytes.len() / 2]), Some(LoadError::Invalid(_))));
    bytes.resize((8 << 20) + 1, 0);
    assert_eq!(refusal(&bytes), Some(LoadError::TooLarge));
}

#[test]
fn a_sound_module_may_have_many_small_parts() {
    for fields in [
        "(func (result i32) (i32.const 1))".repeat(300),
        "(func)".repeat(11_000),
        "(global i32 (i32.const 0))".repeat(1100),
        "(data \"a\")".repeat(1100),
        "(elem func)".repeat(1100),
        format!("(func (param {}))", "i32 ".repeat(128)),
    ] {
        let plugin = Plugin::load(&with_fields(&fields)).unwrap();
        assert_eq!(solve(&plugin, PUZZLE, Limits::UNIQUE).count(), Ok(1));
    }
}

#[test]
fn a_module_past_a_limit_on_its_parts_is_told_the_limit() {
    for (fields, limit) in [
        ("(func)".repeat(100_001), "functions, and the limit is 100000"),
        ("(global i32 (i32.const 0))".repeat(100_001), "globals, and the limit is 100000"),
        (format!("(func (param {}))", "i32 ".repeat(129)), "and the limit is 128"),
        (format!("(func (result {}) unreachable)", "i32 ".repeat(33)), "and the limit is 32"),
    ] {
        let error = Plugin::load(&with_fields(&fields)).err();
        assert!(
            matches!(&error, Some(LoadError::Invalid(why)) if why.ends_with(limit)),
            "{error:?}"
        );
    }
}

#[test]
fn a_few_bytes_cannot_declare_millions_of_local_variables() {
    // 200 functions of one type, each with 29,000 variables and no instruction.
    let functions = [&b"\x03\xca\x01\xc8\x01"[..], &[0; 200]].concat();
    let code =
        [b"\x0a\xfa\x0a\xc8\x01".to_vec(), b"\x06\x01\xc8\xe2\x01\x7f\x0b".repeat(200)].concat();
    let bytes = [&b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0"[..], &functions, &code].concat();
    let error = Plugin::load(&bytes).err();
    assert!(
        matches!(&error, Some(LoadError::Invalid(why)) if why.contains("local variables")),
        "{error:?}"
    );
}

#[test]
fn a_fault_in_solving_is_named() {
    let faults = [
        ("recurses", PUZZLE, Fault::TooDeep),
        ("grows", PUZZLE, Fault::TooMuchMemory),
        ("traps", PUZZLE, Fault::Crashed("wasm `unreachable` instruction executed".into())),
        ("answers-wrongly", PUZZLE, Fault::WrongSolution),
        ("ignores-givens", PUZZLE, Fault::WrongSolution),
        ("answers-out-of-range", PUZZLE, Fault::OutOfRange),
        ("repeats", PUZZLE, Fault::RepeatedSolution),
        ("answers-past-memory", PUZZLE, Fault::BadAddress),
        ("reads-past-memory", PUZZLE, Fault::BadAddress),
        ("claims-unique", EMPTY, Fault::MissedSolution),
        ("claims-unsolvable", PUZZLE, Fault::MissedSolution),
        ("honest", &".".repeat(144), Fault::UnsupportedSize(Size::TWELVE)),
    ];
    for (name, puzzle, fault) in faults {
        let outcome = solve(&plugin(name), puzzle, Limits::UNIQUE);
        assert_eq!(outcome.count(), Err(Unfinished::Failed(fault)), "{name}");
    }
}

#[test]
fn a_budget_of_guesses_ends_any_loop() {
    let loops = ["guesses", "progress", "candidates", "fill", "copy", "grow", "cache-misses"];
    let names = loops.map(|kind| format!("loops-on-{kind}"));
    for name in names.iter().map(String::as_str).chain(["loops", "gives-up"]) {
        let outcome = solve(&plugin(name), PUZZLE, Limits::ANY.within(50));
        assert_eq!(outcome.count(), Err(Unfinished::GaveUp), "{name}");
    }
}

#[test]
fn cancel_ends_a_loop_that_never_calls_us_again() {
    let (plugin, watch) = (plugin("loops"), Watch::default());
    thread::scope(|scope| {
        let running = scope
            .spawn(|| plugin.verdict(&Puzzle::classic(Grid::empty(Size::NINE).clone()), &watch));
        while watch.progress() == 0.0 && !running.is_finished() {
            thread::yield_now();
        }
        watch.cancel();
        assert_eq!(running.join().unwrap(), Err(Unfinished::Cancelled));
    });
}

#[test]
fn a_description_is_read_and_what_is_unknown_is_passed_over() {
    let about =
        about("name: First Fit!\r\ncolour: red\nsizes: 9,4 36\ndescription.zh: 逐格").unwrap();
    assert_eq!((about.id.as_str(), about.name.as_str()), ("first-fit", "First Fit!"));
    assert_eq!(about.sizes, [Size::FOUR, Size::NINE]);
    assert_eq!(about.descriptions, [("zh".to_owned(), "逐格".to_owned())]);
}

#[test]
fn a_description_needs_a_name_and_a_size() {
    assert_eq!(about("name: ?!\nsizes: 4").err(), Some(LoadError::Description("name")));
    assert_eq!(about("name: Five\nsizes: 5").err(), Some(LoadError::Description("sizes")));
}

#[test]
fn text_is_bounded_and_plain() {
    let long = "长".repeat(400);
    let text =
        format!("sizes: 4\nname: {long}\nauthor: {long}\nversion: {long}\ndescription.en: {long}");
    let About { name, author, version, descriptions, .. } = about(&text).unwrap();
    let lengths = [&name, &author, &version, &descriptions[0].1].map(|text| text.chars().count());
    assert_eq!(lengths, [40, 60, 20, 300]);
    assert!(name.ends_with('…'));
    let name = about("sizes: 4\nname: \x1b[2Jred\x07\t\r\u{202e}der\u{200b}").unwrap().name;
    assert_eq!(name, "[2Jred der");
}

#[test]
fn no_two_solvers_have_one_name() {
    let mut catalogue = Catalogue::default();
    let names = ["Mine", "MINE", "Dancing  links", "dlx", "S\u{200b}AT"];
    for (file, name) in names.iter().enumerate() {
        let plugin = Plugin::load(&described(&format!("name: {name}\nsizes: 4")));
        catalogue.insert(file.to_string(), plugin);
    }
    let refusals: Vec<_> = catalogue.listings().map(|listing| listing.solver.err()).collect();
    let taken = |name: &str| Some(LoadError::NameTaken(name.into()));
    assert_eq!(refusals, [None, taken("MINE"), taken("Dancing links"), taken("dlx"), taken("SAT")]);
    catalogue.remove("0");
    assert_eq!(catalogue.file_of("mine"), Some("1"));
}

#[test]
fn every_built_in_name_is_reserved() {
    for solver in Catalogue::default().solvers().iter() {
        for name in [&solver.about().id, &solver.about().name] {
            let about = about(&format!("name: {name}\nsizes: 4")).unwrap();
            assert!(Catalogue::check_name(&about).is_err(), "{name}");
        }
    }
}
