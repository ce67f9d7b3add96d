//! The short game that the board of the first screen plays by itself.

use std::time::Duration;

use go_core::{Action, Color, Move, Record, Timeline};
use go_session::{Replay, Seek, View};
use web_time::Instant;

use super::App;
use crate::{Screen, Update};

/// Each move, as lines right of and above the middle. The last captures two stones.
const MOVES: [(i8, i8); 11] = [
    (0, 0),
    (0, -1),
    (-1, -1),
    (1, -1),
    (1, 0),
    (-2, 1),
    (2, -1),
    (-1, 2),
    (0, -2),
    (1, 2),
    (1, -2),
];
const FIRST_PAUSE: Duration = Duration::from_millis(1000);
const PAUSE: Duration = Duration::from_millis(520);
/// The captured stones fly off, and the board is seen without them, before it is cleared.
const LAST_PAUSE: Duration = Duration::from_millis(2800);

#[derive(Debug)]
pub(super) struct Overture {
    replay: Replay,
    /// There is none until the first screen has been shown.
    pub(super) due: Option<Instant>,
}

impl App {
    /// Has the first screen play a short game, if it is the next to be shown. Any action ends that.
    pub fn play_overture(&mut self) {
        let record = self.next_terms().record().ok().and_then(with_moves);
        if self.settings().animation.rate().is_some() {
            self.overture =
                record.map(|it| Overture { replay: Replay::new(Timeline::new(it)), due: None });
        }
    }

    /// That game, while it lasts.
    pub fn overture(&self) -> Option<View<'_>> {
        let overture = self.overture.as_ref()?;
        (self.screen == Screen::Home).then(|| overture.replay.view())
    }

    pub(super) fn poll_overture(&mut self, update: &mut Update, now: Instant) {
        self.overture.take_if(|_| self.screen != Screen::Home);
        let Some(Overture { replay, due }) = &mut self.overture else { return };
        if now < *due.get_or_insert(now + FIRST_PAUSE) {
            return;
        }
        let is_over = |replay: &Replay| replay.view().number() == replay.view().last_number();
        if is_over(replay) {
            self.overture = None;
            update.changes_board = true;
            return;
        }
        update.events.push(replay.seek(Seek::Next));
        *due = Some(now + if is_over(replay) { LAST_PAUSE } else { PAUSE });
    }
}

/// There is none on a board that is too small, or that starts with a handicap.
fn with_moves(mut record: Record) -> Option<Record> {
    let size = record.size();
    if size.width().min(size.height()) < 7 || record.details().handicap().stones() > 0 {
        return None;
    }
    for ((right, up), color) in MOVES.into_iter().zip(Color::BOTH.into_iter().cycle()) {
        let column = (size.width() / 2).checked_add_signed(right)?;
        let point = size.point(column, (size.height() / 2).checked_add_signed(up)?)?;
        record.add(record.newest(), Some(Move { color, action: Action::Place(point) })).ok()?;
    }
    Some(record)
}
