//! Starts the game, in a window or in the terminal.

#[cfg(all(windows, feature = "window"))]
mod windows;

use std::ffi::OsString;

use ninefold_game::{Input, LeaveInput, Opened};

use crate::input::{Source, failure};
use crate::status::{Failure, Status};

/// What the game is to open first.
#[derive(Default)]
struct Opening {
    input: Option<Input>,
    /// A second process could not read it again.
    #[cfg_attr(not(all(windows, feature = "window")), expect(dead_code))]
    standard_input: Vec<u8>,
}

/// In a window, or where there is no display but a terminal, in that.
pub(crate) fn anywhere(file: Option<OsString>, is_from_desktop: bool) -> Result<Status, Failure> {
    #[cfg(all(windows, feature = "window"))]
    if !is_from_desktop && windows::has_handed_over_to_launcher(file.as_deref()) {
        return Ok(Status::Done);
    }
    let opening = if is_from_desktop {
        Opening {
            input: file.map(|file| LeaveInput::Open(file.into()).into()),
            ..Opening::default()
        }
    } else {
        read(file)?
    };
    #[cfg(feature = "window")]
    match ninefold_window::run(|| start(opening.input.clone())) {
        Ok(()) => return Ok(Status::Done),
        Err(error) if error.is_for_lack_of_display() && has_terminal() => {}
        Err(error) => {
            #[cfg(windows)]
            if let Some(renderer) = error.other_renderer() {
                // It returns only if it cannot start, and then the first error is the one to tell.
                let Err(_) = windows::restart(renderer, &opening.standard_input);
            }
            let text = error.text(ninefold_text::Language::of_system().words());
            return Err(Failure::Several(
                text.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect(),
            ));
        }
    }
    play_in_terminal(opening.input)
}

pub(crate) fn in_terminal(file: Option<OsString>) -> Result<Status, Failure> {
    play_in_terminal(read(file)?.input)
}

/// The file is read first, so that a mistake in it is reported where the command was typed.
fn read(file: Option<OsString>) -> Result<Opening, Failure> {
    let Some(file) = file else { return Ok(Opening::default()) };
    let source = Source::open(Some(&file))?;
    let (name, is_file) = (source.name.clone(), source.is_file);
    let bytes = source.whole()?;
    let opened = Opened::from_bytes(name.as_ref(), &bytes).and_then(Opened::flawless);
    let opened = opened.map_err(|cause| failure(&name, &cause))?;
    let standard_input = if file == "-" { bytes } else { Vec::new() };
    let input = if is_file {
        LeaveInput::Play(name.into(), opened)
    } else {
        LeaveInput::PlayUnnamed(opened)
    };
    Ok(Opening { input: Some(input.into()), standard_input })
}

#[cfg(any(feature = "window", feature = "terminal"))]
fn start(first_input: Option<Input>) -> ninefold_game::Session {
    use ninefold_game::{Moment, Platform, Session};

    let mut session = Session::start(Platform::desktop(), Moment::now());
    first_input.into_iter().for_each(|input| session.send(input, Moment::now()));
    session
}

#[cfg(feature = "terminal")]
use ninefold_terminal::is_available as has_terminal;

#[cfg(all(feature = "window", not(feature = "terminal")))]
fn has_terminal() -> bool {
    false
}

#[cfg(feature = "terminal")]
fn play_in_terminal(first_input: Option<Input>) -> Result<Status, Failure> {
    if !has_terminal() {
        let message = "playing here needs a terminal; over SSH or in a container, add -t";
        return Err(Failure::Said(message.to_owned()));
    }
    ninefold_terminal::run(start(first_input))
        .map_err(|error| Failure::Said(format!("the terminal failed: {error}")))?;
    Ok(Status::Done)
}

#[cfg(not(feature = "terminal"))]
fn play_in_terminal(_: Option<Input>) -> Result<Status, Failure> {
    let message = "this build cannot play here; see \"ninefold --help\" for its commands";
    Err(Failure::Said(message.to_owned()))
}
