//! What a learner's games lead to: an even game, and their mistakes as problems to practise.

use std::num::NonZeroUsize;

use go_core::{Judge, Record, Rules, Terms};
use go_formats::Collection;
use go_session::{Background, Event, Replay};
use go_tutor::{EvenGame, Lesson, LessonSession, Moment};
use web_time::Instant;

use super::School;
use crate::{Effort, Error, Screen, Seat, Update, lineup::request_for, shell::Shell};

/// The search for mistakes in one game of the present learner's.
#[derive(Debug)]
pub(crate) struct MistakeSearch {
    game: String,
    judge: Background<Box<dyn Judge>, Vec<(String, String)>>,
}

impl School {
    /// Whether practice has been asked for, and waits for the mistakes of a game to be found.
    pub fn is_preparing_practice(&self) -> bool {
        self.is_practice_awaited
    }

    /// The game that suits the learner's results, and `usual` changed to fit it. It is a game of Go,
    /// since those are what they have results in, and has komi on the full board and in a club.
    pub fn even_game(&self, usual: &Terms) -> (EvenGame, Terms) {
        let mut terms = usual.clone();
        if matches!(terms.rules, Rules::Basic | Rules::Capture) {
            terms.rules = if self.library.is_club() {
                Rules::Chinese
            } else {
                crate::Settings::usual_rules(terms.size)
            };
        }
        let game = self.current_learner().progress.training.even_game(&terms);
        (game, game.terms(&terms))
    }

    /// Asked a second time, it does not wait.
    pub(crate) fn practise(&mut self, now: Instant) -> Result<Screen, Error> {
        self.refresh_homework();
        let progress = self.current_learner().progress();
        if !progress.training.unstudied.is_empty() && !self.is_practice_awaited {
            self.is_practice_awaited = true;
            return Ok(Screen::Course);
        }
        let session = LessonSession::practice(progress, self.move_delay, now, Moment::now());
        let follows_a_game = std::mem::take(&mut self.is_practice_awaited);
        self.open_session(session.ok_or(Error::NothingToPractise)?);
        if !follows_a_game {
            self.take_up_sitting(None, now);
        }
        Ok(Screen::Lesson)
    }

    /// Has Guess the move count on from guesses that were made before a break.
    pub fn take_up_guessing(&mut self, tally: go_tutor::GuessTally) {
        if let Some(open) = &mut self.lesson {
            open.session.set_guess_tally(tally);
        }
    }

    /// Gives the open lesson the judge that it needs to play a wrong try out, if it does.
    pub(crate) fn seat_opponent(&mut self, shell: &Shell) {
        if let Some(open) = self.lesson.as_mut().filter(|it| it.session.lacks_opponent()) {
            open.session.set_opponent(shell.judge(&Seat::Person, Effort::default()), shell.wake());
        }
    }

    pub(crate) fn guess_moves(
        &mut self,
        replay: &Replay,
        now: Instant,
        shell: &Shell,
    ) -> Result<Screen, Error> {
        let from = |start| Lesson::of_game(replay.timeline().record(), start, replay.line().end());
        let lesson = from(replay.view().number()).or_else(|| from(go_core::MoveNumber::START));
        let session = LessonSession::new(
            lesson.ok_or(Error::NothingToGuess)?,
            self.current_learner().progress(),
            self.move_delay,
            now,
        );
        let judge = shell.judge(&Seat::Person, Effort::default());
        self.open_session(session.judged_by(judge, shell.wake()));
        Ok(Screen::Lesson)
    }

    /// Mistakes are looked for while practice waits for them, or else while the app `is_idle`.
    pub(crate) fn poll_practice(
        &mut self,
        is_idle: bool,
        update: &mut Update,
        now: Instant,
        shell: &Shell,
    ) -> Option<Screen> {
        let answer = self.mistake_search.as_mut().and_then(|it| it.judge.take_answer());
        if let Some((found, learner)) = answer.zip(self.learner.get_mut()) {
            let training = &mut learner.progress.training;
            if let Some(search) = self.mistake_search.take() {
                training.unstudied.remove(&search.game);
            }
            training.problems.extend(found.unwrap_or_default());
            learner.save();
            update.has_news = true;
        }

        if !self.is_practice_awaited && !is_idle {
            if let Some(search) = &mut self.mistake_search {
                search.judge.withdraw();
            }
            return None;
        }
        self.seek_mistakes(shell);
        if !self.is_practice_awaited || self.mistake_search.is_some() {
            return None;
        }
        let opened = self.practise(now);
        let screen = opened.as_ref().ok().copied();
        update.note_opening(opened.map(drop));
        update.events.push(Event::Jumped(go_core::MoveNumber::START));
        screen
    }

    pub(super) fn seek_mistakes(&mut self, shell: &Shell) {
        if self.mistake_search.as_ref().is_some_and(|it| it.judge.is_asked()) {
            return;
        }
        let latest =
            self.learner.get().and_then(|it| it.progress.training.unstudied.last_key_value());
        self.mistake_search = latest.map(|(name, sgf)| {
            let effort = Effort { threads: Some(NonZeroUsize::MIN), ..Effort::default() };
            let mut judge = Background::new(shell.judge(&Seat::Person, effort), shell.wake());
            let (game, sgf) = (name.clone(), sgf.clone());
            // Only the request's cancellation is of any use here.
            judge.ask(
                request_for(&Record::new(go_core::Size::SMALL)),
                async move |judge, request| {
                    let record = Collection::read(sgf.as_bytes())?
                        .games()
                        .next()
                        .ok_or("there is no game")??
                        .record;
                    let side = super::crediting::side_to_study(&record, &game);
                    go_tutor::own_mistakes(
                        &game,
                        &record,
                        side,
                        judge.as_mut(),
                        &request.cancellation,
                    )
                    .await
                },
            );
            MistakeSearch { game: name.clone(), judge }
        });
    }
}
