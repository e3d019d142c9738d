use std::ffi::OsString;

use ninefold_game::{Input, Opened};

use crate::input::{Source, failure};
use crate::status::{Failure, Status};

/// In a window, or where there is no display but a terminal, in that.
pub(crate) fn anywhere(file: Option<OsString>) -> Result<Status, Failure> {
    let first_input = read(file)?;
    #[cfg(feature = "window")]
    match ninefold_window::run(|| start(first_input.clone())) {
        Ok(()) => return Ok(Status::Done),
        Err(error) if error.is_for_lack_of_display() && has_terminal() => {}
        Err(error) => {
            return Err(Failure::Said(error.text(ninefold_text::Language::of_system().words())));
        }
    }
    play_in_terminal(first_input)
}

pub(crate) fn in_terminal(file: Option<OsString>) -> Result<Status, Failure> {
    play_in_terminal(read(file)?)
}

/// The file is read first, so that a mistake in it is reported where the command was typed.
fn read(file: Option<OsString>) -> Result<Option<Input>, Failure> {
    let Some(file) = file else { return Ok(None) };
    let source = Source::open(Some(&file))?;
    let name = source.name.clone();
    let opened = Opened::from_bytes(name.as_ref(), &source.whole()?)
        .map_err(|cause| failure(&name, &cause))?;
    Ok(Some(Input::Play(name.into(), opened)))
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
