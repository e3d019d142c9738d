//! The worker's side of a task that was sent to it.

use ninefold_solve::Watch;

use crate::job::{Listed, Task};
use crate::scene::{editor, lesson, review};
use crate::{coach, export, making, proper, rival, scanning, solver_panel};

macro_rules! tasks {
    ($($task:ty,)*) => {
        $(impl Listed for $task {
            const NAME: &str = stringify!($task);
        })*

        fn run_named(name: &str, task: &[u8], watch: &Watch) -> Option<Vec<u8>> {
            match name {
                $(<$task>::NAME => {
                    postcard::to_stdvec(&postcard::from_bytes::<$task>(task).ok()?.run(watch)).ok()
                })*
                _ => None,
            }
        }
    };
}

tasks! {
    coach::Find,
    editor::Count,
    editor::Diagnose,
    export::Draw,
    export::DrawPreview,
    export::Print,
    lesson::Judge,
    lesson::SetExercise,
    making::Make,
    making::MakeNeeding,
    proper::FindSolution,
    proper::GradeSome,
    proper::Check,
    review::Analyse,
    review::FindKeySteps,
    rival::Pace,
    scanning::Decode,
    scanning::Read,
    solver_panel::Run,
}

/// Does what [`QueuedTask::request`](crate::QueuedTask::request) asks, and gives the reply. Both must
/// come from the same build. A request that cannot be read gets an empty reply, and counts as lost.
pub fn serve(request: &[u8], watch: &Watch) -> Vec<u8> {
    let request = postcard::take_from_bytes::<&str>(request).ok();
    request.and_then(|(name, task)| run_named(name, task, watch)).unwrap_or_default()
}
