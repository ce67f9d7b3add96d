//! What happens while a front end sleeps, and how it hears of that.

use std::sync::PoisonError;

use go_session::{Event, Phase, Wake};
use go_tutor::LessonSession;
use web_time::Instant;

use super::App;
use crate::{Error, OpenMatch, Screen, Update};

impl App {
    /// Says how to rouse the front end when there is something to [`poll`](App::poll) for.
    pub fn on_wake(&self, wake: Wake) {
        *self.shell.wake.lock().unwrap_or_else(PoisonError::into_inner) = wake;
    }

    /// What another thread calls to have the front end poll, whichever that is by then.
    pub fn wake(&self) -> Wake {
        self.shell.wake()
    }

    /// Takes in whatever happened meanwhile, and starts whatever is due. Call it once at the start,
    /// on each wake-up, and at the [deadline](App::deadline).
    pub fn poll(&mut self, now: Instant) -> Update {
        let mut update = Update::default();
        self.poll_into(&mut update, now);
        update
    }

    /// When [`App::poll`] is next due, if nothing wakes the front end before.
    pub fn deadline(&self) -> Option<Instant> {
        if self.awaits_coach() {
            return None;
        }
        let of_match = self.play.open.as_ref().and_then(|open| open.game.deadline());
        let of_replay = self.studies.open.as_ref().and_then(|open| open.replay.deadline());
        let of_line = self.shown_replay().and_then(|open| Some(open.demonstration.as_ref()?.due));
        let of_lesson = self.shown_lesson().and_then(LessonSession::deadline);
        let of_outbox = self.library().outbox().retry_at();
        let of_overture = self.overture.as_ref().and_then(|it| it.due);
        [of_overture, of_match, of_replay, of_line, of_lesson, self.school.class_due, of_outbox]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether another thread is working on something that will change the screen.
    pub fn is_busy(&self) -> bool {
        let is_thinking = |phase| matches!(phase, Phase::Thinking | Phase::Judging);
        self.view().is_some_and(|view| is_thinking(view.phase()) && !view.is_paused())
            || self.has_judge_at_work()
            || self.studies.games.is_loading()
            || self.is_awaiting_engine()
            || self.preferences.is_loading_network()
            || self.studies.export.is_some()
            || self.studies.import.is_some()
            || self.shown_replay().is_some_and(|it| it.awaits_index())
            || self.screen == Screen::Survey
                && self.survey.as_ref().is_some_and(|it| it.is_working())
            || self.school.is_practice_awaited
            || self.shown_lesson().is_some_and(LessonSession::is_weighing)
    }

    pub(super) fn poll_into(&mut self, update: &mut Update, now: Instant) {
        self.preferences.poll_network(update, &mut self.shell);
        if let Some(reason) = self.preferences.take_switch() {
            self.studies.follow_network(reason, &self.shell);
        }
        if let Some(ready) = self.play.poll_pending() {
            let opened = ready.and_then(|it| self.open_match(it));
            if opened.is_ok() {
                self.remember_engines();
            }
            update.note_opening(opened);
        }
        self.poll_guests(update, now);
        let has_advice = self.play.open.as_mut().is_some_and(OpenMatch::poll_coach);
        if has_advice {
            self.wake().call();
        }
        if !(self.awaits_coach() || has_advice && self.shell.is_plain()) {
            let events = self.poll_games(now);
            self.confirmation.take_if(|it| events.iter().any(|event| it.is_outdated_by(event)));
            update.events.extend(events);
        }
        self.note_result();
        self.poll_studies(update, now);
        self.poll_school(update, now);
        self.poll_overture(update, now);
        update.changes_board |= !update.events.is_empty();
        update.has_news |= self.poll_keeping(now) || has_advice || update.changes_board;
    }

    fn poll_guests(&mut self, update: &mut Update, now: Instant) {
        let Some(open) = &mut self.play.open else { return };
        let happened = open.attend_guests(now);
        update.has_news |= happened.is_some();
        let events = happened.unwrap_or_default();
        self.confirmation.take_if(|it| events.iter().any(|event| it.is_outdated_by(event)));
        if self.screen == Screen::Play {
            update.events.extend(events);
        }
        if std::mem::take(&mut open.is_rematch_agreed) {
            update.note_opening(if self.play.is_at_risk() {
                Err(Error::Unsaved)
            } else {
                self.start_rematch()
            });
        }
    }

    fn poll_school(&mut self, update: &mut Update, now: Instant) {
        // The search for mistakes would take time from an opponent or a review.
        let is_in_match = self.screen == Screen::Play && self.play.is_under_way();
        let is_idle = !self.shell.is_plain() && !is_in_match && !self.has_judge_at_work();
        if let Some(screen) = self.school.poll_practice(is_idle, update, now, &self.shell) {
            self.show(screen);
        }
        self.poll_survey(is_idle && self.screen != Screen::Lesson, update);
        let awaits_homework = self.screen == Screen::Course && self.library().is_club();
        let is_watched =
            (self.screen == Screen::Class || awaits_homework) && !self.shell.is_plain();
        update.has_news |= self.school.watch_class(is_watched, now);
    }

    /// A review and an analysis rest while their replay is out of sight.
    fn poll_studies(&mut self, update: &mut Update, now: Instant) {
        let may_go_on = self.screen == Screen::Replay && !self.preferences.is_loading_network();
        self.studies.poll_export(update, &self.shell);
        self.studies.poll_import(update, &self.shell);
        self.studies.poll_search(update, &self.shell);
        self.studies.poll_review(may_go_on, update, now, &mut self.play, &self.shell);
        update.has_news |=
            self.studies.poll_analysis(may_go_on && self.shell.is_visible, &self.shell);
        self.studies.poll_inquiry(may_go_on, update, &self.shell);
        if self.screen == Screen::Replay {
            update.events.extend(self.studies.poll_demonstration(now));
        }
        update.has_news |= self.studies.games.poll(self.shell.wording());
        if let Some(mut overlay) = self.studies.overlay.take() {
            update.has_news |= overlay.poll(self.view(), &self.shell);
            self.studies.overlay = Some(overlay);
        }
    }

    fn has_judge_at_work(&self) -> bool {
        let in_replay = self.shown_replay().is_some_and(|open| {
            open.review.as_ref().is_some_and(|it| it.is_thinking())
                || open.analysis.as_ref().is_some_and(|it| it.is_thinking())
                || open.inquiry.as_ref().is_some_and(|it| it.is_thinking())
        });
        in_replay
            || self.studies.overlay.as_ref().is_some_and(|it| it.judge.is_asked())
            || self.shown_match().is_some_and(|open| open.coach.is_thinking())
    }

    /// A plain front end must print the coach's word about a pass before the reply to it.
    fn awaits_coach(&self) -> bool {
        self.shell.is_plain() && self.shown_match().is_some_and(|open| open.coach.is_thinking())
    }

    pub(super) fn poll_games(&mut self, now: Instant) -> Vec<Event> {
        let is_seen = self.screen == Screen::Play && self.shell.is_visible;
        let of_match = self.play.open.as_mut().map(|open| open.poll(is_seen, now));
        let of_replay = self.studies.open.as_mut().map(|open| open.replay.poll(now));
        let is_at_rest = |session: &go_tutor::LessonSession| {
            !session.is_weighing() && session.deadline().is_none_or(|due| now < due)
        };
        match self.screen {
            // Looking for a change in the progress is too slow for every frame.
            Screen::Lesson if self.shown_lesson().is_some_and(is_at_rest) => Vec::new(),
            Screen::Lesson => {
                self.school.with_lesson(|session, progress| session.poll(progress, now))
            }
            Screen::Replay => of_replay.unwrap_or_default(),
            _ => of_match.unwrap_or_default(),
        }
    }
}
