//! What moves, and so when the next frame is due.

use std::time::Duration;

use ninefold_game::{Event, Moment, Phase, Race, SceneKind, Session};

/// A little under a sixtieth of a second, so that a frame is ready when the display is.
const FRAME: Duration = Duration::from_millis(14);
const CALM_FRAME: Duration = Duration::from_millis(33);
/// Drawing in software at full rate would take more than a core.
const SPARING_FRAME: Duration = Duration::from_millis(80);
const RACE_POLL: Duration = Duration::from_millis(100);
/// No effect of an event lasts longer than this, in seconds.
pub(crate) const EFFECT_SECONDS: f32 = 4.0;

/// A clock for decoration, which stands still whenever decoration should.
pub(crate) struct Motion {
    seconds: f64,
    last_frame: Option<Moment>,
    events: Vec<(Event, f64)>,
    shortest_frame: Duration,
}

impl Motion {
    pub(crate) fn new() -> Self {
        Self { seconds: 0.0, last_frame: None, events: Vec::new(), shortest_frame: FRAME }
    }

    pub(crate) fn spare_frames(&mut self) {
        self.shortest_frame = SPARING_FRAME;
    }

    pub(crate) fn advance(&mut self, session: &mut Session, may_move: bool) {
        let is_stopped = matches!(
            (session.scene(), session.game().phase()),
            (SceneKind::Play, Phase::Paused | Phase::TimeUp)
        );
        let is_moving = may_move && !is_stopped;
        let now = session.now();
        if let Some(last) = self.last_frame.filter(|_| is_moving) {
            self.seconds += now.since(last).as_secs_f64();
        }
        self.last_frame = is_moving.then_some(now);
        let seconds = self.seconds;
        self.events.extend(session.take_events().into_iter().map(|event| (event, seconds)));
        self.events.retain(|&(_, start)| is_moving && seconds - start < f64::from(EFFECT_SECONDS));
    }

    /// The effects of one game must not play over the next, which may have fewer cells.
    pub(crate) fn forget_events(&mut self) {
        self.events.clear();
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.last_frame.is_some()
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.seconds
    }

    /// What happened lately, and how many seconds ago.
    pub(crate) fn events(&self) -> impl Iterator<Item = (Event, f32)> {
        self.events.iter().map(|&(event, start)| (event, (self.seconds - start) as f32))
    }

    /// How long the picture stays true, or `None` if only the player can change it.
    pub(crate) fn next_frame(&self, session: &Session) -> Option<Duration> {
        let game = session.game();
        let to_next_second = || match game.time_left(session.now()) {
            Some(left) => Duration::from_nanos(left.subsec_nanos().into()),
            None => {
                Duration::from_secs(1)
                    - Duration::from_nanos(game.elapsed(session.now()).subsec_nanos().into())
            }
        };
        let for_game = match (game.is_running(), self.is_moving()) {
            (true, true) => Some(self.shortest_frame),
            (true, false) => Some(to_next_second().max(FRAME)),
            (false, true) => Some(CALM_FRAME.max(self.shortest_frame)),
            (false, false) => None,
        };
        let is_racing =
            session.race().is_some_and(Race::is_running) && game.phase() != Phase::Paused;
        [for_game, session.is_waiting().then_some(CALM_FRAME), is_racing.then_some(RACE_POLL)]
            .into_iter()
            .flatten()
            .min()
    }
}
