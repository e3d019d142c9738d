//! Slow work as plain data, since a browser's worker shares no memory with its page.

use ninefold_solve::{Unfinished, Watch};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{coach, editor, export, learn, making, proper, review, rival, session};

/// All that one piece of slow work needs.
pub(crate) trait Errand: Listed + Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished>;
}

/// An errand that [`serve`] knows. One that is left off the list does not compile.
pub(crate) trait Listed {
    const NAME: &str;
}

macro_rules! errands {
    ($($errand:ty,)*) => {
        $(impl Listed for $errand {
            const NAME: &str = stringify!($errand);
        })*

        const SERVERS: &[(&str, Server)] = &[$((<$errand>::NAME, serve_as::<$errand>)),*];
    };
}

type Server = fn(&[u8], &Watch) -> Option<Vec<u8>>;

errands! {
    coach::Find,
    editor::Count,
    editor::Diagnose,
    export::Draw,
    export::Print,
    learn::Judge,
    learn::SetExercise,
    making::Make,
    proper::FindSolution,
    proper::GradeSome,
    proper::Check,
    review::Analyse,
    rival::Pace,
    session::Run,
}

/// Does what [`Work::request`](super::Work::request) asks, and gives the reply. Both must come from
/// the same build. A request that cannot be read gets an empty reply, which counts as lost work.
pub fn serve(request: &[u8], watch: &Watch) -> Vec<u8> {
    let reply = postcard::take_from_bytes::<&str>(request).ok().and_then(|(name, errand)| {
        let (_, server) = SERVERS.iter().find(|(known, _)| *known == name)?;
        server(errand, watch)
    });
    reply.unwrap_or_default()
}

fn serve_as<E: Errand>(errand: &[u8], watch: &Watch) -> Option<Vec<u8>> {
    postcard::to_stdvec(&postcard::from_bytes::<E>(errand).ok()?.run(watch)).ok()
}

pub(super) fn write_request<E: Errand>(errand: &E) -> Option<Vec<u8>> {
    postcard::to_stdvec(&(E::NAME, errand)).ok()
}

pub(super) fn read_reply<E: Errand>(reply: &[u8]) -> Option<Result<E::Output, Unfinished>> {
    postcard::from_bytes(reply).ok()
}
