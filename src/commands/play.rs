use std::ffi::OsString;

use ninefold_game::{Input, Opened};

use crate::input::{Source, failure};
use crate::status::{Failure, Status};

/// The file is read first, so that a mistake in it is reported where the command was typed.
pub(crate) fn run(file: Option<OsString>) -> Result<Status, Failure> {
    let first_input = file.map(|file| {
        let source = Source::open(Some(&file))?;
        let name = source.name.clone();
        let opened = Opened::from_bytes(name.as_ref(), &source.whole()?)
            .map_err(|cause| failure(&name, &cause))?;
        Ok::<_, Failure>(Input::Play(name.into(), opened))
    });
    open_window(first_input.transpose()?)
}

#[cfg(feature = "window")]
fn open_window(first_input: Option<Input>) -> Result<Status, Failure> {
    use ninefold_game::{Moment, Platform, Session};

    let start_session = || {
        let mut session = Session::start(Platform::desktop(), Moment::now());
        first_input.into_iter().for_each(|input| session.send(input, Moment::now()));
        session
    };
    let words = ninefold_text::Language::of_system().words();
    ninefold_window::run(start_session).map_err(|error| Failure::Said(error.text(words)))?;
    Ok(Status::Done)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Option<Input>) -> Result<Status, Failure> {
    Err(Failure::Said(
        "this build has no window; see \"ninefold --help\" for its commands".to_owned(),
    ))
}
