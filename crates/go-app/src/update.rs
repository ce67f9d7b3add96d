use go_session::Event;

use crate::Error;

/// What came of [`App::act`](crate::App::act) or [`App::poll`](crate::App::poll).
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Update {
    /// What happened in the lesson or replay on the screen, or else in the match, shown or not.
    pub events: Vec<Event>,
    /// Whether a match or a practice that had to wait, as for its engine, has opened.
    pub has_opened: bool,
    /// Whether there is anything new to draw. The time on a running clock is not news: it changes
    /// at each [deadline](crate::App::deadline).
    pub has_news: bool,
    /// Whether a [`Scene`](crate::Scene) should follow the events, even if there are none.
    pub changes_board: bool,
    /// What to tell the person, if an action has had an effect that nothing else shows.
    pub news: Option<String>,
    /// Whether the front end should now end.
    pub is_quitting: bool,
    pub(crate) error: Option<Error>,
}

impl Update {
    /// Why an action came to nothing, or why a match could not begin.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    pub(crate) fn note_opening(&mut self, opened: Result<(), Error>) {
        self.has_opened |= opened.is_ok();
        self.changes_board = true;
        if let Err(error) = opened {
            self.error = Some(error);
        }
    }
}
