//! What a server refuses to go past. `docs/reference/web-protocol.md` states these too.

use std::time::{Duration, Instant};

/// In bytes. The longest real message is a problem's comment, at under 2,000.
pub(crate) const LONGEST_MESSAGE: usize = 4096;
pub(crate) const MOST_SOCKETS: usize = 4000;
/// Those of the sockets, and others that fetch the page or are about to be refused.
pub(crate) const MOST_CONNECTIONS: usize = MOST_SOCKETS + 1000;
/// Games that are open. One that nobody has looked at for a while closes until somebody does.
pub(crate) const MOST_GAMES: usize = 1000;
/// Unfinished games of one browser.
pub(crate) const MOST_GAMES_EACH: usize = 10;
/// Pages that show the course or a replay, each of which has a thread.
pub(crate) const MOST_STUDIES: usize = 500;
/// For the head of a request, and for a socket's first message.
pub(crate) const TIME_TO_BEGIN: Duration = Duration::from_secs(10);
/// Under the minute after which a proxy usually drops a silent connection.
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(20);
/// A page that neither reads nor answers for this long has gone.
pub(crate) const LONGEST_SILENCE: Duration = Duration::from_secs(45);
pub(crate) const IDLE_GAME: Duration = Duration::from_secs(300);
/// Finished games count against nobody's limit, so they soon make room.
pub(crate) const IDLE_FINISHED_GAME: Duration = Duration::from_secs(20);

/// More than a key that is held down in a replay sends.
const MESSAGES_A_SECOND: f32 = 50.0;
const LONGEST_BURST: f32 = 100.0;

/// How many more messages a socket may send now.
pub(crate) struct Allowance {
    messages: f32,
    counted_at: Instant,
}

impl Allowance {
    pub(crate) fn new(now: Instant) -> Allowance {
        Allowance { messages: LONGEST_BURST, counted_at: now }
    }

    /// Counts a message, and returns whether it was allowed.
    pub(crate) fn spend(&mut self, now: Instant) -> bool {
        let passed = now - std::mem::replace(&mut self.counted_at, now);
        let earned = passed.as_secs_f32() * MESSAGES_A_SECOND;
        self.messages = (self.messages + earned).min(LONGEST_BURST) - 1.0;
        self.messages >= 0.0
    }
}

#[test]
fn a_steady_stream_is_allowed_and_a_flood_is_not() {
    let start = Instant::now();
    let allowed = |gap| {
        let mut allowance = Allowance::new(start);
        (0..1000).take_while(|&count| allowance.spend(start + gap * count)).count()
    };
    assert_eq!([Duration::from_millis(25), Duration::ZERO].map(allowed), [1000, 100]);
}
